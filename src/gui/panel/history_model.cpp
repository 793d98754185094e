#include "gui/panel/history_model.h"

#include "app/speech/history_text.h"
#include "gui/look/colours.h"
#include "gui/look/game_style.h"

#include <QHash>
#include <QPainter>
#include <QSet>

#include <algorithm>
#include <iterator>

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

std::function<bool(const HistoryEntry&)> HistoryModel::filter(const QString& words, Kind kind) {
    return [wanted = searchable(words).split(' ', Qt::SkipEmptyParts),
            kind](const HistoryEntry& entry) {
        if (kind != Kind::All && kindOfEntry(entry) != kind) {
            return false;
        }
        const QString text =
            wanted.isEmpty()
                ? QString()
                : searchable(HistoryText::whole(entry) + entry.names[0] + ' ' + entry.names[1]);
        return std::all_of(wanted.begin(), wanted.end(),
                           [&](const QString& word) { return text.contains(word); });
    };
}

void HistoryModel::setEntries(std::vector<HistoryEntry> entries) {
    if (entries == entries_) {
        return;
    }
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    QHash<qint64, int> rows;
    for (const QModelIndex& place : before) {
        rows[entryAt(place.row()).id] = -1;
    }
    entries_.swap(entries);
    for (int row = 0; row < rowCount(); ++row) {
        if (const auto found = rows.find(entryAt(row).id); found != rows.end()) {
            *found = row;
        }
    }
    QModelIndexList after;
    for (const QModelIndex& place : before) {
        after << index(rows[entries[place.row()].id]);
    }
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

void HistoryModel::replace(const QList<qint64>& ids, const std::vector<HistoryEntry>& entries) {
    const QSet<qint64> gone(ids.begin(), ids.end());
    std::vector<HistoryEntry> all;
    std::copy_if(entries_.begin(), entries_.end(), std::back_inserter(all),
                 [&](const HistoryEntry& entry) { return !gone.contains(entry.id); });
    const auto added = all.insert(all.end(), entries.begin(), entries.end());
    std::inplace_merge(all.begin(), added, all.end(), [](const auto& left, const auto& right) {
        return std::pair(left.time, left.id) > std::pair(right.time, right.id);
    });
    setEntries(std::move(all));
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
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
