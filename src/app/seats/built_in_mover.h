#pragma once

#include "app/jobs/job.h"
#include "app/seats/mover.h"
#include "tictactoe/scoreboard.h"

#include <mutex>

namespace tictactoe {

using PlayerFactory = std::function<std::unique_ptr<Player>(const Rival&)>;

// How much of the computer Hard's top level may use.
struct Thinking {
    int threads = 1;
    bool onPersonsTime = false;
};

// One of our own players, thinking in the background.
class BuiltInMover : public Mover {
    Q_OBJECT

public:
    BuiltInMover(
        PlayerFactory makePlayer, const Rival& rival,
        std::function<Thinking()> thinking = [] { return Thinking(); });

    void ask(const Turn& turn) override;
    void cancel() override;
    void waitFor(const std::optional<Board>& personsTurn) override;
    // Has the next move made by a new player from the factory.
    void renew() { player_.reset(); }

private:
    // Pondering that was told to stop holds the lock for a moment longer.
    struct SharedPlayer {
        std::unique_ptr<Player> player;
        std::mutex lock;
    };

    PlayerFactory makePlayer_;
    Rival rival_;
    std::function<Thinking()> thinking_;
    std::shared_ptr<SharedPlayer> player_;
    Job job_;
    Job pondering_;
};

} // namespace tictactoe
