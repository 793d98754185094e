#include "app/library/game_finder.h"

#include "app/speech/record_text.h"
#include "core/match/match_record.h"

#include <QPointer>

#include <algorithm>

namespace tictactoe {
namespace {

bool differBeyondLimit(GameQuery one, const GameQuery& another) {
    one.limit = another.limit;
    return one != another;
}

Match matchAtPosition(PastGame past, const std::optional<Board>& position) {
    Match match = MatchRecord::reopened(past.matchId, std::move(past.reading.games.front()));
    if (const auto twin = position ? findPosition(match.tree(), *position) : std::nullopt) {
        match.play.study().turn(twin->turn);
        match.play.study().goTo(twin->node);
    }
    return match;
}

} // namespace

GameFinder::GameFinder(Store& store, Library& library) : store_(store), library_(library) {
    connect(&store, &Store::historyChanged, this, [this] {
        isStale_ = true;
        ask();
    });
}

const Exploration* GameFinder::explorationOf(const Board& position) const {
    return answered_ && answered_->position == position ? &found_.exploration : nullptr;
}

void GameFinder::setQuery(GameQuery query) {
    query.limit = differBeyondLimit(query, query_) ? GameQuery().limit : query_.limit;
    query_ = std::move(query);
    ask();
}

void GameFinder::setPosition(const std::optional<Board>& position) {
    if (position != query_.position) {
        GameQuery query = query_;
        query.position = position;
        setQuery(std::move(query));
    }
}

void GameFinder::findMore() {
    if (!isAsking_ && found_.count > query_.limit) {
        query_.limit *= 4;
        ask();
    }
}

void GameFinder::setListShown(bool shown) {
    // Another window may have changed the library.
    isStale_ |= !std::exchange(isListShown_, shown) && shown;
    ask();
}

void GameFinder::setExplorerShown(bool shown) {
    isStale_ |= !std::exchange(isExplorerShown_, shown) && shown;
    ask();
}

// One question at a time, so that fast typing leaves no queue of them.
void GameFinder::ask() {
    const bool isWanted = isListShown_ || (isExplorerShown_ && query_.position);
    if (isAsking_ || !isWanted || (!isStale_ && answered_ == query_)) {
        return;
    }
    isAsking_ = true;
    isStale_ = false;
    library_.find(query_, this, [this, query = query_](FoundGames found) {
        isAsking_ = false;
        const qint64 collection = query_.scope.collection;
        if (query == query_ && collection > 0 &&
            std::ranges::count(found.collections, collection, &GameCollection::id) == 0) {
            query_.scope.collection = GameScope::everyCollection;
        }
        if (query == query_) {
            const bool isNew = !answered_ || differBeyondLimit(query, *answered_);
            answered_ = query;
            found_ = std::move(found);
            emit answered(isNew);
        } else {
            isStale_ = true;
        }
        ask();
    });
}

void GameFinder::open(int row) {
    walk_ = {answered_.value_or(query_), found_.ids, found_.count, row, {}};
    load();
}

bool GameFinder::openNeighbour(int step) {
    const int place = walk_.place + step;
    if (place < 0 || place >= walk_.count) {
        return false;
    }
    if (place < walk_.ids.size()) {
        walk_.place = place;
        load();
        return true;
    }
    library_.findAll(
        walk_.query, this, [this, step, shown = openedGame()](const QList<qint64>& ids) {
            if (shown == openedGame()) {
                walk_.ids = ids;
                walk_.count = static_cast<int>(ids.size());
                walk_.place =
                    ids.contains(shown) ? static_cast<int>(ids.indexOf(shown)) : walk_.place;
                openNeighbour(step);
            }
        });
    return true;
}

void GameFinder::cancelOpening() {
    if (const auto cancelled = std::exchange(loading_, nullptr)) {
        *cancelled = true;
        emit opened(std::nullopt, {});
    }
}

void GameFinder::load() {
    cancelOpening();
    const auto cancelled = loading_ = std::make_shared<std::atomic<bool>>(false);
    const auto goesOn = [cancelled, &queue = store_.queue(), self = QPointer(this),
                         told = 0](double share) mutable {
        if (const int percent = static_cast<int>(100 * share);
            std::exchange(told, percent) != percent) {
            queue.post([self, cancelled, percent] {
                if (self && !*cancelled) {
                    emit self->progressed(percent);
                }
            });
        }
        return !*cancelled && !queue.isStopping();
    };
    library_.load(
        openedGame(), this,
        [this, cancelled](PastGame past) {
            if (*cancelled) {
                return;
            }
            loading_.reset();
            if (past.reading.games.empty()) {
                emit opened(std::nullopt, tr("This game cannot be read."));
                return;
            }
            const QString notice = RecordText::notice(past.reading);
            walk_.matchId = past.matchId;
            emit opened(matchAtPosition(std::move(past), walk_.query.position), notice);
        },
        goesOn);
}

} // namespace tictactoe
