#include "gui/commands/game_commands.h"

#include "app/speech/names.h"
#include "app/speech/sentences.h"
#include "gui/dialogs/game_chooser.h"
#include "gui/dialogs/names_dialog.h"
#include "gui/dialogs/prompts.h"
#include "gui/dialogs/statistics_dialog.h"
#include "gui/dialogs/training_dialog.h"
#include "gui/dialogs/trash_dialog.h"

namespace tictactoe {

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
    app_.commands.on(Command::ChooseGame, [this] {
        GameChooser::ask(
            app_.window, app_.session.choices(),
            [this](const Choices& choices) {
                // Choosing the game that is being played must not throw it away.
                const bool isSame =
                    choices.terms().opening == app_.session.choices().terms().opening &&
                    choices.rules == app_.session.choices().rules &&
                    choices.clock == app_.session.choices().clock;
                app_.request(isSame ? Action(Place::Play) : action::ChangeChoices{choices});
            },
            app_.store.data().preferences);
    });
    app_.commands.on(Command::Train, [this, &session = app_.session] {
        present(new TrainingDialog(session.learner, session.choices().rules,
                                   Random(session.random.next()), &app_.window));
    });
    app_.commands.on(Command::ReadClocks,
                     [this] { app_.narrator.say(Sentences::clocks(app_.match().play)); });
}

void GameCommands::resetScore() {
    offer(app_.window,
          tr("Set the scores and streaks to zero on this board (%1), or on every board?")
              .arg(Names::board(app_.session.choices().rules)),
          {{tr("This board"), [this] { app_.request(action::ResetScores{false}); }},
           {tr("Every board"), [this] { app_.request(action::ResetScores{true}); }}});
}

} // namespace tictactoe
