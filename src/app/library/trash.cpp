#include "app/library/trash.h"

#include "app/library/collections.h"
#include "app/library/game_rows.h"
#include "app/library/learner_store.h"
#include "app/settings/settings_keys.h"
#include "app/storage/trouble_text.h"

#include <QDir>

namespace tictactoe {
namespace {

constexpr int gamesNamed = 3;

DiskFailure restoreItem(Store& store, qint64 id) {
    std::vector<Sql::Row> file;
    store.database()->read([&](Sql& sql) {
        file = sql.rows("SELECT name, content FROM trash WHERE id = ? AND kind = ?",
                        {id, static_cast<int>(TrashItem::Kind::File)});
    });
    if (!file.empty()) {
        const QString path = file[0][0].toString();
        QDir().mkpath(QFileInfo(path).path());
        if (DiskFailure failure = store.replaceFile(path, file[0][1].toByteArray())) {
            return failure;
        }
    }
    bool found = false;
    const DiskFailure failure = store.writeNow([&](Journal& journal) {
        found = file.empty() ? Trash::restore(*store.database(), journal, id)
                             : journal.sql.run("DELETE FROM trash WHERE id = ?", {id});
    });
    store.queue().post([&store] {
        emit store.historyChanged();
        emit store.restored();
    });
    return failure || found ? failure : TroubleText::gone();
}

} // namespace

void Trash::list(QObject* context, std::function<void(std::vector<TrashItem>)> done) {
    const auto read = [](Sql& sql) {
        std::vector<TrashItem> items;
        for (const Sql::Row& row :
             sql.rows("SELECT id, time, kind, name, (SELECT count(*) FROM games WHERE trash = "
                      "+trash.id) FROM trash ORDER BY id DESC")) {
            const auto kind = static_cast<TrashItem::Kind>(row[2].toInt());
            if (kind > TrashItem::Kind::GivenUp || row[4].toInt() > 0 ||
                !row[3].toString().isEmpty()) {
                items.push_back({row[0].toLongLong(), row[1].toLongLong(), kind, row[3].toString(),
                                 rulesOfCode(row[3].toString()), row[4].toInt(),
                                 selectEntries(sql, "WHERE trash = ? ORDER BY id DESC LIMIT ?",
                                               {row[0], gamesNamed})});
            }
        }
        return items;
    };
    store_.ask(context, read, std::move(done));
}

void Trash::restore(qint64 id, QObject* context, std::function<void(const DiskFailure&)> done) {
    store_.queue().ask(
        context, [&store = store_, id] { return restoreItem(store, id); }, std::move(done));
}

void Trash::removeOld() {
    store_.queue().run([database = store_.database()] {
        const QVariantList limit = {
            QDateTime::currentDateTimeUtc().addDays(-daysKept).toMSecsSinceEpoch()};
        bool isAnyOld = false;
        database->read([&](Sql& sql) {
            isAnyOld = sql.value("SELECT 1 FROM trash WHERE time < ? LIMIT 1", limit).toBool();
        });
        if (isAnyOld) {
            // If this fails, they only stay longer.
            (void)database->write([&](Sql& sql) {
                sql.run("DELETE FROM games WHERE trash IN (SELECT id FROM trash WHERE time < ?)",
                        limit);
                sql.run(
                    "DELETE FROM collections WHERE trash IN (SELECT id FROM trash WHERE time < ?)",
                    limit);
                sql.run("DELETE FROM trash WHERE time < ?", limit);
            });
        }
    });
}

bool Trash::restore(Database& database, Journal& journal, qint64 id) {
    Sql& sql = journal.sql;
    for (const Sql::Row& row :
         sql.rows("SELECT kind, name, content FROM trash WHERE id = ?", {id})) {
        const auto kind = static_cast<TrashItem::Kind>(row[0].toInt());
        if (kind == TrashItem::Kind::Memory) {
            LearnerStore::restore(database, sql, rulesOfCode(row[1].toString()).value_or(Rules()),
                                  row[2].toByteArray());
        } else if (kind == TrashItem::Kind::Scores || kind == TrashItem::Kind::Series) {
            const Values values = valuesOfJson(row[2].toByteArray());
            StoredData restored{.series = journal.settings.data.series};
            showRestored(values, restored);
            journal.add(JournalEntry::giveBack(restored.scores));
            journal.replaceSeries(restored.series);
        }
        sql.run("UPDATE games SET trash = NULL WHERE trash = ?", {id});
        restoreCollection(sql, id);
    }
    return sql.run("DELETE FROM trash WHERE id = ?", {id});
}

void Trash::showRestored(Values values, StoredData& data) {
    Scoreboard scores;
    takeValues(values, scores);
    JournalEntry::giveBack(scores).applyTo(data.scores);
    Series series;
    takeValues(values, series);
    if (series.names == data.series.names) {
        series.wins = {series.wins[0] + data.series.wins[0], series.wins[1] + data.series.wins[1]};
        series.draws += data.series.draws;
    }
    data.series = series.isOn() ? series : data.series;
}

} // namespace tictactoe
