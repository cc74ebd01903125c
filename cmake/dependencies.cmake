# Every library comes from a system package; scripts/packages.txt lists Debian's names for them. The least
# versions are Debian 12's, the oldest that are tested.

# What the simulation and the renderer need.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
if(WIN32)
    set(context_library opengl32)
else()
    find_package(OpenGL REQUIRED COMPONENTS EGL)
    set(context_library OpenGL::EGL)
endif()
find_package(glm REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd>=1.5)
pkg_check_modules(libmagic REQUIRED IMPORTED_TARGET libmagic)
pkg_check_modules(libexif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET expat)
find_path(SHAMBLE_OSMIUM_DIR osmium/io/pbf_input.hpp REQUIRED)
find_path(SHAMBLE_PROTOZERO_DIR protozero/pbf_reader.hpp REQUIRED)
find_path(SHAMBLE_RAPIDJSON_DIR rapidjson/encodedstream.h REQUIRED)

# What the programs need. Another project goes without them where it is missing.
set(shamble_has_tools OFF)
set(shamble_has_game OFF)
if(SHAMBLE_PROGRAMS OR SHAMBLE_TESTS)
    if(PROJECT_IS_TOP_LEVEL OR SHAMBLE_TESTS)
        set(need REQUIRED)
    else()
        set(need "")
    endif()
    find_package(glfw3 3.3 QUIET ${need})
    find_package(CLI11 2.1 QUIET ${need})
    find_package(Freetype 2.12 QUIET ${need})
    find_package(meshoptimizer QUIET ${need})
    foreach(module imgui assimp draco libwebp pugixml openal ogg vorbisfile cairo-ft)
        pkg_check_modules(${module} QUIET ${need} IMPORTED_TARGET ${module})
    endforeach()
    if(draco_INCLUDE_DIRS STREQUAL "include") # Debian 13's module has lost its prefix.
        set_target_properties(PkgConfig::draco PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "")
    endif()
    find_path(SHAMBLE_TINYGLTF_DIR tiny_gltf.h ${need})
    find_path(SHAMBLE_FONT_DIR Inter-Medium.otf PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts OTF NO_CMAKE_FIND_ROOT_PATH ${need})

    set(missing "")
    foreach(found glfw3_FOUND CLI11_FOUND Freetype_FOUND meshoptimizer_FOUND imgui_FOUND assimp_FOUND draco_FOUND
            libwebp_FOUND pugixml_FOUND SHAMBLE_TINYGLTF_DIR SHAMBLE_FONT_DIR)
        if(NOT ${found})
            list(APPEND missing ${found})
        endif()
    endforeach()
    if(missing)
        list(TRANSFORM missing REPLACE "_FOUND$" "")
        list(JOIN missing ", " missing)
        message(STATUS "Shamble: no programs or baked characters, since these were not found: ${missing}")
    else()
        set(shamble_has_tools ON)
        if(openal_FOUND AND ogg_FOUND AND vorbisfile_FOUND)
            set(shamble_has_game ON)
        endif()
    endif()
endif()

# pkg-config's modules, and a package that would accept only its own version.
foreach(least imgui=1.86 assimp=5.2 draco=1.5 libwebp=1.2 openal=1.19 meshoptimizer=0.18)
    string(REPLACE "=" ";" least ${least})
    list(POP_FRONT least library)
    if(shamble_has_tools AND ${library}_FOUND AND ${library}_VERSION VERSION_LESS least)
        message(FATAL_ERROR "Shamble needs ${library} ${least} or later, and found ${${library}_VERSION}")
    endif()
endforeach()

# The OpenGL loader is generated here, from the specification that the glad package carries.
find_program(SHAMBLE_GLAD glad HINTS /usr/bin REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
set(glad_extensions GL_EXT_texture_compression_s3tc GL_EXT_texture_sRGB GL_NVX_gpu_memory_info
    GL_ATI_meminfo GL_ARB_gpu_shader_int64 GL_NV_shader_atomic_int64)
list(JOIN glad_extensions "," glad_extensions)
add_custom_command(OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${SHAMBLE_GLAD} --quiet --reproducible --api gl:core=4.5 --extensions ${glad_extensions}
            --out-path ${glad_dir} c
    COMMENT "Generating the OpenGL loader" VERBATIM)
add_library(shamble_glad STATIC ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h)
set_target_properties(shamble_glad PROPERTIES UNITY_BUILD OFF)
target_include_directories(shamble_glad SYSTEM PUBLIC $<BUILD_INTERFACE:${glad_dir}/include>)
