shamble_test(world
    SOURCES aftermath_test.cpp city_test.cpp dressing_test.cpp look_test.cpp outlines_test.cpp prop_test.cpp
            scenery_test.cpp
    LIBRARIES shamble_scenery
    NEEDS shamble-bake shamble_levels)
