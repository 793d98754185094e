#include "gui/panel/move_view.h"
#include "gui/window_fixture.h"
#include "support/libraries.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

#include <fstream>

namespace tictactoe {
namespace {

class StudyWindow : public WindowFixture {
protected:
    void clickMove(int number) const {
        const GameTree& tree = sitting->match().tree();
        auto& view = find<MoveView>("moveList");
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.rectOf(tree.pathTo(tree.endOfLine()).at(number - 1)).center());
    }
    [[nodiscard]] QStringList history() const {
        settle();
        const QAbstractItemModel& model = *find<QListView>("history").model();
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row) {
            rows << model.index(row, 0).data().toString();
        }
        return rows;
    }
};

TEST(MoveSheet, PutsVariationsRightAfterTheirMoveAndGoesOnBelow) {
    GameTree tree;
    const NodeId first = tree.add(GameTree::root, Cell{0, 0});
    tree.add(tree.add(first, Cell{0, 1}), Cell{0, 2});
    tree.add(tree.add(first, Cell{1, 1}), Cell{2, 2});
    QStringList places;
    const MoveSheet sheet(tree, 4, GameTree::root, [](NodeId /*parent*/) { return false; });
    for (const MoveSheet::Slot& slot : sheet.places()) {
        places
            << QString("%1@%2,%3/%4").arg(slot.node).arg(slot.row).arg(slot.column).arg(slot.depth);
    }
    EXPECT_EQ(places.join(' '), "1@0,0/0 2@0,1/0 4@1,0/1 5@1,1/1 3@2,0/0");
}

TEST_F(StudyWindow, AnotherMoveStartsAVariationThatCanBePromotedDeletedAndBroughtBack) {
    open();
    trigger(Command::MoveList);
    type("59");
    settle();
    clickMove(1);
    EXPECT_EQ(label("message"), "1. X: the centre.");
    EXPECT_EQ(buttons(), "Play on, Hint, Back to game");
    type("73");
    EXPECT_EQ(drawing(board()), "\n. . X\n. X .\nO . .");
    press(Qt::Key_Up, Qt::ShiftModifier);
    EXPECT_EQ(label("message"), "2. O: the top left corner. Line 1 of 2.");
    press(Qt::Key_Down, Qt::ShiftModifier);
    trigger(Command::Promote);
    EXPECT_EQ(sitting->match().tree().mainGame().board().moveCount(), 3);
    trigger(Command::RemoveVariation);
    EXPECT_EQ(sitting->match().tree().inOrder().size(), 5U);
    click("undo");
    EXPECT_EQ(sitting->match().tree().inOrder().size(), 7U);
    press(Qt::Key_Escape);
    EXPECT_EQ(drawing(board()), "\nO O .\n. X .\n. . X");
}

TEST_F(StudyWindow, ASetUpPositionIsRefusedWithItsReasonAndThenPlayedOn) {
    open();
    trigger(Command::SetUp);
    type("123");
    click("newGame");
    EXPECT_EQ(label("message"), "No game can start here: X already has a winning line.");
    type("3");
    QTest::keyClick(&find<QComboBox>("toMove"), Qt::Key_Down);
    click("newGame");
    EXPECT_EQ(label("status"), "Studying: O to move.");
    trigger(Command::ComputerMove);
    settle();
    EXPECT_EQ(drawing(board()), "\nX X O\nO . .\n. . .");
    click("undo");
    press(Qt::Key_Return);
    type("5");
    EXPECT_EQ(drawing(board()), "\nX X O\nO X O\n. . .");
}

TEST_F(StudyWindow, TheHistoryKeepsGamesAndEditedStudiesAndFiltersOpensExportsAndDeletes) {
    open();
    type("549N456");
    paste("h8i9");
    paste("h8i9j10");
    trigger(Command::Comment);
    QTest::keyClicks(&find<QPlainTextEdit>("comment"), "<b>Nice</b>");
    settle();
    // No quitting: the window is simply gone.
    open();
    type("J");
    EXPECT_THAT(history(), testing::UnorderedElementsAre(Says("You against Medium. Lost."),
                                                         Says("You against Medium. Won."),
                                                         Says("Study: X against O.")));
    find<QLineEdit>("search").setText("15X15");
    ASSERT_THAT(history(), testing::SizeIs(1));
    click("exportGames");
    chooseFile(folder.filePath("mine"));
    EXPECT_THAT(QString(contentOf(folder.filePath("mine.sgf"))), Says("C[<b>Nice</b>]"));
    click("deleteGames");
    answer(true);
    EXPECT_THAT(history(), testing::IsEmpty());

    find<QLineEdit>("search").clear();
    find<QComboBox>("kind").setCurrentText("Lost");
    ASSERT_THAT(history(), testing::SizeIs(1));
    click("openGame");
    settle();
    EXPECT_EQ(label("status"), "The computer (O) wins.");
    EXPECT_EQ(sitting->total(), (Tally{1, 1, 0}));
}

TEST_F(StudyWindow, DeletingTakesTheChosenGameThoughAnotherEndedAndTheTrashGivesItBack) {
    open();
    type("549N456NJ");
    settle();
    find<QListView>("history").setCurrentIndex(find<QListView>("history").model()->index(1, 0));
    sitting->session.library.leave(played("other", "14253", {}));
    ASSERT_THAT(history(), testing::ElementsAre(Says("X against O"), Says("Won"), Says("Lost")));
    click("deleteGames");
    EXPECT_THAT(answer(true), testing::AllOf(Says("You against Medium. Lost."), Says("3×3")));
    EXPECT_THAT(history(), testing::ElementsAre(Says("X against O"), Says("Won")));

    trigger(Command::Trash);
    settle();
    const auto& trash = *dialog().findChild<QListWidget*>("trash");
    ASSERT_EQ(trash.count(), 1);
    EXPECT_THAT(trash.item(0)->text(), Says("You against Medium. Lost."));
    press(Qt::Key_Return);
    EXPECT_THAT(history(), testing::SizeIs(3));
    EXPECT_EQ(trash.count(), 0);
    press(Qt::Key_Escape);

    find<QListView>("history").selectAll();
    sitting->session.library.leave(played("fourth", "14253", {}));
    settle();
    click("deleteGames");
    EXPECT_THAT(answer(false), Says("Delete 3 games"));
    // The list gets the focus again, and keeps its selection.
    waitUntil([&] { return find<QListView>("history").hasFocus(); });
    settle();
    click("deleteGames");
    EXPECT_THAT(answer(true), Says("Delete 3 games"));
    EXPECT_THAT(history(), testing::SizeIs(1));
}

TEST_F(StudyWindow, ADoubleClickBringsBackOneFileAndNotAlsoTheOneThatItReplaces) {
    open();
    const QString path = folder.filePath("game.sgf");
    ASSERT_FALSE(sitting->store.replaceFile(path, "old"));
    ASSERT_FALSE(sitting->store.replaceFile(path, "new"));
    trigger(Command::Trash);
    settle();
    doubleClick(find<QPushButton>("bringBack"));
    settle();
    EXPECT_EQ(contentOf(path), "old");
}

TEST_F(StudyWindow, WatchHasItsOwnBoxesButtonsAndScore) {
    open();
    type("5");
    find<QComboBox>("mode").setCurrentText("Watch");
    EXPECT_EQ(buttons(), "Start over, Step, Pause");
    find<QComboBox>("games").setCurrentText("2");
    find<QComboBox>("speed").setCurrentText("Fastest");
    waitUntil([&] { return label("longestStreak") == "Games left: 0"; });
    EXPECT_EQ(label("xWins") + ", " + label("oWins"), "Medium: 1, Hard: 1");
    find<QComboBox>("mode").setCurrentText("Against the computer");
    EXPECT_EQ(label("xWins"), "X wins: 0");
    EXPECT_EQ(board().moveCount(), 2);
}

TEST_F(StudyWindow, WatchPlaysEachOpeningOfAFileFromBothSidesAndGivesTheMargin) {
    open({.rules = rulesOf(9, 5)});
    find<QComboBox>("mode").setCurrentText("Watch");
    find<QComboBox>("games").setCurrentText("4");
    find<QComboBox>("moveTime").setCurrentText("0.1");
    const QString path = folder.filePath("openings.sgf");
    std::ofstream(path.toStdString()) << "(;GM[4]SZ[7];B[dd];W[ee])(;GM[4]SZ[9];B[aa])"
                                         "(;GM[4]SZ[7];B[cc];W[cd];B[ce])";
    std::vector<Cell> firsts;
    QString heard;
    const QObject listener;
    QObject::connect(&sitting->session, &Session::happened, &listener, [&](const Event& event) {
        heard += event.words;
        if (event.kind == Event::Kind::Started && board().rules().size() == 7) {
            firsts.push_back(board().moves().front());
        }
    });
    find<QComboBox>("openings").setCurrentText("From a file…");
    find<QComboBox>("speed").setCurrentText("Fastest");
    chooseFile(path);
    waitUntil([&] { return !firsts.empty() && label("longestStreak") == "Games left: 0"; });
    EXPECT_THAT(heard, Says("Openings: 2."));
    EXPECT_EQ(find<QComboBox>("openings").currentText(), "openings.sgf");
    EXPECT_EQ(firsts, (std::vector<Cell>{{3, 3}, {3, 3}, {2, 2}, {2, 2}}));
    EXPECT_THAT(label("currentStreak"), Says("The first player's percentage, give or take"));
}

TEST_F(StudyWindow, AnalysingAnotherGameDoesNotMakeTheWaitingOneAssisted) {
    open();
    type("5");
    paste("(;GM[4]SZ[3];B[aa])");
    type("V");
    press(Qt::Key_Escape);
    EXPECT_EQ(board().moveCount(), 2);
    EXPECT_FALSE(sitting->match().ledger.assisted);
}

TEST_F(StudyWindow, ACommentStaysWithItsMoveWhenTheReplyComes) {
    open({}, endlessPause);
    press(Qt::Key_5);
    trigger(Command::Comment);
    auto& comment = find<QPlainTextEdit>("comment");
    QTest::keyClicks(&comment, "My ");
    trigger(Command::ComputerMove);
    settle();
    QTest::keyClicks(&comment, "move");
    const GameTree& tree = sitting->match().tree();
    EXPECT_EQ(tree[tree[sitting->match().study().current()].parent].comment, "My move");
}

} // namespace
} // namespace tictactoe
