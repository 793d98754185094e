#pragma once

#include "app/session.h"

#include <QDialog>

class QVBoxLayout;

namespace tictactoe {

class MessageLine;
class Plot;

// The results against each opponent, and how they and the puzzle rating have gone over time.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    StatisticsDialog(Session& session, QWidget* parent);

private:
    // A plot with the same in words above it.
    struct Curve {
        MessageLine* words;
        Plot* plot;
    };

    // Returns the width that it needs.
    int addTable(QVBoxLayout& layout, const Scoreboard& scores);
    [[nodiscard]] Curve addCurve(QLayout& layout, const char* name);
    void showResults(Curve curve, const std::vector<HistoryEntry>& entries);
    void showRating(Curve curve, const Progress& progress);
};

} // namespace tictactoe
