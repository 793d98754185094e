#pragma once

#include "app/library/sql.h"
#include "app/settings/values.h"
#include "app/storage/disk.h"
#include "app/storage/write_queue.h"

#include <memory>
#include <mutex>

namespace tictactoe {

// library.sqlite, for any thread. Each piece of work is one transaction on a connection of its own,
// so a file that was deleted or replaced meanwhile is noticed. A damaged file is copied aside, what
// can be read is rescued, and the work runs again.
class Database {
public:
    using Work = std::function<void(Sql&)>;

    // Gives a new database what earlier releases stored.
    using Fill = void (*)(Database&, Sql&);

    Database(const QString& folder, Disk& disk, Fill fill)
        : folder_(folder), path_(folder + "/library.sqlite"), disk_(disk), fill_(fill) {}

    [[nodiscard]] const QString& folder() const { return folder_; }
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] Disk& disk() const { return disk_; }

    // Creates no file. Until there is one, it reads a stand-in in memory.
    SaveFailure read(const Work& work);
    // No other window writes meanwhile, whether to the database or to the settings.
    [[nodiscard]] SaveFailure write(const Work& work);
    // Changes the stand-in, if that is in use, so that a read-only folder still shows its games.
    bool writeStandIn(const Work& work);

    // For damage that was found and dealt with, until the store collects it.
    void note(const StorageTrouble& trouble);
    [[nodiscard]] std::vector<StorageTrouble> takeNotes();

    // Held during each piece of work and its `afterCommit`.
    std::recursive_mutex mutex;

private:
    [[nodiscard]] SaveFailure guarded(StorageTrouble::Kind failing,
                                      const std::function<void()>& attempt);
    [[nodiscard]] Sql& standIn();
    void rescue();

    QString folder_;
    QString path_;
    Disk& disk_;
    Fill fill_;
    std::unique_ptr<Sql> standIn_;
    std::vector<StorageTrouble> notes_;
};

// The table of small facts: the series and the progress, each under its topic.
[[nodiscard]] Values readFacts(Sql& sql, const QString& topic);
void writeFacts(Sql& sql, const QString& topic, const Values& values);

} // namespace tictactoe
