#include "app/speech/sentences.h"

#include "app/speech/ending_text.h"
#include "app/speech/names.h"
#include "app/speech/opening_text.h"
#include "app/speech/variant_text.h"
#include "core/rules/variant.h"

#include <utility>

namespace tictactoe {
namespace {

// "You" and "the computer" mean something only in the game that the two are playing.
std::optional<Mark> yourMark(const Play& play) {
    return play.isStudying() ? std::nullopt : play.personsMark();
}

// "X", or "Anna (X)" in a game that someone with a name is playing.
QString whoPlays(const Play& play, Mark mark) {
    const Seat& seat = play.seat(mark);
    return play.isStudying() || (seat.isPerson() && seat.name.empty())
               ? Names::mark(mark)
               : QStringLiteral("%1 (%2)").arg(Names::seat(seat), Names::mark(mark));
}

} // namespace

QString Sentences::status(const Play& play) {
    if (const std::optional<Ending> ending = play.ending()) {
        return result(play, *ending);
    }
    return play.isPaused() && !play.isStudying() ? tr("Paused") : turn(play);
}

QString Sentences::result(const Play& play, Ending ending) {
    if (ending.outcome == Outcome::Draw) {
        return tr("It is a draw.");
    }
    const Mark winner = ending.outcome == Outcome::XWins ? Mark::X : Mark::O;
    if (yourMark(play) == winner) {
        return tr("You (%1) win!").arg(Names::mark(winner));
    }
    if (yourMark(play) && play.seat(winner).kind != Seat::Kind::Outside) {
        return tr("The computer (%1) wins.").arg(Names::mark(winner));
    }
    const QString who = whoPlays(play, winner);
    return who == Names::mark(winner) ? withCapital(tr("%1 wins!", "a side").arg(who))
                                      : tr("%1 wins!").arg(who);
}

QString Sentences::turn(const Play& play) {
    const Mark toMove = play.study().game().board().toMove();
    if (play.isStudying()) {
        return tr("Studying: %1 to move.").arg(Names::mark(toMove));
    }
    if (play.runningOpening() != nullptr) {
        return OpeningText::turn(play);
    }
    if (!yourMark(play)) {
        const QString who = whoPlays(play, toMove);
        return (who == Names::mark(toMove) ? tr("%1's turn.") : tr("%1 is to move.")).arg(who);
    }
    return (yourMark(play) == toMove ? tr("Your turn (%1).") : tr("The computer's turn (%1)."))
        .arg(Names::mark(toMove));
}

QString Sentences::situation(const Play& play) {
    if (const std::optional<Ending> ending = play.ending()) {
        const QString reason = EndingText::reason(play.study().game(), *ending);
        return reason.isEmpty() ? result(play, *ending) : reason;
    }
    const Opening* opening = play.isComputersTurn() ? nullptr : play.runningOpening();
    const bool isPaused = play.isPaused() && !play.isStudying();
    if (isPaused && play.isComputersTurn()) {
        return paragraph({pause(true), tr("Press P to go on.")});
    }
    return paragraph({isPaused ? pause(true) : QString(), turn(play),
                      opening == nullptr ? VariantText::outlook(play.study().game().board())
                                         : OpeningText::task(*opening)});
}

QString Sentences::move(Rules rules, Cell cell, Mark mark) {
    return Names::hasPlainNames(rules) || Names::hasRegionNames(rules)
               ? withCapital(tr("%1 plays %2.", "in the centre")
                                 .arg(Names::mark(mark), Names::at(rules, cell)))
               : moveByCoordinates(rules, cell, mark);
}

QString Sentences::moveByCoordinates(Rules rules, Cell cell, Mark mark) {
    return Names::hasBookNames(rules)
               ? withCapital(tr("%1 plays %2.", "h8")
                                 .arg(Names::mark(mark), Names::briefPlace(rules, cell)))
               : withCapital(tr("%1 plays row %2, column %3.")
                                 .arg(Names::mark(mark))
                                 .arg(cell.row + 1)
                                 .arg(cell.column + 1));
}

QString Sentences::spokenMove(Rules rules, Cell cell, Mark mark) {
    if (Names::hasRegionNames(rules) && !Names::cellStyle().brief) {
        return move(rules, cell, mark);
    }
    return Names::cellStyle().brief ? Names::side(mark) + ' ' + Names::briefPlace(rules, cell) + '.'
                                    : moveByCoordinates(rules, cell, mark);
}

QString Sentences::line(const Board& board, const std::vector<Cell>& moves) {
    QStringList sentences;
    Mark mark = board.toMove();
    for (const Cell cell : moves) {
        sentences << move(board.rules(), cell, std::exchange(mark, other(mark)));
    }
    return paragraph(sentences);
}

QString Sentences::opened(const Play& play) {
    const GameTree& tree = play.study().tree();
    if (!play.result() && tree.hasVariations()) {
        return tr("Opened a study with variations: %1.");
    }
    const int moves = tree[tree.endOfLine()].number;
    return moves == 0 ? tr("Opened a position: %1.")
                      : tr("Opened a game of %n move(s): %1.", nullptr, moves);
}

QString Sentences::start(const Match& match, Start how) {
    const Play& play = match.play;
    const QString board = Names::board(match.rules());
    const int moves = match.tree()[match.study().current()].number;
    const bool counts = match.ledger.awaitsScore(play);
    const QString uncounted = counts ? QString() : tr("It does not count in the scores.");
    switch (how) {
    case Start::New:
        return paragraph(
            {match.rules() == Rules() ? tr("New game.") : tr("New game: %1.").arg(board),
             match.rules().isVariant() ? VariantText::of(match.rules().rule()).sentence : QString(),
             uncounted, match.ledger.assisted && counts && play.personsMark() ? costOfHelp() : "",
             situation(play)});
    case Start::Resumed:
        return paragraph(
            {tr("Your game goes on after %n move(s).", nullptr, moves), situation(play)});
    case Start::BroughtBack:
        return paragraph({tr("The game that you left is back."), situation(play)});
    case Start::Opened:
        return paragraph(
            {opened(play).arg(board), Names::players(match.tree().info), situation(play)});
    case Start::PlayedOn:
        return paragraph(
            {tr("Playing on from move %1.").arg(moves + 1), uncounted, situation(play)});
    case Start::SettingUp:
        return tr("Set up a position. Choosing a cell puts an X there, then an O, then clears it. "
                  "Press Shift+Enter to finish, or Escape to cancel.");
    case Start::SetUpCancelled:
        return situation(play);
    case Start::SetUp:
        return paragraph({tr("The position is set up."), situation(play)});
    case Start::Watched:
        return tr("%1 plays X against %2.")
            .arg(Names::seat(play.seat(Mark::X)), Names::seat(play.seat(Mark::O)));
    case Start::Task:
    case Start::Explored:
    case Start::Browsing:
        break;
    }
    return {};
}

QString Sentences::refusal(const Play& play, Cell cell, Refusal why) {
    const Board& board = play.study().game().board();
    switch (why) {
    case Refusal::OffBoard:
        return tr("That cell is off the board.");
    case Refusal::Taken:
        if (Names::hasRegionNames(board.rules())) {
            return tr("That cell is taken by %1.").arg(Names::content(board.at(cell)));
        }
        return tr("%1 is taken by %2.")
            .arg(Names::coordinates(board.rules(), cell), Names::content(board.at(cell)));
    case Refusal::Forbidden:
        return tr("%1 is forbidden to X: %2.")
            .arg(Names::coordinates(board.rules(), cell),
                 Names::foul(board.foulAt(cell, Mark::X).value_or(Foul::DoubleThree)));
    case Refusal::NotInPlay:
        return VariantText::notInPlay(board, Region::indexAt(cell));
    case Refusal::GameOver:
        return tr("The game is over.");
    case Refusal::MustChoose:
        return situation(play);
    case Refusal::AgainstOpening:
        return OpeningText::refusal(*play.runningOpening(), cell);
    case Refusal::NotYourTurn:
        break;
    }
    return status(play);
}

QString Sentences::step(const Play& play, const std::vector<NodeId>& nodes, bool forward) {
    const GameTree& tree = play.study().tree();
    QStringList sentences;
    std::vector<Cell> cells;
    for (const NodeId node : nodes) {
        if (const std::optional<Cell>& cell = tree[node].move) {
            sentences << move(tree.rules(), *cell, tree[node].mover);
            cells.push_back(*cell);
        } else {
            sentences << pass(tree[node].mover);
        }
    }
    if (!forward) {
        sentences = QStringList{
            cells.empty() ? tr("The last step is taken back.")
                          : tr("Taken back: %1.").arg(Names::places(tree.rules(), cells))};
    }
    return paragraph(sentences << situation(play));
}

QString Sentences::pass(Mark mark) {
    return Names::numberedMove(Rules(), 0, mark, std::nullopt) + '.';
}

QString Sentences::pause(bool paused) {
    return paused ? tr("The game is paused.") : tr("The game goes on.");
}

QString Sentences::clocks(const Play& play) {
    if (!play.clocks().setting.isOn()) {
        return tr("This game has no clock.");
    }
    QStringList sentences;
    const Mark first = play.personsMark().value_or(Mark::X);
    for (const Mark mark : {first, other(first)}) {
        sentences << Names::side(mark) + ": " + Names::spokenTime(play.clocks().left(mark)) + '.';
    }
    return paragraph(sentences << (play.isPaused() ? pause(true) : QString()));
}

QString Sentences::lowTime(const Play& play, Mark mark) {
    return withCapital(tr("Time is running out for %1: %2.")
                           .arg(Names::mark(mark), Names::spokenTime(play.clocks().left(mark))));
}

QString Sentences::costOfHelp() {
    return tr("With help, this game cannot extend your streak.");
}

} // namespace tictactoe
