shamble_library(content
    SOURCES character.cpp character_file.cpp character_validation.cpp chunk_file.cpp image.cpp
    PUBLIC shamble::core
    PRIVATE PkgConfig::stb PkgConfig::zstd ZLIB::ZLIB nlohmann_json::nlohmann_json)
