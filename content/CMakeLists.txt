shamble_library(content
    SOURCES image.cpp
    PUBLIC shamble::core
    PRIVATE PkgConfig::stb PkgConfig::zstd nlohmann_json::nlohmann_json)
