shamble_library(level
    SOURCES city.cpp dressing.cpp floor_plan.cpp grid_map.cpp level.cpp level_defaults.cpp level_file.cpp prop.cpp
            prop_cell.cpp prop_file.cpp quarter.cpp wall_painter.cpp
            city/blocks.cpp city/level_probe.cpp city/placer.cpp
            osm/barriers.cpp osm/buildings.cpp osm/extract.cpp osm/figures.cpp osm/furniture.cpp
            osm/geojson_reader.cpp osm/ground.cpp osm/objects.cpp osm/osmium_reader.cpp osm/overpass_xml.cpp
            osm/projection.cpp osm/shops.cpp osm/site.cpp osm/streets.cpp osm/tagging.cpp osm/town.cpp osm/waters.cpp
            plan/plan.cpp plan/plan_fields.cpp plan/plan_of.cpp plan/plan_reader.cpp plan/plan_writer.cpp
            plan/problems.cpp plan/references.cpp plan/walkable.cpp plan/walkable_top.cpp plan/walkthrough.cpp
            siege/gateways.cpp siege/measures.cpp siege/ramparts.cpp siege/sites.cpp siege/town.cpp
            siege/town_blocks.cpp siege/town_quarter.cpp
            story/doorway.cpp story/story_fields.cpp
    PUBLIC shamble_content
    PRIVATE PkgConfig::libexif PkgConfig::expat ZLIB::ZLIB Threads::Threads
            $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_include_directories(shamble_level SYSTEM PRIVATE ${SHAMBLE_OSMIUM_DIR} ${SHAMBLE_PROTOZERO_DIR})
# libosmium includes <windows.h>, whose macros would take names from the other files.
set_source_files_properties(osm/osmium_reader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
