#include "app/aftermath.h"

#include "app/session.h"
#include "app/speech/learn_text.h"
#include "app/speech/learner_text.h"
#include "core/exercises/advice.h"

#include <algorithm>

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
    } else if (session_.store.data().series.isOn()) {
        session_.store.update([seats = match.seats(), outcome = score->outcome](StoredData& data) {
            data.series.record(seats, outcome);
        });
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
    session_.history.list(this, [this, id = match.id(), rival = score->matchup.rival](
                                    const std::vector<HistoryEntry>& entries) {
        std::vector<Result> results;
        for (const HistoryEntry& entry : entries) {
            if (const std::optional<Result> result = entry.personsResult();
                result && entry.rival == rival) {
                results.push_back(*result);
            }
        }
        std::reverse(results.begin(), results.end());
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
