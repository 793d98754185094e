#include "gui/panel/history_model.h"

#include "app/speech/history_text.h"
#include "app/speech/stones.h"
#include "gui/look/colours.h"
#include "gui/look/game_style.h"

#include <QHash>
#include <QPainter>
#include <QSet>

#include <algorithm>
#include <iterator>

namespace tictactoe {

void HistoryModel::follow() {
    std::vector<HistoryEntry> entries = finder_.found().entries;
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

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    return role == Qt::DisplayRole && index.isValid()
               ? HistoryText::whole(entryAt(index.row()), preferences())
               : QVariant();
}

QSize HistoryRowPainter::sizeHint(const QStyleOptionViewItem& option,
                                  const QModelIndex& /*index*/) const {
    return {0, 2 * option.fontMetrics.height() + 10};
}

void HistoryRowPainter::paint(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const {
    const auto& model = static_cast<const HistoryModel&>(*index.model());
    const HistoryEntry& entry = model.entryAt(index.row());
    const StonesOnThisThread look(wantsStones(model.preferences(), entry.rules));
    const BoardColours colours(option.palette);
    painter->save();
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus)) {
        drawCard(*painter, option.rect, option.palette,
                 option.state.testFlag(QStyle::State_Selected) ? colours.behindX : colours.cell,
                 option.state.testFlag(QStyle::State_HasFocus));
    }
    const QRect room = option.rect.adjusted(8, 5, -8, -5);
    const std::optional<Result> own = entry.personsResult();
    const bool isNarrow = room.width() < 26 * option.fontMetrics.height();
    const QString result =
        isNarrow && !own ? HistoryText::score(entry) : HistoryText::result(entry);
    painter->setPen(own == Result::Win ? colours.good
                                       : (own == Result::Loss ? colours.bad : colours.ink));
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
