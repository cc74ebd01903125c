shamble_test(benchmarks
    SOURCES bench_program_test.cpp check_test.cpp
    LIBRARIES shamble_check nlohmann_json::nlohmann_json
    NEEDS shamble-bench)

add_test(NAME benchmarks/scripts COMMAND /usr/bin/python3 -B -m unittest discover -s tests/benchmarks
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
