# The target shamble_assets fills SHAMBLE_ASSET_DIR, and shamble::assets tells another project's program of it.

include(assets/bakes.cmake)
# For scripts/gpu_report.sh, whose folder is baked where it runs.
list(JOIN shamble_bakes "\n" bake_lines)
file(WRITE ${PROJECT_BINARY_DIR}/bakes.txt "${bake_lines}\n")

if(SHAMBLE_BAKED_ASSETS)
    if(NOT EXISTS ${SHAMBLE_BAKED_ASSETS}/characters/walker.imp)
        message(FATAL_ERROR "SHAMBLE_BAKED_ASSETS: ${SHAMBLE_BAKED_ASSETS} has no characters/walker.imp")
    endif()
    add_subdirectory(assets/levels)
    add_subdirectory(assets/sounds)
    file(COPY ${SHAMBLE_BAKED_ASSETS}/ DESTINATION ${SHAMBLE_ASSET_DIR}
        PATTERN levels EXCLUDE PATTERN references EXCLUDE PATTERN sounds EXCLUDE)
    add_custom_target(shamble_assets ALL)
    add_dependencies(shamble_assets shamble_levels shamble_sounds)
elseif(shamble_has_tools)
    add_subdirectory(assets)
else()
    return()
endif()

add_library(shamble_asset_folder INTERFACE)
add_library(shamble::assets ALIAS shamble_asset_folder)
target_link_libraries(shamble_asset_folder INTERFACE shamble::core)
target_compile_definitions(shamble_asset_folder INTERFACE
    "SHAMBLE_ASSET_FOLDER=\"$<BUILD_INTERFACE:${SHAMBLE_ASSET_DIR}>$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/share/shamble>\"")
set_target_properties(shamble_asset_folder PROPERTIES EXPORT_NAME assets)
add_dependencies(shamble_asset_folder shamble_assets)
