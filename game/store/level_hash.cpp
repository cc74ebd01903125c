#include <fmt/format.h>

#include <bit>
#include <map>
#include <set>

#include "core/fields_json.hpp"
#include "core/hash.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"
#include "game/store/recording.hpp"
#include "level/plan/plan_fields.hpp"

namespace shamble::store {
namespace {

/// The keys that a level had under rules 1, by the list whose entries have them. Never add to it.
const std::map<std::string_view, std::set<std::string_view>>& keys_of_rules_1() {
    static const std::set<std::string_view> deed{"do",      "dialogue", "wave",      "door",
                                                 "item",    "count",    "character", "sound",
                                                 "trigger", "gait",     "health",    "prop"};
    static const std::map<std::string_view, std::set<std::string_view>> keys{
        {"",
         {"name", "props", "doors", "pickups", "sounds", "spawn_areas", "characters", "triggers", "dialogue",
          "waves", "objectives"}},
        {"props",
         {"model", "position", "heading", "scale", "shape", "blocks_crowd", "explodes", "burns", "light"}},
        {"doors", {"id", "position", "heading", "key", "barred", "open"}},
        {"pickups", {"id", "position", "item", "count"}},
        {"sounds", {"sound", "position"}},
        {"spawn_areas", {"id", "box"}},
        {"characters", {"id", "name", "model", "position", "heading", "deeds"}},
        {"triggers", {"id", "box", "deeds"}},
        {"dialogue", {"id", "lines"}},
        {"lines", {"speaker", "text"}},
        {"waves", {"id", "area", "count", "kind", "seconds", "chasing", "horde"}},
        {"objectives",
         {"text", "task", "trigger", "character", "pickup", "door", "kills", "seconds", "item", "hint",
          "checkpoint", "on_start", "on_done"}},
        {"deeds", deed},
        {"on_start", deed},
        {"on_done", deed}};
    return keys;
}

void add_pairs(Hasher& hasher, std::initializer_list<glm::vec2> pairs) {
    for (const glm::vec2 pair : pairs) {
        hasher.add_word(std::bit_cast<std::uint32_t>(pair.x));
        hasher.add_word(std::bit_cast<std::uint32_t>(pair.y));
    }
}

using Spelling = std::string (*)(std::string_view text);

std::string as_it_is(std::string_view text) {
    return std::string(text);
}

/// Hashes the fields that a story had under rules 1, as those rules did.
class StoryHasher : public PassiveForm {
public:
    StoryHasher(Hasher& hasher, std::string_view list, Spelling spelling)
        : hasher_(hasher), spelling_(spelling), keys_(keys_of_rules_1().at(list)) {}

    void text(const Field& field, std::string& value) override {
        if (keys_.contains(field.key)) {
            const std::string spelt = spelling_(value);
            hasher_.add_word(spelt.size());
            hasher_.add(spelt);
        }
    }
    void flag(const Field& field, bool& value) override { add(field, value ? 1 : 0); }
    void whole_number(const Field& field, std::int64_t& value, std::int64_t /*least*/,
                      std::int64_t /*most*/) override {
        add(field, value);
    }
    void number(const Field& field, float& value, float /*least*/, float /*most*/) override {
        add(field, std::bit_cast<std::uint32_t>(value));
    }
    void one_of(const Field& field, int& index, std::span<const std::string_view> /*names*/) override {
        add(field, index);
    }
    void vector(const Field& field, std::span<float> value, VectorKind /*kind*/, float least,
                float most) override {
        number(field, value[0], least, most);
        number(field, value[1], least, most);
    }
    void box(const Field& field, Rectangle& value) override {
        if (keys_.contains(field.key)) {
            add_pairs(hasher_, {value.low, value.high});
        }
    }
    void object(const Field& /*field*/, const ObjectView& /*object*/) override {}
    void list(const Field& field, const ListView& list) override {
        if (keys_.contains(field.key)) {
            hasher_.add_word(list.size());
            StoryHasher(hasher_, field.key, spelling_).PassiveForm::list(field, list);
        }
    }

private:
    void add(const Field& field, std::uint32_t word) {
        if (keys_.contains(field.key)) {
            hasher_.add_word(word);
        }
    }

    Hasher& hasher_;
    Spelling spelling_;
    const std::set<std::string_view>& keys_;
};

/// Hashes the members that rules 1 lacked, of the level itself or of an entry of `list`.
void add_later_fields(Hasher& hasher, const OrderedJson& json, std::string_view list,
                      const std::string& path) {
    for (auto member = json.begin(); member != json.end(); ++member) {
        const std::string& key = member.key();
        if (!keys_of_rules_1().at(list).contains(key)) {
            hasher.add(fmt::format("{}{}={};", path, key, member->dump()));
        } else if (member->is_array() && keys_of_rules_1().contains(key)) {
            for (std::size_t index = 0; index < member->size(); ++index) {
                add_later_fields(hasher, (*member)[index], key, fmt::format("{}{}[{}].", path, key, index));
            }
        }
    }
}

std::uint64_t hash_spelt(const Level& level, Spelling spelling) {
    Hasher hasher;
    hasher.add(std::as_bytes(std::span(level.walls)));
    for (const CellTraits& cell : level.traits) {
        hasher.add_word(cell.packed());
    }
    add_pairs(hasher, {level.size(), level.player_start, level.rescue.value_or(glm::vec2(-1.0F))});
    for (const Rectangle& area : level.spawn_areas) {
        add_pairs(hasher, {area.low, area.high});
    }
    for (const Prop& prop : level.props) {
        add_pairs(hasher, {prop.position, prop.shape.half_size * prop.scale, {prop.heading, prop.explodes}});
    }
    // Lights and ground change only the picture.
    Plan played{.properties = level.properties, .props = level.props, .story = *level.story};
    if (played.story != Story{.spawn_areas = played.story.spawn_areas}) {
        StoryHasher story_hasher(hasher, "", spelling);
        describe(story_hasher, played.story);
    }
    add_later_fields(hasher, write_fields(view_of(played), Omit::all), "", "");
    return hasher.value();
}

}  // namespace

std::uint64_t hash_of(const Level& level) {
    return hash_spelt(level, as_it_is);
}

std::array<std::uint64_t, 2> hashes_known_for(const Level& level) {
    return {hash_of(level), hash_spelt(level, as_first_misread)};
}

std::string as_first_misread(std::string_view text) {
    std::string misread;
    for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
        std::string character(first_character(text));
        for (int code = 0x80; code < 0xA0 && character.size() > 1; ++code) {
            const char byte = static_cast<char>(code);
            character = character == platform::windows_1252_as_utf8({&byte, 1}) ? std::string{'\xC2', byte}
                                                                                : character;
        }
        misread += character;
    }
    return misread;
}

}  // namespace shamble::store
