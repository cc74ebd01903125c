# Of the simulation it uses sim/messages.hpp alone.
shamble_library(rules
    SOURCES heading.cpp movement.cpp terrain.cpp
    PUBLIC shamble::content
    PRIVATE shamble::sim)
