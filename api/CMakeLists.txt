# What other projects see: the headers in this folder, and the targets shamble::NAME. Their names are released and
# never change, wherever the code behind them moves.

set(staged ${PROJECT_BINARY_DIR}/include)
include(stage_headers.cmake)
stage_headers(${staged})

# public_target(NAME LIBRARIES...)
function(public_target name)
    add_library(shamble_api_${name} INTERFACE)
    add_library(shamble::${name} ALIAS shamble_api_${name})
    set_target_properties(shamble_api_${name} PROPERTIES EXPORT_NAME ${name})
    # As a system folder it is searched after the project's own, whatever the order of the libraries.
    target_include_directories(shamble_api_${name} SYSTEM INTERFACE $<BUILD_INTERFACE:${staged}>)
    target_link_libraries(shamble_api_${name} INTERFACE ${ARGN})
    # So that they link into a plug-in, with their calls still inlined.
    set_target_properties(${ARGN} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    set_property(TARGET ${ARGN} APPEND PROPERTY COMPILE_OPTIONS -fno-semantic-interposition)
    set_property(GLOBAL APPEND PROPERTY shamble_exported shamble_api_${name} ${ARGN})
endfunction()

foreach(name core glad gpu headless shaders)
    public_target(${name} shamble_${name})
endforeach()
public_target(content shamble_content shamble_level)
public_target(sim shamble_sim shamble_level)
public_target(render shamble_render shamble_scenery)
