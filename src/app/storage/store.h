#pragma once

#include "app/storage/stored_data.h"

#include <QDir>
#include <QObject>

#include <functional>
#include <vector>

namespace tictactoe {

// Something about the stored files that the player should be told.
struct StorageTrouble {
    enum class Kind : std::uint8_t { Damaged, NewerVersion, CannotSave };

    Kind kind;
    // The copy for a damaged file, otherwise the file itself.
    QString path;
};

// The settings file. Every change is made to the file's latest content under a lock, so that
// windows do not overwrite each other. While saving fails, changes wait in memory.
class Store : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(StoredData&)>;

    explicit Store(const QString& folder);

    [[nodiscard]] static QString defaultFolder();
    [[nodiscard]] QString pathOf(const QString& name) const { return folder_.filePath(name); }
    [[nodiscard]] QString settingsPath() const { return pathOf("tictactoe.ini"); }

    [[nodiscard]] const StoredData& data() const { return data_; }
    [[nodiscard]] bool isSaved() const { return unsaved_.empty(); }
    [[nodiscard]] const std::vector<StorageTrouble>& troubles() const { return troubles_; }

    // The change may run more than once and much later, so it must capture by value.
    void update(const Change& change);
    // Picks up what other windows stored.
    void reload();
    // Each kind of trouble is passed on only once.
    void report(const StorageTrouble& trouble);
    // Copies the file aside and says so. False when that fails, and the file must stay as it is.
    [[nodiscard]] bool keepDamagedFile(const QString& path);

signals:
    void changed();
    void troubleFound();

private:
    void save();

    QDir folder_;
    StoredData data_;
    std::vector<Change> unsaved_;
    std::vector<StorageTrouble> troubles_;
};

} // namespace tictactoe
