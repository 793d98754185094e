#pragma once

#include "app/cli/command_line.h"
#include "app/files/game_files.h"
#include "core/exercises/exercise.h"
#include "core/study/game_tree.h"
#include "tictactoe/game.h"

#include <QCoreApplication>

#include <functional>
#include <vector>

class QTextStream;

namespace tictactoe {

// Writes a record again in the format that the new name's ending picks.
class Converter {
    Q_DECLARE_TR_FUNCTIONS(Converter)

public:
    // What is to be drawn.
    struct Subject {
        // "png", "svg" or "pdf".
        QString ending;
        const GameTree& game;
        // If there are any, they are printed in place of the game.
        std::vector<Exercise> puzzles = {};
    };

    // Gives the bytes of the file, or none on failure.
    using Painter = std::function<QByteArray(const Subject&)>;

    [[nodiscard]] static bool canWrite(const QString& path);
    // A picture or a PDF.
    [[nodiscard]] static bool isDrawn(const QString& path);

    // Says what is wrong or dropped, and returns the exit code.
    [[nodiscard]] static int convert(const LaunchOptions& options, const Painter& paint,
                                     QTextStream& errors);

    // The command line cannot ask, so where these bytes hold less than the file to write does, it
    // says what would go and refuses, unless --replace is given.
    [[nodiscard]] static bool mayWrite(const QByteArray& bytes, const LaunchOptions& options,
                                       QTextStream& errors);

private:
    [[nodiscard]] static EncodedGames draw(const std::vector<GameTree>& games, const QString& path,
                                           const Painter& paint);
};

} // namespace tictactoe
