#include "tictactoe/scoreboard.h"

#include <algorithm>

namespace tictactoe {

void Scoreboard::record(const Matchup& matchup, Outcome outcome, bool assisted) {
    Tally& tally = tallies[matchup];
    ++(outcome == Outcome::Draw ? tally.draws
                                : (outcome == Outcome::XWins ? tally.xWins : tally.oWins));
    if (matchup.rival.opponent == Opponent::Human) {
        return;
    }
    if (outcome == winFor(other(matchup.side))) {
        endStreak(matchup.rival);
    } else if (!assisted) {
        Streak& run = streaks[matchup.rival];
        run.longest = std::max(run.longest, ++run.current);
    }
}

void Scoreboard::endStreak(const Rival& rival) {
    if (const auto found = streaks.find(rival); found != streaks.end()) {
        found->second.current = 0;
    }
}

Tally Scoreboard::total(Rules rules) const {
    Tally sum;
    for (const auto& [matchup, tally] : tallies) {
        if (matchup.rival.rules == rules) {
            sum.xWins += tally.xWins;
            sum.oWins += tally.oWins;
            sum.draws += tally.draws;
        }
    }
    return sum;
}

Streak Scoreboard::streak(const Rival& rival) const {
    const auto found = streaks.find(rival);
    return found == streaks.end() ? Streak{} : found->second;
}

std::vector<Standing> Scoreboard::standings() const {
    std::vector<Standing> rows;
    for (const auto& [matchup, tally] : tallies) {
        if (rows.empty() || rows.back().rival != matchup.rival) {
            rows.push_back({.rival = matchup.rival, .streak = streak(matchup.rival)});
        }
        const bool asX = matchup.side == Mark::X;
        rows.back().wins += asX ? tally.xWins : tally.oWins;
        rows.back().losses += asX ? tally.oWins : tally.xWins;
        rows.back().draws += tally.draws;
    }
    return rows;
}

} // namespace tictactoe
