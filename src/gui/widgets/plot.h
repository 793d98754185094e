#pragma once

#include <QWidget>

#include <optional>
#include <vector>

namespace tictactoe {

// A line of values from 0 to 1. Its window also gives the same figures as text.
class Plot : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    struct Tick {
        // From 0 at the left or the bottom, to 1.
        double place = 0;
        QString label;
    };
    struct Axis {
        QString title;
        std::vector<Tick> ticks = {};
    };

    // They are evenly spaced, unless each has a place from 0 to 1.
    void setValues(const std::vector<double>& values, const std::vector<double>& places = {});
    void setLabels(const QString& top, const QString& bottom);
    void setAxes(const Axis& across, const Axis& upwards);
    void setMarked(std::optional<int> index);

    QSize minimumSizeHint() const override;

signals:
    void pointChosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] double placeOf(std::size_t index) const;
    void drawAxes(QPainter& painter, const QRectF& inside) const;

    std::vector<double> values_;
    std::vector<double> places_;
    Axis across_;
    Axis upwards_;
    QString top_;
    QString bottom_;
    std::optional<int> marked_;
};

} // namespace tictactoe
