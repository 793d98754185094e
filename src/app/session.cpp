#include "app/session.h"

#include "core/learner/learner.h"

namespace tictactoe {

Session::Session(Store& sharedStore, std::uint64_t seed, Pacing pacing,
                 const PlayerFactory& factory)
    : store(sharedStore), random(seed), learner(store),
      controller(
          store, factory ? factory : [this](const Rival& rival) { return playerFor(rival); },
          random.next(), pacing),
      narrator(controller), coach(controller, narrator) {
    QObject::connect(&controller, &GameController::finished, &learner, [this] {
        if (controller.choices().matchup().rival.opponent == Opponent::Learner) {
            learner.learn(controller.game());
        }
    });
    QObject::connect(&learner, &LearnerStore::changed, &controller, &GameController::renewPlayer);
}

std::unique_ptr<Player> Session::playerFor(const Rival& rival) {
    if (rival.opponent == Opponent::Learner) {
        return std::make_unique<Learner>(
            std::make_shared<const LearnerMemory>(learner.memory(rival.rules)));
    }
    return makePlayer(rival.opponent, rival.strength == 0 ? maxStrength : rival.strength);
}

} // namespace tictactoe
