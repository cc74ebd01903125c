#include <gtest/gtest.h>

#include "core/random.hpp"
#include "editor/model/clipboard.hpp"
#include "editor/model/edits.hpp"
#include "editor/model/field_walker.hpp"
#include "editor/model/level_store.hpp"
#include "level/city.hpp"
#include "level/plan/plan_file.hpp"
#include "tests/support/files.hpp"

namespace shamble::editor {
namespace {

/// Does at random all that the editor can do to a document.
class Monkey {
public:
    Monkey(Document& document, std::uint64_t seed) : document_(document), random_(seed) {}

    void act() {
        Plan& plan = document_.change("anything");
        const Selection parts = some_parts(plan);
        const std::uint32_t action = parts.empty() ? 0 : random_.below(12);
        if (action < 3) {
            document_.selection = paste(plan, new_part(all_kinds.at(random_.below(kind_count))));
        } else if (action == 3) {
            move_parts(plan, parts, {place() - 20.0F, random_.between(-1.0F, 1.0F)});
        } else if (action == 4) {
            turn_parts(plan, parts, random_.between(-200.0F, 200.0F), {0.5F});
        } else if (action == 5) {
            erase_parts(plan, parts);
            document_.selection.clear();
        } else if (action == 6) {
            document_.selection = paste(plan, clip_of(plan, parts));
        } else if (action == 7) {
            resize_plan(plan, place() + 5.0F);
            plan.properties.name = word();
        } else {
            alter(plan, *parts.begin(), action);
        }
    }

private:
    glm::vec2 place() { return {random_.between(0.0F, 40.0F), random_.between(0.0F, 40.0F)}; }

    std::string word() {
        constexpr std::array words{"ward", "ward_2", "", "Zoë's \"key\"", "##%s\\", "дверь", "gun"};
        return words.at(random_.below(words.size()));
    }

    Selection some_parts(const Plan& plan) {
        const Selection all = all_parts(plan);
        Selection parts;
        for (std::uint32_t count = all.empty() ? 0 : 1 + random_.below(4); count > 0; --count) {
            parts.insert(*std::next(all.begin(), random_.below(all.size())));
        }
        return parts;
    }

    Plan new_part(PartKind kind) {
        Plan clip;
        visit_lists(
            kind, [](auto&& list) { list.push_back({}); }, clip);
        const PartRef part{kind};
        if (kind == PartKind::wall || kind == PartKind::opening) {
            WallShape& shape = (kind == PartKind::wall ? clip.walls : clip.openings)[0];
            shape.kind = static_cast<WallShape::Kind>(random_.below(3));
            shape.points = {place(), place(), place()};
            shape.points.resize(shape.kind == WallShape::Kind::box ? 2 : 3);
        } else if (kind == PartKind::ground_shape) {
            clip.ground_shapes[0] = {.points = {place(), place(), place()}, .width = 3.0 * random_.below(2)};
        } else if (kind == PartKind::prop) {
            clip.props[0] = shipped_props()[random_.below(shipped_props().size())];
        }
        walk_part(clip, part, [this](FieldEntry& entry) { scramble(entry); });
        drop_hidden_fields(clip, part);
        return clip;
    }

    void scramble(FieldEntry& entry) {
        const float number = random_.between(entry.least, entry.most);
        if (auto* const text = std::get_if<std::string>(&entry.value)) {
            const bool is_model =
                entry.usage == FieldEntry::Usage::reference && entry.referent == Referent::model;
            *text = !is_model ? word() : random_.below(2) == 0 ? "car" : "models/my chair.imp";
        } else if (std::holds_alternative<bool>(entry.value)) {
            entry.value = random_.below(2) == 0;
        } else if (std::holds_alternative<int>(entry.value)) {
            entry.value = static_cast<int>(entry.usage == FieldEntry::Usage::list ? random_.below(4)
                                                                                  : std::lround(number));
        } else if (std::holds_alternative<float>(entry.value)) {
            entry.value = entry.key == "scale" ? random_.between(0.1F, 2.0F) : number;
        } else if (std::holds_alternative<glm::vec3>(entry.value)) {
            entry.value = storable(glm::vec3(place(), random_.between(0.0F, 3.0F)));
        } else {
            entry.value = storable(Rectangle{place(), place()});
        }
    }

    void alter(Plan& plan, PartRef part, std::uint32_t action) {
        const PartRef other{part.kind, random_.below(count_of(plan, part.kind))};
        if (const std::size_t handles = handles_of(plan, part).size(); action == 8 && handles > 0) {
            drag_handle(plan, part, random_.below(handles), place(), {});
        } else if (action == 9 && referent_of(part.kind)) {
            rename(plan, part, word());
        } else if (action == 10) {
            swap_parts(plan, part, other);
        } else {
            std::string key;
            walk_part(plan, part, [&](FieldEntry& entry) {
                if (random_.below(3) == 0) {
                    scramble(entry);
                    key = entry.key;
                }
            });
            drop_hidden_fields(plan, part);
            copy_field(plan, part, other, key);
        }
    }

    Document& document_;
    Random random_;
};

Plan first_plan(std::uint64_t seed) {
    Plan plan = empty_plan("test", {40.0F, 40.0F});
    if (seed % 2 == 0) {
        plan.grid.resize(80 * 80);
        std::fill_n(plan.grid.begin() + 333, 500, 12);
    }
    return plan;
}

TEST(History, AnyEditsAreUndoneAndRedoneStepByStep) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Document document(first_plan(seed));
        Monkey monkey(document, seed);
        std::vector<Plan> states{document.plan()};
        for (int step = 0; step < 80; ++step) {
            // Several actions in one step give the differences that no single one does.
            for (int count = step % 7 == 0 ? 5 : 1; count > 0; --count) {
                monkey.act();
            }
            step % 11 == 10 ? document.cancel() : document.commit();
            if (step % 11 == 10) {
                ASSERT_TRUE(document.plan() == states.back()) << "seed " << seed;
            } else if (document.plan() != states.back()) {
                states.push_back(document.plan());
            }
            if (step % 13 == 12 && states.size() > 1) {
                document.undo();
                states.pop_back();
            }
        }
        ASSERT_GT(states.size(), 30U);
        for (std::size_t index = states.size() - 1; index > 0; --index) {
            document.undo();
            ASSERT_TRUE(document.plan() == states[index - 1]) << "seed " << seed << ", state " << index;
            for (const PartRef part : document.selection) {
                ASSERT_TRUE(exists(document.plan(), part));
            }
        }
        EXPECT_FALSE(document.action_to_undo());
        EXPECT_FALSE(document.unsaved());
        for (std::size_t index = 1; index < states.size(); ++index) {
            document.redo();
            ASSERT_TRUE(document.plan() == states[index]) << "seed " << seed << ", state " << index;
        }
    }
}

TEST(History, ASaveAndALoadChangeNothingAfterAnyEdits) {
    const test::ScratchFolder folder;
    for (std::uint64_t seed = 100; seed < 130; ++seed) {
        Document document(first_plan(seed));
        Monkey monkey(document, seed);
        for (int step = 0; step < 100; ++step) {
            monkey.act();
        }
        document.change("name").properties.name = "test";
        const Plan edited = document.plan();
        LevelFile file{.folder = folder.path()};
        save_level(document, file, folder / "level.json");
        const Plan loaded = open_level_file(folder / "level.json").plan;
        ASSERT_EQ(encode_plan(loaded), encode_plan(edited)) << "seed " << seed;
        ASSERT_TRUE(loaded == edited) << "seed " << seed;
    }
}

TEST(History, AnAreaThatIsSelectedWithALineDoesNotBecomeAShop) {
    const std::vector<glm::dvec2> points{{1, 1}, {9, 1}, {9, 9}};
    Plan plan{.ground_shapes = {{GroundShape::Kind::shop, points, 1.0}, {GroundShape::Kind::sand, points}}};
    copy_field(plan, {PartKind::ground_shape, 0}, {PartKind::ground_shape, 1}, "kind");
    EXPECT_EQ(plan.ground_shapes[1].kind, GroundShape::Kind::sand);
    copy_field(plan, {PartKind::ground_shape, 1}, {PartKind::ground_shape, 0}, "kind");
    EXPECT_EQ(plan.ground_shapes[0].kind, GroundShape::Kind::sand);
}

TEST(History, ADragIsOneStepAndUndoBringsBackWhatWasSelected) {
    Document document({.props = {shipped_prop("crate", {1, 1, 0}), shipped_prop("bin", {2, 2, 0})}});
    const Selection bin{{PartKind::prop, 1}};
    document.selection = bin;
    for (const float metres : {1.0F, 5.0F, 3.0F}) {
        move_parts(document.change_afresh("Move"), bin, {metres, 0, 0});
    }
    document.commit();
    EXPECT_EQ(document.plan().props[1].position, glm::vec3(5, 2, 0));
    document.selection.clear();
    document.undo();
    EXPECT_EQ(document.plan().props[1].position, glm::vec3(2, 2, 0));
    EXPECT_EQ(document.selection, bin);
    EXPECT_EQ(document.action_to_redo(), "Move");
    EXPECT_FALSE(document.action_to_undo());
}

TEST(History, WorkIsUnsavedUnlessItIsBackWhereItWasSaved) {
    Document document;
    const auto call = [&document](const std::string& name) {
        document.change("Rename").properties.name = name;
        document.commit();
    };
    call("one");
    document.mark_saved();
    call("two");
    EXPECT_TRUE(document.unsaved());
    document.undo();
    EXPECT_FALSE(document.unsaved());
    document.undo();
    call("another");
    EXPECT_TRUE(document.unsaved()) << "as many steps as at the save, but other ones";

    document.mark_saved();
    for (std::size_t step = 0; step <= most_undo_steps; ++step) {
        call(std::to_string(step));
    }
    while (document.action_to_undo()) {
        document.undo();
    }
    EXPECT_EQ(document.plan().properties.name, "0");
    EXPECT_TRUE(document.unsaved());
}

TEST(History, ScatteredPropsOfACityComeBackInTheirOrder) {
    const Plan city = plan_of(generate_city(3, 256));
    Document document(city);
    erase_parts(document.change("Delete"),
                {{PartKind::prop, 0}, {PartKind::prop, 77}, {PartKind::prop, city.props.size() - 1}});
    EXPECT_EQ(document.plan().props.at(76), city.props[78]);
    document.undo();
    EXPECT_TRUE(document.plan() == city);
}

}  // namespace
}  // namespace shamble::editor
