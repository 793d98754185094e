#include "app/speech/learner_text.h"

#include "app/speech/names.h"

#include <QLocale>

#include <algorithm>
#include <limits>

namespace tictactoe {

QString LearnerText::takeaway(const Takeaway& takeaway, Rules rules) {
    const int length = rules.lineLength();
    QString ofShapes;
    if (takeaway.rose) {
        ofShapes = tr("The Learner now values this more: %1.").arg(shape(*takeaway.rose, length));
    } else if (takeaway.fell) {
        ofShapes = tr("The Learner now values this less: %1.").arg(shape(*takeaway.fell, length));
    }
    QString ofProofs;
    if (takeaway.losingMove) {
        ofProofs = tr("The Learner has proved that move %1 loses.").arg(*takeaway.losingMove);
    } else if (takeaway.positionsProved > 0) {
        ofProofs = tr("The Learner has proved the result of %n more position(s).", nullptr,
                      takeaway.positionsProved);
    }
    if (ofShapes.isEmpty()) {
        return ofProofs.isEmpty() ? tr("The Learner found little new in this game.") : ofProofs;
    }
    // On a larger board a proved position will hardly come up again.
    return rules.size() <= 4 ? paragraph({ofShapes, ofProofs}) : ofShapes;
}

QString LearnerText::shape(NamedShape shape, int lineLength) {
    const int marks = marksInLine(shape.first, lineLength);
    if (shape.first == LineKind::Five) {
        return shape.own ? tr("completing its line") : tr("blocking a line that lacks one mark");
    }
    if (shape.second == LineKind::Nothing && isOpen(shape.first)) {
        return (shape.own ? tr("making a row of %1 with both ends open")
                          : tr("preventing a row of %1 with both ends open"))
            .arg(marks);
    }
    if (shape.second == LineKind::Nothing) {
        return (shape.own ? tr("making a row of %1 with one end closed")
                          : tr("preventing a row of %1 with one end closed"))
            .arg(marks);
    }
    if (shape.first == shape.second) {
        return (shape.own ? tr("making two rows of %1 at once")
                          : tr("preventing two rows of %1 at once"))
            .arg(marks);
    }
    return (shape.own ? tr("making a row of %1 and an open row of %2 at once")
                      : tr("preventing a row of %1 and an open row of %2 at once"))
        .arg(marks)
        .arg(marksInLine(shape.second, lineLength));
}

QString LearnerText::valuedShape(const ValuedShape& valued, int lineLength) {
    return tr("Value %1: %2.")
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
