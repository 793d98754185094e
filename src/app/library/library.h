#pragma once

#include "app/library/game_query.h"
#include "app/library/store.h"
#include "app/storage/match_id.h"
#include "core/formats/record.h"

namespace tictactoe {

struct PastGame {
    // As for any opened file. Without games, it is damaged or no longer there.
    RecordReading reading = {};
    // For MatchRecord::reopened, so that edits are kept in this game's place. If the window has the
    // game open, it is that match's id.
    std::string matchId = {};
};

// One window's way to the stored games and the scores. Only `resume` waits for the disk. Every
// other call sees the saves before it, and calls back later, unless `context` is gone by then.
class Library {
public:
    using Entries = std::vector<HistoryEntry>;
    // Gets the reason for a failure.
    using Done = std::function<void(const DiskFailure&)>;

    explicit Library(Store& store);
    ~Library();

    // Takes over the latest unfinished game that fits and that no running window has. It also has
    // old trash removed and new files in history/ taken in.
    [[nodiscard]] std::optional<Match> resume(const std::function<bool(const Match&)>& fits);
    // After any change. A result shows in the store's data at once, and counts only once. It also
    // brings back a match that was left.
    void keep(const Match& match);
    // The window is done with the match. Not for quitting, after which a game goes on.
    void leave(const Match& match);
    // For what is no match: a part that was deleted from a game, or an unfinished set-up.
    void keepInTrash(const GameTree& part, TrashItem::Kind kind);

    // Of the person against this rival, oldest first.
    void latestResults(const Rival& rival, QObject* context,
                       std::function<void(std::vector<Result>)> done);
    // Latest first, each with the person's mark.
    void latestOwnGames(int most, QObject* context,
                        std::function<void(std::vector<std::pair<Game, Mark>>)> done);

    // Of every board, if none is given. What goes is put into the trash.
    void resetScores(std::optional<Rules> board, bool withSeries);
    // Adds what the latest reset took to what has been played since.
    void undoReset();

    // Among the past games and the unfinished ones that no window has.
    void find(const GameQuery& query, QObject* context, std::function<void(FoundGames)> done);
    // The ids of all the games that it lists.
    void findAll(GameQuery query, QObject* context, std::function<void(QList<qint64>)> done);
    void collections(QObject* context, std::function<void(std::vector<GameCollection>)> done);
    // Those that the person played here against a computer, latest first.
    void ownEntries(QObject* context, std::function<void(Entries)> done);
    // `goesOn` is as in ReadOptions, and runs on the queue's thread.
    void load(qint64 id, QObject* context, std::function<void(PastGame)> done,
              std::function<bool(double)> goesOn = {});
    // As one SGF collection, which is empty if they cannot be read.
    void collect(const QList<qint64>& ids, QObject* context, std::function<void(QByteArray)> done);

    // To the trash.
    void remove(const QList<qint64>& ids, QObject* context, Done done);
    void addToCollection(const QList<qint64>& ids, const QString& name, QObject* context,
                         Done done);
    void renameCollection(qint64 id, const QString& name, QObject* context, Done done);
    void removeCollection(qint64 id, QObject* context, Done done);
    // Looks for new SGF files in history/.
    void takeInFiles();

private:
    struct Kept;

    void save(const Match& match, bool leaving);
    // Once, and then tells that the history has changed.
    void change(std::function<void(Sql&)> write, QObject* context, Done done);
    void setHeld(const std::string& id, bool held);

    Store& store_;
    // By the match's id.
    std::map<std::string, std::shared_ptr<Kept>> kept_;
    // Of the large studies that were left, only this one is still known as it was written.
    std::shared_ptr<Kept> lastLargeLeft_;
    std::optional<Step> undoReset_;
    // Answers reach the library only while this lives.
    QObject alive_;
};

} // namespace tictactoe
