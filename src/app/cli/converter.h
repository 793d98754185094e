#pragma once

#include "app/cli/command_line.h"
#include "tictactoe/game.h"

#include <QCoreApplication>

#include <functional>

class QTextStream;

namespace tictactoe {

// Writes a record again in the format that the new name's ending picks.
class Converter {
    Q_DECLARE_TR_FUNCTIONS(Converter)

public:
    // Gives the bytes of a PNG file, or none on failure.
    using Painter = std::function<QByteArray(const Game&)>;

    [[nodiscard]] static bool canWrite(const QString& path);
    [[nodiscard]] static bool isPicture(const QString& path);

    // Says what is wrong or dropped, and returns the exit code.
    [[nodiscard]] static int convert(const LaunchOptions& options, const Painter& paint,
                                     QTextStream& errors);

    // The command line cannot ask, so where these bytes hold less than the file to write does, it
    // says what would go and refuses, unless --replace is given.
    [[nodiscard]] static bool mayWrite(const QByteArray& bytes, const LaunchOptions& options,
                                       QTextStream& errors);
};

} // namespace tictactoe
