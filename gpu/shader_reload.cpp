#include "gpu/shader_reload.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/system.hpp"
#include "core/text.hpp"
#include "core/trace.hpp"
#include "gpu/handle.hpp"

namespace shamble::gpu {
namespace {

struct MadeProgram {
    ShaderFiles files;
    ProgramRecipe recipe;
    std::size_t text_hash;  ///< of the last text that was tried, so that a broken one is reported once
};

std::map<GLuint, MadeProgram> made_programs;
bool made_since_reload = false;

std::size_t hash_of(const std::vector<ShaderStage>& stages) {
    std::size_t hash = 0;
    for (const ShaderStage& stage : stages) {
        hash = 31 * hash + std::hash<std::string>()(stage.text.glsl);
    }
    return hash;
}

/// OpenGL may have given a deleted program's name to someone else's, but not its label.
bool is_gone(const std::pair<const GLuint, MadeProgram>& entry) {
    if (glIsProgram(entry.first) == GL_FALSE) {
        return true;
    }
    GLint deleted = GL_FALSE;  // One that is still bound lingers.
    glGetProgramiv(entry.first, GL_DELETE_STATUS, &deleted);
    std::array<char, 256> label{};
    glGetObjectLabel(GL_PROGRAM, entry.first, label.size(), nullptr, label.data());
    return deleted == GL_TRUE || entry.second.recipe.name != label.data();
}

/// ShaderFiles is a plain function, so the files of the reload in hand are kept here.
struct {
    std::filesystem::path folder;
    std::map<std::string, std::string, std::less<>> texts;
} on_disk;

std::string_view text_on_disk(std::string_view name) {
    auto found = on_disk.texts.find(name);
    if (found == on_disk.texts.end()) {
        found = on_disk.texts.emplace(name, decode_text(read_file(on_disk.folder / name, mebibyte))).first;
    }
    return found->second;
}

std::array<GLint, 3> group_size_of(GLuint program) {
    std::array<GLint, 3> size{};
    glGetProgramiv(program, GL_COMPUTE_WORK_GROUP_SIZE, size.data());
    return size;
}

bool reload(GLuint program, MadeProgram& made) {
    const std::vector<ShaderStage> stages = made.recipe.assemble(text_on_disk);
    if (const std::size_t hash = hash_of(stages); std::exchange(made.text_hash, hash) == hash) {
        return false;
    }
    // A failed link spoils a program, so another is tried first.
    const Handle<GL_PROGRAM> trial(glCreateProgram(), "trial");
    link_stages(trial.get(), stages);
    if (made.recipe.kind == ProgramRecipe::Kind::compute &&
        group_size_of(trial.get()) != group_size_of(program)) {
        throw InputError("{}: another workgroup size needs a new build", made.recipe.name);
    }
    link_stages(program, stages);
    return true;
}

/// Changes when any file below the folder does.
std::size_t stamp_of(const std::filesystem::path& folder) {
    std::size_t stamp = 0;
    std::error_code being_saved;
    for (std::filesystem::recursive_directory_iterator entry(folder, being_saved), end; entry != end;
         entry.increment(being_saved)) {
        stamp += static_cast<std::size_t>(entry->last_write_time(being_saved).time_since_epoch().count());
    }
    return stamp;
}

}  // namespace

void remember_program(GLuint program, ShaderFiles files, const ProgramRecipe& recipe,
                      const std::vector<ShaderStage>& stages) {
    std::erase_if(made_programs, is_gone);
    made_programs.insert_or_assign(program, MadeProgram{files, recipe, hash_of(stages)});
    made_since_reload = true;
}

void relink_programs_testing(std::string_view macro, bool defined) {
    std::erase_if(made_programs, is_gone);
    for (const auto& [program, made] : made_programs) {
        const auto tests_macro = [macro](const ShaderStage& stage) {
            return stage.text.glsl.find(macro) != std::string::npos;
        };
        if (std::ranges::any_of(made.recipe.assemble(made.files), tests_macro)) {
            ProgramRecipe recipe = made.recipe;
            if (defined) {
                recipe.defines.emplace_back(macro, 1);
            }
            link_stages(program, recipe.assemble(made.files));
        }
    }
}

int reload_shaders(const std::filesystem::path& folder) {
    std::erase_if(made_programs, is_gone);
    on_disk = {folder, {}};
    made_since_reload = false;
    int reloaded = 0;
    std::set<std::string> messages;  // Variants of a shader fail alike.
    for (auto& [program, made] : made_programs) {
        try {
            if (reload(program, made)) {
                ++reloaded;
                messages.insert(fmt::format("Reloaded {}", made.recipe.name));
            }
        } catch (const std::runtime_error& error) {
            messages.insert(fmt::format("The old program stays: {}", error.what()));
        }
    }
    for (const std::string& message : messages) {
        fmt::print(stderr, "{}\n", message);
    }
    return reloaded;
}

void reload_edited_shaders() {
    constexpr double seconds_between_looks = 0.25;
    static const std::filesystem::path folder = asset_folder().parent_path() / "shamble-shaders";
    static std::error_code unreadable;
    static const bool is_development_build = std::filesystem::is_directory(folder, unreadable);
    static double next_look = 0.0;
    static std::size_t last_stamp = 0;
    if (!is_development_build || trace::now() < next_look) {
        return;
    }
    next_look = trace::now() + seconds_between_looks;
    if (const std::size_t stamp = stamp_of(folder);
        std::exchange(last_stamp, stamp) != stamp || made_since_reload) {
        reload_shaders(folder);
    }
}

}  // namespace shamble::gpu
