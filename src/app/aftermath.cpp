#include "app/aftermath.h"

#include "app/session.h"
#include "app/speech/learn_text.h"
#include "app/speech/learner_text.h"
#include "core/exercises/advice.h"

#include <utility>

namespace tictactoe {

Aftermath::Aftermath(Session& session) : session_(session) {
    connect(&session.controller, &GameController::finished, this, &Aftermath::follow);
}

void Aftermath::follow() {
    teachLearner();
    const Match& match = session_.controller.match();
    const std::optional<GameScore> score = match.score();
    // A game that is taken back can end again, but has only its first result.
    if (!score || std::exchange(counted_, match.id()) == match.id()) {
        return;
    }
    if (match.personsMark()) {
        // By then the game is on its way into the history.
        QMetaObject::invokeMethod(this, &Aftermath::suggestRival, Qt::QueuedConnection);
    }
}

void Aftermath::teachLearner() {
    const Match& match = session_.controller.match();
    if (!endingOf(match.game()) || (match.seat(Mark::X).opponent != Opponent::Learner &&
                                    match.seat(Mark::O).opponent != Opponent::Learner)) {
        return;
    }
    session_.learner.learn(
        match.game(), this,
        [this, id = match.id(), rules = match.rules()](const Takeaway& takeaway) {
            remark(id, LearnerText::takeaway(takeaway, rules));
        });
}

void Aftermath::suggestRival() {
    const Match& match = session_.controller.match();
    const std::optional<GameScore> score = match.score();
    if (!score) {
        return;
    }
    const Rival rival = score->matchup.rival;
    session_.library.latestResults(
        rival, this, [this, id = match.id(), rival](const std::vector<Result>& results) {
            if (const std::optional<RivalAdvice> advice = adviseRival(rival, results)) {
                remark(id, LearnText::advice(*advice));
            }
        });
}

// Not once the player has moved on.
void Aftermath::remark(const std::string& matchId, const QString& words) {
    const Match& match = session_.controller.match();
    if (match.id() == matchId && match.ending() && match.origin() != Origin::Watched) {
        session_.narrator.add(words);
    }
}

} // namespace tictactoe
