#include "gui/commands/learn_commands.h"

#include "gui/dialogs/prompts.h"
#include "gui/dialogs/training_dialog.h"

namespace tictactoe {

LearnCommands::LearnCommands(const Workspace& workspace) : app_(workspace) {
    Session& session = app_.session;
    using Kind = Course::Kind;
    for (const Kind kind : {Kind::Lessons, Kind::Rated, Kind::Daily, Kind::Mistakes}) {
        app_.commands.on(Command::Lessons + static_cast<int>(kind), [this, kind] {
            app_.board.takeFocus();
            app_.session.course.start(kind);
        });
    }
    app_.commands.on(Command::Train, [this, &session] {
        present(new TrainingDialog(session.learner, session.choices().rules,
                                   Random(session.random.next()), &app_.window));
    });
    app_.commands.on(Command::Forget, [this, &session] {
        TrainingDialog::forget(app_.window, session.learner, session.choices().rules,
                               [this](const QString& message) { app_.narrator.say(message); });
    });
}

} // namespace tictactoe
