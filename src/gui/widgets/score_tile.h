#pragma once

#include "app/text/readout.h"

#include <QLabel>

namespace tictactoe {

// A large number over its caption, read as one: "X wins: 3".
class ScoreTile : public QLabel {
    Q_OBJECT

public:
    explicit ScoreTile(QWidget* parent = nullptr);

    // The number takes the mark's colour.
    void setMark(Mark mark) { mark_ = mark; }
    void setFigure(const Readout::Figure& figure);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Readout::Figure figure_;
    std::optional<Mark> mark_;
};

// The size of the status line and of the scores.
[[nodiscard]] QFont headingFont(QFont font);

} // namespace tictactoe
