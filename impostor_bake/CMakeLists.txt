shamble_library(block_compression
    SOURCES block_compression.cpp
    PUBLIC shamble::content
    PRIVATE PkgConfig::stb)

add_subdirectory(figure)
