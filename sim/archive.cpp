#include "sim/archive.hpp"

#include <zstd.h>

#include <new>

#include "content/byte_stream.hpp"
#include "core/error.hpp"
#include "core/hash.hpp"

namespace shamble::sim {
namespace {

constexpr std::string_view save_magic = "\x89SHAMBLE CROWD\r\n";
constexpr std::uint32_t save_version = 1;

}  // namespace

struct Archive::Stream {
    Fingerprint fingerprint;
    std::string name;
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer{nullptr, ZSTD_freeCCtx};
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacker{nullptr, ZSTD_freeDCtx};
    std::string packed;
    ZSTD_inBuffer unread{};

    void pack(ZSTD_inBuffer input, ZSTD_EndDirective directive) {
        std::array<char, 1U << 14U> chunk;
        for (std::size_t left = 1; directive == ZSTD_e_end ? left > 0 : input.pos < input.size;) {
            ZSTD_outBuffer output{chunk.data(), chunk.size(), 0};
            left = ZSTD_compressStream2(packer.get(), &output, &input, directive);
            if (ZSTD_isError(left) != 0) {
                throw std::bad_alloc();
            }
            packed.append(chunk.data(), output.pos);
        }
    }
};

Archive::Archive(Fingerprint fingerprint) : stream_(std::make_unique<Stream>()) {
    stream_->fingerprint = fingerprint;
    stream_->packer.reset(ZSTD_createCCtx());
    ZSTD_CCtx_setParameter(stream_->packer.get(), ZSTD_c_compressionLevel, 1);
}

Archive::Archive(Fingerprint fingerprint, std::string_view bytes, std::string_view name)
    : stream_(std::make_unique<Stream>()) {
    if (!bytes.starts_with(save_magic)) {
        throw InputError("{}: not a saved crowd", name);
    }
    imp::ByteReader reader(bytes.substr(save_magic.size()), fmt::format("{}: the saved crowd", name));
    std::uint32_t version = 0;
    reader.values(version);
    if (version != save_version) {
        throw InputError("{}: the saved crowd is of version {}, and this Shamble reads version {}", name,
                         version, save_version);
    }
    Fingerprint stored;
    std::uint64_t size = 0;
    std::uint64_t checksum = 0;
    reader.values(stored, size, checksum);
    const std::string_view packed = reader.take(size);
    if ((stable_hash(packed) ^ stored.terrain ^ stored.definition) != checksum || reader.left() > 0) {
        throw InputError("{}: the saved crowd is damaged: its checksum or size is wrong", name);
    }
    if (stored.terrain != fingerprint.terrain) {
        throw InputError("{}: the crowd was saved on another level", name);
    }
    if (stored.definition != fingerprint.definition) {
        throw InputError("{}: the crowd was saved with another scenario, seed or tuning", name);
    }
    stream_->name = name;
    stream_->unpacker.reset(ZSTD_createDCtx());
    stream_->unread = {packed.data(), packed.size(), 0};
}

Archive::~Archive() = default;

bool Archive::restoring() const {
    return stream_->unpacker != nullptr;
}

std::string Archive::take() {
    stream_->pack({}, ZSTD_e_end);
    const Fingerprint& fingerprint = stream_->fingerprint;
    imp::ByteWriter header;
    header.values(save_version, fingerprint, std::uint64_t{stream_->packed.size()},
                  stable_hash(stream_->packed) ^ fingerprint.terrain ^ fingerprint.definition);
    return std::string(save_magic) + header.take() + stream_->packed;
}

void Archive::require(bool holds) const {
    if (restoring() && !holds) {
        throw InputError("{}: the saved crowd is damaged: its parts don't fit together", stream_->name);
    }
}

void Archive::bytes(std::span<std::byte> values) {
    if (!restoring()) {
        return stream_->pack({values.data(), values.size(), 0}, ZSTD_e_continue);
    }
    for (ZSTD_outBuffer output{values.data(), values.size(), 0}; output.pos < output.size;) {
        const std::size_t done = output.pos + stream_->unread.pos;
        const std::size_t result = ZSTD_decompressStream(stream_->unpacker.get(), &output, &stream_->unread);
        require(ZSTD_isError(result) == 0 && output.pos + stream_->unread.pos > done);
    }
}

}  // namespace shamble::sim
