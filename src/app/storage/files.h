#pragma once

#include <QLockFile>
#include <QString>

#include <memory>
#include <optional>

namespace tictactoe {

// Long enough for any other window's write, short enough not to look like a hang.
inline constexpr int lockWaitMs = 3000;

// Creates the lock's folder too. Null when the lock cannot be had within `waitMs`; `heldElsewhere`
// then tells a rival holder from a folder that cannot be written.
[[nodiscard]] std::unique_ptr<QLockFile> takeLock(const QString& path, int waitMs,
                                                  bool* heldElsewhere = nullptr);

// Copies a damaged file to a new name beside it, and returns that name.
[[nodiscard]] std::optional<QString> copyAside(const QString& path);

// Replaces the file whole or not at all. Returns the system's reason on failure.
[[nodiscard]] std::optional<QString> writeAtomically(const QString& path, const QByteArray& bytes);

} // namespace tictactoe
