#pragma once

#include "core/formats/reading.h"

namespace tictactoe::record {

struct Replay {
    GameTree tree;
    // The first of each cause.
    std::vector<RecordProblem> problems = {};
    int furtherProblems = 0;
};

// Plays each line up to its first move that is not legal. Refuses a rule that does not suit the
// board, and a set-up that no game can start from.
[[nodiscard]] Replay replay(const WrittenGame& written, std::optional<Rule> chosenRule);

} // namespace tictactoe::record
