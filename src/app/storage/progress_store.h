#pragma once

#include "app/storage/progress_format.h"
#include "app/storage/store.h"

#include <memory>

namespace tictactoe {

// The progress in lessons and puzzles. Like the settings, it has a last good copy, and each change
// is made to the file's latest content under a lock. Nothing is read before `load` or `update`, and
// nothing here waits for the disk. Troubles are reported through the Store.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Progress&)>;

    // Beyond this many, the oldest changes that cannot be saved are given up.
    static constexpr std::size_t mostWaiting = Progress::mostPuzzles;

    explicit ProgressStore(Store& store);

    [[nodiscard]] QString path() const;

    // Reads the file, with what other windows stored, and then calls back unless `context` is gone.
    void load(QObject* context, std::function<void()> done);
    // Until the file has been read, a beginner's.
    [[nodiscard]] const Progress& progress() const { return progress_; }
    // Shows in `progress` at once. The change runs again later and on another thread, so it must
    // capture by value.
    void update(const Change& change);

signals:
    void changed();

private:
    class File;

    void refresh();

    Store& store_;
    std::shared_ptr<File> file_;
    Progress progress_;
};

} // namespace tictactoe
