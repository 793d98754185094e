#include "app/review_printer.h"

#include "app/game_files.h"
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
        return printReview(folder.filePath("hra č.psq"), rule, outStream, errorStream);
    }
};

TEST_F(ReviewOutput, BeginsWithThreeLinesAndNamesTheLosingMove) {
    EXPECT_EQ(review("Piskvorky 3x3, 0:0, 0\n1,1\n2,1\n1,2\n2,2\n1,3\n3,3\n"), 0);
    EXPECT_THAT(out.toStdString(),
                testing::StartsWith("Board: 3x3, 3 in a row\nMoves: 5\nResult: X wins\n1. X: "));
    EXPECT_THAT(out,
                Says("\n2. O: row 1, column 2. It loses the game. Better was row 2, column 2."));
    EXPECT_THAT(errors, Says("Line 7: Move 6 (3,3) comes after the end of the game."));
}

TEST_F(ReviewOutput, RefusesAFileWithItsCause) {
    for (const auto& [content, cause] : {std::pair<QByteArray, QString>{"", "It is empty"},
                                         {"Piskvorky 30x20, 0:0, 0\n", "30x20 is not square"},
                                         {QByteArray(34'000'000, 'x'), "larger than 32 MB"},
                                         {"<b>dear diary</b>", "is not SGF"}}) {
        EXPECT_EQ(review(content), 1);
        EXPECT_THAT(errors, Says(cause));
    }
    EXPECT_EQ(out, "");
    EXPECT_THAT(GameFiles::read(folder.filePath("none")).notice, Says("no such file"));
    EXPECT_THAT(GameFiles::read(folder.path()).notice, Says("not an ordinary file"));
}

} // namespace
} // namespace tictactoe
