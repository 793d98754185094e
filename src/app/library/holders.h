#pragma once

#include "app/library/sql.h"

#include <QString>

// Which unfinished games a running window has. A game's row names the process that holds it, and
// each process knows which of its own games are still held.

namespace tictactoe {

// For the row.
[[nodiscard]] QString thisHolder();
void setHeldHere(const QString& folder, const QString& match, bool held);
[[nodiscard]] QList<qint64> heldGames(Sql& sql, const QString& folder);

} // namespace tictactoe
