# For scripts/check_drivers.sh. pretend_intel.cpp is built by scripts/with_driver.sh, which fetches its headers.
shamble_program(shader_statistics SOURCES shader_statistics.cpp LIBRARIES shamble_test_support shamble_shaders)
set_target_properties(shader_statistics PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests EXCLUDE_FROM_ALL ON)
