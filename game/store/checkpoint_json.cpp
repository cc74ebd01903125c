#include "game/store/checkpoint_json.hpp"

#include "core/fields_json.hpp"
#include "game/rules/story/systems.hpp"
#include "level/story/story_fields.hpp"

namespace shamble::store {
namespace {

constexpr float farthest_saved_place = 1e6F;  ///< metres
constexpr std::int64_t largest_tally = 1'000'000'000'000'000;

void describe_whereabouts(Form& form, rules::Progress::Whereabouts& person) {
    auto& [position, met, following] = person;
    form.coordinates(saved("position"), position, VectorKind::plain, -farthest_saved_place,
                     farthest_saved_place);
    form.flag(saved("met"), met);
    form.flag(saved("following"), following);
}

void describe_ammunition(Form& form, decltype(rules::Progress::ammunition)& ammunition) {
    for (std::size_t weapon = 0; weapon < rules::weapon_count; ++weapon) {
        const Field field{rules::weapon_items[weapon]};
        if (std::optional<int>& count = ammunition[weapon]; form.has(field, count)) {
            form.count(field, *count, 0, rules::weapons[weapon].ammunition.most);
        }
    }
}

void describe_breach(Form& form, rules::BrokenCells& breach) {
    auto& [first_cell, cells, floor] = breach;
    form.count(saved("column"), first_cell.x, 0, most_level_cells_a_side);
    form.count(saved("row"), first_cell.y, 0, most_level_cells_a_side);
    form.count(saved("columns"), cells.x, 1, most_level_cells_a_side);
    form.count(saved("rows"), cells.y, 1, most_level_cells_a_side);
    form.count({"floor"}, floor, 0, UINT8_MAX);
}

ListView part_numbers(std::vector<std::size_t>& numbers) {
    return list_of(numbers, most_parts_a_list,
                   [](Form& form, std::size_t& number) { form.count({}, number, 0, most_parts_a_list); });
}

void describe_progress(Form& form, rules::Progress& progress) {
    auto& [health, gait, bat, weapon, ammunition, medkits, keys, open_doors, taken, entered, waves, people,
           kills, ticks, breaches] = progress;
    form.number(saved("health"), health, 0.0F, rules::Abilities().most_health);
    form.choice(saved("gait"), gait, gait_names);
    form.flag(saved("bat"), bat);
    form.choice(saved("weapon"), weapon, rules::weapon_items);
    form.object(saved("ammunition"), view_of(ammunition, describe_ammunition));
    form.count(saved("medkits"), medkits, 0, rules::body.most_medkits);
    form.list(saved("keys"),
              list_of(keys, most_json_values, [](Form& of, std::string& key) { of.text({}, key); }));
    form.list(saved("open_doors"), part_numbers(open_doors));
    form.list(saved("taken"), part_numbers(taken));
    form.list(saved("entered"), part_numbers(entered));
    form.list(saved("waves"), part_numbers(waves));
    form.list(saved("characters"), list_of(people, most_parts_a_list, describe_whereabouts));
    form.count(saved("kills"), kills, 0, largest_tally);
    form.count(saved("ticks"), ticks, 0, largest_tally);
    form.list({"breaches"}, list_of(breaches, most_json_values, describe_breach));
}

}  // namespace

void describe_checkpoint(Form& form, rules::Checkpoint& checkpoint) {
    auto& [goal, place, heading, progress] = checkpoint;
    form.count(saved("objective"), goal, 0, most_parts_a_list);
    form.count(saved("heading"), heading, 0, std::numeric_limits<rules::Heading>::max());
    if (form.has({"position"}, place)) {
        form.coordinates({"position"}, *place, VectorKind::plain, -farthest_saved_place,
                         farthest_saved_place);
    }
    if (form.has({"progress"}, progress)) {
        form.object({"progress"}, view_of(*progress, describe_progress));
    }
}

OrderedJson json_of(rules::Checkpoint checkpoint) {
    return write_fields(view_of(checkpoint, describe_checkpoint));
}

rules::Checkpoint read_checkpoint(const JsonValue& value) {
    rules::Checkpoint checkpoint;
    read_fields(value, view_of(checkpoint, describe_checkpoint));
    return checkpoint;
}

}  // namespace shamble::store
