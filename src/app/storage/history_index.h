#pragma once

#include "app/storage/disk.h"
#include "app/storage/folder_layout.h"
#include "app/storage/history_entry.h"

#include <QHash>

#include <vector>

namespace tictactoe {

[[nodiscard]] QString historyFileOf(const FolderLayout& layout, const QString& id);

// What each file in the history holds, so that only new and changed ones have to be read. Its own
// file is a cache: one that is missing, damaged or of another version is made anew.
// For the writer thread.
class HistoryIndex {
public:
    static constexpr int filesInOneStep = 300;

    HistoryIndex(FolderLayout layout, Disk& disk) : layout_(std::move(layout)), disk_(disk) {}

    // Compares itself with the folder.
    void scan();
    // Reads a few hundred files, the latest first. True while files are left.
    [[nodiscard]] bool readSomeFiles();
    // Newest first.
    [[nodiscard]] std::vector<HistoryEntry> entries() const;
    void writeIfChanged();

private:
    struct Row {
        qint64 size = 0;
        // In the file system's own units.
        qint64 modified = 0;
        HistoryEntry entry;
    };

    void readOwnFile();

    FolderLayout layout_;
    Disk& disk_;
    QHash<QString, Row> rows_;
    std::vector<Row> unread_;
    bool loaded_ = false;
    bool changed_ = false;
};

} // namespace tictactoe
