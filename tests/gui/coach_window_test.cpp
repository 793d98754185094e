#include "gui/board/board_view.h"
#include "gui/board/mini_board.h"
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
    EXPECT_EQ(label("message"), "Play in the middle right. That wins in the middle row. With help, "
                                "this game cannot extend your streak.");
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

TEST_F(CoachWindow, TheAnalysisTakesInquiriesLeavesCellsOutAndStopsWhenTold) {
    open(twoPlayersOn(15));
    paste("h8 a1 i8 a15 j9 o1 j10 o15");
    type("V");
    Coach& coach = sitting->session.coach;
    QString heard;
    const QObject listener;
    QObject::connect(&sitting->session.narrator, &Narrator::spoke, &listener,
                     [&](const QString& words) { heard += words; });
    auto& inquiry = find<QComboBox>("inquiry");
    inquiry.setCurrentText("A win by fours");
    waitUntil([&] { return label("analysis").contains("There is no win by fours."); });
    waitUntil([&] { return find<QPushButton>("stopAnalysis").text() == "Done"; });
    inquiry.setCurrentText("A win by threats");
    settle();
    press(Qt::Key_V, Qt::ShiftModifier);
    EXPECT_THAT(heard, Says("A win by threats: j8 (win in 3). The line: j8, "));

    inquiry.setCurrentText("The best moves");
    sitting->session.send(action::LeaveOut{{7, 9}});
    waitUntil([&] { return !coach.analysis().moves.empty(); });
    EXPECT_NE(coach.analysis().moves.front().cell, (Cell{7, 9}));
    EXPECT_THAT(large().scene().notes.at({7, 9}).spoken, testing::Contains("left out"));

    paste("h8 i9 j8");
    EXPECT_THAT(coach.request().leftOut, testing::IsEmpty());
    waitUntil([&] { return !coach.analysis().moves.empty(); });
    press(Qt::Key_Z, Qt::ShiftModifier);
    EXPECT_FALSE(coach.analyst().isRunning());
    EXPECT_THAT(label("message"), Says("The analysis is stopped. Best move:"));
    click("stopAnalysis");
    EXPECT_TRUE(coach.analyst().isRunning());

    // A look at a line only holds it up.
    coach.setPreview({{0, 1}});
    EXPECT_FALSE(coach.analyst().isRunning());
    press(Qt::Key_Escape);
    EXPECT_TRUE(coach.analyst().isRunning());

    sitting->store.update([](StoredData& data) { data.preferences.analysisLines = 8; });
    waitUntil([&] { return find<QListWidget>("lines").count() == 8; });
}

TEST_F(CoachWindow, SeeWhyIsOneSentenceOnTheBoardAndTheFullReviewIsAStepFurther) {
    open();
    type("589");
    click("hint");
    settle();
    const BoardScene& scene = find<BoardView>("board").scene();
    EXPECT_EQ(label("status"), "O had two in the top row.");
    EXPECT_THAT(label("message"), Says("Block it in the top right corner."));
    EXPECT_THAT(scene.traces, testing::ElementsAre(Trace{{{0, 0}, Direction::Row, 3}, Mark::O}));
    EXPECT_TRUE(scene.notes.at({0, 2}).isHint);
    EXPECT_EQ(buttons(), "Full review, Try it, Play again");
    EXPECT_EQ(window->findChild<QWidget*>("panel"), nullptr);

    for (const char* wrong : {"4", "6"}) {
        type(wrong);
        settle();
        EXPECT_EQ(drawing(board()), "\nO O .\n. X .\n. X .");
    }
    QTest::mouseClick(&cell(3), Qt::LeftButton);
    settle();
    EXPECT_EQ(drawing(board()), "\nO O X\n. X .\n. X .");
    EXPECT_EQ(label("status"), "Well done!");
    click("undo");
    settle();
    EXPECT_TRUE(find<QWidget>("panel").isVisible());
}

TEST_F(CoachWindow, TheReviewLeadsFromMistakeToMistakeAndJudgesAnotherTry) {
    open();
    type("549E");
    settle();
    EXPECT_THAT(label("message"),
                Says("5. X: the bottom right corner. It loses the game. X could have won at once"));
    EXPECT_EQ(find<BoardView>("board").scene().notes.at({2, 2}).badge, "??");
    EXPECT_THAT(label("summary"), Says("X: best moves 2, good 0, mistakes 0, big mistakes 1."));
    type("B");
    EXPECT_THAT(label("message"), Says("Row 3: empty, empty, X."));
    for (const auto& [digit, verdict] : {std::pair("8", "Your move is taken back. Try again."),
                                         {"6", "That is better than the move of the game."}}) {
        click("retry");
        type(digit);
        settle();
        EXPECT_THAT(label("message"), Says(verdict));
    }
    click("previousMistake");
    EXPECT_THAT(label("message"), Says(". O: the top middle. It loses the game."));
    EXPECT_EQ(sitting->total(), (Tally{0, 1, 0}));
}

TEST_F(CoachWindow, TheLearnerShowsWhatItHasLearned) {
    open({.opponent = Opponent::Learner});
    type("456");
    waitUntil([&] { return label("message").contains("The Learner"); });
    const Portrait portrait = sitting->session.activity().portrait();
    EXPECT_EQ(portrait.expression, Expression::Sad);
    EXPECT_THAT(label("message"), Says("Such a move"));
    EXPECT_THAT(rowsOf(portrait.picture.value_or(ShapePicture{1, 1, {}}), Mark::O, Rules()),
                testing::AllOf(testing::SizeIs(3), testing::Each(testing::SizeIs(3))));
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
    trigger(Command::Train);
    click("forget");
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
    EXPECT_EQ(label("results"), "In 2 games against the computer you won 1, drew 0 and lost 1.");
    EXPECT_THAT(find<QListWidget>("badges").item(0)->text(),
                testing::AllOf(Says("First win"), Says("done")));
}

TEST_F(CoachWindow, StatisticsCompareOnlyDifferentGamesAndShowOneDaysClimb) {
    open();
    for (int game = 0; game < 20; ++game) {
        type(game < 12 ? "N549" : "N456");
    }
    sitting->session.progress.update(
        [](Progress& progress) { progress.notePuzzle("a", 500, PuzzleResult::Solved, 100); });
    click("record");
    settle();
    EXPECT_THAT(label("results"), Says("0% in your first ten games, and 80% in the latest ten"));
    EXPECT_EQ(label("rating"), "Your puzzle rating is 600. You started at 500.");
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
    EXPECT_THAT(find<QListWidget>("table").item(1)->text(), Says("Club player"));
}

} // namespace
} // namespace tictactoe
