#pragma once

#include "app/settings/ini_file.h"
#include "app/storage/trouble.h"
#include "core/match/match.h"

#include <vector>

// Reads what releases 1.0 and 1.1 stored, and changes none of it.

namespace tictactoe {

// Versions 1 and 2 of the settings, whose keys are still today's. Empty for any other.
[[nodiscard]] std::optional<IniReading> readOldSettings(const QByteArray& bytes);

// The unfinished games of release 1.0, which kept them in the settings. Oldest first.
[[nodiscard]] std::vector<Match> oldGamesIn(const Values& settings);

// The values of progress.ini, whose keys are still today's, over those of its last good copy.
[[nodiscard]] Values readOldProgress(const QString& folder, std::optional<StorageTrouble>& trouble);

} // namespace tictactoe
