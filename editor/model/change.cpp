#include "editor/model/change.hpp"

namespace shamble::editor {
namespace {

/// Things with their indices, which ascend.
template <typename Thing>
using Entries = std::vector<std::pair<std::size_t, Thing>>;

template <typename Thing>
void exchange_entries(std::vector<Thing>& list, const Entries<Thing>& out, const Entries<Thing>& in) {
    std::vector<Thing> result;
    result.reserve(list.size() - out.size() + in.size());
    auto next_out = out.begin();
    auto next_in = in.begin();
    for (std::size_t index = 0; index < list.size() || next_in != in.end();) {
        if (next_in != in.end() && next_in->first == result.size()) {
            result.push_back((next_in++)->second);
        } else if (next_out != out.end() && next_out->first == index) {
            ++next_out;
            ++index;
        } else {
            result.push_back(std::move(list[index++]));
        }
    }
    list = std::move(result);
}

/// Turns the one into the other, or back. Empty if they are equal.
template <typename Value>
std::function<void(Value&, bool)> difference(const Value& was, const Value& is) {
    if (was == is) {
        return {};
    }
    return [was, is](Value& value, bool forwards) { value = forwards ? is : was; };
}

/// Right for any two lists, and least for those of one action, which only erases, only adds or only alters.
template <typename Thing>
requires std::is_class_v<Thing> std::function<void(std::vector<Thing>&, bool)> difference(
    const std::vector<Thing>& was, const std::vector<Thing>& is) {
    Entries<Thing> removed;
    Entries<Thing> added;
    for (std::size_t old = 0, now = 0; old < was.size() || now < is.size();) {
        const std::size_t old_left = was.size() - old;
        const std::size_t now_left = is.size() - now;
        const bool same = old_left > 0 && now_left > 0 && was[old] == is[now];
        if (!same && old_left >= now_left) {
            removed.emplace_back(old, was[old]);
        }
        if (!same && now_left >= old_left) {
            added.emplace_back(now, is[now]);
        }
        old += same || old_left >= now_left ? 1 : 0;
        now += same || now_left >= old_left ? 1 : 0;
    }
    if (removed.empty() && added.empty()) {
        return {};
    }
    return [removed = std::move(removed), added = std::move(added)](std::vector<Thing>& list, bool forwards) {
        exchange_entries(list, forwards ? removed : added, forwards ? added : removed);
    };
}

}  // namespace

template <std::size_t Member>
void Change::compare_from(const Plan& before, const Plan& after) {
    if constexpr (Member < std::tuple_size_v<decltype(members_of(before))>) {
        if (auto edit =
                difference(std::get<Member>(members_of(before)), std::get<Member>(members_of(after)))) {
            edits_.emplace_back([edit = std::move(edit)](Plan& plan, bool forwards) {
                edit(std::get<Member>(members_of(plan)), forwards);
            });
        }
        compare_from<Member + 1>(before, after);
    }
}

Change::Change(const Plan& before, const Plan& after) {
    compare_from<0>(before, after);
}

void Change::redo(Plan& before) const {
    for (const auto& edit : edits_) {
        edit(before, true);
    }
}

void Change::undo(Plan& after) const {
    for (const auto& edit : edits_) {
        edit(after, false);
    }
}

}  // namespace shamble::editor
