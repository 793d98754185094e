#pragma once

#include "app/storage/settings_format.h"

#include <optional>

// QSettings works on a scratch copy here, never on the file itself. It caches a file by size and
// time, which two quick writes can share; it keeps a failed write pending and makes it during a
// later read; and it cannot read UTF-16, which Windows editors offer.

namespace tictactoe {

// A missing file gives the defaults. Empty when the file is there but cannot be opened.
[[nodiscard]] std::optional<DecodedSettings> readSettingsFile(const QString& path);

// Replaces the file whole or not at all.
[[nodiscard]] bool writeSettingsFile(const QString& path, const StoredData& data);

} // namespace tictactoe
