#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace shamble {

using OrderedJson = nlohmann::ordered_json;

/// The number that is written with the fewest digits that give the float back: 0.1, not 0.10000000149.
OrderedJson json_number(float value);

/// Text that diffs well. The root's members, and the entries of a list of objects or texts, have a line each;
/// all else stays on its line.
std::string json_text(const OrderedJson& root);

}  // namespace shamble
