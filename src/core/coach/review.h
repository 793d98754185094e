#pragma once

#include "core/coach/analysis.h"
#include "tictactoe/game.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace tictactoe {

enum class Judgement : std::uint8_t {
    // It completes a line.
    Wins,
    Best,
    // Not the best, but it changes little: a slower win, or a small loss of ground.
    Good,
    // It gives up much ground without losing yet. Always an estimate.
    Mistake,
    // There was a forced win, and after it there is none.
    LetsWinGo,
    // The game could be held or won, and after it is lost.
    Loses,
    // No move would have saved the game.
    AlreadyLost,
};

struct ReviewedMove {
    Mark mover = Mark::X;
    Cell cell;
    Judgement judgement = Judgement::Best;
    // Whether the judgement is proved rather than estimated; always up to 4×4. Above that, a proved
    // Best or Good keeps the best result, and which of the two it is remains an estimate.
    bool proved = false;
    // For the mover: after the move played, and after the best one.
    Outlook played = {};
    Outlook best = {};
    // Set for Mistake, LetsWinGo and Loses, and for any other move known to have a better one.
    std::optional<Cell> better = {};
    // Renju forbade the move, which has lost on the spot.
    std::optional<Foul> foul = {};

    [[nodiscard]] bool isGood() const {
        return judgement == Judgement::Wins || judgement == Judgement::Best ||
               judgement == Judgement::Good;
    }
    [[nodiscard]] bool isBlunder() const {
        return judgement == Judgement::LetsWinGo || judgement == Judgement::Loses;
    }
    // A blunder is one too.
    [[nodiscard]] bool isMistake() const { return judgement == Judgement::Mistake || isBlunder(); }

    // For a graph of who stood better after the move: 1 is won for X, and 0 for O.
    [[nodiscard]] double chanceOfX() const {
        return mover == Mark::X ? played.chance : 1 - played.chance;
    }

    friend bool operator==(const ReviewedMove&, const ReviewedMove&) = default;
};

// One side's moves, but for those in a game that was already lost.
struct ReviewSummary {
    // The move that wins is among these.
    int best = 0;
    int good = 0;
    int mistakes = 0;
    int blunders = 0;

    friend bool operator==(const ReviewSummary&, const ReviewSummary&) = default;
};

struct Review {
    // Without the set-up marks, and with nothing for a pass.
    std::vector<ReviewedMove> moves = {};
    // An index into `moves`: the move that lost the game, or else the last that threw a result
    // away. It has a better move. Empty when nobody went wrong.
    std::optional<int> keyMove = {};

    [[nodiscard]] ReviewSummary summaryOf(Mark mark) const;

    friend bool operator==(const Review&, const Review&) = default;
};

// Of a finished or unfinished game. `progress` gets the moves done and their total after each one.
// Empty after Budget::stop; the budget's time is not used, so a game always gets the same review.
[[nodiscard]] std::optional<Review> reviewGame(const Game& game, const Budget& budget = {},
                                               const std::function<void(int, int)>& progress = {});

// One move on a free cell of an unfinished game, such as a second try at a mistake. Give it what a
// review said of the move played there: that saw how the game went on, and the answer then never
// contradicts it. Up to 4×4 that makes no difference.
[[nodiscard]] ReviewedMove judgeMove(const Board& before, Cell cell, const Budget& budget = {},
                                     const std::optional<ReviewedMove>& reviewed = {});

} // namespace tictactoe
