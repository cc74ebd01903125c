#include "gpu/memory.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/system.hpp"
#include "core/text.hpp"
#include "gpu/device.hpp"
#include "gpu/device_list.hpp"

namespace shamble::gpu {
namespace {

std::size_t bytes_in_use = 0;
std::size_t reserved_bytes = 0;
std::size_t reserved_bytes_a_zombie = 0;
std::size_t reserved_in_one_block = 0;  ///< bytes a zombie

std::optional<std::size_t> left_of_users_limit() {
    const char* const text = std::getenv("SHAMBLE_GPU_MIB");
    if (text == nullptr || *text == '\0') {
        return std::nullopt;
    }
    constexpr std::int64_t most_mebibytes = 1 << 30;
    const std::int64_t mebibytes = parse_whole_number(text).value_or(-1);
    if (mebibytes < 0 || mebibytes > most_mebibytes) {
        throw InputError("SHAMBLE_GPU_MIB={}: it must be a whole number of MiB from 0 to {}", in_quotes(text),
                         most_mebibytes);
    }
    const std::size_t limit = static_cast<std::size_t>(mebibytes) * mebibyte;
    return limit - std::min(limit, bytes_in_use);
}

/// What a driver says of its GPU, in bytes.
struct DriverMemory {
    std::size_t own = 0;
    std::size_t own_free = 0;
    std::size_t main_free = 0;  ///< of the main memory that the GPU may use too

    /// A built-in GPU's own memory is a small carve-out, and the rest of main memory is as fast to it.
    bool is_built_in() const { return own <= 1024 * mebibyte && main_free > 0; }
};

std::size_t bytes_told_by(GLenum query, std::size_t field = 0) {
    std::array<GLint, 4> kibibytes{};
    glGetIntegerv(query, kibibytes.data());
    return static_cast<std::size_t>(std::max(kibibytes[field], 0)) * 1024;
}

// Some drivers have an extension and answer 0 to everything, so none free is believed only beside a total.
std::optional<DriverMemory> ask_the_driver() {
    if (GLAD_GL_NVX_gpu_memory_info != 0) {
        const std::size_t total = bytes_told_by(GL_GPU_MEMORY_INFO_TOTAL_AVAILABLE_MEMORY_NVX);
        const std::size_t own = bytes_told_by(GL_GPU_MEMORY_INFO_DEDICATED_VIDMEM_NVX);
        const std::size_t own_free = bytes_told_by(GL_GPU_MEMORY_INFO_CURRENT_AVAILABLE_VIDMEM_NVX);
        if (total > 0 || own_free > 0) {
            const std::size_t taken = own == 0 ? total : std::max(own, own_free + bytes_in_use);
            return DriverMemory{own, own_free, total - std::min(total, taken)};
        }
    } else if (GLAD_GL_ATI_meminfo != 0) {
        const std::size_t own_free = bytes_told_by(GL_TEXTURE_FREE_MEMORY_ATI);
        const std::size_t main_free = bytes_told_by(GL_TEXTURE_FREE_MEMORY_ATI, 2);
        if (own_free > 0 || main_free > 0) {
            return DriverMemory{own_free + bytes_in_use, own_free, main_free};
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> free_by_the_driver() {
    if (device().software) {
        return available_memory();
    }
    const std::optional<DriverMemory> told = ask_the_driver();
    if (!told) {
        return std::nullopt;
    }
    return told->own_free + (told->is_built_in() ? std::min(told->main_free, available_memory()) : 0);
}

/// A driver that won't say is mostly that of a built-in GPU, which shares main memory.
std::size_t room_on_device() {
    const std::optional<std::size_t> room = free_by_the_driver();
    return std::min(room ? *room : available_memory(), left_of_users_limit().value_or(SIZE_MAX));
}

[[noreturn]] void refuse_allocation(std::string_view label, std::size_t bytes) {
    throw DeviceError("too little GPU memory: {} needs {} MiB beside the {} MiB already in use", label,
                      (bytes + mebibyte - 1) / mebibyte, bytes_in_use / mebibyte);
}

std::uint32_t down_to_two_digits(std::uint32_t number) {
    std::uint32_t unit = 1;
    while (number / unit >= 100) {
        unit *= 10;
    }
    return number / unit * unit;
}

}  // namespace

std::size_t allocated_bytes() {
    return bytes_in_use;
}

std::optional<std::size_t> free_bytes() {
    const std::optional<std::size_t> room = free_by_the_driver();
    const std::optional<std::size_t> allowed = left_of_users_limit();
    return room ? std::min(*room, allowed.value_or(*room)) : allowed;
}

std::size_t own_memory_bytes() {
    return ask_the_driver().value_or(DriverMemory{}).own;
}

bool shares_main_memory() {
    const std::optional<DriverMemory> told = ask_the_driver();
    return device().software || !told || told->is_built_in();
}

Allocation::Allocation(std::string_view label, std::size_t bytes) : bytes_(bytes) {
    // Asking costs a trip to the driver, and small things fit wherever the driver pages them.
    if (bytes > (bytes >= 64 * mebibyte ? room_on_device() : left_of_users_limit().value_or(bytes))) {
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

void Allocation::confirm(std::string_view label, bool has_storage) const {
    if (!has_storage) {
        refuse_allocation(label, bytes_);
    }
}

void Allocation::confirm(std::string_view label) const {
    for (GLenum error = glGetError(); error != GL_NO_ERROR; error = glGetError()) {
        confirm(label, error != GL_OUT_OF_MEMORY && error != GL_CONTEXT_LOST);
    }
}

Reservation::Reservation(std::size_t bytes, std::size_t bytes_a_zombie,
                         std::optional<std::size_t> in_one_block)
    : bytes_(bytes), bytes_a_zombie_(bytes_a_zombie), in_one_block_(in_one_block.value_or(bytes_a_zombie)) {
    reserved_bytes += bytes_;
    reserved_bytes_a_zombie += bytes_a_zombie_;
    reserved_in_one_block += in_one_block_;
}

Reservation::~Reservation() {
    reserved_bytes -= bytes_;
    reserved_bytes_a_zombie -= bytes_a_zombie_;
    reserved_in_one_block -= in_one_block_;
}

void require_room_for_horde(std::uint32_t zombies, const HordeBytes& bytes_for) {
    const auto fits = [&](std::uint32_t count, std::size_t room) {
        const std::optional<std::size_t> own = bytes_for(count);
        return own && *own + reserved_bytes + reserved_bytes_a_zombie * count <= room &&
               reserved_in_one_block * count <= device().largest_storage_block;
    };
    const std::size_t room = room_on_device();
    if (fits(zombies, room)) {
        return;
    }
    // Other programs take and free memory too, and the size that is offered should still fit in a minute.
    const std::size_t sure_room = room - room / 32;
    std::uint32_t fitting = 0;
    for (std::uint32_t step = std::bit_floor(zombies); step > 0; step /= 2) {
        fitting += fitting + step < zombies && fits(fitting + step, sure_room) ? step : 0;
    }
    throw DeviceError(
        "too little GPU memory for {} zombies: {}, with {} MiB free, has room for {} on this level", zombies,
        device().renderer, room / mebibyte, down_to_two_digits(fitting));
}

}  // namespace shamble::gpu
