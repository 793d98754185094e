#include "app/library/library.h"

#include "app/library/game_rows.h"
#include "app/library/holders.h"
#include "app/library/match_facts.h"
#include "app/library/trash.h"
#include "app/settings/settings_keys.h"
#include "app/storage/match_id.h"
#include "core/formats/sgf.h"

#include <algorithm>
#include <atomic>
#include <utility>

// Keeping a window's games, and counting them.

namespace tictactoe {

enum class Shelf : std::uint8_t { Waiting, History, Trash };

namespace {

// Older ones can still be opened from the history.
constexpr int mostGamesTriedAtStart = 16;

// No two calls give the same, so it also orders the saves.
qint64 nextSaveTime() {
    static std::atomic<qint64> last = 0;
    return last = std::max(last + 1, QDateTime::currentMSecsSinceEpoch());
}

Store::Step countingOf(const MatchFacts& facts, const GameScore& score) {
    const LedgerEntry entry = LedgerEntry::result(score);
    const auto withGame = [people = facts.people, outcome = score.outcome](Series series) {
        if (people) {
            series.record(*people, outcome);
        }
        return series;
    };
    return {[entry, withGame, id = facts.id](Journal& ledger) {
                if (ledger.add(entry, id)) {
                    ledger.setSeries(withGame(ledger.settings.data.series));
                }
            },
            [entry, withGame](StoredData& data) {
                entry.applyTo(data.scores);
                data.series = withGame(data.series);
            }};
}

// What a reset takes.
Values takenByReset(const StoredData& data, std::optional<Rules> board, bool withSeries) {
    Scoreboard taken = data.scores;
    std::erase_if(taken.tallies,
                  [&](const auto& entry) { return board && entry.first.rival.rules != board; });
    std::erase_if(taken.streaks,
                  [&](const auto& entry) { return board && entry.first.rules != board; });
    Values values = valuesOf(taken);
    if (withSeries && data.series != Series{data.series.names}) {
        values.merge(valuesOf(data.series));
    }
    return values;
}

} // namespace

// The version of a game that this window last read or wrote. Once made, it is used on the queue's
// thread alone.
struct Library::Copy {
    QByteArray fingerprint = {};
    std::optional<Shelf> shelf = {};
    const qint64 begun = QDateTime::currentMSecsSinceEpoch();

    // If another window has changed the game, no row has this version any more, so both are kept.
    void write(Store& store, Sql& sql, const Match& match, Shelf wanted, qint64 time) {
        GameRow row = GameRow::of(recordOf(match, begun), time);
        if (row.fingerprint == fingerprint && wanted == shelf) {
            return;
        }
        const auto found =
            sql.rows("SELECT id, time, waiting, trash FROM games WHERE fingerprint IN (?1, ?2) "
                     "AND (trash IS NULL OR fingerprint = ?1) ORDER BY trash LIMIT 1",
                     {fingerprint, row.fingerprint});
        const Sql::Row old = found.empty() ? Sql::Row(4) : found.front();
        // A game keeps its place in the history however long it is studied.
        const bool hasPlace = !found.empty() && !old[2].toBool() && wanted == Shelf::History;
        row.summary.id = old[0].toLongLong();
        row.summary.time = hasPlace ? old[1].toLongLong() : time;
        const qint64 id = row.store(
            sql, wanted == Shelf::Waiting, thisHolder(),
            wanted == Shelf::Trash ? addToTrash(sql, TrashItem::Kind::GivenUp) : QVariant());
        sql.run("DELETE FROM trash WHERE id = ?1 AND NOT EXISTS "
                "(SELECT 1 FROM games WHERE trash = ?1)",
                {old[3]});
        sql.afterCommit.emplace_back([this, &store, id, wanted, written = row.fingerprint] {
            if (std::exchange(shelf, wanted) == Shelf::History || wanted == Shelf::History) {
                store.queue().post([&store, id] { emit store.historyChanged({id}); });
            }
            fingerprint = written;
        });
    }
};

Library::Library(Store& store) : store_(store) {
    // While nothing could be written, those files were only read into memory.
    QObject::connect(&store, &Store::troubleEnded, &alive_, [this] { takeInFiles(); });
}

Library::~Library() {
    for (const auto& [id, kept] : kept_) {
        setHeld(id, false);
    }
}

std::optional<Match> Library::resume(const std::function<bool(const Match&)>& fits) {
    std::optional<Match> resumed;
    Kept kept{.isStored = true};
    qint64 row = 0;
    Database& database = *store_.database();
    database.read([&](Sql& sql) {
        const QList<qint64> held = heldGames(sql, database.folder());
        for (const Sql::Row& game :
             sql.rows("SELECT id, fingerprint, match FROM games INDEXED BY waiting "
                      "WHERE trash IS NULL AND waiting ORDER BY time DESC LIMIT ?",
                      {mostGamesTriedAtStart + held.size()})) {
            row = game[0].toLongLong();
            RecordReading reading = readSgf(
                sql.value("SELECT record FROM games WHERE id = ?", {held.contains(row) ? 0 : row})
                    .toByteArray()
                    .toStdString());
            auto match =
                reading.games.empty() ? std::nullopt : matchOf(std::move(reading.games[0]));
            if (match && factsOf(*match).isResumable && fits(*match)) {
                kept.copy = std::make_shared<Copy>(Copy{game[1].toByteArray(), Shelf::Waiting});
                kept.isCounted =
                    store_.ledger(sql).isBehind() ||
                    sql.value("SELECT 1 FROM ledger WHERE match = ?", {game[2]}).toBool();
                resumed = std::move(match);
                return;
            }
        }
    });
    if (resumed) {
        const std::string id = factsOf(*resumed).id;
        kept_[id] = kept;
        setHeld(id, true);
        // Where this cannot be written, no other window can save the game either.
        store_.queue().run([&database, fingerprint = kept.copy->fingerprint] {
            (void)database.write([&](Sql& sql) {
                sql.run("UPDATE games SET holder = ? WHERE fingerprint = ?",
                        {thisHolder(), fingerprint});
            });
        });
    }
    Trash(store_).removeOld();
    takeInFiles();
    return resumed;
}

void Library::keep(const Match& match) {
    save(match, false);
}

void Library::leave(const Match& match) {
    save(match, true);
}

void Library::keepInTrash(const GameTree& part) {
    const qint64 time = nextSaveTime();
    store_.commit({{[record = recordOfStudy(part, time), time](Journal& ledger) {
        GameRow::of(record, time)
            .store(ledger.sql, false, thisHolder(),
                   addToTrash(ledger.sql, TrashItem::Kind::Deleted));
    }}});
}

void Library::save(const Match& match, bool leaving) {
    const MatchFacts facts = factsOf(match);
    std::vector<Store::Step> steps;
    if (const auto rival = leaving ? streakForfeitedBy(match) : std::nullopt) {
        const LedgerEntry entry = LedgerEntry::endOfStreak(*rival);
        steps.push_back({[entry](Journal& ledger) { ledger.add(entry); },
                         [entry](StoredData& data) { entry.applyTo(data.scores); }});
    }
    if (facts.isResumable || facts.belongsInHistory || facts.score || kept_.contains(facts.id)) {
        Kept& kept = kept_[facts.id];
        kept.copy = kept.copy ? kept.copy : std::make_shared<Copy>();
        kept.isStored = kept.isStored || facts.isResumable || facts.belongsInHistory;
        kept.isLeft = leaving;
        const Shelf shelf = facts.isResumable && !leaving ? Shelf::Waiting
                            : facts.belongsInHistory      ? Shelf::History
                                                          : Shelf::Trash;
        setHeld(facts.id, shelf == Shelf::Waiting);
        // A past game stays in the history even if its edits are taken back.
        if (kept.isStored) {
            steps.push_back({[&store = store_, copy = kept.copy, match,
                              shelf = kept.isFromHistory ? Shelf::History : shelf,
                              time = nextSaveTime()](Journal& ledger) {
                                 copy->write(store, ledger.sql, match, shelf, time);
                             },
                             {},
                             kept.key});
        }
        if (facts.score && !std::exchange(kept.isCounted, true)) {
            steps.push_back(countingOf(facts, *facts.score));
        }
    }
    if (!steps.empty()) {
        store_.commit(std::move(steps));
    }
}

void Library::setHeld(const std::string& id, bool held) {
    if (std::exchange(kept_[id].isHeld, held) != held) {
        setHeldHere(store_.database()->folder(), QString::fromStdString(id), held);
    }
}

void Library::load(qint64 id, QObject* context, std::function<void(PastGame)> done) {
    std::map<std::string, std::shared_ptr<Copy>> open;
    for (const auto& [matchId, kept] : kept_) {
        if (!kept.isLeft) {
            open[matchId] = kept.copy;
        }
    }
    const auto read = [id, open](Sql& sql) {
        std::pair<PastGame, QByteArray> found;
        sql.each("SELECT record, fingerprint FROM games WHERE id = ?", {id},
                 [&](const Sql::Row& row) {
                     found = {{readSgf(row[0].toByteArray().toStdString())}, row[1].toByteArray()};
                 });
        const auto own = std::ranges::find(
            open, found.second, [](const auto& entry) { return entry.second->fingerprint; });
        found.first.matchId = own == open.end() ? newMatchId() : own->first;
        return found;
    };
    store_.ask(context, read,
               [this, alive = QPointer(&alive_), done = std::move(done)](auto found) {
                   if (alive) {
                       Kept& kept = kept_[found.first.matchId];
                       if (!kept.copy) {
                           kept.copy = std::make_shared<Copy>(Copy{found.second, Shelf::History});
                       }
                       // Only an edit from now on is worth a write.
                       kept.isStored = false;
                       kept.isFromHistory = true;
                       done(std::move(found.first));
                   }
               });
}

void Library::resetScores(std::optional<Rules> board, bool withSeries) {
    const LedgerEntry entry = LedgerEntry::reset(board);
    const auto item = std::make_shared<qint64>(0);
    undoReset_ = {[item](Journal& ledger) { Trash::restore(ledger, *item); },
                  [taken = takenByReset(store_.data(), board, withSeries)](StoredData& data) {
                      Trash::showRestored(taken, data);
                  }};
    const auto write = [=](Journal& ledger) {
        const Values taken = takenByReset(ledger.settings.data, board, withSeries);
        *item = taken.empty() ? 0
                              : addToTrash(ledger.sql, TrashItem::Kind::Scores,
                                           board ? codeOf(*board) : QString(), jsonOf(taken));
        ledger.add(entry);
        const Series& series = ledger.settings.data.series;
        ledger.setSeries(withSeries ? Series{series.names} : Series(series));
    };
    store_.commit({{write, [=](StoredData& data) {
                        entry.applyTo(data.scores);
                        data.series = withSeries ? Series{data.series.names} : data.series;
                    }}});
}

void Library::undoReset() {
    if (const auto step = std::exchange(undoReset_, {})) {
        store_.commit({*step});
    }
}

} // namespace tictactoe
