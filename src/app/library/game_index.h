#pragma once

#include "app/library/catalogue.h"
#include "app/library/sql.h"
#include "core/explorer/position_index.h"

// The search and the explorer do not read the table of games, but an index of it. That has a part
// for each run of ids. A trigger drops the part of any game that changes, and whoever misses a part
// makes it again.
namespace tictactoe {

// The schema's triggers have this number too.
inline constexpr qint64 gamesInAPart = 2048;

// Those that have games, in order.
[[nodiscard]] std::vector<qint64> partsInUse(Sql& sql);

struct IndexPart {
    CatalogueWriter catalogue;
    PositionIndex positions;

    [[nodiscard]] static IndexPart made(Sql& sql, qint64 part);
    // A smaller one is made sooner than it is written.
    [[nodiscard]] bool isWorthStoring() const { return catalogue.size() >= gamesInAPart / 8; }
};

// Stores the parts that are missing.
void completeIndex(Sql& sql);
// The same, for damaged parts too.
void mendIndex(Sql& sql);

// The text of CatalogueEntry::Kind: `kindColumns`, whether the game waits, and its collections.
[[nodiscard]] Sql::Row columnsOfKind(std::string_view kind);

} // namespace tictactoe
