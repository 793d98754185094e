#pragma once

#include <QWidget>

#include <optional>

namespace tictactoe {

// Who stands better: X's colour, or black, rises from the bottom. The analysis gives the same in
// words.
class BalanceBar : public QWidget {
public:
    using QWidget::QWidget;

    // From 0, won for O, to 1. Without a value the last one stays, so that the bar does not
    // flicker.
    void setChanceOfX(std::optional<double> chance);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double chance_ = 0.5;
};

} // namespace tictactoe
