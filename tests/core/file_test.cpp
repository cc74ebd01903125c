#include "core/file.hpp"

#include "core/file_claims.hpp"
#include "core/file_lock.hpp"
#include "tests/core/files_fixture.hpp"

namespace shamble {
namespace {

namespace fs = std::filesystem;
using test::is_refused_with;

TEST_F(Files, WhatIsWrittenIsReadBackByteForByte) {
    const std::string bytes("a\0\r\n\xFF", 5);
    folder.write("é file", "earlier and longer");
    write_file(folder / "é file", bytes);
    EXPECT_EQ(content_of("é file"), bytes);
    EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, AnUnreadableFileIsRefusedWithItsNameAndTheCause) {
    folder.write("empty", "");
    folder.write("pointer", "version https://git-lfs.github.com/spec/v1\n");
    folder.write("large", std::string(mebibyte + 1, 'x'));
    fs::create_directory(folder / "folder");
    EXPECT_THAT([&] { content_of("missing"); }, is_refused_with("missing", "No such file"));
    EXPECT_THAT([&] { content_of("empty"); }, is_refused_with("empty: the file is empty"));
    EXPECT_THAT([&] { content_of("pointer"); }, is_refused_with("pointer", "git lfs pull"));
    EXPECT_THAT([&] { content_of("large"); }, is_refused_with("large", "1 MiB"));
    EXPECT_THAT([&] { content_of("folder"); }, is_refused_with("folder", "directory"));
}

TEST_F(Files, APathThatCannotBeWrittenIsKnownBeforehand) {
    folder.write("plain", "x");
    EXPECT_THAT([&] { require_writable(folder / "no/out"); }, is_refused_with("no/out", "No such file"));
    EXPECT_THAT([&] { require_writable(folder / "plain/out"); }, is_refused_with("Not a directory"));
    EXPECT_THAT([&] { require_writable(folder.path()); }, is_refused_with("Is a directory"));
    EXPECT_THAT([&] { require_writable(""); }, is_refused_with("name is empty"));
}

TEST_F(Files, AFileWrittenInPiecesAppearsOnlyWhenItIsFinished) {
    folder.write("out", "earlier");
    FileWriter writer(folder / "out");
    writer.write("one ");
    writer.write("two");
    EXPECT_EQ(content_of("out"), "earlier");
    writer.finish();
    EXPECT_EQ(content_of("out"), "one two");
    EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, ALockKeepsOthersOutUntilItEnds) {
    FileLock first(folder / "lock");
    EXPECT_TRUE(first.held());
    EXPECT_FALSE(FileLock(folder / "lock").held());
    first = {};
    EXPECT_TRUE(FileLock(folder / "lock").held());
}

TEST_F(Files, TheInodeOfAWrittenOutputIsFreeForAnInput) {
    fs::create_hard_link(folder.write("out", "earlier"), folder / "heir");
    const FileClaims claims;
    claim_output(folder / "out");
    write_file(folder / "out", "later");
    EXPECT_EQ(content_of("heir"), "earlier");
}

}  // namespace
}  // namespace shamble
