#pragma once

#include "app/jobs/job.h"
#include "gui/menus/workspace.h"

namespace tictactoe {

struct LoadedGames;

// Asks for a file of openings, and starts the watched series again from them.
class OpeningsChooser : public QObject {
    Q_OBJECT

public:
    explicit OpeningsChooser(const Workspace& workspace);

    void choose();

private:
    void open(const QString& path);
    void watch(const LoadedGames& loaded, const QString& name);

    Workspace app_;
    Job job_;
};

} // namespace tictactoe
