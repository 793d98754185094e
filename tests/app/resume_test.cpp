#include "core/formats/sgf.h"
#include "support/sessions.h"

namespace tictactoe {
namespace {

struct Resume : testing::Test {
    QTemporaryDir folder;

    void leaveUnfinished(const std::string& digits) const {
        Sitting earlier(folder.path());
        earlier.session.begin({.opponent = Opponent::Easy});
        earlier.play(digits);
        earlier.session.send(Verb::ReadThreats);
    }
};

TEST_F(Resume, AGameGoesOnWithItsChoicesAndItsAssistedFlag) {
    leaveUnfinished("45");
    Sitting later(folder.path());
    later.session.begin({});
    EXPECT_EQ(later.message(), "Your game goes on after 4 moves. Your turn (X).");
    EXPECT_EQ(later.session.choices().difficulty, Opponent::Easy);
    later.play("6");
    EXPECT_EQ(later.total(), (Tally{1, 0, 0}));
    EXPECT_EQ(later.streak(), Streak{});
}

TEST_F(Resume, ACommentOnTheEmptyBoardOutlastsQuitting) {
    {
        Sitting earlier(folder.path());
        earlier.session.begin({});
        earlier.session.send(action::Comment{GameTree::root, "centre first"});
    }
    Sitting later(folder.path());
    later.session.begin({});
    EXPECT_EQ(later.match().tree()[GameTree::root].comment, "centre first");
}

TEST_F(Resume, AnotherGameOnTheCommandLineLeavesItForLater) {
    leaveUnfinished("4");
    for (const RequestedChoices& request :
         {twoPlayers, RequestedChoices{.rules = rulesOf(15, 5)}, {.opponent = Opponent::Easy}}) {
        Sitting later(folder.path());
        later.session.begin(request);
        EXPECT_EQ(later.session.match().board().moveCount(),
                  request.opponent == Opponent::Easy ? 2 : 0);
    }
}

TEST_F(Resume, AnOpenedFileNeitherDisplacesTheGameNorComesBack) {
    leaveUnfinished("45");
    {
        Sitting studying(folder.path());
        studying.session.begin({}, readSgf("(;SZ[3];B[cc])").games.at(0));
        studying.play("1");
        EXPECT_TRUE(studying.session.allows(Verb::Back));
    }
    Sitting later(folder.path());
    later.session.begin({});
    EXPECT_EQ(drawing(later.session.match().board()), "\nO O .\nX X .\n. . .");
}

TEST_F(Resume, TheLearnerRemembersALossAcrossRuns) {
    std::set<std::string> losses;
    for (int run = 0; run < 12; ++run) {
        Sitting sitting(folder.path(), atOnce, {});
        sitting.session.begin({.opponent = Opponent::Learner});
        while (!sitting.outcome()) {
            sitting.session.send(
                action::ChooseCell{sitting.session.match().board().freeCells().front()});
            sitting.awaitReply();
        }
        if (sitting.outcome() == Outcome::XWins) {
            EXPECT_TRUE(losses.insert(drawing(sitting.session.match().board())).second);
        }
    }
    // One that forgot would lose most of them.
    EXPECT_THAT(losses.size(), testing::AllOf(testing::Gt(0U), testing::Lt(4U)));
}

} // namespace
} // namespace tictactoe
