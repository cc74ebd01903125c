shamble_library(audio SOURCES sound.cpp PUBLIC shamble::core)
