#pragma once

#include "core/match/play.h"
#include "tictactoe/scoreboard.h"

namespace tictactoe {

// What a finished game adds to the scores.
struct GameScore {
    Matchup matchup;
    Outcome outcome = Outcome::Draw;
    // It cannot extend a streak.
    bool assisted = false;

    friend bool operator==(const GameScore&, const GameScore&) = default;
};

// Empty unless the game is between two people, or a person and a built-in opponent.
[[nodiscard]] std::optional<Matchup> matchupOf(const Play& play);

// What one game means for the scores and the streaks.
struct Ledger {
    // Its first result goes into the scores.
    bool counts = false;
    // A hint, the analysis, a move taken back or the like. Undo does not make the ledger forget.
    bool assisted = false;
    bool hintedAtStart = false;
    // The person took back a position that was lost.
    bool ranFromLoss = false;
    // The Learner has had this game.
    bool taught = false;

    void noteHelp(const Play& play) { assisted = assisted || !play.result(); }
    void noteHint(const Play& play);
    // Help with a position that contains this game's marks is help with this game too.
    void noteHelpWith(const Play& play, const Board& other);
    // Call it before the frontier moves back.
    void noteTakeBack(const Play& play);

    [[nodiscard]] bool awaitsScore(const Play& play) const { return counts && !play.result(); }
    // Whether help now would cost the person the chance to extend a streak.
    [[nodiscard]] bool helpWouldCost(const Play& play) const;
    [[nodiscard]] std::optional<GameScore> score(const Play& play) const;
    // The rival whose streak ends if the game is left now, as the person ran from a lost position.
    [[nodiscard]] std::optional<Rival> forfeitedStreak(const Play& play) const;

    friend bool operator==(const Ledger&, const Ledger&) = default;
};

} // namespace tictactoe
