shamble_library(content
    SOURCES character.cpp character_file.cpp character_validation.cpp chunk_file.cpp ground_map.cpp image.cpp
            regions.cpp terrain.cpp
    PUBLIC shamble_core
    PRIVATE PkgConfig::stb PkgConfig::zstd PNG::PNG ZLIB::ZLIB $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
