#include "core/players/learner/training.h"

#include "core/players/learner/learner.h"
#include "core/rules/windows.h"

#include <algorithm>

namespace tictactoe {
namespace {

// Empty when it was stopped. As in the game itself, a board above 3×3 is drawn once it is dead.
template <typename Choose>
std::optional<Game> playPractice(const Knowledge& knowledge, const Budget& budget,
                                 Choose&& choose) {
    Game game(knowledge.positions.rules());
    ShapeReader reader(knowledge.shapes, game.board());
    while (!outcomeForPeople(game)) {
        if (budget.stopped()) {
            return std::nullopt;
        }
        const Cell cell = choose(reader);
        game.play(cell);
        reader.play(cell);
    }
    return game;
}

// False when it was stopped.
bool examine(Knowledge& knowledge, Random random, const Budget& budget) {
    // Games on large boards are long.
    const int gamesEachSide = std::clamp(10'000 / knowledge.positions.rules().cellCount(), 1, 100);
    const std::unique_ptr<Player> blocker = makePlayer(Opponent::Blocker);
    Checkpoint score;
    for (int round = 0; round < 2 * gamesEachSide; ++round) {
        const Mark side = round % 2 == 0 ? Mark::X : Mark::O;
        Random dice(random.next());
        const std::optional<Game> game = playPractice(knowledge, budget, [&](ShapeReader& reader) {
            return reader.board().toMove() == side
                       ? chooseFromMemory(knowledge.positions, reader, dice)
                       : blocker->choose(reader.board(), dice, budget);
        });
        if (!game) {
            return false;
        }
        ++(game->outcome() == winFor(side)          ? score.wins
           : game->outcome() == winFor(other(side)) ? score.losses
                                                    : score.draws);
    }
    knowledge.positions.addCheckpoint(score.wins, score.draws, score.losses);
    return true;
}

// Goes over recent games again, which gets more out of each, and averages the network over them,
// which takes out the noise of the latest few.
class Rehearsal {
public:
    explicit Rehearsal(SurveyNet net) : average_(std::move(net)) {}

    void add(Recollection game, SurveyNet& net, Random& random) {
        if (recent_.size() < gamesKept) {
            recent_.emplace_back();
        }
        recent_[games_++ % gamesKept] = std::move(game);
        for (std::size_t round = 0; round < std::min(gamesRepeated, recent_.size()); ++round) {
            const Recollection& again = recent_[random.next() % recent_.size()];
            net.learn(again.surveys, again.result);
        }
        moveTowards(average_.numbers(), net.numbers(),
                    recency / (static_cast<float>(games_) + recency - 1));
    }

    [[nodiscard]] const SurveyNet& average() const { return average_; }

private:
    static constexpr std::size_t gamesKept = 1000;
    static constexpr std::size_t gamesRepeated = 6;
    // The average leans on about the last fifth of the games.
    static constexpr float recency = 5;

    std::vector<Recollection> recent_;
    std::size_t games_ = 0;
    SurveyNet average_;
};

} // namespace

Knowledge train(Knowledge knowledge, int gameCount, Random& random, const Budget& budget,
                const TrainingOptions& options) {
    // Every checkpoint has the same luck, so that the curve shows learning and little else.
    const Random examLuck(random.next());
    const auto checkpoint = [&] {
        if (options.keepsCurve && gameCount > 0 && examine(knowledge, examLuck, budget) &&
            options.onCheckpoint) {
            options.onCheckpoint(knowledge.positions.curve());
        }
    };
    const auto tenthOf = [&](std::int64_t games) { return 10 * games / gameCount; };
    Rehearsal rehearsal(knowledge.shapes.net());
    for (int played = 0; played < gameCount; ++played) {
        if (played == 0 || tenthOf(played) != tenthOf(played - 1)) {
            checkpoint();
        }
        const std::optional<Game> game = playPractice(knowledge, budget, [&](ShapeReader& reader) {
            return chooseFromMemory(knowledge.positions, reader, random, LearnerAim::Explore);
        });
        if (!game) {
            break;
        }
        knowledge.positions.learn(*game);
        if (std::optional<Recollection> recollection = knowledge.shapes.learn(*game)) {
            rehearsal.add(std::move(*recollection), knowledge.shapes.net(), random);
        }
        if (options.onGame) {
            options.onGame(*game, played + 1, knowledge);
        }
    }
    knowledge.shapes.net() = rehearsal.average();
    checkpoint();
    return knowledge;
}

} // namespace tictactoe
