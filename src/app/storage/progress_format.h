#pragma once

#include "core/exercises/progress.h"

#include <QByteArray>
#include <QDate>

namespace tictactoe {

[[nodiscard]] DayNumber dayNumberOf(QDate date);
[[nodiscard]] QDate dateOfDay(DayNumber day);

struct DecodedProgress {
    enum class State : std::uint8_t { Sound, Damaged, Newer };

    Progress progress = {};
    State state = State::Sound;
};

[[nodiscard]] QByteArray encodeProgress(const Progress& progress);
// Whatever can be read is laid over `base`.
[[nodiscard]] DecodedProgress decodeProgress(const QByteArray& bytes, Progress base = {});

} // namespace tictactoe
