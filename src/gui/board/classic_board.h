#pragma once

#include "gui/board/board_scene.h"
#include "gui/board/board_widget.h"
#include "gui/board/grid.h"

#include <QPushButton>

#include <array>

namespace tictactoe {

class BoardInput;

// Nine real buttons, of which only the current one is a Tab stop.
class ClassicBoard : public QWidget, public BoardWidget {
    Q_OBJECT

public:
    class CellButton : public QPushButton {
    public:
        CellButton(ClassicBoard& board, Cell cell);

        // What a screen reader asks of the cell.
        void doAction(const QString& action);

    protected:
        void paintEvent(QPaintEvent* event) override;
        bool hitButton(const QPoint& point) const override { return rect().contains(point); }
        void focusInEvent(QFocusEvent* event) override;
        void keyPressEvent(QKeyEvent* event) override;
        void mousePressEvent(QMouseEvent* event) override;

    private:
        ClassicBoard& board_;
        Cell cell_;
    };

    ClassicBoard(const BoardScene& scene, BoardInput& input, QWidget* parent);

    QWidget& widget() override { return *this; }
    [[nodiscard]] QRect placeOf(Cell cell) const override { return grid_.rectOf(cell); }
    [[nodiscard]] Cell currentCell() const override { return current_; }
    void focusCell(Cell cell) override;
    void centreOn(Cell cell) override;
    void takeFocus() override { focusCell(current_); }
    void sceneChanged() override;
    void repaintScene() override { update(); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void setCurrent(Cell cell);

    const BoardScene& scene_;
    BoardInput& input_;
    std::array<QPushButton*, 9> buttons_ = {};
    Cell current_{1, 1};
    Grid grid_;
};

} // namespace tictactoe
