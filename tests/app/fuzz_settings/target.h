#pragma once

#include <QByteArray>

namespace tictactoe::fuzz {

// Throws if the reader breaks a promise. Returns whether it found the file sound.
bool settingsTarget(const QByteArray& bytes);

} // namespace tictactoe::fuzz
