shamble_test(level
    SOURCES floor_plan_test.cpp grid_map_test.cpp heights_test.cpp level_file_test.cpp level_json_test.cpp
            plan_test.cpp problems_test.cpp quarter_test.cpp regions_test.cpp
    LIBRARIES shamble_level PNG::PNG ZLIB::ZLIB
    NEEDS shamble_levels)
