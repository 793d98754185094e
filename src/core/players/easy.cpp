#include "core/players/easy.h"

#include "core/rules/fouls.h"

namespace tictactoe {

Cell Easy::choose(const Board& board, Random& random, const Budget& /*budget*/) {
    return random.pick(playableCells(board));
}

} // namespace tictactoe
