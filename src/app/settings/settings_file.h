#pragma once

#include "app/settings/ini_file.h"
#include "app/settings/stored_data.h"
#include "app/storage/trouble.h"

namespace tictactoe {

// What tictactoe.ini holds.
struct Settings {
    StoredData data = {};
    // The number of the last entry of the library's journal that the scores hold. Empty if damage
    // has taken it, or a part of the scores.
    std::optional<qint64> counted = 0;
    // The keys that mean nothing here, which are written again.
    Values others = {};
};

// tictactoe.ini and its last good copy. Whoever writes it must keep other windows from doing so.
class SettingsFile {
public:
    // Empty unless an earlier release wrote the bytes.
    using OldReader = std::optional<IniReading> (*)(const QByteArray& bytes);

    SettingsFile(const QString& folder, Disk& disk, OldReader readOld)
        : folder_(folder), path_(folder + "/tictactoe.ini"), disk_(disk), readOld_(readOld) {}

    [[nodiscard]] const QString& path() const { return path_; }

    // Writes nothing. What it cannot read comes from the copy, or else has its default.
    const Settings& read();
    // These three are about the last reading.
    [[nodiscard]] const SaveFailure& trouble() const { return trouble_; }
    // It is damaged or an earlier release's, or its copy is behind.
    [[nodiscard]] bool needsWriting() const;
    // First keeps a damaged or an earlier release's file under another name.
    [[nodiscard]] SaveFailure write(const Settings& settings);

private:
    struct Reading {
        Settings settings;
        int version = 0;
        bool isSound = false;
    };

    [[nodiscard]] QString copyPath() const { return path_ + ".good"; }
    [[nodiscard]] Reading decode(const QString& path, const QByteArray& bytes,
                                 const StoredData& base = {}) const;
    void fillInFromCopy();
    [[nodiscard]] DiskFailure keepOldBytes();

    QString folder_;
    QString path_;
    Disk& disk_;
    OldReader readOld_;
    // Empty if there is no file.
    std::optional<QByteArray> bytes_;
    Reading reading_;
    SaveFailure trouble_;
};

} // namespace tictactoe
