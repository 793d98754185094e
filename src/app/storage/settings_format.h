#pragma once

#include "app/storage/stored_data.h"

#include <QMap>

namespace tictactoe {

// Any new key needs a new version, because an older program drops the keys it does not know.
inline constexpr int settingsVersion = 1;

// The settings file's keys, as "section/name", with their values.
using SettingsValues = QMap<QString, QString>;

struct DecodedSettings {
    StoredData data;
    // Some value could not be read, and has its default.
    bool damaged = false;
    // A later version wrote these values, and none was read.
    bool newer = false;
};

[[nodiscard]] SettingsValues encodeSettings(const StoredData& data);
[[nodiscard]] DecodedSettings decodeSettings(const SettingsValues& values);

} // namespace tictactoe
