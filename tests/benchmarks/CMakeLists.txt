shamble_test(benchmarks SOURCES bench_program_test.cpp LIBRARIES nlohmann_json::nlohmann_json NEEDS shamble-bench)
