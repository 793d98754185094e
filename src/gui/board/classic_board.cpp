#include "gui/board/classic_board.h"

#include "core/rules/positions.h"
#include "gui/board/board_input.h"
#include "gui/board/board_painter.h"
#include "gui/widgets/spoken_names.h"

#include <QKeyEvent>

#include <algorithm>

namespace tictactoe {
namespace {

QPen outlineOfTile(const BoardScene& scene, const BoardPainter& contents, Cell cell, double side) {
    const double width = std::max(side * 0.014, 2.0);
    const bool noLine = scene.winningLines.empty();
    QPen result = contents.resultPen(width);
    if (result.style() != Qt::NoPen && (noLine || scene.isWinning(cell))) {
        return result;
    }
    return noLine && scene.isLastMove(cell)
               ? QPen(contents.colours().of(ownerOf(scene.board, cell)), width)
               : QPen(contents.colours().grid, 1);
}

} // namespace

ClassicBoard::CellButton::CellButton(ClassicBoard& board, Cell cell)
    : QPushButton(&board), board_(board), cell_(cell) {
    setAutoDefault(false);
    setAttribute(Qt::WA_Hover);
}

void ClassicBoard::CellButton::doAction(const QString& action) {
    board_.input_.handleAction(board_, cell_, action);
}

// The buttons touch, so that each can draw its own piece of a winning line.
void ClassicBoard::CellButton::paintEvent(QPaintEvent* /*event*/) {
    const BoardScene& scene = board_.scene_;
    if (!scene.board.rules().isClassic()) {
        return;
    }
    QPainter painter(this);
    const Grid grid = Grid::of(board_.grid_.origin - pos(), width(), devicePixelRatio());
    BoardPainter contents(painter, scene, palette(), grid);
    const QPen outline = hasFocus() && board_.input_.showsCursor()
                             ? QPen(contents.colours().ink, std::max(width() * 0.028, 3.0))
                             : outlineOfTile(scene, contents, cell_, width());
    const auto tile = [&](const QPen& pen, const QBrush& brush) {
        const double inset = qRound(width() * 0.025) + outline.widthF() / 2;
        const double radius = width() * 0.12 - outline.widthF() / 2;
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), radius,
                                radius);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    tile(Qt::NoPen, contents.background(cell_, underMouse() || isDown()));
    tile(outline, scene.mood == Mood::Drawn ? contents.drawnPattern() : QBrush());
    if (underMouse()) {
        contents.paintInvitation(cell_);
    }
    contents.paintContents(cell_, cell_);
}

void ClassicBoard::CellButton::focusInEvent(QFocusEvent* event) {
    board_.setCurrent(cell_);
    QPushButton::focusInEvent(event);
}

// A button would ignore Enter, and take Down to mean the next button in Tab order.
void ClassicBoard::CellButton::keyPressEvent(QKeyEvent* event) {
    board_.setCurrent(cell_);
    board_.input_.handleKey(board_, Rules(), *event);
}

void ClassicBoard::CellButton::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton) {
        emit board_.input_.cellCleared(cell_);
    } else {
        QPushButton::mousePressEvent(event);
    }
}

ClassicBoard::ClassicBoard(const BoardScene& scene, BoardInput& input, QWidget* parent)
    : QWidget(parent), scene_(scene), input_(input) {
    for (int index = 0; index < Rules().cellCount(); ++index) {
        const Cell cell = Rules().cellAt(index);
        auto* button = new CellButton(*this, cell);
        button->setObjectName("cell" + QString::number(index + 1));
        connect(button, &QPushButton::clicked, this,
                [this, cell] { emit input_.cellChosen(cell); });
        buttons_.at(index) = button;
    }
    setCurrent(current_);
}

void ClassicBoard::focusCell(Cell cell) {
    setCurrent(cell);
    buttons_.at(Rules().indexOf(cell))->setFocus();
}

void ClassicBoard::centreOn(Cell cell) {
    if (isAncestorOf(window()->focusWidget())) {
        focusCell(cell);
    } else {
        setCurrent(cell);
    }
}

void ClassicBoard::sceneChanged() {
    for (int index = 0; index < Rules().cellCount(); ++index) {
        nameForEar(*buttons_.at(index), scene_.nameOf(Rules().cellAt(index)));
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

void ClassicBoard::wheelEvent(QWheelEvent* event) {
    input_.handleWheel(*event);
}

void ClassicBoard::setCurrent(Cell cell) {
    current_ = cell;
    for (int index = 0; index < Rules().cellCount(); ++index) {
        buttons_.at(index)->setFocusPolicy(index == Rules().indexOf(cell) ? Qt::StrongFocus
                                                                          : Qt::ClickFocus);
    }
}

} // namespace tictactoe
