#include "core/match/draw_offer.h"

#include "core/coach/hint.h"

#include <algorithm>

namespace tictactoe {

bool acceptsDraw(const Board& board, const Budget& budget) {
    constexpr int movesToTakeShape = 20;
    constexpr double levelEnough = 0.45;
    return board.moveCount() >= std::min(board.rules().cellCount() / 2, movesToTakeShape) &&
           hintFor(board, budget).outlook.chance >= levelEnough;
}

} // namespace tictactoe
