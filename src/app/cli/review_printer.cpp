#include "app/cli/review_printer.h"

#include "app/files/game_files.h"
#include "app/speech/ending_text.h"
#include "app/speech/names.h"
#include "app/speech/review_text.h"
#include "app/speech/study_text.h"
#include "core/coach/review.h"
#include "core/match/match_record.h"

#include <QTextStream>
#include <QThread>

#include <algorithm>

namespace tictactoe {
namespace {

// The first three lines. Scripts read them, so their wording must not change.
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
};

} // namespace

int printReview(const QString& path, const ReadAs& as, QTextStream& out, QTextStream& errors) {
    const LoadedGames loaded = GameFiles::load(path, as);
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
    const NodeId last = tree.lastPlayed(tree.endOfLine());
    const Game game = tree.gameAt(last);
    const std::optional<Ending> ending = tree.info.result ? tree.info.result : endingOf(game);
    out << PrintedReview::facts(tree, ending).join('\n') << Qt::endl;
    const Review review = reviewGame(game, {.threads = QThread::idealThreadCount()},
                                     {MatchRecord::reopened({}, tree).play.opening()})
                              .value_or(Review());
    const std::vector<NodeId> reviewed = tree.movesTo(last);
    for (const NodeId id : tree.pathTo(tree.endOfLine())) {
        out << (std::ranges::binary_search(reviewed, id)
                    ? ReviewText::reviewedMove(game.rules(), review, tree[id].number - 1)
                    : StudyText::move(tree, id) + '.')
            << '\n';
    }
    if (const QString reason = ending ? EndingText::reason(game, *ending) : ""; !reason.isEmpty()) {
        out << reason << '\n';
    }
    out << ReviewText::keyMove(game.rules(), review) << Qt::endl;
    if (out.status() != QTextStream::Ok) {
        errors << PrintedReview::tr("The review could not be written.") << Qt::endl;
        return 1;
    }
    return 0;
}

} // namespace tictactoe
