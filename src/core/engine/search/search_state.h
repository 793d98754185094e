#pragma once

#include "core/engine/network/network_evaluator.h"
#include "core/engine/search/evaluator.h"
#include "core/engine/search/hash_table.h"
#include "core/engine/search/move_picker.h"
#include "core/engine/search/setup.h"

#include <memory>

namespace tictactoe::search {

// What one thread's search keeps for one set of rules, from move to move.
struct SearchState {
    // The table must outlive it.
    SearchState(Rules rules, const Setup& setup, HashTable& sharedTable);
    SearchState(const SearchState&) = delete;
    SearchState& operator=(const SearchState&) = delete;

    // On a large board it also narrows the search to what bears on the fight.
    void load(const Board& board);
    void loadWhole(const Board& board);
    void prefetch(std::uint64_t hash) const {
        table.prefetch(hash);
        if (network) {
            network->prefetch(hash);
        }
    }
    [[nodiscard]] int estimate() const {
        return network ? network->estimate() : evaluator->estimate();
    }

    Tuning tuning;
    Position position;
    // One of these two is null.
    std::unique_ptr<NetworkEvaluator> network;
    std::unique_ptr<Evaluator> evaluator;
    Prior prior;
    MoveOrder order;
    HashTable& table;

private:
    void resetEstimate(std::optional<Cell> fight) const;
};

} // namespace tictactoe::search
