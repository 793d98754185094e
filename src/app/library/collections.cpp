#include "app/library/collections.h"

#include "app/library/journal.h"

#include <algorithm>

namespace tictactoe {

std::vector<GameCollection> selectCollections(Sql& sql) {
    std::vector<GameCollection> all;
    for (const Sql::Row& row : sql.rows("SELECT id, name FROM collections WHERE trash IS NULL")) {
        all.push_back({row[0].toLongLong(), row[1].toString()});
    }
    std::ranges::stable_sort(all, {},
                             [](const GameCollection& one) { return one.name.toCaseFolded(); });
    return all;
}

qint64 findCollection(Sql& sql, const QString& name) {
    for (const GameCollection& known : selectCollections(sql)) {
        if (known.name.compare(name.simplified(), Qt::CaseInsensitive) == 0) {
            return known.id;
        }
    }
    return 0;
}

qint64 collectionNamed(Sql& sql, const QString& name) {
    if (const qint64 known = findCollection(sql, name); known != 0) {
        return known;
    }
    sql.run("INSERT INTO collections VALUES (NULL, ?, NULL)", {name.simplified()});
    return sql.lastRow();
}

QString membershipOf(qint64 collection) {
    return ',' + QString::number(collection) + ',';
}

void addToCollection(Sql& sql, qint64 game, qint64 collection) {
    sql.run("UPDATE games SET collections = coalesce(collections, ',0,') || substr(?2, 2) "
            "WHERE id = ?1 AND NOT instr(coalesce(collections, ',0,'), ?2)",
            {game, membershipOf(collection)});
}

void trashCollection(Sql& sql, qint64 collection) {
    const QVariant name =
        sql.value("SELECT name FROM collections WHERE id = ? AND trash IS NULL", {collection});
    if (name.isNull()) {
        return;
    }
    const qint64 item = addToTrash(sql, TrashItem::Kind::Deleted, name.toString());
    sql.run("UPDATE collections SET trash = ? WHERE id = ?", {item, collection});
    sql.run("UPDATE games SET trash = ? WHERE trash IS NULL AND instr(collections, ?) AND NOT "
            "instr(collections, ',0,') "
            "AND NOT EXISTS (SELECT 1 FROM collections WHERE collections.trash IS NULL AND "
            "instr(games.collections, ',' || collections.id || ','))",
            {item, membershipOf(collection)});
}

void restoreCollection(Sql& sql, qint64 trashItem) {
    for (const Sql::Row& row :
         sql.rows("SELECT id, name FROM collections WHERE trash = ?", {trashItem})) {
        const QString membership = membershipOf(row[0].toLongLong());
        // Some of its games went to the trash later, with their last collection.
        sql.run("UPDATE games SET trash = NULL WHERE trash IN (SELECT trash FROM collections) "
                "AND instr(collections, ?)",
                {membership});
        if (const qint64 namesake = findCollection(sql, row[1].toString()); namesake != 0) {
            sql.run("UPDATE games SET collections = replace(collections, ?1, ?2) "
                    "WHERE instr(collections, ?1)",
                    {membership, membershipOf(namesake)});
            sql.run("DELETE FROM collections WHERE id = ?", {row[0]});
        }
    }
    sql.run("UPDATE collections SET trash = NULL WHERE trash = ?", {trashItem});
}

} // namespace tictactoe
