#include "app/cli/review_printer.h"

#include "support/sessions.h"

#include <QTextStream>

namespace tictactoe {
namespace {

struct ReviewOutput : testing::Test {
    QTemporaryDir folder;
    QString out;
    QString errors;

    int review(const QByteArray& content, std::optional<Rule> rule = {}) {
        writeFile(folder.filePath("hra č.psq"), content);
        QTextStream outStream(&out);
        QTextStream errorStream(&errors);
        return printReview(folder.filePath("hra č.psq"), {rule}, outStream, errorStream);
    }
};

TEST_F(ReviewOutput, BeginsWithThreeLinesAndNamesTheLosingMove) {
    EXPECT_EQ(review("Piskvorky 3x3, 0:0, 0\n1,1\n2,1\n1,2\n2,2\n1,3\n3,3\n"), 0);
    EXPECT_THAT(out.toStdString(),
                testing::StartsWith("Board: 3x3, 3 in a row\nMoves: 5\nResult: X wins\n1. X: "));
    EXPECT_THAT(
        out,
        Says("\n2. O: the top middle. It loses the game. Playing in the top middle let X threaten "
             "in the middle left, and then make a fork. It was better to play in the centre."));
    EXPECT_THAT(out, Says("\nX wins in the left column.\nThis is where the game turned. 2. O: "));
    EXPECT_THAT(errors, Says("Line 7: Move 6 (3,3) comes after the end of the game."));
}

TEST_F(ReviewOutput, NamesTheRuleUnlessItIsFreestyle) {
    EXPECT_EQ(review("(;SZ[5]RU[4];B[cc])"), 0);
    EXPECT_THAT(out.toStdString(), testing::StartsWith("Board: 5x5, 5 in a row, renju\n"));
    EXPECT_EQ(review("(;SZ[5]RU[4];B[cc])", Rule::Freestyle), 0);
    EXPECT_THAT(out, Says("\nBoard: 5x5, 5 in a row\n"));
    EXPECT_EQ(errors, "");
}

TEST_F(ReviewOutput, CountsFromTheSetUpAndShowsAPass) {
    EXPECT_EQ(review("(;SZ[3]RE[W+T]AB[aa][ba]AW[bb];W[ca];B[];W[ab](;B[ac])(;B[cc]))(;SZ[4])"), 0);
    EXPECT_THAT(out.toStdString(),
                testing::StartsWith("Board: 3x3, 3 in a row\nMoves: 4\nResult: O wins\n"
                                    "1. O: the top right corner. A best move. That stops X from "
                                    "winning in the top row.\nX passes.\n"
                                    "2. O: the middle left. "));
    EXPECT_THAT(out, Says("\n3. X: the bottom left corner. "));
    EXPECT_THAT(out, Says("\nO wins: X has run out of time.\n"));
    EXPECT_THAT(errors, Says("Only the first game"));
}

TEST_F(ReviewOutput, RefusesAFileWithItsCause) {
    for (const auto& [content, cause] : {std::pair<QByteArray, QString>{"", "It is empty"},
                                         {"Piskvorky 30x20, 0:0, 0\n", "30x20 is not square"},

                                         {"<b>dear diary</b>", "is no game record"}}) {
        EXPECT_EQ(review(content), 1);
        EXPECT_THAT(errors, Says(cause));
    }
    EXPECT_EQ(out, "");
}

} // namespace
} // namespace tictactoe
