#include "app/speech/names.h"

#include "core/players/levels.h"

#include <QRegularExpression>

namespace tictactoe {
namespace {

bool bookNamesWanted = false;
bool briefCells = false;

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

void Names::setBriefCells(bool brief) {
    briefCells = brief;
}

QString Names::place(Rules rules, Cell cell) {
    return hasBookNames(rules) ? shortPlace(rules, cell)
                               : tr("row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
}

QString Names::leadingPlace(Rules rules, Cell cell) {
    return hasBookNames(rules) ? shortPlace(rules, cell)
                               : tr("Row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
}

QString Names::places(Rules rules, const std::vector<Cell>& cells) {
    QStringList names;
    for (const Cell cell : cells) {
        names << place(rules, cell);
    }
    return names.join(hasBookNames(rules) ? ", " : "; ");
}

QString Names::shortPlace(Rules rules, Cell cell) {
    return hasBookNames(rules) ? column(rules, cell.column) + row(rules, cell.row)
                               : row(rules, cell.row) + ',' + column(rules, cell.column);
}

// With a comma, Czech and Russian voices would read a decimal number.
QString Names::briefPlace(Rules rules, Cell cell) {
    return shortPlace(rules, cell).replace(',', ' ');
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
    if (briefCells) {
        return briefPlace(board.rules(), cell) + (held ? ", " + mark(*held) : QString());
    }
    return leadingPlace(board.rules(), cell) + ", " + content(held);
}

QString Names::numberedMove(Rules rules, int number, Mark mark, std::optional<Cell> cell) {
    return cell ? QString::number(number) + ". " + Names::mark(mark) + ": " + place(rules, *cell)
                : tr("%1 passes").arg(Names::mark(mark));
}

QString Names::line(Rules rules, const Line& line) {
    const QString from = place(rules, line.first);
    const QString to = place(rules, line.last());
    if (hasBookNames(rules)) {
        return tr("the line from %1 to %2").arg(from, to);
    }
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
        return tr("the diagonal from %1 to %2").arg(from, to);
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

QString Names::rule(Rule rule) {
    switch (rule) {
    case Rule::Freestyle:
        return tr("freestyle");
    case Rule::Exact:
        return tr("exact");
    case Rule::Renju:
        return tr("renju");
    case Rule::Caro:
    case Rule::CaroOverline:
        break;
    }
    return tr("caro");
}

QString Names::foul(Foul foul) {
    switch (foul) {
    case Foul::Overline:
        return tr("six or more in a row");
    case Foul::DoubleFour:
        return tr("two fours");
    case Foul::DoubleThree:
        break;
    }
    return tr("two open threes");
}

QString Names::board(Rules rules) {
    const QString name = tr("%1×%1, %2 in a row").arg(rules.size()).arg(rules.lineLength());
    return rules.rule() == Rule::Freestyle ? name : name + ", " + rule(rules.rule());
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

QString Names::manner(Opponent opponent) {
    switch (opponent) {
    case Opponent::Human:
        return {};
    case Opponent::Easy:
        return tr("Easy plays anywhere at all.");
    case Opponent::Blocker:
        return tr("Blocker stops your lines, but has no plan.");
    case Opponent::Medium:
        return tr("Medium plays well, and sometimes slips.");
    case Opponent::Hard:
        return tr("Hard thinks ahead.");
    case Opponent::Learner:
        break;
    }
    return tr("The Learner gets better with every game.");
}

QString Names::difficulty(Opponent opponent, const Choices& choices) {
    return opponent == Opponent::Hard && hardIsUnbeatable(choices.rules, choices.side)
               ? tr("Hard (unbeatable)")
               : Names::opponent(opponent);
}

QString Names::level(int strength) {
    const std::array<QString, levels.size()> names = {
        tr("Beginner"),    tr("Novice"),           tr("Pupil"),
        tr("Casual"),      tr("Regular"),          tr("Keen"),
        tr("Skilled"),     tr("Club player"),      tr("Tournament player"),
        tr("Expert"),      tr("Candidate master"), tr("Master"),
        tr("Grandmaster"), tr("Champion")};
    return QString("%1 %2 (%3)")
        .arg(QString::fromStdString(strengthText(strength)), names.at(rankOfStrength(strength)),
             QString::number(levelOf(strength).rating));
}

QString Names::rival(const Rival& rival) {
    return rival.strength == 0 ? opponent(rival.opponent)
                               : tr("%1, strength %2")
                                     .arg(opponent(rival.opponent),
                                          QString::fromStdString(strengthText(rival.strength)));
}

QString Names::seat(const Seat& seat) {
    if (seat.kind != Seat::Kind::BuiltIn) {
        return oneLine(seat.name, 24);
    }
    return opponent(seat.opponent) +
           (seat.strength == 0 ? "" : ' ' + QString::fromStdString(strengthText(seat.strength)));
}

QString Names::players(const GameInfo& info) {
    QStringList sentences;
    for (const Mark side : {Mark::X, Mark::O}) {
        if (const QString name = oneLine(info.names.at(seatIndex(side))); !name.isEmpty()) {
            sentences << mark(side) + ": " + name + '.';
        }
    }
    return paragraph(sentences);
}

QString Names::time(std::chrono::milliseconds time) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QString Names::spokenTime(std::chrono::milliseconds time) {
    const int seconds = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(time).count());
    return paragraph(
        {seconds >= 60 ? tr("%n minute(s)", nullptr, seconds / 60) : "",
         seconds % 60 != 0 || seconds == 0 ? tr("%n second(s)", nullptr, seconds % 60) : ""});
}

QString Names::outcome(std::optional<Outcome> outcome) {
    if (!outcome) {
        return tr("Unfinished");
    }
    return outcome == Outcome::Draw
               ? tr("Draw")
               : tr("%1 wins").arg(mark(outcome == Outcome::XWins ? Mark::X : Mark::O));
}

QString oneLine(const std::string& text, int longest) {
    const QString line =
        QString::fromStdString(text.substr(0, std::size_t{8} * longest)).simplified();
    return line.size() > longest ? line.left(longest) + QChar(0x2026) : line;
}

QString paragraph(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace tictactoe
