#pragma once

#include "app/library/game_finder.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

#include <functional>
#include <vector>

namespace tictactoe {

// The start of the list that the finder has found. A row is put into words only when it is asked
// for. The selection follows its games when the list changes.
class HistoryModel : public QAbstractListModel {
public:
    HistoryModel(GameFinder& finder, const Store& store, QObject* parent)
        : QAbstractListModel(parent), finder_(finder), store_(store) {}

    // Takes what the finder has found.
    void follow();
    [[nodiscard]] const HistoryEntry& entryAt(int row) const { return entries_.at(row); }
    [[nodiscard]] const Preferences& preferences() const { return store_.data().preferences; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

    [[nodiscard]] bool canFetchMore(const QModelIndex& /*parent*/) const override {
        return finder_.found().count > rowCount();
    }
    void fetchMore(const QModelIndex& /*parent*/) override { finder_.findMore(); }

private:
    GameFinder& finder_;
    const Store& store_;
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
