shamble_test(released
    SOURCES released_test.cpp
    LIBRARIES shamble_store nlohmann_json::nlohmann_json
    NEEDS shamble shamble_assets)
