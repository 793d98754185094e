#include "app/library/library.h"

#include "app/library/game_index.h"
#include "app/library/game_rows.h"
#include "app/library/game_search.h"
#include "app/library/holders.h"
#include "app/library/intake.h"
#include "app/library/stored_record.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

// Finding stored games, and what a list does with them.

namespace tictactoe {
namespace {

// Advice follows from the length of the latest run, and none is this long.
constexpr int mostResultsForAdvice = 201;

void takeInBySteps(Store& store, QStringList names) {
    if (names.isEmpty() || store.queue().isStopping()) {
        return;
    }
    // What fails is tried again at the next start, or when the history is next shown.
    if (takeInSomeFiles(*store.database(), names) || names.isEmpty()) {
        store.queue().post([&store] { emit store.historyChanged(); });
        store.reload();
    } else {
        store.queue().run([&store, names] { takeInBySteps(store, names); });
    }
}

} // namespace

void Library::find(const GameQuery& query, QObject* context, std::function<void(FoundGames)> done) {
    const auto read = [&store = store_, query](Sql& sql) {
        FoundGames found = searchGames(sql, query, heldGames(sql, store.database()->folder()));
        found.entries = entriesOf(sql, found.ids);
        if (found.missedIndex) {
            // If this fails, the next search is only slower.
            store.queue().run([&store] { (void)store.database()->write(mendIndex); });
        }
        return found;
    };
    store_.ask(context, read, std::move(done));
}

void Library::findAll(GameQuery query, QObject* context, std::function<void(QList<qint64>)> done) {
    query.limit = GameQuery::noLimit;
    store_.ask(
        context,
        [&store = store_, query](Sql& sql) {
            return searchGames(sql, query, heldGames(sql, store.database()->folder())).ids;
        },
        std::move(done));
}

void Library::collections(QObject* context, std::function<void(std::vector<GameCollection>)> done) {
    store_.ask(context, selectCollections, std::move(done));
}

void Library::ownEntries(QObject* context, std::function<void(Entries)> done) {
    store_.ask(
        context,
        [](Sql& sql) {
            return selectEntries(
                sql, "INDEXED BY own WHERE trash IS NULL AND side IS NOT NULL ORDER BY time DESC");
        },
        std::move(done));
}

void Library::latestResults(const Rival& rival, QObject* context,
                            std::function<void(std::vector<Result>)> done) {
    const auto read = [rival](Sql& sql) {
        std::vector<Result> results;
        for (const HistoryEntry& entry :
             selectEntries(sql,
                           "INDEXED BY by_rival WHERE trash IS NULL AND outcome IS NOT NULL AND "
                           "rival = ? ORDER BY time DESC LIMIT ?",
                           {codeOf(rival), mostResultsForAdvice})) {
            if (const std::optional<Result> result = entry.personsResult()) {
                results.insert(results.begin(), *result);
            }
        }
        return results;
    };
    store_.ask(context, read, std::move(done));
}

void Library::latestOwnGames(int most, QObject* context,
                             std::function<void(std::vector<std::pair<Game, Mark>>)> done) {
    const auto read = [most](Sql& sql) {
        std::vector<std::pair<Game, Mark>> games;
        sql.each("SELECT id, side FROM games INDEXED BY own WHERE trash IS NULL AND "
                 "side IS NOT NULL AND NOT waiting ORDER BY time DESC LIMIT ?",
                 {most}, [&](const Sql::Row& row) {
                     for (const GameTree& game : readStoredGame(sql, row[0].toLongLong()).games) {
                         games.emplace_back(game.mainGame(), row[1].toBool() ? Mark::O : Mark::X);
                     }
                 });
        return games;
    };
    store_.ask(context, read, std::move(done));
}

void Library::change(std::function<void(Sql&)> write, QObject* context, Done done) {
    const auto work = [&store = store_, write = std::move(write)] {
        DiskFailure failure = store.writeNow([&](Journal& journal) { write(journal.sql); });
        store.queue().post([&store] { emit store.historyChanged(); });
        return failure;
    };
    store_.queue().ask(context, work, std::move(done));
}

void Library::remove(const QList<qint64>& ids, QObject* context, Done done) {
    change(
        [ids](Sql& sql) {
            const qint64 item = addToTrash(sql, TrashItem::Kind::Deleted);
            for (const qint64 id : ids) {
                sql.run("UPDATE games SET trash = ? WHERE trash IS NULL AND id = ?", {item, id});
            }
        },
        context, std::move(done));
}

void Library::addToCollection(const QList<qint64>& ids, const QString& name, QObject* context,
                              Done done) {
    change(
        [ids, name](Sql& sql) {
            const qint64 collection = collectionNamed(sql, name);
            for (const qint64 id : ids) {
                tictactoe::addToCollection(sql, id, collection);
            }
        },
        context, std::move(done));
}

void Library::renameCollection(qint64 id, const QString& name, QObject* context, Done done) {
    change(
        [id, name](Sql& sql) {
            sql.run("UPDATE collections SET name = ? WHERE id = ?", {name.simplified(), id});
        },
        context, std::move(done));
}

void Library::removeCollection(qint64 id, QObject* context, Done done) {
    change([id](Sql& sql) { trashCollection(sql, id); }, context, std::move(done));
}

void Library::collect(const QList<qint64>& ids, QObject* context,
                      std::function<void(QByteArray)> done) {
    store_.ask(
        context, [ids](Sql& sql) { return exportedGames(sql, ids, false); }, std::move(done));
}

void Library::takeInFiles() {
    store_.queue().run([&store = store_] {
        if (!store.queue().isStopping()) {
            takeInBySteps(store, newHistoryFiles(*store.database()));
        }
    });
}

} // namespace tictactoe
