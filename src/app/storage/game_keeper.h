#pragma once

#include "app/storage/store.h"

#include <QLockFile>

#include <memory>

namespace tictactoe {

// Keeps one window's game in the store: saved while it lasts, and counted once when it ends.
// A lock file marks the game as taken, so that a second window does not resume it too.
class GameKeeper {
public:
    explicit GameKeeper(Store& store) : store_(store) {}

    // Takes over the latest saved game that no window has and that fits the request.
    [[nodiscard]] std::optional<SavedGame> resume(const RequestedChoices& request);

    void save(const SavedGame& game);
    // The result goes in and the saved game goes out in one write, so no kill can part them.
    void finish(const SavedGame& game, Outcome outcome);
    // Forgets the game; the next one gets a new id.
    void discard();

private:
    [[nodiscard]] bool claim(const QString& id);
    const QString& id();

    Store& store_;
    QString id_;
    std::unique_ptr<QLockFile> claim_;
};

} // namespace tictactoe
