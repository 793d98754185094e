#pragma once

#include "app/settings/stored_data.h"

namespace tictactoe {

// The first of the system's preferred languages that the game speaks, or English.
[[nodiscard]] Language bestLanguage(const QStringList& preferred);

// Switches the game's own text and Qt's. Needs a QCoreApplication.
void installLanguage(Language language);

} // namespace tictactoe
