#include "editor/scene/models.hpp"

#include "content/character_file.hpp"
#include "core/error.hpp"
#include "core/system.hpp"
#include "level/prop_file.hpp"
#include "level/story/people.hpp"
#include "render/zombie_cast.hpp"
#include "shaders/shared/crowd_draw.h"

namespace shamble::editor {

Models::Models(const std::set<std::string>& own, const std::filesystem::path& folder)
    : wardrobe(render::load_shipped_horde(characters)), player(characters.size() + shipped_people().size()) {
    const auto load_shipped = [this](std::string_view name) {
        characters.push_back(load_character(asset_folder() / "characters" / fmt::format("{}.imp", name)));
    };
    for (const std::string_view person : shipped_people()) {
        load_shipped(person);
    }
    load_shipped("survivor");
    by_name = render::load_prop_characters({}, characters, shipped_props());
    for (std::uint32_t index = player - shipped_people().size();
         const std::string_view person : shipped_people()) {
        by_name.emplace(person, index++);
    }
    for (const std::string& model : own) {
        if (std::error_code missing; !std::filesystem::is_regular_file(folder / model, missing)) {
            continue;
        }
        try {
            if (characters.size() == glsl::most_characters) {
                throw InputError("{}: there is room for only {} models", model, glsl::most_characters);
            }
            characters.push_back(load_character(baked_file_of({.model = model}, folder)));
            by_name.emplace(model, characters.size() - 1);
        } catch (const InputError& error) {
            faults.emplace(model, error.what());
        }
    }
    for (const auto& [name, index] : by_name) {
        const Character& model = characters[index];
        bounds.emplace(name, model.frame_count() == 1 ? model.mesh.bounds : model.clip(Role::idle).bounds);
    }
}

}  // namespace shamble::editor
