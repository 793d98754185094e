#include "core/players/easy.h"

namespace tictactoe {

Cell Easy::choose(const Board& board, Random& random, const Budget& /*budget*/) {
    return random.pick(board.freeCells());
}

} // namespace tictactoe
