shamble_library(content
    SOURCES character.cpp character_file.cpp character_validation.cpp chunk_file.cpp ground_map.cpp
            ground_shape.cpp image.cpp polygon.cpp regions.cpp shape_map.cpp terrain.cpp
    PUBLIC shamble_core
    PRIVATE PkgConfig::stb PkgConfig::zstd PNG::PNG ZLIB::ZLIB $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
