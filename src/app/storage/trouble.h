#pragma once

#include <QString>

#include <cstdint>

namespace tictactoe {

// Something about the stored files that the player should be told.
struct StorageTrouble {
    enum class Kind : std::uint8_t {
        // What could be read is kept.
        Damaged,
        // Damaged, and filled in from the last good copy.
        Restored,
        NewerVersion,
        CannotRead,
        CannotSave,
        // Another program has held the file's lock for some time.
        Locked,
    };

    Kind kind = Kind::CannotSave;
    QString path = {};
    // For a damaged file its copy, once there is one; otherwise the system's reason, if any.
    QString detail = {};

    friend bool operator==(const StorageTrouble&, const StorageTrouble&) = default;
};

} // namespace tictactoe
