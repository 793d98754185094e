#include "gui/commands/file_commands.h"

#include "core/record/record.h"
#include "gui/dialogs/prompts.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QStandardPaths>

namespace tictactoe {

FileCommands::FileCommands(const Workspace& workspace, GameCommands& game)
    : app_(workspace), game_(game) {
    app_.commands.on(Command::Open, [this] { chooseFile(false); });
    app_.commands.on(Command::Save, [this] { chooseFile(true); });
    app_.commands.on(Command::Copy, [this] {
        QApplication::clipboard()->setText(
            QString::fromStdString(writeRecordText(app_.controller.game())));
        app_.narrator.say(tr("The game is copied."));
    });
    app_.commands.on(Command::Paste, [this] {
        show(GameFiles::parse(QApplication::clipboard()->text(), app_.controller.choices().rules));
    });
    app_.window.setAcceptDrops(true);
    qApp->installEventFilter(this);
}

void FileCommands::begin(const RequestedChoices& request, const QString& path) {
    const LoadedGame loaded = path.isEmpty() ? LoadedGame() : GameFiles::read(path);
    app_.controller.begin(request, loaded.game);
    if (!loaded.notice.isEmpty()) {
        // The window is not on the screen yet.
        QTimer::singleShot(0, this, [this, loaded] { inform(app_.window, loaded.notice); });
    }
}

void FileCommands::openFile(const QString& path) {
    show(GameFiles::read(path));
}

bool FileCommands::eventFilter(QObject* watched, QEvent* event) {
    // macOS passes a double-clicked file this way, not as an argument.
    if (event->type() == QEvent::FileOpen) {
        openFile(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }
    if (watched != &app_.window ||
        (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    const QString path = drop->mimeData()->urls().value(0).toLocalFile();
    // Accepting a move would have the file manager delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(!path.isEmpty());
    if (event->type() == QEvent::Drop && !path.isEmpty()) {
        openFile(path);
    }
    return true;
}

void FileCommands::chooseFile(bool forSaving) {
    if (folder_.isEmpty()) {
        folder_ = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        folder_ = QFileInfo::exists(folder_) ? folder_ : QDir::homePath();
    }
    auto* dialog =
        new QFileDialog(&app_.window, forSaving ? tr("Save the game") : tr("Open a game"), folder_,
                        tr("Games (*.psq);;All files (*)"));
    dialog->setAcceptMode(forSaving ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(forSaving ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    dialog->setDefaultSuffix(forSaving ? "psq" : "");
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this, forSaving](const QString& path) {
            folder_ = QFileInfo(path).absolutePath();
            if (forSaving) {
                saveFile(path);
            } else {
                openFile(path);
            }
        },
        Qt::QueuedConnection);
    present(dialog);
}

void FileCommands::saveFile(const QString& path) {
    if (const auto problem = GameFiles::write(path, app_.controller.game())) {
        inform(app_.window, *problem);
    } else {
        app_.narrator.say(tr("The game is saved as %1.").arg(QFileInfo(path).fileName()));
    }
}

void FileCommands::show(const LoadedGame& loaded) {
    if (!loaded.game) {
        inform(app_.window, loaded.notice);
        return;
    }
    game_.askBeforeLeaving([this, loaded] {
        app_.controller.open(*loaded.game);
        if (!loaded.notice.isEmpty()) {
            inform(app_.window, loaded.notice);
        }
    });
}

} // namespace tictactoe
