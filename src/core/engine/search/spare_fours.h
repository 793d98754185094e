#pragma once

#include "core/engine/position/position.h"

namespace tictactoe::search {

// A spare four comes from a closed three that stands apart. A defender can play it at any turn, so
// a few of them multiply a proof many times over. Yet while no other mark comes onto its lines, it
// and its block share no window with enough marks to matter: they only put the end off.
// This sets each such four aside. Needs a position that was just loaded, and does nothing under
// the clubs' rules, where an extra mark can hurt its owner.
void setSpareFoursAside(Position& position);

} // namespace tictactoe::search
