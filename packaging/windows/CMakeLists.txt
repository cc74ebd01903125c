# The zip for Windows: one folder with the programs at its top, which needs nothing installed.
install(TARGETS shamble shamble-bake shamble-sim shamble-bench DESTINATION .)
install(FILES ${shamble_dlls} ${PROJECT_SOURCE_DIR}/README.md DESTINATION .)
install(DIRECTORY ${SHAMBLE_ASSET_DIR}/ DESTINATION share/shamble)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${windows_libraries}/licences DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME shamble-${PROJECT_VERSION}-windows-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
