#pragma once

#include "app/library/game_query.h"

namespace tictactoe {

// It leaves the entries out. `hidden` are unfinished games that a window has.
[[nodiscard]] FoundGames searchGames(Sql& sql, const GameQuery& query,
                                     const QList<qint64>& hidden = {});

// In the order of the ids.
[[nodiscard]] std::vector<HistoryEntry> entriesOf(Sql& sql, const QList<qint64>& ids);

} // namespace tictactoe
