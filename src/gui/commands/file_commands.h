#pragma once

#include "app/game_files.h"
#include "gui/commands/game_commands.h"

namespace tictactoe {

// Open, Save, Copy, Paste, and files that are dropped on the window or sent by the system.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(const Workspace& workspace, GameCommands& game);

    // Starts with the file if there is one, and leaves any saved game for the next start.
    void begin(const RequestedChoices& request, const QString& path);
    void openFile(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void chooseFile(bool forSaving);
    void saveFile(const QString& path);
    void show(const LoadedGame& loaded);

    Workspace app_;
    GameCommands& game_;
    QString folder_;
};

} // namespace tictactoe
