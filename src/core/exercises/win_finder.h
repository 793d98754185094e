#pragma once

#include "core/engine/search/engine.h"
#include "core/exercises/prover.h"

#include <optional>
#include <vector>

namespace tictactoe {

// What is known of one side's chance to force a win.
struct Forecast {
    std::optional<int> winsIn = {};
    // Without a win: it is proved that there is none, however long.
    bool isRuledOut = false;
    // The best move that was found for the side to move, if it has a legal one.
    std::optional<Cell> move = {};
};

// Asks the prover about wins of a known length, and the prover and then the engine about the rest,
// each with as many nodes as keep an answer to about a second.
class WinFinder {
public:
    // Enough for any question about the length of a shipped puzzle.
    static constexpr std::uint64_t nodesForProof = 1'200'000;

    WinFinder(Rules rules, const Budget& budget) : budget_(budget), prover_(rules, budget) {}

    // Needs a game that nobody has won. A win within `expected` moves is looked for hardest.
    [[nodiscard]] Forecast forecast(const Board& board, Mark attacker, int expected = 0);
    // A win of the side to move that a brief look finds, with both sides' moves; or nothing.
    [[nodiscard]] std::vector<Cell> quickWin(const Board& board);

    [[nodiscard]] Prover& prover() { return prover_; }
    // Then the lack of a win means nothing.
    [[nodiscard]] bool wasCutShort() const;

private:
    [[nodiscard]] Forecast byEngine(const Board& board, Mark attacker, bool isRuledOut);

    Budget budget_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Prover prover_;
    Engine engine_;
};

} // namespace tictactoe
