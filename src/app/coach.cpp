#include "app/coach.h"

#include "app/text/coach_text.h"
#include "app/text/names.h"
#include "app/text/sentences.h"

namespace tictactoe {

Coach::Coach(GameController& controller, Narrator& narrator)
    : controller_(controller), narrator_(narrator) {
    connect(&controller, &GameController::changed, this, &Coach::followGame);
}

Annotations Coach::notes() const {
    Annotations notes;
    if (hint_) {
        CoachText::noteHint(notes, *hint_);
    }
    CoachText::noteAnalysis(notes, analysis_);
    if (showsThreats_ && !controller_.outcome()) {
        CoachText::noteThreats(notes, controller_.board());
    }
    return notes;
}

QString Coach::analysisSummary() const {
    if (analysisJob_.isRunning()) {
        return tr("Analysing…");
    }
    return analysis_.moves.empty() ? tr("The analysis waits for your turn.")
                                   : CoachText::analysis(analysis_);
}

void Coach::giveHint() {
    if (!canAdvise()) {
        narrator_.say(Sentences::situation(controller_));
        return;
    }
    const QString cost = assist();
    hintJob_.start(
        [board = controller_.board()](const Budget& budget) { return hintFor(board, budget); },
        [this, cost](const Hint& hint) {
            hint_ = hint.cell;
            emit changed();
            emit suggested(hint.cell);
            narrator_.say(paragraph({CoachText::hint(controller_.game().rules(), hint), cost}));
        });
}

void Coach::readThreats() {
    if (controller_.outcome()) {
        narrator_.say(Sentences::situation(controller_));
    } else {
        narrator_.say(paragraph({CoachText::threats(controller_.board()), assist()}));
    }
}

void Coach::showAnalysis(bool shown) {
    narrator_.say(shown ? paragraph({tr("The analysis is on."), assist()})
                        : tr("The analysis is off."));
    showsAnalysis_ = shown;
    startAnalysis(true);
    emit changed();
}

void Coach::showThreats(bool shown) {
    narrator_.say(shown ? paragraph({tr("Threats are shown."), assist()})
                        : tr("Threats are hidden."));
    showsThreats_ = shown;
    emit changed();
}

void Coach::followGame() {
    const auto position = canAdvise() ? std::optional(controller_.board()) : std::nullopt;
    if (position != position_) {
        position_ = position;
        hintJob_.cancel();
        hint_.reset();
        // Few cells of a large board have a value, and nobody could find them by ear.
        startAnalysis(!hardIsExact(controller_.game().rules()));
    }
    if (showsAnalysis_ || showsThreats_) {
        controller_.markAssisted();
    }
    emit changed();
}

void Coach::startAnalysis(bool speak) {
    analysisJob_.cancel();
    analysis_ = {};
    if (!showsAnalysis_ || !position_) {
        return;
    }
    analysisJob_.start(
        [board = *position_](const Budget& budget) { return analyse(board, budget); },
        [this, speak](const Analysis& analysis) {
            analysis_ = analysis;
            emit changed();
            if (speak) {
                narrator_.mention(analysisSummary());
            }
        });
}

bool Coach::canAdvise() const {
    return !controller_.outcome() && !controller_.isComputersTurn();
}

// Returns a warning the first time that help costs the player something.
QString Coach::assist() {
    const bool costs = !controller_.isAssisted() && controller_.counts() &&
                       !controller_.outcome() && !controller_.choices().twoPlayers;
    controller_.markAssisted();
    return costs ? tr("With help, this game cannot extend your streak.") : QString();
}

} // namespace tictactoe
