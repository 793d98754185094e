#pragma once

#include "core/match/play.h"

#include <QCoreApplication>

namespace tictactoe {

// The steps of an opening in words.
class OpeningText {
    Q_DECLARE_TR_FUNCTIONS(OpeningText)

public:
    // These five need an opening that is running.
    // Who is to do what.
    [[nodiscard]] static QString turn(const Play& play);
    // What else a person must know to take this step.
    [[nodiscard]] static QString task(const Opening& opening);
    // What a good answer to this step is for.
    [[nodiscard]] static QString aim(const Opening& opening);
    // Needs the game as it is before the act. Empty where the act speaks for itself.
    [[nodiscard]] static QString doing(const Play& play, const OpeningAct& act);
    [[nodiscard]] static QString refusal(const Opening& opening, Cell cell);

    [[nodiscard]] static QString name(const OpeningRule& rule);
    // A button's label, or a cell's name.
    [[nodiscard]] static QString name(Rules rules, const OpeningAct& act);
    // Which of renju's 26 openings it is. Empty unless the third mark has just been placed.
    [[nodiscard]] static QString pattern(const Game& game);

    // A choice or a count, as something that happened.
    [[nodiscard]] static QString past(const OpeningAct& act, bool byFirstPlayer);
    [[nodiscard]] static QString offers(Rules rules, const std::vector<Cell>& cells);

private:
    [[nodiscard]] static QString actor(const Play& play);
    [[nodiscard]] static QString within(Rules rules, int reach);
    [[nodiscard]] static QString keysForSides(const Opening& opening);
};

} // namespace tictactoe
