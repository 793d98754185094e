#pragma once

#include "core/engine/position/score.h"
#include "core/engine/search/effort.h"
#include "core/engine/search/search_state.h"

#include <optional>

namespace tictactoe::search {

// A position in the tree, and how its search stands.
struct Node {
    int alpha = -infiniteScore;
    int beta = infiniteScore;
    int depth = 0;
    bool expectsCut = false;
    // A move to leave out, to see how good the others are.
    Spot excluded = noSpot;

    bool defending = false;
    Spot hashMove = noSpot;
    int hashMoveExtension = 0;
    int movesTried = 0;
    int best = -infiniteScore;
    Spot bestMove = noSpot;

    [[nodiscard]] bool isOnMainLine() const { return beta - alpha > 1; }
};

// Principal-variation search. It prunes freely, yet its proofs hold: a proved win above alpha and a
// proved loss below beta are true. Once the effort is spent, its scores mean nothing.
class AlphaBeta {
public:
    AlphaBeta(SearchState& state, Effort& effort)
        : state_(state), position_(state.position), order_(state.order), table_(state.table),
          tuning_(state.tuning), effort_(effort) {}

    // The score of one move from this node, for the side that plays it.
    [[nodiscard]] int searchMove(const Node& node, PickedMove move);

private:
    [[nodiscard]] int search(int alpha, int beta, int depth, bool expectsCut);
    [[nodiscard]] int searchLeaf(int beta);
    [[nodiscard]] int searchBranch(Node& node);
    [[nodiscard]] std::optional<int> scoreWithoutMoves(const Node& node,
                                                       const HashTable::Entry& known);
    [[nodiscard]] int extensionOfHashMove(const Node& node, const HashTable::Entry& known);
    [[nodiscard]] int searchMoves(Node& node);
    [[nodiscard]] bool tryMoves(Node& node, MovePicker& picker);
    [[nodiscard]] bool isTooLate(const Node& node, PickedMove move) const;
    [[nodiscard]] int costOf(const Node& node, Spot spot) const;
    [[nodiscard]] int reductionOf(const Node& node, PickedMove move) const;

    SearchState& state_;
    Position& position_;
    MoveOrder& order_;
    HashTable& table_;
    const Tuning& tuning_;
    Effort& effort_;
};

} // namespace tictactoe::search
