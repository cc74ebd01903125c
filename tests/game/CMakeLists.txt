# These need no window and no OpenGL.
shamble_test(rules
    SOURCES camera_test.cpp fake_crowd.cpp horde_test.cpp input_test.cpp level_json_test.cpp rules_test.cpp
            film_cameras_test.cpp overhead_test.cpp replay_folder_test.cpp store_test.cpp tables_test.cpp
    LIBRARIES shamble_store shamble_view glfw nlohmann_json::nlohmann_json
    NEEDS shamble_sounds)

shamble_test(game
    SOURCES menu_test.cpp minimap_test.cpp program_test.cpp restart_test.cpp pilot_test.cpp rotor_test.cpp
            replays_test.cpp time_graphs_test.cpp video_test.cpp window_test.cpp
    LIBRARIES shamble_game nlohmann_json::nlohmann_json shamble_test_screen
    NEEDS shamble shamble-bake shamble_assets)
