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
    trigger(Command::Fifteen);
    EXPECT_EQ(board().rules(), rulesOf(15, 5));
    EXPECT_TRUE(large().hasFocus());
    EXPECT_EQ(label("xWins"), "X wins: 0");
    EXPECT_EQ(find<QComboBox>("difficulty").currentText(), "Hard");
    EXPECT_TRUE(find<QComboBox>("strength").isVisible());
    EXPECT_EQ(find<QComboBox>("strength").currentText(), "3 Pupil (570)");
    trigger(Command::Classic);
    EXPECT_TRUE(cell(5).hasFocus());
    EXPECT_EQ(label("xWins"), "X wins: 1");
    EXPECT_FALSE(find<QComboBox>("strength").isVisible());
}

TEST_F(LargeWindow, CustomCannotBeSetToAnImpossiblePair) {
    open(twoPlayersOn(20));
    trigger(Command::CustomBoard);
    type("7");
    press(Qt::Key_Tab);
    EXPECT_EQ(find<QSpinBox>("second", &dialog()).maximum(), 7);
    type("9");
    press(Qt::Key_Return);
    EXPECT_EQ(board().rules(), rulesOf(7, 5)) << "9 is refused, and the line stays as it was";
    EXPECT_TRUE(window->commands()[Command::CustomBoard].isChecked());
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
    // The second is 1920×1080 at a scale of 2, less a title bar and a task bar.
    for (const QSize size : {QSize(1920, 1040), QSize(960, 480), QSize(560, 760)}) {
        // As in a drag: the parts that a small window does without go first.
        for (const QSize step : {size + QSize(0, 10), size}) {
            window->resize(step);
            settle();
        }
        ASSERT_EQ(window->size(), size);
        const QRect place = find<QWidget>("board").geometry();
        EXPECT_TRUE(large().isInSight({0, 0}) && large().isInSight({14, 14}));
        EXPECT_EQ(15 * large().grid().pitch >= 0.85 * size.height(), size.width() > size.height());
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
    trigger(Command::RowsAndColumns);
    press(Qt::Key_L, Qt::ShiftModifier);
    EXPECT_EQ(label("message"), "O plays row 15, column 1.");
}

TEST_F(LargeWindow, RenjuMarksAndRefusesAForbiddenCell) {
    open();
    trigger(Command::Renju);
    EXPECT_EQ(board().rules(), rulesOf(15, 5, Rule::Renju));
    for (const Cell move : {Cell{7, 5}, {7, 6}, {5, 7}, {6, 7}}) {
        clickCell(move);
        sitting->awaitReply();
    }
    EXPECT_EQ(large().scene().nameOf({7, 7}), "h8, empty, forbidden: two open threes");
    clickCell({7, 7});
    EXPECT_EQ(label("message"), "h8 is forbidden to X: two open threes.");
    trigger(Command::Twenty);
    EXPECT_EQ(board().rules(), rulesOf(20, 5, Rule::Renju));
}

TEST_F(LargeWindow, TwoPeopleFindSwap2sChoicesOnTheButtons) {
    open(twoPlayersOn(15));
    trigger(Command::Swap2);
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
    trigger(Command::Classic);
    answer(false);
    EXPECT_TRUE(window->commands()[Command::Fifteen].isChecked());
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
    trigger(Command::FourByFour);
    EXPECT_EQ(canvas->childCount(), 16);
    EXPECT_EQ(canvas->child(15)->text(QAccessible::Name), "Row 4, column 4, empty");
}

} // namespace
} // namespace tictactoe
