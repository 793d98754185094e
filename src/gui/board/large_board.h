#pragma once

#include "gui/board/board_scene.h"
#include "gui/board/board_widget.h"
#include "gui/board/grid.h"
#include "gui/look/colours.h"

#include <QAbstractScrollArea>

namespace tictactoe {

class BoardInput;
class EdgeArrow;

// Any board above 3×3, as one scrolling, zooming widget with rulers.
class LargeBoard : public QAbstractScrollArea, public BoardWidget {
    Q_OBJECT

public:
    LargeBoard(const BoardScene& scene, BoardInput& input, QWidget* parent);

    QWidget& widget() override { return *this; }
    [[nodiscard]] QRect placeOf(Cell cell) const override;
    [[nodiscard]] Cell currentCell() const override { return current_; }
    void focusCell(Cell cell) override;
    void centreOn(Cell cell) override;
    void takeFocus() override { setFocus(); }
    void sceneChanged() override;
    void repaintScene() override;

    [[nodiscard]] const BoardScene& scene() const { return scene_; }
    [[nodiscard]] BoardInput& input() const { return input_; }
    // The rules that the cursor and the accessible cells belong to.
    [[nodiscard]] Rules rules() const { return rules_; }
    // In the viewport's coordinates.
    [[nodiscard]] Grid grid() const;
    // The part of the viewport that the rulers leave for cells.
    [[nodiscard]] QRect cellArea() const;
    // The same in columns and rows.
    [[nodiscard]] QRectF cellsInSight() const;
    [[nodiscard]] bool isInSight(Cell cell) const;
    // The cell that is drawn at a point of the viewport.
    [[nodiscard]] std::optional<Cell> cellAt(QPoint point) const;

    [[nodiscard]] QPoint scrollPosition() const;
    void scrollTo(QPoint position);
    // Puts a place, given in columns and rows, in the middle of the view.
    void steerTo(QPointF place);
    // Shows an arrow to a cell that is out of sight, until it is seen or is no longer news.
    void pointTo(Cell cell);

    // Positive steps zoom in; 0 goes back to the usual size.
    void zoom(int steps);
    void showWhole();
    [[nodiscard]] bool isWhole() const { return side_ <= wholeSide(); }
    [[nodiscard]] bool canZoomIn() const;
    [[nodiscard]] bool needsOverview() const;

signals:
    void arrowClicked(tictactoe::Cell cell);
    // The part in sight, the zoom or the scene.
    void viewChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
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
    struct Pointing {
        Cell cell;
        // Where the mouse was when the arrow came.
        std::optional<QPoint> mouse;
        // Another last move makes the arrow stale, unless it points to that one.
        std::optional<Cell> lastMove;
    };

    // The side of a cell when the whole board fills the room, and when nobody has zoomed.
    [[nodiscard]] double wholeSide() const;
    [[nodiscard]] double usualSide() const;
    void layOut();
    void showView();
    void scrollIntoSight(Cell cell);
    void zoomAround(int steps, QPoint anchor);
    void moveCursor(Cell cell);
    void setMouse(std::optional<QPoint> point);
    void repaintCell(std::optional<Cell> cell);

    const BoardScene& scene_;
    BoardInput& input_;
    EdgeArrow* arrow_;
    Rules rules_;
    Cell current_;
    std::optional<QPoint> mouse_;
    std::optional<Cell> hovered_;
    std::optional<Press> press_;
    std::optional<Pointing> pointing_;
    // Empty until the player zooms. Cells are never smaller than the whole board needs.
    std::optional<double> chosenSide_;
    double side_ = 1;
    QMargins rulerRoom_;
    int wheelRest_ = 0;
    bool needsCentring_ = false;
};

} // namespace tictactoe
