#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <future>

#include "core/file_claims.hpp"
#include "core/file_lock.hpp"
#include "core/program.hpp"
#include "core/trace.hpp"
#include "tests/core/files_fixture.hpp"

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

TEST_F(Files, TwoOutputsShareADeviceButNotAFile) {
    fs::create_symlink("new", folder / "dangling");
    const FileClaims claims;
    for (const fs::path& path :
         std::array<fs::path, 4>{folder / "new", folder / "other", "/dev/null", "/dev/null"}) {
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
            trace::add(trace::Processor::cpu, "the last span", 1.0, 1.0);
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

TEST(Errors, AResultThatCannotBeWrittenIsAFailure) {
    const auto print = [](std::size_t bytes, bool closed) {
        closed ? close(STDOUT_FILENO) : dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO);
        _exit(run_reporting_errors("tool", [bytes] { fmt::print("{}", std::string(bytes, 'x')); }));
    };
    EXPECT_EXIT(print(1, false), testing::ExitedWithCode(2), "standard output: cannot write: No space");
    EXPECT_EXIT(print(100'000, false), testing::ExitedWithCode(2), "standard output: cannot write: No space");
    EXPECT_EXIT(print(1, true), testing::ExitedWithCode(2), "standard output: cannot write");
}

TEST(Errors, MessagesToAClosedStreamStayOutOfTheFiles) {
    const test::ScratchFolder folder;
    const auto write_with_progress = [&] {
        FileWriter writer(folder / "out");
        std::fputs("progress", stderr);
        writer.write("rows");
        writer.finish();
    };
    EXPECT_EXIT((close(STDERR_FILENO), _exit(run_reporting_errors("tool", write_with_progress))),
                testing::ExitedWithCode(0), "");
    EXPECT_EQ(read_file(folder / "out", mebibyte), "rows");
}

}  // namespace
}  // namespace shamble
