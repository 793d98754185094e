#include "gui/handout/move_notation.h"

#include "app/speech/names.h"
#include "core/formats/markup.h"

#include <optional>
#include <string>

namespace tictactoe {

QString MoveNotation::of(const GameTree& tree, NodeId id) {
    const GameTree::Node node = tree[id];
    const std::optional<Cell> move = node.move;
    // No line breaks between a number and its cell.
    const QString words =
        move ? QString::number(node.number) + '.' + QChar(QChar::Nbsp) +
                   Names::shortPlace(tree.rules(), *move)
             : Names::numberedMove(tree.rules(), node.number, node.mover, std::nullopt);
    return words + QString::fromStdString(std::string(judgementOf(tree.properties(id))));
}

QString MoveNotation::of(Rules rules, const std::vector<Cell>& moves) {
    QStringList parts;
    for (const Cell cell : moves) {
        parts << Names::shortPlace(rules, cell);
    }
    return parts.join(" – ");
}

QString MoveNotation::key(Rules rules) {
    return Names::hasBookNames(rules) ? QString()
                                      : tr("A cell such as 2,3 is in row 2 and column 3.");
}

} // namespace tictactoe
