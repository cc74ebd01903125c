file(GLOB sound_files CONFIGURE_DEPENDS *.ogg)
set(sound_copies ${sound_files})
list(TRANSFORM sound_copies REPLACE ".*/" "${SHAMBLE_ASSET_DIR}/sounds/")
add_custom_command(OUTPUT ${sound_copies}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${SHAMBLE_ASSET_DIR}/sounds
    COMMAND ${CMAKE_COMMAND} -E copy ${sound_files} ${SHAMBLE_ASSET_DIR}/sounds
    DEPENDS ${sound_files} COMMENT "Copying the sounds" VERBATIM)
add_custom_target(shamble_sounds ALL DEPENDS ${sound_copies})
