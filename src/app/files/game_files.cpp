#include "app/files/game_files.h"

#include "app/files/text_decoder.h"
#include "app/speech/names.h"
#include "app/speech/record_text.h"
#include "app/storage/files.h"
#include "core/formats/plain_game.h"
#include "core/formats/sgf.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace tictactoe {
namespace {

LoadedGames readGameBytes(const QByteArray& bytes, std::optional<Rules> hint,
                          std::optional<Rule> rule) {
    RecordReading reading = readRecord({bytes.data(), static_cast<std::size_t>(bytes.size())},
                                       {hint, rule, decodeCodePage});
    LoadedGames loaded = {{}, RecordText::notice(reading), RecordText::remark(reading)};
    loaded.isPartial = std::ranges::any_of(reading.problems, [](const RecordProblem& problem) {
        return !problem.isMild() || problem.cause == RecordCause::UnknownRule ||
               problem.cause == RecordCause::TextSkipped ||
               problem.cause == RecordCause::LabelsDropped;
    });
    loaded.games = std::move(reading.games);
    return loaded;
}

} // namespace

LoadedGames GameFiles::load(const QString& path, std::optional<Rule> rule) {
    const QFileInfo info(path);
    QFile file(path);
    LoadedGames loaded;
    if (!info.exists()) {
        loaded.notice = tr("There is no such file.");
    } else if (!info.isFile()) {
        // Reading a pipe or a device could wait for ever.
        loaded.notice = tr("It is not an ordinary file.");
    } else if (!file.open(QIODevice::ReadOnly)) {
        loaded.notice = file.errorString();
    } else {
        const QByteArray bytes = file.read(std::min<qint64>(file.size(), maxRecordBytes) + 1);
        loaded = file.error() == QFile::NoError ? readGameBytes(bytes, std::nullopt, rule)
                                                : LoadedGames{.notice = file.errorString()};
    }
    if (loaded.games.empty()) {
        loaded.notice = tr("Cannot open %1. %2").arg(info.fileName(), loaded.notice);
    }
    return loaded;
}

LoadedGames GameFiles::paste(const QString& text, Rules current, std::optional<Rule> rule) {
    LoadedGames loaded = readGameBytes(text.left(maxRecordBytes + 1).toUtf8(), current, rule);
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
        return {bytes};
    }
    const bool isPsq = ending == "psq";
    if (!isPsq && ending != "txt") {
        return refusal(tr("The name must end in .sgf, .psq or .txt."));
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

QString GameFiles::lossIn(const QString& path) {
    return tr("Saving over %1 could lose a part of it for good.").arg(QFileInfo(path).fileName());
}

QString GameFiles::copyText(const GameTree& tree) {
    const PlainGame plain = plainGameOf(tree, false);
    const bool isPlain = plain.game && !plain.setUpBecameMoves && !plain.stopsAtPass &&
                         !plain.dropsVariations && !plain.dropsComments;
    return QString::fromStdString(isPlain ? writeRecordText(*plain.game) : writeSgf(tree));
}

} // namespace tictactoe
