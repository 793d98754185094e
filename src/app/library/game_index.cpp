#include "app/library/game_index.h"

#include "app/library/game_rows.h"
#include "app/library/search_text.h"
#include "app/settings/values.h"

namespace tictactoe {
namespace {

constexpr int columnsInKind = 8;

std::string_view viewOfColumn(const QVariant& column) {
    const auto* bytes = column.typeId() == QMetaType::QByteArray
                            ? static_cast<const QByteArray*>(column.constData())
                            : nullptr;
    return bytes == nullptr ? std::string_view()
                            : std::string_view(bytes->constData(), bytes->size());
}

} // namespace

std::vector<qint64> partsInUse(Sql& sql) {
    std::vector<qint64> parts;
    for (;;) {
        const qint64 from = parts.empty() ? 0 : (parts.back() + 1) * gamesInAPart;
        // A stored part spares a look into the table of games.
        const bool isStored =
            sql.value("SELECT 1 FROM index_parts WHERE part = ?", {from / gamesInAPart}).toBool();
        const QVariant first =
            isStored
                ? from
                : sql.value("SELECT min(id) FROM games WHERE id >= ? AND id < 1 << 60", {from});
        if (first.isNull()) {
            return parts;
        }
        parts.push_back(first.toLongLong() / gamesInAPart);
    }
}

IndexPart IndexPart::made(Sql& sql, qint64 part) {
    static const QByteArray statement =
        QByteArray("SELECT id, time, moves, line, words, CAST(printf('%s|%s|%s|%s|%s|%s|%s|%s', ") +
        kindColumns +
        ", waiting, collections) AS BLOB), CAST(x AS BLOB), CAST(o AS BLOB), CAST(event AS BLOB), "
        "CAST(date AS BLOB) "
        "FROM games NOT INDEXED WHERE id >= ? AND id < ? AND trash IS NULL ORDER BY id";
    IndexPart made;
    std::string board;
    Rules rules;
    sql.each(statement, {part * gamesInAPart, (part + 1) * gamesInAPart}, [&](const Sql::Row& row) {
        const std::string_view kind = viewOfColumn(row[5]);
        if (const std::string_view code = kind.substr(0, kind.find('|')); code != board) {
            board = code;
            rules = rulesOfCode(QString::fromStdString(board)).value_or(Rules());
        }
        made.positions.add(static_cast<int>(made.catalogue.size()), rules, viewOfColumn(row[3]));
        made.catalogue.add({.time = row[1].toLongLong(),
                            .place = static_cast<std::uint16_t>(row[0].toLongLong() % gamesInAPart),
                            .moves = static_cast<std::uint16_t>(row[2].toInt())},
                           {std::string(kind), searchable(viewOfColumn(row[6])),
                            searchable(viewOfColumn(row[7])), searchable(viewOfColumn(row[8])),
                            searchable(viewOfColumn(row[9]))},
                           std::string(viewOfColumn(row[4])));
    });
    return made;
}

void completeIndex(Sql& sql) {
    const std::vector<qint64> parts = partsInUse(sql);
    for (const qint64 part : parts) {
        if (sql.value("SELECT 1 FROM index_parts WHERE part = ?", {part}).toBool()) {
            continue;
        }
        const IndexPart made = IndexPart::made(sql, part);
        if (!made.isWorthStoring() && part == parts.back()) {
            return;
        }
        sql.run("INSERT INTO index_parts VALUES (?, ?, ?)",
                {part, made.catalogue.catalogue(), made.catalogue.words()});
        for (int bucket = 0; bucket < PositionIndex::bucketCount; ++bucket) {
            sql.run("REPLACE INTO index_buckets VALUES (?, ?)",
                    {part * PositionIndex::bucketCount + bucket,
                     QByteArray::fromStdString(made.positions.bucket(bucket))});
        }
    }
}

void mendIndex(Sql& sql) {
    for (const Sql::Row& row : sql.rows("SELECT part FROM index_parts")) {
        const QByteArray bytes =
            sql.value("SELECT catalogue FROM index_parts WHERE part = ?", row).toByteArray();
        if (!Catalogue(bytes).isSound) {
            sql.run("DELETE FROM index_parts WHERE part = ?", row);
        }
    }
    completeIndex(sql);
}

Sql::Row columnsOfKind(std::string_view kind) {
    Sql::Row columns;
    for (const QString& text : QString::fromUtf8(kind.data(), std::ssize(kind)).split('|')) {
        columns << (text.isEmpty() ? QVariant() : text);
    }
    columns.resize(columnsInKind);
    return columns;
}

} // namespace tictactoe
