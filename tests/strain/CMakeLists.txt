shamble_test(strain
    SOURCES memory_test.cpp soak_test.cpp
    LIBRARIES shamble_crowd_test_support shamble_render
    NEEDS shamble shamble-bench shamble-sim shamble_assets)
target_compile_definitions(strain_tests PRIVATE $<$<BOOL:${SHAMBLE_SANITIZE}>:SHAMBLE_SANITIZE>)
