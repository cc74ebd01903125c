#include "benchmarks/check/pinned_runs.hpp"

#include "benchmarks/repulsion.hpp"
#include "scenes/scene.hpp"
#include "sim/crowd.hpp"

namespace shamble::check {
namespace {

std::uint64_t hash_of_scene(scenes::Scene scene, std::uint64_t ticks, int workgroup_size) {
    scene.definition.workgroup_size = workgroup_size;
    gpu::PassTimer timer(false);
    sim::Crowd crowd(scene.terrain(), scene.definition, timer);
    while (crowd.ticks() < ticks) {
        crowd.tick(scene.script(crowd.ticks()));
    }
    return crowd.state_hash();
}

/// As the recordings of the first release need it.
scenes::Scene unmended(scenes::Scene scene) {
    scene.definition.fresh_routes = scene.definition.settles = scene.definition.checks_walls = false;
    return scene;
}

/// Half of the rows head for the middle of the city, over its walls.
scenes::Scene battle_among_piles(std::uint32_t zombies) {
    scenes::Scene scene = scenes::battle(zombies);
    scene.built = scenes::pile(zombies).built;
    for (std::size_t spawn = 0; spawn < scene.definition.horde.size(); spawn += 2) {
        scene.definition.horde[spawn].group = 0;
    }
    return scene;
}

std::uint64_t hash_of_repulsion(std::uint32_t count, int ticks, int workgroup_size) {
    gpu::PassTimer timer(false);
    bench::Repulsion points({.count = count, .workgroup_size = workgroup_size}, timer);
    for (int tick = 0; tick < ticks; ++tick) {
        points.tick();
    }
    return points.state_hash();
}

}  // namespace

// The long run uses every weapon. The large ones fill a GPU with workgroups, which is when races show.
std::vector<PinnedRun> pinned_runs() {
    return {
        {"siege", 0x958EE9E4DBB43CF1,
         [](int size) { return hash_of_scene(unmended(scenes::siege(2000)), 300, size); }},
        {"large_siege", 0xF128D96983F1BF2A,
         [](int size) {
             scenes::Scene scene = unmended(scenes::siege(100'000));
             scene.definition.full_rate_range.reset();
             return hash_of_scene(std::move(scene), 24, size);
         }},
        {"coasting_siege", 0x0207C34532CFAB6A,
         [](int size) { return hash_of_scene(unmended(scenes::siege(100'000)), 24, size); }},
        {"battle", 0x115F7A27C604E8A8,
         [](int size) { return hash_of_scene(battle_among_piles(3000), 200, size); }, true},
        {"open", 0xC9D9DA3FF7095C3E, [](int size) { return hash_of_scene(scenes::open(100'000), 12, size); }},
        {"repulsion", 0xB2FDFDE2D760623C, [](int size) { return hash_of_repulsion(100'000, 12, size); }}};
}

}  // namespace shamble::check
