#include "game/store/packed_json.hpp"

#include <fmt/ranges.h>
#include <zstd.h>

#include <memory>
#include <new>

#include "core/text.hpp"

namespace shamble::store {

std::string packed(std::span<const std::byte> bytes) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(), ZSTD_freeCCtx);
    std::vector<std::uint8_t> frame(ZSTD_compressBound(bytes.size()));
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
    const std::size_t size =
        ZSTD_compress2(packer.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    return fmt::format("{:02x}", fmt::join(std::span(frame).first(size), ""));
}

std::string unpacked(const JsonValue& value, std::size_t most, std::size_t unit) {
    const std::string_view digits = value.text();
    std::vector<std::uint8_t> frame((digits.size() + 1) / 2);
    for (std::size_t index = 0; index < frame.size(); ++index) {
        const std::optional byte = parse_stored<std::uint8_t>(digits.substr(2 * index, 2), 16);
        if (!byte) {
            value.refuse("it is damaged: it must be hexadecimal");
        }
        frame[index] = *byte;
    }
    // The codes for an error are larger than any limit.
    const std::uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > most) {
        value.refuse(fmt::format("it is damaged, or unpacks to more than {} bytes", most));
    }
    std::string bytes(size, '\0');
    if (size % unit != 0 || ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != size) {
        value.refuse("it is damaged: its checksum or size is wrong");
    }
    return bytes;
}

}  // namespace shamble::store
