#include "app/library/library.h"

#include "app/library/game_rows.h"
#include "app/library/holders.h"
#include "app/library/stored_record.h"
#include "app/library/trash.h"
#include "app/settings/settings_keys.h"
#include "app/storage/match_id.h"
#include "core/formats/sgf.h"
#include "core/match/match_record.h"

#include <algorithm>
#include <atomic>
#include <utility>

// Keeping a window's games, and counting them.

namespace tictactoe {

enum class Shelf : std::uint8_t { Waiting, History, Trash };

namespace {

// Older ones can still be opened from the history.
constexpr int mostGamesTriedAtStart = 16;

constexpr int nodesWorthForgetting = 10'000;

// No two calls give the same, so it also orders the saves.
qint64 nextSaveTime() {
    static std::atomic<qint64> last = 0;
    return last = std::max(last + 1, QDateTime::currentMSecsSinceEpoch());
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

// One match of this window.
struct Library::Kept {
    // These are for the queue's thread: the version that this window last read or wrote, and the id
    // under which it is stored and counted.
    std::string id;
    QByteArray fingerprint = {};
    std::optional<Shelf> shelf = {};
    // Of a large study, so that only what has changed since needs writing.
    std::optional<GameTree> written = {};
    qint64 begun = QDateTime::currentMSecsSinceEpoch();
    // These are for the window's thread. The saves under one key replace one another.
    std::string key = newMatchId();
    bool isStored = false;
    bool isCounted = false;
    bool isLeft = false;
    // No other window resumes it.
    bool isHeld = false;

    // Empty if nothing has changed.
    std::optional<GameRow> rowFor(Sql& sql, const GameTree& record, bool staysOnShelf) const {
        constexpr std::size_t mostNodesInEdit = 20'000;
        const qint64 row =
            written ? sql.value("SELECT id FROM games WHERE fingerprint = ? ORDER BY trash LIMIT 1",
                                {fingerprint})
                          .toLongLong()
                    : 0;
        if (const auto changes = written && row != 0 && takesEdits(sql, row)
                                     ? changesBetween(*written, record, mostNodesInEdit)
                                     : std::nullopt) {
            const bool isSame = changes->nodes.size() == 1 && !changes->nodes.front().note &&
                                record.info == written->info && record.rules() == written->rules();
            return isSame && staysOnShelf
                       ? std::nullopt
                       : std::optional(GameRow::ofEdit(sql, row, record, *changes, begun));
        }
        GameRow whole = GameRow::of(record, begun);
        return whole.fingerprint == fingerprint && staysOnShelf ? std::nullopt
                                                                : std::optional(std::move(whole));
    }

    // If another window has changed the game, no row has this version any more, so both are kept.
    void write(Store& store, Sql& sql, Match match, Shelf wanted, qint64 time) {
        // Two windows that start together can resume one game. It then goes on as two, which both
        // count.
        if (shelf == Shelf::Waiting &&
            sql.rows("SELECT 1 FROM games WHERE fingerprint = ?", {fingerprint}).empty()) {
            id = newMatchId();
        }
        match.id = id;
        const GameTree record = GameRow::recordOf(match, begun);
        std::optional<GameRow> row = rowFor(sql, record, wanted == shelf);
        if (!row) {
            return;
        }
        const auto found = sql.rows(
            "SELECT id, time, waiting, trash, date FROM games WHERE fingerprint IN (?1, ?2) "
            "AND (trash IS NULL OR fingerprint = ?1) ORDER BY trash LIMIT 1",
            {fingerprint, row->edit.isEmpty() ? row->fingerprint : fingerprint});
        const Sql::Row old = found.empty() ? Sql::Row(5) : found.front();
        // A game keeps its place in the history however long it is studied, until its date is
        // changed.
        const bool hasPlace = !found.empty() && !old[2].toBool() && wanted == Shelf::History;
        row->summary.id = old[0].toLongLong();
        if (!hasPlace || old[4].toString() == row->summary.date) {
            row->summary.time = hasPlace ? old[1].toLongLong() : time;
        }
        row->store(sql, wanted == Shelf::Waiting, thisHolder(),
                   wanted == Shelf::Trash ? addToTrash(sql, TrashItem::Kind::GivenUp) : QVariant());
        sql.run(
            "DELETE FROM trash WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM games WHERE trash = ?1) "
            "AND NOT EXISTS (SELECT 1 FROM collections WHERE trash = ?1)",
            {old[3]});
        const bool isLarge = row->record.empty();
        sql.afterCommit.emplace_back([this, &store, wanted, stored = row->fingerprint,
                                      large = isLarge ? std::optional(record) : std::nullopt] {
            if (std::exchange(shelf, wanted) == Shelf::History || wanted == Shelf::History) {
                store.queue().post([&store] { emit store.historyChanged(); });
            }
            fingerprint = stored;
            written = large;
        });
    }
};

Library::Library(Store& store) : store_(store) {
    // While nothing could be written, those files were only read into memory.
    QObject::connect(&store, &Store::troubleEnded, &alive_, [this] { takeInFiles(); });
}

Library::~Library() {
    for (const auto& [id, kept] : kept_) {
        if (kept->isHeld) {
            setHeldHere(store_.database()->folder(), QString::fromStdString(id), false);
        }
    }
}

std::optional<Match> Library::resume(const std::function<bool(const Match&)>& fits) {
    if (!store_.hasFolder()) {
        return std::nullopt;
    }
    std::optional<Match> resumed;
    Database& database = *store_.database();
    database.read([&](Sql& sql) {
        for (const Sql::Row& row :
             sql.rows("SELECT id, fingerprint, match FROM games INDEXED BY waiting WHERE trash IS "
                      "NULL AND waiting AND id NOT IN " +
                          idList(heldGames(sql, database.folder())) + " ORDER BY time DESC LIMIT ?",
                      {mostGamesTriedAtStart})) {
            RecordReading reading = readStoredGame(sql, row[0].toLongLong());
            auto match = reading.games.empty() ? std::nullopt
                                               : MatchRecord::read(std::move(reading.games[0]));
            if (match && match->isResumable() && fits(*match)) {
                const bool isCounted =
                    store_.journal(sql).isBehind() ||
                    sql.value("SELECT 1 FROM journal WHERE match = ?", {row[2]}).toBool();
                kept_[match->id] = std::make_shared<Kept>(Kept{.id = match->id,
                                                               .fingerprint = row[1].toByteArray(),
                                                               .shelf = Shelf::Waiting,
                                                               .isStored = true,
                                                               .isCounted = isCounted});
                resumed = std::move(match);
                return;
            }
        }
    });
    if (resumed) {
        setHeld(resumed->id, true);
        // Where this cannot be written, no other window can save the game either.
        store_.queue().run([&database, kept = kept_[resumed->id]] {
            (void)database.write([&](Sql& sql) {
                sql.run("UPDATE games SET holder = ? WHERE fingerprint = ?",
                        {thisHolder(), kept->fingerprint});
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

void Library::keepInTrash(const GameTree& part, TrashItem::Kind kind) {
    const qint64 time = nextSaveTime();
    store_.commit(
        {{[study = MatchRecord::opened(newMatchId(), part), kind, time](Journal& journal) {
            GameRow::of(study, time).store(journal.sql, false, {}, addToTrash(journal.sql, kind));
        }}});
}

void Library::save(const Match& match, bool leaving) {
    std::vector<Step> steps;
    if (const auto rival = leaving ? match.ledger.forfeitedStreak(match.play) : std::nullopt) {
        const JournalEntry entry = JournalEntry::endOfStreak(*rival);
        steps.push_back({[entry](Journal& journal) { journal.add(entry); },
                         [entry](StoredData& data) { entry.applyTo(data.scores); }});
    }
    std::shared_ptr<Kept>& kept = kept_[match.id];
    kept = kept ? kept : std::make_shared<Kept>(Kept{match.id});
    const bool isResumable = match.isResumable();
    const bool belongsInHistory = match.belongsInHistory();
    // A past game stays in the history even if its edits are taken back.
    const Shelf shelf = isResumable && !leaving              ? Shelf::Waiting
                        : belongsInHistory || match.archived ? Shelf::History
                                                             : Shelf::Trash;
    setHeld(match.id, isResumable);
    kept->isLeft = leaving;
    kept->isStored = kept->isStored || isResumable || belongsInHistory;
    if (kept->isStored) {
        steps.push_back(
            {[&store = store_, kept, match = match, shelf, time = nextSaveTime()](
                 Journal& journal) { kept->write(store, journal.sql, match, shelf, time); },
             {},
             kept->key});
    }
    if (const auto score = match.score(); score && !std::exchange(kept->isCounted, true)) {
        const JournalEntry entry = JournalEntry::result(*score);
        const auto withGame = [isOfTwo = !match.play.personsMark(), seats = match.play.seats(),
                               outcome = score->outcome](Series series) {
            if (isOfTwo) {
                series.record(seats, outcome);
            }
            return series;
        };
        steps.push_back({[=](Journal& journal) {
                             if (journal.add(entry, kept->id)) {
                                 journal.setSeries(withGame(journal.settings.data.series));
                             }
                         },
                         [=](StoredData& data) {
                             entry.applyTo(data.scores);
                             data.series = withGame(data.series);
                         }});
    }
    if (!steps.empty()) {
        store_.commit(std::move(steps));
    }
    if (leaving && match.tree().idLimit() > nodesWorthForgetting) {
        if (const auto earlier = std::exchange(lastLargeLeft_, kept);
            earlier && earlier != kept && earlier->isLeft) {
            store_.queue().run([earlier] { earlier->written.reset(); });
        }
    }
}

// A hold outlasts its game, whose row looks unfinished until the last save is written.
void Library::setHeld(const std::string& id, bool held) {
    if (held && !std::exchange(kept_.at(id)->isHeld, true)) {
        setHeldHere(store_.database()->folder(), QString::fromStdString(id), true);
    }
}

void Library::load(qint64 id, QObject* context, std::function<void(PastGame)> done,
                   std::function<bool(double)> goesOn) {
    auto open = kept_;
    std::erase_if(open, [](const auto& entry) { return entry.second->isLeft; });
    const std::string newId = newMatchId();
    const auto kept = kept_[newId] =
        std::make_shared<Kept>(Kept{.id = newId, .shelf = Shelf::History});
    const auto read = [id, open, kept, goesOn = std::move(goesOn)](Sql& sql) {
        PastGame past{.matchId = kept->id};
        for (const Sql::Row& row :
             sql.rows("SELECT record IS NULL, fingerprint FROM games WHERE id = ?", {id})) {
            past.reading = readStoredGame(sql, id, goesOn);
            kept->fingerprint = row[1].toByteArray();
            for (const auto& [matchId, other] : open) {
                past.matchId = other->fingerprint == kept->fingerprint ? matchId : past.matchId;
            }
            if (row[0].toBool() && past.matchId == kept->id && !past.reading.games.empty() &&
                past.reading.isWhole()) {
                kept->written = past.reading.games.front();
            }
        }
        return past;
    };
    store_.ask(context, read, std::move(done));
}

void Library::resetScores(std::optional<Rules> board, bool withSeries) {
    const JournalEntry entry = JournalEntry::reset(board);
    const auto item = std::make_shared<qint64>(0);
    undoReset_ = {[item, &database = *store_.database()](Journal& journal) {
                      Trash::restore(database, journal, *item);
                  },
                  [taken = takenByReset(store_.data(), board, withSeries)](StoredData& data) {
                      Trash::showRestored(taken, data);
                  }};
    const auto write = [=](Journal& journal) {
        const Values taken = takenByReset(journal.settings.data, board, withSeries);
        *item = taken.empty() ? 0
                              : addToTrash(journal.sql, TrashItem::Kind::Scores,
                                           board ? codeOf(*board) : QString(), jsonOf(taken));
        journal.add(entry);
        const Series& series = journal.settings.data.series;
        journal.setSeries(withSeries ? Series{series.names} : Series(series));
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
