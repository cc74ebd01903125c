#include <algorithm>

#include "tests/simulator/sim_program.hpp"
#include "tests/support/system.hpp"

namespace shamble::test {
namespace {

TEST_F(SimProgram, BadInputExitsWithOneMessageBeforeTheGpuIsOpened) {
    folder.write("short.map", "type octile\nheight 2\nwidth 3\nmap\n...\n..\n");
    folder.write("twice.csv", "id,x,y\n1,1,1\n1,2,2\n");
    folder.write("walled.csv", "id,x,y\n1,10,7\n");
    const std::string usual = "hall.json --goal 3,3 --ticks 5 ";
    const std::initializer_list<std::pair<std::string, std::string>> faults{
        {"short.map --zombies 1 --goal 1,1 --ticks 5", "short.map: line 6: the row is too short"},
        {"nowhere --zombies 1 --goal 1,1 --ticks 5", "town"},
        {"hall.json --zombies 1 --ticks 5", "--goal is required"},
        {"hall.json --zombies 1 --goal 3,3 --ticks -5", "--ticks: \"-5\" is not a whole number"},
        {usual, "either --zombies N or --agents"},
        {usual + "--zombies 1 --agents two.csv", "either --zombies N or --agents"},
        {usual + "--agents twice.csv", "twice.csv: line 3: the id 1 is repeated"},
        {usual + "--agents walled.csv", "walled.csv: line 2: the start (10, 7) is in a wall"},
        {usual + "--agents missing.csv", "missing.csv: cannot open"},
        {usual + "--zombies 5000", "hall.json: 5000 zombies don't fit"},
        {usual + "--zombies 20.000", "no separators"},
        {usual + "--zombies -1", "--zombies: \"-1\" is not a whole number"},
        {usual + "--zombies 99999999999999999999", "from 0 to 134217728"},
        {usual + "--zombies 1 --goal 10,7", "hall.json: the goal (10, 7) is in a wall"},
        {usual + "--zombies 1 --goal -1,1e99", "none beyond 100000"},
        {usual + "--zombies 1 --goal -1,99", "outside the level"},
        {usual + "--zombies 1 --goal 3", "X,Y"},
        {usual + "--zombies 1 --goal nan,3", "X,Y"},
        {usual + "--zombies 1 --speed 99", "--speed: \"99\" is not a number from 0 to 12"},
        {usual + "--zombies 1 --exit-radius -1", "--exit-radius: \"-1\" is not"},
        {usual + "--zombies 1 --cell-size 0", "--cell-size: \"0\" is not"},
        {usual + "--zombies 1 --preset ghoul", "pedestrian"},
        {usual + "--zombies 1 --dump-every 5", "needs --dump"},
        {usual + "--zombies 1 --dump d.csv --dump-every 0", "--dump-every: \"0\" is not"},
        {usual + "--zombies 1 --plot no/p.png", "no/p.png: cannot write"},
        {usual + "--zombies 1 --plot out --dump ./out",
         "out: this output would replace the other output ./out"},
        {usual + "--agents two.csv --dump ./two.csv", "would replace the input two.csv"},
        {usual + "--agents two.csv --trace two.csv", "would replace the input two.csv"},
        {usual + "--zombies 1 --trace ./hall.json", "would replace the input hall.json"},
        {usual + "--zombies 1 --trace out --plot out", "would replace the other output"},
        {usual + "--zombies 1 --dump /dev/stdout", "--json needs standard output"},
    };
    for (const auto& [arguments, message] : faults) {
        const Outcome outcome = simulate(arguments + " --json", "__EGL_VENDOR_LIBRARY_FILENAMES=none");
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_THAT(outcome.errors, testing::HasSubstr(message));
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
        EXPECT_EQ(outcome.output, "");
    }
}

TEST_F(SimProgram, NoOpenGlExitsWithThree) {
    test::need_posix("a driver that the environment chooses");
    const Outcome outcome =
        simulate("hall.json --zombies 1 --goal 3,3 --ticks 5", "__EGL_VENDOR_LIBRARY_FILENAMES=none");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("OpenGL"));
}

}  // namespace
}  // namespace shamble::test
