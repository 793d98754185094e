#include "gui/commands/file_commands.h"

#include "app/speech/history_text.h"
#include "app/speech/names.h"
#include "core/exercises/puzzle.h"
#include "gui/board/board_picture.h"
#include "gui/dialogs/prompts.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace tictactoe {
namespace {

bool holdsPuzzles(const LoadedGames& loaded) {
    return !loaded.games.empty() && puzzleOf(loaded.games.front());
}

} // namespace

FileCommands::FileCommands(const Workspace& workspace) : app_(workspace) {
    app_.commands.on(Command::Open, [this] {
        chooseFile(
            app_.window,
            {tr("Open a game"), {tr("Games (*.sgf *.psq *.lib *.txt *.pgn)"), tr("All files (*)")}},
            [this](const QString& path) { openFile(path); });
    });
    app_.commands.on(Command::Save, [this] {
        chooseFile(app_.window,
                   {tr("Save the game"),
                    {tr("SGF, with variations (*.sgf)"), tr("Piskvork (*.psq)"),
                     tr("List of moves (*.txt)")},
                    true},
                   [this](const QString& path) { saveFile(path); });
    });
    app_.commands.on(Command::GamesInFile, [this] { chooseGame(); });
    app_.commands[Command::GamesInFile].setEnabled(false);
    app_.commands.on(Command::Copy, [this] {
        QApplication::clipboard()->setText(GameFiles::copyText(app_.match().toGame()));
        app_.narrator.say(tr("The game is copied."));
    });
    app_.commands.on(Command::Paste, [this] {
        show(GameFiles::paste(QApplication::clipboard()->text(), app_.match().rules()), {});
    });
    connectPictures();
    connect(&job_, &Job::failed, this, [this] {
        inform(app_.window, tr("The file is too much for this computer's memory."));
    });
    connect(&app_.controller, &GameController::left, this, [this](const Match& match) {
        if (match.id() == collection_.matchId) {
            collection_.games.at(collection_.shown) = match.toGame();
        }
    });
    // A timer comes after the dialog's answer, which may be queued.
    afterDialog_.setSingleShot(true);
    connect(&afterDialog_, &QTimer::timeout, this, [this] {
        if (const auto path = std::exchange(waitingFile_, std::nullopt)) {
            openFile(*path);
        }
    });
    app_.window.setAcceptDrops(true);
    qApp->installEventFilter(this);
}

void FileCommands::connectPictures() {
    app_.commands.on(Command::CopyPicture, [this] {
        QApplication::clipboard()->setImage(boardPicture(app_.match().game()));
        app_.narrator.say(tr("A picture of the board is copied."));
    });
    app_.commands.on(Command::SavePicture, [this] {
        chooseFile(app_.window, {tr("Save a picture"), {tr("PNG picture (*.png)")}, true},
                   [this](const QString& path) {
                       QBuffer png;
                       if (boardPicture(app_.match().game()).save(&png, "PNG")) {
                           write(path, png.data(), tr("The picture is saved as %1."));
                       } else {
                           inform(app_.window, tr("The picture cannot be made."));
                       }
                   });
    });
}

QString FileCommands::begin(const RequestedChoices& request, const QString& path) {
    rule_ = request.rule;
    const LoadedGames loaded = path.isEmpty() ? LoadedGames() : GameFiles::load(path, rule_);
    if (loaded.games.empty() || holdsPuzzles(loaded)) {
        app_.session.begin(request);
        show({loaded.games}, path);
    } else {
        app_.session.begin(request, loaded.games.front());
        remember(loaded, path);
    }
    return loaded.notice;
}

void FileCommands::openFile(const QString& path) {
    job_.start(
        [path, rule = rule_](const Budget& /*budget*/) { return GameFiles::load(path, rule); },
        [this, path](const LoadedGames& loaded) {
            // An open dialog is about the game on show, so that game stays until it is answered.
            if (QApplication::activeModalWidget() != nullptr) {
                waitingFile_ = path;
            } else {
                show(loaded, path);
            }
        });
}

bool FileCommands::eventFilter(QObject* watched, QEvent* event) {
    // macOS passes a double-clicked file this way, not as an argument.
    if (event->type() == QEvent::FileOpen) {
        openFile(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }
    if (watched == &app_.window && event->type() == QEvent::WindowUnblocked && waitingFile_) {
        afterDialog_.start();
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

void FileCommands::saveFile(const QString& path) {
    std::vector<GameTree> games = {app_.match().toGame()};
    // Saving one game over its own collection must not cost the others.
    if (app_.match().id() == collection_.matchId &&
        QFileInfo(path) == QFileInfo(collection_.path)) {
        collection_.games.at(collection_.shown) = games.front();
        games = collection_.games;
    }
    const EncodedGames encoded = GameFiles::encode(games, path);
    if (!encoded.bytes) {
        inform(app_.window, encoded.notice);
        return;
    }
    const auto save = [this, path, bytes = *encoded.bytes] {
        write(path, bytes, tr("The game is saved as %1."));
    };
    const bool losesPart = partlyRead_.contains(QFileInfo(path).canonicalFilePath());
    const QString warning =
        paragraph({losesPart ? GameFiles::lossIn(path) : QString(), encoded.notice});
    warning.isEmpty() ? save() : confirm(app_.window, warning, tr("Save anyway"), save);
}

void FileCommands::write(const QString& path, const QByteArray& bytes, const QString& done) {
    const QString name = QFileInfo(path).fileName();
    app_.store.writeFile(path, bytes, this, [this, path, name, done](const DiskFailure& failure) {
        if (!failure) {
            partlyRead_.removeAll(QFileInfo(path).canonicalFilePath());
        }
        failure ? inform(app_.window, tr("Cannot save %1. %2").arg(name, *failure))
                : app_.narrator.say(done.arg(name));
    });
}

void FileCommands::show(const LoadedGames& loaded, const QString& path) {
    if (holdsPuzzles(loaded)) {
        app_.session.course.startFile(loaded.games);
    } else if (!loaded.games.empty()) {
        app_.controller.show(Match::opened(newMatchId(), loaded.games.front()), Start::Opened);
        remember(loaded, path);
    }
    if (!loaded.notice.isEmpty()) {
        inform(app_.window, loaded.notice);
    }
}

void FileCommands::remember(const LoadedGames& loaded, const QString& path) {
    const QString file = QFileInfo(path).canonicalFilePath();
    partlyRead_.removeAll(file);
    if (loaded.isPartial && !file.isEmpty()) {
        partlyRead_ << file;
    }
    const int count = static_cast<int>(loaded.games.size());
    collection_ = count > 1 ? Collection{path, loaded.games, 0, app_.match().id()} : Collection();
    app_.commands[Command::GamesInFile].setEnabled(count > 1);
    app_.narrator.add(paragraph(
        {loaded.remark,
         count > 1 ? tr("It is the first of %n game(s); the Game menu lists them.", nullptr, count)
                   : ""}));
}

void FileCommands::chooseGame() {
    QStringList lines;
    for (const GameTree& game : collection_.games) {
        lines << HistoryText::gameInFile(game, static_cast<int>(lines.size()));
    }
    chooseFromList(app_.window, tr("Games in the opened file"), lines,
                   static_cast<int>(collection_.shown), [this](std::size_t index) {
                       const bool isShown =
                           index == collection_.shown && app_.match().id() == collection_.matchId;
                       if (index < collection_.games.size() && !isShown) {
                           app_.controller.show(
                               Match::opened(newMatchId(), collection_.games[index]),
                               Start::Opened);
                           collection_.shown = index;
                           collection_.matchId = app_.match().id();
                       }
                   });
}

} // namespace tictactoe
