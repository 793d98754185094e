#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <vector>

namespace tictactoe {

// A short burst of confetti over its parent. Clicks pass through it, and nothing in it flashes.
class Celebration : public QWidget {
    Q_OBJECT

public:
    explicit Celebration(QWidget* parent);

    // Needs a place to burst from.
    void start(std::vector<QPointF> origins);
    void stop();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<QPointF> origins_;
    QVariantAnimation progress_;
};

} // namespace tictactoe
