#include "gui/main_window.h"

#include "app/speech/names.h"
#include "app/storage/trouble_text.h"
#include "gui/commands/activity_commands.h"
#include "gui/commands/board_commands.h"
#include "gui/commands/file_commands.h"
#include "gui/commands/game_commands.h"
#include "gui/commands/handout_commands.h"
#include "gui/commands/settings_commands.h"
#include "gui/commands/sound_commands.h"
#include "gui/commands/study_commands.h"
#include "gui/dialogs/prompts.h"
#include "gui/input/double_click_guard.h"
#include "gui/look/game_style.h"
#include "gui/menus/key_router.h"
#include "gui/widgets/announcer.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QPointer>
#include <QScreen>

#include <algorithm>
#include <cmath>

namespace tictactoe {
namespace {

// The rest is for the window's frame.
constexpr double screenShare = 0.92;
// In lines of text: the least window, and the two shapes from which on the letters grow.
constexpr QSize leastLines(28, 36);
constexpr QSize narrowLines(40, 53);
constexpr QSize wideLines(64, 45);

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
          page(workspace, &window), game(workspace), library(workspace), files(workspace, library),
          study(workspace, page), handouts(workspace), board(workspace, page),
          activity(workspace, page), sound(workspace), settings(workspace, language) {}

    Commands commands;
    KeyRouter keys;
    DoubleClickGuard clicks;
    Workspace workspace;
    Page page;
    GameCommands game;

    LibraryCommands library;
    FileCommands files;
    StudyCommands study;
    HandoutCommands handouts;
    BoardCommands board;
    ActivityCommands activity;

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
        const QSize usual = (narrowLines * fontMetrics().height()).expandedTo({600, 800});
        resize(usual.boundedTo(screen()->availableSize() * screenShare));
    }
    scaleText();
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
    return parts_->files.isBusy() || parts_->library.isBusy() || session_.isBusy();
}

void MainWindow::connectParts() {
    Page& page = parts_->page;
    connect(&parts_->keys, &KeyRouter::digitPressed, &parts_->board, &BoardCommands::playDigit);
    connect(&parts_->keys, &KeyRouter::fieldLeft, &page, &Page::takeFocus);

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

// It follows the desktop's font alone, so nothing that the window shows can resize it.
QSize MainWindow::leastSize() {
    return leastLines * QFontMetrics(QApplication::font()).height();
}

void MainWindow::scaleText() {
    const QFont usual = QApplication::font();
    const int line = QFontMetrics(usual).height();
    setMinimumSize(leastSize().boundedTo(screen()->availableSize() * screenShare));
    const auto fit = [&](QSize lines) {
        return std::min(1.0 * width() / lines.width(), 1.0 * height() / lines.height()) / line;
    };
    // In tenths, since each size costs a search for the font.
    const double factor =
        std::floor(10 * std::clamp(std::max(fit(narrowLines), fit(wideLines)), 1.0, 3.0)) / 10;
    if (const QFont wanted = factor > 1 ? scaledFont(usual, factor) : usual; wanted != font()) {
        setFont(wanted);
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
        break;
    case QEvent::ApplicationFontChange:
        scaleText();
        break;
    case QEvent::Resize:
        scaleText();
        [[fallthrough]];
    case QEvent::Move:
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
    const bool isFirst = !session_.store.data().preferences.welcomed;
    speak(paragraph({session_.narrator.lastMessage(),
                     isFirst ? tr("Press F1 to hear how to play.") : QString()}));
    session_.soundtrack.switchOn();
    if (isFirst) {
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
    session_.store.update([geometry = saveGeometry()](StoredData& stored) {
        stored.preferences.geometry = geometry;
    });
}

void MainWindow::speak(const QString& text) {
    if (greeted_) {
        announce(*this, text);
    }
}

} // namespace tictactoe
