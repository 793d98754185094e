#pragma once

#include "app/job.h"
#include "app/movers/mover.h"

namespace tictactoe {

using PlayerFactory = std::function<std::unique_ptr<Player>(const Rival&)>;

// One of our own players, thinking in the background.
class BuiltInMover : public Mover {
    Q_OBJECT

public:
    BuiltInMover(PlayerFactory makePlayer, const Rival& rival);

    void ask(const Turn& turn) override;
    void cancel() override;
    // Has the next move made by a new player from the factory.
    void renew() { player_.reset(); }

private:
    PlayerFactory makePlayer_;
    Rival rival_;
    std::shared_ptr<Player> player_;
    Job job_;
};

} // namespace tictactoe
