#include "gui/panel/history_model.h"

#include "app/speech/history_text.h"
#include "gui/look/colours.h"
#include "gui/look/game_style.h"

#include <QPainter>

#include <algorithm>

namespace tictactoe {
namespace {

// All stands for a game that somebody else won.
HistoryModel::Kind kindOfEntry(const HistoryEntry& entry) {
    using Kind = HistoryModel::Kind;
    if (entry.isStudy || !entry.result) {
        return entry.isStudy ? Kind::Study : Kind::Unfinished;
    }
    if (entry.result->outcome == Outcome::Draw || !entry.side) {
        return entry.result->outcome == Outcome::Draw ? Kind::Drawn : Kind::All;
    }
    return entry.result->outcome == winFor(*entry.side) ? Kind::Won : Kind::Lost;
}

// Nobody has a key for the sign between a board's sides.
QString searchable(QString text) {
    return text.replace(QChar(0xd7), 'x').toCaseFolded();
}

} // namespace

void HistoryModel::setEntries(std::vector<HistoryEntry> entries) {
    if (entries != entries_) {
        beginResetModel();
        entries_ = std::move(entries);
        texts_.clear();
        applyFilter();
        endResetModel();
    }
}

void HistoryModel::setFilter(const QString& words, Kind kind) {
    beginResetModel();
    words_ = searchable(words).split(' ', Qt::SkipEmptyParts);
    kind_ = kind;
    if (words_.isEmpty()) {
        // The language may change before the next search.
        texts_.clear();
    }
    applyFilter();
    endResetModel();
}

void HistoryModel::applyFilter() {
    while (!words_.isEmpty() && texts_.size() < std::ssize(entries_)) {
        const HistoryEntry& entry = entries_[texts_.size()];
        texts_ << searchable(HistoryText::whole(entry) + entry.names[0] + ' ' + entry.names[1]);
    }
    rows_.clear();
    for (int index = 0; index < std::ssize(entries_); ++index) {
        if ((kind_ == Kind::All || kindOfEntry(entries_[index]) == kind_) &&
            std::all_of(words_.cbegin(), words_.cend(),
                        [&](const QString& word) { return texts_[index].contains(word); })) {
            rows_.push_back(index);
        }
    }
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    return role == Qt::DisplayRole && index.isValid() ? HistoryText::whole(entryAt(index.row()))
                                                      : QVariant();
}

QSize HistoryRowPainter::sizeHint(const QStyleOptionViewItem& option,
                                  const QModelIndex& /*index*/) const {
    return {0, 2 * option.fontMetrics.height() + 10};
}

void HistoryRowPainter::paint(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const {
    const HistoryEntry& entry =
        static_cast<const HistoryModel*>(index.model())->entryAt(index.row());
    const BoardColours colours(option.palette);
    painter->save();
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus)) {
        drawCard(*painter, option.rect, option.palette,
                 option.state.testFlag(QStyle::State_Selected) ? colours.behindX : colours.cell,
                 option.state.testFlag(QStyle::State_HasFocus));
    }
    const QRect room = option.rect.adjusted(8, 5, -8, -5);
    const HistoryModel::Kind kind = kindOfEntry(entry);
    const QString result = HistoryText::result(entry);
    painter->setPen(kind == HistoryModel::Kind::Won
                        ? colours.good
                        : (kind == HistoryModel::Kind::Lost ? colours.bad : colours.ink));
    painter->drawText(room, Qt::AlignRight | Qt::AlignTop, result);
    const auto write = [&](const QString& text, const QFont& font, int width, int edge) {
        painter->setFont(font);
        painter->drawText(room, edge, QFontMetrics(font).elidedText(text, Qt::ElideRight, width));
    };
    painter->setPen(colours.ink);
    write(HistoryText::players(entry), scaledFont(option.font, 1, true),
          room.width() - option.fontMetrics.horizontalAdvance(result) - 8, Qt::AlignTop);
    painter->setPen(colours.quiet);
    write(HistoryText::details(entry), scaledFont(option.font, 0.9), room.width(), Qt::AlignBottom);
    painter->restore();
}

} // namespace tictactoe
