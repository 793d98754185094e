#pragma once

#include "app/storage/history.h"
#include "app/storage/keeper.h"
#include "core/formats/sgf.h"
#include "support/long_game.h"
#include "support/matches.h"
#include "support/stores.h"

namespace tictactoe {

// What one window has of storage.
struct StorageWindow {
    StorageWindow(const QString& folder, Disk& disk) : store(folder, disk) {}

    std::optional<Match> resume() {
        return keeper.resume([](const Match& /*match*/) { return true; });
    }
    [[nodiscard]] Tally total() const { return store.data().scores.total(Rules()); }

    Store store;
    Keeper keeper{store};
    History history{store};
};

struct KeptGames : DataFolder {
    // On 3×3, as X against Medium.
    static Match played(const std::string& id, const std::string& digits) {
        Match match(id, Choices().terms());
        playDigits(match, digits);
        return match;
    }
    [[nodiscard]] GameTree pastGame(const QString& id) const {
        const RecordReading reading = readSgf(bytesOf(layout.pastGame(id)).toStdString());
        EXPECT_THAT(reading.problems, testing::IsEmpty());
        return reading.games.at(0);
    }
};

} // namespace tictactoe
