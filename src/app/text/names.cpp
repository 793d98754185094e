#include "app/text/names.h"

namespace tictactoe {
namespace {

bool bookNamesWanted = false;

} // namespace

void Names::setBookNames(bool wanted) {
    bookNamesWanted = wanted;
}

bool Names::hasBookNames(Rules rules) {
    return bookNamesWanted && rules.size() >= 10 && rules.size() <= 26;
}

QString Names::row(Rules rules, int row) {
    return QString::number(hasBookNames(rules) ? rules.size() - row : row + 1);
}

QString Names::column(Rules rules, int column) {
    return hasBookNames(rules) ? QString(QChar(u'a' + column)) : QString::number(column + 1);
}

QString Names::game() {
    return tr("Tic-Tac-Toe");
}

QString Names::mark(Mark mark) {
    return mark == Mark::X ? tr("X") : tr("O");
}

QString Names::content(std::optional<Mark> mark) {
    return mark ? Names::mark(*mark) : tr("empty");
}

QString Names::place(Cell cell) {
    return tr("row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
}

QString Names::place(Rules rules, Cell cell) {
    return hasBookNames(rules) ? column(rules, cell.column) + row(rules, cell.row) : place(cell);
}

QString Names::places(const std::vector<Cell>& cells) {
    QStringList names;
    for (const Cell cell : cells) {
        names << place(cell);
    }
    return names.join("; ");
}

QString Names::cell(const Board& board, Cell cell) {
    return tr("Row %1, column %2, %3")
        .arg(cell.row + 1)
        .arg(cell.column + 1)
        .arg(content(board.at(cell)));
}

QString Names::numberedMove(int index, Cell cell) {
    return QString::number(index + 1) + ". " + mark(index % 2 == 0 ? Mark::X : Mark::O) + ": " +
           place(cell);
}

QString Names::line(Rules rules, const Line& line) {
    const bool whole = line.length == rules.size();
    const int row = line.first.row + 1;
    const int column = line.first.column + 1;
    if (line.direction == Direction::Row) {
        return whole ? tr("row %1").arg(row)
                     : tr("row %1, columns %2 to %3")
                           .arg(row)
                           .arg(column)
                           .arg(line.last().column + 1);
    }
    if (line.direction == Direction::Column) {
        return whole ? tr("column %1").arg(column)
                     : tr("column %1, rows %2 to %3").arg(column).arg(row).arg(line.last().row + 1);
    }
    if (!whole) {
        return tr("the diagonal from %1 to %2").arg(place(line.first), place(line.last()));
    }
    return line.direction == Direction::Diagonal ? tr("the diagonal from the top left")
                                                 : tr("the diagonal from the top right");
}

QString Names::lines(Rules rules, const std::vector<Line>& lines) {
    QString text;
    for (const Line& next : lines) {
        text = text.isEmpty() ? line(rules, next) : tr("%1 and %2").arg(text, line(rules, next));
    }
    return text;
}

QString Names::board(Rules rules) {
    return tr("%1×%1, %2 in a row").arg(rules.size()).arg(rules.lineLength());
}

QString Names::opponent(Opponent opponent) {
    switch (opponent) {
    case Opponent::Human:
        return tr("Two players");
    case Opponent::Easy:
        return tr("Easy");
    case Opponent::Blocker:
        return tr("Blocker");
    case Opponent::Medium:
        return tr("Medium");
    case Opponent::Hard:
        return tr("Hard");
    case Opponent::Learner:
        break;
    }
    return tr("Learner");
}

QString Names::difficulty(Opponent opponent, const Choices& choices) {
    return opponent == Opponent::Hard && hardIsUnbeatable(choices.rules, choices.side)
               ? tr("Hard (unbeatable)")
               : Names::opponent(opponent);
}

QString Names::rival(const Rival& rival) {
    return rival.strength == 0
               ? opponent(rival.opponent)
               : tr("%1, strength %2").arg(opponent(rival.opponent)).arg(rival.strength);
}

QString Names::outcome(std::optional<Outcome> outcome) {
    if (!outcome) {
        return tr("Unfinished");
    }
    return outcome == Outcome::Draw
               ? tr("Draw")
               : tr("%1 wins").arg(mark(outcome == Outcome::XWins ? Mark::X : Mark::O));
}

QString paragraph(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace tictactoe
