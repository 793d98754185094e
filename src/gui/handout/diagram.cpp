#include "gui/handout/diagram.h"

#include <algorithm>
#include <optional>

namespace tictactoe {

Crop Crop::whole(Rules rules) {
    return {{0, 0}, {rules.size() - 1, rules.size() - 1}};
}

Crop Crop::between(Cell first, Cell second) {
    return {{std::min(first.row, second.row), std::min(first.column, second.column)},
            {std::max(first.row, second.row), std::max(first.column, second.column)}};
}

Crop Crop::around(const std::vector<Cell>& cells, Rules rules) {
    constexpr int room = 2;
    const Cell start = cells.empty() ? Cell{rules.size() / 2, rules.size() / 2} : cells.front();
    Crop tight{start, start};
    for (const Cell cell : cells) {
        tight = {between(tight.topLeft, cell).topLeft,
                 between(tight.bottomRight, cell).bottomRight};
    }
    const auto moved = [&](Cell cell, int steps) {
        return Cell{std::clamp(cell.row + steps, 0, rules.size() - 1),
                    std::clamp(cell.column + steps, 0, rules.size() - 1)};
    };
    return {moved(tight.topLeft, -room), moved(tight.bottomRight, room)};
}

bool Crop::contains(Cell cell) const {
    return cell.row >= topLeft.row && cell.row <= bottomRight.row &&
           cell.column >= topLeft.column && cell.column <= bottomRight.column;
}

Diagram Diagram::of(const GameTree& tree, NodeId node, MoveNumbering numbering) {
    const Game game = tree.gameAt(node);
    Diagram diagram{
        .board = game.board(), .winningLines = game.winningLines(), .markup = markupAt(tree, node)};
    const int skipped = numbering.restarts ? numbering.from - 1 : 0;
    // Backwards, since where marks vanish a cell has the number of its latest.
    for (NodeId id = node; id != GameTree::root && !tree[id].isSetUp; id = tree[id].parent) {
        const std::optional<Cell> move = tree[id].move;
        if (move && numbering.from > 0 && tree[id].number >= numbering.from &&
            !diagram.board.isFree(*move)) {
            diagram.numbers.try_emplace(*move, tree[id].number - skipped);
        }
    }
    return diagram;
}

std::vector<Cell> Diagram::cellsInUse() const {
    std::vector<Cell> cells(board.marks().begin(), board.marks().end());
    for (const auto& [cell, label] : markup.labels) {
        cells.push_back(cell);
    }
    for (const auto& [cell, sign] : markup.signs) {
        cells.push_back(cell);
    }
    for (const Arrow& arrow : markup.arrows) {
        cells.insert(cells.end(), {arrow.from, arrow.to});
    }
    return cells;
}

} // namespace tictactoe
