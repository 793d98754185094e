#pragma once

#include "app/choices.h"

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace tictactoe {

// What things are called, in the current language. Rows and columns count from 1.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    [[nodiscard]] static QString game();
    [[nodiscard]] static QString mark(Mark mark);
    // "X", "O" or "empty".
    [[nodiscard]] static QString content(std::optional<Mark> mark);
    // From 10×10 to 26×26 cells can be named as in books, "h8", with rows counted from the bottom.
    // Like the language, the choice holds for the whole program. It is off until set.
    static void setBookNames(bool wanted);
    [[nodiscard]] static bool hasBookNames(Rules rules);
    // As on the rulers.
    [[nodiscard]] static QString row(Rules rules, int row);
    [[nodiscard]] static QString column(Rules rules, int column);
    // "row 1, column 3", for use inside a sentence.
    [[nodiscard]] static QString place(Cell cell);
    // "h8" where cells have book names.
    [[nodiscard]] static QString place(Rules rules, Cell cell);
    [[nodiscard]] static QString places(const std::vector<Cell>& cells);
    // "Row 1, column 3, empty".
    [[nodiscard]] static QString cell(const Board& board, Cell cell);
    // "3. X: row 1, column 3", for the move with index 2.
    [[nodiscard]] static QString numberedMove(int index, Cell cell);
    [[nodiscard]] static QString line(Rules rules, const Line& line);
    [[nodiscard]] static QString lines(Rules rules, const std::vector<Line>& lines);
    // "15×15, 5 in a row".
    [[nodiscard]] static QString board(Rules rules);
    [[nodiscard]] static QString opponent(Opponent opponent);
    // As `opponent`, but Hard is called unbeatable where that is proven for these choices.
    [[nodiscard]] static QString difficulty(Opponent opponent, const Choices& choices);
    [[nodiscard]] static QString rival(const Rival& rival);
    [[nodiscard]] static QString outcome(std::optional<Outcome> outcome);
};

// Joins the sentences that are not empty.
[[nodiscard]] QString paragraph(QStringList sentences);

} // namespace tictactoe
