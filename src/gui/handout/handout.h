#pragma once

#include "app/cli/converter.h"
#include "gui/handout/drawing.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace tictactoe {

// What is about to be saved.
struct Handout {
    // "png", "svg" or "pdf".
    QString ending;
    QString title;
    // A picture has one.
    std::vector<Drawing> pages;

    // For the command line, in the look that the game starts with.
    [[nodiscard]] static Handout of(const Converter::Subject& subject);

    // Empty when they cannot be made.
    [[nodiscard]] QByteArray bytes() const;
};

// A larger board is hard to read when it is printed whole.
inline constexpr int largestBoardPrintedWhole = 26;

} // namespace tictactoe
