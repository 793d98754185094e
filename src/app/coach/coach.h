#pragma once

#include "app/coach/analyst.h"
#include "app/events/event_queue.h"
#include "app/speech/annotations.h"
#include "core/coach/hint.h"
#include "core/match/match.h"

namespace tictactoe {

// Hints, analysis and threats for the position shown.
class Coach : public QObject {
    Q_OBJECT

public:
    explicit Coach(EventQueue& events);

    // After each step. There is no position when there is none to advise on. `isQuiet` keeps the
    // analysis from saying its result unasked.
    void follow(const Match& match, const std::optional<Board>& position, bool isQuiet);

    // Worded afresh on each call, in the current language.
    [[nodiscard]] Annotations notes(const Board& board) const;
    [[nodiscard]] Analyst& analyst() { return analyst_; }
    [[nodiscard]] const Analysis& analysis() const { return analyst_.analysis(); }
    // Its depth and effort, or why there is none.
    [[nodiscard]] QString analysisState() const;
    [[nodiscard]] bool showsAnalysis() const { return showsAnalysis_; }
    [[nodiscard]] bool showsThreats() const { return showsThreats_; }
    [[nodiscard]] const AnalysisRequest& request() const { return request_; }
    // Whether the analysis on show can be asked for more than its best moves.
    [[nodiscard]] bool takesInquiries() const {
        return showsAnalysis_ && analyst_.takesInquiriesOn(rules_);
    }
    // Whether it runs, or has more to find.
    [[nodiscard]] bool canStopOrGoOn() const;
    // An analysis that is ripe goes on, but keeps nobody waiting.
    [[nodiscard]] bool isBusy() const {
        return hintJob_.isRunning() ||
               (analyst_.isRunning() && analysis().maturity == Maturity::Early);
    }
    // The moves of an analysed line that are laid over the board, without being played.
    [[nodiscard]] const std::vector<Cell>& preview() const { return preview_; }

    // The hint that is on show, if any.
    [[nodiscard]] const std::optional<Hint>& hint() const { return hint_; }

    // Needs a position. `cost` is said with the hint.
    void giveHint(const QString& cost);
    void readAnalysis();
    void showAnalysis(bool shown);
    // Each of these three says what it did, or why not. The inquiry holds until the analysis is
    // closed, and the cells are left out until the position changes.
    void inquire(Inquiry inquiry);
    void leaveOutOrTakeBack(Cell cell);
    void stopOrGoOn();
    void showThreats(bool shown);
    void setPreview(std::vector<Cell> line);

signals:
    void changed();

private:
    void restartAnalysis();
    void tellNews(bool hasFinished);
    [[nodiscard]] QString effortInWords() const;
    [[nodiscard]] bool analysisShowsBestMove() const {
        return request_.isPlain() && !analysis().moves.empty();
    }
    void showHint(const Hint& hint, const QString& cost);

    EventQueue& events_;
    bool showsAnalysis_ = false;
    bool showsThreats_ = false;
    // Looking at a line has held the analysis up.
    bool waitsForPreview_ = false;
    bool isQuiet_ = false;
    bool speaksResult_ = false;
    bool isOver_ = false;
    // What the hint and the analysis are about; no position when there is none to advise on.
    std::string matchId_;
    Rules rules_;
    std::optional<Board> position_;
    AnalysisRequest request_;
    // What was last said of this analysis.
    QString toldResult_;
    std::optional<Hint> hint_;
    std::vector<Cell> preview_;
    Job hintJob_;
    Analyst analyst_;
};

} // namespace tictactoe
