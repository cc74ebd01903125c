#include "editor/model/level_store.hpp"

#include <gtest/gtest.h>

#include "content/character_file.hpp"
#include "core/file.hpp"
#include "editor/model/own_models.hpp"
#include "editor/model/recovery.hpp"
#include "level/plan/plan_file.hpp"
#include "tests/content/tiny_character.hpp"
#include "tests/support/files.hpp"

namespace shamble::editor {
namespace {

namespace fs = std::filesystem;
using test::is_refused_with;

constexpr std::string_view written_by_hand = R"({ // my level
  "format": "shamble-level", "version": 1, "size": [20, 20], "author": "me"})";

class LevelStore : public testing::Test {
protected:
    void open(const fs::path& path) {
        OpenLevel level = open_or_start(path.string());
        document = Document(std::move(level.plan));
        file = level.file;
    }

    void call_it(const std::string& name) { document.change("Rename").properties.name = name; }
    static std::string text_of(const fs::path& path) { return read_file(path, mebibyte); }

    static std::string model_named(const std::string& name) {
        Character character = test::tiny_character();
        character.name = name;
        return encode_character(character);
    }

    test::ScratchFolder folder;
    Document document;
    LevelFile file;
};

TEST_F(LevelStore, ANewNameStartsAnEmptyLevelAndWritesNothingYet) {
    open(folder / "café");
    EXPECT_EQ(document.plan().properties.name, "café");
    EXPECT_EQ(file.path, folder / "café.json");
    EXPECT_TRUE(fs::is_empty(folder.path()));
    EXPECT_THAT([&] { open(folder / "absent/level.json"); },
                is_refused_with("absent/level.json", "cannot write"));
    EXPECT_THAT([&] { open(folder / "absent.map"); }, is_refused_with("absent.map"));
}

TEST_F(LevelStore, AMapOrAShippedLevelIsImportedWithNoFileToSaveOver) {
    open(folder.write("plan.map", "type octile\nheight 2\nwidth 3\nmap\n@..\n...\n"));
    EXPECT_TRUE(file.path.empty());
    EXPECT_TRUE(build_level(document.plan()).is_wall({0, 1}));
    EXPECT_EQ(as_level_path("plan.map"), "plan.map.json");
    open("yard");
    EXPECT_TRUE(file.path.empty());
}

TEST_F(LevelStore, OnlyAFileThatTheEditorCouldNotWriteAgainIsBackedUp) {
    const fs::path path = folder.write("level.json", written_by_hand);
    folder.write("level.json.bak", "an older backup");
    open(path);
    EXPECT_EQ(save_level(document, file, path), folder / "level.json.2.bak");
    EXPECT_EQ(text_of(folder / "level.json.2.bak"), written_by_hand);
    EXPECT_EQ(text_of(folder / "level.json.bak"), "an older backup");
    EXPECT_THAT(text_of(path), testing::HasSubstr("author"));
    call_it("second");
    EXPECT_EQ(save_level(document, file, path), std::nullopt);
    EXPECT_FALSE(document.unsaved());
}

TEST_F(LevelStore, SomeoneElsesChangeIsNoticedAndKept) {
    open(folder / "level.json");
    save_level(document, file, file.path);
    EXPECT_FALSE(file.changed_on_disk());
    const std::string theirs = encode_plan(empty_plan("theirs"));
    folder.write("level.json", theirs);
    EXPECT_TRUE(file.changed_on_disk());
    file.accept_change();
    EXPECT_FALSE(file.changed_on_disk());
    EXPECT_EQ(text_of(save_level(document, file, file.path).value()), theirs);
}

TEST_F(LevelStore, AFailedSaveSaysWhyAndLosesNothing) {
    const fs::path path = folder.write("level.json", written_by_hand);
    open(path);
    call_it("changed");
    EXPECT_THAT([&] { save_level(document, file, folder / "absent/level.json"); },
                is_refused_with("No such file"));
    fs::permissions(path, fs::perms::owner_read);
    EXPECT_THAT([&] { save_level(document, file, path); }, is_refused_with("read-only"));
    fs::permissions(path, fs::perms::owner_all);
    document.change("Spoil").lights = {{.range = -1.0F}};
    EXPECT_THAT([&] { save_level(document, file, path); }, is_refused_with("lights[0].range"));

    EXPECT_EQ(text_of(path), written_by_hand);
    EXPECT_EQ(file.path, path);
    EXPECT_TRUE(document.unsaved());
    EXPECT_EQ(document.plan().properties.name, "changed");
}

TEST_F(LevelStore, AModelIsCopiedInAndNeverOverAnother) {
    const fs::path level = folder / "level";
    const fs::path fox = folder.write("art/fox.imp", model_named("red"));
    const fs::path other_fox = folder.write("more/fox.imp", model_named("grey"));
    EXPECT_EQ(bring_in(fox, level), "models/fox.imp");
    EXPECT_EQ(bring_in(other_fox, level), "models/fox_2.imp");
    EXPECT_EQ(bring_in(fox, level), "models/fox.imp");
    EXPECT_EQ(load_character(level / "models/fox.imp").name, "red");
    EXPECT_EQ(bring_in(folder.write("level/here.imp", model_named("here")), level), "here.imp");
    EXPECT_THAT([&] { bring_in(folder.write("cut.imp", model_named("cut").substr(0, 60)), level); },
                is_refused_with("cut.imp"));
    EXPECT_FALSE(fs::exists(level / "models/cut.imp"));
}

TEST_F(LevelStore, SavingElsewhereTakesTheModelsAlong) {
    folder.write("old/models/fox.imp", model_named("mine"));
    folder.write("outside.imp", model_named("outside"));
    folder.write("new/models/fox.imp", model_named("theirs"));
    open(folder / "old/level.json");
    Plan& plan = document.change("Add");
    plan.props = {{"models/fox.imp"}, {"missing.imp"}};
    plan.story.people = {{.model = "../outside.imp"}};
    save_level(document, file, folder / "new/level.json");
    fs::remove_all(folder / "old");
    fs::rename(folder / "new", folder / "moved");

    open(folder / "moved/level.json");
    EXPECT_EQ(load_character(file.folder / document.plan().props[0].model).name, "mine");
    EXPECT_EQ(document.plan().props[1].model, "missing.imp");
    EXPECT_EQ(document.plan().story.people[0].model, "models/outside.imp");
    EXPECT_EQ(load_character(file.folder / "models/outside.imp").name, "outside");
    EXPECT_EQ(load_character(file.folder / "models/fox.imp").name, "theirs");
}

TEST_F(LevelStore, WorkIsOfferedOnlyOnceItsEditorHasGone) {
    open(folder.write("level.json", written_by_hand));
    const fs::path kept = folder / "recovery";
    std::optional<RecoveryFile> crashing(kept);
    RecoveryFile living(kept);
    crashing->keep(document.plan(), file);
    living.keep(empty_plan("untitled"), {});
    EXPECT_EQ(crashing->finish(), std::nullopt);
    EXPECT_EQ(living.finish(), std::nullopt);
    EXPECT_TRUE(RecoveryFile::abandoned(kept).empty());

    crashing.reset();
    std::vector<RecoveryFile> offered = RecoveryFile::abandoned(kept);
    ASSERT_EQ(offered.size(), 1U);
    EXPECT_TRUE(RecoveryFile::abandoned(kept).empty()) << "a third editor is not offered it too";
    const OpenLevel recovered = offered[0].read();
    EXPECT_TRUE(recovered.plan == document.plan());
    EXPECT_EQ(recovered.file.path, file.path);
    EXPECT_FALSE(recovered.file.changed_on_disk());
    offered[0].discard();
    living.discard();
    EXPECT_TRUE(fs::is_empty(kept));
}

TEST_F(LevelStore, AReleasedRecoveryFileTellsOfALaterChangeAndLosesNone) {
    const std::string text = encode_plan(empty_plan("theirs"));
    const fs::path level = folder.write("level.json", text);
    const fs::path kept = folder.write(
        "recovery/1.json",
        fmt::format(R"({{"format": "shamble-level", "version": 2, "size": [9, 9], "recovery": {{"version": 1,
            "file": "{}", "folder": "{}", "fingerprint": "{}-5c1e07a94be3d2f0"}}}})",
                    level.generic_string(), folder.path().generic_string(), text.size()));
    const auto recovered = [&] { return RecoveryFile::abandoned(kept.parent_path()).at(0).read(); };
    fs::last_write_time(level, fs::last_write_time(kept) + std::chrono::hours(1));
    EXPECT_TRUE(recovered().file.changed_on_disk());
    fs::last_write_time(level, fs::last_write_time(kept) - std::chrono::hours(1));
    OpenLevel work = recovered();
    EXPECT_FALSE(work.file.changed_on_disk());
    document = Document(work.plan);
    EXPECT_EQ(text_of(save_level(document, work.file, level).value()), text);
}

TEST_F(LevelStore, ANewerRecoveryFileIsRefusedAndAFolderThatCannotBeMadeIsReported) {
    folder.write("recovery/1.json",
                 R"({"format": "shamble-level", "version": 2, "size": [9, 9], "recovery": {"version": 2}})");
    EXPECT_THAT([&] { RecoveryFile::abandoned(folder / "recovery").at(0).read(); },
                is_refused_with("1.json", "newer"));
    RecoveryFile blocked(folder / "recovery/1.json/inside");
    blocked.keep({}, {});
    EXPECT_THAT(blocked.finish().value_or(""), testing::HasSubstr("cannot write"));
}

}  // namespace
}  // namespace shamble::editor
