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

}  // namespace

template <typename Value>
void Change::compare_whole(Value Plan::*member, const Plan& before, const Plan& after) {
    if (before.*member != after.*member) {
        edits_.emplace_back([member, was = before.*member, is = after.*member](Plan& plan, bool forwards) {
            plan.*member = forwards ? is : was;
        });
    }
}

/// Right for any two lists, and least for those of one action, which only erases, only adds or only alters.
template <typename Thing>
void Change::compare_list(std::vector<Thing> Plan::*member, const Plan& before, const Plan& after) {
    const std::vector<Thing>& was = before.*member;
    const std::vector<Thing>& is = after.*member;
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
    if (!removed.empty() || !added.empty()) {
        edits_.emplace_back(
            [member, removed = std::move(removed), added = std::move(added)](Plan& plan, bool forwards) {
                exchange_entries(plan.*member, forwards ? removed : added, forwards ? added : removed);
            });
    }
}

Change::Change(const Plan& before, const Plan& after) {
    compare_whole(&Plan::name, before, after);
    compare_whole(&Plan::cells, before, after);
    compare_whole(&Plan::cell_size, before, after);
    compare_whole(&Plan::grid, before, after);
    compare_list(&Plan::rooms, before, after);
    compare_list(&Plan::walls, before, after);
    compare_list(&Plan::openings, before, after);
    compare_list(&Plan::ground, before, after);
    compare_list(&Plan::props, before, after);
    compare_list(&Plan::lights, before, after);
    compare_whole(&Plan::player_start, before, after);
    compare_whole(&Plan::rescue, before, after);
    compare_whole(&Plan::story, before, after);
    compare_whole(&Plan::foreign_members, before, after);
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
