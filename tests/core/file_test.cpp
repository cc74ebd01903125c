#include "core/file.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "core/file_claims.hpp"
#include "core/file_lock.hpp"
#include "core/program.hpp"
#include "core/trace.hpp"
#include "tests/support/files.hpp"

namespace shamble {
namespace {

namespace fs = std::filesystem;
using test::is_refused_with;

/// While it lives, a write past `bytes` fails as it would on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

class Files : public testing::Test {
protected:
    std::string content_of(std::string_view name) const { return read_file(folder / name, mebibyte); }
    auto entry_count() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

    test::ScratchFolder folder;
};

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

TEST_F(Files, AFullDiskLeavesTheEarlierFileWholeAndNothingElse) {
    folder.write("out", "earlier");
    const auto write_too_much = [&] {
        const FileSizeLimit limit(1000);
        write_file(folder / "out", std::string(100'000, 'x'));
    };
    EXPECT_THAT(write_too_much, is_refused_with("out: cannot write"));
    EXPECT_EQ(content_of("out"), "earlier");
    EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, ThatBelongTogetherAreAllKeptIfOneDoesNotFit) {
    folder.write("first", "earlier");
    const auto write_both = [&] {
        const FileSizeLimit limit(1000);
        write_files({{folder / "first", "later"}, {folder / "second", std::string(2000, 'x')}});
    };
    EXPECT_THAT(write_both, is_refused_with("second: cannot write"));
    EXPECT_EQ(content_of("first"), "earlier");
    EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, WritingThroughALinkReplacesItsTargetAndKeepsTheLink) {
    folder.write("target", "earlier");
    fs::create_symlink("target", folder / "link");
    fs::create_symlink("not yet", folder / "dangling");
    write_file(folder / "link", "one");
    write_file(folder / "dangling", "two");
    EXPECT_TRUE(fs::is_symlink(folder / "link") && fs::is_symlink(folder / "dangling"));
    EXPECT_EQ(content_of("target"), "one");
    EXPECT_EQ(content_of("not yet"), "two");
}

TEST_F(Files, AReplacedFileKeepsItsPermissions) {
    const fs::perms only_mine = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.write("private", "earlier"), only_mine);
    write_file(folder / "private", "later");
    EXPECT_EQ(fs::status(folder / "private").permissions(), only_mine);
}

TEST_F(Files, APipeIsWrittenInPlace) {
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    auto reader = std::async(std::launch::async, [&] { return content_of("pipe"); });
    write_file(folder / "pipe", "through");
    EXPECT_EQ(reader.get(), "through");
    EXPECT_TRUE(fs::is_fifo(folder / "pipe"));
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

TEST_F(Files, AnAbandonedOrKilledWriterLeavesTheEarlierFileWhole) {
    folder.write("out", "earlier");
    FileWriter(folder / "out").write("abandoned");
    const auto interrupted = [&] {
        FileWriter writer(folder / "out");
        writer.write(std::string(100'000, 'x'));
        std::raise(SIGTERM);
        pause();
    };
    EXPECT_EXIT(run_as_program({}, interrupted), testing::KilledBySignal(SIGTERM), "");
    EXPECT_EQ(content_of("out"), "earlier");
    EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, WhatAKilledWriterLeftIsClearedByTheNextWriteButNotALivingWritersFile) {
    const auto killed = [&] {
        const FileWriter writer(folder / "out");
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(killed(), testing::KilledBySignal(SIGKILL), "");
    ASSERT_EQ(entry_count(), 1);
    const fs::path left = fs::directory_iterator(folder.path())->path();
    const fs::path users = folder.write(left.filename().string() + ".mine", "kept");
    const fs::path living = folder.write(fmt::format(".shamble-{}-0123abcd.tmp", getpid()), "kept");
    const fs::path unseen = folder / ".shamble-999999999-0123abcd.tmp";
    const FileLock of_unseen_writer(unseen);

    write_file(folder / "other", "later");
    EXPECT_FALSE(fs::exists(left));
    EXPECT_TRUE(fs::exists(users) && fs::exists(living) && fs::exists(unseen));
}

TEST_F(Files, AReadOnlyFileIsNotReplaced) {
    fs::permissions(folder.write("kept", "earlier"), fs::perms::owner_read);
    fs::create_symlink("kept", folder / "link");
    for (const char* name : {"kept", "link"}) {
        EXPECT_THAT([&] { write_file(folder / name, "later"); }, is_refused_with(name, "read-only"));
    }
    EXPECT_EQ(content_of("kept"), "earlier");
}

TEST_F(Files, AnOutputIsKeptOffAnInputByAnyPathAndInEitherOrder) {
    folder.write("sub/in", "input");
    fs::create_symlink("sub/in", folder / "soft");
    fs::create_hard_link(folder / "sub/in", folder / "hard");
    fs::create_directory_symlink("sub", folder / "alias");
    for (const char* name : {"sub/in", "sub/../sub/./in", "soft", "hard", "alias/in"}) {
        {
            const FileClaims claims;
            content_of("sub/in");
            EXPECT_THROW(claim_output(folder / name), FileClash) << name;
        }
        const FileClaims claims;
        claim_output(folder / name);
        EXPECT_THROW(content_of("sub/in"), FileClash) << name;
    }
}

TEST_F(Files, TheInodeOfAWrittenOutputIsFreeForAnInput) {
    fs::create_hard_link(folder.write("out", "earlier"), folder / "heir");
    const FileClaims claims;
    claim_output(folder / "out");
    write_file(folder / "out", "later");
    EXPECT_EQ(content_of("heir"), "earlier");
}

TEST_F(Files, TwoOutputsShareADeviceButNotAFile) {
    fs::create_symlink("new", folder / "dangling");
    const FileClaims claims;
    for (const fs::path& path :
         {folder / "new", folder / "other", fs::path("/dev/null"), fs::path("/dev/null")}) {
        EXPECT_NO_THROW(claim_output(path));
    }
    EXPECT_THROW(claim_output(folder / "dangling"), FileClash);
}

TEST_F(Files, WritingInstallsNoSignalHandler) {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ}) {
        std::signal(number, SIG_DFL);
        write_file(folder / "out", "any");
        EXPECT_EQ(std::signal(number, SIG_DFL), SIG_DFL) << number;
    }
}

TEST_F(Files, AStoppedProgramRescuesItsWorkAndItsTraceAndEndsByTheSignal) {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        const auto stopped = [&] {
            const OnStop rescue([&] { write_file(folder / "work", std::to_string(number)); });
            trace::add(trace::Track::cpu, "the last span", 1.0, 1.0);
            std::raise(number);
            std::raise(number);  // `timeout` sends it twice.
        };
        fs::remove(folder / "trace");
        std::signal(number, SIG_DFL);
        EXPECT_EXIT(run_as_program(folder / "trace", stopped), testing::KilledBySignal(number), "");
        EXPECT_EQ(content_of("work"), std::to_string(number));
        EXPECT_THAT(content_of("trace"), testing::HasSubstr("the last span"));
    }
}

}  // namespace
}  // namespace shamble
