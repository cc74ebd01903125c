#include "level/story/form.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace shamble {
namespace {

constexpr bool required = true;
constexpr int most_zombies_a_wave = 10'000'000;
constexpr float most_seconds = 3600.0F;

template <typename Enum, std::size_t N>
void describe_choice(Form& form, const Field& field, Enum& value,
                     const std::array<std::string_view, N>& names) {
    int index = static_cast<int>(value);
    form.choice(field, index, names);
    value = static_cast<Enum>(index);
}

template <int N>
void describe_position(Form& form, glm::vec<N, float>& position) {
    form.point({"position", "Where it is, in metres.", required}, {glm::value_ptr(position), N});
}

void describe_id(Form& form, std::string& id, Referent of) {
    form.id({"id", "The name by which objectives and deeds refer to it."}, id, of);
}

void describe_heading(Form& form, float& heading) {
    form.number({"heading", "Degrees anticlockwise from east."}, heading, -36'000.0F, 36'000.0F);
}

void describe_items(Form& form, std::string& item, int& count) {
    form.reference({"item", "A weapon, a medkit, or any other name for a key.", required}, item,
                   Referent::item);
    form.count({"count", "How many, or how much ammunition."}, count, 1, 100'000);
}

}  // namespace

void describe(Form& form, Deed& deed) {
    static constexpr std::array<std::string_view, 11> verbs{"say",  "send", "open", "close", "give", "follow",
                                                            "play", "walk", "gait", "wound", "ride"};
    describe_choice(form, {"do", "What happens.", required}, deed.verb, verbs);
    switch (deed.verb) {
        case Deed::Verb::say:
            return form.reference({"dialogue", "What is said.", required}, deed.target, Referent::dialogue);
        case Deed::Verb::send:
            return form.reference({"wave", "The zombies who come.", required}, deed.target, Referent::wave);
        case Deed::Verb::open:
        case Deed::Verb::close:
            return form.reference({"door", "The door that moves.", required}, deed.target, Referent::door);
        case Deed::Verb::give:
            return describe_items(form, deed.target, deed.count);
        case Deed::Verb::follow:
            return form.reference({"character", "Who follows the player.", required}, deed.target,
                                  Referent::person);
        case Deed::Verb::play:
            return form.reference({"sound", "It is played once.", required}, deed.target, Referent::sound);
        case Deed::Verb::walk:
            form.reference({"character", "Who goes.", required}, deed.target, Referent::person);
            return form.reference({"trigger", "Where they go.", required}, deed.place, Referent::trigger);
        case Deed::Verb::gait:
            return describe_choice(form, {"gait", "How the player walks from now on.", required}, deed.gait,
                                   gait_names);
        case Deed::Verb::wound:
            return form.count({"health", "How much the player loses. It never kills.", required}, deed.count,
                              1, 99);
        case Deed::Verb::ride:
            return form.text(
                {"prop", "The model of the prop in which the player leaves, which wins the story.", required},
                deed.target);
    }
}

void describe(Form& form, Door& door) {
    describe_id(form, door.id, Referent::door);
    describe_position(form, door.position);
    describe_heading(form, door.heading);
    form.reference({"key", "The item that opens it. With none, it just opens."}, door.key, Referent::item);
    form.flag({"barred", "Only a deed opens it."}, door.barred);
    form.flag({"open", "It stands open at the start."}, door.open);
}

void describe(Form& form, Supply& supply) {
    describe_id(form, supply.id, Referent::supply);
    describe_position(form, supply.position);
    describe_items(form, supply.item, supply.count);
}

void describe(Form& form, SoundSource& source) {
    form.reference({"sound", "It loops here.", required}, source.sound, Referent::sound);
    describe_position(form, source.position);
}

void describe(Form& form, SpawnArea& area) {
    describe_id(form, area.id, Referent::spawn_area);
    form.box({"box", "Zombies appear on the open ground in it.", required}, area.box);
}

void describe(Form& form, Person& person) {
    describe_id(form, person.id, Referent::person);
    form.text({"name", "As the player reads it."}, person.name);
    form.reference({"model", "A shipped character, or a file beside the level.", required}, person.model,
                   Referent::model);
    describe_position(form, person.position);
    describe_heading(form, person.heading);
    form.list({"deeds", "What happens when the player first talks to them."}, list_of(person.deeds));
}

void describe(Form& form, Trigger& trigger) {
    describe_id(form, trigger.id, Referent::trigger);
    form.box({"box", "The ground that sets it off.", required}, trigger.box);
    form.list({"deeds", "What happens when the player first enters it."}, list_of(trigger.deeds));
}

void describe(Form& form, Dialogue::Line& line) {
    form.text({"speaker", "Who speaks."}, line.speaker);
    form.text({"text", "What they say.", required}, line.text);
}

void describe(Form& form, Dialogue& dialogue) {
    describe_id(form, dialogue.id, Referent::dialogue);
    form.list({"lines", "They are shown one after another."}, list_of(dialogue.lines));
}

void describe(Form& form, Wave& wave) {
    static constexpr std::array<std::string_view, 4> kinds{"mixed", "walker", "runner", "brute"};
    describe_id(form, wave.id, Referent::wave);
    form.reference({"area", "The spawn area where they appear.", required}, wave.area, Referent::spawn_area);
    form.count({"count", "How many zombies.", required}, wave.count, 1, most_zombies_a_wave);
    describe_choice(form, {"kind", "Which zombies."}, wave.kind, kinds);
    form.number({"seconds", "The time over which they appear."}, wave.seconds, 0.0F, most_seconds);
    form.flag({"chasing", "They come for the player at once. Otherwise they stand about."}, wave.chasing);
    form.number({"horde", "The share of the run's horde size that comes as well."}, wave.horde, 0.0F, 1.0F);
}

void describe(Form& form, Goal& goal) {
    static constexpr std::array<std::string_view, 7> tasks{"reach", "talk",    "take", "open",
                                                           "kill",  "survive", "use"};
    form.text({"text", "What the player reads.", required}, goal.text);
    describe_choice(form, {"task", "What meets it.", required}, goal.task, tasks);
    switch (goal.task) {
        case Goal::Task::reach:
            form.reference({"trigger", "Where to go.", required}, goal.target, Referent::trigger);
            break;
        case Goal::Task::talk:
            form.reference({"character", "Whom to talk to.", required}, goal.target, Referent::person);
            break;
        case Goal::Task::take:
            form.reference({"pickup", "What to pick up.", required}, goal.target, Referent::supply);
            break;
        case Goal::Task::open:
            form.reference({"door", "The door to open.", required}, goal.target, Referent::door);
            break;
        case Goal::Task::kill:
            form.count({"kills", "How many zombies.", required}, goal.count, 1, most_zombies_a_wave);
            break;
        case Goal::Task::survive:
            form.count({"seconds", "For how long.", required}, goal.count, 1, static_cast<int>(most_seconds));
            break;
        case Goal::Task::use:
            form.reference({"item", "The weapon or medkit to use.", required}, goal.target, Referent::item);
            break;
    }
    form.text({"hint", "Shown below. {move}, {sprint}, {melee} and so on become the player's buttons."},
              goal.hint);
    form.flag({"checkpoint", "The game is saved as it begins."}, goal.checkpoint);
    form.list({"on_start", "What happens as it begins."}, list_of(goal.on_start));
    form.list({"on_done", "What happens when it is met."}, list_of(goal.on_done));
}

void describe(Form& form, Story& story) {
    form.list({"doors", "Double doors."}, list_of(story.doors));
    form.list({"pickups", "Weapons, medkits and keys."}, list_of(story.supplies));
    form.list({"sounds", "Sounds that loop at a place."}, list_of(story.sounds));
    form.list({"spawn_areas", "Where zombies appear."}, list_of(story.spawn_areas));
    form.list({"characters", "Friendly people."}, list_of(story.people));
    form.list({"triggers", "Places where something happens."}, list_of(story.triggers));
    form.list({"dialogue", "Conversations, which deeds start."}, list_of(story.dialogues));
    form.list({"waves", "Groups of zombies, which deeds send."}, list_of(story.waves));
    form.list({"objectives", "They are met in order, and the last one wins the story."},
              list_of(story.goals));
}

}  // namespace shamble
