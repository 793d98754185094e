#include "core/players/easy.h"

#include "core/rules/legality.h"

namespace tictactoe {

Cell Easy::choose(const Board& board, Random& random, const Budget& /*budget*/) {
    return random.pick(playableCells(board));
}

} // namespace tictactoe
