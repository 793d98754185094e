#pragma once

#include "core/coach/staged_search.h"

#include <cstdint>
#include <deque>

namespace tictactoe {

// Answers a player's inquiries for as long as it is allowed to, and remembers the best moves of the
// positions that it has seen.
class Analyser {
public:
    // Needs an unfinished game. It returns once the answer is final or the budget is stopped, and
    // keeps to the budget's memory.
    [[nodiscard]] Analysis run(const Board& board, const AnalysisRequest& request, Budget budget,
                               const AnalysisListener& listener);
    // Gives its memory back, but for what it remembers of each position.
    void dropTables();

private:
    struct Memory {
        Board board;
        AnalysisRequest request;
        Analysis analysis;
    };

    [[nodiscard]] Analysis findBestMoves(const Board& board, const AnalysisRequest& request,
                                         const Budget& budget, const AnalysisListener& listener);

    // What the searchers were made for.
    std::uint64_t memoryBytes_ = 0;
    Searchers searchers_;
    // The latest last.
    std::deque<Memory> memories_;
};

} // namespace tictactoe
