#include "simulator/start_file.hpp"

#include "level/level_defaults.hpp"
#include "tests/support/files.hpp"

namespace shamble::simulator {
namespace {

using test::is_refused_with;

/// As "id:x,y " each, on open ground 2,000 by 10 m with a wall in the cell at the origin.
std::string agents_in(std::string_view bytes) {
    Level level = open_level({2000, 10}, 1.0F, "");
    level.walls[0] = wall_steps(3.0F);
    std::string agents;
    for (const sim::Agent& agent : decode_start_file(bytes, "x.csv", level)) {
        agents += fmt::format("{}:{},{} ", agent.id, agent.position.x, agent.position.y);
    }
    return agents;
}

TEST(StartFile, ReadsTheSameHoweverItWasSaved) {
    for (const char* text : {
             "id,x,y\n1,1234.5,2\n20,3,4.25\n",
             "\xEF\xBB\xBFid,x,y\r\n1,1234.5,2\r\n20,3,4.25",
             "id,x,y\r1,1234.5,2\r20,3,4.25\r",
             "\n ID , X , Y \n\n1, 1234.5 ,2 \n,,\n20,3,4.25\t\n\n",
             "sep=;\nid;x;y\n;m;[m]\n1;1234,5;2\n20;3;4,25\n",
             "id\tx\ty\t\n1\t1.234,5\t2\t\n20\t3\t4,25\t\n",
             "# id x y\n  1  1234.5  2\n# a comment, \"with quotes\"\n 20  3  4.25 \n",
             "\"id\",\"x\",\"y\"\n\"1\",\"1234,5\",\"2\"\n20, \"3\" ,\"4,25\"\n",
             "y (m),note,id,x [m]\n2,\"a, \"\"b\"\"\nc\",1,\"1,234.5\"\n4.25,,20,3\n",
             ",id,x,y\n#0,1.0,1.2345e3,+2\n,2e1,3.,4.250\n",
             "The id and x and y of 6\" dolls\nExported today,,\n\nid,x,y\n1,1234.5,2\nid,x,y\n20,3,4.25\n",
         }) {
        EXPECT_EQ(agents_in(text), "1:1234.5,2 20:3,4.25 ") << text;
    }
    std::string utf16 = "\xFF\xFE";
    for (const char letter : std::string_view("id\tx\ty\r\n1\t2\t3\r\n")) {
        utf16 += {letter, '\0'};
    }
    EXPECT_EQ(agents_in(utf16), "1:2,3 ");
    EXPECT_EQ(agents_in("id,x,y"), "");
}

TEST(StartFile, AFaultIsRefusedWithItsLineAndCause) {
    const std::initializer_list<std::pair<std::string, std::string>> faults{
        {"1,2,3\n", "line 1: expected a header"},
        {"id,x (cm),y (cm)\n1,2,3\n", "line 1: expected a header"},
        {"id,x,y\n,cm,cm\n1,2,3\n", "line 2: the id is"},
        {"id,x,y,X\n", "line 1: two columns are named \"x\""},
        {"title\r\nid,x,y\r\n\r\n1,2\r\n", "line 4: the row is too short"},
        {"id,x,y\n1,2,5,3,5\n", "line 2: the row is too long"},
        {"id,x,y,note\n1,2,3,\"a\nb\"\n2,,3,\n", "line 4: x is \"\", not a number"},
        {"id,x,y\n1,2,nan\n", "line 2: y is \"nan\""},
        {"id,x,y\n1,2,\"3\n2,2,3\n", "line 2: a quote is never closed"},
        {"id,x,y\n-1,2,3\n", "line 2: the id is \"-1\""},
        {"id,x,y\n1.5,2,3\n", "line 2: the id is \"1.5\""},
        {"id,x,y\n4294967296,2,3\n", "line 2: the id is"},
        {"id,x,y\n9,2,3\n1,2,3\n9,2,3\n1,2,3\n", "line 4: the id 9 is repeated: it was first on line 2"},
        {"id,x,y\n1,0.5,0.5\n", "line 2: the start (0.5, 0.5) is in a wall"},
        {"id,x,y\n1,5,10\n", "line 2: the start (5, 10) is outside"},
        {"id,x,y\n1,1e300,1\n", "is outside"},
        {"id,x,y\n" + std::string(20'000, ','), "line 2: more columns than the limit"},
        {"PK\3\4", "save the table as CSV"},
    };
    for (const auto& fault : faults) {
        EXPECT_THAT([&] { agents_in(fault.first); }, is_refused_with("x.csv: ", fault.second));
    }
}

TEST(StartFile, ANumberThatMayBeThousandsIsNotGuessed) {
    EXPECT_THAT([] { agents_in("id,x,y\n1,\"1,234\",2.5\n"); }, is_refused_with("line 2", "thousands"));
    EXPECT_THAT([] { agents_in("id;x;y\n1;1.234;2,5\n"); }, is_refused_with("line 2", "thousands"));
    EXPECT_EQ(agents_in("id,x,y\n1,1.234,2\n"), "1:1.234,2 ");
    EXPECT_EQ(agents_in("id;x;y\n1;1,234;2\n"), "1:1.234,2 ");
    EXPECT_EQ(agents_in("id\tx\ty\n1\t1,234\t2,5\n"), "1:1.234,2.5 ");
}

TEST(StartFile, EveryTruncationIsRefusedOrGivesTheRowsBeforeIt) {
    const std::string text = "id,x,y\r\n1,2,3\r\n4,\"5,5\",6\r\n";
    for (std::size_t size = 0; size < text.size(); ++size) {
        try {
            EXPECT_THAT(agents_in(text.substr(0, size)), testing::AnyOf("", "1:2,3 ", "1:2,3 4:5.5,6 "));
        } catch (const InputError& error) {
            EXPECT_THAT(error.what(), testing::StartsWith("x.csv: line "));
        }
    }
}

TEST(StartFile, ThousandsMayBeGroupedAsInAnyCountry) {
    for (const char* separator : {" ", "\u00A0", "\u202F", "'", "\u2019", "."}) {
        EXPECT_EQ(agents_in(fmt::format("id;x;y\n2{0}000{0}001;1{0}204,5;3\n", separator)),
                  "2000001:1204.5,3 ");
    }
    EXPECT_EQ(agents_in("id;x;y\n1 000;1 204;3\n"), "1000:1204,3 ");
    EXPECT_THAT([] { agents_in("id;x;y\n1;12 04,5;3\n"); }, is_refused_with("line 2", "not a number"));
    EXPECT_THAT([] { agents_in("id;x;y\n20.000;2,5;3\n"); }, is_refused_with("line 2", "thousands"));
    EXPECT_EQ(agents_in("id,x,y\n20.000,2.500,3.000\n"), "20:2.5,3 ");
}

TEST(StartFile, ASpreadsheetsErrorIsNoComment) {
    for (const char* cell : {"#N/A", "#REF!", "#DIV/0!", "#NAME?", "#NV", "#¡VALOR!", "#Н/Д", "#####"}) {
        EXPECT_THAT([&] { agents_in(fmt::format("id,x,y\n1,2,3\n{},4,5\n", cell)); },
                    is_refused_with("line 3", cell));
        EXPECT_THAT([&] { agents_in(fmt::format("x;y;id\n{0};{0};1\n", cell)); },
                    is_refused_with("line 2", cell));
    }
    EXPECT_EQ(agents_in("id,x,y\n#2,4,5\n#TODO\n####,,\n# A, B, C\n#Left out, for now, 2\n1,2,3\n"),
              "1:2,3 ");
}

}  // namespace
}  // namespace shamble::simulator
