#include "level/story/story_fields.hpp"

#include <algorithm>

#include "content/cell.hpp"

namespace shamble {
namespace {

constexpr int most_zombies_a_wave = 10'000'000;
constexpr float most_seconds = 3600.0F;

void describe_id(Form& form, std::string& id, Referent of) {
    form.id({"id", "The name by which objectives and deeds refer to it."}, id, of);
}

void describe_items(Form& form, std::string& item, int& count, Field::Presence of_count) {
    form.reference({"item", "A weapon, a medkit, or any other name for a key.", Field::required}, item,
                   Referent::item);
    form.count({"count", "How many, or how much ammunition.", of_count}, count, 1, 100'000);
}

template <typename Part>
ListView parts_of(std::vector<Part>& parts) {
    return list_of(parts, most_parts_a_list);
}

}  // namespace

void describe_heading(Form& form, float& heading) {
    form.number({"heading", "Degrees anticlockwise from east."}, heading, -36'000.0F, 36'000.0F);
}

void describe_strength(Form& form, std::string_view help, std::optional<float>& strength) {
    constexpr float weakest = 0.1F;
    if (form.has({"strength", help}, strength, Door::usual_strength)) {
        form.number({"strength", "The seconds that one walker needs to claw through."}, *strength, weakest,
                    most_strength);
    }
}

void describe_model(Form& form, std::string_view help, std::string& model) {
    form.reference({"model", help, Field::required}, model, Referent::model);
    if (form.reading()) {
        std::ranges::replace(model, '\\', '/');
    }
}

void describe(Form& form, Deed& deed) {
    static constexpr std::array<std::string_view, 11> verbs{"say",  "send", "open", "close", "give", "follow",
                                                            "play", "walk", "gait", "wound", "ride"};
    auto& [verb, target, count, place, gait] = deed;
    form.choice({"do", "What happens.", Field::required}, verb, verbs);
    switch (verb) {
        case Deed::Verb::say:
            return form.reference({"dialogue", "What is said.", Field::required}, target, Referent::dialogue);
        case Deed::Verb::send:
            return form.reference({"wave", "The zombies who come.", Field::required}, target, Referent::wave);
        case Deed::Verb::open:
        case Deed::Verb::close:
            return form.reference({"door", "The door that moves.", Field::required}, target, Referent::door);
        case Deed::Verb::give:
            return describe_items(form, target, count, Field::always_written);
        case Deed::Verb::follow:
            return form.reference({"character", "Who follows the player.", Field::required}, target,
                                  Referent::person);
        case Deed::Verb::play:
            return form.reference({"sound", "It is played once.", Field::required}, target, Referent::sound);
        case Deed::Verb::walk:
            form.reference({"character", "Who goes.", Field::required}, target, Referent::person);
            return form.reference({"trigger", "Where they go.", Field::required}, place, Referent::trigger);
        case Deed::Verb::gait:
            return form.choice({"gait", "How the player walks from now on.", Field::required}, gait,
                               gait_names);
        case Deed::Verb::wound:
            return form.count({"health", "How much the player loses. It never kills.", Field::required},
                              count, 1, 99);
        case Deed::Verb::ride:
            return form.text(
                {"prop", "The model of the prop in which the player leaves, which wins the story.",
                 Field::required},
                target);
    }
}

Deed defaults_of(const Deed& deed) {
    return {.verb = deed.verb};
}

void describe(Form& form, Door& door, int version) {
    auto& [id, position, heading, key, barred, open, strength] = door;
    describe_id(form, id, Referent::door);
    describe_position(form, position);
    describe_heading(form, heading);
    form.reference({"key", "The item that opens it. With none, it just opens."}, key, Referent::item);
    form.flag({"barred", "Only a deed opens it."}, barred);
    form.flag({"open", "It stands open at the start."}, open);
    if (version >= first_version_with_heights) {
        describe_strength(form, "Without one it holds for 60 s, and in a story for ever.", strength);
    }
}

void describe(Form& form, Supply& supply) {
    auto& [id, position, item, count] = supply;
    describe_id(form, id, Referent::supply);
    describe_position(form, position);
    describe_items(form, item, count, Field::optional);
}

void describe(Form& form, SoundSource& source) {
    auto& [position, sound] = source;
    form.reference({"sound", "It loops here.", Field::required}, sound, Referent::sound);
    describe_position(form, position);
}

void describe(Form& form, SpawnArea& area) {
    auto& [id, box] = area;
    describe_id(form, id, Referent::spawn_area);
    form.box({"box", "Zombies appear on the open ground in it.", Field::required}, box);
}

void describe(Form& form, Person& person) {
    auto& [id, name, model, position, heading, deeds] = person;
    describe_id(form, id, Referent::person);
    form.text({"name", "As the player reads it."}, name);
    describe_model(form, "A shipped character, or a file beside the level.", model);
    describe_position(form, position);
    describe_heading(form, heading);
    form.list({"deeds", "What happens when the player first talks to them."}, parts_of(deeds));
}

void describe(Form& form, Trigger& trigger) {
    auto& [id, box, deeds] = trigger;
    describe_id(form, id, Referent::trigger);
    form.box({"box", "The ground that sets it off.", Field::required}, box);
    form.list({"deeds", "What happens when the player first enters it."}, parts_of(deeds));
}

void describe(Form& form, Dialogue::Line& line) {
    auto& [speaker, text] = line;
    form.text({"speaker", "Who speaks."}, speaker);
    form.text({"text", "What they say.", Field::required}, text);
}

void describe(Form& form, Dialogue& dialogue) {
    auto& [id, lines] = dialogue;
    describe_id(form, id, Referent::dialogue);
    form.list({"lines", "They are shown one after another."}, parts_of(lines));
}

void describe(Form& form, Wave& wave) {
    static constexpr std::array<std::string_view, 4> kinds{"mixed", "walker", "runner", "brute"};
    auto& [id, area, count, kind, seconds, chasing, horde] = wave;
    describe_id(form, id, Referent::wave);
    form.reference({"area", "The spawn area where they appear.", Field::required}, area,
                   Referent::spawn_area);
    form.count({"count", "How many zombies.", Field::required}, count, 1, most_zombies_a_wave);
    form.choice({"kind", "Which zombies."}, kind, kinds);
    form.number({"seconds", "The time over which they appear."}, seconds, 0.0F, most_seconds);
    form.flag({"chasing", "They come for the player at once. Otherwise they stand about."}, chasing);
    form.number({"horde", "The share of the run's horde size that comes as well."}, horde, 0.0F, 1.0F);
}

void describe(Form& form, Goal& goal) {
    static constexpr std::array<std::string_view, 7> tasks{"reach", "talk",    "take", "open",
                                                           "kill",  "survive", "use"};
    auto& [text, task, target, count, checkpoint, on_start, on_done, hint] = goal;
    form.text({"text", "What the player reads.", Field::required}, text);
    form.choice({"task", "What meets it.", Field::required}, task, tasks);
    switch (task) {
        case Goal::Task::reach:
            form.reference({"trigger", "Where to go.", Field::required}, target, Referent::trigger);
            break;
        case Goal::Task::talk:
            form.reference({"character", "Whom to talk to.", Field::required}, target, Referent::person);
            break;
        case Goal::Task::take:
            form.reference({"pickup", "What to pick up.", Field::required}, target, Referent::supply);
            break;
        case Goal::Task::open:
            form.reference({"door", "The door to open.", Field::required}, target, Referent::door);
            break;
        case Goal::Task::kill:
            form.count({"kills", "How many zombies.", Field::required}, count, 1, most_zombies_a_wave);
            break;
        case Goal::Task::survive:
            form.count({"seconds", "For how long.", Field::required}, count, 1,
                       static_cast<int>(most_seconds));
            break;
        case Goal::Task::use:
            form.reference({"item", "The weapon or medkit to use.", Field::required}, target, Referent::item);
            break;
    }
    form.text({"hint", "Shown below. {move}, {sprint}, {melee} and so on become the player's buttons."},
              hint);
    form.flag({"checkpoint", "The game is saved as it begins."}, checkpoint);
    form.list({"on_start", "What happens as it begins."}, parts_of(on_start));
    form.list({"on_done", "What happens when it is met."}, parts_of(on_done));
}

Goal defaults_of(const Goal& goal) {
    return {.task = goal.task};
}

void describe(Form& form, Story& story, int version) {
    auto& [doors, supplies, sounds, spawn_areas, people, triggers, dialogues, waves, goals] = story;
    form.list(
        {"doors", "Double doors.", Field::always_written},
        list_of(doors, most_parts_a_list, [version](Form& of, Door& door) { describe(of, door, version); }));
    form.list({"pickups", "Weapons, medkits and keys.", Field::always_written}, parts_of(supplies));
    form.list({"sounds", "Sounds that loop at a place.", Field::always_written}, parts_of(sounds));
    form.list({"spawn_areas", "Where zombies appear.", Field::always_written}, parts_of(spawn_areas));
    form.list({"characters", "Friendly people.", Field::always_written}, parts_of(people));
    form.list({"triggers", "Places where something happens.", Field::always_written}, parts_of(triggers));
    form.list({"dialogue", "Conversations, which deeds start.", Field::always_written}, parts_of(dialogues));
    form.list({"waves", "Groups of zombies, which deeds send.", Field::always_written}, parts_of(waves));
    form.list(
        {"objectives", "They are met in order, and the last one wins the story.", Field::always_written},
        parts_of(goals));
}

}  // namespace shamble
