add_subdirectory(audio)
add_subdirectory(rules)
add_subdirectory(modes)
add_subdirectory(input)
add_subdirectory(store)
add_subdirectory(view)
add_subdirectory(ui)

shamble_library(game
    SOURCES application.cpp game.cpp launch.cpp options.cpp pilot.cpp prepared_run.cpp recorder.cpp report.cpp
            session.cpp
    PUBLIC shamble_ui
    PRIVATE shamble_editor shamble_headless nlohmann_json::nlohmann_json)

shamble_program(shamble SOURCES main.cpp LIBRARIES shamble_game shamble_command_line)
# On Windows, a double click then opens no console.
set_target_properties(shamble PROPERTIES WIN32_EXECUTABLE ON)
