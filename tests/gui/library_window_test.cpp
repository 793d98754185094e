#include "core/match/match_record.h"
#include "gui/dialogs/progress_dialog.h"
#include "gui/panel/move_view.h"
#include "gui/widgets/quiet_progress.h"
#include "gui/window_fixture.h"
#include "support/trees.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

class LibraryWindow : public WindowFixture {
protected:
    void importBytes(const QByteArray& bytes) {
        chooseForImport("League.bdt", bytes);
        EXPECT_EQ(find<QLineEdit>("text", &dialog()).text(), "League");
        finishImport();
    }
    // Leaves the question about the import open.
    void chooseForImport(const QString& name, const QByteArray& bytes) {
        writeFile(folder.filePath(name), bytes);
        trigger(Command::Import);
        chooseFile(folder.filePath(name));
    }
    void finishImport() {
        dialog().accept();
        settle();
        dialog().reject();
        settle();
        activate(*window);
    }
    [[nodiscard]] QString row(int index) const {
        return find<QListView>("history").model()->index(index, 0).data().toString();
    }
    [[nodiscard]] int listed() const { return find<QListView>("history").model()->rowCount(); }
    [[nodiscard]] QString player() const {
        return QString::fromStdString(sitting->match().tree().info.names[0]);
    }
};

TEST_F(LibraryWindow, ImportedGamesAreSearchedSteppedThroughEditedAndExplored) {
    open();
    window->resize(1400, 720);
    importBytes("Cup=[Ann,Bob,+,8899AA,,,]\nCup=[Cy,Ann,-,8897,,,]\nCup=[<b>Dan,Bob,=,8889,,,]\n");
    EXPECT_THAT(sitting->message(), Says("Games added: 3."));
    EXPECT_EQ(find<QComboBox>("collection").currentText(), "League");
    find<QLineEdit>("search").setText("ann");
    settle();
    EXPECT_EQ(listed(), 2);
    click("openGame");
    settle();
    EXPECT_TRUE(find<QListView>("history").isVisible() && large().isVisible());
    trigger(Command::NextGame);
    settle();
    EXPECT_EQ(player(), "Cy");
    trigger(Command::NextGame);
    EXPECT_THAT(sitting->message(), Says("last game"));

    click("title");
    find<QLineEdit>("nameOfX", &dialog()).setText("Zoe");
    find<QComboBox>("rule", &dialog()).setCurrentIndex(1);
    dialog().accept();
    settle();
    EXPECT_THAT(row(1), Says("Zoe against Ann"));
    EXPECT_EQ(board().rules().rule(), Rule::Exact);

    activate(*window);
    trigger(Command::PreviousPosition);
    trigger(Command::Explorer);
    settle();
    auto& moves = find<QListWidget>("playedMoves");
    ASSERT_EQ(moves.count(), 2);
    EXPECT_THAT(moves.item(0)->text(), Says("i9: 2 games. Score: 50%."));
    press(Qt::Key_Return);
    settle();
    EXPECT_EQ(board().moves().back(), pos("i9"));
    EXPECT_THAT(moves.item(0)->text(), Says("j10: 1 game."));
}

TEST_F(LibraryWindow, AnImportTakesTheRuleAndTheEncodingThatAreChosen) {
    open();
    chooseForImport("old.sgf", "(;GM[4]PB[\xc0\xee]RE[B+R];B[hh])");
    auto& rule = find<QComboBox>("rule", &dialog());
    rule.setCurrentIndex(rule.findText("caro"));
    auto& encoding = find<QComboBox>("encoding", &dialog());
    encoding.setCurrentIndex(encoding.findText("GB18030", Qt::MatchContains));
    finishImport();
    EXPECT_THAT(row(0), testing::AllOf(Says("李 against O"), Says("caro")));
}

TEST_F(LibraryWindow, TheReportOfAnImportWrapsItsSentences) {
    open();
    for (const char* name : {"club/a.sgf", "club/b.sgf"}) {
        QDir(folder.path()).mkpath("club");
        writeFile(folder.filePath(name), "no game");
    }
    trigger(Command::ImportFolder);
    chooseFile(folder.filePath("club"));
    dialog().accept();
    settle();
    const auto& report = find<QPlainTextEdit>("text", &dialog());
    EXPECT_THAT(report.toPlainText(), Says("b.sgf"));
    EXPECT_EQ(report.lineWrapMode(), QPlainTextEdit::WidgetWidth);
}

TEST_F(LibraryWindow, AStudyWithoutNamesGoesByItsFileAndOpensAsAStudy) {
    open();
    for (int time = 0; time < 2; ++time) {
        chooseForImport("Yusei.sgf", "(;GM[4];B[hh](;W[hg];B[jj])(;W[ig]))");
        finishImport();
    }
    EXPECT_EQ(listed(), 1);
    EXPECT_THAT(row(0), Says("Study: Yusei. "));
    click("openGame");
    settle();
    EXPECT_THAT(sitting->message(), Says("Opened a study with variations"));
    paste("(;GM[4]AB[hh]AW[hg])");
    EXPECT_THAT(sitting->message(), Says("Opened a position"));
}

TEST_F(LibraryWindow, EachGameIsListedAndFoundInTheWordsOfItsOwnLook) {
    open();
    window->resize(1400, 720);
    chooseForImport("two.sgf",
                    "(;GM[4]RU[renju]DT[2021]RE[W+R];B[hh])(;GM[4]DT[2020]RE[W+R];B[hh])");
    finishImport();
    for (int look = 0; look < 2; ++look) {
        EXPECT_THAT(row(0), Says("Black against White. White wins"));
        EXPECT_THAT(row(1), Says("X against O. O wins"));
        trigger(Command::Library);
        click("openGame");
        settle();
        EXPECT_TRUE(large().scene().hasStones());
    }
    find<QLineEdit>("search").setText("white renju");
    settle();
    EXPECT_EQ(listed(), 1);
}

TEST_F(LibraryWindow, SelectingAllTakesInTheGamesThatAreNotListedYet) {
    open();
    QByteArray games;
    for (int game = 0; game < 230; ++game) {
        games += "Cup=[Ann,Bob " + QByteArray::number(game) + ",+,8899,,,]\n";
    }
    importBytes(games);
    EXPECT_EQ(listed(), GameQuery().limit);
    find<QListView>("history").selectAll();
    click("deleteGames");
    settle();
    EXPECT_THAT(answer(true), Says("230 games"));
    settle();
    EXPECT_EQ(listed(), 0);
}

TEST_F(LibraryWindow, ALargeTreeStartsFoldedToTheLineThatIsFollowed) {
    open();
    Random random(1);
    GameTree tree(rulesOf(15, 5));
    growRandomly(tree, 2000, random);
    sitting->session.send(action::Open{MatchRecord::opened("large", tree)});
    const std::vector<NodeId> firsts = tree[GameTree::root].children.list();
    ASSERT_GT(firsts.size(), 1U);
    auto& view = find<MoveView>("moveList");
    sitting->session.send(action::GoTo{firsts[1]});
    EXPECT_TRUE(view.rectOf(firsts[0]).isNull() && !view.rectOf(firsts[1]).isNull());
    view.setFocus();
    press(Qt::Key_Space);
    EXPECT_FALSE(view.rectOf(firsts[0]).isNull());
    press(Qt::Key_Minus);
    EXPECT_TRUE(view.rectOf(firsts[0]).isNull());
}

TEST_F(LibraryWindow, ARightClickPutsASignAndTheWheelStepsOnlyInAStudy) {
    open(twoPlayersOn(15));
    clickCell(pos("h8"));
    emit find<BoardView>("board").stepped(-1);
    EXPECT_EQ(board().moveCount(), 1);
    paste("h8 i9");
    emit find<BoardView>("board").stepped(-1);
    EXPECT_EQ(board().moveCount(), 1);
    QTest::mouseClick(large().viewport(), Qt::RightButton, {},
                      large().grid().rectOf(pos("h8")).center());
    find<QMenu>("markMenu").actions().at(2)->trigger();
    find<QMenu>("markMenu").close();
    EXPECT_THAT(find<BoardView>("board").scene().nameOf(pos("h8")), Says("triangle"));
}

TEST_F(LibraryWindow, TheProgressBarHasRoomInTheSmallestDialog) {
    open();
    ProgressDialog progress("Importing", &*window);
    progress.resize(1, 1);
    progress.show();
    EXPECT_GE(progress.findChild<QuietProgress*>()->height(), progress.fontMetrics().height());
}

TEST_F(LibraryWindow, TheFirstClickInALineShowsThatMoveAndTheLineCanBeAdded) {
    open();
    window->resize(1000, 700);
    paste("h8 a1 i8 a15 h9 o1 i10 o15");
    trigger(Command::Analysis);
    settle();
    auto& lines = find<QListWidget>("lines");
    const std::vector<Cell> line = sitting->session.coach.analysis().moves.at(1).line;
    const QRect row = lines.visualItemRect(lines.item(1));
    QTest::mouseClick(lines.viewport(), Qt::LeftButton, {},
                      row.center() + QPoint(row.width() / 8, 0));
    const std::vector<Cell> first = sitting->session.coach.preview();
    ASSERT_GT(first.size(), 1U);
    lines.setCurrentRow(-1);
    lines.setCurrentRow(1);
    EXPECT_EQ(sitting->session.coach.preview(), first);
    EXPECT_TRUE(std::equal(first.begin(), first.end(), line.begin()));
    EXPECT_EQ(find<BoardView>("board").scene().previewCount, std::ssize(first));
    QTest::mouseClick(lines.viewport(), Qt::LeftButton, {},
                      row.center() + QPoint(row.width() / 8, 0));
    EXPECT_EQ(sitting->session.coach.preview(), first);

    click("addLine");
    EXPECT_EQ(board().moveCount(), 8);
    EXPECT_EQ(sitting->match().tree().mainGame().outcome(), Outcome::XWins);
}

} // namespace
} // namespace tictactoe
