add_subdirectory(levels)
add_subdirectory(sounds)

option(SHAMBLE_REBAKE "Bake the characters again whenever the baker changes" ON)
# The program also holds the renderer, for its viewer and its check, so a bake depends on these parts of it alone.
set(baker "")
if(SHAMBLE_REBAKE)
    file(GLOB baker CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/bake/capture.*)
    foreach(source impostor_bake/bake_commands.cpp impostor_bake/main.cpp impostor_bake/settings.cpp
            shaders/shared/capture.h shaders/shared/impostor.h shaders/shared/material.glsl
            shaders/shared/octahedral.h)
        list(APPEND baker ${PROJECT_SOURCE_DIR}/${source})
    endforeach()
    foreach(library block_compression capture content figure import)
        list(APPEND baker $<TARGET_FILE:shamble_${library}>)
    endforeach()
endif()

# Each goes through shamble-bake, as anyone's model would.
foreach(bake IN LISTS shamble_bakes)
    string(REPLACE " " ";" flags "${bake}")
    list(POP_FRONT flags model output)
    set(baked ${SHAMBLE_ASSET_DIR}/${output})
    string(REGEX MATCHALL "models/[^ ]+[.]png" masks "${bake}")
    cmake_path(GET baked PARENT_PATH folder)
    add_custom_command(OUTPUT ${baked}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
        COMMAND shamble-bake ${CMAKE_CURRENT_SOURCE_DIR}/models/${model} -o ${baked} ${flags} > /dev/null
        DEPENDS models/${model} ${masks} ${baker}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        COMMENT "Baking ${output}" VERBATIM)
    list(APPEND baked_assets ${baked})
endforeach()

# The font is copied from its package, with its licence.
foreach(weight Medium Bold Black)
    configure_file(${SHAMBLE_FONT_DIR}/Inter-${weight}.otf ${SHAMBLE_ASSET_DIR}/fonts/Inter-${weight}.otf COPYONLY)
endforeach()
find_file(SHAMBLE_FONT_LICENCE NAMES copyright LICENSE.txt NO_DEFAULT_PATH
    PATHS /usr/share/doc/fonts-inter /usr/share/licenses/inter-font /usr/share/licenses/rsms-inter-fonts)
if(SHAMBLE_FONT_LICENCE)
    configure_file(${SHAMBLE_FONT_LICENCE} ${SHAMBLE_ASSET_DIR}/fonts/LICENSE COPYONLY)
endif()

add_custom_target(shamble_assets ALL DEPENDS ${baked_assets})
add_dependencies(shamble_assets shamble_levels shamble_sounds)
