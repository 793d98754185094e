#include "gui/page/page_layout.h"

#include <QWidget>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int pageGap = 8;
constexpr QMargins pageMargins(12, 6, 12, 10);
constexpr int panelLines = 24;
constexpr int widestPanelLines = 32;

int rowHeight(const QLayoutItem& item, int width) {
    return item.hasHeightForWidth() ? item.heightForWidth(width) : item.sizeHint().height();
}

} // namespace

PageLayout::~PageLayout() {
    for (const Entry& entry : entries_) {
        delete entry.item;
    }
}

void PageLayout::add(QWidget* widget, Place place, const QWidget* before) {
    addWidget(widget);
    entries_.back().place = place;
    const auto last = entries_.end() - 1;
    std::rotate(std::find_if(entries_.begin(), last,
                             [&](const Entry& entry) { return entry.item->widget() == before; }),
                last, entries_.end());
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

QLayoutItem* PageLayout::shown(Place place) const {
    const auto found = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& entry) {
        return entry.place == place && !entry.item->isEmpty();
    });
    return found == entries_.end() ? nullptr : found->item;
}

int PageLayout::line() const {
    return parentWidget()->fontMetrics().height();
}

int PageLayout::leastColumnWidth() const {
    int width = 0;
    for (const Entry& entry : entries_) {
        width = std::max(width, entry.item->minimumSize().width());
    }
    return width;
}

int PageLayout::usualPanelWidth() const {
    return std::max(leastColumnWidth(), panelLines * line());
}

int PageLayout::widthToBeWide(int height, bool roomy) const {
    return height + std::max(usualPanelWidth(), (roomy ? widestPanelLines : 0) * line()) +
           3 * pageGap + 2 * line();
}

// It does not ask which parts are shown, because that depends on the answer.
bool PageLayout::isWide(QSize size) const {
    const int board = std::max(size.height() * 9 / 10, 16 * line());
    return size.width() >= board + panelLines * line() + 4 * pageGap;
}

int PageLayout::rowsHeight(int width) const {
    int height = 0;
    for (const Entry& entry : entries_) {
        if (entry.place == Place::Row && !entry.item->isEmpty()) {
            height += rowHeight(*entry.item, width) + pageGap;
        }
    }
    return height;
}

int PageLayout::leastHeight(Place place) const {
    const QLayoutItem* item = shown(place);
    return item == nullptr ? 0 : item->minimumSize().height();
}

QSize PageLayout::minimumSize() const {
    // The window has its new size before the page does.
    const QSize size = parentWidget()->window()->size() - QSize(0, parentWidget()->y());
    const int panel = leastHeight(Place::Panel);
    const int width = size.width() - pageMargins.left() - pageMargins.right();
    const int height =
        isWide(size) ? std::max(rowsHeight(usualPanelWidth()) + panel, leastHeight(Place::Board))
                     : rowsHeight(std::max(width, leastColumnWidth())) + panel + pageGap +
                           leastHeight(Place::Board);
    return QSize(leastColumnWidth(), height).grownBy(pageMargins);
}

void PageLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    const auto hidden = [this] {
        return std::count_if(entries_.begin(), entries_.end(),
                             [](const Entry& entry) { return entry.item->isEmpty(); });
    };
    const auto before = hidden();
    arrange(rect);
    // The board's new size can bring its overview, and Qt ignores a request that is made from here.
    if (hidden() != before) {
        QMetaObject::invokeMethod(
            this, [this] { invalidate(); }, Qt::QueuedConnection);
    }
}

void PageLayout::arrange(const QRect& rect) const {
    const QRect area = rect.marginsRemoved(pageMargins);
    const bool hasPanel = shown(Place::Panel) != nullptr;
    if (!isWide(rect.size())) {
        const int spare = area.height() - rowsHeight(area.width());
        const int wished = std::max(spare - area.width() - pageGap, spare * 2 / 5);
        const int panel =
            hasPanel ? std::max(leastHeight(Place::Panel),
                                std::min(wished, spare - pageGap - leastHeight(Place::Board)))
                     : 0;
        placeColumn(area, spare - (hasPanel ? panel + pageGap : 0), panel);
        return;
    }
    const int gap = 2 * pageGap;
    // The bar's room is always kept, so that the board stays as it is when the bar comes.
    const int square = area.height() + line() + pageGap;
    const int panelWidth = std::clamp(area.width() - square - gap, usualPanelWidth(),
                                      std::max(usualPanelWidth(), widestPanelLines * line()));
    const int room = area.width() - panelWidth - gap;
    const int boardWidth = boardScrolls_ ? room : std::min(room, square);
    const int left = area.left() + (room - boardWidth) / 2;
    placeBoard({left, area.top(), boardWidth, area.height()});

    const int spare = std::max(area.height() - rowsHeight(panelWidth), 0);
    placeColumn({left + boardWidth + gap, area.top() + (hasPanel ? 0 : spare / 2), panelWidth,
                 area.height()},
                0, spare);
}

void PageLayout::placeBoard(QRect area) const {
    const int barWidth = line();
    const bool hasSpare = area.width() >= area.height() + barWidth + pageGap;
    QLayoutItem* bar = shown(Place::Bar);
    if (bar != nullptr || (hasSpare && isWide(geometry().size()))) {
        area.setWidth(area.width() - barWidth - pageGap / 2);
    }
    if (bar != nullptr) {
        const int side = boardScrolls_ ? area.width() : std::min(area.width(), area.height());
        const int height = std::min(side, area.height());
        bar->setGeometry({area.center().x() + side / 2 + pageGap / 2,
                          area.top() + (area.height() - height) / 2, barWidth, height});
    }
    if (QLayoutItem* board = shown(Place::Board)) {
        board->setGeometry(area);
    }
}

// Without a height, the board is elsewhere.
void PageLayout::placeColumn(const QRect& area, int boardHeight, int panelHeight) const {
    int top = area.top();
    for (const auto& [item, place] : entries_) {
        if (item->isEmpty() || place == Place::Bar || (place == Place::Board && boardHeight <= 0)) {
            continue;
        }
        const int height = place == Place::Row
                               ? rowHeight(*item, area.width())
                               : (place == Place::Board ? boardHeight : panelHeight);
        const QRect slot(area.left(), top, area.width(), height);
        place == Place::Board ? placeBoard(slot) : item->setGeometry(slot);
        top += height + pageGap;
    }
}

} // namespace tictactoe
