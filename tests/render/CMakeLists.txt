shamble_library(test_stage SOURCES stage.cpp PUBLIC shamble_bake shamble_scenery shamble_test_support)

shamble_test(render
    SOURCES auto_quality_test.cpp barrier_test.cpp camera_test.cpp cast_test.cpp crowd_test.cpp fade_test.cpp
            guest_test.cpp height_test.cpp hours_test.cpp impostor_test.cpp interior_test.cpp light_test.cpp
            mass_test.cpp looks_test.cpp post_test.cpp work_test.cpp
    LIBRARIES shamble_sim shamble_test_stage
    NEEDS shamble_assets)
