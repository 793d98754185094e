#include "gui/board/board_view.h"
#include "gui/widgets/quiet_progress.h"
#include "gui/window_fixture.h"

#include <QListWidget>
#include <QSpinBox>

namespace tictactoe {
namespace {

using CoachWindow = WindowFixture;

TEST_F(CoachWindow, AHintMarksACellUntilTheNextMove) {
    open();
    type("45H");
    settle();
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
    settle();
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

TEST_F(CoachWindow, TheAnalysisIsATableWhoseLinesCanBeSteppedThroughAndStopsWhenHidden) {
    open(twoPlayersOn(15));
    press(Qt::Key_Return);
    type("V");
    auto& lines = find<QListWidget>("lines");
    const Coach& coach = sitting->session.coach;
    waitUntil([&] { return lines.count() == 5 && coach.analysis().moves[0].line.size() > 1; });
    EXPECT_THAT(lines.item(0)->text(), Says("estimated at"));
    const std::vector<Cell> line = coach.analysis().moves[0].line;
    lines.setFocus();
    press(Qt::Key_Right);
    press(Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_THAT(large().scene().board.moves(), testing::ElementsAre(Cell{7, 7}, line[0], line[1]));
    EXPECT_EQ(board().moveCount(), 1);
    press(Qt::Key_Escape);
    EXPECT_EQ(large().scene().board, board());

    clickCell({0, 0});
    ASSERT_TRUE(coach.isBusy());
    type("V");
    EXPECT_FALSE(coach.isBusy());
}

TEST_F(CoachWindow, TheReviewLeadsFromMistakeToMistakeAndJudgesAnotherTry) {
    open();
    type("549");
    click("hint");
    settle();
    EXPECT_THAT(label("message"), Says("The deciding move: 5. X: row 3, column 3. It loses"));
    EXPECT_EQ(find<BoardView>("board").scene().notes.at({2, 2}).badge, "??");
    EXPECT_THAT(label("summary"), Says("X: best moves 2, good 0, mistakes 0, blunders 1."));
    type("B");
    EXPECT_THAT(label("message"), Says("Row 3: empty, empty, X."));
    for (const auto& [digit, verdict] : {std::pair("8", "It loses the game. Try again."),
                                         {"6", "That is better than the move of the game."}}) {
        click("retry");
        type(digit);
        settle();
        EXPECT_THAT(label("message"), Says(verdict));
    }
    click("previousMistake");
    EXPECT_THAT(label("message"), Says(". O: row 1, column 2. It loses the game."));
    EXPECT_EQ(sitting->total(), (Tally{0, 1, 0}));
}

TEST_F(CoachWindow, TrainingShowsFiguresCanBeStoppedAndIsForgotten) {
    open();
    LearnerStore& learner = sitting->session.learner;
    trigger(Command::Train);
    auto& train = find<QPushButton>("train", &dialog());
    train.click();
    waitUntil([&] { return train.text() == "Train"; });
    EXPECT_EQ(learner.knowledge(Rules()).positions.gameCount(), 400U);
    const auto& figures = find<QListWidget>("figures", &dialog());
    EXPECT_THAT(figures.item(figures.count() - 1)->text(), Says("lost 0."));

    find<QSpinBox>("games", &dialog()).setValue(100'000);
    train.click();
    auto& progress = find<QuietProgress>("progress", &dialog());
    waitUntil([&] { return progress.percent() > 0; });
    press(Qt::Key_Escape);
    waitUntil([&] { return openDialog() == nullptr; });
    EXPECT_THAT(learner.knowledge(Rules()).positions.gameCount(),
                testing::AllOf(testing::Gt(400U), testing::Lt(100'400U)));
    trigger(Command::Forget);
    answer(true);
    EXPECT_EQ(learner.knowledge(Rules()).positions.gameCount(), 0U);
}

TEST_F(CoachWindow, StatisticsHaveARowForEachBoardAndOpponent) {
    open();
    type("456N549");
    trigger(Command::Statistics);
    settle();
    EXPECT_EQ(find<QListWidget>("table").item(0)->text(),
              "3×3, 3 in a row. Medium. Games: 2. Wins: 1. Draws: 0. Losses: 1. Streak: 0. "
              "Longest streak: 1");
    EXPECT_THAT(label("results"), Says("50% lately"));
}

TEST_F(CoachWindow, StatisticsListTheLevelsFromWeakToStrong) {
    open();
    sitting->store.update([](StoredData& data) {
        for (const int strength : {7, 8, 71}) {
            data.scores.record({Rival::make(rulesOf(15, 5), Opponent::Hard, strength)},
                               Outcome::Draw);
        }
    });
    trigger(Command::Statistics);
    settle();
    EXPECT_THAT(find<QListWidget>("table").item(1)->text(), Says("7.1"));
}

} // namespace
} // namespace tictactoe
