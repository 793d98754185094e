#pragma once

#include "app/library/store.h"

namespace tictactoe {

// Whatever was deleted, given up, reset or replaced. Calls answer later, unless `context` is gone.
class Trash {
public:
    static constexpr int daysKept = 30;

    explicit Trash(Store& store) : store_(store) {}

    // Latest first.
    void list(QObject* context, std::function<void(std::vector<TrashItem>)> done);
    // Loses nothing: scores and memories are added to the present ones, and a file or a series that
    // is in the way goes to the trash in turn. `done` gets the reason for a failure.
    void restore(qint64 id, QObject* context, std::function<void(const DiskFailure&)> done);
    void removeOld();

    // For any item but a file. False if it is no longer there.
    static bool restore(Database& database, Journal& journal, qint64 id);
    // What restoring these values of scores or of a series does.
    static void showRestored(Values values, StoredData& data);

private:
    Store& store_;
};

} // namespace tictactoe
