#pragma once

#include "app/files/game_files.h"

#include <QStringList>
#include <QTextStream>

// --export and --import. Both return the exit code.

namespace tictactoe {

// Every stored game that is not in the trash, as one SGF collection.
[[nodiscard]] int exportLibrary(const QString& folder, const QString& out, bool replace,
                                QTextStream& errors);
// Adds each game that is not stored yet to the history, and counts none. A bad file or game makes
// the code 1, but stops no other.
[[nodiscard]] int importGames(const QString& folder, const QStringList& files, const ReadAs& as,
                              QTextStream& out, QTextStream& errors);

} // namespace tictactoe
