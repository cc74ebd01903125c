#include "game/options.hpp"

#include <charconv>

#include "core/error.hpp"
#include "core/file_claims.hpp"
#include "core/text.hpp"

namespace shamble::game {
namespace {

void check_editor_options(const Options& options) {
    if (options.record || options.replay || options.resume || options.objective) {
        throw InputError("--edit can't go with --record, --replay, --continue or --objective");
    }
    if (options.edit != "" && options.level) {
        throw InputError("--edit and --level both name a level; give one");
    }
    if (options.edit == "" && !options.level && options.headless) {
        throw InputError("--edit with --headless lists a level's problems, so it needs a level");
    }
    if (options.json && !options.headless) {
        throw InputError("--edit prints JSON only with --headless");
    }
}

}  // namespace

std::uint64_t parse_count(std::string_view flag, std::string_view text, std::uint64_t most) {
    std::uint64_t count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    const bool plain = error == std::errc() && end == text.data() + text.size();
    const std::int64_t written_otherwise = parse_whole_number(text).value_or(-1);
    count = plain ? count : written_otherwise;
    if ((!plain && written_otherwise < 0) || count > most) {
        throw InputError("{} {}: it must be a whole number from 0 to {}, with no separators", flag,
                         in_quotes(text), most);
    }
    return count;
}

glm::vec3 parse_point(std::string_view flag, std::string_view text) {
    constexpr double farthest = 100'000.0;  // metres
    glm::vec3 point(0.0F);
    std::string_view rest = text;
    for (int axis = 0; axis < 3; ++axis) {
        const std::size_t end = axis < 2 ? rest.find(',') : rest.size();
        const std::optional<double> number = parse_number(trimmed(rest.substr(0, end)));
        if (end == std::string_view::npos || !number || std::abs(*number) > farthest) {
            throw InputError("{} {}: it must be X,Y,Z in metres, none beyond {}", flag, in_quotes(text),
                             farthest);
        }
        point[axis] = static_cast<float>(*number);
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return point;
}

void check_options(const Options& options) {
    if (options.edit) {
        check_editor_options(options);
    }
    if (options.objective && (options.mode != store::Mode::story || options.resume || options.replay)) {
        throw InputError("--objective needs --mode story, and can't go with --continue or --replay");
    }
    if (options.resume &&
        (options.replay || options.mode == store::Mode::horde || options.mode == store::Mode::sandbox)) {
        throw InputError("--continue is for a story, so it can't go with another mode or with --replay");
    }
    if (options.headless && options.mode == store::Mode::sandbox && !options.ticks && !options.replay &&
        !options.edit) {
        throw InputError("the sandbox never ends, so --headless needs --ticks");
    }
    if (options.eye.has_value() != options.look_at.has_value() ||
        (options.eye && options.eye == options.look_at)) {
        throw InputError("--eye and --look-at go together, and must be different points");
    }
    if (options.replay && (options.autoplay || options.zombies || options.seed || options.difficulty)) {
        throw InputError(
            "--replay takes its run from the recording, so it can't go with --autoplay, --zombies, --seed or "
            "--difficulty");
    }
    for (const auto& output : {options.screenshot, options.record}) {
        if (output) {
            claim_output(*output);
        }
    }
}

}  // namespace shamble::game
