#include "gui/board/classic_board.h"

#include "gui/board/cursor_keys.h"

#include <QKeyEvent>
#include <QPushButton>

#include <algorithm>

namespace tictactoe {

class ClassicBoard::CellButton : public QPushButton {
public:
    CellButton(ClassicBoard& board, Cell cell) : QPushButton(&board), board_(board), cell_(cell) {
        setAutoDefault(false);
        setAttribute(Qt::WA_Hover);
    }

protected:
    // The buttons touch, so that each can draw its own piece of a winning line.
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Grid grid{board_.grid_.origin - pos(), board_.grid_.pitch};
        BoardPainter contents(painter, board_.scene_, palette(), grid);
        const double ring = hasFocus() ? std::max(width() * 0.028, 3.0) : 1;
        const double inset = width() * 0.03 + ring / 2;
        const double radius = width() * 0.11 - ring / 2;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(hasFocus() ? contents.colours().ink : contents.colours().grid, ring));
        painter.setBrush(contents.background(cell_, underMouse() || isDown()));
        painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), radius,
                                radius);
        if (underMouse()) {
            contents.paintInvitation(cell_);
        }
        contents.paintContents(cell_, cell_);
    }

    bool hitButton(const QPoint& point) const override { return rect().contains(point); }

    void focusInEvent(QFocusEvent* event) override {
        board_.setCurrent(cell_);
        QPushButton::focusInEvent(event);
    }

    // A button would ignore Enter, and take Down to mean the next button in Tab order.
    void keyPressEvent(QKeyEvent* event) override {
        if (const auto target = cursorAfterKey(*event, Rules(), cell_)) {
            board_.focusCell(*target);
        } else if (!isPlayKey(*event)) {
            event->ignore();
        } else if (!event->isAutoRepeat()) {
            click();
        }
    }

private:
    ClassicBoard& board_;
    Cell cell_;
};

ClassicBoard::ClassicBoard(const BoardScene& scene, QWidget* parent)
    : QWidget(parent), scene_(scene) {
    for (int index = 0; index < Rules().cellCount(); ++index) {
        const Cell cell = Rules().cellAt(index);
        auto* button = new CellButton(*this, cell);
        button->setObjectName("cell" + QString::number(index + 1));
        connect(button, &QPushButton::clicked, this, [this, cell] { emit cellChosen(cell); });
        buttons_.at(index) = button;
    }
    setCurrent(current_);
}

void ClassicBoard::focusCell(Cell cell) {
    setCurrent(cell);
    buttons_.at(Rules().indexOf(cell))->setFocus();
}

void ClassicBoard::sceneChanged() {
    for (int index = 0; index < Rules().cellCount(); ++index) {
        const QString name = scene_.nameOf(Rules().cellAt(index));
        if (buttons_.at(index)->accessibleName() != name) {
            buttons_.at(index)->setAccessibleName(name);
        }
    }
    update();
}

void ClassicBoard::resizeEvent(QResizeEvent* /*event*/) {
    const int pitch = std::max(std::min(width(), height()) / 3, 1);
    grid_ = {QPoint(width() - 3 * pitch, height() - 3 * pitch) / 2, pitch};
    for (int index = 0; index < Rules().cellCount(); ++index) {
        buttons_.at(index)->setGeometry(grid_.rectOf(Rules().cellAt(index)));
    }
}

void ClassicBoard::setCurrent(Cell cell) {
    current_ = cell;
    for (int index = 0; index < Rules().cellCount(); ++index) {
        buttons_.at(index)->setFocusPolicy(index == Rules().indexOf(cell) ? Qt::StrongFocus
                                                                          : Qt::ClickFocus);
    }
}

} // namespace tictactoe
