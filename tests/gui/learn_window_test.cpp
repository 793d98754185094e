#include "gui/board/board_view.h"
#include "gui/window_fixture.h"

#include <QListWidget>

namespace tictactoe {
namespace {

class LearnWindow : public WindowFixture {
protected:
    [[nodiscard]] const BoardScene& scene() const { return find<BoardView>("board").scene(); }
    [[nodiscard]] const Progress& progress() const { return sitting->session.progress.progress(); }
    void choose(Cell target) const {
        emit find<BoardView>("board").cellChosen(target);
        settle();
    }
    void start(Command command) const {
        trigger(command);
        settle();
    }
    void solve(bool withHints) const {
        while (label("status") != "Well done!") {
            for (int step = 0; step < 3 && withHints; ++step) {
                start(Command::Hint);
            }
            const auto hinted = std::find_if(scene().notes.begin(), scene().notes.end(),
                                             [](const auto& note) { return note.second.isHint; });
            choose(withHints ? hinted->first : hintFor(board()).cell);
        }
    }
    void openFile(const QByteArray& sgf) const {
        writeFile(folder.filePath("mine.sgf"), sgf);
        trigger(Command::Open);
        chooseFile(folder.filePath("mine.sgf"));
    }
};

TEST_F(LearnWindow, ALessonEarnsStarsThatLastAndLeavesTheGameWaiting) {
    open();
    type("5");
    start(Command::Lessons);
    EXPECT_EQ(buttons(), "Hint, Show the solution, Skip");
    EXPECT_TRUE(std::any_of(scene().notes.begin(), scene().notes.end(),
                            [](const auto& note) { return note.second.isLit; }));
    const int tasks = static_cast<int>(allLessons().front().tasks.size());
    for (int task = 0; task < tasks; ++task) {
        solve(false);
        EXPECT_EQ(label("status"), "Well done!");
        EXPECT_EQ(label("message").contains("3 stars"), task + 1 == tasks);
        click("newGame");
    }
    EXPECT_THAT(label("heading"), Says("Lesson 2 of"));
    click("play");
    EXPECT_EQ(drawing(board()), "\nO . .\n. X .\n. . .");
    EXPECT_EQ(sitting->store.data().scores, Scoreboard{});

    open();
    start(Command::Lessons);
    EXPECT_THAT(find<QListWidget>("exercises").item(0)->text(), Says("3 stars"));
}

TEST_F(LearnWindow, AWrongMoveIsAnsweredOnTheBoardAndTakenBack) {
    open();
    openFile("(;GM[4]SZ[3]GN[defend]AB[aa][ba]AW[bb]PL[W];W[ca])");
    const Board start = board();
    choose({2, 2});
    EXPECT_THAT(label("message"), testing::AllOf(Says("in the top row"), Says("taken back")));
    EXPECT_EQ(drawing(scene().board), "\nX X X\n. O .\n. . O");
    type("B");
    EXPECT_THAT(label("message"),
                Says("Row 1: X, X, empty. Row 2: empty, O, empty. Row 3: empty, empty, empty."));
    EXPECT_THAT(cell(3).accessibleName(), Says("Row 1, column 3, empty"));
    click("undo");
    EXPECT_EQ(scene().board, start);
    choose({2, 1});
    choose({0, 2});
    EXPECT_EQ(label("status"), "Well done!");
    ASSERT_THAT(progress().puzzles, testing::SizeIs(1));
    EXPECT_TRUE(progress().puzzles.begin()->second.due) << "it comes back";
}

TEST_F(LearnWindow, StudyingASolvedPuzzleNeitherRestartsItNorSpoilsTheNext) {
    open();
    start(Command::Puzzles);
    solve(false);
    const std::string solved = sitting->match().id;
    click("hint");
    settle();
    EXPECT_THAT(sitting->session.coach.analysis().moves, testing::Not(testing::IsEmpty()));
    start(Command::LastPosition);
    EXPECT_EQ(sitting->match().id, solved);
    click("newGame");
    const int rating = progress().rating;
    solve(false);
    EXPECT_GT(progress().rating, rating) << "the analysis was no help with the next puzzle";
}

TEST_F(LearnWindow, ASearchForPuzzlesIsDroppedWhenThePlayerMovesOn) {
    open(twoPlayers);
    trigger(Command::Puzzles);
    sitting->session.send(action::ChooseCell{{1, 1}});
    settle();
    EXPECT_EQ(sitting->session.activity().place(), Place::Play);
}

TEST_F(LearnWindow, AFilesFalseClaimIsSaidWhenItsPuzzleIsReached) {
    open();
    openFile(
        "(;GM[4]SZ[3]GN[win 2]AB[bb]AW[aa]PL[B])(;GM[4]SZ[3]GN[win 1]AB[aa][ba]AW[bb][cc]PL[B])");
    EXPECT_THAT(label("message"), Says("This puzzle is wrong"));
    EXPECT_EQ(label("heading"), "Puzzle 1 of 2.");
    click("newGame");
    settle();
    EXPECT_THAT(label("message"),
                testing::AllOf(Says("Win in one move."), testing::Not(Says("skipped"))));
    EXPECT_EQ(label("heading"), "Puzzle 2 of 2.");
}

TEST_F(LearnWindow, PuzzlesMoveTheRatingAndHintsLeadToTheEnd) {
    open();
    start(Command::Puzzles);
    solve(false);
    const int raised = progress().rating;
    EXPECT_GT(raised, Progress::firstRating);
    click("newGame");
    click("newGame");
    EXPECT_THAT(answer(true), Says("Your rating will fall from " + QString::number(raised)));
    EXPECT_LT(progress().rating, raised) << "skipping fails a puzzle";
    solve(true);
    EXPECT_EQ(std::ranges::count_if(
                  progress().puzzles,
                  [](const auto& entry) { return entry.second.due == entry.second.lastTried + 3; }),
              1)
        << "it comes back as one that was solved with help";

    start(Command::DailyPuzzle);
    EXPECT_THAT(label("heading"), Says("Puzzle of the day"));
    start(Command::Statistics);
    EXPECT_THAT(label("rating"), Says(QString::number(progress().rating)));
}

TEST_F(LearnWindow, ThePlayerChoosesTheBoardAndTheThemeAndSeesTheSolution) {
    open();
    start(Command::Puzzles);
    find<QComboBox>("puzzleBoard").setCurrentText("4×4 to 6×6");
    settle();
    auto& sets = find<QListWidget>("exercises");
    sets.setFocus();
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    settle();
    EXPECT_THAT(label("heading"), Says("Win at once"));
    EXPECT_THAT(find<QPushButton>("title").text(),
                Says(QString("%1 in a row").arg(board().rules().lineLength())));
    EXPECT_THAT(board().rules().size(), testing::AllOf(testing::Ge(4), testing::Le(6)));
    solve(false);
    EXPECT_THAT(sets.item(2)->text(), Says("Solved: 1 of 30"));
    click("newGame");
    click("hint");
    answer(true);
    settle();
    ASSERT_EQ(scene().previewCount, 1);
    choose(scene().board.moves().back());
    EXPECT_EQ(label("status"), "Well done!");
    EXPECT_THAT(sets.item(2)->text(), Says("Solved: 1 of 30"));
}

TEST_F(LearnWindow, AMissedWinComesBackAsAPuzzle) {
    open();
    const auto chooseMistakes = [&] {
        start(Command::Puzzles);
        auto& sets = find<QListWidget>("exercises");
        QTest::mouseClick(sets.viewport(), Qt::LeftButton, {},
                          sets.visualItemRect(sets.item(sets.count() - 1)).center());
        settle();
    };
    chooseMistakes();
    EXPECT_THAT(label("message"), Says("No missed win"));
    click("play");
    type("549");
    chooseMistakes();
    EXPECT_EQ(drawing(board()), "\nO O .\nX X .\n. . .");
    EXPECT_EQ(label("status"), "You are X. Win in one move.");
}

} // namespace
} // namespace tictactoe
