#include "impostor_bake/import/names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/system.hpp"

namespace shamble::model {
namespace {

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool is_small(char letter) {
    return (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) >= 0x80;
}

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

}  // namespace

std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words;
    for (std::size_t start = 0; start < name.size();) {
        const auto skip = [&](std::size_t from, bool (*kind)(char)) {
            return static_cast<std::size_t>(std::find_if_not(name.begin() + from, name.end(), kind) -
                                            name.begin());
        };
        std::size_t end = skip(start, is_capital);
        if (end > start + 1 && end < name.size() && is_small(name[end])) {
            --end;  // The last capital of "LFoot" starts the next word.
        } else {
            end = is_digit(name[start]) ? skip(start, is_digit) : skip(end, is_small);
        }
        if (end > start) {
            words.push_back(lower_case(name.substr(start, end - start)));
        }
        start = std::max(end, start + 1);
    }
    return words;
}

bool has_word(std::span<const std::string> words, std::initializer_list<std::string_view> wanted) {
    const auto fits = [](const std::string& word, std::string_view pattern) {
        return pattern.ends_with('*') ? word.starts_with(pattern.substr(0, pattern.size() - 1))
                                      : word == pattern;
    };
    return std::find_first_of(words.begin(), words.end(), wanted.begin(), wanted.end(), fits) != words.end();
}

bool name_fits(std::string_view name, std::string_view pattern) {
    const std::string own = lower_case(name);
    const std::string wanted = lower_case(pattern);
    return !own.empty() && (own == wanted || matches_wildcards(own, wanted));
}

std::string printable(std::string_view text) {
    std::string safe = as_utf8(text);
    std::replace_if(
        safe.begin(), safe.end(), [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; }, '?');
    return safe;
}

std::string listed(std::span<const std::string> names) {
    constexpr std::size_t most_shown = 200;
    std::string text;
    for (const std::string& name : names.first(std::min(names.size(), most_shown))) {
        text += (text.empty() ? "" : ", ") + name;
    }
    return names.size() > most_shown ? fmt::format("{} and {} more", text, names.size() - most_shown) : text;
}

}  // namespace shamble::model
