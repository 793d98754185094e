#include "app/cli/converter.h"

#include "app/files/game_files.h"
#include "app/storage/files.h"

#include <QFileInfo>
#include <QTextStream>

namespace tictactoe {

bool Converter::canWrite(const QString& path) {
    return QStringList{"sgf", "psq", "txt", "png"}.contains(QFileInfo(path).suffix().toLower());
}

bool Converter::isPicture(const QString& path) {
    return path.endsWith(".png", Qt::CaseInsensitive);
}

int Converter::convert(const QString& from, const QString& to, std::optional<Rule> rule,
                       const Painter& paint, QTextStream& errors) {
    const auto say = [&](const QString& sentences) {
        if (!sentences.isEmpty()) {
            errors << sentences << Qt::endl;
        }
    };
    const auto cannotSave = [&](const QString& reason) {
        say(tr("Cannot save %1. %2").arg(QFileInfo(to).fileName(), reason));
        return 1;
    };
    const LoadedGames loaded = GameFiles::load(from, rule);
    say(loaded.notice);
    say(loaded.remark);
    if (loaded.games.empty()) {
        return 1;
    }
    const bool dropsGames = loaded.games.size() > 1 && !to.endsWith(".sgf", Qt::CaseInsensitive);
    if ((loaded.isPartial || dropsGames) && QFileInfo(from) == QFileInfo(to)) {
        say(GameFiles::lossIn(to));
        return cannotSave(tr("Choose another name."));
    }
    EncodedGames encoded;
    if (isPicture(to)) {
        const GameTree& tree = loaded.games.front();
        encoded.bytes = paint(tree.mainGame());
        if (encoded.bytes->isEmpty()) {
            return cannotSave(tr("The picture could not be drawn."));
        }
        if (loaded.games.size() > 1 ||
            tree.inOrder().size() > tree.pathTo(tree.endOfLine()).size() + 1) {
            encoded.notice = tr("The picture shows only the main line of the first game.");
        }
    } else {
        encoded = GameFiles::encode(loaded.games, to);
    }
    if (const auto reason = encoded.bytes ? writeAtomically(to, *encoded.bytes) : std::nullopt) {
        return cannotSave(*reason);
    }
    say(encoded.notice);
    return encoded.bytes ? 0 : 1;
}

} // namespace tictactoe
