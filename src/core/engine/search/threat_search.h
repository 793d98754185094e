#pragma once

#include "core/engine/search/alpha_beta.h"

namespace tictactoe::search {

// Looks for a win in which every move of the side to move is a four or an open three. It prunes by
// neither estimate nor prior, so it finds the odd-looking wins that the main search passes over.
// It ends when the effort is spent or nothing is left to try, and leaves its proofs in the hash
// table.
void searchThreats(SearchState& state, Effort& effort);

} // namespace tictactoe::search
