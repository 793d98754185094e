#pragma once

#include "gui/menus/workspace.h"

namespace tictactoe {

// The preferences, and the Help menu.
class SettingsCommands : public QObject {
    Q_OBJECT

public:
    // `language` is the one in use, which the command line may have set.
    SettingsCommands(const Workspace& workspace, Language language);

private:
    void connectSwitch(Command command, bool Preferences::*field);
    void connectLanguages(Language current);
    void connectThemes();
    void showAbout();

    Workspace app_;
};

} // namespace tictactoe
