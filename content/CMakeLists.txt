shamble_library(content
    SOURCES character.cpp character_file.cpp character_validation.cpp chunk_file.cpp floor_plan.cpp
            grid_map.cpp image.cpp json_reader.cpp level.cpp level_defaults.cpp level_file.cpp level_json.cpp
            level_scenery_json.cpp prop.cpp prop_file.cpp regions.cpp wall_painter.cpp
            city.cpp city/blocks.cpp city/placer.cpp city/survey.cpp dressing.cpp ground_map.cpp
            story/doorway.cpp story/form.cpp
    PUBLIC shamble::core
    PRIVATE PkgConfig::stb PkgConfig::zstd PNG::PNG ZLIB::ZLIB $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
