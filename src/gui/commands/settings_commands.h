#pragma once

#include "gui/commands/engine_commands.h"

namespace tictactoe {

// The preferences, and the Help menu.
class SettingsCommands : public QObject {
    Q_OBJECT

public:
    // `language` is the one in use, which the command line may have set.
    SettingsCommands(const Workspace& workspace, Language language);

private:
    void connectSwitch(Command command, bool Preferences::*field);
    void switchStones(bool on);
    void followStones();
    // The message on show is still in the words that held before.
    void rewordMessage();
    void showPreferences();
    void showKeys();
    void showAbout();

    Workspace app_;
    EngineCommands engines_;
    Language language_;
    bool hadStones_ = false;
};

} // namespace tictactoe
