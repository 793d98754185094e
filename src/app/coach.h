#pragma once

#include "app/annotations.h"
#include "app/narrator.h"
#include "core/coach/analysis.h"

namespace tictactoe {

// Hints, analysis and threats for the game on the board. Using any of them makes it assisted.
class Coach : public QObject {
    Q_OBJECT

public:
    Coach(GameController& controller, Narrator& narrator);

    // Both are worded afresh on each call, in the current language.
    [[nodiscard]] Annotations notes() const;
    [[nodiscard]] QString analysisSummary() const;
    [[nodiscard]] bool showsAnalysis() const { return showsAnalysis_; }
    [[nodiscard]] bool isBusy() const { return hintJob_.isRunning() || analysisJob_.isRunning(); }

    void giveHint();
    void readThreats();
    void showAnalysis(bool shown);
    void showThreats(bool shown);

signals:
    void changed();
    // Comes before the hint is spoken.
    void suggested(tictactoe::Cell cell);

private:
    void followGame();
    void startAnalysis(bool speak);
    [[nodiscard]] bool canAdvise() const;
    [[nodiscard]] QString assist();

    GameController& controller_;
    Narrator& narrator_;
    bool showsAnalysis_ = false;
    bool showsThreats_ = false;
    // The position that the hint and the analysis are about; empty when there is none to advise on.
    std::optional<Board> position_;
    std::optional<Cell> hint_;
    Analysis analysis_;
    Job hintJob_;
    Job analysisJob_;
};

} // namespace tictactoe
