#pragma once

#include "app/files/game_files.h"
#include "gui/commands/library_commands.h"
#include "gui/menus/workspace.h"

#include <QTimer>

#include <map>

namespace tictactoe {

// Open, Save, Copy, Paste, and files that are dropped on the window or sent by the
// system.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(const Workspace& workspace, LibraryCommands& library);

    // Starts the session, with the file if there is one. Returns what the player must be told.
    [[nodiscard]] QString begin(const RequestedChoices& request, const QString& path,
                                const QString& encoding);
    void openFile(const QString& path, const QString& encoding = {});
    [[nodiscard]] bool isBusy() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Source {
        // Empty for the clipboard.
        QString path = {};
        // Empty unless the player chose one.
        QString encoding = {};
    };

    // The file that was opened last.
    struct Collection {
        Source source = {};
        // As they were read or last saved. A lone game, which may be huge, is not kept twice.
        std::vector<GameTree> games = {};
        // Those that were shown since, as they were left.
        std::map<std::size_t, GameTree> edited = {};
        std::size_t shown = 0;
        std::string matchId = {};
    };

    void saveGame(const QString& path);
    void show(const LoadedGames& loaded, const Source& source);
    void remember(const LoadedGames& loaded, const Source& source);
    void chooseGame();
    void showGame(std::size_t index);
    // In the opened file, or else in the library's list.
    void stepToGame(int step);
    void endProgress();
    void chooseEncoding();

    Workspace app_;
    LibraryCommands& library_;
    // From the command line.
    std::optional<Rule> rule_;
    Collection collection_;
    // Sent while a dialog was open.
    std::optional<Source> waitingFile_;
    QTimer afterDialog_;
    Job job_;
    QPointer<ProgressDialog> progress_;
};

} // namespace tictactoe
