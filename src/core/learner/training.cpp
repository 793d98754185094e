#include "core/learner/training.h"

#include "core/learner/learner.h"
#include "core/players/blocker.h"
#include "core/rules/windows.h"

#include <algorithm>

namespace tictactoe {
namespace {

// Empty when it was stopped. As in the game itself, a board above 3×3 is drawn once it is dead.
template <typename Choose>
std::optional<Game> playPractice(Rules rules, const Budget& budget, Choose&& choose) {
    Game game(rules);
    while (!game.outcome() && (rules.isClassic() || anyLinePossible(game.board()))) {
        if (budget.stopped()) {
            return std::nullopt;
        }
        game.play(choose(game.board()));
    }
    return game;
}

std::optional<Checkpoint> examine(const Training& training, Random random, const Budget& budget) {
    const Rules rules = training.memory.rules();
    // Games on large boards are long.
    const int gamesEachSide = std::clamp(10'000 / rules.cellCount(), 1, 100);
    Checkpoint checkpoint{.gamesLearned = training.memory.gameCount()};
    for (int round = 0; round < 2 * gamesEachSide; ++round) {
        const Mark side = round % 2 == 0 ? Mark::X : Mark::O;
        Random dice(random.next());
        const std::optional<Game> game = playPractice(rules, budget, [&](const Board& board) {
            return board.toMove() == side ? chooseFromMemory(training.memory, board, dice)
                                          : Blocker().choose(board, dice, budget);
        });
        if (!game) {
            return std::nullopt;
        }
        ++(game->outcome() == winFor(side)          ? checkpoint.wins
           : game->outcome() == winFor(other(side)) ? checkpoint.losses
                                                    : checkpoint.draws);
    }
    return checkpoint;
}

} // namespace

void Training::mergeInto(LearnerMemory& current) const {
    for (const Game& game : games) {
        current.learn(game);
    }
}

Training train(LearnerMemory memory, int gameCount, Random& random, const Budget& budget,
               const std::function<void(const Training&)>& progress) {
    Training training{std::move(memory)};
    const auto report = [&] {
        if (progress) {
            progress(training);
        }
    };
    // Every checkpoint has the same luck, so that the curve shows learning and little else.
    const Random examLuck(random.next());
    const int stages = std::clamp(gameCount, 1, 10);
    for (int stage = 0; stage <= stages && gameCount > 0; ++stage) {
        while (std::ssize(training.games) < std::int64_t{gameCount} * stage / stages) {
            std::optional<Game> game =
                playPractice(training.memory.rules(), budget, [&](const Board& board) {
                    return chooseFromMemory(training.memory, board, random, Aim::Explore);
                });
            if (!game) {
                return training;
            }
            training.memory.learn(*game);
            training.games.push_back(std::move(*game));
            report();
        }
        const std::optional<Checkpoint> checkpoint = examine(training, examLuck, budget);
        if (!checkpoint) {
            return training;
        }
        training.curve.push_back(*checkpoint);
        report();
    }
    return training;
}

} // namespace tictactoe
