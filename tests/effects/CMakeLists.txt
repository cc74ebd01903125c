shamble_test(effects
    SOURCES blaze_test.cpp ground_test.cpp overlay_test.cpp particle_test.cpp wound_test.cpp x_ray_test.cpp
    LIBRARIES shamble_test_stage)
