#pragma once

#include "core/study/game_tree.h"

namespace tictactoe {

// A tree's main line as a bare list of moves from an empty board, and what that leaves out.
struct PlainGame {
    // Empty when the set-up marks could not have been played in turns.
    std::optional<Game> game = {};
    bool setUpBecameMoves = false;
    // It ends before the first pass.
    bool stopsAtPass = false;
    // It ends before a later set-up, or before moves that follow the end of the game.
    bool stopsEarly = false;
    bool dropsVariations = false;
    bool dropsComments = false;
    // Names, the date or the title.
    bool dropsDetails = false;
    // Labels, clock times and whatever else SGF has beside the game.
    bool dropsProperties = false;
    // The same, without the clock, the opening and the review's marks.
    bool dropsAuthoredProperties = false;
    // One that the board does not show.
    bool dropsResult = false;
};

[[nodiscard]] PlainGame plainGameOf(const GameTree& tree, bool keepPasses);

} // namespace tictactoe
