#include "app/coach.h"

#include "app/speech/coach_text.h"
#include "app/speech/names.h"
#include "app/speech/sentences.h"

#include <QLocale>

namespace tictactoe {

Coach::Coach(GameController& controller, Narrator& narrator)
    : controller_(controller), narrator_(narrator) {
    connect(&controller, &GameController::changed, this, &Coach::followGame);
    connect(&analyst_, &Analyst::progressed, this, &Coach::changed);
    connect(&analyst_, &Analyst::programChanged, this, &Coach::restartAnalysis);
    connect(&analyst_, &Analyst::finished, this, [this] {
        emit changed();
        if (speaksResult_ || !analyst_.failure().isEmpty()) {
            narrator_.mention(analysis().moves.empty()
                                  ? analysisState()
                                  : CoachText::bestMove(controller_.match().rules(), analysis()));
        }
    });
    connect(&hintJob_, &Job::failed, this, [this] { narrator_.say(tr("There is no hint.")); });
}

Annotations Coach::notes() const {
    Annotations notes;
    if (!preview_.empty() || controller_.match().ending() || controller_.isSettingUp()) {
        return notes;
    }
    if (hint_) {
        CoachText::noteHint(notes, *hint_);
    }
    CoachText::noteAnalysis(notes, analysis());
    if (showsThreats_) {
        CoachText::noteThreats(notes, controller_.board());
    }
    CoachText::noteForbidden(notes, controller_.board());
    return notes;
}

QString Coach::analysisState() const {
    if (!analyst_.failure().isEmpty()) {
        return analyst_.failure();
    }
    if (!position_) {
        return controller_.match().ending() ? tr("The game is over. Step back to analyse it.")
                                            : tr("The analysis waits for your turn.");
    }
    if (analysis().exact) {
        return tr("Every value is exact.");
    }
    if (analysis().moves.empty()) {
        return tr("Analysing…");
    }
    if (!hasValues(analysis())) {
        return tr("The engine gives its move, but no value.");
    }
    const QString depth = tr("Depth %1, positions: %2")
                              .arg(analysis().depth)
                              .arg(QLocale().toString(static_cast<qulonglong>(analysis().nodes)));
    return analyst_.isRunning() ? depth + QChar(0x2026) : depth;
}

void Coach::giveHint() {
    if (!canAdvise() || controller_.match().isComputersTurn() || controller_.match().awaitsPick()) {
        narrator_.say(Sentences::situation(controller_));
        return;
    }
    const QString cost = assist(true);
    setPreview({});
    // What is on show and what is said must not differ.
    if (!analysis().moves.empty() && !analyst_.isRunning()) {
        showHint(hintFrom(controller_.board(), analysis()), cost);
        return;
    }
    hintJob_.start(
        [board = controller_.board()](const Budget& budget) { return hintFor(board, budget); },
        [this, cost](const Hint& hint) {
            showHint(analysis().moves.empty() ? hint : hintFrom(controller_.board(), analysis()),
                     cost);
        });
}

void Coach::showHint(const Hint& hint, const QString& cost) {
    hint_ = hint.cell;
    emit changed();
    emit suggested(hint.cell);
    narrator_.say(paragraph({CoachText::hint(controller_.match().rules(), hint), cost}));
}

void Coach::readThreats() {
    if (controller_.match().ending() || controller_.isSettingUp()) {
        narrator_.say(Sentences::situation(controller_));
    } else {
        narrator_.say(paragraph({CoachText::threats(controller_.board()), assist()}));
    }
}

void Coach::readAnalysis() {
    narrator_.mention(
        paragraph({CoachText::analysis(controller_.match().rules(), analysis()), analysisState()}));
}

void Coach::showAnalysis(bool shown) {
    if (std::exchange(showsAnalysis_, shown) != shown) {
        const QString cost = shown ? assist() : QString();
        if (!cost.isEmpty()) {
            narrator_.say(cost);
        }
        restartAnalysis();
        speaksResult_ = true;
    }
}

void Coach::setInSight(bool inSight) {
    if (std::exchange(inSight_, inSight) != inSight) {
        restartAnalysis();
    }
}

void Coach::showThreats(bool shown) {
    narrator_.say(shown ? paragraph({tr("Threats are shown."), assist()})
                        : tr("Threats are hidden."));
    showsThreats_ = shown;
    emit changed();
}

void Coach::setPreview(std::vector<Cell> line) {
    if (line != preview_) {
        preview_ = std::move(line);
        emit changed();
    }
}

void Coach::followGame() {
    const auto position = canAdvise() ? std::optional(controller_.board()) : std::nullopt;
    const std::string& id = controller_.match().id();
    if (showsAnalysis_ || showsThreats_) {
        controller_.noteHelp();
    }
    if (std::exchange(matchId_, id) != id || position != position_) {
        position_ = position;
        hintJob_.cancel();
        hint_.reset();
        restartAnalysis();
    } else {
        emit changed();
    }
}

void Coach::restartAnalysis() {
    preview_.clear();
    // Few cells of a large board have a value, and nobody could find them by ear.
    speaksResult_ = !hardIsExact(controller_.match().rules()) &&
                    controller_.match().origin() != Origin::Watched;
    if (showsAnalysis_ && inSight_ && position_) {
        analyst_.start(*position_);
    } else {
        analyst_.stop(!showsAnalysis_);
    }
    emit changed();
}

bool Coach::canAdvise() const {
    const Match& match = controller_.match();
    return !endingOf(match.game()) && !controller_.isSettingUp() &&
           (!match.isComputersTurn() || match.origin() == Origin::Watched);
}

QString Coach::assist(bool isHint) {
    const bool costs = controller_.match().helpWouldCost();
    controller_.noteHelp(isHint);
    return costs ? Sentences::costOfHelp() : QString();
}

} // namespace tictactoe
