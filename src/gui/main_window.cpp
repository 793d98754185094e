#include "gui/main_window.h"

#include "app/storage/trouble_text.h"
#include "app/text/sentences.h"
#include "gui/commands/board_commands.h"
#include "gui/commands/coach_commands.h"
#include "gui/commands/file_commands.h"
#include "gui/commands/settings_commands.h"
#include "gui/input/key_router.h"
#include "gui/widgets/announcer.h"
#include "ui_main_window.h"

#include <QCloseEvent>
#include <QScreen>

namespace tictactoe {
namespace {

Ui::MainWindow builtForm(QMainWindow& window) {
    Ui::MainWindow ui{};
    ui.setupUi(&window);
    ui.xWins->setMark(Mark::X);
    ui.oWins->setMark(Mark::O);
    return ui;
}

} // namespace

struct MainWindow::Parts {
    Parts(QMainWindow& window, Session& session, Language language)
        : ui(builtForm(window)), commands(*ui.menuBar),
          keys(window, commands), workspace{window,        commands,           *ui.board,
                                            session.store, session.controller, session.narrator},
          game(workspace), files(workspace, game), board(workspace), coach(workspace, session),
          settings(workspace, language) {}

    Ui::MainWindow ui;
    Commands commands;
    KeyRouter keys;
    Workspace workspace;
    GameCommands game;
    FileCommands files;
    BoardCommands board;
    CoachCommands coach;
    SettingsCommands settings;
};

MainWindow::MainWindow(Session& session, const LaunchOptions& options) : session_(session) {
    const Preferences preferences = session.store.data().preferences;
    parts_ =
        std::make_unique<Parts>(*this, session, options.language.value_or(preferences.language));
    connectControls();
    connectSession();
    parts_->files.begin(options.choices, options.fileToOpen);
    showEverything();
    parts_->ui.board->takeFocus();
    if (!restoreGeometry(preferences.geometry)) {
        resize(sizeHint().expandedTo({600, 780}).boundedTo(screen()->availableSize() * 0.92));
    }

    // A drag sends hundreds of events, and only the last size is worth a write.
    geometryTimer_.setSingleShot(true);
    geometryTimer_.setInterval(std::chrono::milliseconds(500));
    connect(&geometryTimer_, &QTimer::timeout, this, &MainWindow::storeGeometry);
}

MainWindow::~MainWindow() = default;

Commands& MainWindow::commands() const {
    return parts_->commands;
}

void MainWindow::connectControls() {
    const Ui::MainWindow& ui = parts_->ui;
    connect(&parts_->keys, &KeyRouter::digitPressed, &parts_->board, &BoardCommands::playDigit);
    connect(ui.choices, &ChoiceBar::chosen, &parts_->game, &GameCommands::requestNewGame);
    connect(&parts_->game, &GameCommands::kept, this, &MainWindow::showGame);
    connect(ui.newGame, &QPushButton::clicked, &commands()[Command::NewGame], &QAction::trigger);
    connect(ui.resetScore, &QPushButton::clicked, &commands()[Command::ResetScore],
            &QAction::trigger);
    connect(ui.moveList, &MoveList::moveChosen, ui.board, &BoardView::jumpTo);
}

void MainWindow::connectSession() {
    connect(&session_.controller, &GameController::changed, this, &MainWindow::showGame);
    connect(&session_.coach, &Coach::changed, this, &MainWindow::showBoard);
    connect(&session_.store, &Store::changed, this, [this] {
        showScores();
        showBoard();
    });
    connect(&session_.store, &Store::troubleFound, this, [this] {
        showTroubles();
        speak(TroubleText::of(session_.store.troubles().back()));
    });
    connect(&session_.narrator, &Narrator::messageChanged, parts_->ui.message,
            &MessageLine::setMessage);
    connect(&session_.narrator, &Narrator::spoke, this, &MainWindow::speak);
}

void MainWindow::showGame() {
    const GameController& controller = session_.controller;
    parts_->ui.choices->setChoices(controller.choices());
    parts_->ui.status->setText(Sentences::status(controller));
    parts_->ui.board->setCursor(controller.isThinking() ? Qt::BusyCursor : Qt::ArrowCursor);
    showScores();
}

void MainWindow::showBoard() {
    const Ui::MainWindow& ui = parts_->ui;
    const GameController& controller = session_.controller;
    const Preferences& preferences = session_.store.data().preferences;
    ui.board->setAnimated(preferences.animations && isVisible());
    ui.board->setScene({.board = controller.board(),
                        .winningLines = controller.game().winningLines(),
                        .notes = session_.coach.notes(),
                        .moveNumbers = preferences.moveNumbers,
                        .inviting = !controller.outcome() && !controller.isComputersTurn()});
    ui.moveList->setVisible(preferences.moveList);
    if (preferences.moveList) {
        ui.moveList->setBoard(controller.board());
    }
    ui.analysis->setVisible(session_.coach.showsAnalysis());
    ui.analysis->setMessage(session_.coach.analysisSummary());
}

void MainWindow::showScores() {
    const Ui::MainWindow& ui = parts_->ui;
    const auto figures =
        Readout::figures(session_.store.data().scores, session_.controller.choices());
    const std::array tiles = {ui.xWins, ui.oWins, ui.draws, ui.longestStreak, ui.currentStreak};
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        tiles.at(index)->setFigure(figures.at(index));
    }
}

void MainWindow::showTroubles() {
    QStringList lines;
    for (const StorageTrouble& trouble : session_.store.troubles()) {
        lines << TroubleText::of(trouble);
    }
    parts_->ui.notice->setMessage(lines.join('\n'));
    parts_->ui.notice->setVisible(!lines.isEmpty());
}

void MainWindow::showEverything() {
    parts_->ui.status->setFont(headingFont(font()));
    showGame();
    showBoard();
    showTroubles();
}

bool MainWindow::event(QEvent* event) {
    if (!parts_) {
        return QMainWindow::event(event);
    }
    switch (event->type()) {
    case QEvent::LanguageChange:
        parts_->ui.retranslateUi(this);
        commands().retranslate();
        showEverything();
        break;
    case QEvent::FontChange:
        showEverything();
        break;
    case QEvent::WindowActivate:
        session_.store.reload();
        if (!std::exchange(greeted_, true)) {
            // Nobody hears what is said before the window has the focus.
            QTimer::singleShot(0, this, [this] {
                speak(parts_->ui.notice->accessibleName());
                session_.narrator.repeat();
            });
        }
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

// An unfinished game goes on at the next start, so quitting asks only when it could not be saved.
void MainWindow::closeEvent(QCloseEvent* event) {
    storeGeometry();
    if (!session_.store.isSaved() && session_.controller.isWorthKeeping() && !mayLoseGame_) {
        event->ignore();
        parts_->game.askBeforeLeaving([this] {
            mayLoseGame_ = true;
            close();
        });
    }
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
