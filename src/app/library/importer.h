#pragma once

#include "app/files/game_files.h"
#include "app/library/database.h"

namespace tictactoe {

struct ImportRequest {
    // Files, and folders, in which every file with a game record's ending is taken.
    QStringList paths;
    // Empty for none.
    QString collection = {};
    ReadAs readAs = {};
};

struct ImportReport {
    int added = 0;
    int known = 0;
    int refusedGames = 0;
    int refusedFiles = 0;
    // 0 if it was not needed.
    qint64 collection = 0;
    // A line for each file that there is something to say about.
    QStringList notices = {};
    // A file or a game was refused, or taken only in part.
    bool hasFailed = false;
    bool wasCancelled = false;
    SaveFailure unwritten = {};
};

// Waits for the disk. The games are stored some thousands at a time, so those before a failure
// stay, and the game can save between them. `goesOn` is as in ReadOptions.
[[nodiscard]] ImportReport importFiles(Database& database, const ImportRequest& request,
                                       const std::function<bool(double share)>& goesOn = {});

} // namespace tictactoe
