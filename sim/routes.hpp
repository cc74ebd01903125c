#pragma once

#include <deque>
#include <span>

#include "shaders/shared/sim_rules.h"
#include "sim/features.hpp"
#include "sim/navigation.hpp"

namespace shamble::sim {

/// A field of routes for each group, to its goals, and then one for each side, to its enemies.
class Routes {
public:
    static int layers_for(const CrowdDefinition& definition, const Features& features);

    /// `ground` and `census` must outlive it.
    Routes(Ground& ground, const Census& census, const CrowdDefinition& definition, const Features& features,
           glm::vec2 start);

    /// Throws InputError if the commands would leave too many goals.
    void check(const Commands& commands) const;
    void move_goals(const Commands& commands);
    void change_cells(const CellChange& change);
    /// Call when a census has arrived.
    void take_census(bool costs_changed);
    /// One tick's work.
    void advance();

    void write_goals(glsl::Tick& tick) const;
    bool has_route(glm::vec2 point, std::uint8_t group) const;
    void transfer(Archive& archive);

private:
    Ground& ground_;
    const Census& census_;
    std::size_t groups_;
    std::deque<Navigation> fields_;
};

}  // namespace shamble::sim
