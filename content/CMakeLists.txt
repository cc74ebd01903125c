shamble_library(content
    SOURCES character.cpp character_file.cpp character_validation.cpp chunk_file.cpp floor_plan.cpp
            grid_map.cpp image.cpp json_reader.cpp json_writer.cpp level.cpp level_defaults.cpp level_file.cpp
            prop.cpp prop_file.cpp regions.cpp wall_painter.cpp
            city.cpp city/blocks.cpp city/placer.cpp city/survey.cpp dressing.cpp ground_map.cpp
            plan/plan.cpp plan/plan_of.cpp plan/plan_reader.cpp plan/plan_writer.cpp plan/problems.cpp
            plan/references.cpp plan/scenery_json.cpp plan/walkable.cpp plan/walkthrough.cpp
            story/story_json.cpp story/doorway.cpp story/form.cpp
    PUBLIC shamble::core
    PRIVATE PkgConfig::stb PkgConfig::zstd PNG::PNG ZLIB::ZLIB $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
