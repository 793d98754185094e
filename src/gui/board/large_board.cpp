#include "gui/board/large_board.h"

#include "gui/board/accessible_board.h"
#include "gui/board/cursor_keys.h"
#include "gui/board/grid_painting.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTimer>

#include <algorithm>
#include <cmath>

namespace tictactoe {
namespace {

constexpr int smallestPitch = 8;
constexpr int smallestUsablePitch = 22;
constexpr int largestPitch = 240;
constexpr double zoomFactor = 1.2;

} // namespace

LargeBoard::LargeBoard(const BoardScene& scene, QWidget* parent)
    : QAbstractScrollArea(parent), scene_(scene) {
    installAccessibleBoard();
    setObjectName("largeBoard");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setMouseTracking(true);
}

void LargeBoard::focusCell(Cell cell) {
    const bool moved = cell != current_;
    current_ = cell;
    reveal(cell);
    viewport()->update();
    if (!hasFocus()) {
        setFocus();
    } else if (moved) {
        announceCurrentCell(*this);
    }
}

void LargeBoard::sceneChanged() {
    if (scene_.board.rules() != rules_) {
        forgetAccessibleCells(*this);
        rules_ = scene_.board.rules();
        const int middle = rules_.size() / 2;
        current_ =
            scene_.board.moves().empty() ? Cell{middle, middle} : scene_.board.moves().back();
        hovered_.reset();
        press_.reset();
        chosenPitch_.reset();
        needsCentring_ = true;
        layOut();
        announceCurrentCell(*this);
    }
    viewport()->update();
}

void LargeBoard::repaintScene() {
    if (scene_.winningLines.empty() && !scene_.board.moves().empty()) {
        viewport()->update(grid().rectOf(scene_.board.moves().back()));
    } else {
        viewport()->update();
    }
}

int LargeBoard::rulerWidth() const {
    return fontMetrics().horizontalAdvance(rules_.size() < 100 ? "00" : "000") + 8;
}

QRect LargeBoard::cellArea() const {
    const int side = rules_.size() * pitch_ + 1;
    const QSize room = viewport()->size() - QSize(rulerWidth(), rulerWidth());
    const QSize size = room.boundedTo({side, side});
    const QSize spare = (room - size) / 2;
    return {QPoint(rulerWidth() + spare.width(), rulerWidth() + spare.height()), size};
}

Grid LargeBoard::grid() const {
    return {cellArea().topLeft() - scrollPosition(), pitch_};
}

bool LargeBoard::isInSight(Cell cell) const {
    return cellArea().contains(grid().rectOf(cell));
}

std::optional<Cell> LargeBoard::cellAt(QPoint point) const {
    const Cell cell = grid().cellAt(point);
    return cellArea().contains(point) && rules_.contains(cell) ? std::optional(cell) : std::nullopt;
}

QPoint LargeBoard::scrollPosition() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

void LargeBoard::scrollTo(QPoint position) {
    horizontalScrollBar()->setValue(position.x());
    verticalScrollBar()->setValue(position.y());
}

void LargeBoard::reveal(Cell cell) {
    if (isInSight(cell)) {
        return;
    }
    const QRect area = cellArea();
    const int margin = std::clamp((std::min(area.width(), area.height()) - pitch_) / 2, 0, pitch_);
    const QRect wanted = grid().rectOf(cell).adjusted(-margin, -margin, margin, margin);
    const QPoint before = wanted.topLeft() - area.topLeft();
    const QPoint after = wanted.bottomRight() - area.bottomRight();
    scrollTo(scrollPosition() + QPoint(std::min(before.x(), std::max(after.x(), 0)),
                                       std::min(before.y(), std::max(after.y(), 0))));
}

void LargeBoard::zoom(int steps) {
    zoomAround(steps, isInSight(current_) ? grid().rectOf(current_).center() : cellArea().center());
}

void LargeBoard::zoomAround(int steps, QPoint anchor) {
    const QPointF anchorInCells = QPointF(anchor - grid().origin) / pitch_;
    const int pitch = qRound(pitch_ * std::pow(zoomFactor, std::clamp(steps, -20, 20)));
    chosenPitch_ =
        steps == 0 ? std::nullopt : std::optional(std::clamp(pitch, smallestPitch, largestPitch));
    layOut();
    scrollTo((anchorInCells * pitch_).toPoint() + cellArea().topLeft() - anchor);
}

void LargeBoard::layOut() {
    const QSize room = maximumViewportSize();
    const int fitting = (std::min(room.width(), room.height()) - rulerWidth() - 1) / rules_.size();
    const int usable = std::max(smallestUsablePitch, fontMetrics().height() * 5 / 4);
    pitch_ = chosenPitch_.value_or(std::max(fitting, usable));

    // A board that fits gets no scroll bar, even while the last one is still taking up room.
    const int side = rulerWidth() + rules_.size() * pitch_ + 1;
    const QSize shown = pitch_ <= fitting ? room : viewport()->size();
    for (const auto& [bar, length] : {std::pair(horizontalScrollBar(), shown.width()),
                                      std::pair(verticalScrollBar(), shown.height())}) {
        bar->setRange(0, std::max(side - length, 0));
        bar->setPageStep(length - rulerWidth());
        bar->setSingleStep(pitch_);
    }
    if (needsCentring_) {
        scrollTo(scrollPosition() + grid().rectOf(current_).center() - cellArea().center());
    }
    viewport()->update();
}

void LargeBoard::paintEvent(QPaintEvent* event) {
    // Until now, the layout could still change the size.
    needsCentring_ = false;
    QPainter painter(viewport());
    const GridView view{grid(), cellArea(), current_, hovered_, hasFocus()};
    paintRulers(painter, scene_, palette(), view, rulerWidth());
    paintGrid(painter, scene_, palette(), view, event->rect());
}

void LargeBoard::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void LargeBoard::keyPressEvent(QKeyEvent* event) {
    if (const auto target = cursorAfterKey(*event, rules_, current_)) {
        focusCell(*target);
    } else if (!isPlayKey(*event)) {
        event->ignore();
    } else if (!event->isAutoRepeat()) {
        reveal(current_);
        emit cellChosen(current_);
    }
}

void LargeBoard::focusInEvent(QFocusEvent* /*event*/) {
    viewport()->update();
    // Qt reports the board's own focus after this event, and the cell's must come later still.
    QTimer::singleShot(0, this, [this] { announceCurrentCell(*this); });
}

void LargeBoard::focusOutEvent(QFocusEvent* /*event*/) {
    viewport()->update();
}

void LargeBoard::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        press_ = {event->pos(), scrollPosition(), cellAt(event->pos())};
    }
}

// Dragging pans a board that scrolls, which is how a finger moves it.
void LargeBoard::mouseMoveEvent(QMouseEvent* event) {
    const bool scrolls = horizontalScrollBar()->maximum() + verticalScrollBar()->maximum() > 0;
    if (press_ && scrolls) {
        const QPoint drag = event->pos() - press_->point;
        if (!press_->cell || drag.manhattanLength() >= QApplication::startDragDistance()) {
            press_->cell.reset();
            scrollTo(press_->scroll - drag);
        }
    }
    setHovered(cellAt(event->pos()));
}

void LargeBoard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !press_) {
        return;
    }
    const std::optional<Cell> pressed = std::exchange(press_, {})->cell;
    if (pressed && pressed == cellAt(event->pos())) {
        // Not focusCell: a half-hidden cell must not scroll away from under the mouse.
        current_ = *pressed;
        viewport()->update();
        announceCurrentCell(*this);
        emit cellChosen(*pressed);
    }
}

void LargeBoard::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
    } else {
        // A touchpad sends fractions of a step.
        wheelRest_ += event->angleDelta().y();
        if (const int steps = wheelRest_ / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
            wheelRest_ %= QWheelEvent::DefaultDeltasPerStep;
            zoomAround(steps, event->position().toPoint());
        }
    }
    setHovered(cellAt(event->position().toPoint()));
}

bool LargeBoard::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        setHovered(std::nullopt);
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void LargeBoard::setHovered(std::optional<Cell> cell) {
    for (const auto& changed : {hovered_, cell}) {
        if (changed && hovered_ != cell) {
            viewport()->update(grid().rectOf(*changed));
        }
    }
    hovered_ = cell;
}

} // namespace tictactoe
