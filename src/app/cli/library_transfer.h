#pragma once

#include "app/cli/command_line.h"

#include <QTextStream>

// --export, --import and --explore. Each returns the exit code.
namespace tictactoe {

[[nodiscard]] int exportLibrary(const LaunchOptions& options, QTextStream& errors);

// A bad file or game is named, and stops no other.
[[nodiscard]] int importGames(const LaunchOptions& options, QTextStream& out, QTextStream& errors);

[[nodiscard]] int printExploration(const LaunchOptions& options, QTextStream& out,
                                   QTextStream& errors);

} // namespace tictactoe
