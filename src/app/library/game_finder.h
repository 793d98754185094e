#pragma once

#include "app/library/library.h"

#include <atomic>

namespace tictactoe {

// One window's search of the library, which the list and the explorer share. It keeps its answer
// up to date for as long as one of them is shown, and opens the games that it has found.
class GameFinder : public QObject {
    Q_OBJECT

public:
    GameFinder(Store& store, Library& library);

    [[nodiscard]] const GameQuery& query() const { return query_; }
    // To the query before, while it is busy.
    [[nodiscard]] const FoundGames& found() const { return found_; }
    // Null unless it is about this position.
    [[nodiscard]] const Exploration* explorationOf(const Board& position) const;
    [[nodiscard]] bool isOpening() const { return loading_ != nullptr; }
    [[nodiscard]] bool isBusy() const { return isAsking_ || isOpening(); }

    // The list starts again with its first games.
    void setQuery(GameQuery query);
    void setPosition(const std::optional<Board>& position);
    void findMore();
    void setListShown(bool shown);
    void setExplorerShown(bool shown);

    // At the position that was searched for, if any.
    void open(int row);
    void cancelOpening();
    // Whether that is the match which was opened last.
    [[nodiscard]] bool hasOpened(const Match& match) const {
        return !match.id.empty() && match.id == walk_.matchId;
    }
    [[nodiscard]] qint64 openedGame() const { return walk_.ids.value(walk_.place); }
    // In the list as it was then. False at its end.
    bool openNeighbour(int step);

signals:
    // `isNew` unless it only brings the answer to the same query up to date.
    void answered(bool isNew);
    void progressed(int percent);
    // Without a match, the notice says why, unless it was cancelled.
    void opened(const std::optional<tictactoe::Match>& match, const QString& notice);

private:
    // The list that is being stepped through.
    struct Walk {
        GameQuery query;
        QList<qint64> ids;
        int count = 0;
        int place = -1;
        std::string matchId;
    };

    void ask();
    void load();

    Store& store_;
    Library& library_;
    GameQuery query_;
    // What `found_` answers.
    std::optional<GameQuery> answered_;
    FoundGames found_;
    bool isStale_ = true;
    bool isAsking_ = false;
    bool isListShown_ = false;
    bool isExplorerShown_ = false;
    Walk walk_;
    // A game is being read for as long as this is set, and false.
    std::shared_ptr<std::atomic<bool>> loading_;
};

} // namespace tictactoe
