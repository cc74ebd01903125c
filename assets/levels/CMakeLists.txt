file(GLOB level_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json)
foreach(level IN LISTS level_files)
    set(copy ${SHAMBLE_ASSET_DIR}/levels/${level})
    add_custom_command(OUTPUT ${copy}
        COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${level} ${copy}
        DEPENDS ${level} COMMENT "Copying the level ${level}" VERBATIM)
    list(APPEND level_copies ${copy})
endforeach()
add_custom_target(shamble_levels ALL DEPENDS ${level_copies})
