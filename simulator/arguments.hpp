#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <vector>

#include "level/osm/extract.hpp"

namespace shamble::simulator {

/// What shamble-sim is asked to do; docs/shamble-sim.md explains each.
struct Arguments {
    std::string level;
    float cell_size = 1.0F;
    osm::Crop crop;
    std::optional<std::uint64_t> zombies;
    std::optional<std::string> agents;
    std::vector<glm::vec2> goals;
    std::uint64_t ticks = 0;
    std::uint64_t seed = 1;
    std::optional<float> speed;
    std::optional<std::string> preset;
    float exit_radius = 0.0F;
    std::optional<std::string> dump;
    std::optional<std::uint64_t> dump_every;
    std::optional<std::string> plot;
    bool json = false;
    std::optional<std::string> scenario;
    std::optional<std::string> save;
    std::optional<std::string> load;

    bool uses_standard_output() const {
        return dump == "/dev/stdout" || plot == "/dev/stdout" || save == "/dev/stdout";
    }
};

/// Throws InputError for arguments that don't go together, or an output that can't or must not be written.
void check_arguments(const Arguments& arguments);

}  // namespace shamble::simulator
