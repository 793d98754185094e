#include "app/storage/store.h"

#include "app/storage/files.h"
#include "app/storage/ini_file.h"

#include <QStandardPaths>

#include <algorithm>

namespace tictactoe {

Store::Store(const QString& folder) : folder_(QDir(folder).absolutePath()) {
    reload();
}

QString Store::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
}

void Store::update(const Change& change) {
    change(data_);
    unsaved_.push_back(change);
    save();
    emit changed();
}

void Store::reload() {
    const auto stored = isSaved() ? readSettingsFile(settingsPath()) : std::nullopt;
    if (!stored) {
        return;
    }
    if (stored->newer) {
        report({StorageTrouble::Kind::NewerVersion, settingsPath()});
    } else if (stored->damaged || stored->data != data_) {
        data_ = stored->data;
        if (stored->damaged) {
            save();
        }
        emit changed();
    }
}

void Store::report(const StorageTrouble& trouble) {
    if (std::none_of(troubles_.begin(), troubles_.end(),
                     [&](const StorageTrouble& known) { return known.kind == trouble.kind; })) {
        troubles_.push_back(trouble);
        emit troubleFound();
    }
}

bool Store::keepDamagedFile(const QString& path) {
    const auto copy = copyAside(path);
    if (copy) {
        report({StorageTrouble::Kind::Damaged, *copy});
    }
    return copy.has_value();
}

void Store::save() {
    const auto lock = takeLock(pathOf("settings.lock"), lockWaitMs);
    auto stored = lock ? readSettingsFile(settingsPath()) : std::nullopt;
    if (stored && stored->newer) {
        report({StorageTrouble::Kind::NewerVersion, settingsPath()});
        return;
    }
    if (stored && (!stored->damaged || keepDamagedFile(settingsPath()))) {
        for (const Change& change : unsaved_) {
            change(stored->data);
        }
        if (writeSettingsFile(settingsPath(), stored->data)) {
            data_ = stored->data;
            unsaved_.clear();
            return;
        }
    }
    report({StorageTrouble::Kind::CannotSave, settingsPath()});
}

} // namespace tictactoe
