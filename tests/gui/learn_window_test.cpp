#include "gui/board/board_view.h"
#include "gui/window_fixture.h"

#include <QListWidget>

namespace tictactoe {
namespace {

class LearnWindow : public WindowFixture {
protected:
    [[nodiscard]] const BoardScene& scene() const { return find<BoardView>("board").scene(); }
    [[nodiscard]] const Progress& progress() const {
        return sitting->session.course.progress().progress();
    }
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
    EXPECT_EQ(buttons(), "Back to game, Hint, Skip");
    EXPECT_TRUE(std::any_of(scene().notes.begin(), scene().notes.end(),
                            [](const auto& note) { return note.second.isLit; }));
    const int tasks = sitting->session.course.tasksDone().second;
    for (int task = 0; task < tasks; ++task) {
        solve(false);
        EXPECT_EQ(label("status"), "Well done!");
        EXPECT_EQ(label("message").contains("3 stars"), task + 1 == tasks);
        click("newGame");
    }
    EXPECT_THAT(label("lessonPlace"), Says("Lesson 2 of"));
    click("undo");
    EXPECT_EQ(drawing(board()), "\nO . .\n. X .\n. . .");
    EXPECT_EQ(sitting->store.data().scores, Scoreboard{});

    open();
    start(Command::Lessons);
    EXPECT_THAT(find<QListWidget>("exercises").item(0)->data(Qt::AccessibleTextRole).toString(),
                Says("3 stars"));
}

TEST_F(LearnWindow, AWrongMoveIsAnsweredOnTheBoardAndTakenBack) {
    open();
    openFile("(;GM[4]SZ[3]GN[defend]AB[aa][ba]AW[bb]PL[W];W[ca])");
    const Board start = board();
    choose({2, 2});
    EXPECT_EQ(label("status"), "Not that one.");
    EXPECT_THAT(label("message"), Says("row 1"));
    EXPECT_EQ(drawing(scene().board), "\nX X X\n. O .\n. . O");
    click("hint");
    EXPECT_EQ(scene().board, start);
    choose({2, 1});
    trigger(Command::FirstPosition);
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
    EXPECT_FALSE(sitting->session.activity().parts().course);
}

TEST_F(LearnWindow, AFilesFalseClaimIsSaidAndTheNextPuzzleIsPlayed) {
    open();
    openFile(
        "(;GM[4]SZ[3]GN[win 2]AB[bb]AW[aa]PL[B])(;GM[4]SZ[3]GN[win 1]AB[aa][ba]AW[bb][cc]PL[B])");
    EXPECT_THAT(label("message"), testing::AllOf(Says("Puzzle 1 of 2: "), Says("Win in 1 move.")));
    EXPECT_EQ(label("lessonPlace"), "Puzzle 2 of 2");
}

TEST_F(LearnWindow, PuzzlesMoveTheRatingAndHintsLeadToTheEnd) {
    open();
    start(Command::Puzzles);
    solve(false);
    const int raised = progress().rating;
    EXPECT_GT(raised, Progress::firstRating);
    click("newGame");
    click("newGame");
    EXPECT_LT(progress().rating, raised) << "skipping fails a puzzle";
    solve(true);
    EXPECT_EQ(std::ranges::count_if(
                  progress().puzzles,
                  [](const auto& entry) { return entry.second.due == entry.second.lastTried + 3; }),
              1)
        << "it comes back as one that was solved with help";

    start(Command::DailyPuzzle);
    EXPECT_EQ(label("lessonTitle"), "Puzzle of the day");
    start(Command::Statistics);
    EXPECT_THAT(label("rating"), Says(QString::number(progress().rating)));
}

TEST_F(LearnWindow, AMissedWinComesBackAsAPuzzle) {
    open();
    start(Command::OwnMistakes);
    EXPECT_THAT(label("message"), Says("No missed win"));
    type("549");
    start(Command::OwnMistakes);
    EXPECT_EQ(drawing(board()), "\nO O .\nX X .\n. . .");
    EXPECT_EQ(label("task"), "You are X. Win in 1 move.");
}

} // namespace
} // namespace tictactoe
