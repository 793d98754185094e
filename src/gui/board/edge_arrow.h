#pragma once

#include <QAbstractButton>

#include <optional>

namespace tictactoe {

// A round button at the edge of the view, which points to something beyond it.
class EdgeArrow : public QAbstractButton {
    Q_OBJECT

public:
    explicit EdgeArrow(QWidget* parent);

    // All in the parent's coordinates. It keeps away from `avoided`, where a click may be coming.
    void pointTo(QPoint target, const QRect& area, const QColor& colour,
                 std::optional<QPoint> avoided);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double angle_ = 0;
    QColor colour_;
};

} // namespace tictactoe
