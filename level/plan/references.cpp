#include "level/plan/references.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "level/story/story_fields.hpp"

namespace shamble {
namespace {

/// In the order of Referent.
constexpr std::array<std::string_view, 7> part_names{"door",    "pickup",   "spawn area", "character",
                                                     "trigger", "dialogue", "wave"};

/// Notes every id and every reference, with the entry of the story's lists in which it stands.
class NameCollector : public PassiveForm {
public:
    struct Name {
        Problem where;
        Field field;
        Referent kind;
        std::string text;
    };

    std::vector<Name> ids;
    std::vector<Name> references;

    void id(const Field& field, std::string& value, Referent of) override {
        ids.push_back({entry_, field, of, value});
    }
    void reference(const Field& field, std::string& value, Referent to) override {
        references.push_back({entry_, field, to, value});
    }
    void vector(const Field& /*field*/, std::span<float> value, VectorKind kind, float /*least*/,
                float /*most*/) override {
        if (kind == VectorKind::position) {
            entry_.place = {value[0], value[1]};
        }
    }
    void box(const Field& /*field*/, Rectangle& value) override { entry_.place = value.centre(); }
    void list(const Field& field, const ListView& parts) override {
        const bool is_outermost = !std::exchange(within_entry_, true);
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (!is_outermost) {
                parts.at(index).describe(*this);
                continue;
            }
            entry_ = {std::string(field.key), index};
            const std::size_t first_id = ids.size();
            const std::size_t first_reference = references.size();
            parts.at(index).describe(*this);
            // The entry's place may come after its names.
            for (const std::span<Name> names :
                 {std::span(ids).subspan(first_id), std::span(references).subspan(first_reference)}) {
                for (Name& name : names) {
                    name.where = entry_;
                }
            }
        }
        within_entry_ = !is_outermost;
    }

private:
    Problem entry_;
    bool within_entry_ = false;
};

}  // namespace

std::vector<Problem> broken_references(Story story, const std::function<bool(std::string_view)>& is_sound) {
    NameCollector names;
    describe(names, story);
    std::vector<Problem> problems;
    const auto report = [&problems](const NameCollector::Name& name, std::string cause, bool fatal = true) {
        problems.push_back({name.where.list, name.where.index, name.where.place, std::move(cause), fatal});
    };

    std::set<std::pair<Referent, std::string>> known;
    for (const NameCollector::Name& id : names.ids) {
        if (!id.text.empty() && !known.emplace(id.kind, id.text).second) {
            report(id, fmt::format("another {} has the id {}",
                                   part_names.at(static_cast<std::size_t>(id.kind)), in_quotes(id.text)));
        }
    }
    const auto is_lock = [](const NameCollector::Name& name) {
        return name.kind == Referent::item && name.field.key == "key";
    };
    for (const NameCollector::Name& name : names.references) {
        if (name.kind == Referent::item && !is_lock(name)) {
            known.emplace(name.kind, name.text);
        }
    }
    for (const NameCollector::Name& name : names.references) {
        const auto kind = static_cast<std::size_t>(name.kind);
        if (name.text.empty()) {
            if (name.field.presence == Field::required) {
                report(name, fmt::format("its {} is not chosen", in_quotes(name.field.key)));
            }
        } else if (name.kind == Referent::sound && !is_sound(name.text)) {
            report(name, fmt::format("no sound is called {}", in_quotes(name.text)));
        } else if (is_lock(name) && !known.contains({name.kind, name.text})) {
            report(name, fmt::format("no pickup or deed gives its key, {}", in_quotes(name.text)), false);
        } else if (kind < part_names.size() && !known.contains({name.kind, name.text})) {
            report(name, fmt::format("no {} has the id {}", part_names[kind], in_quotes(name.text)));
        }
    }
    return problems;
}

}  // namespace shamble
