#include "gui/window_fixture.h"

#include <QAccessible>
#include <QLineEdit>
#include <QScrollBar>
#include <QSpinBox>

namespace tictactoe {
namespace {

using LargeWindow = WindowFixture;

TEST_F(LargeWindow, APresetChangesTheBoardAndKeepsTheFocusOnIt) {
    open({.opponent = Opponent::Hard});
    type("456");
    chooseGame("Five in a row");
    EXPECT_EQ(board().rules(), rulesOf(15, 5));
    EXPECT_TRUE(large().hasFocus());
    EXPECT_EQ(label("xWins"), "X wins: 0");
    EXPECT_EQ(find<QComboBox>("difficulty").currentText(), "Pupil");
    EXPECT_EQ(find<QComboBox>("difficulty").findText("Hard"), -1);
    EXPECT_EQ(find<QPushButton>("title").text(), "Five in a row: 15×15, 5 in a row, freestyle");
    chooseGame("Classic");
    EXPECT_TRUE(cell(5).hasFocus());
    EXPECT_EQ(label("xWins"), "X wins: 1");
    EXPECT_EQ(find<QComboBox>("difficulty").currentText(), "Hard (unbeatable)");
}

TEST_F(LargeWindow, AnotherGameCannotBeSetToAnythingImpossible) {
    open(twoPlayersOn(20));
    const auto another = [&] {
        trigger(Command::ChooseGame);
        click("otherGame");
    };
    another();
    type("7");
    press(Qt::Key_Tab);
    type("9");
    press(Qt::Key_Return);
    EXPECT_EQ(board().rules(), rulesOf(7, 7)) << "the line is cut to the side";

    another();
    find<QComboBox>("rule", &dialog()).setCurrentIndex(2);
    find<QComboBox>("opening", &dialog()).setCurrentIndex(1);
    find<QComboBox>("clock", &dialog()).setCurrentIndex(1);
    EXPECT_EQ(find<QSpinBox>("size", &dialog()).value(), 15);
    find<QSpinBox>("size", &dialog()).selectAll();
    type("30");
    press(Qt::Key_Return);
    EXPECT_EQ(find<QPushButton>("title").text(), "30×30, 5 in a row, renju, Swap2");
    EXPECT_EQ(sitting->match().play.clocks().setting.base, std::chrono::minutes(3));
}

TEST_F(LargeWindow, TheMoveFieldReadsAndChoosesAndAnEmptyEnterStaysInIt) {
    open(twoPlayersOn(15));
    chooseGame("Gomoku");
    type("I");
    const auto enter = [&](const std::string& text) {
        type(text);
        press(Qt::Key_Return);
        return label("message");
    };
    for (const char* move : {"H8", "", "N9", "A1"}) {
        enter(move);
    }
    EXPECT_EQ(board().moveCount(), 3);
    EXPECT_THAT(label("message"), Says("Press 1 to take X, 2 to take O"));
    EXPECT_THAT(enter("N"), Says("is not a cell"));
    EXPECT_THAT(enter("2"), Says("takes O"));
    EXPECT_THAT(enter("B"), Says("O has 1 mark: n9."));
    EXPECT_EQ(enter("R A1"), "Row 1: X here, 14 empty.");
    EXPECT_TRUE(find<QLineEdit>("cellEntry").hasFocus());
}

TEST_F(LargeWindow, KeysMoveJumpAndPlay) {
    open(twoPlayersOn(100));
    type("G98");
    press(Qt::Key_Tab);
    type("3");
    press(Qt::Key_Return);
    press(Qt::Key_Return);
    press(Qt::Key_PageUp);
    press(Qt::Key_End);
    press(Qt::Key_Space);
    type("5");
    EXPECT_THAT(board().moves(), testing::ElementsAre(Cell{97, 2}, Cell{87, 99}));
    type("X");
    EXPECT_EQ(large().currentCell(), (Cell{97, 2}));
    EXPECT_TRUE(large().isInSight({97, 2}));
    type("L");
    EXPECT_EQ(large().currentCell(), (Cell{87, 99}));
}

TEST_F(LargeWindow, TheViewStaysForAReplyOutOfSightAndAnArrowLeadsThere) {
    open({.rules = rulesOf(100, 5)});
    const QPoint start = large().scrollPosition();
    ASSERT_TRUE(large().isInSight({50, 50}));
    clickCell({50, 50});
    sitting->awaitReply();
    EXPECT_EQ(large().scrollPosition(), start);
    QTest::mouseClick(&find<QAbstractButton>("edgeArrow"), Qt::LeftButton);
    EXPECT_TRUE(large().isInSight({0, 0}));
    press(Qt::Key_Backspace);
    EXPECT_EQ(large().scrollPosition(), start);

    large().scrollTo({0, 0});
    clickCell({3, 3});
    sitting->awaitReply();
    EXPECT_EQ(board().moveCount(), 4);
    EXPECT_EQ(large().scrollPosition(), QPoint());
}

TEST_F(LargeWindow, ABoardFitsUntilZoomedAndZoomingOrDraggingPlaysNothing) {
    open(twoPlayersOn(10));
    const int fitting = large().grid().pitch;
    EXPECT_TRUE(large().isInSight({0, 0}) && large().isInSight({9, 9}));
    press(Qt::Key_Plus, Qt::ControlModifier);
    const QPoint middle = large().viewport()->rect().center();
    QWheelEvent wheel(middle, large().mapToGlobal(middle), {}, {0, 480}, Qt::NoButton,
                      Qt::ControlModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(large().viewport(), &wheel);
    EXPECT_GT(large().grid().pitch, 2 * fitting);

    const QPoint before = large().scrollPosition();
    QTest::mousePress(large().viewport(), Qt::LeftButton, {}, middle);
    QTest::mouseMove(large().viewport(), middle + QPoint(0, 30));
    QTest::mouseRelease(large().viewport(), Qt::LeftButton, {}, middle + QPoint(0, 30));
    EXPECT_EQ(large().scrollPosition(), before - QPoint(0, 30));
    press(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(large().grid().pitch, fitting);
    EXPECT_EQ(large().verticalScrollBar()->maximum(), 0);
    EXPECT_EQ(board().moveCount(), 0);
}

TEST_F(LargeWindow, AWideWindowGivesTheBoardItsHeightAndNoMessageMovesIt) {
    open(twoPlayersOn(15));
    // The second is 1920×1080 at a scale of 2.
    for (const QSize size : {QSize(1920, 1040), QSize(960, 540), QSize(560, 760)}) {
        window->resize(size);
        settle();
        ASSERT_EQ(window->size(), size);
        const QRect place = find<QWidget>("board").geometry();
        EXPECT_TRUE(large().isInSight({0, 0}) && large().isInSight({14, 14}));
        EXPECT_EQ(15 * large().grid().pitch >= 0.72 * size.height(), size.width() > size.height());
        sitting->session.narrator.say(QString("A long message. ").repeated(40));
        settle();
        EXPECT_EQ(find<QWidget>("board").geometry(), place);
    }
}

TEST_F(LargeWindow, MovesAreTypedAndNamedAsInBooksUnlessRowsAreWanted) {
    open(twoPlayersOn(15));
    type("IH8");
    press(Qt::Key_Return);
    EXPECT_EQ(label("message"), "X plays h8.");
    type("Z9");
    press(Qt::Key_Return);
    EXPECT_THAT(label("message"), Says("is not a cell of this board"));
    type("A1");
    press(Qt::Key_Return);
    EXPECT_THAT(board().moves(), testing::ElementsAre(Cell{7, 7}, Cell{14, 0}));
    press(Qt::Key_Escape);
    EXPECT_TRUE(large().hasFocus() && find<QLineEdit>("cellEntry").isHidden());
    switchPreference("rowsAndColumns");
    press(Qt::Key_L, Qt::ShiftModifier);
    EXPECT_EQ(label("message"), "O plays row 15, column 1.");
}

TEST_F(LargeWindow, RenjuMarksAndRefusesAForbiddenCell) {
    open();
    chooseGame("Renju");
    EXPECT_EQ(board().rules(), rulesOf(15, 5, Rule::Renju));
    for (const Cell move : {Cell{7, 5}, {7, 6}, {5, 7}, {6, 7}}) {
        clickCell(move);
        sitting->awaitReply();
    }
    EXPECT_EQ(large().scene().nameOf({7, 7}), "h8, empty, forbidden: two open threes");
    clickCell({7, 7});
    EXPECT_EQ(label("message"), "h8 is forbidden to Black: two open threes.");
    changeBoard(20, 5);
    EXPECT_EQ(board().rules(), rulesOf(20, 5, Rule::Renju));
}

TEST_F(LargeWindow, TwoPeopleFindSwap2sChoicesOnTheButtons) {
    open(twoPlayersOn(15));
    chooseGame("Gomoku");
    for (int mark = 0; mark < 3; ++mark) {
        clickCell({mark, 0});
    }
    EXPECT_EQ(label("status"), "The second player chooses a side.");
    EXPECT_EQ(buttons(), "Take X, Take O, Add two marks");
    click("newGame");
    clickCell({3, 0});
    clickCell({4, 0});
    click("hint");
    EXPECT_EQ(label("message"), "The first player takes O. O's turn.");
}

TEST_F(LargeWindow, LeavingTenMovesAsksFirst) {
    open(twoPlayersOn(15));
    for (int move = 0; move < 10; ++move) {
        sitting->session.send(action::ChooseCell{{0, move}});
    }
    QTest::keyClick(&find<QComboBox>("mode"), Qt::Key_Up);
    EXPECT_THAT(answer(false), Says("not finished"));
    EXPECT_EQ(find<QComboBox>("mode").currentText(), "Two players");
    chooseGame("Classic");
    answer(false);
    chooseGame("Five in a row");
    EXPECT_EQ(board().moveCount(), 10);
    press(Qt::Key_N);
    answer(true);
    EXPECT_EQ(board().moveCount(), 0);
}

TEST_F(LargeWindow, AScreenReaderSeesOnlyTheCellsAroundTheCursorAndCanPressOne) {
    open(twoPlayersOn(100));
    QAccessibleInterface* canvas = QAccessible::queryAccessibleInterface(&large());
    EXPECT_EQ(canvas->role(), QAccessible::Canvas);
    EXPECT_EQ(canvas->tableInterface(), nullptr);
    EXPECT_EQ(canvas->childCount(), 19 * 19);
    EXPECT_EQ(canvas->indexOfChild(canvas->focusChild()), 19 * 19 / 2);
    QAccessibleInterface* corner = canvas->child(0);
    corner->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
    EXPECT_EQ(corner->text(QAccessible::Name), "Row 42, column 42, X");
    changeBoard(4, 4);
    EXPECT_EQ(canvas->childCount(), 16);
    EXPECT_EQ(canvas->child(15)->text(QAccessible::Name), "Row 4, column 4, empty");
}

} // namespace
} // namespace tictactoe
