#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace shamble::gpu {

/// Where a CPU and a GPU want different code for the same result, which of the two runs. Every shader sees it
/// as the macro GPU_KERNELS.
enum class Kernels : std::uint8_t { automatic, cpu, gpu };

struct DeviceOptions {
    std::optional<int> index;    ///< which GPU a headless context takes; by default the first real one
    bool no_extensions = false;  ///< keep to core OpenGL paths
    bool debug = false;          ///< have the driver report errors; SHAMBLE_GL_DEBUG=1 does the same
    Kernels kernels = Kernels::automatic;
};

struct Device {
    std::string renderer;
    std::string driver;
    bool software = false;
    bool clears_on_gpu = false;  ///< its driver is known to clear buffers without the CPU
    bool atomics_64 = false;     ///< 64-bit atomics on storage buffers may be used
    int largest_texture_side = 0;
    std::size_t largest_storage_block = 0;  ///< bytes
    Kernels kernels = Kernels::gpu;
};

using FunctionLoader = void (*(*)(const char*))();

/// Loads OpenGL for the current context and checks that it will do. Throws DeviceError.
void load_device(FunctionLoader loader, const DeviceOptions& options);

/// Whether OpenGL's name for a renderer is that of one that runs on the CPU, perhaps below another layer.
bool is_software_renderer(std::string_view renderer);

/// The device of the last load_device.
const Device& device();

/// Chooses the kernels of the programs that are made from now on; `automatic` goes by the kind of device.
void use_kernels(Kernels kernels);

/// Errors that the driver has reported in debug mode.
int driver_error_count();

/// Bytes held by the live buffers and textures.
std::size_t allocated_bytes();

/// Bytes that could still be allocated, where the driver says.
std::optional<std::size_t> free_bytes();

/// Whether free_bytes counts main memory, as it does for a built-in GPU or a software renderer.
bool shares_main_memory();

/// An entry in allocated_bytes for as long as it lives.
class Allocation {
public:
    Allocation() = default;
    /// Make it just before the storage: throws DeviceError if there is known to be no room.
    Allocation(std::string_view label, std::size_t bytes);
    Allocation(Allocation&& other) noexcept;
    Allocation& operator=(Allocation&& other) noexcept;
    ~Allocation();

    /// Call just after making the storage: throws DeviceError if the object has none.
    void confirm(std::string_view label, bool has_storage) const;
    /// The same by glGetError, which takes all the context's errors. Only a host may call it.
    void confirm(std::string_view label) const;
    std::size_t bytes() const { return bytes_; }

private:
    std::size_t bytes_ = 0;
};

}  // namespace shamble::gpu
