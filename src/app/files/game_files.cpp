#include "app/files/game_files.h"

#include "app/files/rif_reader.h"
#include "app/files/text_decoder.h"
#include "app/speech/names.h"
#include "app/speech/record_text.h"
#include "core/formats/plain_game.h"
#include "core/formats/sgf.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace tictactoe {
namespace {

std::string_view viewOfBytes(const QByteArray& bytes) {
    return {bytes.data(), static_cast<std::size_t>(bytes.size())};
}

LoadedGames inSentences(RecordReading reading) {
    LoadedGames loaded = {
        .notice = RecordText::notice(reading),
        .remark = RecordText::remark(reading),
        .isPartial = !reading.isWhole(),
        .hasFaults = std::ranges::any_of(
            reading.problems,
            [](const RecordProblem& problem) { return problem.refuses() || problem.endsLine(); }),
        .isEncodingGuessed = std::ranges::count(reading.problems, RecordCause::EncodingAssumed,
                                                &RecordProblem::cause) > 0};
    loaded.hasGuess = loaded.isEncodingGuessed ||
                      std::ranges::any_of(reading.problems, [](const RecordProblem& problem) {
                          return problem.cause == RecordCause::RenjuAssumed ||
                                 problem.cause == RecordCause::RenjuShown ||
                                 problem.cause == RecordCause::RenjuRuledOut ||
                                 problem.cause == RecordCause::LinesJoined;
                      });
    loaded.refusedGames = reading.refusedGames;
    loaded.games = std::move(reading.games);
    return loaded;
}

// Whatever is written must open again.
bool fitsLimits(const std::vector<GameTree>& games, const QByteArray& bytes) {
    std::int64_t nodes = 0;
    for (const GameTree& game : games) {
        nodes += game.idLimit() + nodesForBoard(game.rules());
    }
    return nodes <= maxRecordNodes && std::cmp_less_equal(bytes.size(), maxRecordBytes);
}

} // namespace

QStringList GameFiles::endings() {
    return {"sgf", "lib", "rif", "bdt", "psq", "sav", "pos", "txt", "pgn"};
}

QStringList GameFiles::filters() {
    return {tr("Games (%1)").arg("*." + endings().join(" *.")), tr("All files (*)")};
}

FileBytes GameFiles::bytesOf(const QString& path, bool ofAnySize) {
    const QFileInfo info(path);
    if (!info.exists()) {
        return {.failure = tr("There is no such file.")};
    }
    if (!info.isFile()) {
        // Reading a pipe or a device could wait for ever.
        return {.failure = tr("It is not an ordinary file.")};
    }
    if (!ofAnySize && std::cmp_greater(info.size(), maxRecordBytes)) {
        return {.failure = RecordText::notice({.problems = {{RecordCause::TooLarge}}})};
    }
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        QByteArray bytes = file.readAll();
        if (file.error() == QFile::NoError) {
            return {std::move(bytes)};
        }
    }
    return {.failure = file.errorString()};
}

RecordReading GameFiles::recordIn(const QByteArray& bytes, const ReadAs& as,
                                  const ReadHooks& hooks) {
    return readRecord(viewOfBytes(bytes), {.rule = as.rule,
                                           .decoder = textDecoder(as.encoding),
                                           .earlierGames = hooks.earlierGames,
                                           .goesOn = hooks.goesOn,
                                           .xmlReader = collectRif});
}

LoadedGames GameFiles::read(const QByteArray& bytes, const ReadAs& as, const ReadHooks& hooks) {
    LoadedGames loaded = inSentences(recordIn(bytes, as, hooks));
    loaded.dependsOnEncoding = !isAsciiText(viewOfBytes(bytes));
    return loaded;
}

LoadedGames GameFiles::load(const QString& path, const ReadAs& as, const ReadHooks& hooks) {
    const FileBytes file = bytesOf(path, hooks.earlierGames != nullptr);
    LoadedGames loaded =
        file.failure.isEmpty() ? read(file.bytes, as, hooks) : LoadedGames{.notice = file.failure};
    if (loaded.games.empty()) {
        loaded.notice = tr("Cannot open %1. %2").arg(QFileInfo(path).fileName(), loaded.notice);
    }
    return loaded;
}

LoadedGames GameFiles::paste(const QString& text, Rules current, std::optional<Rule> rule) {
    LoadedGames loaded = inSentences(
        readRecord(text.toStdString(), {.hint = current, .rule = rule, .xmlReader = collectRif}));
    if (loaded.games.empty()) {
        loaded.notice = tr("Cannot paste a game. %1").arg(loaded.notice);
    }
    return loaded;
}

EncodedGames GameFiles::encode(const std::vector<GameTree>& games, const QString& fileName) {
    const QFileInfo file(fileName);
    const auto refusal = [&](const QString& reason) {
        return EncodedGames{.notice = tr("Cannot save %1. %2").arg(file.fileName(), reason)};
    };
    const QString ending = file.suffix().toLower();
    if (ending == "sgf") {
        QByteArray bytes;
        for (const GameTree& game : games) {
            bytes += QByteArray::fromStdString(writeSgf(game));
        }
        return fitsLimits(games, bytes) ? EncodedGames{bytes}
                                        : refusal(tr("It would be too large to be opened again."));
    }
    if (ending == "lib") {
        const RenLibFile library = writeRenLib(games.at(0));
        if (!library.bytes) {
            return refusal(tr("A RenLib library needs five in a row on 15×15, and a start that "
                              "came about by taking turns."));
        }
        const QByteArray bytes = QByteArray::fromStdString(*library.bytes);
        return fitsLimits({games.at(0)}, bytes)
                   ? EncodedGames{bytes, RecordText::dropped(library, games.at(0).rules().rule(),
                                                             games.size() > 1)}
                   : refusal(tr("It would be too large to be opened again."));
    }
    const bool isPsq = ending == "psq";
    if (!isPsq && ending != "txt") {
        return refusal(tr("The name must end in .sgf, .lib, .psq or .txt."));
    }
    const PlainGame plain = plainGameOf(games.at(0), !isPsq);
    if (!plain.game) {
        return refusal(tr("Only SGF can hold a position that did not come about by taking turns."));
    }
    if (!isPsq && !writePos(*plain.game)) {
        return refusal(tr("Pos notation has no letters for a board above 26×26."));
    }
    return {QByteArray::fromStdString(isPsq ? writePsq(*plain.game) : writeRecordText(*plain.game)),
            paragraph({RecordText::dropped(plain, games.size() > 1),
                       isPsq ? RecordText::inPiskvork(plain.game->rules()) : QString()})};
}

QString GameFiles::copyText(const GameTree& tree) {
    const PlainGame plain = plainGameOf(tree, false);
    const bool isPlain = plain.game && !plain.setUpBecameMoves && !plain.stopsAtPass &&
                         !plain.stopsEarly && !plain.dropsVariations && !plain.dropsComments &&
                         !plain.dropsAuthoredProperties;
    return QString::fromStdString(isPlain ? writeRecordText(*plain.game) : writeSgf(tree));
}

} // namespace tictactoe
