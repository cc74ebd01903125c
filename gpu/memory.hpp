// What fits on the card. SHAMBLE_GPU_MIB in the environment sets a limit below the card's own.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

namespace shamble::gpu {

/// Memory that is needed only later, such as a frame's. While it lives, a new horde leaves room for it.
class Reservation {
public:
    /// Of what grows with the horde, `in_one_block` bytes a zombie lie in one storage buffer; by default all.
    Reservation(std::size_t bytes, std::size_t bytes_a_zombie, std::optional<std::size_t> in_one_block = {});
    ~Reservation();
    Reservation(const Reservation&) = delete;
    Reservation& operator=(const Reservation&) = delete;

private:
    std::size_t bytes_;
    std::size_t bytes_a_zombie_;
    std::size_t in_one_block_;
};

/// The bytes that a horde of some size takes; nothing if it passes a limit of the device.
using HordeBytes = std::function<std::optional<std::size_t>(std::uint32_t zombies)>;

/// Throws DeviceError, naming a size that fits, unless there is room for a horde beside the reservations.
void require_room_for_horde(std::uint32_t zombies, const HordeBytes& bytes_for);

}  // namespace shamble::gpu
