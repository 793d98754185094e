#pragma once

#include "app/jobs/job.h"
#include "app/library/importer.h"
#include "gui/menus/workspace.h"

#include <QPointer>

namespace tictactoe {

class ProgressDialog;

// Importing into the library, and showing the games that are opened from it.
class LibraryCommands : public QObject {
    Q_OBJECT

public:
    explicit LibraryCommands(const Workspace& workspace);

    // Asks which collection they go into.
    void importPaths(const QStringList& paths);
    [[nodiscard]] bool isBusy() const { return job_.isRunning(); }

private:
    void askHowToImport(const ImportRequest& suggested, const QStringList& collections);
    void start(const ImportRequest& request);
    void finish(const ImportReport& report);
    void showOpening(int percent);
    void showOpened(const std::optional<Match>& match, const QString& notice);

    Workspace app_;
    Job job_;
    QPointer<ProgressDialog> importing_;
    QPointer<ProgressDialog> opening_;
};

} // namespace tictactoe
