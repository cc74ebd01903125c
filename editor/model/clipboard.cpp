#include "editor/model/clipboard.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "editor/model/field_walker.hpp"

namespace shamble::editor {
namespace {

void append_part(Plan& to, const Plan& from, PartRef part) {
    visit_lists(
        part.kind, [&](auto&& target, const auto& source) { target.push_back(source[part.index]); }, to,
        from);
}

void make_ids_distinct(Plan& clip, const Plan& plan, PartKind kind, Referent referent) {
    const std::vector<std::string> in_plan = names_of(plan.story, referent);
    const std::vector<std::string> in_clip = names_of(clip.story, referent);
    const std::set<std::string> clashing(in_plan.begin(), in_plan.end());
    std::set<std::string> taken = clashing;
    taken.insert(in_clip.begin(), in_clip.end());
    for (PartRef part{kind}; exists(clip, part); ++part.index) {
        if (const std::string id = id_of(clip, part); clashing.contains(id)) {
            rename(clip, part, *taken.insert(unused_id(taken, id)).first);
        }
    }
}

}  // namespace

Selection all_parts(const Plan& plan) {
    Selection parts;
    for (const PartKind kind : all_kinds) {
        for (PartRef part{kind}; exists(plan, part); ++part.index) {
            parts.insert(parts.end(), part);
        }
    }
    return parts;
}

Plan clip_of(const Plan& plan, const Selection& parts) {
    Plan clip{.cells = plan.cells, .cell_size = plan.cell_size};
    for (const PartRef part : parts) {
        append_part(clip, plan, part);
    }
    return clip;
}

Plan blank_story_part(PartKind kind) {
    Plan clip;
    if (kind == PartKind::goal) {
        clip.story.goals = {{.text = "Find the way out"}};
    } else if (kind == PartKind::dialogue) {
        clip.story.dialogues = {{.id = "dialogue_1", .lines = {{}}}};
    } else {
        clip.story.waves = {{.id = "wave_1"}};
    }
    return clip;
}

Selection paste(Plan& plan, Plan clip) {
    for (const PartKind kind : all_kinds) {
        const PartKindTraits& traits = traits_of(kind);
        if (traits.most > 1 && count_of(plan, kind) + count_of(clip, kind) > traits.most) {
            throw InputError("a level holds at most {} {}", traits.most, lower_case(traits.many));
        }
        if (const std::optional<Referent> referent = referent_of(kind); referent && exists(clip, {kind})) {
            make_ids_distinct(clip, plan, kind, *referent);
        }
    }
    Selection added;
    for (const PartRef part : all_parts(clip)) {
        append_part(plan, clip, part);
        added.insert({part.kind, count_of(plan, part.kind) - 1});
    }
    return added;
}

}  // namespace shamble::editor
