#include "gui/commands/coach_commands.h"

#include "gui/dialogs/prompts.h"
#include "gui/dialogs/review_dialog.h"
#include "gui/dialogs/training_dialog.h"

namespace tictactoe {

CoachCommands::CoachCommands(const Workspace& workspace, Session& session) : app_(workspace) {
    Coach& coach = session.coach;
    app_.commands.on(Command::Hint, [&coach] { coach.giveHint(); });
    app_.commands.on(Command::Analysis, [&coach](bool on) { coach.showAnalysis(on); });
    app_.commands.on(Command::ShowThreats, [&coach](bool on) { coach.showThreats(on); });
    app_.commands.on(Command::ReadThreats, [&coach] { coach.readThreats(); });
    connect(&coach, &Coach::suggested, &app_.board, &BoardView::jumpTo);
    app_.commands.on(Command::Review, [this] { review(); });
    app_.commands.on(Command::Train, [this, &session] {
        present(new TrainingDialog(session.learner, app_.controller.choices().rules,
                                   Random(session.random.next()), &app_.window));
    });
    app_.commands.on(Command::Forget, [this, &session] {
        TrainingDialog::forget(app_.window, session.learner, app_.controller.choices().rules,
                               [this](const QString& message) { app_.narrator.say(message); });
    });
}

void CoachCommands::review() {
    if (app_.controller.board().moves().empty()) {
        app_.narrator.say(tr("There are no moves to review yet."));
        return;
    }
    // The review of an unfinished game is analysis by another name.
    app_.controller.markAssisted();
    auto* dialog = new ReviewDialog(app_.controller.game(), &app_.window);
    connect(dialog, &ReviewDialog::retryRequested, this, [this](int moveIndex) {
        app_.controller.retryFrom(moveIndex);
        app_.board.takeFocus();
    });
    present(dialog);
}

} // namespace tictactoe
