#pragma once

#include "app/storage/store.h"
#include "core/formats/record.h"
#include "core/match/match.h"

// The files in games/, and the steps that both the Keeper and the tidying take with them.

namespace tictactoe {

// Milliseconds since 1970. No two calls give the same, so it also orders the saves.
[[nodiscard]] qint64 nextSaveTime();
[[nodiscard]] std::optional<qint64> saveTimeOf(const GameTree& record);
// As SGF, with the time, and with its day as the date of a game of ours that has none.
[[nodiscard]] QByteArray storedRecord(const Match& match, qint64 time);
// Letters and digits, so that it can be part of a file's name.
[[nodiscard]] bool isGameId(const QString& id);
[[nodiscard]] QString newGameId();
// Whether a later version of the game wrote the match's state.
[[nodiscard]] bool isNewerMatch(const GameTree& record);
// Whether all of a stored file could be read.
[[nodiscard]] bool isWhole(const RecordReading& reading);

struct SavedCopy {
    QString id;
    QByteArray bytes = {};
    qint64 time = 0;
    // Both are empty when the file is gone.
    std::optional<Match> match = {};
    std::optional<StorageTrouble> trouble = {};
};

[[nodiscard]] SavedCopy readSavedCopy(const FolderLayout& layout, const QString& id);
// Latest first, with those in `data` that have no file yet.
[[nodiscard]] std::vector<SavedCopy> readSavedCopies(const FolderLayout& layout,
                                                     const StoredData& data = {});
// The games that version 1 kept in the settings, oldest first. It kept only their order, so they
// pass for a minute old.
[[nodiscard]] std::vector<SavedCopy> carriedOverGames(const StoredData& data);

// Has no effect on a game that is counted already.
[[nodiscard]] Store::Change countingOf(const QString& id, const GameScore& score);

// For the writer thread. A failure names the folder, so that many games make one trouble.
[[nodiscard]] SaveFailure writeSavedCopy(Store& store, const QString& id, const QByteArray& bytes);
[[nodiscard]] SaveFailure removeSavedCopy(Store& store, const QString& id);
[[nodiscard]] SaveFailure writePastGame(Store& store, const QString& id, const QByteArray& bytes);
// Empty once a game need not wait for this change any longer.
[[nodiscard]] SaveFailure saveSettingsUpTo(Store& store, SettingsFile::Ticket ticket);

} // namespace tictactoe
