#include "app/cli/converter.h"

#include "app/files/save_plan.h"
#include "app/library/store.h"
#include "app/speech/learn_text.h"
#include "app/storage/files.h"
#include "core/exercises/puzzle.h"

#include <QFileInfo>
#include <QTextStream>

#include <optional>
#include <utility>

namespace tictactoe {
namespace {

// The data folder is opened only for its trash, so a new file leaves it alone.
DiskFailure writeConverted(const QByteArray& bytes, const LaunchOptions& options) {
    if (!QFileInfo::exists(options.fileToWrite)) {
        return writeAtomically(options.fileToWrite, bytes);
    }
    return Store(options.storeFolder()).replaceFile(options.fileToWrite, bytes);
}

} // namespace

bool Converter::canWrite(const QString& path) {
    return isDrawn(path) ||
           QStringList{"sgf", "psq", "txt", "lib"}.contains(QFileInfo(path).suffix().toLower());
}

bool Converter::isDrawn(const QString& path) {
    return QStringList{"png", "svg", "pdf"}.contains(QFileInfo(path).suffix().toLower());
}

EncodedGames Converter::draw(const std::vector<GameTree>& games, const QString& path,
                             const Painter& paint) {
    Subject subject{QFileInfo(path).suffix().toLower(), games.front()};
    if (subject.ending != "pdf") {
        const bool hasMore = games.size() > 1 || subject.game.hasVariations();
        return {paint(subject),
                hasMore ? tr("The picture shows only the main line of the first game.") : ""};
    }
    for (const GameTree& game : games) {
        if (std::optional<Exercise> puzzle = puzzleOf(game)) {
            subject.puzzles.push_back(std::move(*puzzle));
        }
    }
    if (subject.puzzles.empty()) {
        return {paint(subject), games.size() > 1 ? tr("The PDF shows only the first game.") : ""};
    }
    const int others = static_cast<int>(games.size() - subject.puzzles.size());
    return {paint(subject), others > 0 ? LearnText::notPuzzles(others) : QString()};
}

bool Converter::mayWrite(const QByteArray& bytes, const LaunchOptions& options,
                         QTextStream& errors) {
    if (options.replaces) {
        return true;
    }
    const QString& path = options.fileToWrite;
    const bool isSource =
        !options.fileToOpen.isEmpty() && QFileInfo(path) == QFileInfo(options.fileToOpen);
    const QString loss =
        SavePlan::of(
            {.path = path, .bytes = bytes, .readAs = isSource ? options.readAs() : ReadAs()})
            .warning;
    if (!loss.isEmpty()) {
        errors << loss << '\n'
               << tr("Nothing is written. Choose another name, or add --replace.") << Qt::endl;
    }
    return loss.isEmpty();
}

int Converter::convert(const LaunchOptions& options, const Painter& paint, QTextStream& errors) {
    const QString& to = options.fileToWrite;
    const auto say = [&](const QString& sentences) {
        if (!sentences.isEmpty()) {
            errors << sentences << Qt::endl;
        }
    };
    const auto cannotSave = [&](const QString& reason) {
        say(tr("Cannot save %1. %2").arg(QFileInfo(to).fileName(), reason));
        return 1;
    };
    const LoadedGames loaded = GameFiles::load(options.fileToOpen, options.readAs());
    say(loaded.notice);
    say(loaded.remark);
    say(loaded.isEncodingGuessed ? tr("If that is wrong, name the encoding with --encoding.") : "");
    if (loaded.games.empty()) {
        return 1;
    }
    const EncodedGames encoded =
        isDrawn(to) ? draw(loaded.games, to, paint) : GameFiles::encode(loaded.games, to);
    if (isDrawn(to) && encoded.bytes == QByteArray()) {
        return cannotSave(tr("The picture could not be drawn."));
    }
    if (encoded.bytes && !mayWrite(*encoded.bytes, options, errors)) {
        return 1;
    }
    if (const auto reason =
            encoded.bytes ? writeConverted(*encoded.bytes, options) : std::nullopt) {
        return cannotSave(*reason);
    }
    say(encoded.notice);
    return encoded.bytes ? 0 : 1;
}

} // namespace tictactoe
