#include "render/transparent/particles.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace shamble::render {
namespace {

static_assert(static_cast<std::uint32_t>(EffectKind::shatter) == glsl::effect_shatter);

/// More zombies than this share the threads that look for the afflicted.
constexpr std::uint32_t most_affliction_threads = 32'768;

constexpr glsl::SpritePlan no_sprites{.first_column = ~0U, .first_row = ~0U, .sort_groups = {0, 1, 1}};

}  // namespace

std::vector<glsl::Emitter> emitters_of(std::span<const Effect> effects, glm::vec3 eye) {
    std::vector<glsl::Emitter> emitters;
    for (const Effect& effect : effects) {
        const float seconds = effect_seconds(effect.kind);
        const bool is_finite = std::isfinite(glm::length(effect.position + effect.reach * effect.direction));
        if (effect.age >= 0.0F && effect.age <= seconds && is_finite) {
            emitters.push_back({effect.position - eye, effect.reach, effect.direction, effect.age,
                                static_cast<std::uint32_t>(effect.kind), effect.seed, seconds});
        }
    }
    std::ranges::stable_sort(emitters, {},
                             [](const glsl::Emitter& emitter) { return glm::length(emitter.position); });
    std::uint32_t particles = 0;
    const auto first_left_out = std::ranges::find_if(emitters, [&particles](const glsl::Emitter& emitter) {
        particles += glsl::particles_of(emitter.kind);
        return particles > glsl::most_effect_particles;
    });
    emitters.erase(first_left_out, emitters.end());
    return emitters;
}

void Particles::list(const Frame& frame, glm::ivec2 size) {
    const std::vector<glsl::Emitter> emitters = emitters_of(frame.effects, frame.camera.eye);
    may_have_sprites_ = !emitters.empty() || frame.zombies.most > 0;
    if (!may_have_sprites_) {
        return;
    }
    const gpu::Pass pass(timer_, "particles");
    const glm::ivec2 tiles = (size + glsl::sprite_tile - 1) / glsl::sprite_tile;
    if (const std::size_t words = std::size_t{glsl::strip_words} * (tiles.x + tiles.y);
        strips_.size() != words) {
        strips_ = gpu::Buffer<std::uint32_t>("sprite strips", words);
    }
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    glNamedBufferSubData(plan_.name(), 0, sizeof(no_sprites), &no_sprites);
    strips_.fill(0);
    bind();
    emit(emitters, frame.zombies.most);

    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
    sort_.dispatch_indirect(plan_, offsetof(glsl::SpritePlan, sort_groups));
}

void Particles::emit(std::span<const glsl::Emitter> emitters, std::uint32_t zombies) {
    const std::uint32_t threads = std::min(zombies, most_affliction_threads);
    glProgramUniform1i(afflictions_.name(), 0, 1);
    afflictions_.dispatch_threads(threads);
    if (!emitters.empty()) {
        emitters_.set_rest(emitters);
        emitters_.buffer().bind_storage(glsl::emitters_binding);
        effects_.dispatch_area({glsl::particles_of(glsl::effect_explosion), emitters.size()});
    }
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    glProgramUniform1i(afflictions_.name(), 0, 0);
    afflictions_.dispatch_threads(threads);
}

void Particles::blend(std::uint32_t taken) const {
    if (!may_have_sprites_) {
        return;
    }
    const gpu::Pass pass(timer_, "sprites");
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT |
                    GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    bind();
    glProgramUniform1ui(blend_.name(), 0, taken);
    blend_.dispatch_indirect(plan_, offsetof(glsl::SpritePlan, blend_groups));
}

void Particles::bind() const {
    plan_.bind_storage(glsl::sprite_plan_binding);
    sprites_.bind_storage(glsl::sprites_binding);
    strips_.bind_storage(glsl::strips_binding);
}

}  // namespace shamble::render
