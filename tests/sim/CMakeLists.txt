shamble_library(crowd_test_support SOURCES crowd_test.cpp PUBLIC shamble_scenes shamble_test_support)

shamble_test(sim
    SOURCES behaviour_test.cpp bookkeeping_test.cpp coasting_test.cpp crowd_dynamics_test.cpp grid_test.cpp
            barrier_test.cpp door_test.cpp fresh_routes_test.cpp height_test.cpp navigation_test.cpp order_test.cpp
            panic_test.cpp pedestrian_test.cpp question_test.cpp saving_test.cpp sides_test.cpp weapons_test.cpp
            work_test.cpp
    LIBRARIES shamble_crowd_test_support shamble_repulsion)
