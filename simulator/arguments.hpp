#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <vector>

namespace shamble::simulator {

/// What shamble-sim is asked to do; docs/shamble-sim.md explains each.
struct Arguments {
    std::string level;
    float cell_size = 1.0F;
    std::optional<std::uint64_t> zombies;
    std::optional<std::string> agents;
    std::vector<glm::vec2> goals;
    std::uint64_t ticks = 0;
    std::uint64_t seed = 1;
    std::optional<float> speed;
    std::string preset = "zombie";
    float exit_radius = 0.0F;
    std::optional<std::string> dump;
    std::optional<std::uint64_t> dump_every;
    std::optional<std::string> plot;
    bool json = false;

    bool uses_standard_output() const { return dump == "/dev/stdout" || plot == "/dev/stdout"; }
};

// Each of these reads a flag's value in decimal, or throws an InputError that names the flag.
std::uint64_t whole_argument(std::string_view flag, std::string_view text, std::uint64_t least,
                             std::uint64_t most);
float number_argument(std::string_view flag, std::string_view text, float least, float most);
glm::vec2 point_argument(std::string_view flag, std::string_view text);

/// Throws InputError for arguments that don't go together, or an output that can't or must not be written.
void check_arguments(const Arguments& arguments);

}  // namespace shamble::simulator
