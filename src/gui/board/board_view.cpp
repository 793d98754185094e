#include "gui/board/board_view.h"

#include "gui/board/accessible_board.h"
#include "gui/board/celebration.h"
#include "gui/board/classic_board.h"
#include "gui/board/large_board.h"
#include "gui/board/overview.h"

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int markMilliseconds = 170;
constexpr int lineMilliseconds = 260;

} // namespace

// Both boards exist from the start, so that either has its place in the Tab order.
BoardView::BoardView(QWidget* parent) : QWidget(parent), input_(*this), animation_(this) {
    installAccessibleBoard();
    classic_ = new ClassicBoard(scene_, input_, this);
    large_ = new LargeBoard(scene_, input_, this);
    celebration_ = new Celebration(this);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    large_->hide();
    connect(&input_, &BoardInput::cellChosen, this, &BoardView::cellChosen);
    connect(&input_, &BoardInput::cellCleared, this, &BoardView::cellCleared);
    connect(&input_, &BoardInput::stepped, this, &BoardView::stepped);
    connect(&input_, &BoardInput::edgeReached, this, &BoardView::edgeReached);
    connect(&input_, &BoardInput::cursorToggled, this, [this] {
        classic_->update();
        large_->viewport()->update();
    });
    connect(large_, &LargeBoard::arrowClicked, this, [this](Cell cell) {
        previousPlace_ = place();
        large_->centreOn(cell);
    });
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
    const bool oneMore = sameRules && scene.realCount() == scene_.realCount() + 1;
    if (scene.board != scene_.board) {
        animation_.stop();
        celebration_->stop();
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

    if (&shown() == classic_) {
        classic_->sceneChanged();
    }
    // The large board hears of a change to 3×3 too, and drops its cells, arrow and overview.
    if (&shown() == large_ || &before == large_) {
        large_->sceneChanged();
    }
    if (&shown() != &before) {
        shown().widget().show();
        if (hadFocus) {
            takeFocus();
        }
        before.widget().hide();
    }
}

void BoardView::setAnimated(bool animated) {
    animated_ = animated;
    if (!animated) {
        celebration_->stop();
    }
}

void BoardView::celebrate() {
    if (!animated_) {
        return;
    }
    std::vector<QPointF> origins;
    for (const Line& line : scene_.winningLines) {
        for (int offset = 0; offset < line.length; ++offset) {
            if (const QRect place = shown().placeOf(line.at(offset)); !place.isEmpty()) {
                origins.emplace_back(place.center());
            }
        }
    }
    if (origins.empty()) {
        origins.emplace_back(rect().center());
    }
    celebration_->start(std::move(origins));
}

Cell BoardView::currentCell() const {
    return shown().currentCell();
}

void BoardView::takeFocus() {
    shown().takeFocus();
}

void BoardView::jumpTo(Cell cell) {
    if (scene_.board.rules().contains(cell)) {
        previousPlace_ = place();
        shown().focusCell(cell);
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

void BoardView::reveal(Cell cell) {
    if (&shown() == large_ && scene_.board.rules().contains(cell)) {
        large_->pointTo(cell);
    }
}

void BoardView::centreOn(Cell cell) {
    if (scene_.board.rules().contains(cell)) {
        shown().centreOn(cell);
    }
}

void BoardView::zoom(int steps) {
    if (&shown() == large_) {
        large_->zoom(steps);
    }
}

void BoardView::showWhole() {
    if (&shown() == large_) {
        large_->showWhole();
    }
}

QWidget* BoardView::makeOverview(QWidget* parent) {
    return new Overview(*large_, parent);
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
    celebration_->setGeometry(rect());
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
