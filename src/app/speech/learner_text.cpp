#include "app/speech/learner_text.h"

#include "app/speech/names.h"
#include "core/rules/positions.h"

#include <QLocale>

#include <algorithm>
#include <limits>

namespace tictactoe {

QString LearnerText::takeaway(const Takeaway& takeaway, const Game& game) {
    const Rules rules = game.rules();
    QStringList sentences;
    if (takeaway.rose || takeaway.fell) {
        sentences
            << (takeaway.rose
                    ? tr("The Learner found a good kind of move.")
                    : tr("The Learner found that one kind of move is worth less than it thought."))
            << shape(takeaway.rose ? *takeaway.rose : *takeaway.fell, rules.lineLength());
    }
    if (const std::optional<Cell> cell = losingCellOf(takeaway, game)) {
        sentences << tr("It now knows that %1's move %2 loses.")
                         .arg(Names::mark(ownerOf(game.board(), *cell)), Names::at(rules, *cell));
    }
    return sentences.isEmpty() ? tr("The Learner will remember how this game went.")
                               : paragraph(sentences);
}

// On a larger board a proved position will hardly come up again.
std::optional<Cell> losingCellOf(const Takeaway& takeaway, const Game& game) {
    if (!takeaway.losingMove || game.rules().size() > 4) {
        return std::nullopt;
    }
    return game.board().moves().at(game.setUpCount() + *takeaway.losingMove - 1);
}

QString LearnerText::shape(NamedShape shape, int lineLength) {
    const int marks = marksInLine(shape.first, lineLength);
    if (shape.first == LineKind::Five) {
        return shape.own ? tr("Such a move finishes a line.")
                         : tr("Such a move blocks a line that needs only one more mark.");
    }
    if (shape.second == LineKind::Nothing && isOpen(shape.first)) {
        return (shape.own ? tr("Such a move makes %1 in a row, with room at both ends.")
                          : tr("Such a move keeps the other side from making %1 in a row with room "
                               "at both ends."))
            .arg(marks);
    }
    if (shape.second == LineKind::Nothing) {
        return (shape.own ? tr("Such a move makes %1 in a row, with room at one end.")
                          : tr("Such a move keeps the other side from making %1 in a row with room "
                               "at one end."))
            .arg(marks);
    }
    if (shape.first == shape.second) {
        return (shape.own ? tr("Such a move makes %1 in a row in two directions at once.")
                          : tr("Such a move keeps the other side from making %1 in a row in two "
                               "directions at once."))
            .arg(marks);
    }
    return (shape.own ? tr("Such a move makes %1 in a row one way, and %2 with room at both ends "
                           "another way.")
                      : tr("Such a move keeps the other side from making %1 in a row one way, and "
                           "%2 with room at both ends another way."))
        .arg(marks)
        .arg(marksInLine(shape.second, lineLength));
}

QString LearnerText::valuedShape(const ValuedShape& valued, int lineLength) {
    return tr("%2 Points: %1.")
        .arg(QLocale().toString(qRound64(valued.value)), shape(valued.shape, lineLength));
}

QString LearnerText::checkpoint(const Checkpoint& point) {
    const auto games = static_cast<int>(
        std::min<std::uint32_t>(point.gamesLearned, std::numeric_limits<int>::max()));
    return tr("After %n game(s), against Blocker: won %1, drew %2, lost %3.", nullptr, games)
        .arg(point.wins)
        .arg(point.draws)
        .arg(point.losses);
}

QString LearnerText::summary(const Knowledge& knowledge) {
    const QLocale numbers;
    return paragraph(
        {tr("Board: %1. Games learned: %2. Positions remembered: %3.")
             .arg(Names::board(knowledge.positions.rules()),
                  numbers.toString(knowledge.positions.gameCount()),
                  numbers.toString(static_cast<qulonglong>(knowledge.positions.positionCount()))),
         tr("The Learner trains against itself, and is tested against Blocker.")});
}

} // namespace tictactoe
