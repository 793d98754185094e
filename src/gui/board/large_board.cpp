#include "gui/board/large_board.h"

#include "app/speech/names.h"
#include "core/rules/positions.h"
#include "core/rules/variant.h"
#include "gui/board/accessible_board.h"
#include "gui/board/board_input.h"
#include "gui/board/edge_arrow.h"
#include "gui/board/grid_painting.h"
#include "gui/board/rulers.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tictactoe {
namespace {

// A board of a club's size is better seen whole, even in small cells, than scrolled.
constexpr int largestBoardKeptWhole = 26;
constexpr double smallestCellKeptWhole = 13.5;
constexpr int smallestUsualCell = 24;
constexpr double largestCell = 240;
constexpr double zoomFactor = 1.2;

} // namespace

LargeBoard::LargeBoard(const BoardScene& scene, BoardInput& input, QWidget* parent)
    : QAbstractScrollArea(parent), scene_(scene), input_(input), arrow_(new EdgeArrow(viewport())) {
    setObjectName("largeBoard");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setMouseTracking(true);
    connect(arrow_, &EdgeArrow::clicked, this, [this] {
        if (pointing_) {
            emit arrowClicked(pointing_->cell);
        }
    });
}

QRect LargeBoard::placeOf(Cell cell) const {
    return isInSight(cell) ? grid().rectOf(cell).translated(viewport()->pos()) : QRect();
}

void LargeBoard::focusCell(Cell cell) {
    scrollIntoSight(cell);
    moveCursor(cell);
    setFocus();
}

void LargeBoard::centreOn(Cell cell) {
    moveCursor(cell);
    needsCentring_ = true;
    layOut();
}

void LargeBoard::sceneChanged() {
    if (pointing_ && std::exchange(pointing_->lastMove, scene_.lastMove()) != scene_.lastMove() &&
        !scene_.isLastMove(pointing_->cell)) {
        pointing_.reset();
    }
    if (scene_.board.rules() == rules_) {
        // The rulers may have changed sides.
        layOut();
        reportRenamedCells(*this);
        return;
    }
    forgetAccessibleCells(*this);
    rules_ = scene_.board.rules();
    const int middle = rules_.size() / 2;
    current_ = scene_.board.moves().empty() ? Cell{middle, middle} : scene_.board.moves().back();
    press_.reset();
    pointing_.reset();
    chosenSide_.reset();
    needsCentring_ = true;
    layOut();
    reportRenamedBoard(*this);
    announceCurrentCell(*this);
}

void LargeBoard::repaintScene() {
    if (scene_.winningLines.empty()) {
        repaintCell(scene_.lastMove());
    } else {
        viewport()->update();
    }
}

QRect LargeBoard::cellArea() const {
    const int side = qRound(rules_.size() * side_) + 1;
    const QRect room = viewport()->rect().marginsRemoved(rulerRoom_);
    const QSize size = room.size().boundedTo({side, side});
    const QSize spare = room.size() - size;
    return {room.topLeft() + QPoint(spare.width() / 2, spare.height() / 2), size};
}

Grid LargeBoard::grid() const {
    return Grid::of(cellArea().topLeft() - scrollPosition(), side_, devicePixelRatio());
}

QRectF LargeBoard::cellsInSight() const {
    return {QPointF(scrollPosition()) / side_, QSizeF(cellArea().size() - QSize(1, 1)) / side_};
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
    needsCentring_ = false;
    horizontalScrollBar()->setValue(position.x());
    verticalScrollBar()->setValue(position.y());
}

void LargeBoard::steerTo(QPointF place) {
    const QRect area = cellArea();
    scrollTo((place * side_ - QPointF(area.width(), area.height()) / 2).toPoint());
}

void LargeBoard::pointTo(Cell cell) {
    if (!pointing_ || pointing_->cell != cell) {
        pointing_ = {cell, mouse_, scene_.lastMove()};
        showView();
    }
}

// No further than needed, and not at all when the cell is in sight.
void LargeBoard::scrollIntoSight(Cell cell) {
    if (isInSight(cell)) {
        return;
    }
    const QRect area = cellArea();
    const int pitch = grid().pitch;
    const int margin = std::clamp((std::min(area.width(), area.height()) - pitch) / 2, 0, pitch);
    const QRect wanted = grid().rectOf(cell).adjusted(-margin, -margin, margin, margin);
    const QPoint before = wanted.topLeft() - area.topLeft();
    const QPoint after = wanted.bottomRight() - area.bottomRight();
    scrollTo(scrollPosition() + QPoint(std::min(before.x(), std::max(after.x(), 0)),
                                       std::min(before.y(), std::max(after.y(), 0))));
}

void LargeBoard::zoom(int steps) {
    zoomAround(steps, isInSight(current_) ? grid().rectOf(current_).center() : cellArea().center());
}

void LargeBoard::showWhole() {
    chosenSide_ = 0;
    layOut();
}

bool LargeBoard::canZoomIn() const {
    return side_ < largestCell;
}

bool LargeBoard::needsOverview() const {
    return !rules_.isClassic() && (!isWhole() || usualSide() > wholeSide());
}

void LargeBoard::zoomAround(int steps, QPoint anchor) {
    const QPointF anchorInCells = QPointF(anchor - grid().origin) / side_;
    const double wanted = side_ * std::pow(zoomFactor, std::clamp(steps, -40, 40));
    // Rounded away from the present size, or the smallest cells would never grow.
    const double side = std::min(steps > 0 ? std::ceil(wanted) : std::floor(wanted), largestCell);
    chosenSide_ = steps == 0 ? std::nullopt : std::optional(side > wholeSide() ? side : 0);
    needsCentring_ = false;
    layOut();
    scrollTo((anchorInCells * side_).toPoint() + cellArea().topLeft() - anchor);
}

double LargeBoard::wholeSide() const {
    const QSize room = maximumViewportSize().shrunkBy(rulerRoom_);
    return std::max((std::min(room.width(), room.height()) - 1.0) / rules_.size(), 1.0);
}

double LargeBoard::usualSide() const {
    if (rules_.size() <= largestBoardKeptWhole && wholeSide() >= smallestCellKeptWhole) {
        return wholeSide();
    }
    return std::max<double>(wholeSide(),
                            std::max(smallestUsualCell, fontMetrics().height() * 5 / 4));
}

void LargeBoard::layOut() {
    rulerRoom_ = Rulers(rules_, font()).margins();
    side_ = std::max(chosenSide_.value_or(usualSide()), wholeSide());

    // A board that fits gets no scroll bar, even while the last one is still taking up room.
    const QSize shown = viewport()->size().shrunkBy(rulerRoom_);
    const int side = qRound(rules_.size() * side_) + 1;
    for (const auto& [bar, length] : {std::pair(horizontalScrollBar(), shown.width()),
                                      std::pair(verticalScrollBar(), shown.height())}) {
        bar->setRange(0, isWhole() ? 0 : std::max(side - length, 0));
        bar->setPageStep(length);
        bar->setSingleStep(qRound(side_));
    }
    if (needsCentring_) {
        steerTo({current_.column + 0.5, current_.row + 0.5});
        needsCentring_ = true;
    }
    showView();
}

void LargeBoard::showView() {
    if (pointing_ && !cellArea().contains(grid().rectOf(pointing_->cell).center())) {
        const Cell cell = pointing_->cell;
        const BoardColours colours(palette());
        arrow_->setToolTip(tr("Show %1").arg(Names::cell(scene_.board, cell)));
        arrow_->pointTo(grid().rectOf(cell).center(), cellArea(),
                        scene_.board.isFree(cell) || scene_.hasStones()
                            ? colours.ink
                            : colours.of(ownerOf(scene_.board, cell)),
                        pointing_->mouse);
    } else {
        pointing_.reset();
        arrow_->hide();
    }
    setMouse(mouse_);
    viewport()->update();
    emit viewChanged();
}

void LargeBoard::moveCursor(Cell cell) {
    if (std::exchange(current_, cell) != cell) {
        announceCurrentCell(*this);
    }
    viewport()->update();
}

void LargeBoard::paintEvent(QPaintEvent* event) {
    // Until now, the layout could still change the size.
    needsCentring_ = false;
    QPainter painter(viewport());
    const auto cursor = input_.showsCursor() ? std::optional(current_) : std::nullopt;
    const GridView view{grid(), cellArea(), hasFocus() ? cursor : std::nullopt, hovered_};
    if (!view.area.contains(event->rect())) {
        Rulers(rules_, font()).paint(painter, palette(), view.grid, view.area, cursor);
    }
    paintGrid(painter, scene_, palette(), view, event->rect());
}

void LargeBoard::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void LargeBoard::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) {
        layOut();
    }
}

void LargeBoard::scrollContentsBy(int /*dx*/, int /*dy*/) {
    showView();
}

void LargeBoard::keyPressEvent(QKeyEvent* event) {
    input_.handleKey(*this, rules_, *event);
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
    setMouse(event->pos());
    const std::optional<Cell> cell = cellAt(event->pos());
    if (event->button() == Qt::LeftButton) {
        press_ = {event->pos(), scrollPosition(), cell};
    } else if (event->button() == Qt::RightButton && cell) {
        moveCursor(*cell);
        emit input_.cellCleared(*cell);
    }
}

// Dragging pans a board that scrolls, which is how a finger moves it.
void LargeBoard::mouseMoveEvent(QMouseEvent* event) {
    if (press_ && !isWhole()) {
        const QPoint drag = event->pos() - press_->point;
        if (!press_->cell || drag.manhattanLength() >= QApplication::startDragDistance()) {
            press_->cell.reset();
            scrollTo(press_->scroll - drag);
        }
    }
    setMouse(event->pos());
}

void LargeBoard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !press_) {
        return;
    }
    const std::optional<Cell> pressed = press_->cell;
    press_.reset();
    if (pressed && pressed == cellAt(event->pos())) {
        // Not focusCell: a half-hidden cell must not scroll away from under the mouse.
        moveCursor(*pressed);
        emit input_.cellChosen(*pressed);
    }
}

void LargeBoard::wheelEvent(QWheelEvent* event) {
    if (isWhole() && event->modifiers() == Qt::NoModifier) {
        input_.handleWheel(*event);
    } else if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
    } else {
        // A touchpad sends fractions of a step.
        wheelRest_ += event->angleDelta().y();
        if (const int steps = wheelRest_ / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
            wheelRest_ %= QWheelEvent::DefaultDeltasPerStep;
            zoomAround(steps, event->position().toPoint());
        }
    }
    setMouse(event->position().toPoint());
}

bool LargeBoard::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        setMouse(std::nullopt);
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void LargeBoard::setMouse(std::optional<QPoint> point) {
    mouse_ = point;
    const std::optional<Cell> cell = point ? cellAt(*point) : std::nullopt;
    if (cell != hovered_) {
        repaintCell(std::exchange(hovered_, cell));
        repaintCell(cell);
    }
}

void LargeBoard::repaintCell(std::optional<Cell> cell) {
    // Among small boards, a cell also shows where it would send the other side.
    if (!regionsOf(scene_.board).empty()) {
        viewport()->update();
    } else if (cell) {
        viewport()->update(grid().rectOf(*cell).adjusted(-1, -1, 2, 2));
    }
}

} // namespace tictactoe
