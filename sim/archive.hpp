// A saved crowd: a header, and then the state of each of the crowd's parts, as one zstd frame. Each part
// lists its state once, in `transfer(Archive&)`, which serves to save and to restore it. Changing one of
// those lists makes a new version of the format.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "gpu/buffer.hpp"
#include "gpu/texture.hpp"

namespace shamble::sim {

/// Tells what a save was made from.
struct Fingerprint {
    std::uint64_t terrain = 0;
    std::uint64_t definition = 0;
};

class Archive {
public:
    /// To save.
    explicit Archive(Fingerprint fingerprint);
    /// To restore. Throws an InputError that starts with `name` if the bytes are not a whole save of the
    /// same.
    Archive(Fingerprint fingerprint, std::string_view bytes, std::string_view name);
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    ~Archive();

    bool restoring() const;
    /// Ends a save.
    std::string take();
    /// Refuses a save whose values contradict each other.
    void require(bool holds) const;

    template <typename... Values>
    void values(Values&... each) {
        (fixed(std::span(&each, 1)), ...);
    }

    /// An array whose size follows from the definition.
    template <typename Value, std::size_t Extent>
    void fixed(std::span<Value, Extent> array) {
        static_assert(std::is_trivially_copyable_v<Value>);
        bytes(std::as_writable_bytes(array));
    }

    template <typename Value>
    void list(std::vector<Value>& elements, std::size_t most) {
        std::uint64_t count = elements.size();
        values(count);
        require(count <= most);
        elements.resize(count);
        fixed(std::span(elements));
    }

    template <typename Value>
    void buffer(const gpu::Buffer<Value>& on_gpu) {
        std::vector<Value> copy = restoring() ? std::vector<Value>(on_gpu.size()) : on_gpu.read();
        fixed(std::span(copy));
        if (restoring()) {
            glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
            on_gpu.write(copy);
        }
    }

    template <typename Texel>
    void texture(const gpu::Texture& on_gpu, const gpu::TextureRegion& region) {
        const std::size_t count = static_cast<std::size_t>(region.size.x) * region.size.y;
        if (count == 0) {
            return;
        }
        std::vector<Texel> copy = restoring() ? std::vector<Texel>(count) : on_gpu.read<Texel>(region);
        fixed(std::span(copy));
        if (restoring()) {
            glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
            on_gpu.write(copy, region);
        }
    }

private:
    struct Stream;

    void bytes(std::span<std::byte> values);

    std::unique_ptr<Stream> stream_;
};

}  // namespace shamble::sim
