shamble_library(input
    SOURCES bindings.cpp devices.cpp flight_input.cpp input_mapper.cpp overhead_input.cpp
    PUBLIC shamble_rules
    PRIVATE glfw)
