#pragma once

#include "app/storage/history_entry.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

#include <functional>
#include <vector>

namespace tictactoe {

// Games of the history. A row is put into words only when it is asked for. The selection follows
// its games when the list changes.
class HistoryModel : public QAbstractListModel {
public:
    enum class Kind : std::uint8_t { All, Won, Lost, Drawn, Unfinished, Study };

    using QAbstractListModel::QAbstractListModel;

    // A game must be of the kind and hold each of the words. For any thread.
    [[nodiscard]] static std::function<bool(const HistoryEntry&)> filter(const QString& words,
                                                                         Kind kind);

    void setEntries(std::vector<HistoryEntry> entries);
    // Takes the games with these ids out, and puts `entries` in.
    void replace(const QList<qint64>& ids, const std::vector<HistoryEntry>& entries);
    [[nodiscard]] const HistoryEntry& entryAt(int row) const { return entries_.at(row); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<HistoryEntry> entries_;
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
