// Each part of a story lists its fields once, in `describe`. The file's reader and writer, the search for
// broken references and the editor's property panel are all Forms that walk those lists.
#pragma once

#include <functional>
#include <span>

#include "level/story/story.hpp"

namespace shamble {

/// What a field's text names.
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

struct Field {
    std::string_view key;   ///< in the file
    std::string_view help;  ///< a short sentence for a level maker
    bool required = false;  ///< it must be in the file, and is always written
};

class Form;

/// A vector of parts, whatever their type.
struct PartList {
    std::function<std::size_t()> size;
    std::function<void(std::size_t)> resize;
    std::function<void(std::size_t, std::size_t)> swap;
    std::function<void(Form&, std::size_t)> describe;
    /// Describes a part that has only its defaults.
    std::function<void(Form&)> describe_blank;
};

/// Is shown each field in turn, and may change it. Which fields follow can depend on an earlier one.
class Form {
public:
    virtual ~Form() = default;

    virtual void text(const Field& field, std::string& value) = 0;
    /// The name by which others refer to this part. It may be empty.
    virtual void id(const Field& field, std::string& value, Referent of) = 0;
    virtual void reference(const Field& field, std::string& value, Referent to) = 0;
    virtual void flag(const Field& field, bool& value) = 0;
    virtual void count(const Field& field, int& value, int least, int most) = 0;
    virtual void number(const Field& field, float& value, float least, float most) = 0;
    virtual void choice(const Field& field, int& index, std::span<const std::string_view> names) = 0;
    /// Two or three coordinates.
    virtual void point(const Field& field, std::span<float> value) = 0;
    virtual void box(const Field& field, Rectangle& value) = 0;
    virtual void list(const Field& field, const PartList& parts) = 0;
};

inline constexpr std::size_t most_parts_a_list = 4096;
inline constexpr std::size_t longest_story_text = 2000;  ///< bytes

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

template <typename Part>
PartList list_of(std::vector<Part>& parts) {
    return {[&parts] { return parts.size(); }, [&parts](std::size_t size) { parts.resize(size); },
            [&parts](std::size_t one, std::size_t other) { std::swap(parts[one], parts[other]); },
            [&parts](Form& form, std::size_t index) { describe(form, parts[index]); },
            [](Form& form) {
                Part blank;
                describe(form, blank);
            }};
}

}  // namespace shamble
