#include "gui/window_fixture.h"

#include <QAccessible>
#include <QScrollBar>

namespace tictactoe {
namespace {

using LargeWindow = WindowFixture;

RequestedChoices twoPlayersOn(int size) {
    return {.rules = rulesOf(size, 5), .opponent = Opponent::Human};
}

TEST_F(LargeWindow, APresetChangesTheBoardAndKeepsTheFocusOnIt) {
    open({.opponent = Opponent::Hard});
    type("456");
    trigger(Command::Fifteen);
    EXPECT_EQ(board().rules(), rulesOf(15, 5));
    EXPECT_TRUE(large().hasFocus());
    EXPECT_EQ(label("xWins"), "X wins: 0");
    EXPECT_EQ(find<QComboBox>("difficulty").currentText(), "Hard");
    EXPECT_TRUE(find<QComboBox>("strength").isVisible());
    EXPECT_EQ(find<QComboBox>("strength").currentText(), "3");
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
    type("9");
    press(Qt::Key_Return);
    EXPECT_EQ(board().rules().size(), 7);
    EXPECT_LE(board().rules().lineLength(), 7);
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

TEST_F(LargeWindow, LeavingTenMovesAsksFirst) {
    open(twoPlayersOn(15));
    for (int move = 0; move < 10; ++move) {
        sitting->controller.play({0, move});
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
