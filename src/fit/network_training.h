#pragma once

#include "fit/self_play.h"

#include <filesystem>
#include <span>
#include <vector>

namespace tictactoe::fit {

// Trains one network on all the games, then a copy of it on each rule's own, and writes those into
// the folder as RULE.network. It goes on from the stored network `start`, unless that is empty.
// Throws if it cannot.
void trainNetworks(const std::vector<RecordedGame>& games, std::span<const std::uint16_t> start,
                   int epochs, Random& random, const std::filesystem::path& folder);

// Throws if the file cannot be read.
[[nodiscard]] std::vector<std::uint16_t> readNetwork(const std::filesystem::path& file);

} // namespace tictactoe::fit
