#include "board_fixture.h"

#include <QWheelEvent>

#include <gmock/gmock.h>

#include <vector>

namespace tictactoe {
namespace {

class BoardWheel : public BoardFixture {
protected:
    BoardWheel() {
        QObject::connect(view, &BoardView::stepped, view,
                         [this](int way) { steps.push_back(way); });
    }

    // Upwards is positive. Only the system's own events would find their way from a 3×3 button.
    void turn(int angle, Qt::KeyboardModifiers modifiers = {}) {
        QWidget* target = view->scene().board.rules().isClassic()
                              ? find<QWidget>("cell5").parentWidget()
                              : large().viewport();
        const QPoint point = target->rect().center();
        QWheelEvent event(point, target->mapToGlobal(point), {}, {0, angle}, Qt::NoButton,
                          modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(target, &event);
    }

    std::vector<int> steps;
};

TEST_F(BoardWheel, StepsForwardWhenTurnedDownAndAddsUpATouchpadsFractions) {
    for (const int size : {3, 15}) {
        show(sceneOf(size));
        steps.clear();
        for (const int angle : {-240, -50, -50, -50, 120}) {
            turn(angle);
        }
        turn(-120, Qt::ShiftModifier);
        turn(-120, Qt::ControlModifier);
        EXPECT_THAT(steps, testing::ElementsAre(1, 1, 1, -1));
    }
}

TEST_F(BoardWheel, ScrollsABoardThatDoesNotFit) {
    show(sceneOf(100));
    const QPoint before = large().scrollPosition();
    turn(-120);
    EXPECT_GT(large().scrollPosition().y(), before.y());
    EXPECT_TRUE(steps.empty());
}

} // namespace
} // namespace tictactoe
