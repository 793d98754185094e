#pragma once

#include "app/settings/values.h"
#include "app/storage/disk.h"

// QSettings' reading and writing of an INI file, with the checks that it lacks.

namespace tictactoe {

struct IniReading {
    Values values = {};
    // It is neither cut nor garbled.
    bool isWhole = false;
};

// Takes UTF-8, or UTF-16 with or without its mark, and any line ends.
[[nodiscard]] QStringList iniLines(const QByteArray& bytes);
// A comment starts a line or follows a space, outside quotes.
[[nodiscard]] QString withoutIniComment(const QString& line);

// `bytes` are what the file at `path` holds.
[[nodiscard]] IniReading readIni(const QString& path, const QByteArray& bytes);

// Has QSettings write a file in the folder, and returns its bytes if it reads back equal. On a
// nearly full disk QSettings leaves a cut file and reports no error.
[[nodiscard]] std::optional<QByteArray> checkedIni(const QString& folder, const Values& values);

} // namespace tictactoe
