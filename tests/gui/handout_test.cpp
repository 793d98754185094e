#include "app/files/game_files.h"
#include "app/speech/stones.h"
#include "core/exercises/puzzle.h"
#include "gui/handout/diagram_drawing.h"
#include "gui/handout/drawing_files.h"
#include "gui/handout/game_pages.h"
#include "gui/handout/handout_dialog.h"
#include "gui/handout/puzzle_pages.h"
#include "gui/look/theme.h"
#include "window_fixture.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QXmlStreamReader>

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace tictactoe {
namespace {

using testing::AllOf;

GameTree treeToPrint(const QByteArray& record) {
    return GameFiles::read(record).games.at(0);
}

QString wordsOn(const Drawing& drawing) {
    QStringList lines;
    for (const Drawing::Shape& shape : drawing.shapes) {
        if (const auto* text = std::get_if<Drawing::Text>(&shape)) {
            lines << text->words;
        }
    }
    return lines.join(' ').simplified();
}

QString wordsOn(const std::vector<Drawing>& pages) {
    QStringList all;
    for (const Drawing& page : pages) {
        all << wordsOn(page);
    }
    return all.join(' ');
}

TEST(Diagram, NumbersTheMovesFromAnyOneAsTheTreeIsTurned) {
    using Numbers = std::map<Cell, int>;
    GameTree tree = treeToPrint("(;SZ[15]AB[aa]PL[B];B[bc];W[];B[cc];W[dc]LB[ec:A])");
    const NodeId last = tree.endOfLine();
    EXPECT_EQ(Diagram::of(tree, last).numbers, (Numbers{{{2, 1}, 1}, {{2, 2}, 2}, {{2, 3}, 3}}));
    EXPECT_EQ(Diagram::of(tree, last, {0}).numbers, Numbers());
    EXPECT_EQ(Diagram::of(tree, last, {3}).numbers, (Numbers{{{2, 3}, 3}}));
    tree.turn(leftToRight);
    const Diagram turned = Diagram::of(tree, last, {3, true});
    EXPECT_EQ(turned.numbers, (Numbers{{{2, 11}, 1}}));
    EXPECT_EQ(Crop::around(turned.cellsInUse(), tree.rules()), (Crop{{0, 8}, {4, 14}}));
}

TEST(Diagram, ACropKeepsItsRulersAndLeavesOutWhatLiesBeyond) {
    const GameTree tree = treeToPrint("(;SZ[15];B[aa];W[hh]LB[ih:A][oo:Z]AR[aa:oo])");
    Diagram diagram = Diagram::of(tree, tree.endOfLine());
    diagram.crop = Crop::between({8, 8}, {7, 7});
    diagram.caption = "Hello";
    const Drawing drawing = drawingOf(diagram);
    EXPECT_EQ(wordsOn(drawing), "2 A h i 8 7 Hello");
    for (const Drawing::Shape& shape : drawing.shapes) {
        if (const auto* path = std::get_if<Drawing::Path>(&shape)) {
            EXPECT_LE(path->points.boundingRect().right(), drawing.size.width());
            EXPECT_GE(path->points.boundingRect().top(), 0);
        }
    }
}

TEST(Diagram, IsLightInAnyThemeAndHasStonesOnlyWhereTheBoardCan) {
    for (const int size : {3, 15}) {
        const GameTree tree = treeToPrint("(;SZ[" + QByteArray::number(size) + "];B[aa];W[bb])");
        const auto image = [&] { return imageOf(drawingOf(Diagram::of(tree, tree.endOfLine()))); };
        const QImage light = image();
        const QPalette usual = QApplication::palette();
        applyTheme(Theme::Dark);
        EXPECT_EQ(image(), light);
        QApplication::setPalette(usual);
        const ScopedStones look(true);
        EXPECT_EQ(image() == light, size == 3);
    }
}

TEST(Diagram, ItsSvgIsWellFormedWhateverItsTextsHold) {
    Diagram diagram{Board(rulesOf(15, 5))};
    diagram.caption = "<b>Černý</b> &\x01 чёрные";
    diagram.markup.labels[{0, 0}] = "<\x02>";
    QXmlStreamReader xml(svgOf(drawingOf(diagram), diagram.caption));
    QStringList texts;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::Characters) {
            texts << xml.text().toString().simplified();
        }
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_TRUE(texts.contains("<b>Černý</b> & чёрные") && texts.contains("< >"));
}

TEST(GamePdf, HasTheDetailsTheCommentsAsPlainTextAndTheVariations) {
    const GameTree tree =
        treeToPrint("(;SZ[15]RU[renju]PB[Anna]PW[Boris]EV[Cup]DT[2026-01-02]RE[W+R];B[hh]"
                    "(;W[ig]BM[2]C[<i>Bad</i>];B[];W[aa])(;W[ii]C[Better];B[jj]))");
    const std::vector<Drawing> pages = Handout::of({"pdf", tree}).pages;
    EXPECT_THAT(
        wordsOn(pages),
        AllOf(Says("Anna against Boris Black: Anna White: Boris Event: Cup Date: 2026-01-02 "
                   "Result: White wins Board: 15×15, 5 in a row, renju 1. h8 2. i9??"),
              Says("After move 2 <i>Bad</i> Instead: 2. i7 (Better) 3. j6 Black passes 3. a15"),
              Says("White wins: Black has resigned."), Says("Page 1 of 1")));
    EXPECT_TRUE(pdfOf(pages, "A title").startsWith("%PDF-"));
    EXPECT_FALSE(showsStones());
}

TEST(GamePdf, ShowsThePositionsBeforeAndAfterASetUp) {
    const GameTree tree = treeToPrint("(;SZ[15];B[hh];AE[hh]AB[aa]PL[W];W[bb])");
    const QString words = wordsOn(pagesOfGame(tree, "", true));
    EXPECT_EQ(words.count("After move 1"), 2);
    EXPECT_THAT(words, Says("To move: O 1. b14"));
}

TEST(GamePdf, PrintsABoundedPartOfAHugeTreeAndSaysSo) {
    const Rules rules = rulesOf(20, 20);
    GameTree tree(rules);
    NodeId last = GameTree::root;
    for (int index = 0; index < 300; ++index) {
        last = tree.add(last, rules.cellAt(index));
        tree.setComment(last, index == 0 ? std::string(100'000, 'a') : "A comment.");
        tree.add(GameTree::root, rules.cellAt(index));
    }
    const std::vector<Drawing> pages = pagesOfGame(tree, "", true);
    EXPECT_LE(pages.size(), 41U);
    EXPECT_THAT(wordsOn(pages), AllOf(Says("The rest of this comment is left out."),
                                      Says("Further variations that are left out: 293."),
                                      Says("The game goes on, but")));
}

TEST(PuzzlePdf, HasSixToAPageEachInItsOwnLookAndTheAnswersOnTheLast) {
    const Board renju = centredPosition("h8a1", rulesOf(15, 5, Rule::Renju));
    std::vector<Exercise> puzzles(6, makePuzzle(renju, Goal::Win, 2, {{7, 8}, {7, 9}, {7, 6}}));
    puzzles.push_back(makePuzzle(picture({"X X .", "O . .", ". . ."}), Goal::Defend, 0, {}));
    const std::vector<Drawing> pages = PuzzlePages::of(puzzles, "Homework", false, {});
    ASSERT_EQ(pages.size(), 3U);
    EXPECT_THAT(wordsOn(pages[0]), AllOf(Says("No. 6"), Says("You are Black. Win in 2 moves.")));
    EXPECT_THAT(wordsOn(pages[1]), Says("You are O."));
    EXPECT_FALSE(wordsOn(pages[0]).contains("i8"));
    EXPECT_THAT(wordsOn(pages[2]), Says("No. 6: i8 – j8 – g8 No. 7: Its file gives no answer."));
}

class HandoutWindow : public WindowFixture {
protected:
    template <typename Widget> Widget& field(const char* name) const {
        return find<Widget>(name, &dialog());
    }

    [[nodiscard]] const Handout& handout() const {
        return dynamic_cast<HandoutDialog&>(dialog()).handout();
    }
};

TEST_F(HandoutWindow, SavesACroppedDiagramByKeyboardAndSaysWhatIsWrongWithACell) {
    open();
    paste("(;GM[4]SZ[15];B[hh];W[ig];B[aa])");
    press(Qt::Key_P, Qt::ControlModifier);
    for (const Qt::Key key :
         {Qt::Key_Down, Qt::Key_Tab, Qt::Key_A, Qt::Key_Tab, Qt::Key_End, Qt::Key_Tab, Qt::Key_H,
          Qt::Key_8, Qt::Key_Tab, Qt::Key_Z, Qt::Key_Return}) {
        press(key);
    }
    EXPECT_THAT(label("handoutSummary"), Says("Type two cells"));
    EXPECT_TRUE(field<QLineEdit>("to").hasFocus());
    type("I9");
    field<QSpinBox>("firstNumbered").setValue(2);
    EXPECT_EQ(wordsOn(handout().pages), "2 h i 9 8 a");
    EXPECT_EQ(label("preview"), "Preview. First cell: h9. Last cell: i8. Marks shown: 2 of 3.");
    EXPECT_EQ(dialog().minimumSizeHint().boundedTo({800, 560}), dialog().minimumSizeHint());
    press(Qt::Key_Return);
    field<QLineEdit>("fileNameEdit").setText(folder.filePath("a"));
    chooseFile(folder.filePath("a"));
    EXPECT_TRUE(GameFiles::bytesOf(folder.filePath("a.svg")).bytes.contains("<svg"));
}

TEST_F(HandoutWindow, OffersPuzzlesOnlyWhileTheyAreShown) {
    open();
    trigger(Command::Handout);
    EXPECT_EQ(field<QComboBox>("kind").count(), 3);
    dialog().reject();
    trigger(Command::Puzzles);
    settle();
    EXPECT_EQ(sitting->session.puzzles.puzzlesToPrint().at(0).start, board());
    trigger(Command::Handout);
    field<QSpinBox>("puzzleCount").setValue(7);
    EXPECT_THAT(wordsOn(handout().pages.back()), AllOf(Says("Answers"), Says("No. 7:")));
    EXPECT_FALSE(wordsOn(handout().pages).contains("No. 8"));
    dialog().accept();
    chooseFile(folder.filePath("a"));
    EXPECT_TRUE(GameFiles::bytesOf(folder.filePath("a.pdf")).bytes.startsWith("%PDF-"));
}

} // namespace
} // namespace tictactoe
