shamble_library(level
    SOURCES city.cpp dressing.cpp floor_plan.cpp grid_map.cpp level.cpp level_defaults.cpp level_file.cpp prop.cpp
            prop_cell.cpp prop_file.cpp quarter.cpp wall_painter.cpp
            city/blocks.cpp city/level_probe.cpp city/placer.cpp
            plan/plan.cpp plan/plan_fields.cpp plan/plan_of.cpp plan/plan_reader.cpp plan/plan_writer.cpp
            plan/problems.cpp plan/references.cpp plan/walkable.cpp plan/walkable_top.cpp plan/walkthrough.cpp
            siege/gateways.cpp siege/measures.cpp siege/ramparts.cpp siege/sites.cpp siege/town.cpp
            siege/town_blocks.cpp siege/town_quarter.cpp
            story/doorway.cpp story/story_fields.cpp
    PUBLIC shamble_content
    PRIVATE PkgConfig::libexif $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
