#include "app/speech/learn_text.h"

#include "app/speech/names.h"
#include "app/speech/variant_text.h"
#include "core/exercises/progress.h"
#include "core/rules/positions.h"

namespace tictactoe {

QString LearnText::stars(int stars) {
    return tr("%n star(s) of %1", nullptr, stars).arg(Progress::mostStars);
}

QString LearnText::lit(const Exercise& task) {
    const Rules rules = task.start.rules();
    return paragraph({task.litLines.empty()
                          ? QString()
                          : tr("Look at the marks %1.").arg(Names::along(rules, task.litLines)),
                      task.litCells.empty()
                          ? QString()
                          : tr("You can play %1.").arg(Names::atAnyOf(rules, task.litCells))});
}

QString LearnText::kind(const Exercise& exercise) {
    switch (exercise.goal) {
    case Goal::Win:
        return tr("Win in %n", nullptr, exercise.moves);
    case Goal::Defend:
        return tr("Find the defence");
    case Goal::Hold:
        break;
    }
    return tr("Do not lose");
}

QString LearnText::goal(const Stage& stage, bool hasOneDefence) {
    QString task = tr("Play to the end without losing.");
    if (stage.goal == Goal::Win) {
        task = stage.movesLeft == 1 ? tr("Win in one move.")
                                    : tr("Win in %n move(s).", nullptr, stage.movesLeft);
    } else if (stage.goal == Goal::Defend) {
        task = hasOneDefence ? tr("Find the only move that does not lose.")
                             : tr("Find a move that does not lose.");
    }
    return paragraph({tr("You are %1.").arg(Names::mark(stage.board.toMove())), task});
}

QString LearnText::board(Rules rules) {
    if (rules.isVariant()) {
        return tr("The game is %1.").arg(Names::board(rules)) + ' ' +
               VariantText::of(rules.rule()).sentence;
    }
    return tr("The board is %1×%1, and %2 in a row win.").arg(rules.size()).arg(rules.lineLength());
}

QString LearnText::ruling(const Ruling& ruling) {
    const Board& board = ruling.next.board;
    QString reply;
    if (ruling.reply) {
        reply = withCapital(tr("%1 answers %2.")
                                .arg(Names::mark(ownerOf(board, *ruling.reply)),
                                     Names::at(board.rules(), *ruling.reply)));
        reply = paragraph(
            {reply, VariantText::effect(board),
             ruling.finding == Finding::Solved ? QString() : VariantText::outlook(board)});
    }
    const int left = ruling.next.movesLeft;
    const QString win =
        left == 1 ? tr("Now win in one move.") : tr("Now win in %n move(s).", nullptr, left);
    const QString rest = ruling.next.goal == Goal::Win ? win : QString();
    switch (ruling.finding) {
    case Finding::Solved:
        return paragraph({reply, solved(ruling)});
    case Finding::Right:
        return paragraph({tr("Good move."), reply, rest});
    case Finding::Slower:
        return paragraph({tr("That still wins, but there was a faster way."), reply, rest});
    case Finding::Wrong:
        return paragraph(
            {tr("Not that one."), fault(ruling), tr("Your move is taken back. Try again.")});
    case Finding::Unsettled:
        break;
    }
    return tr("That move could not be checked, so it is taken back. Try again.");
}

QString LearnText::solved(const Ruling& ruling) {
    if (!ruling.lines.empty()) {
        return tr("Well done! You win %1.")
            .arg(Names::along(ruling.next.board.rules(), ruling.lines));
    }
    switch (ruling.next.goal) {
    case Goal::Win:
        return tr("Well done! You win.");
    case Goal::Defend:
        return ruling.next.board.rules().isVariant() ? tr("Well done! That is a safe move.")
                                                     : tr("Well done! That stops the attack.");
    case Goal::Hold:
        break;
    }
    return tr("Well done! It is a draw.");
}

QString LearnText::fault(const Ruling& ruling) {
    const Rules rules = ruling.next.board.rules();
    const QString rival = Names::mark(other(ruling.next.board.toMove()));
    const QString lines = Names::along(rules, ruling.lines);
    const QString place =
        ruling.refutation.empty() ? QString() : Names::at(rules, ruling.refutation.front());
    switch (ruling.fault) {
    case Fault::Forbidden:
        return forbidden(ruling.foul.value_or(Foul::Overline));
    case Fault::MissesWin:
        return tr("You could have won at once %1.").arg(lines);
    case Fault::MakesOwnLine:
        return tr("That makes three in a row %1, which loses.").arg(lines);
    case Fault::LeavesLineOpen:
        return tr("Then %1 plays %2, and wins %3.").arg(rival, place, lines);
    case Fault::AllowsFork:
        return tr("Then %1 plays %2, and has two ways to win, %3. You can block only one.")
            .arg(rival, place, lines);
    case Fault::AllowsForcedWin:
        return place.isEmpty() ? tr("Then %1 wins, whatever you do.").arg(rival)
                               : tr("Then %1 plays %2, and wins within %n move(s), whatever you "
                                    "do.",
                                    nullptr, ruling.lossIn)
                                     .arg(rival, place);
    case Fault::NoWinFound:
        return tr("Then %1 plays %2, and the computer finds no sure win for you any more.")
            .arg(rival, place);
    case Fault::TooSlow:
        return tr("That takes longer than the task allows. Look for the quick way.");
    case Fault::MissesPoint:
        return tr("That does not lose, but this task is about another cell.");
    case Fault::LetsWinSlip:
    case Fault::None:
        break;
    }
    return place.isEmpty() ? tr("Then your win is gone.")
                           : tr("Then %1 plays %2, and your win is gone.").arg(rival, place);
}

QString LearnText::forbidden(Foul foul) {
    switch (foul) {
    case Foul::Overline:
        return tr("X may not play there: it makes more than five in a row.");
    case Foul::DoubleFour:
        return tr("X may not play there: it makes two fours at once.");
    case Foul::DoubleThree:
        break;
    }
    return tr("X may not play there: it makes two open threes at once.");
}

QString LearnText::hint(Rules rules, const std::optional<Clues>& clues, int step) {
    if (!clues) {
        return tr("No hint was found for this position.");
    }
    if (step <= 0) {
        return idea(clues->idea);
    }
    if (step == 1 && rules.isVariant()) {
        return tr("Look for a move %1.").arg(Names::along(rules, std::vector{clues->line}));
    }
    return step == 1
               ? tr("Look at the marks %1.").arg(Names::along(rules, std::vector{clues->line}))
               : tr("Play %1.").arg(Names::at(rules, clues->cell));
}

QString LearnText::idea(Idea idea) {
    switch (idea) {
    case Idea::CompleteLine:
        return tr("One of your lines needs just one more mark.");
    case Idea::BlockLine:
        return tr("The other side is about to win. Block it.");
    case Idea::MakeFork:
        return tr("Find a move that gives you two ways to win.");
    case Idea::Force:
        return tr("Threaten to win, so that the other side has to block.");
    case Idea::ThreatenFork:
        return tr("Build a line, so that your next move can give you two ways to win.");
    case Idea::Prepare:
        return tr("Do not attack yet. A quiet move prepares the win.");
    case Idea::StopFork:
        return tr("With its next move, the other side could get two ways to win. Stop that.");
    case Idea::StopAttack:
        return tr("The other side has a winning attack ready. Find where it starts.");
    case Idea::ThinkAhead:
        return tr("For each of your moves, ask what the other side could do next.");
    case Idea::KeepSafe:
        break;
    }
    return tr("Nothing threatens you yet. Find a move that keeps it so.");
}

QString LearnText::claim(const CheckedPuzzle& checked) {
    const int moves = checked.puzzle ? checked.puzzle->moves : 0;
    switch (checked.claim) {
    case Claim::Holds:
        return {};
    case Claim::MayBeFaster:
        return tr("This puzzle's win is proved, but there may be a faster one.");
    case Claim::MayBeSlower:
        return tr("No win as fast as this puzzle's file says was found, but it can be won in %n "
                  "move(s).",
                  nullptr, moves);
    case Claim::WinIsFaster:
        return tr("This puzzle can be won faster than its file says, in %n move(s).", nullptr,
                  moves);
    case Claim::WinIsSlower:
        return tr("This puzzle cannot be won as fast as its file says, but it can in %n move(s).",
                  nullptr, moves);
    case Claim::NoSuchWin:
        return tr("This puzzle is wrong: it cannot be won in as few moves as its file says.");
    case Claim::NoDefence:
        return tr("This puzzle is wrong: every move loses.");
    case Claim::SeveralDefences:
        return tr("This puzzle seems to have more than one defence. Any of them counts.");
    case Claim::NothingToDefend:
        return tr("This puzzle seems wrong: no attack was found to defend against.");
    case Claim::GameIsOver:
        return tr("This puzzle is wrong: its game is already over.");
    case Claim::Unsettled:
        break;
    }
    return tr("This puzzle is too hard for the computer to check, so it cannot be played.");
}

QString LearnText::notPuzzles(int games) {
    return tr("%n game(s) in the file cannot be played as a puzzle. A puzzle's game name (GN) "
              "reads like \"win 3\" or \"defend\".",
              nullptr, games);
}

QString LearnText::theme(PuzzleTheme theme) {
    return QStringList{tr("Win at once"), tr("Forks"), tr("Defence"), tr("Chains of threats"),
                       tr("Longer attacks")}
        .at(static_cast<int>(theme));
}

} // namespace tictactoe
