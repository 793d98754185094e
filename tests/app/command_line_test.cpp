#include "app/command_line.h"

#include "support/sessions.h"

namespace tictactoe {
namespace {

CommandLine commandLine(const QString& arguments) {
    return CommandLine(("tictactoe " + arguments).split(' '));
}

TEST(CommandLine, ReadsEveryOption) {
    const CommandLine line = commandLine("--opponent Hard --side O --size 20 --line 6 --strength 2 "
                                         "--language ru --seed 7 --data-dir here game.psq");
    EXPECT_EQ(line.action, CommandLine::Action::Play);
    EXPECT_EQ(line.options.choices.over({}),
              (Choices{rulesOf(20, 6), false, Opponent::Hard, Mark::O, 2}));
    EXPECT_EQ(line.options.language, Language::Russian);
    EXPECT_EQ(line.options.seed, 7U);
    EXPECT_EQ(line.options.dataFolder, "here");
    EXPECT_EQ(line.options.fileToOpen, "game.psq");
    EXPECT_EQ(commandLine("--size 15").options.choices.rules, rulesOf(15, 5));
    EXPECT_EQ(commandLine("--size 4").options.choices.rules, rulesOf(4, 4));
}

TEST(CommandLine, NamesABadValueInOneLine) {
    for (const QString arguments :
         {"--opponent chess", "--side z", "--language de", "--seed -1", "--seed 1.5", "--size 101",
          "--size 2", "--size 5 --line 6", "--line 4", "--strength 9", "--colour", "--size",
          "a.psq b.psq", "--help --side 0"}) {
        const CommandLine line = commandLine(arguments);
        EXPECT_EQ(line.action, CommandLine::Action::Fail);
        EXPECT_THAT(line.error, Says(arguments.section(' ', -1).remove("--")));
    }
    EXPECT_THAT(commandLine("--side a\nb").error, Says("a b"));
}

} // namespace
} // namespace tictactoe
