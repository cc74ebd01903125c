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

void describe(Form& form, Deed& deed);
void describe(Form& form, Door& door);
void describe(Form& form, Supply& supply);
void describe(Form& form, SoundSource& source);
void describe(Form& form, SpawnArea& area);
void describe(Form& form, Person& person);
void describe(Form& form, Trigger& trigger);
void describe(Form& form, Dialogue::Line& line);
void describe(Form& form, Dialogue& dialogue);
void describe(Form& form, Wave& wave);
void describe(Form& form, Goal& goal);
void describe(Form& form, Story& story);

Deed defaults_of(const Deed& deed);
Goal defaults_of(const Goal& goal);

// Fields that a level's other parts have too.

template <int N>
void describe_position(Form& form, glm::vec<N, float>& position) {
    form.coordinates({"position", "Where it is, in metres.", Field::required}, position,
                     VectorKind::position);
}
void describe_heading(Form& form, float& heading);
void describe_model(Form& form, std::string_view help, std::string& model);

}  // namespace shamble
