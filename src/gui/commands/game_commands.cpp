#include "gui/commands/game_commands.h"

#include "app/speech/names.h"
#include "app/speech/sentences.h"
#include "gui/dialogs/names_dialog.h"
#include "gui/dialogs/number_pair_dialog.h"
#include "gui/dialogs/prompts.h"
#include "gui/dialogs/statistics_dialog.h"
#include "gui/dialogs/trash_dialog.h"

#include <algorithm>

namespace tictactoe {
namespace {

using namespace std::chrono_literals;

// In the menus, Custom comes right after each of these lists.
constexpr std::array presetClocks = {ClockSetting{}, ClockSetting{3min, 2s},
                                     ClockSetting{10min, 5s}, ClockSetting{30min, 30s}};
constexpr std::array presetBoards = {Rules(), *Rules::make(4, 4), *Rules::make(6, 4),
                                     *Rules::make(15, 5), *Rules::make(20, 5)};

} // namespace

GameCommands::GameCommands(const Workspace& workspace) : app_(workspace) {
    app_.commands.on(Command::ResetScore, [this] { resetScore(); });
    app_.commands.on(Command::Quit, [this] { app_.window.close(); });
    app_.commands.on(Command::Statistics, [this] {
        app_.store.reload();
        present(new StatisticsDialog(app_.session, &app_.window));
    });
    app_.commands.on(Command::Trash,
                     [this] { present(new TrashDialog(app_.store, &app_.window)); });
    app_.commands.on(Command::Series, [this] {
        NamesDialog::ask(app_.window, app_.store.data().series, [this](const Series& series) {
            Choices choices = app_.session.choices();
            choices.twoPlayers = true;
            app_.request(action::StartGame{choices, series});
        });
    });
    connectBoards();
    connectClubWays();
    connect(&app_.session, &Session::changed, this, &GameCommands::showChoices);
}

void GameCommands::connectBoards() {
    const auto chooseBoard = [this](Rules rules) { change(app_.session.choices().onBoard(rules)); };
    for (int index = 0; index < std::ssize(presetBoards); ++index) {
        app_.commands.on(Command::Classic + index,
                         [chooseBoard, index] { chooseBoard(presetBoards.at(index)); });
    }
    app_.commands.on(Command::CustomBoard, [this, chooseBoard] {
        showChoices();
        NumberPairDialog::askForBoard(app_.window, app_.session.choices().rules, chooseBoard);
    });
}

void GameCommands::connectClubWays() {
    for (const Rule rule : allRules) {
        app_.commands.on(Command::Freestyle + static_cast<int>(rule), [this, rule] {
            change(RequestedChoices{.rule = rule}.over(app_.session.choices()));
        });
    }
    for (int index = 0; index < std::ssize(presetClocks); ++index) {
        app_.commands.on(Command::NoClock + index,
                         [this, index] { chooseClock(presetClocks.at(index)); });
    }
    app_.commands.on(Command::CustomClock, [this] {
        showChoices();
        NumberPairDialog::askForClock(app_.window, app_.session.choices().clock,
                                      [this](ClockSetting clock) { chooseClock(clock); });
    });
    app_.commands.on(Command::Swap2, [this](bool on) {
        change(app_.session.choices().withOpening(on ? swap2() : nullptr));
    });
    app_.commands.on(Command::ReadClocks,
                     [this] { app_.narrator.say(Sentences::clocks(app_.match().play)); });
}

void GameCommands::change(const Choices& choices) const {
    app_.request(action::ChangeChoices{choices});
}

void GameCommands::chooseClock(ClockSetting clock) const {
    Choices choices = app_.session.choices();
    choices.clock = clock;
    change(choices);
}

void GameCommands::showChoices() const {
    const Choices& choices = app_.session.choices();
    const auto check = [this](Command first, const auto& presets, const auto& chosen) {
        const auto place = std::find(presets.begin(), presets.end(), chosen) - presets.begin();
        app_.commands[first + static_cast<int>(place)].setChecked(true);
    };
    check(Command::Classic, presetBoards,
          Rules::make(choices.rules.size(), choices.rules.lineLength()));
    check(Command::NoClock, presetClocks, choices.clock);
    check(Command::Freestyle, allRules, choices.rules.rule());
    app_.commands[Command::Swap2].setChecked(choices.terms().opening == swap2());
}

void GameCommands::resetScore() {
    offer(app_.window,
          tr("Set the scores and streaks to zero on this board (%1), or on every board?")
              .arg(Names::board(app_.session.choices().rules)),
          {{tr("This board"), [this] { app_.request(action::ResetScores{false}); }},
           {tr("Every board"), [this] { app_.request(action::ResetScores{true}); }}});
}

} // namespace tictactoe
