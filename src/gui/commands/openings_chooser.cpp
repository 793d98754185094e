#include "gui/commands/openings_chooser.h"

#include "app/activities/watching.h"
#include "app/files/game_files.h"
#include "gui/dialogs/prompts.h"

#include <QFileInfo>

namespace tictactoe {

OpeningsChooser::OpeningsChooser(const Workspace& workspace) : app_(workspace) {
    connect(&job_, &Job::failed, this, [this] {
        inform(app_.window, tr("The file is too much for this computer's memory."));
    });
}

void OpeningsChooser::choose() {
    chooseFile(app_.window, {tr("Choose a file of openings"), GameFiles::filters()},
               [this](const QString& path) { open(path); });
}

void OpeningsChooser::open(const QString& path) {
    job_.start(
        [path](const Budget& budget) {
            return GameFiles::load(path, {},
                                   {.goesOn = [&](double /*share*/) { return !budget.stopped(); }});
        },
        [this, path](const LoadedGames& loaded) { watch(loaded, QFileInfo(path).fileName()); });
}

void OpeningsChooser::watch(const LoadedGames& loaded, const QString& name) {
    const auto* watching = qobject_cast<const Watching*>(&app_.activity());
    if (watching == nullptr) {
        return;
    }
    const std::optional<action::Watch> series = watching->seriesFrom(loaded.games, name);
    if (series) {
        app_.request(*series);
    }
    if (!series || !loaded.notice.isEmpty()) {
        inform(app_.window,
               loaded.notice.isEmpty()
                   ? tr("The file has no opening: a game of a few moves that has not ended.")
                   : loaded.notice);
    }
}

} // namespace tictactoe
