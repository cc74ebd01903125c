shamble_library(crowd_test_support SOURCES crowd_test.cpp PUBLIC shamble::scenes shamble::test_support)

shamble_test(sim
    SOURCES grid_test.cpp crowd_dynamics_test.cpp
    LIBRARIES shamble::crowd_test_support)
