#pragma once

#include <QListWidget>

namespace tictactoe {

// Looks like a table, and is a list to a screen reader, which hears each row once, as a sentence.
// Orca follows a real table's row with all its cells again, as bare numbers.
class RowTable : public QListWidget {
public:
    // The first `textColumns` are set to the left and are spoken without their headings.
    RowTable(const QStringList& headings, int textColumns, QWidget* parent);

    void addRow(const QStringList& cells);
    [[nodiscard]] int neededWidth() const;
    void paintCells(QPainter& painter, QRect row, const QStringList& cells) const;

protected:
    bool event(QEvent* event) override;

private:
    void fit(const QStringList& cells);

    QStringList headings_;
    int textColumns_;
    QList<int> widths_;
};

} // namespace tictactoe
