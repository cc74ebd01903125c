shamble_test(town
    SOURCES formats_test.cpp look_test.cpp map.cpp program_test.cpp town_test.cpp
    LIBRARIES shamble_game shamble_test_screen nlohmann_json::nlohmann_json
    NEEDS shamble shamble-sim shamble_assets)
target_include_directories(town_tests SYSTEM PRIVATE ${SHAMBLE_PROTOZERO_DIR})
