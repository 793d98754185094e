#pragma once

#include "fit/self_play.h"

#include <iosfwd>
#include <string_view>

namespace tictactoe::fit {

// The number in Tuning that has this name. Throws if there is none.
[[nodiscard]] int& tunedNumber(search::Tuning& tuning, std::string_view name);

// Writes every number as name=value.
void writeTuning(std::ostream& out, const search::Tuning& tuning);

// Simultaneous perturbation: nudges all numbers at random, plays that against the opposite nudge,
// and moves towards the winner.
[[nodiscard]] search::Tuning tune(SelfPlay& play, const Contestant& start, int pairs,
                                  std::ostream* log);

} // namespace tictactoe::fit
