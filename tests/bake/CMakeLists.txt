shamble_test(bake
    SOURCES atlas_test.cpp bake_program_test.cpp control_test.cpp likeness_test.cpp silhouette_test.cpp
            variety_test.cpp viewer_test.cpp
    LIBRARIES shamble_test_models shamble_test_screen shamble_test_stage nlohmann_json::nlohmann_json
    NEEDS shamble-bake shamble_assets)
