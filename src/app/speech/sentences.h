#pragma once

#include "app/events/event.h"
#include "core/match/match.h"

#include <QCoreApplication>

namespace tictactoe {

// What the status line shows and the screen reader says about a game.
class Sentences {
    Q_DECLARE_TR_FUNCTIONS(Sentences)

public:
    // Whose turn it is, or the result.
    [[nodiscard]] static QString status(const Play& play);
    // As `status`, but a result comes with its line or its reason, and an opening with what to do.
    [[nodiscard]] static QString situation(const Play& play);

    [[nodiscard]] static QString move(Rules rules, Cell cell, Mark mark);
    // For the ear a move names its cell as the cell names itself, by row and column on 3×3 too.
    [[nodiscard]] static QString spokenMove(Rules rules, Cell cell, Mark mark);
    // Moves from this position on, a sentence for each.
    [[nodiscard]] static QString line(const Board& board, const std::vector<Cell>& moves);
    [[nodiscard]] static QString start(const Match& match, Start how);
    [[nodiscard]] static QString refusal(const Play& play, Cell cell, Refusal why);
    // After an undo or a redo that passed these nodes.
    [[nodiscard]] static QString step(const Play& play, const std::vector<NodeId>& nodes,
                                      bool forward);
    [[nodiscard]] static QString pass(Mark mark);
    [[nodiscard]] static QString pause(bool paused);
    [[nodiscard]] static QString clocks(const Play& play);
    [[nodiscard]] static QString lowTime(const Play& play, Mark mark);
    [[nodiscard]] static QString costOfHelp();

private:
    // It has a place for the board.
    [[nodiscard]] static QString opened(const Play& play);
    [[nodiscard]] static QString moveByCoordinates(Rules rules, Cell cell, Mark mark);
    [[nodiscard]] static QString result(const Play& play, Ending ending);
    [[nodiscard]] static QString turn(const Play& play);
};

} // namespace tictactoe
