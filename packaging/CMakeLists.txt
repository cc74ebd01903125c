# What `cmake --install` and CPack put where. The programs find their assets at ../share/shamble, so bin and
# share are fixed.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

foreach(program shamble shamble-bake shamble-sim shamble-bench)
    if(TARGET ${program})
        install(TARGETS ${program} DESTINATION bin)
    endif()
endforeach()
if(TARGET shamble_assets)
    install(DIRECTORY ${SHAMBLE_ASSET_DIR}/ DESTINATION share/shamble)
endif()
if(TARGET shamble)
    install(FILES shamble.desktop DESTINATION share/applications)
    install(FILES shamble.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()

set(doc_dir share/doc/shamble)
install(FILES copyright ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${doc_dir})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples DESTINATION ${doc_dir})
# Code of these is compiled into the programs.
foreach(package libcli11-dev libglm-dev libimgui-dev libtinygltf-dev nlohmann-json3-dev libfmt-dev python3-glad
        rapidjson-dev libosmium2-dev libprotozero-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc_dir}/licences RENAME ${package} OPTIONAL)
endforeach()

# The libraries, for find_package(Shamble).
get_property(libraries GLOBAL PROPERTY shamble_exported)
list(REMOVE_DUPLICATES libraries)
if(TARGET shamble_asset_folder)
    list(APPEND libraries shamble_asset_folder)
endif()
set(include_dir ${CMAKE_INSTALL_INCLUDEDIR}/shamble)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Shamble)

install(TARGETS ${libraries} EXPORT ShambleTargets INCLUDES DESTINATION ${include_dir})
install(EXPORT ShambleTargets NAMESPACE shamble:: DESTINATION ${config_dir})
install(DIRECTORY ${glad_dir}/include/ ${PROJECT_BINARY_DIR}/include/ DESTINATION ${include_dir})
write_basic_package_version_file(ShambleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ShambleConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ShambleConfigVersion.cmake DESTINATION ${config_dir})

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME shamble)
set(CPACK_PACKAGE_FILE_NAME shamble-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Shamble authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "zombie horde game and GPU crowd engine")
set(CPACK_PACKAGE_DESCRIPTION [[
The game, the character baker, the crowd simulator and the benchmarks, with
static libraries and headers for other CMake projects. It needs OpenGL 4.5.]])
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/cpack_locale.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps can't see: libGL by GLFW and ImGui, a driver by EGL, and X's
# extensions by GLFW, for raw mouse motion, full screen and cursors.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, libxi6, libxrandr2, libxcursor1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpulse0, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "cmake, pkg-config, libegl-dev, libopengl-dev, libfmt-dev, libglm-dev, libpng-dev, libstb-dev, libzstd-dev, \
libmagic-dev, libexif-dev, libexpat1-dev")
include(CPack)
