#pragma once

#include "core/engine/search/hash_table.h"

#include <vector>

namespace tictactoe::search {

// The play that the search expects, starting with a root move that has this score. It follows the
// hash table and the forced moves, and ends where they do. The position is left as it was.
[[nodiscard]] std::vector<Cell> mainLine(Position& position, const HashTable& table, Spot first,
                                         int score);

} // namespace tictactoe::search
