#include "editor/model/field_walker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace shamble::editor {

template <typename Value>
void FieldWalker::show(const Field& field, Value& value, FieldEntry entry) {
    if (!field.editable) {
        return;
    }
    entry.key = path_of(field);
    entry.value = value;
    entry.nested = depth_ > 0;
    visit_(entry);
    value = std::get<Value>(entry.value);
}

void FieldWalker::text(const Field& field, std::string& value) {
    show(field, value);
}

void FieldWalker::id(const Field& field, std::string& value, Referent of) {
    show(field, value, {.usage = FieldEntry::Usage::id, .referent = of});
}

void FieldWalker::reference(const Field& field, std::string& value, Referent to) {
    show(field, value, {.usage = FieldEntry::Usage::reference, .referent = to});
}

void FieldWalker::flag(const Field& field, bool& value) {
    show(field, value);
}

void FieldWalker::whole_number(const Field& field, std::int64_t& value, std::int64_t least,
                               std::int64_t most) {
    auto narrow = static_cast<int>(value);
    show(field, narrow, {.least = static_cast<float>(least), .most = static_cast<float>(most)});
    value = narrow;
}

void FieldWalker::number(const Field& field, float& value, float least, float most) {
    show(field, value, {.least = least, .most = most});
}

void FieldWalker::one_of(const Field& field, int& index, std::span<const std::string_view> names) {
    show(field, index, {.usage = FieldEntry::Usage::choice, .most = static_cast<float>(names.size() - 1)});
}

void FieldWalker::numbers(const Field& field, std::span<float> value, VectorKind /*kind*/) {
    glm::vec3 whole(0.0F);
    std::ranges::copy(value, &whole.x);
    show(field, whole);
    std::copy_n(&whole.x, value.size(), value.begin());
}

void FieldWalker::box(const Field& field, Rectangle& value) {
    show(field, value);
}

void FieldWalker::list(const Field& field, const ListView& parts) {
    int size = static_cast<int>(parts.size());
    show(field, size, {.usage = FieldEntry::Usage::list, .most = static_cast<float>(parts.most)});
    parts.resize(size);
    ++depth_;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        parts.at(index).describe(*this);
    }
    --depth_;
}

void walk_part(Plan& plan, PartRef part, std::function<void(FieldEntry&)> visit) {
    FieldWalker walker(std::move(visit));
    describe_part(walker, plan, part);
}

void walk_story(Story& story, std::function<void(FieldEntry&)> visit) {
    FieldWalker walker(std::move(visit));
    describe(walker, story);
}

std::vector<std::string> names_of(const Story& story, Referent referent) {
    std::vector<std::string> names;
    if (referent == Referent::item) {
        names.assign(known_items.begin(), known_items.end());
    }
    std::set<std::string> seen(names.begin(), names.end());
    const FieldEntry::Usage usage =
        referent == Referent::item ? FieldEntry::Usage::reference : FieldEntry::Usage::id;
    Story walked = story;
    walk_story(walked, [&](const FieldEntry& entry) {
        if (entry.usage == usage && entry.referent == referent) {
            if (const auto& name = std::get<std::string>(entry.value);
                !name.empty() && seen.insert(name).second) {
                names.push_back(name);
            }
        }
    });
    return names;
}

std::optional<Referent> referent_of(PartKind kind) {
    switch (kind) {
        case PartKind::door:
            return Referent::door;
        case PartKind::pickup:
            return Referent::supply;
        case PartKind::spawn_area:
            return Referent::spawn_area;
        case PartKind::person:
            return Referent::person;
        case PartKind::trigger:
            return Referent::trigger;
        case PartKind::dialogue:
            return Referent::dialogue;
        case PartKind::wave:
            return Referent::wave;
        default:
            return std::nullopt;
    }
}

std::optional<PartRef> part_named(const Plan& plan, Referent referent, std::string_view id) {
    for (const PartKind kind : all_kinds) {
        for (PartRef part{kind}; referent_of(kind) == referent && exists(plan, part); ++part.index) {
            if (!id.empty() && id_of(plan, part) == id) {
                return part;
            }
        }
    }
    return std::nullopt;
}

std::optional<PartRef> target_of_goal(const Plan& plan, std::size_t goal) {
    std::optional<PartRef> target;
    FieldWalker walker([&](const FieldEntry& entry) {
        if (entry.usage == FieldEntry::Usage::reference && !entry.nested) {
            target = part_named(plan, entry.referent, std::get<std::string>(entry.value));
        }
    });
    Goal walked = plan.story.goals[goal];
    describe(walker, walked);
    return target;
}

std::string unused_id(const std::set<std::string>& taken, const std::string& wanted) {
    std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    stem += stem.size() == wanted.size() ? "_" : "";
    std::string id = wanted;
    for (int number = 2; taken.contains(id); ++number) {
        id = stem + std::to_string(number);
    }
    return id;
}

std::optional<std::string> rename(Plan& plan, PartRef part, const std::string& id) {
    const Referent referent = referent_of(part.kind).value_or(Referent::item);
    const std::string old = id_of(plan, part);
    if (part_named(plan, referent, id).value_or(part) != part) {
        return fmt::format("Another {} is called {}.", lower_case(traits_of(part.kind).one), in_quotes(id));
    }
    // Where two parts share an id, the references are the first one's.
    if (part_named(plan, referent, old) == part) {
        bool needed = false;
        walk_story(plan.story, [&](FieldEntry& entry) {
            if (entry.usage == FieldEntry::Usage::reference && entry.referent == referent &&
                std::get<std::string>(entry.value) == old) {
                needed = true;
                entry.value = id.empty() ? old : id;
            }
        });
        if (needed && id.empty()) {
            return "Others refer to it, so it needs an id.";
        }
    }
    walk_part(plan, part, [&](FieldEntry& entry) {
        if (entry.usage == FieldEntry::Usage::id) {
            entry.value = id;
        }
    });
    return std::nullopt;
}

void drop_hidden_fields(Plan& plan, PartRef part) {
    visit_part(plan, part, [&]<typename Thing>(Thing& thing) {
        if constexpr (std::is_same_v<Thing, Goal> || requires { thing.deeds; }) {
            std::vector<FieldEntry> shown;
            walk_part(plan, part, [&](const FieldEntry& entry) { shown.push_back(entry); });
            thing = Thing();
            walk_part(plan, part, [next = shown.begin()](FieldEntry& entry) mutable { entry = *next++; });
        }
    });
}

void copy_field(Plan& plan, PartRef from, PartRef to, std::string_view key) {
    std::vector<FieldEntry>
        sources;  // A value that may be absent has two: whether it is there, and what it is.
    walk_part(plan, from, [&](const FieldEntry& entry) {
        if (entry.key == key && !entry.nested && entry.usage != FieldEntry::Usage::id &&
            entry.usage != FieldEntry::Usage::list && key != "position" && key != "box") {
            sources.push_back(entry);
        }
    });
    walk_part(plan, to, [&](FieldEntry& entry) {
        for (const FieldEntry& source : sources) {
            if (entry.key == key && !entry.nested && entry.value.index() == source.value.index() &&
                (entry.usage != FieldEntry::Usage::choice ||
                 std::get<int>(source.value) <= static_cast<int>(entry.most))) {
                entry.value = source.value;
            }
        }
    });
    drop_hidden_fields(plan, to);
}

}  // namespace shamble::editor
