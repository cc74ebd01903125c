#include "editor/scene/preview.hpp"

#include <algorithm>

#include "editor/model/own_models.hpp"
#include "game/rules/story/systems.hpp"
#include "game/view/story_actors.hpp"
#include "level/story/doorway.hpp"
#include "scenes/aftermath.hpp"

namespace shamble::editor {
namespace {

constexpr float draft_resolution = 0.5F;

/// An overcast day, in which everything can be seen. Most of it is the sky's, which also reaches indoors.
constexpr render::Atmosphere work_light{.to_moon = {-0.30F, -0.36F, 0.883F},
                                        .moonlight = {0.42F, 0.36F, 0.20F},
                                        .sky_light = {1.20F, 1.28F, 1.50F},
                                        .ground_light = {0.90F, 0.92F, 1.0F},
                                        .fog_colour = {0.10F, 0.12F, 0.16F},
                                        .fog_density = 0.0F,
                                        .glow = 1.5F,
                                        .night = 0.0F,
                                        .horde_sheen = {0.0F, 0.0F, 0.0F}};

}  // namespace

bool Preview::set_models(const std::set<std::string>& own, const std::filesystem::path& folder) {
    const bool same_files = folder == folder_ || own_.empty();
    folder_ = folder;
    if (std::exchange(models_current_, true) && same_files && std::ranges::includes(own_, own)) {
        return false;
    }
    if (!same_files) {
        own_.clear();
    }
    own_.insert(own.begin(), own.end());
    load_models();
    draw_thumbnails();
    world_ = {};
    has_picture_ = false;
    touch();
    return true;
}

void Preview::load_models() {
    const auto take = [this](Models models) {
        renderer_.reset();
        renderer_ = std::make_unique<render::Renderer>(models.characters, models.wardrobe, timer_);
        characters_ = std::move(models.by_name);
        player_ = models.player;
        bounds_ = std::move(models.bounds);
        faults_ = std::move(models.faults);
    };
    try {
        take({own_, folder_});
    } catch (const std::runtime_error& too_large_together) {
        take({{}, folder_});
        for (const std::string& model : own_) {
            faults_.emplace(model, too_large_together.what());
        }
    }
}

/// Before there is a level, the renderer draws characters alone.
void Preview::draw_thumbnails() {
    const glm::ivec2 size(thumbnail_side);
    for (const auto& [name, character] : characters_) {
        if (thumbnails_.contains(name) && !is_own_model(name)) {
            continue;
        }
        const render::Actor actor{.character = character};
        render::Frame frame{.camera = render::Camera::framing(bounds_.at(name), 1.1F, -0.6F, 1.0F),
                            .actors = {&actor, 1},
                            .post = {.bloom = false},
                            .quality = {.crowd = {.draw = render::CrowdDraw::mesh}, .shadow_pixels = 0}};
        frame.atmosphere = render::Atmosphere::studio(-frame.camera.forward);
        frame.atmosphere.exposure = 1.5F;
        renderer_->draw(frame, size);
        const gpu::Texture& thumbnail =
            thumbnails_
                .try_emplace(name, "thumbnail", gpu::TextureDefinition{.size = size, .filter = GL_LINEAR})
                .first->second;
        glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
        glCopyImageSubData(renderer_->picture_texture(), GL_TEXTURE_2D, 0, 0, 0, 0, thumbnail.name(),
                           GL_TEXTURE_2D, 0, 0, 0, 0, size.x, size.y, 1);
    }
}

bool Preview::set_world(const Level& level, std::span<const CellChange> breaches) {
    Terrain world = level.terrain();
    world.start = {};
    breaches_.clear();
    for (const CellChange& breach : breaches) {
        world.apply(breach);
        breaches_.push_back({glm::vec2(breach.first_cell) * world.cell_size,
                             glm::vec2(breach.first_cell + breach.cells) * world.cell_size});
    }
    // Nothing else is drawn.
    for (Cell& cell : world.values) {
        cell = cell.is_water() ? cell
                               : Cell{.floor = cell.floor, .wall = cell.wall, .climbable = cell.climbable};
    }
    if (world == world_) {
        return false;
    }
    const bool is_first = world_.values.empty();
    world_ = std::move(world);
    renderer_->set_level(world_);
    if (is_first) {
        renderer_->set_decor(render::shop_signs());
    }
    shade_walls();
    touch();
    return true;
}

FloorHeights Preview::floors() const {
    return [this](glm::vec2 point) {
        const bool inside = Rectangle{glm::vec2(0.0F), world_.size()}.contains(point);
        return inside ? wall_height_step * static_cast<float>(world_.at(world_.cell_at(point)).floor) : 0.0F;
    };
}

void Preview::shade_walls() {
    // A building's roof is worth seeing.
    constexpr std::uint8_t lowest_building = 15;
    std::vector<std::uint8_t> opacity(world_.cell_count());
    std::ranges::transform(world_.values, opacity.begin(), [](Cell cell) -> std::uint8_t {
        return cell.wall == 0 ? 0 : cell.wall < lowest_building ? 190 : 125;
    });
    wall_shading_ = gpu::Texture("wall shading", {.format = GL_R8, .size = world_.cells});
    wall_shading_.write(opacity);
    constexpr std::array<GLint, 4> as_alpha{GL_ZERO, GL_ZERO, GL_ZERO, GL_RED};
    glTextureParameteriv(wall_shading_.name(), GL_TEXTURE_SWIZZLE_RGBA, as_alpha.data());
}

render::Scenery Preview::scenery_in(const Plan& plan) const {
    Level level{.cells = plan.cells, .cell_size = plan.cell_size, .props = plan.props, .lights = plan.lights};
    for (LevelLight& light : level.lights) {
        light.direction = glm::normalize(light.direction);
    }
    for (const Person& person : plan.story.people) {
        level.props.push_back({person.model, {person.position, 0.0F}, person.heading});
    }
    for (const Supply& supply : plan.story.supplies) {
        level.props.push_back({std::string(rules::model_of_item(supply.item).name), supply.position});
    }
    const auto is_breached = [this](glm::vec2 point) {
        return std::ranges::any_of(breaches_,
                                   [point](const Rectangle& area) { return area.contains(point); });
    };
    std::erase_if(level.props, [&](const Prop& prop) {
        return prop.strength && std::ranges::any_of(level.cells_under(prop), [&](glm::ivec2 cell) {
                   return is_breached(level.centre_of(cell));
               });
    });
    const FloorHeights floor_at = floors();
    for (Prop& prop : level.props) {
        const float floor = floor_at(prop.position);
        prop.position.z = floor > 0.0F ? std::max(prop.position.z, floor) : prop.position.z;
    }
    render::Scenery scenery = render::scenery_of(level, characters_);
    for (const Door& door : plan.story.doors) {
        const Doorway doorway(door, level.grid());
        view::add_door({doorway.centre, floor_at(doorway.centre)}, doorway.through,
                       is_breached(doorway.centre) ? std::nullopt : std::optional(door.open ? 1.0F : 0.0F),
                       characters_, scenery.props);
    }
    return scenery;
}

void Preview::set_scenery(const Plan& plan, glm::vec2 start) {
    scenery_ = scenery_in(plan);
    scenery_.props.push_back(
        {.position = {start, floors()(start)}, .heading = 0.5F * pi, .character = player_});
    renderer_->set_scenery(scenery_.props, scenery_.lights);
    touch();
}

void Preview::set_ghost(const Plan& clip) {
    if (clip != ghost_) {
        ghost_ = clip;
        touch();
    }
}

void Preview::draw(const PreviewSettings& settings, const TestHorde& horde) {
    if (drawn_ == settings) {
        return;
    }
    drawn_ = settings;
    const render::Scenery ghost = scenery_in(ghost_);
    std::vector<render::Effect> fires;
    scenery_.add_fires({settings.camera.target(), 0.0F}, 0.0F, fires);
    render::Frame frame{.camera = settings.camera.render_camera(),
                        .actors = ghost.props,
                        .lights = ghost.lights,
                        .effects = fires,
                        .atmosphere = settings.work_light ? work_light : render::Atmosphere(),
                        .post = {.bloom = !settings.work_light},
                        .quality = render::Quality::of(settings.quality)};
    frame.quality.resolution = settings.draft ? draft_resolution : 1.0F;
    std::vector<render::Damage> damage;
    for (const auto& [corner, barrier] : horde.barriers()) {
        if (barrier.damage < 1.0F) {
            damage.push_back({barrier.area, barrier.damage});
        }
    }
    frame.damage = damage;
    if (const sim::Crowd* const crowd = horde.crowd()) {
        frame.zombies = crowd->textures();
        frame.tick = static_cast<std::uint32_t>(crowd->ticks());
        frame.overlays.flow = settings.routes ? std::optional(crowd->flow()) : std::nullopt;
    }
    renderer_->draw(frame, glm::clamp(settings.size, 1, render::largest_picture_side));
    has_picture_ = true;
}

std::optional<std::uint32_t> Preview::texture() const {
    return renderer_ && has_picture_ ? std::optional(renderer_->picture_texture()) : std::nullopt;
}

std::optional<std::uint32_t> Preview::thumbnail(std::string_view model) const {
    const auto found = thumbnails_.find(model);
    return found != thumbnails_.end() && characters_.contains(model) ? std::optional(found->second.name())
                                                                     : std::nullopt;
}

}  // namespace shamble::editor
