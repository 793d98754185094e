#include "gui/widgets/card_list.h"

#include "app/speech/names.h"
#include "gui/look/colours.h"
#include "gui/look/game_style.h"
#include "gui/look/signs.h"
#include "gui/widgets/pop_ups.h"
#include "gui/widgets/spoken_lists.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tictactoe {
namespace {

class EntryPainter : public QStyledItemDelegate {
public:
    explicit EntryPainter(CardList& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return list_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        list_.paintEntry(*painter, option, index.row());
        painter->restore();
    }

private:
    const CardList& list_;
};

} // namespace

CardList::CardList(QWidget* parent) : QListWidget(parent) {
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new EntryPainter(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    speakRowOnEntry(*this);
}

void CardList::setEntries(std::vector<Course::Entry> entries, Look look, int current) {
    const bool hasMoved = std::exchange(current_, current) != current || look != look_;
    entries_ = std::move(entries);
    look_ = look;
    setRowCount(*this, std::ssize(entries_));
    for (int row = 0; row < count(); ++row) {
        const Course::Entry& entry = entries_[row];
        const QString words =
            paragraph({entry.title + ':', entry.detail,
                       entry.isDone && look == Look::Cards ? tr("(done)") : QString()});
        item(row)->setText(words);
        item(row)->setToolTip(plainToolTip(words));
    }
    fitGrid();
    if (!hasFocus() && (hasMoved || currentRow() < 0)) {
        setCurrentRowQuietly(*this, std::max(current, 0));
    }
    viewport()->update();
}

void CardList::fitGrid() {
    const int line = fontMetrics().height();
    // The list keeps the scroll bar's room free, whether or not it is shown.
    const int room = std::max(width() - verticalScrollBar()->sizeHint().width() - 2, 1);
    QSize size(room / std::max(room / (cardWidth_ * line), 1), line * 10 / 3);
    if (look_ == Look::Path) {
        // The whole path in two rows, where each stop still has room for its stars.
        const int inARow = std::max(std::min((count() + 1) / 2, room / (3 * line)), 1);
        size = runsSideways() ? QSize(room / inARow, line * 10 / 3) : QSize(room, line * 7 / 3);
    }
    if (size != gridSize()) {
        setGridSize(size);
    }
}

void CardList::resizeEvent(QResizeEvent* event) {
    fitGrid();
    QListWidget::resizeEvent(event);
    scrollTo(currentIndex());
}

// A screen reader knows nothing of the rows, so Up and Down too go through every entry.
void CardList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Left || key == Qt::Key_Down || key == Qt::Key_Right) {
        const int step = key == Qt::Key_Up || key == Qt::Key_Left ? -1 : 1;
        setCurrentRow(std::clamp(currentRow() + step, 0, std::max(count() - 1, 0)));
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit clicked(currentIndex());
        event->setAccepted(key == Qt::Key_Space);
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void CardList::paintEntry(QPainter& painter, const QStyleOptionViewItem& option, int row) const {
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    if (look_ == Look::Cards) {
        paintCard(painter, option.rect.adjusted(0, 0, -4, -4), row, focused);
        return;
    }
    if (focused || row == current_) {
        drawCard(painter, option.rect, palette(), palette().base().color(), focused);
    }
    paintStop(painter, option.rect, row);
}

void CardList::paintStop(QPainter& painter, const QRect& area, int row) const {
    const Course::Entry& entry = entries_.at(row);
    const BoardColours colours(palette());
    const double line = fontMetrics().height();
    const bool sideways = runsSideways();
    const QPointF centre = sideways ? QPointF(QRectF(area).center().x(), area.top() + 1.2 * line)
                                    : QPointF(area.left() + 1.4 * line, QRectF(area).center().y());
    const QPointF half =
        sideways ? QPointF(area.width() / 2.0, 0) : QPointF(0, area.height() / 2.0);
    for (const int beside : {row - 1, row + 1}) {
        if (beside >= 0 && beside < count()) {
            painter.setPen(
                QPen(entries_[std::min(row, beside)].isDone ? colours.good : colours.grid, line / 4,
                     Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(centre, centre + (beside - row) * half);
        }
    }
    const QColor fill = entry.isDone ? colours.good : row == current_ ? colours.x : colours.cell;
    const QColor ink = fill == colours.cell ? colours.ink : colours.cell;
    const QRectF disc(centre - QPointF(0.85, 0.85) * line, QSizeF(1.7, 1.7) * line);
    painter.setPen(QPen(fill == colours.cell ? colours.quiet : fill, 1.5));
    painter.setBrush(fill);
    painter.drawEllipse(disc);
    painter.setFont(scaledFont(font(), 1, true));
    painter.setPen(ink);
    entry.stars ? painter.drawText(disc, Qt::AlignCenter, QString::number(row + 1))
                : drawFlag(painter, disc, ink);

    const double pitch = sideways ? 0.85 * line : line;
    const QPointF firstStar = sideways ? centre + QPointF(-pitch, 1.45 * line)
                                       : QPointF(area.right() - 3 * pitch, centre.y());
    for (int star = 0; entry.stars && star < Progress::mostStars; ++star) {
        drawStar(painter, firstStar + QPointF(star * pitch, 0), pitch * 0.45,
                 star < *entry.stars ? QBrush(colours.caution) : QBrush(),
                 QPen(colours.caution, 1));
    }
    if (!sideways) {
        const QRectF words(disc.right() + line / 2, area.top(), firstStar.x() - disc.right() - line,
                           area.height());
        painter.setFont(scaledFont(font(), 1, row == current_));
        painter.setPen(colours.ink);
        painter.drawText(
            words, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(entry.title, Qt::ElideRight, qRound(words.width())));
    }
}

void CardList::paintCard(QPainter& painter, const QRect& area, int row, bool focused) const {
    const Course::Entry& entry = entries_.at(row);
    const BoardColours colours(palette());
    const int line = fontMetrics().height();
    drawCard(painter, area, palette(),
             row == current_ ? colours.behindX
             : entry.isDone  ? colours.won
                             : colours.cell,
             focused);
    if (row == current_ && !focused) {
        painter.setPen(QPen(colours.x, 2));
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 6, 6);
    }
    QRect room = area.adjusted(line / 2, line / 3, -line / 3, -line / 3);
    if (entry.stars) {
        drawStar(painter, QPointF(room.left() + line, QRectF(area).center().y() + 1), line,
                 entry.isDone ? QBrush(QColor(0xffc21a)) : QBrush(),
                 QPen(entry.isDone ? colours.caution : colours.grid, 1.5));
        room.setLeft(room.left() + 5 * line / 2);
    }
    if (entry.share > 0) {
        painter.fillRect(QRectF(room.left(), room.bottom() - 1,
                                std::max(room.width() * entry.share.value_or(0), 3.0), 3),
                         colours.good);
    }
    if (entry.isDone) {
        drawTick(painter, QRectF(room.right() - line, room.top(), line, line), colours.good);
    }
    const auto write = [&](const QString& text, bool bold, int top, int width) {
        painter.setFont(fontToFit(scaledFont(font(), bold ? 1 : 0.9, bold), text, width));
        painter.setPen(bold ? colours.ink : colours.quiet);
        painter.drawText(QRect(room.left(), top, width, line), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, width));
    };
    write(entry.title, true, room.top(), room.width() - (entry.isDone ? line + 2 : 0));
    write(entry.detail, false, room.top() + line + 1, room.width());
}

} // namespace tictactoe
