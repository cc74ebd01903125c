#include "benchmarks/check/reference_pictures.hpp"

#include <array>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/system.hpp"
#include "level/level_file.hpp"
#include "render/renderer.hpp"
#include "render/zombie_cast.hpp"
#include "scenes/aftermath.hpp"
#include "scenes/scene.hpp"
#include "scenes/scenery.hpp"
#include "shaders/shared/zombie.h"
#include "sim/crowd.hpp"

namespace shamble::check {
namespace {

constexpr glm::ivec2 picture_size(256, 144);
constexpr int square_side = 4;
constexpr float visible_difference = 14.0F;  // the distance between two colours of 0 to 255

constexpr std::array<std::pair<const char*, render::QualityLevel>, 3> presets{
    {{"low", render::QualityLevel::low},
     {"medium", render::QualityLevel::medium},
     {"high", render::QualityLevel::high}}};
/// Small quads are rasterised when all are forced, and otherwise they are traced.
constexpr std::array<std::pair<const char*, render::CrowdSettings>, 4> tiers{
    {{"mesh", {.draw = render::CrowdDraw::mesh}},
     {"quad", {.draw = render::CrowdDraw::quad}},
     {"traced", {.mesh_pixels = 1000.0F, .quad_pixels = 1.0F}},
     {"splat", {.draw = render::CrowdDraw::splat}}}};

glm::vec3 mean_of_square(const Image& image, glm::ivec2 corner) {
    glm::vec3 sum(0.0F);
    for (int index = 0; index < square_side * square_side; ++index) {
        sum += glm::vec3(image.at(corner.x + index % square_side, corner.y + index / square_side));
    }
    return sum / static_cast<float>(square_side * square_side);
}

/// Takes named pictures of a crowd.
struct Album {
    void add(std::string name, render::Renderer& renderer, const sim::Crowd& crowd, render::Frame frame) {
        frame.tick = static_cast<std::uint32_t>(crowd.ticks());
        if (horde == Horde::drawn) {
            frame.zombies = crowd.textures();
            frame.corpses = crowd.corpses();
        }
        renderer.draw(frame, picture_size);
        pictures.push_back({std::move(name), renderer.picture()});
    }

    Horde horde;
    std::vector<NamedPicture> pictures;
};

/// A block of 400 that has walked towards the player for a while, with corpses on one side and some frozen
/// and some burning on the other.
sim::Crowd horde_in_square(const Level& town, gpu::PassTimer& timer) {
    constexpr std::uint32_t side = 20;
    Random random(1);
    std::vector<sim::Agent> agents;
    for (std::uint32_t id = 0; id < side * side; ++id) {
        const glm::vec2 plot = glm::ivec2(id % side - side / 2, id / side + 4);
        const glm::vec2 in_plot{random.between(0.0F, 0.4F), random.between(0.0F, 0.4F)};
        agents.push_back({id, town.player_start + plot + in_plot, static_cast<sim::Kind>(id % 23 % 3)});
    }
    sim::Crowd crowd(town, {.capacity = side * side, .free_speed = 0.5F}, timer);
    crowd.place(agents);
    const glm::vec2 player = town.player_start;
    crowd.tick({.player = player,
                .blasts = {{player + glm::vec2(-2.5F, 4.5F), 1.5F, {.damage = 10'000}}},
                .fires = {{{.apex = player + glm::vec2(4.2F, 6.2F), .range = 0.7F}}},
                .freezes = {{{.apex = player + glm::vec2(2.2F, 4.2F), .range = 0.7F}}}});
    while (crowd.ticks() <= glsl::dying_ticks + 10) {
        crowd.tick({.player = player});
    }
    return crowd;
}

/// A mesh's coarser levels differ with the version of meshoptimizer that baked them, but the finest is the
/// model's own.
void use_finest_meshes(std::vector<Character>& cast) {
    for (Character& character : cast) {
        character.mesh.detail.fill(character.mesh.detail[0]);
    }
}

render::Renderer renderer_for(const Level& level, std::vector<Character> cast,
                              const render::Wardrobe& wardrobe, gpu::PassTimer& timer) {
    const render::Aftermath aftermath = render::aftermath_of(level);
    const render::Scenery scenery =
        render::scenery_of({.props = aftermath.props, .lights = level.lights},
                           render::load_prop_characters(level, cast, aftermath.props));
    use_finest_meshes(cast);
    render::Renderer renderer(cast, wardrobe, timer);
    renderer.set_level(level);
    renderer.set_decor(aftermath.decor);
    renderer.set_scenery(scenery.props, scenery.lights);
    return renderer;
}

void add_town(Album& album, const std::vector<Character>& cast, const render::Wardrobe& wardrobe) {
    gpu::PassTimer timer(false);
    const Level town = load_level("town");
    render::Renderer renderer = renderer_for(town, cast, wardrobe, timer);
    const sim::Crowd crowd = horde_in_square(town, timer);

    constexpr std::size_t front_middle = 10;
    const std::vector<sim::Zombie> zombies = crowd.snapshot();
    if (zombies.size() <= front_middle) {
        throw DeviceError("the simulation lost the horde that was to be drawn");
    }
    const glm::vec3 nearest(zombies[front_middle].position, 1.4F);
    const auto camera = [&](float phi, float distance) {
        return render::Camera::orbiting(nearest, phi, -1.4F, distance);
    };
    const render::Frame face{.camera = camera(1.5F, 1.3F)};
    const render::Frame roof{.camera = camera(1.0F, 22.0F)};
    const std::array effects{render::Effect{.kind = render::EffectKind::camp_fire,
                                            .position = nearest + glm::vec3(-1.5F, -2.0F, -1.4F),
                                            .age = 3.0F}};
    render::Frame street{.camera = camera(1.4F, 6.0F), .effects = effects};
    street.torch = {.position = street.camera.eye + glm::vec3(0.6F, 0.0F, -0.4F),
                    .range = 30.0F,
                    .colour = glm::vec3(40.0F),
                    .direction = street.camera.forward,
                    .cone = 0.5F};

    for (const auto& [preset, level] : presets) {
        for (auto [view, frame] : {std::pair("face", face), {"street", street}, {"roof", roof}}) {
            frame.quality = render::Quality::of(level);
            album.add(fmt::format("{}_{}", view, preset), renderer, crowd, frame);
        }
    }
    // Unlit, so that the night hides no fault. From here a splat may be large or small.
    for (const auto& [tier, settings] : tiers) {
        album.add(fmt::format("tier_{}", tier), renderer, crowd,
                  {.camera = camera(1.2F, 5.0F),
                   .quality = {.crowd = settings},
                   .channel = render::Channel::colour});
    }
}

/// A level with rooms has shader variants of its own.
void add_ward(Album& album, const std::vector<Character>& cast, const render::Wardrobe& wardrobe) {
    gpu::PassTimer timer(false);
    const Level hospital = load_level("hospital");
    render::Renderer renderer = renderer_for(hospital, cast, wardrobe, timer);
    const glm::vec2 start = hospital.player_start;
    sim::Crowd crowd(
        hospital,
        {.capacity = 4, .horde = {{.area = {start - 0.6F, start + 0.6F}, .count = 4, .columns = 2}}}, timer);
    crowd.tick();
    const render::Camera camera = render::Camera::orbiting({start, 1.2F}, 1.35F, -0.5F * pi, 2.4F);
    for (const auto& [preset, level] : presets) {
        album.add(fmt::format("ward_{}", preset), renderer, crowd,
                  {.camera = camera, .quality = render::Quality::of(level)});
    }
}

/// So many that each is smaller than a pixel.
void add_far_horde(Album& album, const std::vector<Character>& cast, const render::Wardrobe& wardrobe) {
    gpu::PassTimer timer(false);
    render::Renderer renderer(cast, wardrobe, timer);
    const scenes::Scene scene = scenes::open(100'000);
    sim::Crowd crowd(scene.level, scene.definition, timer);
    crowd.tick(scene.script(0));
    const render::Camera camera =
        render::Camera::framing({{scene.horde.low, 0.0F}, {scene.horde.high, 2.0F}}, 0.6F, -0.5F * pi,
                                static_cast<float>(picture_size.x) / picture_size.y);
    album.add("tier_far", renderer, crowd, {.camera = camera, .channel = render::Channel::colour});
}

}  // namespace

std::vector<NamedPicture> draw_reference_pictures(Horde horde) {
    std::vector<Character> cast;
    const render::Wardrobe wardrobe = render::load_shipped_horde(cast);
    Album album{horde};
    add_far_horde(album, cast, wardrobe);
    add_town(album, cast, wardrobe);
    add_ward(album, cast, wardrobe);
    return std::move(album.pictures);
}

Image load_reference(const std::string& name) {
    return load_image(asset_folder() / "references" / (name + ".png"));
}

double share_changed(const Image& one, const Image& other) {
    if (one.width != other.width || one.height != other.height) {
        return 1.0;
    }
    const glm::ivec2 squares = glm::ivec2(one.width, one.height) / square_side;
    int changed = 0;
    for (int square = 0; square < squares.x * squares.y; ++square) {
        const glm::ivec2 corner = glm::ivec2(square % squares.x, square / squares.x) * square_side;
        changed +=
            glm::distance(mean_of_square(one, corner), mean_of_square(other, corner)) > visible_difference
                ? 1
                : 0;
    }
    return changed / static_cast<double>(squares.x * squares.y);
}

}  // namespace shamble::check
