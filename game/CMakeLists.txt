add_subdirectory(audio)
add_subdirectory(rules)
add_subdirectory(input)
add_subdirectory(store)
add_subdirectory(view)
add_subdirectory(ui)

shamble_library(game
    SOURCES application.cpp driver.cpp game.cpp launch.cpp opening.cpp options.cpp recorder.cpp run_chooser.cpp
            session.cpp
    PUBLIC shamble_ui shamble_scenes
    PRIVATE shamble_editor shamble_headless nlohmann_json::nlohmann_json)

shamble_program(shamble SOURCES main.cpp LIBRARIES shamble_game shamble_command_line)
