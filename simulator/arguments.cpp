#include "simulator/arguments.hpp"

#include <charconv>

#include "core/error.hpp"
#include "core/file_claims.hpp"
#include "core/text.hpp"
#include "sim/messages.hpp"

namespace shamble::simulator {

std::uint64_t whole_argument(std::string_view flag, std::string_view text, std::uint64_t least,
                             std::uint64_t most) {
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    bool whole = error == std::errc() && stop == text.data() + text.size();
    if (!whole) {
        const std::int64_t written_otherwise = parse_whole_number(text).value_or(-1);
        whole = written_otherwise >= 0;
        value = written_otherwise;
    }
    if (!whole || value < least || value > most) {
        throw InputError("{} is {}; it must be a whole number from {} to {}, with no separators", flag,
                         in_quotes(text), least, most);
    }
    return value;
}

float number_argument(std::string_view flag, std::string_view text, float least, float most) {
    const std::optional<double> value = parse_number(text);
    if (!value || static_cast<float>(*value) < least || *value > most) {
        throw InputError("{} is {}; it must be a number from {} to {}", flag, in_quotes(text), least, most);
    }
    return static_cast<float>(*value);
}

glm::vec2 point_argument(std::string_view flag, std::string_view text) {
    const std::size_t comma = text.find(',');
    const std::optional<double> x = parse_number(text.substr(0, comma));
    const std::optional<double> y =
        parse_number(comma == std::string_view::npos ? "" : text.substr(comma + 1));
    if (!x || !y) {
        throw InputError("{} is {}; it must be X,Y in metres, such as 12.5,40", flag, in_quotes(text));
    }
    return {*x, *y};
}

void check_arguments(const Arguments& arguments) {
    if (arguments.zombies.has_value() == arguments.agents.has_value()) {
        throw InputError("give either --zombies N or --agents START.csv (see --help)");
    }
    if (arguments.goals.size() > sim::most_goals) {
        throw InputError("there are {} goals; the limit is {}", arguments.goals.size(), sim::most_goals);
    }
    if (arguments.dump_every && !arguments.dump) {
        throw InputError("--dump-every needs --dump FILE.csv");
    }
    for (const std::optional<std::string>& output : {arguments.dump, arguments.plot}) {
        if (output) {
            claim_output(*output);
        }
    }
    if (arguments.json && arguments.uses_standard_output()) {
        throw InputError("--json needs standard output to itself; give the other output a file");
    }
}

}  // namespace shamble::simulator
