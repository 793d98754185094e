#pragma once

#include "app/files/game_files.h"

namespace tictactoe {

struct SaveRequest {
    QString path;
    // Either the bytes that take the whole file's place,
    QByteArray bytes = {};
    // or one game, which in an SGF collection takes the place of its own earlier version only.
    std::optional<GameTree> game = {};
    // That earlier version, if it is known. Otherwise it is told by its content.
    std::optional<GameTree> asOpened = {};
    // How to read the file that is there.
    ReadAs readAs = {};
};

// What saving would do to the file as it is at this moment.
struct SavePlan {
    // Empty when it cannot be saved.
    std::optional<QByteArray> bytes = {};
    // Without bytes, why not. With bytes, what would be lost; if nothing, there is no need to ask.
    QString warning = {};
    // The file with the game added at its end, where that would lose less.
    std::optional<QByteArray> withGameAdded = {};
    FileBytes target = {};

    // Reads the disk.
    [[nodiscard]] static SavePlan of(const SaveRequest& request);
};

} // namespace tictactoe
