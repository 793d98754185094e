#pragma once

#include "gui/board/board_painter.h"
#include "gui/board/board_widget.h"

#include <QWidget>

class QPushButton;

namespace tictactoe {

// Nine real buttons, of which only the current one is a Tab stop.
class ClassicBoard : public QWidget, public BoardWidget {
    Q_OBJECT

public:
    ClassicBoard(const BoardScene& scene, QWidget* parent);

    QWidget& widget() override { return *this; }
    [[nodiscard]] Cell currentCell() const override { return current_; }
    void focusCell(Cell cell) override;
    void sceneChanged() override;
    void repaintScene() override { update(); }

signals:
    void cellChosen(tictactoe::Cell cell);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class CellButton;

    void setCurrent(Cell cell);

    const BoardScene& scene_;
    std::array<QPushButton*, 9> buttons_ = {};
    Cell current_{1, 1};
    Grid grid_;
};

} // namespace tictactoe
