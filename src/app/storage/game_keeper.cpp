#include "app/storage/game_keeper.h"

#include "app/storage/files.h"

#include <QUuid>

#include <algorithm>

namespace tictactoe {
namespace {

// The ids only guard against a lock that failed, so the latest few are enough.
constexpr int rememberedIds = 20;

} // namespace

std::optional<SavedGame> GameKeeper::resume(const RequestedChoices& request) {
    std::multimap<std::int64_t, QString, std::greater<>> latestFirst;
    for (const auto& [gameId, game] : store_.data().games) {
        if (request.over(game.choices).matchup() == game.choices.matchup()) {
            latestFirst.emplace(game.order, gameId);
        }
    }
    for (const auto& [order, gameId] : latestFirst) {
        if (!claim(gameId)) {
            continue;
        }
        // Its last owner may have played on or finished since the file was read.
        store_.reload();
        store_.drain();
        if (const auto found = store_.data().games.find(gameId);
            found != store_.data().games.end()) {
            id_ = gameId;
            return found->second;
        }
        claim_.reset();
    }
    return std::nullopt;
}

void GameKeeper::save(const SavedGame& game) {
    if (game.moves.empty() && !store_.data().games.contains(id_)) {
        return;
    }
    store_.update([gameId = id(), game](StoredData& data) {
        data.games.erase(gameId);
        std::int64_t order = 0;
        for (const auto& [otherId, other] : data.games) {
            order = std::max(order, other.order + 1);
        }
        if (!game.moves.empty()) {
            (data.games[gameId] = game).order = order;
        }
    });
}

void GameKeeper::finish(const SavedGame& game, Outcome outcome) {
    store_.update([gameId = id(), game, outcome](StoredData& data) {
        data.games.erase(gameId);
        if (game.counts && !data.counted.contains(gameId)) {
            data.scores.record(game.choices.matchup(), outcome, game.assisted);
            data.counted = data.counted.mid(data.counted.size() + 1 - rememberedIds) << gameId;
        }
    });
    store_.drain();
    claim_.reset();
}

void GameKeeper::discard() {
    save({});
    store_.drain();
    claim_.reset();
    id_.clear();
}

bool GameKeeper::claim(const QString& id) {
    FileLock lock = takeLock(store_.layout().claim(id));
    claim_ = std::move(lock.held);
    return !lock.heldElsewhere;
}

const QString& GameKeeper::id() {
    if (id_.isEmpty()) {
        id_ = QUuid::createUuid().toString(QUuid::Id128);
    }
    if (!claim_) {
        (void)claim(id_);
    }
    return id_;
}

} // namespace tictactoe
