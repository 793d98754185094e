#include "app/text/readout.h"

#include "app/text/names.h"
#include "core/rules/windows.h"

namespace tictactoe {

QString Readout::board(const Board& board) {
    if (!board.rules().isClassic()) {
        return paragraph({marksOf(board, Mark::X), marksOf(board, Mark::O)});
    }
    QStringList rows;
    for (int row = 0; row < board.rules().size(); ++row) {
        rows << lane(board, {row, 0}, Direction::Row);
    }
    return paragraph(rows);
}

QString Readout::lane(const Board& board, Cell through, Direction direction) {
    const Line line = laneThrough(board.rules(), through, direction);
    QStringList parts;
    for (int offset = 0; offset < line.length;) {
        const std::optional<Mark> content = board.at(line.at(offset));
        int run = 1;
        // Three cells are easier to follow one by one.
        while (!content && !board.rules().isClassic() && board.isFree(line.at(offset + run))) {
            ++run;
        }
        parts << (run == 1 ? Names::content(content) : tr("%n empty", nullptr, run));
        offset += run;
    }
    const QString contents = parts.join(", ");
    switch (direction) {
    case Direction::Row:
        return tr("Row %1: %2.").arg(through.row + 1).arg(contents);
    case Direction::Column:
        return tr("Column %1: %2.").arg(through.column + 1).arg(contents);
    case Direction::Diagonal:
        return tr("Down to the right from %1: %2.").arg(Names::place(line.first), contents);
    case Direction::AntiDiagonal:
        break;
    }
    return tr("Down to the left from %1: %2.").arg(Names::place(line.first), contents);
}

QString Readout::marksOf(const Board& board, Mark mark) {
    QStringList rows;
    int count = 0;
    for (int row = 0; row < board.rules().size(); ++row) {
        QStringList columns;
        for (int column = 0; column < board.rules().size(); ++column) {
            if (board.holds({row, column}, mark)) {
                columns << QString::number(column + 1);
            }
        }
        count += static_cast<int>(columns.size());
        if (!columns.isEmpty()) {
            rows << (columns.size() == 1 ? tr("row %1, column %2") : tr("row %1, columns %2"))
                        .arg(row + 1)
                        .arg(columns.join(", "));
        }
    }
    return count == 0 ? tr("%1 has no marks.").arg(Names::mark(mark))
                      : tr("%1 has %n mark(s): %2.", nullptr, count)
                            .arg(Names::mark(mark), rows.join("; "));
}

QString Readout::Figure::text() const {
    return caption + ": " + QString::number(value);
}

std::array<Readout::Figure, 5> Readout::figures(const Scoreboard& scores, const Choices& choices) {
    const Tally total = scores.total(choices.rules);
    const Streak streak = scores.streak(choices.rival());
    return {{{tr("X wins"), total.xWins},
             {tr("O wins"), total.oWins},
             {tr("Draws"), total.draws},
             {tr("Longest unbeaten streak"), streak.longest},
             {tr("Current streak"), streak.current}}};
}

QString Readout::score(const Scoreboard& scores, const Choices& choices) {
    QStringList sentences;
    for (const Figure& figure : figures(scores, choices)) {
        sentences << figure.text() + '.';
    }
    return paragraph(sentences);
}

std::optional<Cell> nextMark(const Board& board, Cell from, Mark mark, bool forward) {
    const Rules rules = board.rules();
    const int count = rules.cellCount();
    for (int distance = 1; distance <= count; ++distance) {
        const int index = rules.indexOf(from) + (forward ? distance : count - distance);
        if (const Cell cell = rules.cellAt(index % count); board.holds(cell, mark)) {
            return cell;
        }
    }
    return std::nullopt;
}

} // namespace tictactoe
