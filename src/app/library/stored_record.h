#pragma once

#include "app/library/sql.h"
#include "core/formats/record.h"

// A game's record stands in its row, as SGF. A large one stands in pieces instead, packed and
// followed by the edits that were made to it since, so that saving an edit does not write it again.
namespace tictactoe {

// In place of the game's old pieces.
void storePieces(Sql& sql, qint64 game, std::string_view record);
void storeEdit(Sql& sql, qint64 game, const QByteArray& edit);
// Whether the record is in pieces, and its edits are still smaller than itself.
[[nodiscard]] bool takesEdits(Sql& sql, qint64 game);

// Without games, it is damaged or no longer there. `goesOn` is as in ReadOptions.
[[nodiscard]] RecordReading readStoredGame(Sql& sql, qint64 game,
                                           const std::function<bool(double)>& goesOn = {});
// The record that the pieces and the edits make, as SGF.
[[nodiscard]] std::string joinedRecord(Sql& sql, qint64 game);

} // namespace tictactoe
