#include "core/rules/legality.h"

#include "core/rules/fouls.h"
#include "core/rules/variant.h"
#include "core/rules/winning.h"

#include <algorithm>
#include <cstdlib>

namespace tictactoe {

namespace {

bool isOutOfPlay(const std::vector<Region>& regions, Cell cell) {
    return !regions.empty() && !regions[Region::indexAt(cell)].isInPlay;
}

} // namespace

std::optional<Illegal> whyIllegal(const Board& board, Cell cell) {
    if (!board.isFree(cell)) {
        return board.rules().contains(cell) ? Illegal::Taken : Illegal::OffBoard;
    }
    if (board.foulAt(cell, board.toMove())) {
        return Illegal::Forbidden;
    }
    if (isOutOfPlay(regionsOf(board), cell)) {
        return Illegal::NotInPlay;
    }
    return std::nullopt;
}

bool isLegal(const Board& board, Cell cell) {
    return !whyIllegal(board, cell);
}

bool hasLegalCell(const Board& board) {
    if (board.rules().isVariant()) {
        return !playableCells(board).empty();
    }
    if (!canFoul(board.rules(), board.toMove())) {
        return !board.isFull();
    }
    for (int index = 0; index < board.rules().cellCount(); ++index) {
        if (isLegal(board, board.rules().cellAt(index))) {
            return true;
        }
    }
    return false;
}

std::vector<Cell> playableCells(const Board& board) {
    std::vector<Cell> cells = board.freeCells();
    if (const std::vector<Region> regions = regionsOf(board); !regions.empty()) {
        std::erase_if(cells, [&](Cell cell) { return isOutOfPlay(regions, cell); });
    }
    if (canFoul(board.rules(), board.toMove())) {
        const std::vector<Cell> forbidden = forbiddenCells(board);
        if (forbidden.size() < cells.size()) {
            std::erase_if(cells,
                          [&](Cell cell) { return std::ranges::binary_search(forbidden, cell); });
        }
    }
    return cells;
}

std::vector<Cell> cellsWorthTrying(const Board& board) {
    constexpr int fewCells = 400;
    const Rules rules = board.rules();
    std::vector<Cell> cells = board.freeCells();
    std::vector<Cell> marks = board.moves();
    marks.resize(std::max<std::size_t>(marks.size(), 1), {rules.size() / 2, rules.size() / 2});
    const bool takesAll = std::ssize(cells) <= fewCells;
    std::erase_if(cells, [&](Cell cell) {
        const auto isNear = [&](Cell mark) {
            return std::max(std::abs(mark.row - cell.row), std::abs(mark.column - cell.column)) <
                   rules.lineLength();
        };
        return !(takesAll || std::ranges::any_of(marks, isNear)) || !isLegal(board, cell);
    });
    return cells;
}

} // namespace tictactoe
