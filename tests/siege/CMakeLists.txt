shamble_test(siege
    SOURCES perks_test.cpp siege_program_test.cpp siege_test.cpp tools_test.cpp
    LIBRARIES shamble_game shamble_crowd_test_support nlohmann_json::nlohmann_json
    NEEDS shamble shamble_assets)
