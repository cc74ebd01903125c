// The fields of a plan and of its parts, as core/fields.hpp lists them.
#pragma once

#include "level/plan/plan_file.hpp"
#include "level/story/story_fields.hpp"

namespace shamble {

void describe(Form& form, LevelProperties& properties, int version = level_format_version);
void describe(Form& form, Room& room);
void describe(Form& form, WallShape& wall, int version = level_format_version);
/// A wall without its height and what goes with that.
void describe_opening(Form& form, WallShape& shape);
void describe(Form& form, GroundPatch& patch);
void describe(Form& form, GroundShape& shape);
void describe(Form& form, LevelLight& light);
void describe(Form& form, Prop& prop, int version = level_format_version);
/// All but its size, its grid and its foreign members, as that version of the format has them.
void describe(Form& form, Plan& plan, int version = level_format_version);

WallShape defaults_of(const WallShape& shape);
GroundShape defaults_of(const GroundShape& shape);
/// What its model brings.
Prop defaults_of(const Prop& prop);

/// Gives a prop another model, and the shape and light that go with it.
void set_model(Prop& prop, const std::string& model);

}  // namespace shamble
