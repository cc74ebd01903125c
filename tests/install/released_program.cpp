// Written against the first release's public headers, and never changed to suit a later one.
#include <cstdio>

#include "content/character_file.hpp"
#include "content/level_file.hpp"
#include "core/assets.hpp"
#include "core/error.hpp"
#include "gpu/device.hpp"
#include "gpu/headless_context.hpp"
#include "render/memory.hpp"
#include "render/renderer.hpp"
#include "render/scenery.hpp"
#include "render/zombie_cast.hpp"
#include "sim/crowd.hpp"
#include "sim/messages.hpp"

extern "C" void run_released_program() {
    using namespace shamble;
    use_asset_folder(SHAMBLE_ASSET_FOLDER);
    const gpu::HeadlessContext context;
    gpu::PassTimer timer;

    Level level{
        .name = "pens", .cells = {20, 10}, .walls = std::vector<std::uint8_t>(200), .player_start = {2, 5}};
    for (int row = 0; row < level.cells.y; ++row) {
        level.walls[level.index_of({10, row})] = static_cast<std::uint8_t>(2.0F / wall_height_step);
    }
    level.add_prop(shipped_prop("crate", {5, 8, 0}));
    level.lights.push_back({.position = {5, 5, 3}});
    level.ground.push_back({.kind = GroundPatch::Kind::grass, .area = {{0, 0}, {10, 10}}});

    const gpu::Reservation room = render::reserve_for_drawing(level, {32, 32}, render::CrowdDraw::quad);
    sim::Crowd crowd(level, {.capacity = 9, .free_speed = 6.0F}, timer);
    crowd.tick({.spawns = {{.area = {{12, 2}, {18, 8}}, .count = 9, .sealed_too = true}}});
    const auto count_west_after_a_while = [&crowd] {
        for (int tick = 0; tick < 300; ++tick) {
            crowd.tick();
        }
        int count = 0;
        for (const sim::Zombie& zombie : crowd.snapshot()) {
            count += zombie.position.x < 10.0F ? 1 : 0;
        }
        return count;
    };
    const int before = count_west_after_a_while();
    crowd.tick({.obstacles = {{.first_cell = {10, 0}, .cells = {1, 10}, .solid = false}}});
    std::printf("%d got through the wall, %d once it was gone\n", before, count_west_after_a_while());

    std::vector<Character> cast;
    const render::Wardrobe wardrobe = render::load_shipped_zombies(cast);
    const render::PropCharacters models = render::load_prop_characters(level, cast);
    render::Renderer renderer(cast, wardrobe, timer);
    renderer.set_level(level);
    const render::Scenery scenery = render::scenery_of(level, models);
    renderer.set_scenery(scenery.props, scenery.lights);
    std::printf("%zu prop, and a rescue in the town: %d\n", scenery.props.size(),
                load_level("town").rescue ? 1 : 0);
}
