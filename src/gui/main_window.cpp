#include "gui/main_window.h"

#include "app/speech/names.h"
#include "app/storage/trouble_text.h"
#include "gui/commands/activity_commands.h"
#include "gui/commands/board_commands.h"
#include "gui/commands/engine_commands.h"
#include "gui/commands/file_commands.h"
#include "gui/commands/game_commands.h"
#include "gui/commands/learn_commands.h"
#include "gui/commands/settings_commands.h"
#include "gui/commands/sound_commands.h"
#include "gui/dialogs/prompts.h"
#include "gui/menus/key_router.h"
#include "gui/widgets/announcer.h"

#include <QApplication>
#include <QCloseEvent>
#include <QLayout>
#include <QMenuBar>
#include <QPointer>
#include <QScreen>

namespace tictactoe {
namespace {

// The rest is for the window's frame.
constexpr double screenShare = 0.92;

BoardView& makeBoard(QWidget& window) {
    auto* board = new BoardView(&window);
    board->setObjectName("board");
    return *board;
}

} // namespace

struct MainWindow::Parts {
    Parts(QMainWindow& window, Session& session, Language language)
        : commands(*window.menuBar(), homeOf(*window.menuBar())),
          keys(window, commands), workspace{window, commands, makeBoard(window), session},
          page(workspace, &window), game(workspace), engines(workspace), files(workspace),
          board(workspace, page), activity(workspace, page), learn(workspace), sound(workspace),
          settings(workspace, language) {}

    Commands commands;
    KeyRouter keys;
    Workspace workspace;
    Page page;
    GameCommands game;
    EngineCommands engines;
    FileCommands files;
    BoardCommands board;
    ActivityCommands activity;
    LearnCommands learn;
    SoundCommands sound;
    SettingsCommands settings;
};

MainWindow::MainWindow(Session& session, const LaunchOptions& options) : session_(session) {
    const Preferences preferences = session.store.data().preferences;
    setWindowTitle(Names::game());
    parts_ =
        std::make_unique<Parts>(*this, session, options.language.value_or(preferences.language));
    setCentralWidget(&parts_->page);
    if (!restoreGeometry(preferences.geometry)) {
        const QSize usual = (QSize(33, 48) * fontMetrics().height()).expandedTo({520, 760});
        resize(usual.boundedTo(screen()->availableSize() * screenShare));
    }
    connectParts();
    firstNotice_ = parts_->files.begin(options.choices, options.fileToOpen, options.encoding);
    session.narrator.add(TroubleText::all(session.store.troubles()));
    parts_->workspace.board.takeFocus();

    // A drag sends hundreds of events, and only the last size is worth a write.
    geometryTimer_.setSingleShot(true);
    geometryTimer_.setInterval(std::chrono::milliseconds(500));
    connect(&geometryTimer_, &QTimer::timeout, this, &MainWindow::storeGeometry);
}

MainWindow::~MainWindow() = default;

Commands& MainWindow::commands() const {
    return parts_->commands;
}

bool MainWindow::isBusy() const {
    return parts_->files.isBusy() || session_.isBusy();
}

void MainWindow::connectParts() {
    Page& page = parts_->page;
    connect(&parts_->keys, &KeyRouter::digitPressed, &parts_->board, &BoardCommands::playDigit);
    connect(&parts_->keys, &KeyRouter::fieldLeft, &parts_->workspace.board, &BoardView::takeFocus);
    connect(&session_, &Session::happened, this, [this](const Event& event) {
        if (event.kind == Event::Kind::Started) {
            makeRoomForPanel();
        }
    });
    connect(&page, &Page::tabChanged, this, &MainWindow::makeRoomForPanel);
    connect(&commands(), &Commands::stateTold, this, &MainWindow::speak);
    connect(&session_.narrator, &Narrator::spoke, this, &MainWindow::speak);
    connect(&session_.store, &Store::troubleFound, this, [this](const StorageTrouble& trouble) {
        session_.narrator.add(TroubleText::of(trouble));
    });
    connect(&session_.store, &Store::troubleEnded, this, [this](const StorageTrouble& trouble) {
        session_.narrator.withdraw(TroubleText::of(trouble));
    });
    // A logout does not close the window first.
    connect(qApp, &QGuiApplication::commitDataRequest, this, [this] {
        session_.prepareToQuit();
        session_.store.drain();
    });
    commands().on(Command::FullScreen, [this] {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
        speak(commands().stateOf(Command::FullScreen));
    });
}

// A narrow window grows sideways for a panel or a large board, and goes back afterwards, unless the
// player has sized it since.
void MainWindow::makeRoomForPanel() {
    const bool wanted = parts_->page.tab() || session_.activity().parts().course ||
                        session_.match().rules().size() > 9;
    if (isMaximized() || isFullScreen() || wanted == widened_.has_value()) {
        return;
    }
    if (!wanted) {
        const auto [before, after] = *std::exchange(widened_, std::nullopt);
        resize(width() == after ? before : width(), height());
        return;
    }
    const QRect room = screen()->availableGeometry();
    // On a low screen, a panel under the board has already pushed the window past the edge.
    const int tall = height() > room.height() ? qRound(room.height() * screenShare) : height();
    const int wide = parts_->page.widthToBeWide(tall, room.width());
    if (width() < wide && wide <= room.width()) {
        widened_ = {width(), wide};
        if (tall < height()) {
            setMinimumHeight(0);
        }
        resize(wide, tall);
        parts_->page.layout()->invalidate();
        if (isVisible() && frameGeometry().right() > room.right()) {
            move(x() + room.right() - frameGeometry().right(), y());
        }
    }
}

bool MainWindow::event(QEvent* event) {
    if (!parts_) {
        return QMainWindow::event(event);
    }
    switch (event->type()) {
    case QEvent::LanguageChange:
        setWindowTitle(Names::game());
        commands().retranslate();
        [[fallthrough]];
    case QEvent::FontChange:
    case QEvent::PaletteChange:
        QTimer::singleShot(0, &parts_->page, &Page::refresh);
        break;
    case QEvent::WindowActivate:
        session_.store.reload();
        // Some window managers give a blocked window the keyboard when it is clicked.
        QTimer::singleShot(0, this, [] {
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                dialog->raise();
                dialog->activateWindow();
            }
        });
        if (!std::exchange(greeted_, true)) {
            QTimer::singleShot(0, this, &MainWindow::greet);
        }
        break;
    case QEvent::WindowBlocked:
        session_.send(Verb::Hold);
        break;
    case QEvent::WindowStateChange:
        commands()[Command::FullScreen].setChecked(isFullScreen());
        session_.coach.setInSight(!isMinimized());
        break;
    case QEvent::Move:
    case QEvent::Resize:
        if (greeted_) {
            geometryTimer_.start();
        }
        break;
    default:
        break;
    }
    return QMainWindow::event(event);
}

// Nobody hears what is said before the window has the focus.
void MainWindow::greet() {
    session_.narrator.repeat();
    session_.soundtrack.switchOn();
    if (!session_.store.data().preferences.welcomed) {
        speak(tr("Press F1 to hear how to play, and all the keys."));
        session_.store.update([](StoredData& stored) { stored.preferences.welcomed = true; });
    }
    if (!firstNotice_.isEmpty()) {
        inform(*this, firstNotice_);
    }
}

// An unfinished game goes on at the next start, so quitting asks only when something is not saved.
void MainWindow::closeEvent(QCloseEvent* event) {
    if (mayClose_) {
        return;
    }
    event->ignore();
    session_.prepareToQuit();
    storeGeometry();
    const auto quit = [this] {
        mayClose_ = true;
        close();
    };
    session_.store.flush([this, quit, alive = QPointer(this)](bool saved) {
        if (alive && saved) {
            quit();
        } else if (alive) {
            confirm(*this,
                    TroubleText::all(session_.store.troubles()) + "\n\n" +
                        tr("If you quit now, what could not be saved is lost."),
                    tr("Quit anyway"), quit);
        }
    });
}

void MainWindow::storeGeometry() {
    geometryTimer_.stop();
    // The next start is the plain game again, in its own narrow window.
    if (!widened_ || widened_->second != width()) {
        session_.store.update([geometry = saveGeometry()](StoredData& stored) {
            stored.preferences.geometry = geometry;
        });
    }
}

void MainWindow::speak(const QString& text) {
    if (greeted_) {
        announce(*this, text);
    }
}

} // namespace tictactoe
