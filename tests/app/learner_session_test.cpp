#include "support/sessions.h"

#include <QTemporaryDir>

namespace tictactoe {
namespace {

void playOutAgainstTheLearner(Sitting& sitting) {
    sitting.session.begin({.opponent = Opponent::Learner});
    while (!sitting.outcome()) {
        sitting.controller.play(sitting.controller.board().freeCells().front());
        sitting.awaitReply();
    }
}

TEST(LearnerSession, SaysAfterAGameWhatItLearned) {
    const QTemporaryDir folder;
    Sitting sitting(folder.path(), atOnce, {});
    playOutAgainstTheLearner(sitting);
    sitting.session.store.drain();
    EXPECT_THAT(sitting.session.narrator.lastMessage(), Says("The Learner now values this more"));
    EXPECT_EQ(sitting.session.learner.shapes(Rules()).gameCount(), 1U);
}

} // namespace
} // namespace tictactoe
