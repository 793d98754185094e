#pragma once

#include "core/engine/position/position.h"
#include "core/engine/search/effort.h"

namespace tictactoe::search {

// Looks for a win by continuous fours for the side to move, which must not face a four. Returns
// its proved score, or 0 when it finds none.
[[nodiscard]] int winByFours(Position& position, Effort& effort);

// The same, with the four that starts the win.
[[nodiscard]] ScoredSpot firstOfWinningFours(Position& position, Effort& effort);

// Whether the mover's spot makes something in line with its previous move, if there was one.
[[nodiscard]] bool buildsOn(const Position& position, Spot previous, Spot spot);
// Whether O would make a four there whose block may be forbidden.
[[nodiscard]] bool mayForceFoul(const Position& position, Spot spot);

} // namespace tictactoe::search
