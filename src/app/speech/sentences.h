#pragma once

#include "app/game_controller.h"

#include <QCoreApplication>

namespace tictactoe {

// What the status line shows and the screen reader says about the game.
class Sentences {
    Q_DECLARE_TR_FUNCTIONS(Sentences)

public:
    // Whose turn it is, or the result.
    [[nodiscard]] static QString status(const GameController& controller);
    // As `status`, but a result comes with its line or its reason, and Swap2 with what to do.
    [[nodiscard]] static QString situation(const GameController& controller);

    [[nodiscard]] static QString move(Rules rules, Cell cell, Mark mark);
    [[nodiscard]] static QString briefMove(Rules rules, Cell cell, Mark mark);
    [[nodiscard]] static QString pick(const Match& match, Swap2Pick choice, Mark seat);
    [[nodiscard]] static QString start(const GameController& controller, Start how);
    [[nodiscard]] static QString refusal(const GameController& controller, Cell cell, Refusal why);
    [[nodiscard]] static QString step(const GameController& controller,
                                      const std::vector<NodeId>& nodes, bool forward);

    [[nodiscard]] static QString pause(bool paused);
    [[nodiscard]] static QString clocks(const Match& match);
    [[nodiscard]] static QString lowTime(const Match& match, Mark mark);
    [[nodiscard]] static QString drawDeclined();
    [[nodiscard]] static QString illegalMove();
    [[nodiscard]] static QString costOfHelp();
    [[nodiscard]] static QString streakForfeited();

private:
    [[nodiscard]] static QString result(const Match& match, Ending ending);
    [[nodiscard]] static QString reason(const Match& match, Ending ending);
    [[nodiscard]] static QString turn(const Match& match);
    [[nodiscard]] static QString swap2Task(const Match& match);
    [[nodiscard]] static QString swap2Player(const Match& match, Mark seat, bool isFirst);
    [[nodiscard]] static QString opening(const Match& match, Start how);
};

} // namespace tictactoe
