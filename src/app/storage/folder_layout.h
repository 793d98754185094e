#pragma once

#include <QString>

namespace tictactoe {

// Where each file lies in the data folder.
struct FolderLayout {
    QString folder;

    [[nodiscard]] QString pathOf(const QString& name) const { return folder + '/' + name; }

    [[nodiscard]] QString settings() const { return pathOf("tictactoe.ini"); }
    [[nodiscard]] QString goodSettings() const { return settings() + ".good"; }
    [[nodiscard]] QString settingsLock() const { return pathOf("settings.lock"); }
    [[nodiscard]] QString learnerLock() const { return pathOf("learner.lock"); }

    [[nodiscard]] QString games() const { return pathOf("games"); }
    [[nodiscard]] QString savedGame(const QString& id) const { return games() + '/' + id + ".sgf"; }
    // Where the first release has it too, so that neither takes a game from the other.
    [[nodiscard]] QString claim(const QString& id) const { return pathOf("game-" + id + ".lock"); }

    [[nodiscard]] QString history() const { return pathOf("history"); }
    [[nodiscard]] QString pastGame(const QString& id) const {
        return history() + '/' + id + ".sgf";
    }
    [[nodiscard]] QString historyIndex() const { return pathOf("history.index"); }
};

} // namespace tictactoe
