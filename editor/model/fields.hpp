// The fields of the parts that are not the story's, so that one property panel serves for all.
#pragma once

#include "editor/model/part.hpp"
#include "level/story/form.hpp"

namespace shamble::editor {

/// Shows a form all the fields of a part. One that the form leaves alone stays exactly as it was.
void describe_part(Form& form, Plan& plan, PartRef part);

/// Gives a prop another model, and the shape and light that go with it.
void set_model(Prop& prop, const std::string& model);

}  // namespace shamble::editor
