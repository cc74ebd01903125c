// The fields of a story's parts, as core/fields.hpp lists them.
#pragma once

#include "core/fields.hpp"
#include "level/story/story.hpp"

namespace shamble {

enum class Referent : std::uint8_t {
    door,
    supply,
    spawn_area,
    person,
    trigger,
    dialogue,
    wave,
    // These are not parts of the story.
    item,
    sound,
    model,
};

inline constexpr std::size_t most_parts_a_list = 4096;

inline constexpr int level_format_version = 3;
/// Earlier files were free to use the keys of heights and strengths for something else.
inline constexpr int first_version_with_heights = 3;

void describe(Form& form, Deed& deed);
void describe(Form& form, Door& door, int version = level_format_version);
void describe(Form& form, Supply& supply);
void describe(Form& form, SoundSource& source);
void describe(Form& form, SpawnArea& area);
void describe(Form& form, Person& person);
void describe(Form& form, Trigger& trigger);
void describe(Form& form, Dialogue::Line& line);
void describe(Form& form, Dialogue& dialogue);
void describe(Form& form, Wave& wave);
void describe(Form& form, Goal& goal);
void describe(Form& form, Story& story, int version = level_format_version);

Deed defaults_of(const Deed& deed);
Goal defaults_of(const Goal& goal);

// Fields that a level's other parts have too.

template <int N>
void describe_position(Form& form, glm::vec<N, float>& position) {
    form.coordinates({"position", "Where it is, in metres.", Field::required}, position,
                     VectorKind::position);
}
void describe_heading(Form& form, float& heading);
void describe_strength(Form& form, std::string_view help, std::optional<float>& strength);
void describe_model(Form& form, std::string_view help, std::string& model);

}  // namespace shamble
