#include "gpu/device.hpp"

#include <glad/gl.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/system.hpp"

namespace shamble::gpu {
namespace {

Device current_device;
std::size_t bytes_in_use = 0;
int reported_errors = 0;

std::string driver_text(GLenum name) {
    const auto* text = reinterpret_cast<const char*>(glGetString(name));
    return text != nullptr ? text : "unknown";
}

void GLAD_API_PTR report_driver_message(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                                        GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR) {
        ++reported_errors;
        fmt::print(stderr, "OpenGL: {}\n", message);
    }
}

[[noreturn]] void refuse_allocation(std::string_view label, std::size_t bytes) {
    throw DeviceError("too little GPU memory: {} needs {} MiB beside the {} MiB already in use", label,
                      bytes / mebibyte, bytes_in_use / mebibyte);
}

}  // namespace

void load_device(FunctionLoader loader, const DeviceOptions& options) {
    if (gladLoadGL(loader) == 0) {
        throw DeviceError("no usable OpenGL 4.5: the driver's functions could not be loaded");
    }
    Device found{.renderer = driver_text(GL_RENDERER), .driver = driver_text(GL_VERSION)};
    if (GLAD_GL_VERSION_4_5 == 0 || GLAD_GL_EXT_texture_compression_s3tc == 0) {
        throw DeviceError("no usable OpenGL 4.5 with S3TC textures: {} has {}", found.renderer, found.driver);
    }
    found.software = found.renderer.find("llvmpipe") != std::string::npos;
    found.atomics_64 =
        !options.no_extensions && GLAD_GL_ARB_gpu_shader_int64 != 0 && GLAD_GL_NV_shader_atomic_int64 != 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &found.largest_texture_side);
    GLint64 block_bytes = 0;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &block_bytes);
    found.largest_storage_block = static_cast<std::size_t>(block_bytes);
    current_device = std::move(found);

    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    if (options.debug || std::getenv("SHAMBLE_GL_DEBUG") != nullptr) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(report_driver_message, nullptr);
    }
}

const Device& device() {
    return current_device;
}

int driver_error_count() {
    return reported_errors;
}

std::size_t allocated_bytes() {
    return bytes_in_use;
}

std::optional<std::size_t> free_bytes() {
    if (current_device.software) {
        return available_memory();
    }
    std::array<GLint, 4> kibibytes{};
    if (GLAD_GL_NVX_gpu_memory_info != 0) {
        glGetIntegerv(GL_GPU_MEMORY_INFO_CURRENT_AVAILABLE_VIDMEM_NVX, kibibytes.data());
    } else if (GLAD_GL_ATI_meminfo != 0) {
        glGetIntegerv(GL_TEXTURE_FREE_MEMORY_ATI, kibibytes.data());
    }
    if (kibibytes[0] <= 0) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(kibibytes[0]) * 1024;
}

Allocation::Allocation(std::string_view label, std::size_t bytes) : bytes_(bytes) {
    // Asking costs a trip to the driver, and small things fit wherever the driver pages them.
    if (bytes >= 64 * mebibyte && bytes > free_bytes().value_or(bytes)) {
        refuse_allocation(label, bytes);
    }
    bytes_in_use += bytes;
}

Allocation::Allocation(Allocation&& other) noexcept : bytes_(std::exchange(other.bytes_, 0)) {}

Allocation& Allocation::operator=(Allocation&& other) noexcept {
    std::swap(bytes_, other.bytes_);
    return *this;
}

Allocation::~Allocation() {
    bytes_in_use -= bytes_;
}

void Allocation::confirm(std::string_view label) const {
    for (GLenum error = glGetError(); error != GL_NO_ERROR; error = glGetError()) {
        if (error == GL_OUT_OF_MEMORY || error == GL_CONTEXT_LOST) {
            refuse_allocation(label, bytes_);
        }
    }
}

}  // namespace shamble::gpu
