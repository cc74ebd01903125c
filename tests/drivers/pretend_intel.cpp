// A library to preload in front of one of Mesa's DRM shims, which supplies a device file. It has that device
// answer as an Iris Xe does, as far as Mesa's driver needs in order to compile and submit. Nothing runs.
#include <dlfcn.h>
#include <i915_drm.h>
#include <sys/mman.h>
#include <xf86drm.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdarg>
#include <cstdint>
#include <span>
#include <string_view>

namespace {

constexpr std::uint16_t intel_vendor = 0x8086;
constexpr std::uint16_t tiger_lake = 0x9A49;
constexpr std::string_view kernel_driver = "i915";

/// It has every feature, in its first version.
void give_parameter(const drm_i915_getparam& request) {
    constexpr int timestamps_a_second = 19'200'000;
    *request.value = request.param == I915_PARAM_CHIPSET_ID               ? tiger_lake
                     : request.param == I915_PARAM_CS_TIMESTAMP_FREQUENCY ? timestamps_a_second
                                                                          : 1;
}

/// One slice of six subslices with sixteen execution units each: a header, and a mask for each level.
void give_topology(drm_i915_query_item& item) {
    constexpr std::array<std::uint8_t, 14> masks{0x01, 0x3F, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF,
                                                 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF};
    const bool asks_for_length = item.length == 0;
    item.length = sizeof(drm_i915_query_topology_info) + masks.size();
    if (asks_for_length) {
        return;
    }
    auto& topology = *reinterpret_cast<drm_i915_query_topology_info*>(item.data_ptr);
    topology.max_slices = 1;
    topology.max_subslices = 6;
    topology.max_eus_per_subslice = 16;
    topology.subslice_offset = 1;
    topology.subslice_stride = 1;
    topology.eu_offset = 2;
    topology.eu_stride = 2;
    std::ranges::copy(masks, topology.data);
}

/// Like an old kernel it knows of no other query, which spares describing memory regions and engines.
void answer_queries(const drm_i915_query& request) {
    for (auto& item :
         std::span(reinterpret_cast<drm_i915_query_item*>(request.items_ptr), request.num_items)) {
        if (item.query_id == DRM_I915_QUERY_TOPOLOGY_INFO) {
            give_topology(item);
        } else {
            item.length = -EINVAL;
        }
    }
}

void give_handle(drm_i915_gem_create& request) {
    static std::atomic<std::uint32_t> last_handle = 0;
    request.handle = ++last_handle;
}

/// The driver maps a buffer once, and unmaps it itself.
void give_memory(drm_i915_gem_mmap& request) {
    request.addr_ptr = reinterpret_cast<std::uintptr_t>(
        mmap(nullptr, request.size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
}

/// Returns an error number, or 0. Whatever is not named here succeeds and does nothing.
int answer_as_i915(unsigned command, void* argument) {
    switch (command) {
        case DRM_I915_GETPARAM:
            give_parameter(*static_cast<drm_i915_getparam*>(argument));
            return 0;
        case DRM_I915_QUERY:
            answer_queries(*static_cast<drm_i915_query*>(argument));
            return 0;
        case DRM_I915_GEM_CONTEXT_GETPARAM:  // Only the size of the address space is asked for.
            static_cast<drm_i915_gem_context_param*>(argument)->value = std::uint64_t{1} << 48U;
            return 0;
        case DRM_I915_GEM_CREATE:
            give_handle(*static_cast<drm_i915_gem_create*>(argument));
            return 0;
        case DRM_I915_GEM_MMAP:
            give_memory(*static_cast<drm_i915_gem_mmap*>(argument));
            return 0;
        case DRM_I915_GEM_MADVISE:
            static_cast<drm_i915_gem_madvise*>(argument)->retained = 1;
            return 0;
        case DRM_I915_GEM_CONTEXT_CREATE:
            static_cast<drm_i915_gem_context_create*>(argument)->ctx_id = 1;
            return 0;
        case DRM_I915_GEM_VM_CREATE:
            return EINVAL;
        default:
            return 0;
    }
}

}  // namespace

extern "C" int ioctl(int file, unsigned long request, ...) noexcept {
    va_list arguments;
    va_start(arguments, request);
    void* const argument = va_arg(arguments, void*);
    va_end(arguments);

    const unsigned number = _IOC_NR(request);
    if (_IOC_TYPE(request) == DRM_IOCTL_BASE && number >= DRM_COMMAND_BASE && number < DRM_COMMAND_END) {
        errno = answer_as_i915(number - DRM_COMMAND_BASE, argument);
        return errno == 0 ? 0 : -1;
    }
    if (request == DRM_IOCTL_GEM_CLOSE) {
        return 0;  // The shim knows nothing of these handles.
    }
    static const auto shim = reinterpret_cast<decltype(&ioctl)>(dlsym(RTLD_NEXT, "ioctl"));
    const int result = shim(file, request, argument);
    if (auto* const version = static_cast<drm_version*>(argument);
        request == DRM_IOCTL_VERSION && version->name != nullptr) {
        version->name_len = kernel_driver.copy(version->name, version->name_len);
    }
    return result;
}

extern "C" int drmGetDevice2(int file, std::uint32_t flags, drmDevicePtr* device) {
    static const auto real = reinterpret_cast<decltype(&drmGetDevice2)>(dlsym(RTLD_NEXT, "drmGetDevice2"));
    const int result = real(file, flags, device);
    if (result == 0) {
        (*device)->deviceinfo.pci->vendor_id = intel_vendor;
        (*device)->deviceinfo.pci->device_id = tiger_lake;
    }
    return result;
}

// Only a GPU can answer a timer query, and the driver would wait for ever. Here each is ready, and reads 1.
extern "C" void* eglGetProcAddress(const char* name) {
    if (name == std::string_view("glGetQueryObjectiv")) {
        return reinterpret_cast<void*>(+[](unsigned, unsigned, std::int32_t* value) { *value = 1; });
    }
    if (name == std::string_view("glGetQueryObjectui64v")) {
        return reinterpret_cast<void*>(+[](unsigned, unsigned, std::uint64_t* value) { *value = 1; });
    }
    static const auto real =
        reinterpret_cast<decltype(&eglGetProcAddress)>(dlsym(RTLD_NEXT, "eglGetProcAddress"));
    return real(name);
}
