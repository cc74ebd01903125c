#include "impostor_bake/figure/clip_names.hpp"

#include <algorithm>
#include <array>

#include "impostor_bake/import/names.hpp"

namespace shamble::bake {
namespace {

using model::has_word;
using Words = std::span<const std::string>;

struct NamePoints {
    int plain = 100;       ///< a word that names the role
    int related = 70;      ///< a word for something that can stand in for it
    int variant = -40;     ///< each word that marks a special case
    int other_role = -30;  ///< each word that names another role
    int other_word = -1;   ///< so that the plainest name wins
};
constexpr NamePoints name_points;

/// FBX writes "Armature|Walk", and the object's name says nothing of the clip.
std::vector<std::string> clip_words(std::string_view name) {
    const std::size_t bar = name.find('|');
    return model::words_of(bar == std::string_view::npos ? name : name.substr(bar + 1));
}

bool names_role(Words words, Role role) {
    switch (role) {
        case Role::idle:
            return has_word(words, {"idle*", "idling"});
        case Role::walk:
            return has_word(words, {"walk", "walks", "walking", "walkcycle", "walkloop", "walkforward"});
        case Role::run:
            return has_word(words, {"run", "runs", "running", "runcycle", "runloop", "runforward"});
        case Role::attack:
            return has_word(words, {"attack*", "attak", "atk"});
        case Role::die:
            return has_word(words, {"die", "dies", "died", "dying", "death*"});
    }
    return false;
}

bool relates_to_role(Words words, Role role) {
    switch (role) {
        case Role::idle:
            return has_word(words, {"stand", "standing", "survey", "breath*", "wait*"});
        case Role::walk:
            return has_word(words, {"shamble", "shambling", "shuffl*", "limp*", "lurch*", "march*", "stumbl*",
                                    "crawl*", "move", "moving", "locomotion", "fly", "flying", "swim*"});
        case Role::run:
            return has_word(words, {"sprint*", "jog*", "gallop*", "trot*", "chase", "chasing", "charge"});
        case Role::attack:
            return has_word(words, {"bite", "biting", "punch*", "slash*", "swip*", "claw*", "melee", "strike",
                                    "kick*", "headbutt", "stab", "chop", "grab*"});
        case Role::die:
            return has_word(words, {"dead", "killed", "defeat*", "collaps*", "knockout"});
    }
    return false;
}

/// As in "zombiewalk". Quake's "crwalk", a crouch, has too short a start to count.
bool ends_in_role(Words words, Role role) {
    constexpr std::size_t shortest_start = 3;
    return std::any_of(words.begin(), words.end(), [&](const std::string& word) {
        for (std::size_t cut = shortest_start; cut + 3 <= word.size() && cut < 32; ++cut) {
            const std::string ending = word.substr(cut);
            if (ending != "die" && ending != "dies" && names_role({&ending, 1}, role)) {
                return true;
            }
        }
        return false;
    });
}

bool marks_variant(Words word, Role role) {
    const bool direction = has_word(word, {"back*", "left", "right", "l", "r", "side*", "strafe*"});
    return (direction && role != Role::attack && role != Role::die) ||
           has_word(word, {"jump*", "crouch*", "sit*", "lie", "lying", "pose", "start", "stop", "end",
                           "turn*", "up", "to", "block*", "hit", "aim*", "ranged", "react*", "spin*"});
}

}  // namespace

int suitability(std::string_view name, Role role) {
    const std::vector<std::string> words = clip_words(name);
    int points = names_role(words, role)                                     ? name_points.plain
                 : relates_to_role(words, role) || ends_in_role(words, role) ? name_points.related
                                                                             : 0;
    for (const std::string& text : words) {
        const Words word(&text, 1);
        points += name_points.other_word + (marks_variant(word, role) ? name_points.variant : 0);
        for (std::size_t other = 0; other < role_count; ++other) {
            if (static_cast<Role>(other) != role && names_role(word, static_cast<Role>(other))) {
                points += name_points.other_role;
            }
        }
    }
    // A related word that is also a variant, as in "stand up", is something else altogether.
    return points > name_points.related + name_points.variant ? points : 0;
}

std::optional<Role> role_suggested_by(std::string_view name) {
    std::array<int, role_count> points{};
    for (std::size_t role = 0; role < role_count; ++role) {
        points[role] = suitability(name, static_cast<Role>(role));
    }
    const auto* best = std::max_element(points.begin(), points.end());
    return *best > 0 ? std::optional(static_cast<Role>(best - points.begin())) : std::nullopt;
}

bool is_default_name(std::string_view name) {
    const std::vector<std::string> words = clip_words(name);
    return std::all_of(words.begin(), words.end(), [](const std::string& word) {
        return (word[0] >= '0' && word[0] <= '9') ||
               has_word({&word, 1},
                        {"clip", "anim*", "action", "take", "armature", "mixamo", "com", "layer", "base",
                         "nla", "track", "stack", "default", "scene", "unnamed", "untitled", "unreal"});
    });
}

}  // namespace shamble::bake
