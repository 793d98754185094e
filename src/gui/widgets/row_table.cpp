#include "gui/widgets/row_table.h"

#include "gui/widgets/spoken_lists.h"

#include <QEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace tictactoe {
namespace {

constexpr int cellPadding = 8;

class CellsPainter : public QStyledItemDelegate {
public:
    explicit CellsPainter(RowTable& table) : QStyledItemDelegate(&table), table_(table) {}

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return {table_.neededWidth(), option.fontMetrics.height() + cellPadding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        painter->setPen(
            option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
        table_.paintCells(*painter, option.rect, index.data(Qt::UserRole).toStringList());
    }

private:
    const RowTable& table_;
};

} // namespace

RowTable::RowTable(const QStringList& headings, int textColumns, QWidget* parent)
    : QListWidget(parent), headings_(headings), textColumns_(textColumns),
      widths_(headings.size()) {
    setItemDelegate(new CellsPainter(*this));
    setAlternatingRowColors(true);
    setViewportMargins(0, fontMetrics().height() + cellPadding, 0, 0);
    speakRowOnEntry(*this);
    fit(headings);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, [this] { QWidget::update(); });
}

void RowTable::fit(const QStringList& cells) {
    for (int column = 0; column < cells.size(); ++column) {
        widths_[column] = std::max(widths_[column], fontMetrics().horizontalAdvance(cells[column]) +
                                                        2 * cellPadding);
    }
}

void RowTable::addRow(const QStringList& cells) {
    fit(cells);
    QStringList spoken = cells;
    for (int column = textColumns_; column < cells.size(); ++column) {
        spoken[column] = headings_[column] + ": " + cells[column];
    }
    (new QListWidgetItem(spoken.join(". "), this))->setData(Qt::UserRole, cells);
}

int RowTable::neededWidth() const {
    return std::accumulate(widths_.begin(), widths_.end(), 0);
}

void RowTable::paintCells(QPainter& painter, QRect row, const QStringList& cells) const {
    for (int column = 0; column < cells.size(); ++column) {
        row.setWidth(widths_[column]);
        painter.drawText(row.adjusted(cellPadding, 0, -cellPadding, 0),
                         Qt::AlignVCenter |
                             (column < textColumns_ ? Qt::AlignLeft : Qt::AlignHCenter),
                         cells[column]);
        row.translate(row.width(), 0);
    }
}

// The headings stand in the margin above the rows, which belongs to the frame.
bool RowTable::event(QEvent* event) {
    const bool handled = QListWidget::event(event);
    if (event->type() == QEvent::Paint) {
        QPainter painter(this);
        const QRect strip(frameWidth(), frameWidth(), viewport()->width(), viewportMargins().top());
        painter.setClipRect(strip);
        painter.setPen(palette().placeholderText().color());
        paintCells(painter, strip.translated(-horizontalScrollBar()->value(), 0), headings_);
    }
    return handled;
}

} // namespace tictactoe
