#include "gui/page/page_layout.h"

#include <QWidget>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int pageGap = 6;
constexpr QMargins pageMargins(12, 2, 12, 8);
// In lines of text.
constexpr int narrowestColumn = 21;
constexpr int widestColumn = 34;
constexpr int widestList = 56;
constexpr int narrowestSide = 20;
constexpr int leastBoardBySide = 30;

int rowHeight(const QWidget& row, int width) {
    return row.hasHeightForWidth() ? row.heightForWidth(width) : row.sizeHint().height();
}

} // namespace

PageLayout::~PageLayout() {
    for (const Entry& entry : entries_) {
        delete entry.item;
    }
}

void PageLayout::add(QWidget* widget, Slot slot, const QWidget* before) {
    addWidget(widget);
    entries_.back().slot = slot;
    const auto last = entries_.end() - 1;
    std::rotate(std::find_if(entries_.begin(), last,
                             [&](const Entry& entry) { return entry.item->widget() == before; }),
                last, entries_.end());
}

void PageLayout::move(const QWidget& widget, Slot slot) {
    entries_.at(indexOf(&widget)).slot = slot;
}

QLayoutItem* PageLayout::itemAt(int index) const {
    return index >= 0 && index < count() ? entries_[index].item : nullptr;
}

QLayoutItem* PageLayout::takeAt(int index) {
    QLayoutItem* item = itemAt(index);
    if (item != nullptr) {
        entries_.erase(entries_.begin() + index);
    }
    return item;
}

void PageLayout::setBoardScrolls(bool scrolls) {
    if (std::exchange(boardScrolls_, scrolls) != scrolls) {
        invalidate();
    }
}

QWidget* PageLayout::shown(Slot slot) const {
    const auto found = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return entry.slot == slot && !entry.item->isEmpty(); });
    return found == entries_.end() ? nullptr : found->item->widget();
}

int PageLayout::line() const {
    return parentWidget()->fontMetrics().height();
}

// From here on the board is larger beside the column than in it. It does not ask which parts are
// shown, because that depends on the answer.
bool PageLayout::isWide(QSize size) const {
    return size.width() - narrowestColumn * line() >=
           std::max(size.height() - 17 * line(), 15 * line());
}

bool PageLayout::hasRoomForSide(QSize size) const {
    return isWide(size) &&
           size.width() >= (narrowestSide + leastBoardBySide + narrowestColumn + 2) * line();
}

// With its gap.
int PageLayout::sideWidth(QSize size) const {
    const int spare = size.width() - size.height() - narrowestColumn * line();
    return shown(Slot::Side) == nullptr
               ? 0
               : std::clamp(spare, narrowestSide * line(), widestColumn * line()) + 2 * pageGap;
}

int PageLayout::heightOf(Slot slot, int width) const {
    int height = 0;
    for (const Entry& entry : entries_) {
        if (entry.slot == slot && !entry.item->isEmpty()) {
            height += rowHeight(*entry.item->widget(), width) + pageGap;
        }
    }
    return height;
}

QRect PageLayout::areaBelowTop(QSize size) const {
    const QRect area = QRect({}, size).marginsRemoved(pageMargins);
    return area.adjusted(sideWidth(size), heightOf(Slot::Top, area.width()), 0, 0);
}

int PageLayout::rowWidth(QSize size) const {
    return isWide(size) ? columnWidth(areaBelowTop(size)) : areaBelowTop(size).width();
}

int PageLayout::linesOf(const QWidget& row, QSize size) const {
    return (rowHeight(row, rowWidth(size)) + pageGap + line() - 1) / line();
}

int PageLayout::spareLines(QSize size, std::initializer_list<const QWidget*> without) const {
    int spare = areaBelowTop(size).height() - heightOf(Slot::Row, rowWidth(size));
    for (const QWidget* row : without) {
        spare += row->isHidden() ? 0 : rowHeight(*row, rowWidth(size)) + pageGap;
    }
    return spare / line();
}

// The bar's room is kept if it can be, so that the board stays as it is when the bar comes.
int PageLayout::squareWidth(const QRect& area) const {
    return area.height() - heightOf(Slot::Title, area.width()) + line() + pageGap;
}

int PageLayout::columnWidth(const QRect& area) const {
    return std::clamp(area.width() - squareWidth(area) - 2 * pageGap, narrowestColumn * line(),
                      widestColumn * line());
}

void PageLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    const auto hidden = [this] {
        return std::count_if(entries_.begin(), entries_.end(),
                             [](const Entry& entry) { return entry.item->isEmpty(); });
    };
    const auto before = hidden();
    arrange(rect.marginsRemoved(pageMargins));
    // The board's new size can bring its overview, and Qt ignores a request that is made from here.
    if (hidden() != before) {
        QMetaObject::invokeMethod(
            this, [this] { invalidate(); }, Qt::QueuedConnection);
    }
}

void PageLayout::arrange(QRect area) const {
    if (QWidget* top = shown(Slot::Top)) {
        top->setGeometry(area.left(), area.top(), area.width(), rowHeight(*top, area.width()));
        area.setTop(top->geometry().bottom() + 1 + pageGap);
    }
    if (QWidget* side = shown(Slot::Side)) {
        const int width = sideWidth(geometry().size());
        side->setGeometry(area.left(), area.top(), width - 2 * pageGap, area.height());
        area.setLeft(area.left() + width);
    }
    if (shown(Slot::Board) == nullptr) {
        const int margin = std::max(area.width() - widestList * line(), 0) / 2;
        area.adjust(margin, 0, -margin, 0);
        placeColumn(area, 0, area.height() - heightOf(Slot::Row, area.width()));
        return;
    }
    if (isWide(geometry().size())) {
        arrangeWide(area);
        return;
    }
    // The board comes first: the panel gets less than half, and more only what a square leaves.
    const int spare = area.height() - heightOf(Slot::Row, area.width());
    const int square = area.width() + heightOf(Slot::Title, area.width());
    const QWidget* panel = shown(Slot::Panel);
    const int beyondBoard = spare - std::max(spare * 3 / 5, 22 * line());
    const int panelHeight =
        panel == nullptr
            ? -pageGap
            : std::max({spare - square - pageGap, std::min(panel->sizeHint().height(), beyondBoard),
                        panel->minimumSizeHint().height()});
    placeColumn(area, std::max(spare - panelHeight - pageGap, 1), panelHeight);
}

void PageLayout::arrangeWide(const QRect& area) const {
    const int gap = 2 * pageGap;
    const int column = columnWidth(area);
    const int room = area.width() - column - gap;
    const int boardWidth = boardScrolls_ ? room : std::min(room, squareWidth(area));
    const int left = area.left() + (room - boardWidth) / 2;
    placeBoard({left, area.top(), boardWidth, area.height()});
    const int spare = std::max(area.height() - heightOf(Slot::Row, column), 0);
    placeColumn({left + boardWidth + gap,
                 area.top() + (shown(Slot::Panel) != nullptr ? 0 : spare / 2), column,
                 area.height()},
                0, spare);
}

void PageLayout::placeBoard(QRect area) const {
    const int barWidth = line();
    const int titleHeight = heightOf(Slot::Title, area.width());
    QWidget* bar = shown(Slot::Bar);
    const bool hasSpare = area.width() >= area.height() - titleHeight + barWidth + pageGap;
    if (bar != nullptr || (hasSpare && isWide(geometry().size()))) {
        area.setWidth(area.width() - barWidth - pageGap / 2);
    }
    // The title stays with a board that does not fill its height.
    const int unused = boardScrolls_ ? 0 : std::max(area.height() - titleHeight - area.width(), 0);
    area.adjust(0, unused / 2, 0, -unused / 2);
    if (QWidget* title = shown(Slot::Title)) {
        title->setGeometry(area.left(), area.top(), area.width(), titleHeight - pageGap);
    }
    area.setTop(area.top() + titleHeight);
    if (bar != nullptr) {
        const int side = boardScrolls_ ? area.width() : std::min(area.width(), area.height());
        bar->setGeometry(area.center().x() + side / 2 + pageGap / 2, area.top(), barWidth,
                         area.height());
    }
    shown(Slot::Board)->setGeometry(area);
}

// Without a height, the board is elsewhere.
void PageLayout::placeColumn(const QRect& area, int boardHeight, int panelHeight) const {
    int top = area.top();
    for (const auto& [item, slot] : entries_) {
        if (item->isEmpty() || (slot != Slot::Row && slot != Slot::Panel &&
                                (slot != Slot::Board || boardHeight <= 0))) {
            continue;
        }
        const int height = slot == Slot::Row ? rowHeight(*item->widget(), area.width())
                                             : (slot == Slot::Board ? boardHeight : panelHeight);
        const QRect place(area.left(), top, area.width(), height);
        slot == Slot::Board ? placeBoard(place) : item->widget()->setGeometry(place);
        top += height + pageGap;
    }
}

} // namespace tictactoe
