#pragma once

#include "app/library/library.h"
#include "app/library/trash.h"
#include "core/formats/sgf.h"
#include "core/match/match_record.h"
#include "support/long_game.h"
#include "support/matches.h"
#include "support/stores.h"

namespace tictactoe {

// All that the library's tests ask of a Match.

// On 3×3, as X against Medium.
inline Match played(const std::string& id, const std::string& digits,
                    const Seats& seats = Choices().terms().seats) {
    Match match(id, {.seats = seats});
    playDigits(match, digits);
    return match;
}
inline Match commented(Match match, const std::string& text) {
    match.play.study().setComment(match.study().current(), text);
    return match;
}
inline Match playedOn(Match match, const std::string& digits) {
    playDigits(match, digits);
    return match;
}
inline Match takenBack(Match match) {
    match.undo();
    return match;
}
inline Match reopened(const PastGame& past) {
    return MatchRecord::reopened(past.matchId, past.reading.games.at(0));
}
inline Match studyOf(const std::string& id, const std::string& digits) {
    return MatchRecord::opened(id, MatchRecord::of(played("x", digits)));
}
// "1425", with "/" and the last move's comment if it has one.
inline std::string gistOf(const GameTree& game) {
    const std::string& comment = game[game.endOfLine()].comment;
    return (game.rules().isClassic() ? digitsOf(game.mainGame().board()) : "large") +
           (comment.empty() ? "" : '/' + comment);
}
inline std::string gistOf(const std::optional<Match>& match) {
    return match ? gistOf(MatchRecord::of(*match)) : "none";
}

// What one window has of storage. Each question waits for its answer.
struct StorageWindow {
    StorageWindow(const QString& folder, Disk& disk) : store(folder, disk) {}

    template <typename Answer, typename Question> Answer await(Question question) {
        std::optional<Answer> answer;
        question([&](Answer given) { answer.emplace(std::move(given)); });
        store.drain();
        return answer.value();
    }
    std::optional<Match> resume() {
        return library.resume([](const Match& /*match*/) { return true; });
    }
    [[nodiscard]] Tally total() const { return store.data().scores.total(Rules()); }
    FoundGames find(const GameQuery& query) {
        return await<FoundGames>([&](auto done) { library.find(query, &store, done); });
    }
    Library::Entries entries() { return find({.limit = GameQuery::noLimit}).entries; }
    PastGame load(qint64 id) {
        return await<PastGame>([&](auto done) { library.load(id, &store, done); });
    }
    // The gist of each game in the list.
    std::vector<std::string> games() {
        std::vector<std::string> all;
        for (const HistoryEntry& entry : entries()) {
            all.push_back(gistOf(load(entry.id).reading.games.at(0)));
        }
        return all;
    }
    DiskFailure remove(const QList<qint64>& ids) {
        return await<DiskFailure>([&](auto done) { library.remove(ids, &store, done); });
    }
    std::vector<TrashItem> trash() {
        return await<std::vector<TrashItem>>([&](auto done) { Trash(store).list(&store, done); });
    }
    DiskFailure restore(qint64 id) {
        return await<DiskFailure>([&](auto done) { Trash(store).restore(id, &store, done); });
    }
    DiskFailure restoreLatest() { return restore(trash().at(0).id); }

    Store store;
    Library library{store};
};

struct KeptGames : DataFolder {
    StorageWindow open() { return {folder.path(), disk}; }
    // As at a start.
    std::vector<std::string> storedGames() {
        StorageWindow window = open();
        window.library.takeInFiles();
        window.store.drain();
        return window.games();
    }
    void copySample(const QString& name) const {
        const QDir sample(SAMPLES "/" + name);
        for (QDirIterator next(sample.path(), QDir::Files, QDirIterator::Subdirectories);
             next.hasNext();) {
            const QString path = next.next();
            put(pathOf(sample.relativeFilePath(path)), bytesOf(path));
        }
    }
};

} // namespace tictactoe
