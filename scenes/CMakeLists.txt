shamble_library(scenes SOURCES fill.cpp open.cpp sandbox.cpp siege.cpp PUBLIC shamble::sim)
