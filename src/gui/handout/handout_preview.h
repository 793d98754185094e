#pragma once

#include "gui/handout/drawing.h"

#include <QLabel>

namespace tictactoe {

// Shows a drawing as large as it fits. It is a label so that a screen reader reads its name.
class HandoutPreview : public QLabel {
public:
    explicit HandoutPreview(QWidget* parent);

    void setDrawing(Drawing drawing);

    QSize minimumSizeHint() const override { return QSize(8, 8) * fontMetrics().height(); }
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Drawing drawing_;
};

} // namespace tictactoe
