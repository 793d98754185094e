#include "gui/commands/coach_commands.h"

namespace tictactoe {

CoachCommands::CoachCommands(const Workspace& workspace, Page& page)
    : app_(workspace), page_(page) {
    Session& session = app_.session;
    Coach& coach = session.coach;
    app_.commands.on(Command::Hint, [&session] {
        session.tutor.isActive() && !session.controller.match().isStudying()
            ? session.tutor.hint()
            : session.coach.giveHint();
    });
    app_.commands.on(Command::Analysis, [this](bool on) {
        if (on && app_.session.tutor.isActive() && app_.session.tutor.isFinished()) {
            app_.controller.goTo(GameTree::root);
        }
        app_.narrator.say(on ? tr("The analysis is on.") : tr("The analysis is off."));
        page_.showTab(on ? std::optional(Tab::Analysis) : std::nullopt);
    });
    app_.commands.on(Command::ReadAnalysis, [this, &coach] {
        coach.showsAnalysis() ? coach.readAnalysis() : app_.commands[Command::Analysis].trigger();
    });
    app_.commands.on(Command::ShowThreats, [&coach](bool on) { coach.showThreats(on); });
    app_.commands.on(Command::ReadThreats, [&coach] { coach.readThreats(); });
    connect(&coach, &Coach::suggested, &app_.board, &BoardView::jumpTo);
    connect(&page_, &Page::tabChanged, this, &CoachCommands::followTab);

    app_.commands.on(Command::Review, [this] { review(); });
    app_.commands.on(Command::Retry, [this, &session] {
        if (hasReview()) {
            app_.board.takeFocus();
            session.reviewer.retry();
        }
    });
    for (const bool forward : {true, false}) {
        app_.commands.on(forward ? Command::NextMistake : Command::PreviousMistake,
                         [this, forward, &session] {
                             if (hasReview()) {
                                 session.reviewer.goToMistake(forward);
                             }
                         });
    }
}

void CoachCommands::followTab() {
    Session& session = app_.session;
    app_.commands[Command::Analysis].setChecked(page_.tab() == Tab::Analysis);
    session.coach.showAnalysis(page_.tab() == Tab::Analysis);
    if (page_.tab() == Tab::Review) {
        review();
    } else {
        session.reviewer.hide();
    }
}

void CoachCommands::review() {
    if (page_.tab() != Tab::Review) {
        page_.showTab(Tab::Review);
        return;
    }
    // The review of an unfinished game is analysis by another name.
    const bool hasMoves = app_.match().lineEnd() != GameTree::root;
    app_.session.reviewer.show(hasMoves ? app_.session.coach.assist() : QString());
}

// Starts one if there is none.
bool CoachCommands::hasReview() {
    const Reviewer& reviewer = app_.session.reviewer;
    const bool has = reviewer.isShown() && !reviewer.nodes().empty();
    if (!has && !reviewer.isReviewing()) {
        review();
    }
    return has;
}

} // namespace tictactoe
