#pragma once

#include "core/match/seat.h"

#include <QIcon>

namespace tictactoe {

// A small face for each computer player, drawn at whatever size is asked for. A person has none.
[[nodiscard]] QIcon faceOf(const Seat& seat);

} // namespace tictactoe
