#pragma once

#include "tictactoe/game.h"
#include "tictactoe/player.h"

#include <cstdint>
#include <map>
#include <vector>

namespace tictactoe {

// One opponent on one board. A streak is kept for each.
struct Rival {
    Rules rules;
    Opponent opponent = Opponent::Human;
    // 0 where the opponent has no levels.
    int strength = 0;

    // Drops a strength that means nothing for this opponent and board.
    [[nodiscard]] static constexpr Rival make(Rules rules, Opponent opponent, int strength) {
        return {rules, opponent, opponent == Opponent::Hard && !hardIsExact(rules) ? strength : 0};
    }

    friend auto operator<=>(const Rival&, const Rival&) = default;
};

// A rival and the person's side, which is X when two people play. A tally is kept for each.
struct Matchup {
    Rival rival;
    Mark side = Mark::X;

    friend auto operator<=>(const Matchup&, const Matchup&) = default;
};

struct Tally {
    std::int64_t xWins = 0;
    std::int64_t oWins = 0;
    std::int64_t draws = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

// Games in a row without a loss.
struct Streak {
    std::int64_t current = 0;
    std::int64_t longest = 0;

    friend bool operator==(const Streak&, const Streak&) = default;
};

// The person's results against one rival, over both sides.
struct Standing {
    Rival rival;
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;
    Streak streak = {};

    [[nodiscard]] std::int64_t games() const { return wins + draws + losses; }
};

struct Scoreboard {
    std::map<Matchup, Tally> tallies;
    std::map<Rival, Streak> streaks;

    // An assisted game cannot extend a streak, but losing it still ends one.
    void record(const Matchup& matchup, Outcome outcome, bool assisted = false);
    void endStreak(const Rival& rival);

    [[nodiscard]] Tally total(Rules rules) const;
    [[nodiscard]] Streak streak(const Rival& rival) const;
    // Ordered by board, then by opponent.
    [[nodiscard]] std::vector<Standing> standings() const;

    friend bool operator==(const Scoreboard&, const Scoreboard&) = default;
};

} // namespace tictactoe
