#pragma once

#include "game/rules/world.hpp"
#include "game/view/character_set.hpp"
#include "render/frame.hpp"

namespace shamble::view {

/// Chooses the player's character, clip and facing from what they are doing.
class PlayerAnimator {
public:
    explicit PlayerAnimator(const CharacterSet& character_set);

    /// After each tick.
    void observe(const rules::World& world);
    render::Actor actor(const rules::World& world, float tick_blend) const;
    /// The same, placed behind an eye of their own so that only their arms and what they hold show. Nothing
    /// if their hands are empty.
    std::optional<render::Actor> first_person_actor(const rules::World& world, float tick_blend,
                                                    const render::Camera& camera) const;
    bool can_limp() const { return patient_.has_value(); }

private:
    PlayerCharacters survivor_;
    std::optional<PlayerCharacters> patient_;
    AnimatedCharacter character_;
    float limp_stride_;  ///< metres a loop

    float heading_ = 0.0F;  ///< radians
    float turn_ = 0.0F;     ///< in the last tick
    float stride_phase_ = 0.0F;
    float stride_step_ = 0.0F;  ///< in the last tick
    std::uint64_t last_use_ = 0;
    std::uint64_t aiming_until_ = 0;
    bool is_patient_ = false;
    bool holds_bat_ = false;
};

}  // namespace shamble::view
