#pragma once

#include "tictactoe/rules.h"

#include <cstdint>
#include <vector>

namespace tictactoe {

enum class Sound : std::uint8_t { MarkX, MarkO, Refusal, Edge, Win, Loss, Draw, Solved, LowClock };

inline constexpr int framesPerSecond = 48'000;

// Left and right in turn, from -1 to 1.
using StereoWave = std::vector<float>;

[[nodiscard]] StereoWave synthesise(Sound sound);
// The mark's sound, higher for a higher row, and as far to the left or right as its column.
[[nodiscard]] StereoWave synthesiseByEar(Mark mark, Rules rules, Cell cell);

} // namespace tictactoe
