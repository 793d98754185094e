#pragma once

#include "core/rules/legality.h"

#include <cstdint>
#include <unordered_map>

namespace tictactoe {

// Tries every legal move for both sides, and knows nothing of threats. It serves one starting
// position and those that follow from it, on a board of up to 8×8.
class BoundedMinimax {
public:
    explicit BoundedMinimax(Mark attacker) : attacker_(attacker) {}

    bool winsWithin(Board board, int moves) { return search(board, moves); }

private:
    struct Known {
        int winsWithin = 1000;
        int failsWithin = 0;
    };
    using Key = std::pair<std::uint64_t, std::uint64_t>;
    struct Hash {
        std::size_t operator()(const Key& key) const { return key.first * 1000003U ^ key.second; }
    };

    bool search(Board& board, int moves) {
        if (moves <= 0) {
            return false;
        }
        Key key;
        for (const Cell cell : board.moves()) {
            (board.holds(cell, Mark::X) ? key.first : key.second) |= std::uint64_t{1}
                                                                     << board.rules().indexOf(cell);
        }
        Known& known = known_[key];
        if (moves >= known.winsWithin || moves <= known.failsWithin) {
            return moves >= known.winsWithin;
        }
        const bool wins = tryAll(board, moves);
        (wins ? known.winsWithin : known.failsWithin) = moves;
        return wins;
    }

    bool tryAll(Board& board, int moves) {
        const bool attacks = board.toMove() == attacker_;
        const std::vector<Cell> cells = board.freeCells();
        for (const Cell cell : cells) {
            if (board.wins(cell, board.toMove())) {
                return attacks;
            }
        }
        bool hasMoved = false;
        for (const Cell cell : cells) {
            if ((attacks && moves == 1) || !isLegal(board, cell)) {
                continue;
            }
            hasMoved = true;
            board.play(cell);
            const bool wins = search(board, attacks ? moves - 1 : moves);
            board.undo();
            if (wins == attacks) {
                return wins;
            }
        }
        return hasMoved && !attacks;
    }

    Mark attacker_;
    std::unordered_map<Key, Known, Hash> known_;
};

} // namespace tictactoe
