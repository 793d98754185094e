#include "app/speech/record_text.h"

#include "app/speech/names.h"

#include <QLocale>

#include <algorithm>

namespace tictactoe {
namespace {

QString sentenceIf(bool holds, const QString& sentence) {
    return holds ? sentence : "";
}

} // namespace

QString RecordText::notice(const RecordReading& reading) {
    QStringList sentences;
    for (const RecordProblem& problem : reading.problems) {
        if (!problem.isMild()) {
            sentences << located(problem, reading);
        }
        if (problem.refuses() && !reading.games.empty()) {
            sentences << tr("That game is left out.");
        } else if (problem.endsLine()) {
            sentences << tr("That line of play is opened up to there.");
        }
    }
    if (reading.furtherProblems > 0) {
        sentences << tr("Further faults like these: %1.").arg(reading.furtherProblems);
    }
    return paragraph(sentences);
}

QString RecordText::firstLoss(const RecordReading& reading) {
    const auto first = std::ranges::find_if(reading.problems, &RecordProblem::losesPart);
    return first == reading.problems.end() ? QString()
                                           : cause(*first, reading.assumedBoard.value_or(Rules()));
}

QString RecordText::remark(const RecordReading& reading) {
    QStringList sentences;
    for (const RecordProblem& problem : reading.problems) {
        if (problem.isMild()) {
            sentences << located(problem, reading);
        }
    }
    return paragraph(sentences);
}

QString RecordText::dropped(const PlainGame& plain, bool hasMoreGames) {
    const QString losses = paragraph(
        {sentenceIf(hasMoreGames, tr("Only the first game is kept.")),
         sentenceIf(plain.setUpBecameMoves, tr("The set-up marks become moves.")),
         sentenceIf(plain.stopsAtPass, tr("The moves from the first pass on are dropped.")),
         sentenceIf(plain.stopsEarly,
                    tr("The moves after a set-up or after the end of the game are dropped.")),
         sentenceIf(plain.dropsVariations, tr("The variations are dropped.")),
         sentenceIf(plain.dropsComments, tr("The comments are dropped.")),
         sentenceIf(plain.dropsDetails, tr("The names, the date and the title are dropped.")),
         sentenceIf(plain.dropsProperties,
                    tr("Labels, times and other SGF properties are dropped.")),
         sentenceIf(plain.dropsResult,
                    tr("The result is dropped, as the board does not show it."))});
    return losses.isEmpty() ? losses : paragraph({losses, tr("SGF keeps everything.")});
}

QString RecordText::dropped(const RenLibFile& file, Rule rule, bool hasMoreGames) {
    const QString losses = paragraph(
        {sentenceIf(hasMoreGames, tr("Only the first game is kept.")),
         sentenceIf(file.setUpBecameMoves, tr("The set-up marks become moves.")),
         sentenceIf(file.dropsSetUps, tr("The variations that set marks up are dropped.")),
         sentenceIf(file.dropsDetails,
                    tr("The names, the date, the title and the result are dropped.")),
         sentenceIf(file.dropsProperties,
                    tr("Signs, arrows and other SGF properties are dropped.")),
         sentenceIf(rule != Rule::Renju,
                    tr("The rule is dropped, and other programs will take it for renju.")),
         sentenceIf(file.hasOtherLetters, tr("The text is written in UTF-8, so RenLib itself will "
                                             "show some letters wrongly."))});
    return losses.isEmpty() ? losses : paragraph({losses, tr("SGF keeps everything.")});
}

QString RecordText::lost(const Loss& loss) {
    constexpr int mostNamed = 10;
    QStringList properties;
    for (const std::string& name : loss.properties) {
        if (properties.size() == mostNamed) {
            properties << "…";
            break;
        }
        properties << QString::fromStdString(name);
    }
    return paragraph(
        {sentenceIf(loss.games > 0, tr("%n game(s) would be lost.", nullptr, loss.games)),
         sentenceIf(loss.moves > 0, tr("%n move(s) would be lost.", nullptr, loss.moves)),
         sentenceIf(loss.variations > 0,
                    tr("%n variation(s) would be lost.", nullptr, loss.variations)),
         sentenceIf(loss.comments > 0,
                    tr("%n comment(s) would be lost or changed.", nullptr, loss.comments)),
         sentenceIf(loss.names, tr("The players' names would be lost.")),
         sentenceIf(loss.dateOrTitle, tr("The date or the title would be lost.")),
         sentenceIf(loss.result, tr("The result would be lost.")),
         sentenceIf(loss.rule, tr("The rule would change.")),
         sentenceIf(!properties.empty(),
                    tr("These SGF properties would be lost: %1.").arg(properties.join(", ")))});
}

QString RecordText::lostBesideGames(const RecordReading& reading) {
    QStringList sentences = {sentenceIf(reading.omissions.contains(Omission::Names),
                                        tr("The players' names would be lost.")),
                             sentenceIf(reading.omissions.contains(Omission::Times),
                                        tr("The thinking times would be lost.")),
                             sentenceIf(reading.omissions.contains(Omission::Text),
                                        tr("The text beside the moves would be lost."))};
    const auto unread = std::ranges::find_if(reading.problems, &RecordProblem::losesPart);
    if (unread != reading.problems.end()) {
        sentences << (reading.games.empty()
                          ? tr("All of it would be lost, since it cannot be opened.")
                          : tr("A part that cannot be read would be lost."))
                  << located(*unread, reading);
    }
    const auto guess =
        std::ranges::find(reading.problems, RecordCause::EncodingAssumed, &RecordProblem::cause);
    if (guess != reading.problems.end()) {
        sentences << tr("Its encoding is only guessed to be %1, so its letters could be spoiled.")
                         .arg(QString::fromStdString(guess->value));
    }
    return paragraph(sentences);
}

QString RecordText::inPiskvork(Rules rules) {
    constexpr int smallest = 6;
    constexpr int largest = 80;
    QStringList sentences;
    if (rules.size() < smallest || rules.size() > largest) {
        sentences << tr("Piskvork will open it wrongly: it needs a board from 6×6 to 80×80.");
    } else if (rules.lineLength() != 5) {
        sentences << tr("Piskvork will open it wrongly: it only plays five in a row.");
    }
    if (rules.rule() != Rule::Freestyle) {
        sentences << tr("Piskvork will not see the rule, and will use the one that it is set to.");
    }
    return paragraph(sentences);
}

QString RecordText::located(const RecordProblem& problem, const RecordReading& reading) {
    const QString sentence = cause(problem, reading.assumedBoard.value_or(Rules()));
    const QString game = QString::number(problem.game);
    const QString line = QString::number(problem.line);
    if (problem.game > 0 && problem.line > 0) {
        return tr("Game %1, line %2: %3").arg(game, line, sentence);
    }
    if (problem.game > 0 && !problem.isMild()) {
        return tr("Game %1: %2").arg(game, sentence);
    }
    return problem.line > 0 ? tr("Line %1: %2").arg(line, sentence) : sentence;
}

QString RecordText::cause(const RecordProblem& problem, Rules assumed) {
    const QString value = QString::fromStdString(problem.value);
    const QString move = QString::number(problem.move);
    switch (problem.cause) {
    case RecordCause::Empty:
        return tr("It is empty.");
    case RecordCause::Binary:
        return tr("It is neither text nor a binary game record.");
    case RecordCause::TooLarge:
        return tr("It is larger than %1 MB.").arg(maxRecordBytes >> 20U);
    case RecordCause::TooManyNodes:
        return paragraph({tr("It is past the limit for moves and marks, which is %1.")
                              .arg(QLocale().toString(maxRecordNodes)),
                          tr("If it is a collection of games, import it into the library.")});
    case RecordCause::TooDeep:
        return tr("A line of play is past the limit for its length, which is %1.")
            .arg(QLocale().toString(maxRecordDepth));
    case RecordCause::NotAGame:
        return value.isEmpty() ? tr("It holds no moves.")
                               : tr("\"%1\" is no game record and no list of moves.").arg(value);
    case RecordCause::AnotherGame:
        return tr("%1 marks a record of another kind of game.").arg(value);
    case RecordCause::NotSquare:
        return tr("The board %1 is not square.").arg(value);
    case RecordCause::UnsupportedSize:
        return tr("The board %1 is not between 3x3 and 100x100.").arg(value);
    case RecordCause::UnsupportedLineLength:
        return tr("The line length %1 is not between 3 and the size of the board.").arg(value);
    case RecordCause::UnsupportedRule:
        return tr("The rule \"%1\" is not known.").arg(value);
    case RecordCause::RuleNeedsFive:
        return tr("The rule \"%1\" needs five in a row.").arg(value);
    case RecordCause::RuleNeedsBoard:
        return tr("The rule \"%1\" needs a board of %2×%2.")
            .arg(value)
            .arg(Rules::ofVariant(ruleNamed(problem.value).value_or(Rule{}))
                     .value_or(Rules())
                     .size());
    case RecordCause::SetUpOutOfTurn:
        return tr("The set-up marks cannot have come about under this rule.");
    case RecordCause::NotInPlay:
        return tr("Move %1 (%2) is on a small board that is not in play.").arg(move, value);
    case RecordCause::OutOfTurn:
        return tr("Move %1 (%2) is a pass or out of turn, which this game does not allow.")
            .arg(move, value);
    case RecordCause::NewerVersion:
        return tr("It has format version %1, which is newer than this game reads.").arg(value);
    case RecordCause::DamagedSettings:
        return tr("The settings \"%1\" cannot be read.").arg(value);
    case RecordCause::BadSetUpMark:
        return tr("The set-up mark %1 is not on a free cell of the board.").arg(value);
    case RecordCause::SetUpWon:
        return tr("In the set-up position %1 has already won.").arg(value);
    case RecordCause::SetUpFull:
        return tr("The set-up position has no free cell.");
    case RecordCause::OffBoard:
        return tr("Move %1 (%2) is off the board.").arg(move, value);
    case RecordCause::Taken:
        return tr("Move %1 (%2) is on a taken cell.").arg(move, value);
    case RecordCause::AfterEnd:
        return tr("Move %1 (%2) comes after the end of the game.").arg(move, value);
    case RecordCause::UnreadableMove:
        return tr("Move %1 (%2) cannot be read.").arg(move, value);
    case RecordCause::LateSetUp:
        return tr("%1 sets up marks that this board or this game does not allow.").arg(value);
    case RecordCause::CutShort:
        return tr("The record is cut short, so moves may be missing.");
    case RecordCause::UnreadableRest:
        return value.isEmpty()
                   ? tr("The end of the file cannot be read, and is left out.")
                   : tr("The part from \"%1\" cannot be read, and is left out.").arg(value);
    case RecordCause::UnknownSetting:
        return tr("The setting \"%1\" is not known, and is ignored.").arg(value);
    case RecordCause::MoveNumberGap:
        return tr("The number %1 is out of order, so moves may be missing.").arg(value);
    case RecordCause::UndecodableText:
        return tr("Some letters are in an encoding that cannot be read, and are replaced.");
    case RecordCause::ExactAssumed:
        return tr("Play goes on after an overlong line, so the rule is taken to be exact.");
    case RecordCause::BoardAssumed:
        return tr("No board is named, so it is taken to be %1.").arg(Names::board(assumed));
    case RecordCause::EncodingAssumed:
        return tr("The text is taken to be in the encoding %1.").arg(value);
    case RecordCause::UnknownRule:
        return tr("The rule \"%1\" is not known, and is ignored.").arg(value);
    case RecordCause::PassAssumed:
        return tr("Move %1 (%2) is out of turn, so a pass is put before it.").arg(move, value);
    case RecordCause::TextSkipped:
        return tr("The text \"%1\" is skipped.").arg(value);
    case RecordCause::RenjuAssumed:
        return tr("A RenLib library names no rule, so it is taken to be renju.");
    case RecordCause::RenjuShown:
        return tr(
            "Some of these games are lost by a forbidden move, so they are all taken to be renju.");
    case RecordCause::RenjuRuledOut:
        return tr("A RenLib library names no rule. This one plays on after moves that renju "
                  "forbids, so its rule is taken to be: %1.")
            .arg(Names::rule(ruleNamed(problem.value).value_or(Rule::Freestyle)));
    case RecordCause::PlaysPastEnd:
        return tr("Play goes on after a winning line, and those moves are kept.");
    case RecordCause::GameToALine:
        return tr("Each line is taken to be a game of its own.");
    case RecordCause::LinesJoined:
        return tr("All the lines together are taken to be one game.");
    case RecordCause::NotXml:
        return tr("The XML cannot be read from here on: %1").arg(value);
    case RecordCause::Cancelled:
        break;
    }
    return tr("The reading was cancelled.");
}

} // namespace tictactoe
