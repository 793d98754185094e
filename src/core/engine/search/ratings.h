#pragma once

#include "core/engine/search/deepening.h"
#include "core/engine/search/engine.h"
#include "core/engine/search/helpers.h"

#include <vector>

namespace tictactoe::search {

// Puts a running search's best moves into the engine's public terms.
class Ratings {
public:
    // All must outlive it.
    Ratings(SearchState& state, const RootMoves& moves, const Deepening& deepening,
            const Effort& effort, const Helpers& helpers, int count, const SearchLimits& limits);

    // Needs the position at its root.
    [[nodiscard]] SearchProgress now() const;

private:
    void findHopelessMoves();
    [[nodiscard]] RatedMove rate(ScoredSpot move) const;

    SearchState& state_;
    const RootMoves& moves_;
    const Deepening& deepening_;
    const Effort& effort_;
    const Helpers& helpers_;
    const SearchLimits& limits_;
    std::size_t count_;
    std::vector<ScoredSpot> hopeless_;
};

} // namespace tictactoe::search
