#include "gui/commands/game_commands.h"

#include "app/speech/names.h"
#include "gui/dialogs/names_dialog.h"
#include "gui/dialogs/number_pair_dialog.h"
#include "gui/dialogs/prompts.h"
#include "gui/dialogs/statistics_dialog.h"
#include "gui/dialogs/trash_dialog.h"

#include <algorithm>

namespace tictactoe {
namespace {

constexpr std::array presetBoards = {Rules(), *Rules::make(4, 4), *Rules::make(6, 4),
                                     *Rules::make(15, 5), *Rules::make(20, 5)};

} // namespace

GameCommands::GameCommands(const Workspace& workspace) : app_(workspace) {
    app_.commands.on(Command::NewGame, [this] {
        Session& session = app_.session;
        if (session.tutor.isActive()) {
            session.course.next();
        } else if (session.watcher.isActive()) {
            session.watcher.start(session.watcher.plan());
        } else {
            requestNewGame(app_.controller.choices());
        }
    });
    app_.commands.on(Command::Undo, [this] {
        if (!app_.session.tutor.dismissRefutation()) {
            app_.controller.undo();
        }
    });
    app_.commands.on(Command::Redo, [this] { app_.controller.redo(); });
    app_.commands.on(Command::ResetScore, [this] { resetScore(); });
    app_.commands.on(Command::Quit, [this] { app_.window.close(); });
    app_.commands.on(Command::Statistics, [this] {
        app_.store.reload();
        present(new StatisticsDialog(app_.session, &app_.window));
    });
    app_.commands.on(Command::Trash,
                     [this] { present(new TrashDialog(app_.store, &app_.window)); });
    app_.commands.on(Command::Series, [this] {
        NamesDialog::ask(app_.window, app_.store.data().series,
                         [this](const Series& series) { startSeries(series); });
    });
    connectBoards();
}

void GameCommands::requestNewGame(const Choices& choices, const std::optional<QString>& fromBox) {
    const QString spoken = fromBox.value_or(QString());
    Watcher& watcher = app_.session.watcher;
    // The menus change the series that is being watched. The Mode box ends it.
    if (watcher.isActive() && !fromBox) {
        app_.controller.setChoices(choices);
        watcher.start(watcher.plan());
        return;
    }
    if (watcher.isActive() && choices == app_.controller.choices()) {
        app_.narrator.mention(spoken);
        app_.controller.resumeWaiting();
        return;
    }
    askBeforeLeaving([this, choices, spoken] {
        app_.narrator.mention(spoken);
        const Opponent rival = choices.computer().opponent;
        if (!choices.twoPlayers && rival != app_.controller.choices().computer().opponent) {
            app_.narrator.beforeNext(Names::manner(rival));
        }
        app_.controller.newGame(choices);
    });
}

void GameCommands::askBeforeLeaving(const std::function<void()>& leave) {
    if (!app_.controller.hasGameWorthKeeping()) {
        leave();
        return;
    }
    confirm(app_.window, tr("This game is not finished. Do you want to leave it?"),
            tr("Leave the game"), leave, [this] { emit kept(); });
}

void GameCommands::connectBoards() {
    for (int index = 0; index < std::ssize(presetBoards); ++index) {
        app_.commands.on(Command::Classic + index,
                         [this, index] { chooseBoard(presetBoards.at(index)); });
    }
    app_.commands.on(Command::CustomBoard, [this] {
        checkCurrentBoard();
        NumberPairDialog::askForBoard(app_.window, app_.controller.choices().rules,
                                      [this](Rules rules) { chooseBoard(rules); });
    });
    connect(&app_.controller, &GameController::started, this, &GameCommands::checkCurrentBoard);
}

// The rule stays where the new board suits it, but 3×3 is always the plain game.
void GameCommands::chooseBoard(Rules rules) {
    checkCurrentBoard();
    Choices choices = app_.controller.choices();
    const Rule rule = rules.lineLength() == rules.size() ? Rule::Freestyle : choices.rules.rule();
    choices.rules = Rules::make(rules.size(), rules.lineLength(), rule).value_or(rules);
    requestNewGame(choices);
}

// Custom comes right after the presets.
void GameCommands::checkCurrentBoard() const {
    const Rules rules = app_.controller.choices().rules;
    const auto index = std::find(presetBoards.begin(), presetBoards.end(),
                                 Rules::make(rules.size(), rules.lineLength())) -
                       presetBoards.begin();
    app_.commands[Command::Classic + static_cast<int>(index)].setChecked(true);
}

void GameCommands::startSeries(const Series& series) {
    askBeforeLeaving([this, series] {
        app_.store.update([series](StoredData& data) { data.series = series; });
        Choices choices = app_.controller.choices();
        choices.twoPlayers = true;
        app_.controller.newGame(choices);
    });
}

// The series that is on show goes with either.
void GameCommands::resetScore() {
    const Choices choices = app_.controller.choices();
    const auto reset = [this, choices](bool everywhere) {
        app_.session.library.resetScores(everywhere ? std::nullopt : std::optional(choices.rules),
                                         everywhere || choices.twoPlayers);
        app_.narrator.say(everywhere ? tr("All scores and streaks are zero.")
                                     : tr("The scores and streaks of this board are zero."));
    };
    offer(app_.window,
          tr("Set the scores and streaks to zero on this board (%1), or on every board?")
              .arg(Names::board(choices.rules)),
          {{tr("This board"), [reset] { reset(false); }},
           {tr("Every board"), [reset] { reset(true); }}});
}

} // namespace tictactoe
