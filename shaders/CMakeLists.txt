file(GLOB_RECURSE glsl_files CONFIGURE_DEPENDS *.h *.glsl *.comp *.vert *.frag)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.inc)
add_custom_command(OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${glsl_files}" -DROOT=${CMAKE_CURRENT_SOURCE_DIR} -DOUTPUT=${embedded}
            -P ${PROJECT_SOURCE_DIR}/cmake/embed_text.cmake
    DEPENDS ${glsl_files} ${PROJECT_SOURCE_DIR}/cmake/embed_text.cmake
    COMMENT "Embedding the shaders" VERBATIM)

shamble_library(shaders SOURCES source.cpp ${embedded} PUBLIC glm::glm)
target_include_directories(shamble_shaders PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# See gpu/shader_reload.hpp. The link is not installed, and no program holds the checkout's path.
set(live_shaders ${SHAMBLE_ASSET_DIR}-shaders)
if(SHAMBLE_RELOAD_SHADERS)
    file(MAKE_DIRECTORY ${SHAMBLE_ASSET_DIR})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${live_shaders} SYMBOLIC)
else()
    file(REMOVE ${live_shaders})
endif()
