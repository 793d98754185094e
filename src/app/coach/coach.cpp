#include "app/coach/coach.h"

#include "app/speech/coach_text.h"
#include "app/speech/inquiry_text.h"
#include "app/speech/names.h"
#include "app/speech/reason_text.h"

#include <QLocale>

namespace tictactoe {

Coach::Coach(EventQueue& events) : events_(events) {
    connect(&analyst_, &Analyst::progressed, this, [this] { tellNews(false); });
    connect(&analyst_, &Analyst::finished, this, [this] { tellNews(true); });
    connect(&analyst_, &Analyst::termsChanged, this, &Coach::restartAnalysis);
    connect(&hintJob_, &Job::failed, this, [this] { events_.say(tr("There is no hint.")); });
}

// A result is said once it is ripe, and after that only if it is proved or final.
void Coach::tellNews(bool hasFinished) {
    emit changed();
    if (!analyst_.failure().isEmpty()) {
        events_.mention(analyst_.failure());
        return;
    }
    const bool isProved = !analysis().moves.empty() && analysis().moves.front().outlook.proof;
    const bool isDue = hasFinished || (analysis().maturity == Maturity::Ripe &&
                                       (toldResult_.isEmpty() || isProved));
    if (speaksResult_ && isDue) {
        const QString result = InquiryText::result(rules_, analysis());
        if (std::exchange(toldResult_, result) != result) {
            events_.mention(result);
        }
    }
}

bool Coach::canStopOrGoOn() const {
    return showsAnalysis_ && position_ && analysis().maturity != Maturity::Final;
}

Annotations Coach::notes(const Board& board) const {
    Annotations notes;
    if (!preview_.empty() || isOver_) {
        return notes;
    }
    if (hint_) {
        CoachText::noteHint(notes, hint_->cell);
    }
    CoachText::noteAnalysis(notes, analysis());
    InquiryText::noteLeftOut(notes, request_.leftOut);
    if (showsThreats_) {
        CoachText::noteThreats(notes, board);
    }
    CoachText::noteForbidden(notes, board);
    return notes;
}

QString Coach::analysisState() const {
    if (!analyst_.failure().isEmpty()) {
        return analyst_.failure();
    }
    if (!position_) {
        return isOver_ ? tr("The game is over. Step back to analyse it.")
                       : tr("The analysis waits for your turn.");
    }
    if (analysis().exact) {
        return tr("Every value is exact.");
    }
    if (!analysis().moves.empty() && !hasValues(analysis())) {
        return tr("The engine gives its move, but no value.");
    }
    return paragraph(
        {analysis().moves.empty() ? InquiryText::result(rules_, analysis()) : QString(),
         InquiryText::leftOut(rules_, request_.leftOut), effortInWords()});
}

QString Coach::effortInWords() const {
    if (analysis().nodes == 0) {
        return analyst_.isRunning() ? tr("Analysing…") : QString();
    }
    const auto figure = [](std::uint64_t count) {
        return QLocale().toString(static_cast<qulonglong>(count));
    };
    return paragraph({analysis().depth > 0 ? tr("Depth %1.").arg(analysis().depth) : QString(),
                      analyst_.isRunning() && analyst_.speed() > 0
                          ? tr("Positions: %1, at %2 a second.")
                                .arg(figure(analysis().nodes), figure(analyst_.speed()))
                          : tr("Positions: %1.").arg(figure(analysis().nodes))});
}

void Coach::giveHint(const QString& cost) {
    const Board board = position_.value_or(Board());
    setPreview({});
    // What is on show and what is said must not differ.
    if (analysisShowsBestMove() &&
        (analysis().maturity != Maturity::Early || !analyst_.isRunning())) {
        showHint(hintFrom(board, analysis()), cost);
        return;
    }
    hintJob_.start([board](const Budget& budget) { return hintFor(board, budget); },
                   [this, board, cost](const Hint& hint) {
                       showHint(analysisShowsBestMove() ? hintFrom(board, analysis()) : hint, cost);
                   });
}

void Coach::showHint(const Hint& hint, const QString& cost) {
    hint_ = hint;
    events_.add({.kind = Event::Kind::Suggested,
                 .words = paragraph({ReasonText::hint(rules_, hint), cost}),
                 .cell = hint.cell});
}

void Coach::readAnalysis() {
    events_.mention(paragraph({InquiryText::rows(rules_, analysis()), analysisState()}));
}

void Coach::showAnalysis(bool shown) {
    if (std::exchange(showsAnalysis_, shown) != shown) {
        request_ = {};
        restartAnalysis();
        speaksResult_ = true;
    }
}

void Coach::inquire(Inquiry inquiry) {
    if (takesInquiries()) {
        request_.inquiry = inquiry;
        restartAnalysis();
        speaksResult_ = true;
    }
}

void Coach::leaveOutOrTakeBack(Cell cell) {
    if (!takesInquiries() || !position_) {
        events_.say(tr("Cells can be left out while this game's own engine analyses a board of "
                       "5×5 or more."));
        return;
    }
    const QString place = Names::place(rules_, cell);
    if (std::erase(request_.leftOut, cell) > 0) {
        events_.say(tr("Back in the analysis: %1.").arg(place));
    } else if (position_->isFree(cell)) {
        request_.leftOut.push_back(cell);
        events_.say(tr("Left out of the analysis: %1.").arg(place));
    } else {
        events_.say(tr("Only a free cell can be left out."));
        return;
    }
    restartAnalysis();
}

void Coach::stopOrGoOn() {
    waitsForPreview_ = false;
    if (!position_ || !canStopOrGoOn()) {
        events_.say(showsAnalysis_ && position_ ? tr("The analysis has nothing more to find.")
                                                : tr("No analysis is running."));
    } else if (analyst_.isRunning()) {
        analyst_.freeze();
        events_.say(
            paragraph({tr("The analysis is stopped."), InquiryText::result(rules_, analysis())}));
    } else {
        preview_.clear();
        analyst_.start(*position_, request_);
        events_.say(tr("The analysis goes on."));
    }
    emit changed();
}

void Coach::showThreats(bool shown) {
    showsThreats_ = shown;
}

void Coach::setPreview(std::vector<Cell> line) {
    if (line == preview_) {
        return;
    }
    preview_ = std::move(line);
    // The line that is being stepped through must not change underfoot.
    if (!preview_.empty() && analyst_.isRunning()) {
        analyst_.freeze();
        waitsForPreview_ = true;
    } else if (preview_.empty() && std::exchange(waitsForPreview_, false) && position_) {
        analyst_.start(*position_, request_);
    }
    emit changed();
}

void Coach::follow(const Match& match, const std::optional<Board>& position, bool isQuiet) {
    rules_ = match.rules();
    isOver_ = match.play.ending().has_value();
    isQuiet_ = isQuiet;
    if (std::exchange(matchId_, match.id) != match.id || position != position_) {
        position_ = position;
        hintJob_.cancel();
        hint_.reset();
        request_.leftOut.clear();
        restartAnalysis();
    }
}

void Coach::restartAnalysis() {
    preview_.clear();
    // Few cells of a large board have a value, and nobody could find them by ear.
    speaksResult_ = !hardIsExact(rules_) && !isQuiet_;
    waitsForPreview_ = false;
    toldResult_.clear();
    request_ = takesInquiries() ? request_ : AnalysisRequest();
    analyst_.stop(!showsAnalysis_);
    if (showsAnalysis_ && position_) {
        analyst_.start(*position_, request_);
    }
    emit changed();
}

} // namespace tictactoe
