#pragma once

#include "app/storage/history_entry.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

#include <vector>

namespace tictactoe {

// The games of the history that pass a filter. A row is put into words only when it is asked for.
class HistoryModel : public QAbstractListModel {
public:
    enum class Kind : std::uint8_t { All, Won, Lost, Drawn, Unfinished, Study };

    using QAbstractListModel::QAbstractListModel;

    void setEntries(std::vector<HistoryEntry> entries);
    // A row must hold each of the words.
    void setFilter(const QString& words, Kind kind);
    [[nodiscard]] const HistoryEntry& entryAt(int row) const { return entries_.at(rows_.at(row)); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void applyFilter();

    std::vector<HistoryEntry> entries_;
    // For searching, made at the first search.
    QStringList texts_;
    std::vector<std::size_t> rows_;
    QStringList words_;
    Kind kind_ = Kind::All;
};

// Draws a game on two lines.
class HistoryRowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace tictactoe
