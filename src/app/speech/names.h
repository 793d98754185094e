#pragma once

#include "core/match/choices.h"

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
    // A screen reader then hears "2 3" for "Row 2, column 3, empty".
    static void setBriefCells(bool brief);
    // "row 1, column 3" or "h8", for use inside a sentence; and the same at its start.
    [[nodiscard]] static QString place(Rules rules, Cell cell);
    [[nodiscard]] static QString leadingPlace(Rules rules, Cell cell);
    [[nodiscard]] static QString places(Rules rules, const std::vector<Cell>& cells);
    // "1,3" or "h8" for a table, and "1 3" or "h8" for the ear.
    [[nodiscard]] static QString shortPlace(Rules rules, Cell cell);
    [[nodiscard]] static QString briefPlace(Rules rules, Cell cell);
    // What was typed in any of these ways. It may be off the board.
    [[nodiscard]] static std::optional<Cell> cellNamed(Rules rules, const QString& text);
    // "Row 1, column 3, empty".
    [[nodiscard]] static QString cell(const Board& board, Cell cell);
    // "3. X: row 1, column 3". No cell is a pass.
    [[nodiscard]] static QString numberedMove(Rules rules, int number, Mark mark,
                                              std::optional<Cell> cell);
    [[nodiscard]] static QString line(Rules rules, const Line& line);
    [[nodiscard]] static QString lines(Rules rules, const std::vector<Line>& lines);
    [[nodiscard]] static QString rule(Rule rule);
    [[nodiscard]] static QString foul(Foul foul);
    // "15×15, 5 in a row", and the rule unless it is freestyle.
    [[nodiscard]] static QString board(Rules rules);
    [[nodiscard]] static QString opponent(Opponent opponent);
    // One short sentence on how it plays.
    [[nodiscard]] static QString manner(Opponent opponent);
    // As `opponent`, but Hard is called unbeatable where that is proven for these choices.
    [[nodiscard]] static QString difficulty(Opponent opponent, const Choices& choices);
    // With its name and its rating.
    [[nodiscard]] static QString level(int strength);
    [[nodiscard]] static QString rival(const Rival& rival);
    // Empty for a person without a name.
    [[nodiscard]] static QString seat(const Seat& seat);
    // "X: Anna. O: Boris.", as far as they are known.
    [[nodiscard]] static QString players(const GameInfo& info);
    // "4:07", and "4 minutes 7 seconds".
    [[nodiscard]] static QString time(std::chrono::milliseconds time);
    [[nodiscard]] static QString spokenTime(std::chrono::milliseconds time);
    [[nodiscard]] static QString outcome(std::optional<Outcome> outcome);
};

// A name or a comment from a file, on one line and no longer than this.
[[nodiscard]] QString oneLine(const std::string& text, int longest = 60);

// Joins the sentences that are not empty.
[[nodiscard]] QString paragraph(QStringList sentences);

} // namespace tictactoe
