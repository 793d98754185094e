#include "app/game_files.h"

#include "app/storage/files.h"
#include "app/text/names.h"
#include "core/record/record.h"

#include <QFileInfo>

namespace tictactoe {

LoadedGame GameFiles::read(const QString& path) {
    const QFileInfo info(path);
    QFile file(path);
    LoadedGame loaded;
    if (!info.exists()) {
        loaded.notice = tr("There is no such file.");
    } else if (!info.isFile()) {
        // Reading a pipe or a device could wait for ever.
        loaded.notice = tr("It is not an ordinary file.");
    } else if (!file.open(QIODevice::ReadOnly)) {
        loaded.notice = file.errorString();
    } else {
        loaded = describe(readRecord(file.read(maxRecordBytes + 1).toStdString()));
    }
    if (!loaded.game) {
        loaded.notice = tr("Cannot open %1. %2").arg(info.fileName(), loaded.notice);
    }
    return loaded;
}

LoadedGame GameFiles::parse(const QString& text, Rules current) {
    LoadedGame loaded = describe(readRecord(text.left(maxRecordBytes + 1).toStdString(), current));
    if (!loaded.game) {
        loaded.notice = tr("Cannot paste a game. %1").arg(loaded.notice);
    }
    return loaded;
}

std::optional<QString> GameFiles::write(const QString& path, const Game& game) {
    if (const auto reason = writeAtomically(path, QByteArray::fromStdString(writePsq(game)))) {
        return tr("Cannot save %1. %2").arg(QFileInfo(path).fileName(), *reason);
    }
    return std::nullopt;
}

LoadedGame GameFiles::describe(const RecordReading& reading) {
    QStringList sentences;
    if (const auto& problem = reading.problem) {
        sentences << (problem->line > 0 ? tr("Line %1: %2").arg(problem->line).arg(cause(*problem))
                                        : cause(*problem));
        if (reading.game) {
            sentences << tr("The game is opened up to there.");
        }
    }
    if (reading.game && reading.boardAssumed) {
        sentences << tr("No board is named, so it is taken to be %1.")
                         .arg(Names::board(reading.game->rules()));
    }
    return {reading.game, paragraph(sentences)};
}

QString GameFiles::cause(const RecordProblem& problem) {
    const QString value = QString::fromStdString(problem.value);
    const QString move = QString::number(problem.move);
    switch (problem.cause) {
    case RecordCause::Empty:
        return tr("It is empty.");
    case RecordCause::TooLarge:
        return tr("It is larger than 1 MB.");
    case RecordCause::NotAGame:
        return tr("\"%1\" is neither a .psq record nor pos notation.").arg(value);
    case RecordCause::NotSquare:
        return tr("The board %1 is not square.").arg(value);
    case RecordCause::UnsupportedSize:
        return tr("The board %1 is not between 3x3 and 100x100.").arg(value);
    case RecordCause::UnsupportedLineLength:
        return tr("The line length %1 is not between 3 and the size of the board.").arg(value);
    case RecordCause::NewerVersion:
        return tr("It has format version %1, from a newer version of the game.").arg(value);
    case RecordCause::DamagedSettings:
        return tr("The settings \"%1\" cannot be read.").arg(value);
    case RecordCause::OffBoard:
        return tr("Move %1 (%2) is off the board.").arg(move, value);
    case RecordCause::Taken:
        return tr("Move %1 (%2) is on a taken cell.").arg(move, value);
    case RecordCause::AfterWin:
        return tr("Move %1 (%2) comes after a win.").arg(move, value);
    case RecordCause::UnreadableMove:
        break;
    }
    return tr("Move %1 (%2) cannot be read.").arg(move, value);
}

} // namespace tictactoe
