# Every library comes from a system package; scripts/setup.sh lists Debian's names for them.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS EGL)
find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(Freetype REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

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
