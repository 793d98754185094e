#include "gui/dialogs/statistics_dialog.h"

#include "app/text/names.h"
#include "gui/dialogs/prompts.h"
#include "gui/widgets/spoken_lists.h"
#include "ui_statistics_dialog.h"

namespace tictactoe {
namespace {

constexpr int firstNumberColumn = 2;

QStringList cellsOf(const Standing& row) {
    QStringList cells = {Names::board(row.rival.rules), Names::rival(row.rival)};
    for (const std::int64_t count : {row.games(), row.wins, row.draws, row.losses}) {
        cells << QString::number(count);
    }
    if (row.rival.opponent != Opponent::Human) {
        cells << QString::number(row.streak.current) << QString::number(row.streak.longest);
    }
    return cells;
}

} // namespace

void showStatistics(QWidget& parent, const Scoreboard& scores) {
    auto* dialog = new QDialog(&parent);
    Ui::StatisticsDialog ui{};
    ui.setupUi(dialog);
    speakRowOnEntry(*ui.table);
    ui.table->setMinimumSize(QSize(24, 8) * dialog->fontMetrics().height());
    for (const Standing& standing : scores.standings()) {
        const QStringList cells = cellsOf(standing);
        auto* item = new QTreeWidgetItem(ui.table, cells);
        QStringList spoken = cells.mid(0, firstNumberColumn);
        for (int column = firstNumberColumn; column < cells.size(); ++column) {
            item->setTextAlignment(column, Qt::AlignCenter);
            spoken << ui.table->headerItem()->text(column) + ": " + cells[column];
        }
        // The focus stays in the first column, so that is where a row is read whole.
        item->setData(0, Qt::AccessibleTextRole, spoken.join(". "));
    }
    const bool empty = ui.table->topLevelItemCount() == 0;
    ui.emptyNote->setVisible(empty);
    ui.note->setVisible(!empty);
    ui.table->setVisible(!empty);
    ui.table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    ui.table->setCurrentItem(ui.table->topLevelItem(0));
    if (!empty) {
        const int lines = ui.table->header()->length() / dialog->fontMetrics().height();
        resizeInLines(*dialog, lines + 4, 24);
    }
    present(dialog);
}

} // namespace tictactoe
