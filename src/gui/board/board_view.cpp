#include "gui/board/board_view.h"

#include "gui/board/classic_board.h"
#include "gui/board/large_board.h"

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int markMilliseconds = 170;
constexpr int lineMilliseconds = 260;

} // namespace

// Both boards exist from the start, so that either has its place in the Tab order.
BoardView::BoardView(QWidget* parent)
    : QWidget(parent), classic_(new ClassicBoard(scene_, this)),
      large_(new LargeBoard(scene_, this)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    large_->hide();
    connect(classic_, &ClassicBoard::cellChosen, this, &BoardView::cellChosen);
    connect(large_, &LargeBoard::cellChosen, this, &BoardView::cellChosen);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& time) {
        if (animation_.state() == QAbstractAnimation::Running) {
            animateTo(time.toInt());
        }
    });
}

// The boards refer to the scene, which would otherwise go first.
BoardView::~BoardView() {
    delete classic_;
    delete large_;
}

void BoardView::setScene(BoardScene scene) {
    BoardWidget& before = shown();
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const bool sameRules = scene.board.rules() == scene_.board.rules();
    const bool oneMore = sameRules && scene.board.moveCount() == scene_.board.moveCount() + 1;
    if (scene.board != scene_.board) {
        animation_.stop();
    }
    if (!sameRules) {
        previousPlace_.reset();
    }
    scene_ = std::move(scene);
    if (oneMore && animated_) {
        const int length = markMilliseconds + (scene_.winningLines.empty() ? 0 : lineMilliseconds);
        animation_.setStartValue(0);
        animation_.setEndValue(length);
        animation_.setDuration(length);
        animation_.start();
    }
    if (animation_.state() == QAbstractAnimation::Running) {
        animateTo(animation_.currentTime());
    }

    shown().sceneChanged();
    if (&shown() != &before) {
        shown().widget().show();
        if (hadFocus) {
            takeFocus();
        }
        before.widget().hide();
    }
}

Cell BoardView::currentCell() const {
    return shown().currentCell();
}

void BoardView::takeFocus() {
    shown().focusCell(currentCell());
}

void BoardView::jumpTo(Cell cell) {
    previousPlace_ = place();
    shown().focusCell(cell);
}

void BoardView::reveal(Cell cell) {
    if (&shown() == large_ && !large_->isInSight(cell)) {
        previousPlace_ = place();
        large_->reveal(cell);
    }
}

bool BoardView::goBack() {
    if (!previousPlace_) {
        return false;
    }
    const Place target = *previousPlace_;
    jumpTo(target.cell);
    large_->scrollTo(target.scroll);
    return true;
}

void BoardView::zoom(int steps) {
    if (&shown() == large_) {
        large_->zoom(steps);
    }
}

QSize BoardView::minimumSizeHint() const {
    const int side = std::max(180, 7 * fontMetrics().height());
    return {side, side};
}

QSize BoardView::sizeHint() const {
    return minimumSizeHint().expandedTo({480, 480});
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    classic_->setGeometry(rect());
    large_->setGeometry(rect());
}

BoardWidget& BoardView::shown() const {
    return scene_.board.rules().isClassic() ? static_cast<BoardWidget&>(*classic_) : *large_;
}

BoardView::Place BoardView::place() const {
    return {currentCell(), large_->scrollPosition()};
}

void BoardView::animateTo(int milliseconds) {
    const double time = milliseconds;
    scene_.markProgress = std::clamp(time / markMilliseconds, 0.05, 1.0);
    scene_.lineProgress = std::clamp((time - markMilliseconds) / lineMilliseconds, 0.0, 1.0);
    shown().repaintScene();
}

} // namespace tictactoe
