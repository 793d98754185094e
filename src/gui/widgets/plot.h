#pragma once

#include <QWidget>

#include <optional>
#include <vector>

namespace tictactoe {

// A line of evenly spaced values from 0 to 1. Its window also gives the same figures as text.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(QWidget* parent = nullptr);

    void setValues(const std::vector<double>& values);
    void setLabels(const QString& top, const QString& bottom);
    void setMarked(std::optional<int> index);

    QSize minimumSizeHint() const override;

signals:
    void pointChosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] int lastIndex() const;

    std::vector<double> values_;
    QString top_;
    QString bottom_;
    std::optional<int> marked_;
};

} // namespace tictactoe
