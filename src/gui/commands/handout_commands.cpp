#include "gui/commands/handout_commands.h"

#include "gui/dialogs/prompts.h"
#include "gui/dialogs/save_file.h"
#include "gui/handout/diagram_drawing.h"
#include "gui/handout/drawing_files.h"
#include "gui/handout/handout_dialog.h"
#include "gui/widgets/pop_ups.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>

#include <utility>

namespace tictactoe {

HandoutCommands::HandoutCommands(const Workspace& workspace) : app_(workspace) {
    app_.commands.on(Command::CopyPicture, [this] { copyPicture(); });
    app_.commands.on(Command::Handout, [this] { ask(); });
    connect(&app_.session, &Session::changed, this,
            [this] { app_.commands.setEnabled(Command::Handout, app_.activity().parts().board); });
    connect(&app_.commands, &Commands::invokedInVain, this, [this](Command command) {
        if (command == Command::Handout) {
            app_.narrator.say(tr("Open a game first."));
        }
    });
}

void HandoutCommands::copyPicture() {
    const Study& study = app_.match().study();
    QApplication::clipboard()->setImage(
        imageOf(drawingOf(Diagram::of(study.tree(), study.current()))));
    app_.narrator.say(tr("A picture of the board is copied."));
}

void HandoutCommands::ask() {
    const Study& study = app_.match().study();
    HandoutDialog::Source source{.tree = study.tree(),
                                 .shown = study.current(),
                                 .preferences = app_.store.data().preferences};
    source.tree.info = study.record().info;
    if (app_.activity().place() == Place::Puzzles) {
        source.puzzles = app_.session.puzzles.puzzlesToPrint();
    }
    auto* dialog = new HandoutDialog(std::move(source), &app_.window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { save(dialog->handout()); });
    present(dialog);
}

void HandoutCommands::save(const Handout& handout) {
    const QByteArray bytes = handout.bytes();
    if (bytes.isEmpty()) {
        inform(app_.window, tr("The picture cannot be made."));
        return;
    }
    const bool isPdf = handout.ending == "pdf";
    const QString picture =
        handout.ending == "svg" ? tr("SVG picture (*.svg)") : tr("PNG picture (*.png)");
    const FileRequest request =
        isPdf ? FileRequest{tr("Save a handout"), {tr("PDF document (*.pdf)")}, true}
              : FileRequest{tr("Save a picture"), {picture}, true};
    const QString saved =
        isPdf ? tr("The handout is saved as %1.") : tr("The picture is saved as %1.");
    chooseFile(app_.window, request, [this, bytes, saved](const QString& path) {
        saveFile(
            app_.window, app_.store, {path, bytes},
            [this, words = saved.arg(QFileInfo(path).fileName())] { app_.narrator.say(words); });
    });
}

} // namespace tictactoe
