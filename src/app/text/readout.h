#pragma once

#include "app/choices.h"

#include <QCoreApplication>
#include <QString>

namespace tictactoe {

// The board and the score in words, for a player who asks to hear them.
class Readout {
    Q_DECLARE_TR_FUNCTIONS(Readout)

public:
    // Row by row on 3×3; a list of each side's marks on larger boards.
    [[nodiscard]] static QString board(const Board& board);
    // The whole lane through a cell, in short form: "Row 2: X, X, 3 empty, O."
    [[nodiscard]] static QString lane(const Board& board, Cell through, Direction direction);

    // One caption and one number for each figure under the board.
    struct Figure {
        QString caption;
        std::int64_t value = 0;

        [[nodiscard]] QString text() const;
    };
    [[nodiscard]] static std::array<Figure, 5> figures(const Scoreboard& scores,
                                                       const Choices& choices);
    [[nodiscard]] static QString score(const Scoreboard& scores, const Choices& choices);

private:
    [[nodiscard]] static QString marksOf(const Board& board, Mark mark);
};

// The next or previous cell in reading order that holds `mark`, going round at the end.
[[nodiscard]] std::optional<Cell> nextMark(const Board& board, Cell from, Mark mark, bool forward);

} // namespace tictactoe
