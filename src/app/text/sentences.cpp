#include "app/text/sentences.h"

#include "app/text/names.h"

namespace tictactoe {

QString Sentences::status(const GameController& controller) {
    const Choices& choices = controller.choices();
    const Mark toMove = controller.board().toMove();
    if (controller.outcome() == Outcome::Draw) {
        return tr("It is a draw.");
    }
    if (controller.outcome()) {
        const QString winner = Names::mark(other(toMove));
        if (choices.twoPlayers) {
            return tr("%1 wins!").arg(winner);
        }
        return (choices.side == toMove ? tr("The computer (%1) wins.") : tr("You (%1) win!"))
            .arg(winner);
    }
    if (controller.isThinking()) {
        return tr("The computer is thinking…");
    }
    if (choices.twoPlayers) {
        return tr("%1's turn.").arg(Names::mark(toMove));
    }
    return (choices.side == toMove ? tr("Your turn (%1).") : tr("The computer's turn (%1)."))
        .arg(Names::mark(toMove));
}

QString Sentences::situation(const GameController& controller) {
    const Game& game = controller.game();
    if (!game.winningLines().empty()) {
        return tr("%1 wins with %2.")
            .arg(Names::mark(other(game.board().toMove())),
                 Names::lines(game.rules(), game.winningLines()));
    }
    if (controller.outcome() && !game.board().isFull()) {
        return tr("It is a draw: no line can be completed any more.");
    }
    return status(controller);
}

QString Sentences::move(Cell cell, Mark mark) {
    return tr("%1 plays %2.").arg(Names::mark(mark), Names::place(cell));
}

QString Sentences::start(const GameController& controller, Start how, bool streakForfeited) {
    const Board& board = controller.board();
    const QString boardName = Names::board(board.rules());
    QString opening;
    switch (how) {
    case Start::New:
        opening = board.rules().isClassic() ? tr("New game.") : tr("New game: %1.").arg(boardName);
        break;
    case Start::Resumed:
        opening = tr("Your game goes on after %n move(s).", nullptr, board.moveCount());
        break;
    case Start::Opened:
        opening = tr("Opened a game of %n move(s): %1. It does not count in the scores.", nullptr,
                     board.moveCount())
                      .arg(boardName);
        break;
    case Start::Retried:
        opening = tr("Trying again from move %1.").arg(board.moveCount() + 1);
        break;
    }
    const bool slowLearner = controller.choices().matchup().rival.opponent == Opponent::Learner &&
                             how == Start::New && !board.rules().isClassic();
    return paragraph(
        {streakForfeited ? tr("The computer was about to win, so your streak has ended.") : "",
         opening,
         slowLearner ? tr("The Learner learns slowly here, as positions seldom repeat.") : "",
         situation(controller)});
}

QString Sentences::refusal(const Board& board, Cell cell, Refusal why) {
    switch (why) {
    case Refusal::OffBoard:
        return tr("That cell is off the board.");
    case Refusal::Taken:
        return tr("Row %1, column %2 is taken by %3.")
            .arg(cell.row + 1)
            .arg(cell.column + 1)
            .arg(Names::content(board.at(cell)));
    case Refusal::GameOver:
        return tr("The game is over. Press N for a new game.");
    case Refusal::NotYourTurn:
    case Refusal::Forbidden:
    case Refusal::MustChoose:
        break;
    }
    return tr("Wait a moment: the computer is thinking.");
}

QString Sentences::step(const GameController& controller, const std::vector<Cell>& cells,
                        bool forward) {
    if (cells.empty()) {
        return forward ? tr("There is no move to redo.") : tr("There is no move to undo.");
    }
    QStringList sentences;
    if (forward) {
        for (const Cell cell : cells) {
            sentences << move(cell, controller.board().at(cell).value_or(Mark::X));
        }
    } else {
        sentences << tr("Taken back: %1.").arg(Names::places(cells));
    }
    return paragraph(sentences << situation(controller));
}

} // namespace tictactoe
