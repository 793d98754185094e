#pragma once

#include "app/storage/ini_file.h"

namespace tictactoe {

// Any new key needs a new version, because an older program drops the keys it does not know.
inline constexpr int settingsVersion = 2;

// 0 when the file does not say.
[[nodiscard]] qlonglong versionOfSettings(const IniFile& file);

// Takes an older file to today's version, one version at a time, and leaves any other alone.
void migrateSettings(IniFile& file);

// The game writes this section last, so a file without it was cut.
inline constexpr const char* settingsEnd = "end";
[[nodiscard]] bool hasSettingsEnd(const IniFile& file);

} // namespace tictactoe
