// Usage: bench_engine_levels RULE GAMES STRENGTH STRENGTH...
// Plays each of Hard's levels against the one named before it, on 15×15 from level openings in both
// colours. A game ends at a proved win, and is drawn after 120 marks.

#include "core/formats/text.h"
#include "core/players/hard.h"
#include "core/players/swap2.h"
#include "core/rules/windows.h"
#include "support/boards.h"

#include <cmath>
#include <cstdio>

using namespace tictactoe;

namespace {

constexpr int marksOfADraw = 120;

// For X: 1, 0 or -1.
int resultOfGame(Board board, int strengthOfX, int strengthOfO, Random& random) {
    std::array players = {Hard(strengthOfX), Hard(strengthOfO)};
    while (board.moveCount() < marksOfADraw && anyLinePossible(board)) {
        const bool isX = board.toMove() == Mark::X;
        Hard& mover = players[isX ? 0 : 1];
        const Cell cell = mover.choose(board, random, {});
        // The lower levels may still throw a proved win away.
        const bool isSure = levelOf(isX ? strengthOfX : strengthOfO).usesNetwork &&
                            mover.report().best.proof.value_or(Verdict{}).result == Result::Win;
        if (isSure || board.wins(cell, board.toMove())) {
            return isX ? 1 : -1;
        }
        board.play(cell);
    }
    return 0;
}

void playMatch(Rules rules, int games, int lower, int upper) {
    Random random(upper);
    std::array<int, 3> counts = {};
    for (int pair = 0; pair < games / 2; ++pair) {
        Board opening(rules);
        for (const Cell cell : swap2Opening(rules, random, {}, minStrength)) {
            opening.play(cell);
        }
        ++counts[1 - resultOfGame(opening, upper, lower, random)];
        ++counts[1 + resultOfGame(opening, lower, upper, random)];
    }
    const double score = (counts[0] + counts[1] / 2.0) / (counts[0] + counts[1] + counts[2]);
    std::printf("%s, %s against %s: %d won, %d drawn, %d lost, %.1f %%, %+.0f Elo\n",
                ruleName(rules.rule()).data(), strengthText(upper).c_str(),
                strengthText(lower).c_str(), counts[0], counts[1], counts[2], 100 * score,
                400 * std::log10(score / (1 - score)));
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string_view> arguments(argv, argv + argc);
    const std::optional<Rule> rule = argc > 4 ? ruleNamed(arguments[1]) : std::nullopt;
    const int games = argc > 4 ? text::number<int>(arguments[2]).value_or(0) : 0;
    std::vector<int> strengths;
    for (int index = 3; index < argc; ++index) {
        strengths.push_back(strengthNamed(arguments[index]).value_or(0));
    }
    if (!rule || games < 2 || std::ranges::count(strengths, 0) > 0) {
        std::puts("Usage: bench_engine_levels RULE GAMES STRENGTH STRENGTH...");
        return 2;
    }
    for (std::size_t index = 1; index < strengths.size(); ++index) {
        playMatch(rulesOf(15, 5, *rule), games, strengths[index - 1], strengths[index]);
    }
}
