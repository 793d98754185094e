#pragma once

#include "app/storage/folder_layout.h"
#include "app/storage/settings_file.h"

namespace tictactoe {

// The data folder: the settings, the queue through which everything is written, and what has gone
// wrong. Only the constructor, `drain` and the destructor wait for the disk.
class Store : public QObject {
    Q_OBJECT

public:
    using Change = SettingsFile::Change;

    explicit Store(const QString& folder, Disk& disk = Disk::system());

    [[nodiscard]] static QString defaultFolder();
    [[nodiscard]] const FolderLayout& layout() const { return layout_; }
    [[nodiscard]] QString pathOf(const QString& name) const { return layout_.pathOf(name); }
    [[nodiscard]] QString settingsPath() const { return layout_.settings(); }

    [[nodiscard]] const StoredData& data() const { return data_; }
    // Shows in `data` at once. The change runs again later and on another thread, so it must
    // capture by value.
    void update(const Change& change);
    // Picks up, soon, what other windows stored.
    void reload();

    // Covers the settings, the games, the history and the Learner.
    [[nodiscard]] bool isSaved() const { return queue_.isSaved(); }
    // For quitting: tries once more, and then calls back.
    void flush(std::function<void(bool saved)> done) { queue_.flush(std::move(done)); }
    // The same, but it waits, and passes on every answer and signal before it returns.
    bool drain() { return queue_.drain(); }

    // Writes any file, once. `done` gets the reason for a failure, unless `context` is gone.
    void writeFile(const QString& path, const QByteArray& bytes, QObject* context,
                   std::function<void(const DiskFailure&)> done);

    // Oldest first. A failure to save is listed only while it lasts.
    [[nodiscard]] const std::vector<StorageTrouble>& troubles() const { return troubles_; }

    // The rest is for the classes that store through this one.
    [[nodiscard]] WriteQueue& queue() { return queue_; }
    [[nodiscard]] SettingsFile& settingsFile() { return settings_; }
    // As `update`, but runs `before` first, whose saves then come before this change's.
    void update(const Change& change, const std::function<void(SettingsFile::Ticket)>& before);
    // For any thread. An empty trouble says that the file can be read again.
    void report(const QString& path, const std::optional<StorageTrouble>& trouble);

signals:
    void changed();
    void troublesChanged();
    // Follows `troublesChanged`, for each trouble that is new.
    void troubleFound(const tictactoe::StorageTrouble& trouble);
    // A file in the history was written or removed.
    void historyChanged();

private:
    void afterReading(const std::optional<StorageTrouble>& trouble);
    void note(const QString& path, const std::optional<StorageTrouble>& trouble);
    void listTroubles();

    FolderLayout layout_;
    StoredData data_;
    // What was found in files, as against the queue's failures.
    std::vector<StorageTrouble> findings_;
    std::vector<StorageTrouble> troubles_;
    SettingsFile settings_;
    // Last, so that its remaining work still finds the rest.
    WriteQueue queue_;
};

} // namespace tictactoe
