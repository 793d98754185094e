#include "gui/commands/handout_commands.h"

#include "gui/board/board_picture.h"
#include "gui/dialogs/prompts.h"
#include "gui/dialogs/save_file.h"
#include "gui/widgets/pop_ups.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>

namespace tictactoe {

HandoutCommands::HandoutCommands(const Workspace& workspace) : app_(workspace) {
    app_.commands.on(Command::CopyPicture, [this] {
        QApplication::clipboard()->setImage(boardPicture(app_.match().study().game()));
        app_.narrator.say(tr("A picture of the board is copied."));
    });
    app_.commands.on(Command::Handout, [this] {
        chooseFile(
            app_.window, {tr("Save a picture"), {tr("PNG picture (*.png)")}, true},
            [this](const QString& path) {
                QBuffer png;
                if (boardPicture(app_.match().study().game()).save(&png, "PNG")) {
                    saveFile(app_.window, app_.store, {path, png.data()}, [this, path] {
                        app_.narrator.say(
                            tr("The picture is saved as %1.").arg(QFileInfo(path).fileName()));
                    });
                } else {
                    inform(app_.window, tr("The picture cannot be made."));
                }
            });
    });
}

} // namespace tictactoe
