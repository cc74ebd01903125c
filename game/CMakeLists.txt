add_subdirectory(audio)
add_subdirectory(rules)
add_subdirectory(modes)
add_subdirectory(input)
add_subdirectory(store)
add_subdirectory(view)
add_subdirectory(ui)

shamble_library(game
    SOURCES application.cpp background_writes.cpp film.cpp game.cpp last_runs.cpp launch.cpp options.cpp photos.cpp
            pilot.cpp prepared_run.cpp quality_keeper.cpp recorder.cpp report.cpp run_keeper.cpp session.cpp
            spectator.cpp video_file.cpp
    PUBLIC shamble_ui
    PRIVATE shamble_editor shamble_headless nlohmann_json::nlohmann_json)

shamble_program(shamble SOURCES main.cpp LIBRARIES shamble_game shamble_command_line)
# On Windows, a double click then opens no console.
set_target_properties(shamble PROPERTIES WIN32_EXECUTABLE ON)
