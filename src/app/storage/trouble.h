#pragma once

#include <QString>

#include <cstdint>
#include <optional>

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

    // What could be read is in use, and the file may be written again.
    [[nodiscard]] bool isDamage() const { return kind == Kind::Damaged || kind == Kind::Restored; }
    // A trouble stays the same when its reason changes or its copy gets made.
    [[nodiscard]] bool isSameAs(const StorageTrouble& other) const {
        return kind == other.kind && path == other.path &&
               (!isDamage() || detail.isEmpty() || other.detail.isEmpty() ||
                detail == other.detail);
    }

    friend bool operator==(const StorageTrouble&, const StorageTrouble&) = default;
};

// Empty when all went well.
using SaveFailure = std::optional<StorageTrouble>;

} // namespace tictactoe
