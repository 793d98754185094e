#pragma once

#include "core/rules/windows.h"
#include "support/boards.h"

#include <algorithm>
#include <map>
#include <optional>

namespace tictactoe {

// Part-filled lines that cross each other, by cell; empty for a free cell.
inline std::map<Cell, std::optional<Mark>> crossingLines(Rules rules, int freeCount,
                                                         Random& random) {
    std::map<Cell, std::optional<Mark>> plan;
    std::vector<Cell> gaps;
    const Mark leader = random.below(3) == 0 ? Mark::O : Mark::X;
    for (int tries = 0; tries < 50 && std::ssize(gaps) < freeCount; ++tries) {
        const Cell through =
            gaps.empty() ? rules.cellAt(random.below(rules.cellCount())) : random.pick(gaps);
        const Line lane = laneThrough(rules, through, random.pick(allDirections));
        const Mark owner = random.below(3) == 0 ? other(leader) : leader;
        for (int offset = 0; lane.length >= rules.lineLength() && offset < lane.length; ++offset) {
            const bool isGap = random.below(100) < 48;
            if (random.below(10) == 0 || (isGap && std::ssize(gaps) == freeCount)) {
                continue;
            }
            if (plan.emplace(lane.at(offset), isGap ? std::nullopt : std::optional(owner)).second &&
                isGap) {
                gaps.push_back(lane.at(offset));
            }
        }
    }
    return plan;
}

inline bool holdsAWin(const Board& board) {
    return std::any_of(board.moves().begin(), board.moves().end(), [&](Cell cell) {
        return board.wins(cell, board.holds(cell, Mark::X) ? Mark::X : Mark::O);
    });
}

// An unfinished game with few free cells, which yet holds threes, fours, overlines and fouls.
// Random play leaves no line alive by that stage.
inline Board tangledEndgame(Rules rules, int freeCount, Random& random) {
    while (true) {
        const auto plan = crossingLines(rules, freeCount, random);
        Board board(rules);
        const auto mark = [&](Cell cell, Mark wanted) {
            put(board, cell, board.wins(cell, wanted) ? other(wanted) : wanted);
        };
        for (const auto& [cell, owner] : plan) {
            if (owner) {
                mark(cell, *owner);
            }
        }
        for (const Cell cell : board.freeCells()) {
            if (!plan.contains(cell)) {
                mark(cell, random.below(2) == 0 ? Mark::X : Mark::O);
            }
        }
        board.setToMove(random.below(2) == 0 ? Mark::X : Mark::O);
        if (!holdsAWin(board) && winningCells(board, board.toMove()).empty() &&
            !Game::from(board).outcome()) {
            return board;
        }
    }
}

} // namespace tictactoe
