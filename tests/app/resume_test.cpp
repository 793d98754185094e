#include "support/sessions.h"

namespace tictactoe {
namespace {

struct Resume : testing::Test {
    QTemporaryDir folder;

    void leaveUnfinished(const std::string& digits) const {
        const Sitting earlier(folder.path());
        earlier.controller.begin({.opponent = Opponent::Easy});
        earlier.play(digits);
        earlier.controller.markAssisted();
    }
};

TEST_F(Resume, AGameGoesOnWithItsChoicesAndItsAssistedFlag) {
    leaveUnfinished("45");
    const Sitting later(folder.path());
    later.controller.begin({});
    EXPECT_EQ(later.message(), "Your game goes on after 4 moves. Your turn (X).");
    EXPECT_EQ(later.controller.choices().difficulty, Opponent::Easy);
    later.play("6");
    EXPECT_EQ(later.total(), (Tally{1, 0, 0}));
    EXPECT_EQ(later.streak(), Streak{});
    EXPECT_THAT(later.store.data().games, testing::IsEmpty());
}

TEST_F(Resume, AnotherGameOnTheCommandLineLeavesItForLater) {
    leaveUnfinished("4");
    for (const RequestedChoices& request :
         {twoPlayers, RequestedChoices{.rules = rulesOf(15, 5)}, {.opponent = Opponent::Easy}}) {
        const Sitting later(folder.path());
        later.controller.begin(request);
        EXPECT_EQ(later.controller.board().moveCount(), request.opponent == Opponent::Easy ? 2 : 0);
    }
}

TEST_F(Resume, ASecondWindowStartsItsOwnGameAndBothCount) {
    leaveUnfinished("45");
    const Sitting first(folder.path());
    first.controller.begin({});
    const Sitting second(folder.path());
    second.controller.begin({});
    EXPECT_EQ(second.controller.board().moveCount(), 0);
    first.play("6");
    second.play("456");
    EXPECT_EQ(second.total(), (Tally{2, 0, 0}));
}

TEST_F(Resume, EachWindowsGameComesBackLatestFirst) {
    {
        Sitting first(folder.path());
        Sitting second(folder.path());
        first.controller.begin(twoPlayers);
        second.controller.begin(twoPlayers);
        first.play("1");
        first.store.drain();
        second.play("123");
        second.store.drain();
        first.play("2");
    }
    const Sitting first(folder.path());
    const Sitting second(folder.path());
    first.controller.begin({});
    second.controller.begin({});
    EXPECT_EQ(first.controller.board().moveCount(), 2);
    EXPECT_EQ(second.controller.board().moveCount(), 3);
}

TEST_F(Resume, AGameThatGetsIntoTwoWindowsStillCountsOnce) {
    leaveUnfinished("45");
    Sitting first(folder.path());
    const auto games = first.store.data().games;
    first.controller.begin({});
    first.play("6");
    first.controller.newGame({});
    first.store.update([games](StoredData& data) { data.games = games; });
    first.store.drain();

    const Sitting second(folder.path());
    second.controller.begin({});
    second.play("6");
    EXPECT_EQ(second.controller.outcome(), Outcome::XWins);
    EXPECT_EQ(second.total(), (Tally{1, 0, 0}));
}

TEST_F(Resume, TheLearnerRemembersALossAcrossRuns) {
    std::set<std::string> losses;
    for (int run = 0; run < 12; ++run) {
        const Sitting sitting(folder.path(), atOnce, {});
        sitting.controller.begin({.opponent = Opponent::Learner});
        while (!sitting.controller.outcome()) {
            sitting.controller.play(sitting.controller.board().freeCells().front());
            sitting.awaitReply();
        }
        if (sitting.controller.outcome() == Outcome::XWins) {
            EXPECT_TRUE(losses.insert(drawing(sitting.controller.board())).second);
        }
    }
    EXPECT_GT(losses.size(), 1U);
}

} // namespace
} // namespace tictactoe
