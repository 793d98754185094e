#pragma once

#include "app/coach.h"
#include "app/storage/learner_store.h"

namespace tictactoe {

// Everything behind one window, wired together.
class Session {
public:
    // Without a factory, the game's own players play.
    Session(Store& sharedStore, std::uint64_t seed, Pacing pacing = {},
            const PlayerFactory& factory = {});

    Store& store;
    // For whatever needs chance besides the computer's moves.
    Random random;
    LearnerStore learner;
    GameController controller;
    Narrator narrator;
    Coach coach;

private:
    [[nodiscard]] std::unique_ptr<Player> playerFor(const Rival& rival);
};

} // namespace tictactoe
