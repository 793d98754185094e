#pragma once

#include "app/analyst.h"
#include "app/narrator.h"
#include "app/speech/annotations.h"
#include "core/coach/hint.h"

namespace tictactoe {

// Hints, analysis and threats for the position shown. Using any of them makes a game assisted.
class Coach : public QObject {
    Q_OBJECT

public:
    Coach(GameController& controller, Narrator& narrator);

    // Worded afresh on each call, in the current language.
    [[nodiscard]] Annotations notes() const;
    [[nodiscard]] Analyst& analyst() { return analyst_; }
    [[nodiscard]] const Analysis& analysis() const { return analyst_.analysis(); }
    // Its depth and effort, or why there is none.
    [[nodiscard]] QString analysisState() const;
    [[nodiscard]] bool showsAnalysis() const { return showsAnalysis_; }
    [[nodiscard]] bool showsThreats() const { return showsThreats_; }
    [[nodiscard]] bool isBusy() const { return hintJob_.isRunning() || analyst_.isRunning(); }
    // The moves of an analysed line that are laid over the board, without being played.
    [[nodiscard]] const std::vector<Cell>& preview() const { return preview_; }

    void giveHint();
    void readThreats();
    void readAnalysis();
    void showAnalysis(bool shown);
    // Nothing is searched while the window is out of sight.
    void setInSight(bool inSight);
    void showThreats(bool shown);
    void setPreview(std::vector<Cell> line);
    // Returns a warning the first time that help costs the player something.
    [[nodiscard]] QString assist(bool isHint = false);

signals:
    void changed();
    // Comes before the hint is spoken.
    void suggested(tictactoe::Cell cell);

private:
    void followGame();
    void restartAnalysis();
    void showHint(const Hint& hint, const QString& cost);
    [[nodiscard]] bool canAdvise() const;

    GameController& controller_;
    Narrator& narrator_;
    bool showsAnalysis_ = false;
    bool showsThreats_ = false;
    bool inSight_ = true;
    bool speaksResult_ = false;
    // What the hint and the analysis are about; no position when there is none to advise on.
    std::string matchId_;
    std::optional<Board> position_;
    std::optional<Cell> hint_;
    std::vector<Cell> preview_;
    Job hintJob_;
    Analyst analyst_;
};

} // namespace tictactoe
