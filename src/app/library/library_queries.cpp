#include "app/library/library.h"

#include "app/library/game_rows.h"
#include "app/library/holders.h"
#include "app/library/intake.h"
#include "core/formats/sgf.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

// Finding stored games, and what a list does with them.

namespace tictactoe {
namespace {

constexpr int gamesInAPage = 1000;
// Advice follows from the length of the latest run, and none is this long.
constexpr int mostResultsForAdvice = 201;

struct Listing {
    Library::Query query;
    QPointer<QObject> context;
    std::function<void(Library::Entries)> done;
    std::function<void(Library::Entries)> early;
    Library::Entries found = {};
    // The time and the id of the last game that was looked at.
    QVariantList after = {std::numeric_limits<qint64>::max(), 0};
};

// Other work gets its turn between the pages, so that a long list keeps no save waiting.
void listNextPage(Store& store, const std::shared_ptr<Listing>& listing) {
    const auto read = [&store, listing](Sql& sql) {
        const Library::Query& query = listing->query;
        const QByteArray among = query.ids.isEmpty() ? "" : "id IN " + idList(query.ids) + " AND ";
        const Library::Entries page = selectEntries(
            sql,
            "WHERE " + among + "trash IS NULL AND time <= ?1 AND (time < ?1 OR id < ?2) AND " +
                "id NOT IN " + idList(heldGames(sql, store.database()->folder())) +
                " ORDER BY time DESC, id DESC LIMIT " + QByteArray::number(gamesInAPage),
            listing->after);
        std::ranges::copy_if(page, std::back_inserter(listing->found), [&](const auto& entry) {
            return !query.passes || query.passes(entry);
        });
        if (!page.empty()) {
            listing->after = {page.back().time, page.back().id};
        }
        return page.size() == gamesInAPage;
    };
    store.ask(listing->context, read, [&store, listing](bool hasMore) {
        if (!hasMore) {
            return listing->done(std::move(listing->found));
        }
        if (listing->early && !listing->found.empty()) {
            std::exchange(listing->early, {})(listing->found);
        }
        listNextPage(store, listing);
    });
}

void takeInBySteps(Store& store, QStringList names) {
    if (names.isEmpty() || store.queue().isStopping()) {
        return;
    }
    // What fails is tried again at the next start, or when the history is next shown.
    if (takeInSomeFiles(*store.database(), names) || names.isEmpty()) {
        store.queue().post([&store] { emit store.historyChanged({}); });
        store.reload();
    } else {
        store.queue().run([&store, names] { takeInBySteps(store, names); });
    }
}

} // namespace

void Library::list(Query query, QObject* context, std::function<void(Entries)> done,
                   std::function<void(Entries)> early) {
    listNextPage(store_, std::make_shared<Listing>(Listing{std::move(query), context,
                                                           std::move(done), std::move(early)}));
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
        sql.each("SELECT record, side FROM games INDEXED BY own WHERE trash IS NULL AND "
                 "side IS NOT NULL AND NOT waiting ORDER BY time DESC LIMIT ?",
                 {most}, [&](const Sql::Row& row) {
                     for (const GameTree& game :
                          readSgf(row[0].toByteArray().toStdString()).games) {
                         games.emplace_back(game.mainGame(), row[1].toBool() ? Mark::O : Mark::X);
                     }
                 });
        return games;
    };
    store_.ask(context, read, std::move(done));
}

void Library::remove(const QList<qint64>& ids, QObject* context, Done done) {
    const auto write = [&store = store_, ids] {
        DiskFailure failure = store.writeNow([&](Journal& journal) {
            journal.sql.run("UPDATE games SET trash = ? WHERE trash IS NULL AND id IN " +
                                idList(ids),
                            {addToTrash(journal.sql, TrashItem::Kind::Deleted)});
        });
        store.queue().post([&store, ids] { emit store.historyChanged(ids); });
        return failure;
    };
    store_.queue().ask(context, write, std::move(done));
}

void Library::collect(const QList<qint64>& ids, QObject* context,
                      std::function<void(QByteArray)> done) {
    store_.ask(
        context,
        [ids](Sql& sql) {
            return selectCollection(sql, "WHERE id IN " + idList(ids) + " ORDER BY time DESC");
        },
        std::move(done));
}

void Library::takeInFiles() {
    store_.queue().run([&store = store_] {
        if (!store.queue().isStopping()) {
            takeInBySteps(store, newHistoryFiles(*store.database()));
        }
    });
}

} // namespace tictactoe
