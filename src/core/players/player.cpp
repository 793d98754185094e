#include "tictactoe/player.h"

#include "core/players/blocker.h"
#include "core/players/easy.h"
#include "core/players/hard.h"
#include "core/players/learner/self_taught.h"
#include "core/players/medium.h"

namespace tictactoe {

std::string_view nameOf(Opponent opponent) {
    constexpr std::array<std::string_view, allOpponents.size()> names = {
        "human", "easy", "blocker", "medium", "hard", "learner"};
    return names.at(static_cast<std::size_t>(opponent));
}

std::optional<Opponent> opponentNamed(std::string_view name) {
    for (const Opponent opponent : allOpponents) {
        if (nameOf(opponent) == name) {
            return opponent;
        }
    }
    return std::nullopt;
}

std::unique_ptr<Player> makePlayer(Opponent opponent, int strength) {
    switch (opponent) {
    case Opponent::Easy:
        return std::make_unique<Easy>();
    case Opponent::Blocker:
        return std::make_unique<Blocker>();
    case Opponent::Medium:
        return std::make_unique<Medium>();
    case Opponent::Hard:
        return std::make_unique<Hard>(strength);
    case Opponent::Learner:
        return std::make_unique<SelfTaughtLearner>();
    case Opponent::Human:
        break;
    }
    return nullptr;
}

} // namespace tictactoe
