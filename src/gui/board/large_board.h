#pragma once

#include "gui/board/board_painter.h"
#include "gui/board/board_widget.h"

#include <QAbstractScrollArea>

namespace tictactoe {

// Any board above 3×3, as one scrolling, zooming widget with numbered edges.
class LargeBoard : public QAbstractScrollArea, public BoardWidget {
    Q_OBJECT

public:
    LargeBoard(const BoardScene& scene, QWidget* parent);

    QWidget& widget() override { return *this; }
    [[nodiscard]] Cell currentCell() const override { return current_; }
    void focusCell(Cell cell) override;
    void sceneChanged() override;
    void repaintScene() override;

    [[nodiscard]] const BoardScene& scene() const { return scene_; }
    // The rules that the cursor and the accessible cells belong to.
    [[nodiscard]] Rules rules() const { return rules_; }
    // In the viewport's coordinates.
    [[nodiscard]] Grid grid() const;
    [[nodiscard]] bool isInSight(Cell cell) const;
    // The cell that is drawn at a point of the viewport.
    [[nodiscard]] std::optional<Cell> cellAt(QPoint point) const;

    [[nodiscard]] QPoint scrollPosition() const;
    void scrollTo(QPoint position);
    // Scrolls no further than needed, and not at all when the cell is in sight.
    void reveal(Cell cell);
    // Positive steps zoom in; 0 goes back to the size that fits.
    void zoom(int steps);

signals:
    void cellChosen(tictactoe::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Press {
        QPoint point;
        QPoint scroll;
        std::optional<Cell> cell;
    };

    [[nodiscard]] int rulerWidth() const;
    // The part of the viewport that the rulers leave for cells.
    [[nodiscard]] QRect cellArea() const;
    void layOut();
    void zoomAround(int steps, QPoint anchor);
    void setHovered(std::optional<Cell> cell);

    const BoardScene& scene_;
    Rules rules_;
    Cell current_;
    std::optional<Cell> hovered_;
    std::optional<Press> press_;
    // Empty until the player zooms.
    std::optional<int> chosenPitch_;
    int pitch_ = 1;
    int wheelRest_ = 0;
    bool needsCentring_ = false;
};

} // namespace tictactoe
