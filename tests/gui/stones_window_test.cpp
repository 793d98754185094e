#include "app/speech/stones.h"
#include "window_fixture.h"

#include <QAction>
#include <QLineEdit>

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

class StonesWindow : public WindowFixture {
protected:
    [[nodiscard]] QAction& stones() const { return window->commands()[Command::Stones]; }
    void play(Rules rules) const { change({.rules = rules, .twoPlayers = true}); }

    const Rules renju = rulesOf(15, 5, Rule::Renju);
};

TEST_F(StonesWindow, RenjuStartsWithStonesAndTheWholeWindowSpeaksOfThem) {
    open({.opponent = Opponent::Human});
    EXPECT_FALSE(stones().isVisible());
    play(renju);
    EXPECT_THAT(sitting->session.narrator.lastMessage(), Says("Black's turn."));
    EXPECT_TRUE(stones().isVisible() && stones().isChecked() && large().scene().hasStones());
    clickCell({7, 7});
    EXPECT_EQ(large().scene().nameOf({7, 7}), "h8, black");
    settle();
    EXPECT_THAT(window->commands()[Command::TakeO].text(), Says("Take White"));

    trigger(Command::Stones);
    EXPECT_FALSE(large().scene().hasStones());
    EXPECT_EQ(label("status"), "O's turn.");
    EXPECT_EQ(sitting->session.narrator.lastMessage(), "O's turn.");
}

TEST_F(StonesWindow, RenjuAndTheOtherGamesEachKeepTheirChoiceOverARestart) {
    open(twoPlayersOn(15));
    EXPECT_FALSE(stones().isChecked());
    trigger(Command::Stones);
    play(renju);
    trigger(Command::Stones);
    settle();
    open({.rules = renju});
    EXPECT_FALSE(large().scene().hasStones());
    play(rulesOf(20, 5));
    EXPECT_TRUE(large().scene().hasStones());
    play(Rules());
    EXPECT_THAT(sitting->session.narrator.lastMessage(), Says("X's turn."));
}

TEST_F(StonesWindow, TheChoosersRenjuCardSpeaksOfBlackBesideAnyBoard) {
    open();
    trigger(Command::ChooseGame);
    EXPECT_THAT(find<QPushButton>("game10").accessibleDescription(), Says("forbidden to Black"));
    EXPECT_FALSE(showsStones());
}

TEST_F(StonesWindow, NothingOnAFreeCellIsDrawnOnADiscThatWouldPassForAWhiteStone) {
    open();
    paste("(;GM[4]RU[renju]AB[gh][hg][fh][hf]AW[aa][ac][ae][ag]LB[cc:.]TR[kk])");
    const QImage image = large().viewport()->grab().toImage();
    // A label, a sign, and a cell that is forbidden to Black.
    for (const Cell cell : {Cell{2, 2}, Cell{10, 10}, Cell{7, 7}}) {
        const QRect rect = large().grid().rectOf(cell);
        int pale = 0;
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            for (int x = rect.left(); x <= rect.right(); ++x) {
                pale += static_cast<int>(image.pixelColor(x, y).blue() > 200);
            }
        }
        EXPECT_LT(pale, rect.width() * rect.height() / 20) << cell.row;
    }
}

class PreferencesWindow : public WindowFixture {};

TEST_F(PreferencesWindow, KeepsThePlayersNameAsItIsTyped) {
    open();
    trigger(Command::Preferences);
    QTest::keyClicks(&find<QLineEdit>("yourName"), "Anna Nova ");
    settle();
    open();
    EXPECT_EQ(sitting->store.data().preferences.name, "Anna Nova");
    trigger(Command::Preferences);
    EXPECT_EQ(find<QLineEdit>("yourName").text(), "Anna Nova");
}

} // namespace
} // namespace tictactoe
