shamble_test(effects
    SOURCES ground_test.cpp overlay_test.cpp particle_test.cpp x_ray_test.cpp
    LIBRARIES shamble_test_stage)
