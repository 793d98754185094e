#include "gui/widgets/move_list.h"

#include "app/text/names.h"
#include "gui/widgets/spoken_lists.h"

#include <QScrollBar>

#include <algorithm>

namespace tictactoe {

MoveList::MoveList(QWidget* parent) : QListWidget(parent) {
    setUniformItemSizes(true);
    speakRowOnEntry(*this);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(this, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { emit moveChosen(moves_.at(row(item))); });
}

// Lines that are still right stay, and with them the place of someone who is reading the list.
void MoveList::setBoard(const Board& board) {
    const std::vector<Cell>& moves = board.moves();
    const bool sameLanguage = std::exchange(language_, QLocale().name()) == QLocale().name();
    const auto kept = std::mismatch(moves.begin(), moves.end(), moves_.begin(), moves_.end()).first;
    while (count() > (sameLanguage ? kept - moves.begin() : 0)) {
        delete takeItem(count() - 1);
    }
    moves_ = moves;
    if (count() < board.moveCount()) {
        QStringList lines;
        for (int index = count(); index < board.moveCount(); ++index) {
            lines << Names::numberedMove(index, moves.at(index));
        }
        addItems(lines);
        scrollToBottom();
    }
    updateGeometry();
}

QSize MoveList::sizeHint() const {
    const QString longest = Names::numberedMove(std::max(count(), 98), {98, 98});
    return {fontMetrics().horizontalAdvance(longest) + verticalScrollBar()->sizeHint().width() + 22,
            0};
}

} // namespace tictactoe
