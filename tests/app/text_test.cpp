#include "app/speech/coach_text.h"
#include "app/speech/languages.h"
#include "app/speech/names.h"
#include "app/speech/readout.h"

#include "support/sessions.h"

namespace tictactoe {
namespace {

TEST(Languages, FollowTheFirstSystemLanguageThatTheGameSpeaks) {
    EXPECT_EQ(bestLanguage({"de-DE", "cs-CZ", "en"}), Language::Czech);
    EXPECT_EQ(bestLanguage({"en-GB", "ru"}), Language::English);
    EXPECT_EQ(bestLanguage({"csb", "C"}), Language::English);
}

TEST(Languages, HaveTheirOwnPlurals) {
    Names::setBookNames(false);
    Board board(rulesOf(11, 5));
    board.play({0, 2});
    board.play({0, 4});
    const auto rowIn = [&](Language language) {
        installLanguage(language);
        return Readout::lane(board, {0, 2}, Direction::Row);
    };
    EXPECT_EQ(rowIn(Language::Czech), "Řádek 1: 2 prázdná, zde X, prázdné, O, 6 prázdných.");
    EXPECT_EQ(rowIn(Language::Russian), "Строка 1: 2 пустые, здесь X, пусто, O, 6 пустых.");
    EXPECT_EQ(rowIn(Language::English), "Row 1: 2 empty, X here, empty, O, 6 empty.");
    EXPECT_EQ(Readout::board(board),
              "X has 1 mark: row 1, column 3. O has 1 mark: row 1, column 5.");
}

TEST(Names, AreAsInBooksFromTenToTwentySixAndReadBack) {
    Names::setBookNames(true);
    for (const auto& [size, name] :
         {std::pair(9, "row 1, column 9"), {10, "i10"}, {26, "i26"}, {27, "row 1, column 9"}}) {
        const Rules rules = rulesOf(size, 5);
        EXPECT_EQ(Names::place(rules, {0, 8}), name);
        EXPECT_EQ(Names::cellNamed(rules, ' ' + Names::briefPlace(rules, {0, 8}).toUpper()),
                  (Cell{0, 8}));
    }
    EXPECT_EQ(Names::cellNamed(rulesOf(15, 5), "8 8"), std::nullopt);
    EXPECT_EQ(Names::cellNamed(rulesOf(15, 5), "hh"), std::nullopt);
}

TEST(Readout, SaysWhatTouchesTheCursorAndWhereTheCursorIsInALine) {
    const Board board = picture({"X . . . .", ". O X . .", ". . . O .", ". . . . .", ". . . . ."});
    EXPECT_EQ(Readout::around(board, {2, 2}),
              "Row 3, column 3, empty. Above: X. Right: O. Above left: O, X.");
    EXPECT_EQ(Readout::lane(board, {3, 2}, Direction::Row), "Row 4: 2 empty, empty here, 2 empty.");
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
    EXPECT_EQ(hint(picture({"X X O", "O X .", ". . ."})),
              "Play row 3, column 2: it blocks column 2, though the game is lost.");
    EXPECT_THAT(hint(picture({"X O .", ". X .", ". . O"})), Says("it makes a fork on "));
    EXPECT_EQ(CoachText::threats(picture({"X X .", "O . .", "O . ."})).section('.', 0, 0),
              "X can win at row 1, column 3");
}

} // namespace
} // namespace tictactoe
