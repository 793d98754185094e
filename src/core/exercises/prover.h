#pragma once

#include "core/engine/prover/proof_search.h"
#include "core/exercises/bounded_search.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tictactoe {

// A win that is proved against every defence.
struct ForcedWin {
    // The winner's own moves, the one that completes the line included.
    int moves = 0;
    // It is also proved that no win is faster.
    bool isShortest = false;

    friend bool operator==(ForcedWin, ForcedWin) = default;
};

// Tells whether a side wins within so many of its own moves against every defence, on any board and
// under any rule. Long wins come from the engine's proof search, and short wins and all refutations
// from a search of every move. What it cannot settle it calls unknown, and it never guesses.
//
// In every question either side may be to move, and nobody may have won yet. Each has a number of
// nodes, of which a second buys about two million, and all share the budget. Unless that has a time
// or is stopped, the same questions get the same answers everywhere.
class Prover {
public:
    using Answer = proving::Answer;
    static constexpr int mostMoves = proving::BoundedSearch::mostMoves;

    explicit Prover(Rules rules, const Budget& budget = {})
        : search_(rules, budget), budget_(budget) {}

    [[nodiscard]] Answer winsWithin(const Board& board, Mark attacker, int moves,
                                    std::uint64_t nodes);
    // Looks for a fast win of at most so many moves, but spends nothing on ruling faster ones out.
    [[nodiscard]] std::optional<int> findWin(const Board& board, Mark attacker, int moves,
                                             std::uint64_t nodes);
    // The same for a win in which every move forces the reply, which is far quicker to look for.
    [[nodiscard]] std::optional<int> findWinByFours(const Board& board, Mark attacker,
                                                    std::uint64_t nodes);
    // Given a proved win, looks for faster ones until it has the shortest.
    [[nodiscard]] ForcedWin shorten(const Board& board, Mark attacker, int moves,
                                    std::uint64_t nodes);

    // Given a proved win: the attacker's move that keeps it, or the defence that lasts longest.
    // If the nodes run out, the attacker's is empty, and the defence may not be the longest. Also
    // empty without a legal move.
    [[nodiscard]] std::optional<Cell> bestMove(const Board& board, Mark attacker, int moves,
                                               std::uint64_t nodes);
    // Such moves for both sides in turn, to the winning one unless the nodes for a move run out.
    [[nodiscard]] std::vector<Cell> mainLine(Board board, Mark attacker, int moves,
                                             std::uint64_t nodes);

    [[nodiscard]] bool isOutOfBudget() const { return search_.isOutOfBudget(); }
    [[nodiscard]] std::uint64_t nodes() const { return search_.nodes(); }

private:
    [[nodiscard]] search::Effort effortOf(const Board& board, std::uint64_t nodes) const;
    [[nodiscard]] bool winsByThreats(const Board& board, const WinQuestion& question,
                                     std::uint64_t nodes);
    [[nodiscard]] Answer decide(int moves, std::uint64_t nodes);
    [[nodiscard]] std::optional<int> deepen(int most, int breadth, std::uint64_t nodes);
    [[nodiscard]] std::vector<int> likeliestFirst();
    [[nodiscard]] std::optional<int> winningCell(int moves, std::uint64_t nodes);
    [[nodiscard]] std::optional<int> longestDefence(int moves, std::uint64_t nodes);

    proving::BoundedSearch search_;
    ProofSearch proofs_;
    Budget budget_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace tictactoe
