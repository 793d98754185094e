#include "app/command_line.h"
#include "app/game_files.h"
#include "app/languages.h"
#include "app/review_printer.h"
#include "app/text/coach_text.h"
#include "app/text/names.h"
#include "app/text/readout.h"

#include "support/sessions.h"

#include <QTextStream>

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

TEST(Languages, FollowTheFirstSystemLanguageThatTheGameSpeaks) {
    EXPECT_EQ(bestLanguage({"de-DE", "cs-CZ", "en"}), Language::Czech);
    EXPECT_EQ(bestLanguage({"en-GB", "ru"}), Language::English);
    EXPECT_EQ(bestLanguage({"csb", "C"}), Language::English);
}

TEST(Languages, HaveTheirOwnPlurals) {
    Board board(rulesOf(11, 5));
    board.play({0, 2});
    board.play({0, 4});
    const auto rowIn = [&](Language language) {
        installLanguage(language);
        return Readout::lane(board, {0, 0}, Direction::Row);
    };
    EXPECT_EQ(rowIn(Language::Czech), "Řádek 1: 2 prázdná, X, prázdné, O, 6 prázdných.");
    EXPECT_EQ(rowIn(Language::Russian), "Строка 1: 2 пустые, X, пусто, O, 6 пустых.");
    EXPECT_EQ(rowIn(Language::English), "Row 1: 2 empty, X, empty, O, 6 empty.");
    EXPECT_EQ(Readout::board(board),
              "X has 1 mark: row 1, column 3. O has 1 mark: row 1, column 5.");
}

TEST(Names, CallHardUnbeatableOnlyWhereItIs) {
    EXPECT_EQ(Names::difficulty(Opponent::Hard, {}), "Hard (unbeatable)");
    EXPECT_EQ(Names::difficulty(Opponent::Hard, {.rules = rulesOf(4, 3)}), "Hard");
    EXPECT_EQ(Names::difficulty(Opponent::Hard, {.rules = rulesOf(4, 3), .side = Mark::O}),
              "Hard (unbeatable)");
    EXPECT_EQ(Names::difficulty(Opponent::Hard, {.rules = rulesOf(15, 5)}), "Hard");
}

TEST(CoachText, GivesAHintItsReasonInOneSentence) {
    const auto hint = [](const Board& board) { return CoachText::hint(Rules(), hintFor(board)); };
    EXPECT_EQ(hint(picture({"X X .", "O O .", ". . ."})),
              "Play row 1, column 3: it wins with row 1.");
    EXPECT_EQ(hint(picture({"X . .", "O O .", ". X ."})), "Play row 2, column 3: it blocks row 2.");
    EXPECT_THAT(hint(picture({"X O .", ". X .", ". . O"})), Says("it makes a fork on "));
    EXPECT_EQ(CoachText::threats(picture({"X X .", "O . .", "O . ."})).section('.', 0, 0),
              "X can win at row 1, column 3");
}

struct ReviewOutput : testing::Test {
    QTemporaryDir folder;
    QString out;
    QString errors;

    int review(const QByteArray& content) {
        writeFile(folder.filePath("hra č.psq"), content);
        QTextStream outStream(&out);
        QTextStream errorStream(&errors);
        return printReview(folder.filePath("hra č.psq"), outStream, errorStream);
    }
};

TEST_F(ReviewOutput, BeginsWithThreeLinesAndNamesTheLosingMove) {
    EXPECT_EQ(review("Piskvorky 3x3, 0:0, 0\n1,1\n2,1\n1,2\n2,2\n1,3\n3,3\n"), 0);
    EXPECT_THAT(out.toStdString(),
                testing::StartsWith("Board: 3x3, 3 in a row\nMoves: 5\nResult: X wins\n1. X: "));
    EXPECT_THAT(out,
                Says("\n2. O: row 1, column 2. It loses the game. Better was row 2, column 2."));
    EXPECT_THAT(errors, Says("Line 7: Move 6 (3,3) comes after a win."));
}

TEST_F(ReviewOutput, RefusesAFileWithItsCause) {
    for (const auto& [content, cause] : {std::pair<QByteArray, QString>{"", "It is empty"},
                                         {"Piskvorky 30x20, 0:0, 0\n", "30x20 is not square"},
                                         {QByteArray(2'000'000, 'x'), "larger than 1 MB"},
                                         {"<b>dear diary</b>", "neither a .psq record"}}) {
        EXPECT_EQ(review(content), 1);
        EXPECT_THAT(errors, Says(cause));
    }
    EXPECT_EQ(out, "");
    EXPECT_THAT(GameFiles::read(folder.filePath("none")).notice, Says("no such file"));
    EXPECT_THAT(GameFiles::read(folder.path()).notice, Says("not an ordinary file"));
}

} // namespace
} // namespace tictactoe
