#include "app/speech/sentences.h"

#include "app/speech/ending_text.h"
#include "app/speech/names.h"

namespace tictactoe {
namespace {

Mark winnerOf(Ending ending) {
    return ending.outcome == Outcome::XWins ? Mark::X : Mark::O;
}

// "You" and "the computer" mean something only in the game that the two are playing.
std::optional<Mark> yourMark(const Match& match) {
    return match.isStudying() ? std::nullopt : match.personsMark();
}

// "X", or "Anna (X)" in a game that someone with a name is playing.
QString whoPlays(const Match& match, Mark mark) {
    const Seat& seat = match.seat(mark);
    return match.isStudying() || (seat.isPerson() && seat.name.empty())
               ? Names::mark(mark)
               : QStringLiteral("%1 (%2)").arg(Names::seat(seat), Names::mark(mark));
}

} // namespace

QString Sentences::status(const GameController& controller) {
    const Match& match = controller.match();
    if (controller.isSettingUp()) {
        return tr("Set up a position");
    }
    if (const std::optional<Ending> ending = match.ending()) {
        return result(match, *ending);
    }
    if (match.isPaused() && !match.isStudying()) {
        return tr("Paused");
    }
    return controller.isThinking() && match.origin() != Origin::Watched
               ? tr("The computer is thinking…")
               : turn(match);
}

QString Sentences::result(const Match& match, Ending ending) {
    if (ending.outcome == Outcome::Draw) {
        return tr("It is a draw.");
    }
    const Mark winner = winnerOf(ending);
    if (yourMark(match) == winner) {
        return tr("You (%1) win!").arg(Names::mark(winner));
    }
    return yourMark(match) && match.seat(winner).kind != Seat::Kind::Outside
               ? tr("The computer (%1) wins.").arg(Names::mark(winner))
               : tr("%1 wins!").arg(whoPlays(match, winner));
}

QString Sentences::turn(const Match& match) {
    const Mark toMove = match.board().toMove();
    if (match.isStudying()) {
        return tr("Studying: %1 to move.").arg(Names::mark(toMove));
    }
    if (match.swap2Stage() != Swap2Stage::None) {
        const QString player = swap2Player(match, match.actor(), match.actor() == Mark::X);
        if (yourMark(match) == match.actor()) {
            return match.awaitsPick() ? tr("Choose your side.")
                                      : tr("Place an %1.").arg(Names::mark(toMove));
        }
        return match.awaitsPick() ? tr("%1 chooses a side.").arg(player)
                                  : tr("%1 places an %2.").arg(player, Names::mark(toMove));
    }
    if (!yourMark(match)) {
        const QString who = whoPlays(match, toMove);
        return (who == Names::mark(toMove) ? tr("%1's turn.") : tr("%1 is to move.")).arg(who);
    }
    return (yourMark(match) == toMove ? tr("Your turn (%1).") : tr("The computer's turn (%1)."))
        .arg(Names::mark(toMove));
}

QString Sentences::swap2Player(const Match& match, Mark seat, bool isFirst) {
    const Seat& player = match.seat(seat);
    if (player.isPerson() && player.name.empty()) {
        return isFirst ? tr("The first player") : tr("The second player");
    }
    return match.personsMark() && player.kind == Seat::Kind::BuiltIn ? tr("The computer")
                                                                     : Names::seat(player);
}

QString Sentences::situation(const GameController& controller) {
    const Match& match = controller.match();
    if (const std::optional<Ending> ending = match.ending(); ending && !controller.isSettingUp()) {
        return reason(match, *ending);
    }
    const bool explains = !match.isStudying() && !match.isComputersTurn();
    return paragraph({status(controller), explains ? swap2Task(match) : QString()});
}

QString Sentences::swap2Task(const Match& match) {
    const int marks = match.board().moveCount();
    switch (match.swap2Stage()) {
    case Swap2Stage::PlaceThree:
        return marks > 0 ? QString()
                         : tr("Swap2 starts with three marks: X, O and X. Make them fair, because "
                              "the other player then chooses a side.");
    case Swap2Stage::FirstChoice:
        return tr("Take X, or take O and move next, or add two marks and let the other player "
                  "choose.");
    case Swap2Stage::PlaceTwo:
        return marks > 3 ? QString() : tr("Add an O and an X. The other player then chooses.");
    case Swap2Stage::SecondChoice:
        return tr("Take X, or take O and move next.");
    case Swap2Stage::None:
        break;
    }
    return {};
}

QString Sentences::reason(const Match& match, Ending ending) {
    const QString words = EndingText::reason(match.game(), ending);
    return words.isEmpty() ? result(match, ending) : words;
}

QString Sentences::move(Rules rules, Cell cell, Mark mark) {
    return tr("%1 plays %2.").arg(Names::mark(mark), Names::place(rules, cell));
}

QString Sentences::briefMove(Rules rules, Cell cell, Mark mark) {
    return Names::mark(mark) + ' ' + Names::briefPlace(rules, cell) + '.';
}

QString Sentences::pick(const Match& match, Swap2Pick choice, Mark seat) {
    const Mark taken = choice == Swap2Pick::TakeX ? Mark::X : Mark::O;
    const Mark seatNow = choice == Swap2Pick::PlaceTwo ? seat : taken;
    const QString player = swap2Player(match, seatNow, seat == Mark::X);
    const std::optional<Mark> yours = match.personsMark();
    if (choice == Swap2Pick::PlaceTwo) {
        return yours == seat ? QString() : tr("%1 adds two marks.").arg(player);
    }
    return paragraph({yours == taken ? "" : tr("%1 takes %2.").arg(player, Names::mark(taken)),
                      yours ? tr("You play %1.").arg(Names::mark(*yours)) : ""});
}

QString Sentences::opening(const Match& match, Start how) {
    const QString board = Names::board(match.rules());
    const int moves = match.tree()[match.current()].number;
    switch (how) {
    case Start::New:
        return paragraph(
            {match.rules() == Rules() ? tr("New game.") : tr("New game: %1.").arg(board),
             match.counts() ? "" : tr("It does not count in the scores."),
             match.isAssisted() && match.counts() && match.personsMark() ? costOfHelp() : ""});
    case Start::Resumed:
        return tr("Your game goes on after %n move(s).", nullptr, moves);
    case Start::Opened:
        return paragraph({tr("Opened a game of %n move(s): %1.", nullptr, moves).arg(board),
                          Names::players(match.tree().info)});
    case Start::PlayedOn:
        return paragraph({tr("Playing on from move %1.").arg(moves + 1),
                          match.counts() ? "" : tr("It does not count in the scores.")});
    case Start::SettingUp:
        return tr("Set up a position: choosing a cell puts an X there, then an O, then clears it.");
    case Start::SetUp:
        return tr("The position is set up.");
    case Start::Watched:
        return tr("%1 plays X against %2.")
            .arg(Names::seat(match.seat(Mark::X)), Names::seat(match.seat(Mark::O)));
    case Start::Task:
        break;
    }
    return {};
}

QString Sentences::start(const GameController& controller, Start how) {
    const bool complete = how == Start::SettingUp || how == Start::Watched;
    return paragraph({opening(controller.match(), how), complete ? "" : situation(controller)});
}

QString Sentences::refusal(const GameController& controller, Cell cell, Refusal why) {
    const Match& match = controller.match();
    const Board& board = match.board();
    switch (why) {
    case Refusal::OffBoard:
        return tr("That cell is off the board.");
    case Refusal::Taken:
        return tr("%1 is taken by %2.")
            .arg(Names::leadingPlace(board.rules(), cell), Names::content(board.at(cell)));
    case Refusal::Forbidden:
        return tr("%1 is forbidden to X: %2.")
            .arg(Names::leadingPlace(board.rules(), cell),
                 Names::foul(board.foulAt(cell, Mark::X).value_or(Foul::DoubleThree)));
    case Refusal::GameOver:
        return tr("The game is over.");
    case Refusal::MustChoose:
        return situation(controller);
    case Refusal::NotYourTurn:
        break;
    }
    if (match.origin() == Origin::Watched) {
        return tr("You are watching. Step back to try a move of your own.");
    }
    return controller.awaitsComputer() ? tr("Wait a moment: the computer is thinking.")
                                       : status(controller);
}

QString Sentences::step(const GameController& controller, const std::vector<NodeId>& nodes,
                        bool forward) {
    if (nodes.empty()) {
        return forward ? tr("There is no move to redo.") : tr("There is no move to undo.");
    }
    const GameTree& tree = controller.match().tree();
    QStringList sentences;
    std::vector<Cell> cells;
    for (const NodeId node : nodes) {
        if (const std::optional<Cell>& cell = tree[node].move) {
            sentences << move(tree.rules(), *cell, tree[node].mover);
            cells.push_back(*cell);
        }
    }
    if (!forward) {
        sentences = QStringList{tr("Taken back: %1.").arg(Names::places(tree.rules(), cells))};
    }
    return paragraph(sentences << situation(controller));
}

QString Sentences::pause(bool paused) {
    return paused ? tr("The game is paused.") : tr("The game goes on.");
}

QString Sentences::clocks(const Match& match) {
    if (!match.clock().isOn()) {
        return tr("This game has no clock.");
    }
    QStringList sentences;
    const Mark first = match.personsMark().value_or(Mark::X);
    for (const Mark mark : {first, other(first)}) {
        sentences << Names::mark(mark) + ": " + Names::spokenTime(match.timeLeft(mark)) + '.';
    }
    return paragraph(sentences << (match.isPaused() ? pause(true) : QString()));
}

QString Sentences::lowTime(const Match& match, Mark mark) {
    return tr("Time is running out for %1: %2.")
        .arg(Names::mark(mark), Names::spokenTime(match.timeLeft(mark)));
}

QString Sentences::drawDeclined() {
    return tr("The computer wants to play on.");
}

QString Sentences::illegalMove() {
    return tr("The computer chose a cell that is not free.");
}

QString Sentences::costOfHelp() {
    return tr("With help, this game cannot extend your streak.");
}

QString Sentences::streakForfeited() {
    return tr("The computer was about to win, so your streak has ended.");
}

} // namespace tictactoe
