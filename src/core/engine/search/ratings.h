#pragma once

#include "core/engine/search/deepening.h"
#include "core/engine/search/engine.h"

#include <vector>

namespace tictactoe::search {

// Puts a running search's best moves into the engine's public terms.
class Ratings {
public:
    // With `fillRows`, moves that lose at once make up the count.
    Ratings(SearchState& state, const RootMoves& moves, const Deepening& deepening,
            const Effort& effort, int count, bool fillRows);

    // Needs the position at its root.
    [[nodiscard]] SearchProgress now() const;

private:
    void findHopelessMoves();
    [[nodiscard]] RatedMove rate(ScoredSpot move) const;

    SearchState& state_;
    const RootMoves& moves_;
    const Deepening& deepening_;
    const Effort& effort_;
    std::size_t count_;
    std::vector<ScoredSpot> hopeless_;
};

} // namespace tictactoe::search
