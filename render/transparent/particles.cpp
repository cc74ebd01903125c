#include "render/transparent/particles.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "shaders/shared/view.h"

namespace shamble::render {
namespace {

static_assert(static_cast<std::uint32_t>(EffectKind::shatter) == glsl::effect_shatter);

constexpr glsl::SpritePlan no_sprites{.sort_groups = {0, 1, 1}};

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

Particles::Particles(gpu::PassTimer& timer) : timer_(timer) {
    puffs_.bind_image(glsl::output_image, GL_WRITE_ONLY);
    gpu::ComputeProgram(shaders::source, "render/transparent/puffs.comp").dispatch_area(puffs_.size());
}

void Particles::list(const Frame& frame, glm::ivec2 size, const gpu::RawBuffer& crowd_plan,
                     const Blazes* blazes) {
    const std::vector<glsl::Emitter> emitters = emitters_of(frame.effects, frame.camera.eye);
    may_have_sprites_ = !emitters.empty() || blazes != nullptr;
    if (!may_have_sprites_) {
        return;
    }
    const gpu::Pass pass(timer_, "particles");
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    glNamedBufferSubData(plan_.name(), 0, sizeof(no_sprites), &no_sprites);
    strips_.reset(size, glsl::most_sprites);
    bind();
    if (blazes != nullptr) {
        blazes->list().bind_storage(glsl::blazes_binding);
        blazes_.dispatch_threads(std::size_t{glsl::most_blazes} * glsl::particles_a_blaze);
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    }
    emit(emitters, frame, crowd_plan);

    for (const gpu::ComputeProgram* sort : {&sort_, &merge_}) {
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
        sort->dispatch_indirect(plan_, offsetof(glsl::SpritePlan, sort_groups));
    }
    strips_.list_tiles(glsl::tiles_of_sprites);
}

void Particles::emit(std::span<const glsl::Emitter> emitters, const Frame& frame,
                     const gpu::RawBuffer& crowd_plan) {
    const int most_emitting = std::clamp<int>(frame.quality.emitting_zombies, 1, glsl::most_emitting_zombies);
    glProgramUniform1f(afflictions_.name(), 1, static_cast<float>(most_emitting));
    glProgramUniform1i(afflictions_.name(), 0, 1);
    afflictions_.dispatch_indirect(crowd_plan, offsetof(glsl::DrawPlan, candidate_groups));
    if (!emitters.empty()) {
        emitters_.set_rest(emitters);
        emitters_.buffer().bind_storage(glsl::emitters_binding);
        effects_.dispatch_area({glsl::particles_of(glsl::effect_explosion), emitters.size()});
    }
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    glProgramUniform1i(afflictions_.name(), 0, 0);
    afflictions_.dispatch_indirect(crowd_plan, offsetof(glsl::DrawPlan, candidate_groups));
}

void Particles::blend(const TileLists& tiles, std::uint32_t taken) const {
    if (!may_have_sprites_) {
        return;
    }
    const gpu::Pass pass(timer_, "sprites");
    bind();
    sprite_texels_.bind(glsl::sprites_unit, sprites_);
    puffs_.bind_sampler(glsl::puffs_unit);
    glProgramUniform1ui(blend_.name(), 0, taken);
    tiles.run(blend_, glsl::tiles_of_sprites);
}

void Particles::bind() const {
    plan_.bind_storage(glsl::sprite_plan_binding);
    sprites_.bind_storage(glsl::sprites_binding);
    strips_.bind();
}

}  // namespace shamble::render
