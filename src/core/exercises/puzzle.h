#pragma once

#include "core/exercises/exercise.h"
#include "core/study/game_tree.h"
#include "tictactoe/player.h"

#include <optional>
#include <string>
#include <vector>

namespace tictactoe {

// Gives it its id, and a rating from its length and its board. Nothing is proved.
[[nodiscard]] Exercise makePuzzle(const Board& start, Goal goal, int moves,
                                  std::vector<Cell> solution);

// Empty unless the title reads "win 3" or "defend". The claim is only read: see checkClaim.
[[nodiscard]] std::optional<Exercise> puzzleOf(const GameTree& tree);
// Needs a puzzle.
[[nodiscard]] GameTree treeOf(const Exercise& puzzle);

// Equal for positions that differ only by turning, mirroring, shifting or swapping the sides.
[[nodiscard]] std::uint64_t likenessOf(const Board& board);

enum class Claim : std::uint8_t {
    Holds,
    // It could be neither proved nor refuted.
    Unsettled,
    // The win is proved, but not that none is faster. The puzzle can be played.
    MayBeFaster,
    // Only a slower win is proved, and the claim is not refuted. The checked puzzle can be played.
    MayBeSlower,
    // The win takes fewer moves than claimed, or more. The checked puzzle can be played.
    WinIsFaster,
    WinIsSlower,
    // There is no win in so many moves, and no longer one was found.
    NoSuchWin,
    // Every move loses.
    NoDefence,
    // For more than one move no loss was found. The puzzle can be played.
    SeveralDefences,
    // No move loses, as far as was found.
    NothingToDefend,
    // The set-up has a line already, or no cell to play on.
    GameIsOver,
};

struct CheckedPuzzle {
    Claim claim = Claim::Unsettled;
    // With the length and a solution that were proved, whatever the file said. Empty if it cannot
    // be played.
    std::optional<Exercise> puzzle = {};
};

// For a puzzle from a player's own file. It takes up to a few seconds. A defence holds when every
// other move is proved to lose, and this one to last longer than any of them, with no loss found.
[[nodiscard]] CheckedPuzzle checkClaim(const Exercise& puzzle, const Budget& budget = {});

} // namespace tictactoe
