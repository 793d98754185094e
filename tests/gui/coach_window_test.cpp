#include "gui/window_fixture.h"

#include <QClipboard>
#include <QFileDialog>
#include <QListWidget>
#include <QMimeData>
#include <QSpinBox>
#include <QTreeWidget>

namespace tictactoe {
namespace {

class CoachWindow : public WindowFixture {
protected:
    void awaitCoach() const {
        waitUntil([&] { return !sitting->session.coach.isBusy(); });
    }
    void chooseFile(Command command, const QString& path) const {
        trigger(command);
        dynamic_cast<QFileDialog&>(dialog()).selectFile(path);
        dialog().accept();
        QApplication::processEvents();
    }
};

TEST_F(CoachWindow, AHintMarksACellUntilTheNextMove) {
    open();
    type("45H");
    awaitCoach();
    EXPECT_EQ(label("message"), "Play row 2, column 3: it wins with row 2. With help, this game "
                                "cannot extend your streak.");
    EXPECT_EQ(cell(6).accessibleName(), "Row 2, column 3, empty, suggested");
    press(Qt::Key_Return);
    EXPECT_EQ(cell(6).accessibleName(), "Row 2, column 3, X");
    EXPECT_EQ(label("xWins"), "X wins: 1");
    EXPECT_EQ(label("currentStreak"), "Current streak: 0");
}

TEST_F(CoachWindow, AnalysisAndThreatsArePartOfEachCellsName) {
    open(twoPlayers);
    type("V1");
    awaitCoach();
    EXPECT_EQ(cell(5).accessibleName(), "Row 2, column 2, empty, draw");
    EXPECT_EQ(cell(2).accessibleName(), "Row 1, column 2, empty, loss in 3");
    type("V52");
    press(Qt::Key_T, Qt::ShiftModifier);
    EXPECT_EQ(cell(3).accessibleName(), "Row 1, column 3, empty, X can win here");
}

TEST_F(CoachWindow, AnalysisLeftOnMakesTheNextGameAssistedToo) {
    open();
    type("VN456");
    EXPECT_EQ(sitting->streak(), Streak{});
    type("VN456");
    EXPECT_EQ(sitting->streak(), (Streak{1, 1}));
}

TEST_F(CoachWindow, LargeBoardAnalysisIsLabelledAsAnEstimate) {
    open({.rules = rulesOf(15, 5), .opponent = Opponent::Human});
    press(Qt::Key_Return);
    type("V");
    awaitCoach();
    EXPECT_THAT(label("analysis"), Says("Best moves, by estimate: 1. row"));
}

TEST_F(CoachWindow, TheMoveListFollowsUndo) {
    open();
    trigger(Command::MoveList);
    trigger(Command::MoveNumbers);
    type("59U7");
    const auto& list = find<QListWidget>("moveList");
    ASSERT_EQ(list.count(), 4);
    EXPECT_EQ(list.item(2)->text(), "3. X: row 3, column 1");
    EXPECT_EQ(cell(7).accessibleName(), "Row 3, column 1, X, move 3");
}

TEST_F(CoachWindow, TheReviewFindsTheLosingMoveAndTriesAgain) {
    open();
    type("549E");
    auto& moves = find<QListWidget>("moves", &dialog());
    waitUntil([&] { return moves.count() == 6; });
    EXPECT_THAT(moves.currentItem()->text(), Says("5. X: row 3, column 3. It loses the game."));
    press(Qt::Key_Return);
    EXPECT_EQ(board().moveCount(), 4);
    type("6");
    EXPECT_EQ(sitting->total(), (Tally{0, 1, 0}));
}

TEST_F(CoachWindow, TrainingShowsFiguresCanBeStoppedAndIsForgotten) {
    open();
    LearnerStore& learner = sitting->session.learner;
    trigger(Command::Train);
    auto& train = find<QPushButton>("train", &dialog());
    train.click();
    waitUntil([&] { return train.text() == "Train"; });
    EXPECT_EQ(learner.memory(Rules()).gameCount(), 400U);
    const auto& figures = find<QListWidget>("figures", &dialog());
    EXPECT_THAT(figures.item(figures.count() - 1)->text(), Says("lost 0."));

    find<QSpinBox>("games", &dialog()).setValue(100'000);
    train.click();
    press(Qt::Key_Escape);
    waitUntil([&] { return openDialog() == nullptr; });
    EXPECT_LT(learner.memory(Rules()).gameCount(), 100'400U);
    trigger(Command::Forget);
    answer(true);
    EXPECT_EQ(learner.memory(Rules()).gameCount(), 0U);
}

TEST_F(CoachWindow, StatisticsHaveARowForEachBoardAndOpponent) {
    open();
    type("456N549");
    trigger(Command::Statistics);
    EXPECT_EQ(
        find<QTreeWidget>("table").topLevelItem(0)->data(0, Qt::AccessibleTextRole).toString(),
        "3×3, 3 in a row. Medium. Games: 2. Wins: 1. Draws: 0. Losses: 1. Streak: 0. "
        "Longest streak: 1");
}

TEST_F(CoachWindow, AGameSurvivesSaveOpenCopyPasteAndDrop) {
    open(twoPlayers);
    type("1592");
    const Board played = board();
    chooseFile(Command::Save, folder.filePath("má hra"));
    const QString path = folder.filePath("má hra.psq");
    press(Qt::Key_C, Qt::ControlModifier);
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(path)});
    const std::vector<std::function<void()>> ways = {
        [&] { chooseFile(Command::Open, path); }, [&] { press(Qt::Key_V, Qt::ControlModifier); },
        [&] {
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
            const QPointF point(50, 50);
#else
            const QPoint point(50, 50);
#endif
            QDragEnterEvent enter(point, Qt::CopyAction, &dropped, Qt::LeftButton, {});
            QDropEvent drop(point, Qt::CopyAction, &dropped, Qt::LeftButton, {});
            QApplication::sendEvent(window->windowHandle(), &enter);
            QApplication::sendEvent(window->windowHandle(), &drop);
        }};
    for (const auto& bringBack : ways) {
        trigger(Command::Fifteen);
        bringBack();
        EXPECT_EQ(board(), played);
    }
}

TEST_F(CoachWindow, BadTextIsShownAsPlainTextAndTheGameStays) {
    open();
    type("5");
    QApplication::clipboard()->setText("<h1>hello</h1>");
    trigger(Command::Paste);
    EXPECT_EQ(dynamic_cast<QMessageBox&>(dialog()).textFormat(), Qt::PlainText);
    EXPECT_THAT(answer(true), Says("<h1>hello</h1>"));
    EXPECT_EQ(board().moveCount(), 2);
}

} // namespace
} // namespace tictactoe
