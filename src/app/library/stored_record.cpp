#include "app/library/stored_record.h"

#include "app/library/study_bytes.h"
#include "core/formats/sgf.h"

namespace tictactoe {
namespace {

qint64 bytesInPieces(Sql& sql, qint64 game, bool ofEdits) {
    return sql
        .value("SELECT sum(length(bytes)) FROM pieces WHERE game = ? AND is_edit = ?",
               {game, ofEdits})
        .toLongLong();
}

std::string packedRecord(Sql& sql, qint64 game) {
    std::string record;
    record.reserve(bytesInPieces(sql, game, false));
    sql.each("SELECT bytes FROM pieces WHERE game = ? AND NOT is_edit ORDER BY id", {game},
             [&](const Sql::Row& row) {
                 const QByteArray piece = row[0].toByteArray();
                 record.append(piece.constData(), piece.size());
             });
    return record;
}

} // namespace

void storePieces(Sql& sql, qint64 game, std::string_view record) {
    constexpr std::size_t pieceBytes = 1U << 22U;
    sql.run("DELETE FROM pieces WHERE game = ?", {game});
    for (std::size_t at = 0; at < record.size(); at += pieceBytes) {
        const std::string_view piece = record.substr(at, pieceBytes);
        sql.run("INSERT INTO pieces VALUES (NULL, ?, 0, ?)",
                {game, QByteArray::fromRawData(piece.data(), std::ssize(piece))});
    }
}

void storeEdit(Sql& sql, qint64 game, const QByteArray& edit) {
    sql.run("INSERT INTO pieces VALUES (NULL, ?, 1, ?)", {game, edit});
}

bool takesEdits(Sql& sql, qint64 game) {
    return bytesInPieces(sql, game, true) < bytesInPieces(sql, game, false);
}

RecordReading readStoredGame(Sql& sql, qint64 game, const std::function<bool(double)>& goesOn) {
    if (const QVariant record =
            sql.value("SELECT CAST(record AS BLOB) FROM games WHERE id = ?", {game});
        !record.isNull()) {
        return readSgf(record.toByteArray().toStdString());
    }
    RecordReading reading = studyIn(packedRecord(sql, game), goesOn);
    bool isSound = reading.problems.empty();
    sql.each("SELECT bytes FROM pieces WHERE game = ? AND is_edit ORDER BY id", {game},
             [&](const Sql::Row& row) {
                 if (!isSound) {
                     return;
                 }
                 const std::optional<TreeChanges> changes = treeChangesIn(row[0].toByteArray());
                 if (isSound = changes && applyChanges(reading.games.front(), *changes); !isSound) {
                     reading.problems.push_back({RecordCause::UnreadableRest});
                 }
             });
    return reading;
}

std::string joinedRecord(Sql& sql, qint64 game) {
    const RecordReading reading = readStoredGame(sql, game);
    return reading.games.empty() ? std::string() : writeSgf(reading.games.front());
}

} // namespace tictactoe
