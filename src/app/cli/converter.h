#pragma once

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
    [[nodiscard]] static int convert(const QString& from, const QString& to,
                                     std::optional<Rule> rule, const Painter& paint,
                                     QTextStream& errors);
};

} // namespace tictactoe
