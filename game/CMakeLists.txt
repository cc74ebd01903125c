add_subdirectory(audio)
add_subdirectory(rules)
add_subdirectory(input)
add_subdirectory(store)
add_subdirectory(view)
add_subdirectory(ui)
add_subdirectory(editor)

shamble_library(game
    SOURCES application.cpp driver.cpp game.cpp launch.cpp opening.cpp options.cpp recorder.cpp run_chooser.cpp
            session.cpp
    PUBLIC shamble::ui shamble::scenes
    PRIVATE shamble::editor shamble::headless nlohmann_json::nlohmann_json)

shamble_program(shamble SOURCES main.cpp LIBRARIES shamble::game shamble::command_line)
