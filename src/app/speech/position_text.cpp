#include "app/speech/position_text.h"

#include "app/speech/names.h"
#include "app/speech/study_text.h"
#include "app/speech/variant_text.h"
#include "core/rules/fouls.h"

namespace tictactoe {

QStringList PositionText::rows(const Board& board) {
    const Rules rules = board.rules();
    const qsizetype margin = QString::number(rules.size()).size();
    QStringList lines;
    QString columns = QString(margin, ' ');
    for (int index = 0; index < rules.size(); ++index) {
        // Of a column's number, only the last digit has room.
        columns += ' ' + Names::column(rules, index).right(1);
        QString& line = lines.emplace_back(Names::row(rules, index).rightJustified(margin));
        for (int column = 0; column < rules.size(); ++column) {
            const Cell cell{index, column};
            const bool isForbidden = board.isFree(cell) && board.foulAt(cell, Mark::X);
            line += board.isFree(cell) ? (isForbidden ? " #" : " -")
                                       : (board.holds(cell, Mark::X) ? " x" : " o");
        }
    }
    lines.prepend(columns);
    lines << VariantText::ages(board) << VariantText::largeBoard(board);
    lines.removeAll(QString());
    if (!forbiddenCells(board).empty()) {
        lines << tr("The sign # stands for a cell that is forbidden to X.");
    }
    return lines;
}

QStringList PositionText::moves(const Study& study) {
    const GameTree& tree = study.tree();
    QStringList lines;
    for (const NodeId node : tree.pathTo(study.current())) {
        lines << StudyText::move(tree, node);
    }
    return lines.isEmpty() ? QStringList{tr("No move has been played yet.")}
                           : QStringList{tr("The moves:")} + lines;
}

} // namespace tictactoe
