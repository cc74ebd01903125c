shamble_test(simulator
    SOURCES bad_input_test.cpp program_test.cpp scenario_test.cpp start_file_test.cpp
    LIBRARIES shamble_start_file
    NEEDS shamble-sim)
