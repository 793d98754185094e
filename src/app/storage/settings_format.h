#pragma once

#include "app/storage/stored_data.h"

#include <functional>

namespace tictactoe {

struct DecodedSettings {
    enum class State : std::uint8_t {
        Sound,
        // What could not be read has its default.
        Damaged,
        // What could not be read comes from the last good copy.
        Restored,
        // A later version wrote the file, and nothing was read.
        Newer,
    };

    StoredData data = {};
    State state = State::Sound;
};

[[nodiscard]] QByteArray encodeSettings(const StoredData& data);
// `lastGood` is asked for the last good copy only where that can matter.
[[nodiscard]] DecodedSettings decodeSettings(const QByteArray& bytes,
                                             const std::function<QByteArray()>& lastGood = {});

// "15-5", or "15-5-renju" under any rule but freestyle.
[[nodiscard]] QString codeOf(Rules rules);

} // namespace tictactoe
