#include "app/speech/names.h"

#include "core/rules/variant.h"

#include <QRegularExpression>

namespace tictactoe {

Names::CellStyle& Names::cellStyle() {
    static CellStyle style;
    return style;
}

bool Names::hasBookNames(Rules rules) {
    return !cellStyle().rowsAndColumns && rules.size() >= 10 && rules.size() <= 26;
}

bool Names::hasPlainNames(Rules rules) {
    return !cellStyle().rowsAndColumns && rules.isClassic();
}

bool Names::hasRegionNames(Rules rules) {
    return !cellStyle().rowsAndColumns && rules.isVariant() && !regionsOf(Board(rules)).empty();
}

QString Names::onRegion(int region) {
    return QStringList{tr("on the top left board"),    tr("on the top middle board"),
                       tr("on the top right board"),   tr("on the middle left board"),
                       tr("on the centre board"),      tr("on the middle right board"),
                       tr("on the bottom left board"), tr("on the bottom middle board"),
                       tr("on the bottom right board")}
        .at(region);
}

QString Names::row(Rules rules, int row) {
    return QString::number(hasBookNames(rules) ? rules.size() - row : row + 1);
}

QString Names::column(Rules rules, int column) {
    return hasBookNames(rules) ? QString(QChar(u'a' + column)) : QString::number(column + 1);
}

QString Names::spokenColumn(Rules rules, int column) {
    if (!hasBookNames(rules) || !cellStyle().spellsLetters) {
        return Names::column(rules, column);
    }
    //: The words by which the 26 Latin letters are spelled aloud, with commas between them.
    return tr("Alfa,Bravo,Charlie,Delta,Echo,Foxtrot,Golf,Hotel,India,Juliett,Kilo,Lima,Mike,"
              "November,Oscar,Papa,Quebec,Romeo,Sierra,Tango,Uniform,Victor,Whiskey,X-ray,Yankee,"
              "Zulu")
        .section(',', column, column);
}

QString Names::place(Rules rules, Cell cell) {
    if (hasRegionNames(rules)) {
        return place(Rules(), Rules().cellAt(Region::squareAt(cell))) + ' ' +
               onRegion(Region::indexAt(cell));
    }
    if (hasPlainNames(rules)) {
        return QStringList{
            tr("the top left corner"),    tr("the top middle"),    tr("the top right corner"),
            tr("the middle left"),        tr("the centre"),        tr("the middle right"),
            tr("the bottom left corner"), tr("the bottom middle"), tr("the bottom right corner")}
            .at(rules.indexOf(cell));
    }
    return hasBookNames(rules) ? briefPlace(rules, cell)
                               : tr("row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
}

QString Names::places(Rules rules, const std::vector<Cell>& cells) {
    QStringList names;
    for (const Cell cell : cells) {
        names << place(rules, cell);
    }
    return names.join(hasBookNames(rules) || hasPlainNames(rules) ? ", " : "; ");
}

QString Names::at(Rules rules, Cell cell) {
    if (hasRegionNames(rules)) {
        return at(Rules(), Rules().cellAt(Region::squareAt(cell))) + ' ' +
               onRegion(Region::indexAt(cell));
    }
    if (hasPlainNames(rules)) {
        return QStringList{tr("in the top left corner"),
                           tr("in the top middle"),
                           tr("in the top right corner"),
                           tr("in the middle left"),
                           tr("in the centre"),
                           tr("in the middle right"),
                           tr("in the bottom left corner"),
                           tr("in the bottom middle"),
                           tr("in the bottom right corner")}
            .at(rules.indexOf(cell));
    }
    return hasBookNames(rules) ? tr("at %1").arg(briefPlace(rules, cell))
                               : tr("at row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
}

QString Names::atAnyOf(Rules rules, const std::vector<Cell>& cells) {
    QStringList names;
    for (const Cell cell : cells) {
        names << at(rules, cell);
    }
    const QString last = names.takeLast();
    return names.isEmpty()
               ? last
               : tr("%1 or %2")
                     .arg(names.join(hasBookNames(rules) || hasPlainNames(rules) ? ", " : "; "),
                          last);
}

QString Names::coordinates(Rules rules, Cell cell) {
    return hasBookNames(rules) ? briefPlace(rules, cell)
                               : tr("Row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
}

QString Names::shortPlace(Rules rules, Cell cell) {
    return hasBookNames(rules) ? column(rules, cell.column) + row(rules, cell.row)
                               : row(rules, cell.row) + ',' + column(rules, cell.column);
}

// With a comma, Czech and Russian voices would read a decimal number.
QString Names::briefPlace(Rules rules, Cell cell) {
    return hasBookNames(rules) && cellStyle().spellsLetters
               ? spokenColumn(rules, cell.column) + ' ' + row(rules, cell.row)
               : shortPlace(rules, cell).replace(',', ' ');
}

std::optional<Cell> Names::cellNamed(Rules rules, const QString& text) {
    static const QRegularExpression form(R"(^(?:([a-z]) ?|(\d{1,3})[ ,./-]+)(\d{1,3})$)");
    const QRegularExpressionMatch parts = form.match(text.simplified().toLower());
    if (!parts.hasMatch()) {
        return std::nullopt;
    }
    const int last = parts.captured(3).toInt();
    if (parts.captured(1).isEmpty()) {
        // The rulers of a board with book names count the rows the other way.
        return hasBookNames(rules) ? std::nullopt
                                   : std::optional(Cell{parts.captured(2).toInt() - 1, last - 1});
    }
    return Cell{rules.size() - last, parts.captured(1).front().unicode() - u'a'};
}

QString Names::cell(const Board& board, Cell cell) {
    const std::optional<Mark> held = board.at(cell);
    if (cellStyle().brief) {
        return briefPlace(board.rules(), cell) + (held ? ", " + content(held) : QString());
    }
    return coordinates(board.rules(), cell) + ", " + content(held);
}

QString Names::numberedMove(Rules rules, int number, Mark mark, std::optional<Cell> cell) {
    return cell ? QString::number(number) + ". " + side(mark) + ": " + place(rules, *cell)
                : withCapital(tr("%1 passes").arg(Names::mark(mark)));
}

QString Names::alongRegions(const Line& line) {
    switch (line.direction) {
    case Direction::Row:
        return QStringList{tr("in the top row of boards"), tr("in the middle row of boards"),
                           tr("in the bottom row of boards")}
            .at(line.first.row / Region::side);
    case Direction::Column:
        return QStringList{tr("in the left column of boards"), tr("in the middle column of boards"),
                           tr("in the right column of boards")}
            .at(line.first.column / Region::side);
    case Direction::Diagonal:
        return tr("on the diagonal of boards from the top left");
    case Direction::AntiDiagonal:
        break;
    }
    return tr("on the diagonal of boards from the top right");
}

QString Names::along(Rules rules, const Line& line) {
    // Among small boards, a line that is no whole row runs through three of their centres.
    if (rules.isVariant() && line.length > Region::side && line.length < rules.size()) {
        return alongRegions(line);
    }
    const Cell first = line.first;
    const Cell last = line.last();
    if (hasBookNames(rules)) {
        return tr("on the line from %1 to %2")
            .arg(briefPlace(rules, first), briefPlace(rules, last));
    }
    const bool whole = line.length == rules.size();
    if (line.direction == Direction::Row) {
        if (hasPlainNames(rules)) {
            return QStringList{tr("in the top row"), tr("in the middle row"),
                               tr("in the bottom row")}
                .at(first.row);
        }
        return whole ? tr("in row %1").arg(first.row + 1)
                     : tr("in row %1, columns %2 to %3")
                           .arg(first.row + 1)
                           .arg(first.column + 1)
                           .arg(last.column + 1);
    }
    if (line.direction == Direction::Column) {
        if (hasPlainNames(rules)) {
            return QStringList{tr("in the left column"), tr("in the middle column"),
                               tr("in the right column")}
                .at(first.column);
        }
        return whole ? tr("in column %1").arg(first.column + 1)
                     : tr("in column %1, rows %2 to %3")
                           .arg(first.column + 1)
                           .arg(first.row + 1)
                           .arg(last.row + 1);
    }
    if (!whole) {
        return tr("on the diagonal from row %1, column %2 to row %3, column %4")
            .arg(first.row + 1)
            .arg(first.column + 1)
            .arg(last.row + 1)
            .arg(last.column + 1);
    }
    return line.direction == Direction::Diagonal ? tr("on the diagonal from the top left")
                                                 : tr("on the diagonal from the top right");
}

QString Names::along(Rules rules, const std::vector<Line>& lines) {
    QString text;
    for (const Line& next : lines) {
        text = text.isEmpty() ? along(rules, next) : tr("%1 and %2").arg(text, along(rules, next));
    }
    return text;
}

} // namespace tictactoe
