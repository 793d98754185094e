#include "core/formats/rule_guess.h"

namespace tictactoe::record {

Rule ruleShownBy(const GameTree& tree) {
    constexpr int enoughNodes = 1'000'000;
    constexpr int movesForEachSlip = 1000;

    Board board = tree.start();
    std::vector<NodeId> path = {GameTree::root};
    int movesOfX = 0;
    int fouls = 0;
    int longRuns = 0;
    NodeId id = tree.nextInOrder(GameTree::root);
    for (int seen = 0; id != GameTree::none && seen < enoughNodes;
         ++seen, id = tree.nextInOrder(id)) {
        const GameTree::Node node = tree[id];
        // A line may well end with a foul, since that is how O wins.
        if (node.children.empty()) {
            continue;
        }
        for (; path.back() != node.parent; path.pop_back()) {
            if (tree[path.back()].move) {
                board.undo();
            }
        }
        path.push_back(id);
        if (node.move) {
            const std::optional<Foul> foul = board.foulAt(*node.move, node.mover);
            movesOfX += static_cast<int>(node.mover == Mark::X);
            fouls += static_cast<int>(foul.has_value());
            longRuns += static_cast<int>(foul == Foul::Overline);
            board.setToMove(node.mover);
            board.play(*node.move);
        }
    }
    const int slips = movesOfX / movesForEachSlip;
    if (fouls <= slips) {
        return Rule::Renju;
    }
    return longRuns > slips ? Rule::Exact : Rule::Freestyle;
}

} // namespace tictactoe::record
