#include "core/engine/network/network_evaluator.h"

#include "core/engine/search/threats.h"
#include "support/clutter.h"
#include "support/fingerprint.h"

#include <gmock/gmock.h>

#include <set>

namespace tictactoe::search {
namespace {

// The estimate, then what the network adds to each active spot's prior.
std::vector<int> judgementOf(NetworkEvaluator& evaluator, const Position& position) {
    std::vector<Spot> spots;
    for (int spot = 0; spot < position.spotCount(); ++spot) {
        if (position.isActive(spot)) {
            spots.push_back(static_cast<Spot>(spot));
        }
    }
    std::vector<std::int32_t> numbers(1 + spots.size());
    evaluator.addToPriors(spots, numbers.data() + 1);
    numbers.front() = evaluator.estimate();
    return {numbers.begin(), numbers.end()};
}

class NetworkUnderRules : public testing::TestWithParam<Rules> {};

TEST_P(NetworkUnderRules, GivesMoveByMoveOnEveryInstructionSetWhatPlainCodeGivesAfresh) {
    const Rules rules = GetParam();
    for (const Kernels* kernels : availableKernels()) {
        Position moving(rules);
        Position loaded(rules);
        NetworkEvaluator tested(moving, *networkFor(rules), *kernels);
        NetworkEvaluator afresh(loaded, *networkFor(rules), plainKernels);
        Board board(rules);
        Random random(1);
        std::set<int> estimates;
        for (int step = 0; step < 400; ++step) {
            if (board.isFull() || (board.moveCount() > 0 && random.below(5) < 2)) {
                board.undo();
                moving.undo();
            } else {
                board.play(random.pick(board.freeCells()));
                moving.play(moving.spotOf(board.moves().back()));
            }
            if (random.below(3) == 0) {
                loaded.load(board);
                afresh.reset();
                ASSERT_EQ(judgementOf(tested, moving), judgementOf(afresh, loaded))
                    << kernels->name << board;
                estimates.insert(tested.estimate());
            }
        }
        EXPECT_GT(estimates.size(), 30U);
    }
}

INSTANTIATE_TEST_SUITE_P(Five, NetworkUnderRules,
                         testing::Values(rulesOf(5, 5), rulesOf(15, 5), rulesOf(30, 5),
                                         rulesOf(6, 5, Rule::Exact), rulesOf(15, 5, Rule::Renju),
                                         rulesOf(15, 5, Rule::Caro)));

int estimateOf(const Board& board, std::optional<Cell> fight = {}) {
    Position position(board.rules());
    NetworkEvaluator evaluator(position, *networkFor(board.rules()), *availableKernels().back());
    position.load(board);
    evaluator.reset(fight);
    return evaluator.estimate();
}

TEST(Network, FavoursTheSideWithTheOpenTwosUnderEachRule) {
    const std::vector<Cell> together = {{7, 7}, {7, 8}, {8, 7}};
    const std::vector<Cell> cornered = {{0, 0}, {0, 14}, {14, 0}};
    for (const Rule rule : allRules) {
        const Rules rules = rulesOf(15, 5, rule);
        EXPECT_GT(estimateOf(boardWith(rules, together, cornered, Mark::X)), 200) << rules;
        EXPECT_LT(estimateOf(boardWith(rules, cornered, together, Mark::X)), 0) << rules;
        EXPECT_GT(estimateOf(boardWith(rules, cornered, together, Mark::O)), 200) << rules;
    }
}

TEST(Network, JudgesAFightWithoutTheMarksFarFromIt) {
    const Board alone = onLargestBoard(centredPosition("h8i9j8j9", rulesOf(15, 5)));
    EXPECT_EQ(estimateOf(withScatteredMarks(alone, 40), alone.moves().back()), estimateOf(alone));
}

TEST(Network, ServesFiveInARowAlone) {
    EXPECT_EQ(networkFor(rulesOf(15, 4)), nullptr);
    EXPECT_EQ(networkFor(rulesOf(15, 6)), nullptr);
    EXPECT_NE(networkFor(rulesOf(15, 5)), networkFor(rulesOf(15, 5, Rule::Renju)));
}

TEST(Network, RefusesWeightsOfAnotherSize) {
    const std::vector<std::uint16_t> tooFew(networkWeightCount - 1);
    EXPECT_THROW(Network{tooFew}, std::runtime_error);
}

TEST(Network, LeadsToTheSameSearchOnEveryInstructionSet) {
    const Rules rules = rulesOf(15, 5);
    std::set<std::uint64_t> counts;
    for (const Kernels* kernels : availableKernels()) {
        search::Setup setup = setupFor(rules, true);
        setup.kernels = kernels;
        counts.insert(fingerprint(rules, setup, 6));
    }
    EXPECT_EQ(counts.size(), 1U);
}

} // namespace
} // namespace tictactoe::search
