#pragma once

#include "tictactoe/game.h"

#include <QCoreApplication>

namespace tictactoe {

struct RecordProblem;
struct RecordReading;

struct LoadedGame {
    // Empty when the source was refused.
    std::optional<Game> game = {};
    // Without a game, why it was refused; with one, what the player should know, if anything.
    QString notice = {};
};

// Games in files and on the clipboard, with each problem put into a sentence.
class GameFiles {
    Q_DECLARE_TR_FUNCTIONS(GameFiles)

public:
    [[nodiscard]] static LoadedGame read(const QString& path);
    // Text that names no board is played on `current` where it fits.
    [[nodiscard]] static LoadedGame parse(const QString& text, Rules current);
    // Returns the problem, if there was one.
    [[nodiscard]] static std::optional<QString> write(const QString& path, const Game& game);

private:
    [[nodiscard]] static LoadedGame describe(const RecordReading& reading);
    [[nodiscard]] static QString cause(const RecordProblem& problem);
};

} // namespace tictactoe
