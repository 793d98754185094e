#include "gui/board/classic_board.h"
#include "gui/board/large_board.h"
#include "gui/board_fixture.h"

#include <QKeyEvent>
#include <QShortcut>

namespace tictactoe {
namespace {

// Each test runs on the nine buttons and on the canvas.
class EitherBoard : public BoardFixture, public testing::WithParamInterface<int> {
protected:
    void SetUp() override { show(sceneOf(GetParam())); }

    static std::vector<QAccessibleInterface*> buttonsUnder(QAccessibleInterface* top) {
        std::vector<QAccessibleInterface*> buttons;
        for (std::vector<QAccessibleInterface*> left = {top}; !left.empty();) {
            QAccessibleInterface* next = left.back();
            left.pop_back();
            for (int index = next->childCount() - 1; index >= 0; --index) {
                left.push_back(next->child(index));
            }
            if (next->role() == QAccessible::Button) {
                buttons.push_back(next);
            }
        }
        return buttons;
    }
    [[nodiscard]] std::vector<QAccessibleInterface*> accessibleCells() const {
        return buttonsUnder(QAccessible::queryAccessibleInterface(view));
    }
};

INSTANTIATE_TEST_SUITE_P(Board, EitherBoard, testing::Values(3, 15));

TEST_P(EitherBoard, TheCursorComesWithAKeyAndGoesWithAClick) {
    const QImage plain = look();
    press(Qt::Key_Control);
    EXPECT_EQ(look(), plain);
    press(Qt::Key_Q);
    EXPECT_NE(look(), plain);
    click({1, 1});
    EXPECT_EQ(look(), plain);

    const QShortcut shortcut(Qt::Key_5, &window);
    press(Qt::Key_5);
    EXPECT_TRUE(view->showsCursor());
}

TEST_P(EitherBoard, AKeyInAnotherWindowShowsNoCursor) {
    QWidget other;
    QTest::keyClick(&other, Qt::Key_Q);
    EXPECT_FALSE(view->showsCursor());
}

TEST_P(EitherBoard, AScreenReadersPressPlaysAndShowsTheCursor) {
    accessibleCells().at(1)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
    EXPECT_THAT(chosen, testing::ElementsAre(Cell{0, 1}));
    EXPECT_EQ(view->currentCell(), (Cell{0, 1}));
    EXPECT_TRUE(view->showsCursor());
}

TEST_P(EitherBoard, AScreenReaderFindsEachCellOnceWhateverWasShownBefore) {
    EXPECT_EQ(std::ssize(accessibleCells()), GetParam() * GetParam());
    for (const int size : {4, 3, 5}) {
        view->setScene(sceneOf(size));
        EXPECT_EQ(std::ssize(accessibleCells()), size * size);
    }
}

TEST_P(EitherBoard, OnlyAKeyThatCannotMoveReachesTheEdge) {
    press(Qt::Key_Home, Qt::ControlModifier);
    press(Qt::Key_Right);
    press(Qt::Key_Left);
    press(Qt::Key_Return);
    EXPECT_EQ(edges, 0);
    press(Qt::Key_Left);
    press(Qt::Key_Up);
    EXPECT_EQ(edges, 2);
}

TEST_P(EitherBoard, ARightClickOrDeleteClearsAndPlaysNothing) {
    click(rectOf({0, 2}).center(), Qt::RightButton);
    press(Qt::Key_Down);
    press(Qt::Key_Delete);
    EXPECT_THAT(cleared, testing::ElementsAre(Cell{0, 2}, Cell{1, 2}));
    EXPECT_THAT(chosen, testing::IsEmpty());
}

TEST_P(EitherBoard, CursorKeysWithAltOrShiftAreLeftToTheWindow) {
    const Cell start = view->currentCell();
    for (const auto modifier : {Qt::AltModifier, Qt::ShiftModifier}) {
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Home, Qt::Key_PageUp}) {
            QKeyEvent event(QEvent::KeyPress, key, modifier);
            QApplication::sendEvent(window.focusWidget(), &event);
            EXPECT_FALSE(event.isAccepted());
        }
    }
    EXPECT_EQ(view->currentCell(), start);
    EXPECT_EQ(edges, 0);
}

TEST_P(EitherBoard, ItIsOneTabStopWhereverTheWindowPutsIt) {
    QList<QWidget*> order;
    for (int count = 0; count < 3; ++count) {
        order << new QPushButton(&window);
        window.layout()->addWidget(order.back());
    }
    QApplication::processEvents();
    const QList<QWidget*> chain =
        order.first(1) + view->findChild<ClassicBoard*>()->findChildren<QWidget*>()
        << view->findChild<LargeBoard*>() << order.sliced(1);
    for (qsizetype index = 1; index < chain.size(); ++index) {
        QWidget::setTabOrder(chain[index - 1], chain[index]);
    }
    press(Qt::Key_Left);
    order[0]->setFocus();
    press(Qt::Key_Tab);
    EXPECT_TRUE(view->isAncestorOf(window.focusWidget()));
    for (QWidget* next : {order[1], order[2], order[0]}) {
        press(Qt::Key_Tab);
        EXPECT_EQ(window.focusWidget(), next);
    }
}

TEST_P(EitherBoard, ACelebrationComesOnlyWhenAskedForAndLeavesNothingRunning) {
    const auto isMoving = [&] {
        const auto all = view->findChildren<QAbstractAnimation*>();
        return std::any_of(all.begin(), all.end(), [](const QAbstractAnimation* animation) {
            return animation->state() == QAbstractAnimation::Running;
        });
    };
    const auto skipTo = [&](double share) {
        for (QAbstractAnimation* animation : view->findChildren<QAbstractAnimation*>()) {
            animation->setCurrentTime(qRound(animation->duration() * share));
        }
    };
    BoardScene won = sceneOf(
        GetParam(), {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}, {2, 2}, {0, 3}, {2, 3}, {0, 4}});
    won.mood = Mood::Won;
    view->setAnimated(true);
    view->setScene(won);
    EXPECT_FALSE(isMoving());
    const QImage still = look();

    view->celebrate();
    skipTo(0.5);
    view->setScene(won);
    EXPECT_NE(look(), still);
    click(rectOf({2, 0}).center());
    EXPECT_THAT(chosen, testing::ElementsAre(Cell{2, 0}));
    skipTo(1);
    EXPECT_FALSE(isMoving());
    EXPECT_EQ(look(), still);

    view->celebrate();
    view->setScene(sceneOf(GetParam()));
    EXPECT_FALSE(isMoving());
    view->setAnimated(false);
    view->celebrate();
    EXPECT_FALSE(isMoving());
}

} // namespace
} // namespace tictactoe
