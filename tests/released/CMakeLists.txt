shamble_test(released
    SOURCES released_test.cpp
    LIBRARIES shamble::store nlohmann_json::nlohmann_json
    NEEDS shamble shamble_assets)
