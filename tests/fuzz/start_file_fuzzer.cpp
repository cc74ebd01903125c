#include <set>

#include "level/level_defaults.hpp"
#include "simulator/start_file.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace shamble::test {
namespace {

void read_start_file(std::string_view input) {
    static const Level level = open_level({100, 100}, 20.0F, "");
    std::set<std::uint32_t> ids;
    for (const sim::Agent& agent : simulator::decode_start_file(input, "input", level)) {
        require_or_crash(ids.insert(agent.id).second && !level.is_wall(level.cell_at(agent.position)));
    }
}

}  // namespace
}  // namespace shamble::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return shamble::test::fuzz_reader(data, size, shamble::test::read_start_file);
}
