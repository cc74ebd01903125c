shamble_test(editor
    SOURCES editing_test.cpp history_test.cpp level_store_test.cpp program_test.cpp scene_test.cpp
            siege_level_test.cpp
    LIBRARIES shamble_editor nlohmann_json::nlohmann_json shamble_test_screen
    NEEDS shamble shamble-bake shamble_assets)
