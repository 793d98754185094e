#include "gui/commands/game_commands.h"

#include "gui/dialogs/number_pair_dialog.h"
#include "gui/dialogs/prompts.h"
#include "gui/dialogs/statistics_dialog.h"

#include <algorithm>

namespace tictactoe {
namespace {

constexpr std::array presetBoards = {Rules(), *Rules::make(4, 4), *Rules::make(6, 4),
                                     *Rules::make(15, 5), *Rules::make(20, 5)};

} // namespace

GameCommands::GameCommands(const Workspace& workspace) : app_(workspace) {
    app_.commands.on(Command::NewGame, [this] {
        Watcher& watcher = app_.session.watcher;
        watcher.isActive() ? watcher.start(watcher.plan())
                           : requestNewGame(app_.controller.choices());
    });
    app_.commands.on(Command::Undo, [this] { app_.controller.undo(); });
    app_.commands.on(Command::Redo, [this] { app_.controller.redo(); });
    app_.commands.on(Command::ResetScore, [this] { resetScore(); });
    app_.commands.on(Command::Quit, [this] { app_.window.close(); });
    app_.commands.on(Command::Statistics, [this] {
        app_.store.reload();
        showStatistics(app_.window, app_.store.data().scores);
    });
    connectBoards();
}

void GameCommands::requestNewGame(const Choices& choices, const QString& spoken) {
    askBeforeLeaving([this, choices, spoken] {
        app_.narrator.mention(spoken);
        Watcher& watcher = app_.session.watcher;
        // The menus change the series that is being watched. The Mode box ends it.
        if (watcher.isActive() && spoken.isEmpty()) {
            app_.controller.setChoices(choices);
            watcher.start(watcher.plan());
        } else {
            app_.controller.newGame(choices);
        }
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

void GameCommands::resetScore() {
    confirm(app_.window, tr("Set all scores and streaks, on every board, to zero?"),
            tr("Reset score"), [this] {
                app_.store.update([](StoredData& data) { data.scores = {}; });
                app_.narrator.say(tr("All scores and streaks are zero."));
            });
}

} // namespace tictactoe
