#pragma once

#include "core/study/game_tree.h"

#include <QCoreApplication>

#include <vector>

namespace tictactoe {

struct LoadedGames {
    // Empty when the source was refused.
    std::vector<GameTree> games = {};
    // Without games, why it was refused; with games, what the player must be told, if anything.
    QString notice = {};
    // A mild fact, such as an assumed board, which needs no dialog.
    QString remark = {};
    // The source may hold more than the games do.
    bool isPartial = false;
};

struct EncodedGames {
    // Empty when the format cannot hold the game at all.
    std::optional<QByteArray> bytes = {};
    // Without bytes, why not; with bytes, what the format drops, if anything.
    QString notice = {};
};

// Games in files and on the clipboard, with each problem put into a sentence.
class GameFiles {
    Q_DECLARE_TR_FUNCTIONS(GameFiles)

public:
    // A `rule` takes the place of the one that the record names.
    [[nodiscard]] static LoadedGames load(const QString& path, std::optional<Rule> rule = {});
    // A move list that names no board is played on `current` where it fits.
    [[nodiscard]] static LoadedGames paste(const QString& text, Rules current,
                                           std::optional<Rule> rule = {});
    // In the format that the name's ending picks: .sgf, .psq or .txt. Needs a game.
    [[nodiscard]] static EncodedGames encode(const std::vector<GameTree>& games,
                                             const QString& fileName);
    // The warning against saving over a file that was read in part.
    [[nodiscard]] static QString lossIn(const QString& path);
    // Pos notation and our line for a plain game, and SGF for any other.
    [[nodiscard]] static QString copyText(const GameTree& tree);
};

} // namespace tictactoe
