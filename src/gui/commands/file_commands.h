#pragma once

#include "app/files/game_files.h"
#include "gui/commands/workspace.h"

#include <QTimer>

namespace tictactoe {

// Open, Save, Copy, Paste, pictures, and files that are dropped on the window or sent by the
// system.
class FileCommands : public QObject {
    Q_OBJECT

public:
    explicit FileCommands(const Workspace& workspace);

    // Starts the session, with the file if there is one. Returns what the player must be told.
    [[nodiscard]] QString begin(const RequestedChoices& request, const QString& path);
    void openFile(const QString& path);
    [[nodiscard]] bool isBusy() const { return job_.isRunning() || afterDialog_.isActive(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // The games of the file that was opened last, with the edits made to them since.
    struct Collection {
        QString path;
        std::vector<GameTree> games;
        std::size_t shown = 0;
        std::string matchId = {};
    };

    void connectPictures();
    void saveFile(const QString& path);
    void write(const QString& path, const QByteArray& bytes, const QString& done);
    void show(const LoadedGames& loaded, const QString& path);
    void remember(const LoadedGames& loaded, const QString& path);
    void chooseGame();

    Workspace app_;
    // From the command line.
    std::optional<Rule> rule_;
    Collection collection_;
    // The canonical paths of opened files that may hold more than was read.
    QStringList partlyRead_;
    // Sent while a dialog was open.
    std::optional<QString> waitingFile_;
    QTimer afterDialog_;
    Job job_;
};

} // namespace tictactoe
