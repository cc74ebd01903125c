#include "game/store/siege_json.hpp"

#include "core/error.hpp"
#include "core/fields_json.hpp"
#include "core/file.hpp"
#include "game/rules/siege/tools.hpp"
#include "game/store/checkpoint_json.hpp"
#include "game/store/packed_json.hpp"

namespace shamble::store {
namespace {

using rules::SavedSiege;

constexpr std::size_t most_crowd_bytes = 400 * mebibyte;
constexpr std::int64_t largest_count = 1'000'000'000;
constexpr std::size_t longest_siege_list = 100'000;

template <typename Integer>
void tally(Form& form, std::string_view key, Integer& value) {
    form.count(saved(key), value, 0, largest_count);
}

void share(Form& form, std::string_view key, float& value) {
    form.number(saved(key), value, 0.0F, 1.0F);
}

template <typename Integer>
ListView tallies(std::vector<Integer>& numbers) {
    return list_of(numbers, longest_siege_list,
                   [](Form& form, Integer& number) { form.count({}, number, 0, largest_count); });
}

const std::vector<std::string_view>& tool_names() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all(rules::tool_count);
        for (std::size_t tool = 0; tool < all.size(); ++tool) {
            all[tool] = rules::row_of(static_cast<rules::Tool>(tool)).name;
        }
        return all;
    }();
    return names;
}

void describe_heads(Form& form, rules::HeadCount& heads) {
    auto& [zombies, civilians, soldiers, flown_out] = heads;
    tally(form, "zombies", zombies);
    tally(form, "civilians", civilians);
    tally(form, "soldiers", soldiers);
    tally(form, "saved", flown_out);
}

void describe_assault(Form& form, rules::Assault& assault) {
    auto& [end_id, release_tick, arrival_tick, from] = assault;
    tally(form, "end_id", end_id);
    tally(form, "release_tick", release_tick);
    tally(form, "arrival_tick", arrival_tick);
    form.coordinates(saved("from"), from, VectorKind::plain);
}

/// What is left out follows from the run's setup, or is found anew in every tick.
void describe_state(Form& form, rules::SiegeState& state) {
    auto& [plan, first_civilian, end_civilian, seats, boarding_ticks, outer_breached, inner_breached, horde,
           civilians, assaults, threat, ticks_to_assault, ticks_to_last_flight, inside, overrun, breaches,
           highest_pile, helicopter, lift_off] = state;
    form.list(saved("assaults"), list_of(plan, longest_siege_list, describe_assault));
    tally(form, "first_civilian", first_civilian);
    tally(form, "end_civilian", end_civilian);
    tally(form, "seats", seats);
    tally(form, "boarding_ticks", boarding_ticks);
    form.flag(saved("outer_breached"), outer_breached);
    form.flag(saved("inner_breached"), inner_breached);
    tally(form, "civilians", civilians);
    tally(form, "inside", inside);
    share(form, "overrun", overrun);
    form.list(saved("breaches"), tallies(breaches));
    form.number(saved("highest_pile"), highest_pile, 0.0F, farthest_coordinate);
}

void describe_defence(Form& form, SavedSiege::PlacedDefence& placed) {
    auto& [position, heading, defence, closed] = placed;
    auto& [tool, health, area, open, swing, spent, ticks, threatened, speed, price] = defence;
    form.choice(saved("tool"), tool, tool_names());
    form.coordinates(saved("position"), position, VectorKind::plain);
    form.count(saved("heading"), heading, 0, std::numeric_limits<rules::Heading>::max());
    form.coordinates(saved("from"), area.low, VectorKind::plain);
    form.coordinates(saved("to"), area.high, VectorKind::plain);
    share(form, "health", health);
    form.flag(saved("open"), open);
    form.flag(saved("closed"), closed);
    share(form, "swing", swing);
    share(form, "spent", spent);
    form.count(saved("ticks"), ticks, 0, rules::ticks_in(60.0F));
    tally(form, "price", price);
}

void describe_crate(Form& form, SavedSiege::PlacedPickup& placed) {
    form.coordinates(saved("position"), placed.position, VectorKind::plain);
    form.count(saved("medkits"), placed.pickup.medkits, 0, rules::body.most_medkits);
    for (std::size_t weapon = 0; weapon < rules::weapon_count; ++weapon) {
        form.count({rules::weapon_items[weapon]}, placed.pickup.ammunition[weapon], 0,
                   rules::weapons[weapon].ammunition.most);
    }
}

void describe_bought(Form& form, std::array<int, rules::tool_count>& bought) {
    for (std::size_t tool = 0; tool < bought.size(); ++tool) {
        form.count({tool_names()[tool]}, bought[tool], 0, longest_siege_list);
    }
}

void describe_siege(Form& form, SavedSiege& siege) {
    auto& [player, upgrades, offer, offers_owed, exploded, defences, pickups, supplies, bought, heads,
           history, state, crowd] = siege;
    constexpr std::size_t most_upgrades = 100;
    form.object(saved("player"), view_of(player, describe_checkpoint));
    const auto describe_name = [](Form& of, std::string& name) { of.text({}, name); };
    form.list(saved("upgrades"), list_of(upgrades, most_upgrades, describe_name));
    form.list(saved("offer"), list_of(offer, 3, describe_name));
    form.count(saved("offers_owed"), offers_owed, 0, most_upgrades);
    form.list(saved("exploded"), tallies(exploded));
    form.list(saved("defences"), list_of(defences, sim::most_targets - 1, describe_defence));
    form.list(saved("crates"), list_of(pickups, longest_siege_list, describe_crate));
    form.precise_number(saved("supplies"), supplies, 0.0, largest_count);
    form.object(saved("bought"), view_of(bought, describe_bought));
    form.object(saved("alive"), view_of(heads, describe_heads));
    form.list(saved("history"), list_of(history, longest_siege_list, describe_heads));
    form.object(saved("state"), view_of(state, describe_state));
}

}  // namespace

OrderedJson json_of(const SavedSiege& saved) {
    if (saved.crowd->size() > most_crowd_bytes) {
        throw InputError("the horde is too large to save: it takes {} MiB, and the limit is {}",
                         saved.crowd->size() / mebibyte, most_crowd_bytes / mebibyte);
    }
    SavedSiege described = saved;
    return {{"rules", write_fields(view_of(described, describe_siege))},
            {"crowd", packed_array(*saved.crowd)}};
}

SavedSiege read_saved_siege(const JsonValue& value) {
    SavedSiege saved;
    read_fields(value["rules"], view_of(saved, describe_siege));
    saved.crowd = std::make_shared<const std::string>(unpacked(value["crowd"], most_crowd_bytes));
    return saved;
}

}  // namespace shamble::store
