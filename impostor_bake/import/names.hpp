#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

/// The names that artists give to bones, clips and files.
namespace shamble::model {

/// In lower case, split at punctuation, digits and capitals: "mixamorig:LeftToe_01" has "mixamorig", "left",
/// "toe" and "01".
std::vector<std::string> words_of(std::string_view name);

/// Whether one of `words` is one of `wanted`. A wanted word that ends in * need only start a word.
bool has_word(std::span<const std::string> words, std::initializer_list<std::string_view> wanted);

/// In any letter case, with * and ? as wildcards.
bool name_fits(std::string_view name, std::string_view pattern);

/// Valid UTF-8 that is safe to print: control characters become question marks.
std::string printable(std::string_view text);

/// The names with commas between them, for a message.
std::string listed(std::span<const std::string> names);

}  // namespace shamble::model
