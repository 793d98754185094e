#pragma once

#include "app/library/database.h"

// Brings files into the database, and leaves them as they are.

namespace tictactoe {

// For a new database: the series, the unfinished games, the progress and the Learner's memories of
// earlier releases, and any result that they saved but did not get to count.
void takeInOldFiles(Database& database, Sql& sql);

// The names of the SGF files in history/ that are new or changed.
[[nodiscard]] QStringList newHistoryFiles(Database& database);
// Takes in the games of some files from the end of the list, and removes their names from it. No
// game is taken in twice, even if it has been deleted since.
[[nodiscard]] SaveFailure takeInSomeFiles(Database& database, QStringList& names);

} // namespace tictactoe
