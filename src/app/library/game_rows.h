#pragma once

#include "app/library/sql.h"
#include "app/storage/history_entry.h"
#include "core/match/match.h"

#include <QFileInfo>

// The table of games.

namespace tictactoe {

struct GameRow {
    HistoryEntry summary;
    // Empty unless a match of ours can be made from the record.
    QString match;
    // SGF.
    QByteArray record;
    // Of the record. It finds the same game again, and shows whether a game has been changed.
    QByteArray fingerprint;

    // The game's time is that of an exported record, else its date, else `otherwise`.
    [[nodiscard]] static GameRow of(GameTree record, qint64 otherwise);
    // A game of ours that has no date gets that of `begun`.
    [[nodiscard]] static GameRow of(const Match& match, qint64 begun);

    // Replaces the row `summary.id`, or adds one if that is 0. Returns its id.
    qint64 store(Sql& sql, bool waiting, const QVariant& holder = {},
                 const QVariant& trash = {}) const;
    // Unless the same game is stored already.
    bool add(Sql& sql, bool waiting = false) const;
};

// For the games of a file, whose time they get if they have none.
void addRows(std::vector<GameRow>& rows, std::vector<GameTree> games, const QFileInfo& file);

// `rest` follows "FROM games".
[[nodiscard]] std::vector<HistoryEntry> selectEntries(Sql& sql, const QByteArray& rest,
                                                      const QVariantList& values = {});
// The games that `rest` selects as one SGF collection, each with its time.
[[nodiscard]] QByteArray selectCollection(Sql& sql, const QByteArray& rest,
                                          const QVariantList& values = {});

} // namespace tictactoe
