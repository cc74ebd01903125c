shamble_test(bake
    SOURCES atlas_test.cpp bake_program_test.cpp likeness_test.cpp silhouette_test.cpp viewer_test.cpp
    LIBRARIES shamble::test_screen shamble::test_stage nlohmann_json::nlohmann_json
    NEEDS shamble-bake shamble_assets)
