#include <bit>

#include "game/store/recording.hpp"
#include "level/story/form.hpp"

namespace shamble::store {
namespace {

/// FNV-1a over words, which can also be shown a story's fields.
class LevelHasher : public Form {
public:
    std::uint64_t hash = 0xCBF29CE484222325ULL;

    void add(std::uint32_t word) { hash = (hash ^ word) * 0x100000001B3ULL; }
    void add_pairs(std::initializer_list<glm::vec2> pairs) {
        for (const glm::vec2 pair : pairs) {
            add(std::bit_cast<std::uint32_t>(pair.x));
            add(std::bit_cast<std::uint32_t>(pair.y));
        }
    }

    void text(const Field& /*field*/, std::string& value) override {
        add(value.size());
        for (const char byte : value) {
            add(static_cast<unsigned char>(byte));
        }
    }
    void id(const Field& field, std::string& value, Referent /*of*/) override { text(field, value); }
    void reference(const Field& field, std::string& value, Referent /*to*/) override { text(field, value); }
    void flag(const Field& /*field*/, bool& value) override { add(value ? 1 : 0); }
    void count(const Field& /*field*/, int& value, int /*least*/, int /*most*/) override { add(value); }
    void number(const Field& /*field*/, float& value, float /*least*/, float /*most*/) override {
        add(std::bit_cast<std::uint32_t>(value));
    }
    void choice(const Field& /*field*/, int& index, std::span<const std::string_view> /*names*/) override {
        add(index);
    }
    void point(const Field& /*field*/, std::span<float> value) override { add_pairs({{value[0], value[1]}}); }
    void box(const Field& /*field*/, Rectangle& value) override { add_pairs({value.low, value.high}); }
    void list(const Field& /*field*/, const PartList& parts) override {
        add(parts.size());
        for (std::size_t index = 0; index < parts.size(); ++index) {
            parts.describe(*this, index);
        }
    }
};

}  // namespace

std::uint64_t hash_of(const Level& level) {
    LevelHasher hasher;
    for (const std::uint8_t steps : level.walls) {
        hasher.add(steps);
    }
    hasher.add_pairs({level.size(), level.player_start, level.rescue.value_or(glm::vec2(-1.0F))});
    for (const Rectangle& area : level.spawn_areas) {
        hasher.add_pairs({area.low, area.high});
    }
    for (const Prop& prop : level.props) {
        hasher.add_pairs({prop.position, prop.shape.half_size * prop.scale, {prop.heading, prop.explodes}});
    }
    // A level with no story keeps the hash that recordings of it already hold.
    if (Story story = *level.story; story != Story{.spawn_areas = story.spawn_areas}) {
        describe(hasher, story);
    }
    return hasher.hash;
}

}  // namespace shamble::store
