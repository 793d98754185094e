#pragma once

#include "app/storage/history_entry.h"
#include "app/storage/store.h"
#include "core/formats/record.h"

namespace tictactoe {

class HistoryIndex;

struct PastGame {
    // As for any opened file. Without games, it or `failure` says why.
    RecordReading reading = {};
    // For Match::reopened. It is the file's own id only for a whole game that the Keeper wrote, so
    // that no edit overwrites any other file.
    std::string matchId = {};
    DiskFailure failure = {};
};

// The SGF files in history/, which the Keeper writes. It reads nothing until it is asked. Each call
// sees the saves before it, and calls back later, unless `context` is gone by then.
class History : public QObject {
    Q_OBJECT

public:
    // Gets the reason for a failure.
    using Done = std::function<void(const DiskFailure&)>;
    using Listed = std::function<void(std::vector<HistoryEntry>)>;

    explicit History(Store& store);

    // Newest first. When very many files are new to the index, `early` gets the latest beforehand.
    void list(QObject* context, Listed done, Listed early = {});
    void load(const QString& id, QObject* context, std::function<void(PastGame)> done);
    void remove(const QStringList& ids, QObject* context, Done done);
    // As one SGF collection. Writes nothing if one of the files is damaged or gone.
    void exportTo(const QStringList& ids, const QString& path, QObject* context, Done done);

signals:
    // This window has written or removed a file.
    void changed();

private:
    Store& store_;
    std::shared_ptr<HistoryIndex> index_;
};

} // namespace tictactoe
