#pragma once

#include "core/engine/search/engine.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace tictactoe {

// How a move stands for the side that plays it.
struct Outlook {
    // From 0, lost, to 1, won; a draw is a half.
    double chance = 0.5;
    // Empty for an estimate. Its plies count this move. Above 4×4 the end may come sooner.
    std::optional<Verdict> proof = {};

    [[nodiscard]] static Outlook of(Verdict verdict);
    [[nodiscard]] static Outlook of(const RatedMove& move);

    [[nodiscard]] bool isProved(Result result) const { return proof && proof->result == result; }
    // The N of "wins in N" and "loses in N": the winner's own moves. Otherwise 0.
    [[nodiscard]] int movesToEnd() const { return proof ? proof->winnerMoves() : 0; }
    // For the move before, when this is the best reply to it.
    [[nodiscard]] Outlook forMoveBefore() const;
    [[nodiscard]] bool isBetterThan(const Outlook& rival) const;

    friend bool operator==(const Outlook&, const Outlook&) = default;
};

struct MoveValue {
    Cell cell;
    Outlook outlook;
    // The play that is expected, starting with `cell`.
    std::vector<Cell> line = {};

    friend bool operator==(const MoveValue&, const MoveValue&) = default;
};

// What the player wants to know of a position. All but the first need a board that
// `takesInquiries`.
enum class Inquiry : std::uint8_t {
    BestMoves,
    WinByFours,
    WinByThreats,
    // Which moves stand against the other side's threat.
    Defences,
    // After which neither side leads, as Swap2 asks.
    BalancedMove,
    BalancedPair,
};

[[nodiscard]] constexpr bool takesInquiries(Rules rules) {
    return !hardIsExact(rules) && !rules.isVariant();
}

struct AnalysisRequest {
    Inquiry inquiry = Inquiry::BestMoves;
    int lines = 5;
    // Not to be tried as the first move. Needs a board that takes inquiries.
    std::vector<Cell> leftOut = {};

    // Whether its first row stands for the position.
    [[nodiscard]] bool isPlain() const { return inquiry == Inquiry::BestMoves && leftOut.empty(); }

    friend bool operator==(const AnalysisRequest&, const AnalysisRequest&) = default;
};

// An analysis is ripe after a few seconds, when it is worth saying. More time changes nothing in a
// final one.
enum class Maturity : std::uint8_t { Early, Ripe, Final };

struct Analysis {
    // Whether `moves` holds every free cell, each with its exact verdict. Otherwise it holds the
    // best few, and an outlook without a proof is an estimate.
    bool exact = false;
    // Best first.
    std::vector<MoveValue> moves = {};
    // In plies.
    int depth = 0;
    std::uint64_t nodes = 0;
    Inquiry inquiry = Inquiry::BestMoves;
    Maturity maturity = Maturity::Early;
    // Among the defences, the moves that are proved to lose. Empty until a threat is found.
    std::vector<MoveValue> refuted = {};

    friend bool operator==(const Analysis&, const Analysis&) = default;
};

// Is called on the searching thread, and last with the result.
using AnalysisListener = std::function<void(const Analysis&)>;

// For the side to move; needs an unfinished game. It takes a few seconds, or less when it proves
// the best move's result. The effort is fixed, so it gives the same answer every time unless the
// budget cuts it short.
[[nodiscard]] Analysis analyse(const Board& board, const Budget& budget = {},
                               const AnalysisListener& progress = {});

// The search keeps only the start of a long proof. This plays a proved line on to its end.
[[nodiscard]] std::vector<Cell> wholeLine(const Board& board, const MoveValue& move,
                                          const Budget& budget = {});

// The first part of `analyse`, which is all of it if that proves the best move's result.
[[nodiscard]] Analysis analyseBriefly(const Board& board, const Budget& budget = {});

// Every free cell of a board up to 4×4, best first, and among equals blocks and central cells
// first. Their lines hold only the move itself.
[[nodiscard]] std::vector<MoveValue> solvedValues(const Board& board);
// Perfect play on such a board, from this move to the end.
[[nodiscard]] std::vector<Cell> solvedLine(const Board& board, Cell first);

} // namespace tictactoe
