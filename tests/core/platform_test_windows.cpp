#include <future>

#include "core/file_claims.hpp"
#include "core/file_lock.hpp"
#include "core/paths.hpp"
#include "core/platform.hpp"
#include "core/platform/child_windows.hpp"
#include "core/user_folders.hpp"
#include "tests/core/files_fixture.hpp"
#include "tests/support/system.hpp"

namespace shamble {
namespace {

namespace fs = std::filesystem;
using test::is_refused_with;

TEST_F(Files, ANameInAnyScriptIsTheOneThatWindowsShowsAndThatLibrariesOpen) {
    write_file(folder / "zombé Жук 僵尸", "any");
    EXPECT_NE(GetFileAttributesW((folder.path() / L"zomb\u00e9 \u0416\u0443\u043a \u50f5\u5c38").c_str()),
              INVALID_FILE_ATTRIBUTES);
    EXPECT_TRUE((std::unique_ptr<std::FILE, CloseFile>(
        std::fopen((folder / "zombé Жук 僵尸").string().c_str(), "r"))));
}

TEST_F(Files, AFileThatAnotherProgramHoldsIsKeptWithAMessageThatSaysSo) {
    const fs::path path = folder.write("out.csv", "earlier");
    const std::string cause = std::system_category().message(ERROR_SHARING_VIOLATION);
    for (const DWORD sharing : {FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE}) {
        const platform::Handle held(
            CreateFileW(path.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr));
        EXPECT_THAT([&] { write_file(path, "later"); }, is_refused_with("out.csv: cannot write", cause));
        EXPECT_EQ(content_of("out.csv"), "earlier");
        EXPECT_EQ(entry_count(), 1);
    }
}

TEST_F(Files, AReadOnlyFileIsNotReplaced) {
    SetFileAttributesW(folder.write("kept", "earlier").c_str(), FILE_ATTRIBUTE_READONLY);
    EXPECT_THAT([&] { write_file(folder / "kept", "later"); }, is_refused_with("kept", "read-only"));
    EXPECT_EQ(content_of("kept"), "earlier");
    SetFileAttributesW((folder / "kept").c_str(), FILE_ATTRIBUTE_NORMAL);
}

TEST_F(Files, APipeIsWrittenInPlace) {
    const fs::path name = fmt::format(R"(\\.\pipe\shamble-test-{})", platform::process_id());
    const platform::Handle pipe(
        CreateNamedPipeW(name.c_str(), PIPE_ACCESS_INBOUND, 0, 1, 0, 4096, 0, nullptr));
    write_file(name, "through");
    EXPECT_EQ(platform::read_to_end(pipe.get()), "through");
}

TEST_F(Files, WhatADeadWriterLeftIsClearedByTheNextWriteButNotALivingWritersFile) {
    const fs::path living =
        folder.write(fmt::format(".shamble-{}-0123abcd.tmp", platform::process_id()), "kept");
    const fs::path unseen = folder / ".shamble-999999996-0123abcd.tmp";
    const FileLock of_unseen_writer(unseen);
    const fs::path left = folder.write(".shamble-999999992-0123abcd.tmp", "half");

    write_file(folder / "other", "later");
    EXPECT_FALSE(fs::exists(left));
    EXPECT_TRUE(fs::exists(living) && fs::exists(unseen));
}

TEST_F(Files, AnOutputIsKeptOffAnInputAndAnotherOutputInAnyLetterCase) {
    folder.write("sub/in", "input");
    fs::create_hard_link(folder / "sub/in", folder / "hard");
    const FileClaims claims;
    content_of("sub/in");
    claim_output(folder / "sub/né");
    for (const char* name : {"SUB\\In", "sub/../sub/./in", "hard", "Sub\\NÉ"}) {
        EXPECT_THROW(claim_output(folder / name), FileClash) << name;
    }
    for (const char* device : {"NUL", "NUL", "/dev/stdout"}) {
        EXPECT_NO_THROW(claim_output(device));
    }
}

TEST_F(Files, AnIsolatedParserCannotReadAClaimedOutput) {
    const FileClaims claims;
    claim_output(folder.write("out", "earlier"));
    const auto parse = [](std::string_view /*bytes*/, const fs::path& path) {
        return read_file(path, mebibyte);
    };
    EXPECT_THAT(
        [&] {
            run_isolated(parse, "", folder / "out", {64 * mebibyte, 5});
        },
        is_refused_with("would replace the input"));
}

TEST(Paths, OneOnTheNetworkStaysThere) {
    EXPECT_EQ(absolute_path(R"(\\nas\art\a.json)").string(), R"(\\nas\art\a.json)");
    EXPECT_EQ(resolved_path(R"(\\nas\art\old\..\new/)").string(), R"(\\nas\art\new)");
    EXPECT_EQ(in_resolved_folder("//nas/art/new/./a.json").string(), R"(\\nas\art\new\a.json)");
    EXPECT_EQ(relative_path(R"(\\nas\art\clips\a.fbx)", R"(\\nas\art\new)").string(), R"(..\clips\a.fbx)");
    EXPECT_EQ(relative_path(R"(D:\clips\a.fbx)", R"(C:\new)").string(), "");
    EXPECT_EQ(resolved_path(R"(C:\new\..)").string(), R"(C:\)");
}

TEST(UserFolders, AreWindowsOwn) {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        test::set_environment(variable, "");
    }
    EXPECT_EQ(config_folder(), fs::path(_wgetenv(L"APPDATA")) / "shamble");
    EXPECT_EQ(data_folder(), config_folder());
    EXPECT_EQ(cache_folder(), fs::path(_wgetenv(L"LOCALAPPDATA")) / "shamble");
}

/// The child of the next test.
TEST(Processes, DISABLED_PrintTheirArguments) {
    for (const std::string& argument : testing::internal::GetArgvs()) {
        fmt::print("<{}>", argument);
    }
}

TEST(Processes, GetTheirArgumentsUnchanged) {
    std::vector<std::string> arguments{"--gtest_also_run_disabled_tests",
                                       "--gtest_filter=*PrintTheirArguments"};
    std::string expected;
    for (const char* argument : {"", "a b", R"(C:\a b\)", R"(say "\"hi\\")", "*", "%PATH% & ^", "é Ж 僵"}) {
        expected += fmt::format("<{}>", arguments.emplace_back(argument));
    }
    const ProgramResult result = run_to_end(platform::program_file(), arguments);
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.output, testing::HasSubstr(expected));
}

}  // namespace
}  // namespace shamble
