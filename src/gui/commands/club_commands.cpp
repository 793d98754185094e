#include "gui/commands/club_commands.h"

#include "app/speech/names.h"
#include "app/speech/sentences.h"
#include "gui/dialogs/number_pair_dialog.h"
#include "gui/dialogs/prompts.h"

#include <algorithm>

namespace tictactoe {
namespace {

using namespace std::chrono_literals;

constexpr std::array presetClocks = {ClockSetting{}, ClockSetting{3min, 2s},
                                     ClockSetting{10min, 5s}, ClockSetting{30min, 30s}};

} // namespace

ClubCommands::ClubCommands(const Workspace& workspace, GameCommands& game)
    : app_(workspace), game_(game) {
    connectChoices();
    for (const Swap2Pick pick : {Swap2Pick::TakeX, Swap2Pick::TakeO, Swap2Pick::PlaceTwo}) {
        app_.commands.on(Command::TakeX + static_cast<int>(pick), [this, pick] {
            app_.board.takeFocus();
            app_.controller.pick(pick);
        });
    }
    app_.commands.on(Command::Pause, [this] { pause(); });
    app_.commands.on(Command::ReadClocks,
                     [this] { app_.narrator.say(Sentences::clocks(app_.match())); });
    app_.commands.on(Command::Resign, [this] {
        const Mark loser = app_.match().personsMark().value_or(app_.match().actor());
        confirm(app_.window, tr("Does %1 give up this game?").arg(Names::mark(loser)), tr("Resign"),
                [this] { app_.controller.resign(); });
    });
    app_.commands.on(Command::OfferDraw, [this] {
        if (app_.match().personsMark()) {
            app_.controller.offerDraw();
        } else {
            confirm(app_.window, tr("Do both players agree to a draw?"), tr("Agree"),
                    [this] { app_.controller.offerDraw(); });
        }
    });
    connect(&app_.controller, &GameController::changed, this, &ClubCommands::showChoices);
    connect(&game_, &GameCommands::kept, this, &ClubCommands::showChoices);
}

void ClubCommands::connectChoices() {
    for (const Rule rule : allRules) {
        app_.commands.on(Command::Freestyle + static_cast<int>(rule), [this, rule] {
            game_.requestNewGame(RequestedChoices{.rule = rule}.over(app_.controller.choices()));
        });
    }
    for (int index = 0; index < std::ssize(presetClocks); ++index) {
        app_.commands.on(Command::NoClock + index,
                         [this, index] { chooseClock(presetClocks.at(index)); });
    }
    app_.commands.on(Command::CustomClock, [this] {
        showChoices();
        NumberPairDialog::askForClock(app_.window, app_.controller.choices().clock,
                                      [this](ClockSetting clock) { chooseClock(clock); });
    });
    app_.commands.on(Command::Swap2, [this](bool on) {
        Choices choices = app_.controller.choices();
        choices.swap2 = on;
        if (on && !allowsSwap2(choices.rules)) {
            choices.rules = Rules::make(15, 5, choices.rules.rule()).value_or(choices.rules);
        }
        game_.requestNewGame(choices);
    });
}

void ClubCommands::chooseClock(ClockSetting clock) {
    Choices choices = app_.controller.choices();
    choices.clock = clock;
    game_.requestNewGame(choices);
}

bool ClubCommands::isPlaying() const {
    const Match& match = app_.match();
    return match.isLive() && !match.result() && match.origin() == Origin::Played;
}

// Custom comes right after the presets.
void ClubCommands::showChoices() const {
    const Choices& choices = app_.controller.choices();
    const Match& match = app_.match();
    const auto clock =
        std::find(presetClocks.begin(), presetClocks.end(), choices.clock) - presetClocks.begin();
    app_.commands[Command::NoClock + static_cast<int>(clock)].setChecked(true);
    app_.commands[Command::Freestyle + static_cast<int>(choices.rules.rule())].setChecked(true);
    app_.commands[Command::Swap2].setChecked(choices.swap2 && allowsSwap2(choices.rules));
    const bool picks = match.awaitsPick() && !match.isComputersTurn();
    app_.commands[Command::TakeX].setEnabled(picks);
    app_.commands[Command::TakeO].setEnabled(picks);
    app_.commands[Command::PlaceTwo].setEnabled(picks &&
                                                match.swap2Stage() == Swap2Stage::FirstChoice);
    app_.commands[Command::Resign].setEnabled(isPlaying());
    app_.commands[Command::OfferDraw].setEnabled(isPlaying());
}

void ClubCommands::pause() {
    const Match& match = app_.match();
    if (match.origin() == Origin::Watched || (isPlaying() && match.clock().isOn())) {
        app_.controller.setPaused(!match.isPaused());
    } else {
        app_.narrator.say(tr("No clock is running."));
    }
}

} // namespace tictactoe
