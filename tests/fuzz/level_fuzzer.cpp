#include <zlib.h>

#include "core/text.hpp"
#include "level/floor_plan.hpp"
#include "level/level_file.hpp"
#include "level/plan/plan_file.hpp"
#include "level/plan/problems.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace shamble::test {
namespace {

/// Each chunk of a PNG is a length, a type, its data and a checksum; the numbers are big-endian.
void mend_png_checksums(std::string& file) {
    auto* const bytes = reinterpret_cast<Bytef*>(file.data());
    for (std::size_t start = png_signature.size(); start + 12 <= file.size();) {
        std::size_t length = 0;
        for (std::size_t byte = 0; byte < 4; ++byte) {
            length = length << 8U | bytes[start + byte];
        }
        if (length > file.size() - start - 12) {
            return;
        }
        const std::uint32_t checksum = crc32(0, bytes + start + 4, length + 4);
        start += length + 12;
        for (std::size_t byte = 0; byte < 4; ++byte) {
            bytes[start - 1 - byte] = checksum >> (8 * byte);
        }
    }
}

/// As the editor does, which also opens a level that can't be played.
void open_and_save(std::string_view text) {
    const Plan plan = decode_plan(text, "input");
    find_problems(plan, build_level(plan), [](std::string_view /*sound*/) { return true; });
    const std::string saved = encode_plan(plan);
    try {
        require_or_crash(encode_plan(decode_plan(saved, "saved")) == saved);
    } catch (const InputError&) {
        require_or_crash(false);
    }
}

void read_level(std::string_view input) {
    std::string bytes(input);
    if (bytes.starts_with(png_signature)) {
        mend_png_checksums(bytes);
    }
    if (bytes.starts_with('{')) {
        open_and_save(decode_text(bytes));
    }
    const Level level = decode_level(bytes, "input");
    require_or_crash(level.walls.size() == static_cast<std::size_t>(level.cells.x) * level.cells.y &&
                     level.size().x <= largest_world_side && level.size().y <= largest_world_side &&
                     !level.why_not_open(level.player_start) && !level.spawn_areas.empty());
}

}  // namespace
}  // namespace shamble::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return shamble::test::fuzz_reader(data, size, shamble::test::read_level);
}
