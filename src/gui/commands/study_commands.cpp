#include "gui/commands/study_commands.h"

#include "app/speech/names.h"
#include "app/speech/sentences.h"
#include "core/study/set_up.h"
#include "gui/dialogs/play_on_dialog.h"

#include <algorithm>

namespace tictactoe {

StudyCommands::StudyCommands(const Workspace& workspace, Page& page)
    : app_(workspace), page_(page) {
    connectSteps();
    connectSetUp();
    app_.commands.on(Command::Comment, [this] {
        page_.showTab(Tab::Moves);
        if (page_.tab()) {
            page_.panel().editComment();
        }
    });
    app_.commands.on(Command::Promote, [this] { app_.controller.edit(TreeEdit::Promote); });
    app_.commands.on(Command::RemoveVariation, [this] { app_.controller.edit(TreeEdit::Remove); });
    app_.commands.on(Command::PlayOn, [this] { playOn(); });
    app_.commands.on(Command::BackToGame, [this] { backToGame(); });
    app_.commands.on(Command::ComputerMove, [this] {
        app_.session.watcher.isActive()
            ? app_.session.watcher.step()
            : app_.controller.askForMove(Seat::builtIn(Opponent::Hard, maxStrength));
    });
    app_.commands.on(Command::History, [this] {
        page_.showTab(Tab::History);
        if (page_.tab()) {
            page_.panel().takeFocus();
        }
    });
    connect(&app_.controller, &GameController::starting, this, &StudyCommands::chooseTabFor);
}

// An analysis that is left open would be help in the next game. It stays only where the player
// keeps it on from one own game to the next, or goes on studying.
void StudyCommands::chooseTabFor(Start how) {
    const bool analysing = page_.tab() == Tab::Analysis;
    if (how == Start::Opened || how == Start::SetUp) {
        page_.showTab(analysing ? Tab::Analysis : Tab::Moves);
    } else if (how == Start::PlayedOn) {
        page_.showTab(analysing ? page_.tab() : std::nullopt);
    } else if (how == Start::Watched) {
        page_.showTab(page_.tab() == Tab::Review || page_.tab() == Tab::Moves ? std::nullopt
                                                                              : page_.tab());
    } else if (how != Start::SettingUp) {
        const bool keeps =
            analysing && how == Start::New && app_.match().origin() == Origin::Played;
        page_.showTab(keeps ? page_.tab() : std::nullopt);
    }
}

void StudyCommands::connectSteps() {
    app_.commands.on(Command::FirstPosition, [this] { app_.controller.goTo(GameTree::root); });
    app_.commands.on(Command::PreviousPosition, [this] { step(-1); });
    app_.commands.on(Command::NextPosition, [this] { step(1); });
    app_.commands.on(Command::LastPosition,
                     [this] { app_.controller.goTo(app_.match().lineEnd()); });
    app_.commands.on(Command::PreviousVariation, [this] { goToVariation(-1); });
    app_.commands.on(Command::NextVariation, [this] { goToVariation(1); });
}

void StudyCommands::step(int moves) {
    const Match& match = app_.match();
    if (page_.tab() == Tab::Analysis && page_.panel().stepPreview(moves)) {
        return;
    }
    if (moves < 0) {
        app_.controller.goTo(match.tree()[match.current()].parent);
    } else if (const std::optional<NodeId> next = match.next()) {
        app_.controller.goTo(*next);
    } else {
        app_.narrator.say(tr("This is the end of the line."));
    }
}

// Among the moves at the nearest place where the line branches.
void StudyCommands::goToVariation(int places) {
    const GameTree& tree = app_.match().tree();
    for (NodeId node = app_.match().current(); node != GameTree::root; node = tree[node].parent) {
        const std::vector<NodeId>& siblings = tree[tree[node].parent].children;
        if (const auto count = std::ssize(siblings); count > 1) {
            const auto place = std::find(siblings.begin(), siblings.end(), node) - siblings.begin();
            app_.controller.goTo(siblings.at((place + places + count) % count));
            return;
        }
    }
    app_.narrator.say(tr("There is no variation up to here."));
}

void StudyCommands::playOn() {
    const Match& match = app_.match();
    const std::optional<Ending> ending = match.ending();
    if (app_.controller.isSettingUp() || endingOf(match.game())) {
        app_.narrator.say(Sentences::situation(app_.controller));
    } else if (ending && ending->reason == EndReason::Time && match.origin() == Origin::Played) {
        app_.controller.playOn(match.seats());
    } else {
        PlayOnDialog::ask(app_.window, app_.session, [this](const Seats& seats) {
            if (page_.tab() == Tab::Review) {
                page_.showTab(Tab::Moves);
            }
            app_.controller.playOn(seats);
            app_.board.takeFocus();
        });
    }
}

// Escape leaves one thing at a time, and never starts a new game.
void StudyCommands::backToGame() {
    if (app_.controller.isSettingUp()) {
        app_.controller.cancelSetUp();
    } else if (!app_.session.coach.preview().empty()) {
        app_.session.coach.setPreview({});
        app_.narrator.say(Sentences::situation(app_.controller));
    } else if (app_.controller.canReturn()) {
        app_.controller.returnToGame();
    } else if (app_.window.isFullScreen()) {
        app_.commands[Command::FullScreen].trigger();
    }
    app_.board.takeFocus();
}

void StudyCommands::connectSetUp() {
    app_.commands.on(Command::SetUp, [this] {
        app_.controller.beginSetUp();
        app_.board.takeFocus();
    });
    app_.commands.on(Command::ClearSetUp, [this] {
        app_.controller.beginSetUp();
        app_.controller.changeSetUp(Board(app_.match().rules()));
        app_.narrator.say(tr("The board is empty."));
    });
    app_.commands.on(Command::FinishSetUp, [this] { finishSetUp(); });
    connect(&app_.board, &BoardView::cellCleared, this,
            [this](Cell cell) { app_.controller.setCell(cell, std::nullopt); });
    connect(&app_.controller, &GameController::changed, this, [this] {
        app_.commands[Command::FinishSetUp].setEnabled(app_.controller.isSettingUp());
    });
}

void StudyCommands::finishSetUp() {
    const std::optional<SetUpFault> fault = faultOfSetUp(app_.controller.board());
    if (!fault) {
        app_.controller.finishSetUp();
        app_.board.takeFocus();
    } else if (fault == SetUpFault::Full) {
        app_.narrator.say(tr("No game can start here: the board is full."));
    } else {
        app_.narrator.say(tr("No game can start here: %1 already has a winning line.")
                              .arg(Names::mark(fault == SetUpFault::XHasWon ? Mark::X : Mark::O)));
    }
}

} // namespace tictactoe
