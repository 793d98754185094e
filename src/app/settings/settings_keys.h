#pragma once

#include "app/settings/stored_data.h"
#include "app/settings/values.h"

namespace tictactoe {

// All but the series.
[[nodiscard]] Values valuesOf(const StoredData& data);
[[nodiscard]] Values valuesOf(const Scoreboard& scores);
[[nodiscard]] Values valuesOf(const Series& series);

// Each takes the keys that it knows out of `values`. It returns false if one has a value that
// cannot be read, whose field then stays as it was.
bool takeValues(Values& values, StoredData& data);
bool takeValues(Values& values, Scoreboard& scores);
bool takeValues(Values& values, Series& series);

} // namespace tictactoe
