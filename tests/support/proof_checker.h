#pragma once

#include "core/rules/legality.h"
#include "tictactoe/board.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace tictactoe {

// Plays a claimed win out against every legal defence. It knows only the rules, and nothing of
// threats or of the engine, so a wrong claim cannot pass.
class ProofChecker {
public:
    // Gives the attacker's move, with so many left to it.
    using Strategy = std::function<std::optional<Cell>(const Board&, int)>;

    ProofChecker(Board board, Mark attacker, Strategy strategy)
        : board_(std::move(board)), attacker_(attacker), strategy_(std::move(strategy)) {}

    [[nodiscard]] bool winsWithin(int moves) {
        return moves > 0 && (board_.toMove() == attacker_ ? attack(moves) : defend(moves));
    }

private:
    bool winsAfter(Cell cell, int moves) {
        board_.play(cell);
        const bool wins = winsWithin(moves);
        board_.undo();
        return wins;
    }

    bool attack(int moves) {
        const std::optional<Cell> cell = strategy_(board_, moves);
        return cell && isLegal(board_, *cell) &&
               (board_.wins(*cell, attacker_) || winsAfter(*cell, moves - 1));
    }

    bool defend(int moves) {
        const std::vector<Cell> cells = board_.freeCells();
        std::vector<Cell> fives;
        for (const Cell cell : cells) {
            if (board_.wins(cell, other(attacker_))) {
                return false;
            }
            if (board_.wins(cell, attacker_)) {
                fives.push_back(cell);
            }
        }
        // Without a legal reply the game is drawn, unless a line is about to be completed.
        if (fives.empty() && !hasLegalCell(board_)) {
            return false;
        }
        if (fives.empty() && !begun_.emplace(marks(), moves).second) {
            return true;
        }
        return std::ranges::all_of(cells, [&](Cell cell) {
            return leavesAny(cell, fives) || !isLegal(board_, cell) || winsAfter(cell, moves);
        });
    }

    bool leavesAny(Cell reply, const std::vector<Cell>& fives) {
        board_.play(reply);
        const bool leaves = std::ranges::any_of(
            fives, [&](Cell five) { return five != reply && board_.wins(five, attacker_); });
        board_.undo();
        return leaves;
    }

    [[nodiscard]] std::string marks() const {
        std::string text(board_.rules().cellCount(), '.');
        for (const Cell cell : board_.moves()) {
            text[board_.rules().indexOf(cell)] = board_.holds(cell, Mark::X) ? 'X' : 'O';
        }
        return text;
    }

    Board board_;
    Mark attacker_;
    Strategy strategy_;
    // The first failure ends the whole check, so a position that comes again has passed.
    std::set<std::pair<std::string, int>> begun_;
};

} // namespace tictactoe
