#include "core/exercises/advice.h"

#include "core/players/levels.h"

#include <algorithm>
#include <vector>

namespace tictactoe {
namespace {

constexpr int clearRun = 5;

// Weakest first.
std::vector<Rival> ladderOn(Rules rules) {
    std::vector<Rival> ladder;
    for (const Opponent opponent : {Opponent::Easy, Opponent::Blocker, Opponent::Medium}) {
        ladder.push_back(Rival::make(rules, opponent, 0));
    }
    for (const Level& level : levels) {
        ladder.push_back(Rival::make(rules, Opponent::Hard, level.strength));
    }
    ladder.erase(std::unique(ladder.begin(), ladder.end()), ladder.end());
    return ladder;
}

} // namespace

std::optional<RivalAdvice> adviseRival(const Rival& rival, std::span<const Result> results) {
    if (results.empty() || results.back() == Result::Draw) {
        return std::nullopt;
    }
    const auto before = std::find_if(results.rbegin(), results.rend(),
                                     [&](Result result) { return result != results.back(); });
    const int run = static_cast<int>(before - results.rbegin());
    const bool isStronger = results.back() == Result::Win;
    const std::vector<Rival> ladder = ladderOn(rival.rules);
    const auto rung = std::ranges::find(ladder, rival);
    if (run % clearRun != 0 || rung == ladder.end() ||
        rival == (isStronger ? ladder.back() : ladder.front())) {
        return std::nullopt;
    }
    return RivalAdvice{isStronger ? rung[1] : rung[-1], isStronger, run};
}

} // namespace tictactoe
