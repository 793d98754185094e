#pragma once

#include "core/explorer/position_index.h"
#include "core/rules/positions.h"

#include <algorithm>
#include <map>

namespace tictactoe {

// What the explorer should say, by replaying every game and comparing boards.
class PlainCount {
public:
    explicit PlainCount(const Board& position) : position_(position) {
        for (const Symmetry turn : allSymmetries) {
            images_.push_back(imageOf(position, turn));
        }
    }

    void add(const GameTree& game) {
        const std::optional<Outcome> outcome =
            game.info.result ? std::optional(game.info.result->outcome) : std::nullopt;
        Board board = game.start();
        for (NodeId node = GameTree::root; board.moveCount() <= position_.moveCount();) {
            const NodeId next = game.firstChild(node);
            const auto image = std::ranges::find_if(images_, [&](const Board& one) {
                return one.moveCount() == board.moveCount() && haveSameMarks(one, board);
            });
            if (image != images_.end()) {
                all.add(outcome);
                if (next != GameTree::none) {
                    const Symmetry back = allSymmetries.at(image - images_.begin()).inverse();
                    const std::optional<Cell> cell = game[next].move;
                    moves[likenessOf(cell ? std::optional(back.imageOf(*cell, board.rules().size()))
                                          : cell)]
                        .add(outcome);
                }
                return;
            }
            if (node = next; node == GameTree::none) {
                return;
            }
            const std::optional<Cell> cell = game[node].move;
            cell ? board.play(*cell) : board.setToMove(other(board.toMove()));
        }
    }

    [[nodiscard]] bool agreesWith(const Exploration& explored) const {
        std::map<std::optional<Cell>, Results> found;
        for (const ExploredMove& move : explored.moves) {
            found[likenessOf(move.cell)] = move.results;
        }
        return explored.all == all && found == moves && found.size() == explored.moves.size();
    }

    Results all;
    std::map<std::optional<Cell>, Results> moves;

private:
    // The first of the cells that only mirror this one.
    [[nodiscard]] std::optional<Cell> likenessOf(std::optional<Cell> cell) const {
        std::optional<Cell> least = cell;
        for (std::size_t index = 0; cell && index < images_.size(); ++index) {
            if (haveSameMarks(images_[index], position_)) {
                least = std::min(least, std::optional(allSymmetries.at(index).imageOf(
                                            *cell, position_.rules().size())));
            }
        }
        return least;
    }

    Board position_;
    std::vector<Board> images_;
};

} // namespace tictactoe
