#include "gpu/device.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "gpu/no_opengl.hpp"

namespace shamble::gpu {
namespace {

Device current_device;
int reported_errors = 0;

std::string driver_text(GLenum name) {
    const auto* text = reinterpret_cast<const char*>(glGetString(name));
    return text != nullptr ? text : "unknown";
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> lower_case_words) {
    return std::ranges::any_of(lower_case_words, [lower = lower_case(text)](std::string_view word) {
        return lower.find(word) != std::string::npos;
    });
}

void GLAD_API_PTR report_driver_message(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                                        GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR) {
        ++reported_errors;
        fmt::print(stderr, "OpenGL: {}\n", message);
    }
}

}  // namespace

void load_device(FunctionLoader loader, const DeviceOptions& options) {
    if (gladLoadGL(loader) == 0) {
        fail_for_lack_of_opengl("the driver's functions could not be loaded");
    }
    Device found{.renderer = driver_text(GL_RENDERER), .driver = driver_text(GL_VERSION)};
    if (GLAD_GL_VERSION_4_5 == 0 || GLAD_GL_EXT_texture_compression_s3tc == 0) {
        fail_for_lack_of_opengl(fmt::format("{} has OpenGL {}{}", found.renderer, found.driver,
                                            GLAD_GL_VERSION_4_5 != 0 ? ", but no S3TC textures" : ""));
    }
    found.software = is_software_renderer(found.renderer);
    found.clears_on_gpu = mentions(found.renderer + found.driver, {"nvidia", "radeon"});
    found.atomics_64 =
        !options.no_extensions && GLAD_GL_ARB_gpu_shader_int64 != 0 && GLAD_GL_NV_shader_atomic_int64 != 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &found.largest_texture_side);
    GLint64 block_bytes = 0;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &block_bytes);
    found.largest_storage_block = static_cast<std::size_t>(block_bytes);
    current_device = std::move(found);
    use_kernels(options.kernels);

    if (options.debug || std::getenv("SHAMBLE_GL_DEBUG") != nullptr) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(report_driver_message, nullptr);
    }
}

bool is_software_renderer(std::string_view renderer) {
    return mentions(renderer,
                    {"llvmpipe", "lavapipe", "softpipe", "swiftshader", "basic render", "software"});
}

const Device& device() {
    return current_device;
}

void use_kernels(Kernels kernels) {
    const Kernels suited = current_device.software ? Kernels::cpu : Kernels::gpu;
    current_device.kernels = kernels == Kernels::automatic ? suited : kernels;
}

int driver_error_count() {
    return reported_errors;
}

}  // namespace shamble::gpu
