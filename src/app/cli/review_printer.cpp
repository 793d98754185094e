#include "app/cli/review_printer.h"

#include "app/files/game_files.h"
#include "app/speech/names.h"
#include "core/coach/review.h"

#include <QTextStream>

namespace tictactoe {
namespace {

// Scripts read these lines, so they keep their wording when the window's changes.
class PrintedReview {
    Q_DECLARE_TR_FUNCTIONS(PrintedReview)

public:
    static QString board(Rules rules) {
        const QString line =
            tr("Board: %1x%1, %2 in a row").arg(rules.size()).arg(rules.lineLength());
        return rules.rule() == Rule::Freestyle
                   ? line
                   : line + ", " + QString::fromStdString(std::string(ruleName(rules.rule())));
    }

    static QStringList facts(const GameTree& tree, std::optional<Ending> ending) {
        const QString result = !ending                            ? tr("Unfinished")
                               : ending->outcome == Outcome::Draw ? tr("Draw")
                               : ending->outcome == Outcome::XWins
                                   ? tr("%1 wins").arg(Names::mark(Mark::X))
                                   : tr("%1 wins").arg(Names::mark(Mark::O));
        return {board(tree.rules()), tr("Moves: %1").arg(tree.pathTo(tree.endOfLine()).size()),
                tr("Result: %1").arg(result)};
    }

    static QString move(const Review& review, int index) {
        const ReviewedMove& move = review.moves.at(index);
        return paragraph({QStringLiteral("%1. %2: %3.")
                              .arg(index + 1)
                              .arg(Names::mark(move.mover), place(move.cell)),
                          judgement(move),
                          move.better ? tr("Better was %1.").arg(place(*move.better)) : ""});
    }

    static QString keyMove(const Review& review) {
        return review.keyMove ? tr("The deciding move: %1").arg(move(review, *review.keyMove))
                              : tr("No move lost the game or let a win go.");
    }

    // Empty where the moves tell it.
    static QString reason(EndReason reason) {
        switch (reason) {
        case EndReason::Foul:
            return tr("The game was lost by a forbidden move.");
        case EndReason::Time:
            return tr("The game was lost on time.");
        case EndReason::Resignation:
            return tr("The game was resigned.");
        case EndReason::Agreement:
            return tr("The draw was agreed.");
        case EndReason::Forfeit:
            return tr("The game was forfeited.");
        case EndReason::Unstated:
            return tr("The record gives this result without a reason.");
        default:
            return {};
        }
    }

private:
    static QString place(Cell cell) {
        return tr("row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
    }

    static QString judgement(const ReviewedMove& move) {
        switch (move.judgement) {
        case Judgement::Wins:
            return tr("It wins.");
        case Judgement::Best:
            return move.proved ? tr("A best move.") : tr("It looks best.");
        case Judgement::Good:
            return move.proved ? tr("A good move.") : tr("It looks good.");
        case Judgement::Mistake:
            return tr("It looks like a mistake.");
        case Judgement::LetsWinGo:
            return move.proved ? tr("It lets a win go.") : tr("It seems to let a win go.");
        case Judgement::Loses:
            return move.proved ? tr("It loses the game.") : tr("It seems to lose the game.");
        case Judgement::AlreadyLost:
            break;
        }
        return move.proved ? tr("The game was already lost.") : tr("The game seems already lost.");
    }
};

} // namespace

int printReview(const QString& path, std::optional<Rule> rule, QTextStream& out,
                QTextStream& errors) {
    const LoadedGames loaded = GameFiles::load(path, rule);
    const QString said =
        paragraph({loaded.notice, loaded.remark,
                   loaded.games.size() > 1 ? PrintedReview::tr("Only the first game is reviewed.")
                                           : QString()});
    if (!said.isEmpty()) {
        errors << said << Qt::endl;
    }
    if (loaded.games.empty()) {
        return 1;
    }
    const GameTree& tree = loaded.games.front();
    const Game game = tree.mainGame();
    const std::optional<Ending> ending = tree.info.result ? tree.info.result : endingOf(game);
    out << PrintedReview::facts(tree, ending).join('\n') << Qt::endl;
    const Review review = reviewGame(game).value_or(Review());
    for (const NodeId id : tree.pathTo(tree.endOfLine())) {
        const GameTree::Node& node = tree[id];
        out << (node.move ? PrintedReview::move(review, node.number - 1)
                          : PrintedReview::tr("%1 passes.").arg(Names::mark(node.mover)))
            << '\n';
    }
    if (const QString reason = ending ? PrintedReview::reason(ending->reason) : "";
        !reason.isEmpty()) {
        out << reason << '\n';
    }
    out << PrintedReview::keyMove(review) << Qt::endl;
    if (out.status() != QTextStream::Ok) {
        errors << PrintedReview::tr("The review could not be written.") << Qt::endl;
        return 1;
    }
    return 0;
}

} // namespace tictactoe
