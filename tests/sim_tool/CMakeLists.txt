shamble_test(sim_tool
    SOURCES bad_input_test.cpp program_test.cpp start_file_test.cpp
    LIBRARIES shamble::start_file
    NEEDS shamble-sim)
