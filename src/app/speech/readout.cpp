#include "app/speech/readout.h"

#include "app/speech/names.h"
#include "app/speech/variant_text.h"
#include "core/rules/fouls.h"
#include "core/rules/variant.h"
#include "core/rules/windows.h"

#include <algorithm>

namespace tictactoe {

QString Readout::board(const Board& board) {
    if (!regionsOf(board).empty()) {
        return VariantText::largeBoard(board);
    }
    if (!board.rules().isClassic()) {
        const std::vector<Cell> forbidden = forbiddenCells(board);
        return paragraph(
            {marksOf(board, Mark::X), marksOf(board, Mark::O),
             forbidden.empty()
                 ? QString()
                 : tr("Forbidden to X: %1.").arg(Names::places(board.rules(), forbidden))});
    }
    QStringList rows;
    for (int row = 0; row < board.rules().size(); ++row) {
        rows << tr("Row %1: %2.")
                    .arg(row + 1)
                    .arg(contents(board, {{row, 0}, Direction::Row, 3}, {}));
    }
    return paragraph(rows << VariantText::ages(board));
}

QString Readout::contents(const Board& board, const Line& line, std::optional<Cell> cursor) {
    const auto isPlain = [&](Cell cell) {
        return board.isFree(cell) && cell != cursor && !board.foulAt(cell, Mark::X);
    };
    QStringList parts;
    for (int offset = 0; offset < line.length;) {
        const Cell cell = line.at(offset);
        int run = 1;
        // Three cells are easier to follow one by one.
        while (isPlain(cell) && !board.rules().isClassic() && isPlain(line.at(offset + run))) {
            ++run;
        }
        const QString words = run == 1 ? content(board, cell) : tr("%n empty", nullptr, run);
        parts << (cell == cursor ? tr("%1 here").arg(words) : words);
        offset += run;
    }
    return parts.join(", ");
}

QString Readout::content(const Board& board, Cell cell) {
    return board.isFree(cell) && board.foulAt(cell, Mark::X) ? tr("forbidden")
                                                             : Names::content(board.at(cell));
}

QString Readout::lane(const Board& board, Cell cursor, Direction direction) {
    const Rules rules = board.rules();
    const Line line = laneThrough(rules, cursor, direction);
    const QString words = contents(board, line, cursor);
    const QString first = Names::place(rules, line.first);
    switch (direction) {
    case Direction::Row:
        return tr("Row %1: %2.").arg(Names::row(rules, cursor.row), words);
    case Direction::Column:
        return (Names::hasBookNames(rules) ? tr("Column %1, from the top: %2.")
                                           : tr("Column %1: %2."))
            .arg(Names::spokenColumn(rules, cursor.column), words);
    case Direction::Diagonal:
        return tr("Diagonal down to the right. First cell: %1. %2.").arg(first, words);
    case Direction::AntiDiagonal:
        break;
    }
    return tr("Diagonal down to the left. First cell: %1. %2.").arg(first, words);
}

QString Readout::around(const Board& board, Cell cursor) {
    if (!regionsOf(board).empty()) {
        return VariantText::smallBoard(board, Region::indexAt(cursor));
    }

    // Clockwise from the top.
    const std::array<std::tuple<QString, Direction, int>, 8> ways = {
        {{tr("Above: %1."), Direction::Column, -1},
         {tr("Above right: %1."), Direction::AntiDiagonal, -1},
         {tr("Right: %1."), Direction::Row, 1},
         {tr("Below right: %1."), Direction::Diagonal, 1},
         {tr("Below: %1."), Direction::Column, 1},
         {tr("Below left: %1."), Direction::AntiDiagonal, 1},
         {tr("Left: %1."), Direction::Row, -1},
         {tr("Above left: %1."), Direction::Diagonal, -1}}};
    QStringList sentences;
    for (const auto& [words, direction, sign] : ways) {
        QStringList marks;
        for (Cell cell = step(cursor, direction, sign);
             board.rules().contains(cell) && !board.isFree(cell) &&
             marks.size() < board.rules().lineLength();
             cell = step(cell, direction, sign)) {
            marks << Names::content(board.at(cell));
        }
        if (const Cell beside = step(cursor, direction, sign);
            board.isFree(beside) && board.foulAt(beside, Mark::X)) {
            marks << content(board, beside);
        }
        if (!marks.isEmpty()) {
            sentences << words.arg(marks.join(", "));
        }
    }
    const bool isForbidden = board.isFree(cursor) && board.foulAt(cursor, Mark::X);
    return Names::cell(board, cursor) + (isForbidden ? ", " + content(board, cursor) : QString()) +
           ". " + (sentences.isEmpty() ? tr("No mark touches it.") : paragraph(sentences));
}

QString Readout::marksOf(const Board& board, Mark mark) {
    const Rules rules = board.rules();
    QStringList rows;
    int count = 0;
    for (int row = 0; row < rules.size(); ++row) {
        QStringList columns;
        for (int column = 0; column < rules.size(); ++column) {
            if (board.holds({row, column}, mark)) {
                columns << (Names::hasBookNames(rules) ? Names::place(rules, {row, column})
                                                       : QString::number(column + 1));
            }
        }
        count += static_cast<int>(columns.size());
        if (!columns.isEmpty() && Names::hasBookNames(rules)) {
            rows << columns.join(", ");
        } else if (!columns.isEmpty()) {
            rows << (columns.size() == 1 ? tr("row %1, column %2") : tr("row %1, columns %2"))
                        .arg(row + 1)
                        .arg(columns.join(", "));
        }
    }
    return count == 0 ? withCapital(tr("%1 has no marks.").arg(Names::mark(mark)))
                      : withCapital(tr("%1 has %n mark(s): %2.", nullptr, count)
                                        .arg(Names::mark(mark), rows.join("; ")));
}

QString Readout::Figure::text() const {
    return caption + ": " + QString::number(value);
}

std::vector<Readout::Figure> Readout::figures(const Choices& choices, const Scoreboard& scores,
                                              const Series& series) {
    if (series.isOn() && choices.twoPlayers) {
        const auto wins = [&](std::size_t place) {
            const std::string& name = series.names.at(place);
            return Figure{oneLine(name), series.wins.at(place), oneLine(name, 14)};
        };
        return {wins(0), wins(1), {tr("Draws"), series.draws}};
    }
    const Tally total = scores.total(choices.rules);
    const Streak streak = choices.usesEngine() ? Streak() : scores.streak(choices.rival());
    return {{tr("X wins"), total.xWins, {}, Mark::X},
            {tr("O wins"), total.oWins, {}, Mark::O},
            {tr("Draws"), total.draws},
            {tr("Longest unbeaten streak"), streak.longest, tr("Longest unbeaten")},
            {tr("Current streak"), streak.current, tr("Unbeaten now")}};
}

QString Readout::record(const Choices& choices, const Scoreboard& scores) {
    if (choices.twoPlayers || choices.usesEngine()) {
        return {};
    }
    const Standing standing = standingAgainst(scores, choices.rival());
    return tr("You against %1: won %2, drew %3, lost %4")
        .arg(Names::rival(choices.rival()))
        .arg(standing.wins)
        .arg(standing.draws)
        .arg(standing.losses);
}

QString Readout::score(const std::vector<Figure>& figures) {
    QStringList sentences;
    for (const Figure& figure : figures) {
        sentences << figure.text() + '.';
    }
    return paragraph(sentences);
}

Standing standingAgainst(const Scoreboard& scores, const Rival& rival) {
    const std::vector<Standing> all = scores.standings();
    const auto found = std::ranges::find(all, rival, &Standing::rival);
    return found == all.end() ? Standing{rival} : *found;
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
