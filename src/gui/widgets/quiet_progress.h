#pragma once

#include <QWidget>

namespace tictactoe {

// A progress bar that tells screen readers nothing. Orca reads a QProgressBar's last value over
// whatever is announced when the work ends, so the owner must give the progress in words.
class QuietProgress : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    [[nodiscard]] int percent() const { return percent_; }
    void setPercent(int percent);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int percent_ = 0;
};

} // namespace tictactoe
