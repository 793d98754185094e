#include "app/storage/ini_file.h"

#include "app/storage/files.h"

#include <QFile>
#include <QSettings>
#include <QStringDecoder>
#include <QTemporaryDir>
#include <QTemporaryFile>

namespace tictactoe {

std::optional<DecodedSettings> readSettingsFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return file.exists() ? std::nullopt : std::optional(DecodedSettings{});
    }
    const QByteArray bytes = file.readAll();
    file.close();
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    const QByteArray utf8 = QString(decode(bytes)).toUtf8();

    // A full disk has no room for the copy, and must not hide the scores.
    QTemporaryFile scratch;
    const bool copied = scratch.open() && scratch.write(utf8) == utf8.size() && scratch.flush();
    const QSettings settings(copied ? scratch.fileName() : path, QSettings::IniFormat);
    SettingsValues values;
    for (const QString& key : settings.allKeys()) {
        // QSettings takes a value with a comma for a list.
        values[key] = settings.value(key).toStringList().join(',');
    }
    DecodedSettings decoded = decodeSettings(values);
    const bool unreadable = values.isEmpty() && !bytes.trimmed().isEmpty();
    decoded.damaged |= unreadable || settings.status() != QSettings::NoError;
    return decoded;
}

bool writeSettingsFile(const QString& path, const StoredData& data) {
    const QTemporaryDir scratchFolder;
    if (!scratchFolder.isValid()) {
        return false;
    }
    QFile scratch(scratchFolder.filePath("settings.ini"));
    QSettings settings(scratch.fileName(), QSettings::IniFormat);
    const SettingsValues values = encodeSettings(data);
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        settings.setValue(entry.key(), entry.value());
    }
    settings.sync();
    return settings.status() == QSettings::NoError && scratch.open(QIODevice::ReadOnly) &&
           !writeAtomically(path, scratch.readAll());
}

} // namespace tictactoe
