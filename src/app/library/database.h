#pragma once

#include "app/library/backlog.h"
#include "app/library/sql.h"
#include "app/settings/values.h"
#include "app/storage/disk.h"
#include "app/storage/trouble.h"

#include <chrono>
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
    // If that fails, it changes the stand-in if that is in use, so that a read-only folder still
    // shows its games.
    [[nodiscard]] SaveFailure writeOrShow(const Work& work);

    // How long a write waits for another program's lock. While that is held, the next hardly waits.
    void setPatience(std::chrono::milliseconds patience);

    // For damage that was found and dealt with.
    void note(const StorageTrouble& trouble);
    // The notes, and why the last reading failed.
    [[nodiscard]] std::vector<StorageTrouble> troubles();

    // Held during each piece of work and its `afterCommit`.
    std::recursive_mutex mutex;
    // A step leaves it under the mutex, so work sees each step either here or in the tables.
    Backlog backlog;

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
    SaveFailure readFailure_;
    std::chrono::milliseconds patience_{3000};
    bool wasLocked_ = false;
};

// The table of small facts: the series and the progress, each under its topic.
[[nodiscard]] Values readFacts(Sql& sql, const QString& topic);
void writeFacts(Sql& sql, const QString& topic, const Values& values);

} // namespace tictactoe
