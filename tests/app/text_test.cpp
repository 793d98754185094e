#include "app/languages.h"
#include "app/text/coach_text.h"
#include "app/text/names.h"
#include "app/text/readout.h"

#include "support/sessions.h"

namespace tictactoe {
namespace {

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

} // namespace
} // namespace tictactoe
