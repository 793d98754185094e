#include "gui/commands/study_commands.h"

#include "app/speech/names.h"
#include "gui/dialogs/details_dialog.h"
#include "gui/dialogs/prompts.h"
#include "gui/page/page.h"

#include <QMenu>

#include <algorithm>

namespace tictactoe {

StudyCommands::StudyCommands(const Workspace& workspace, Page& page) : app_(workspace) {
    app_.commands.on(Command::Details, [this] {
        DetailsDialog::ask(app_.window, app_.match(), [this](const GameDetails& details) {
            app_.request(action::SetDetails{details});
        });
    });
    app_.commands.on(Command::FindComment, [this] {
        askForText(app_.window, {tr("Find in the comments"), tr("Words"), wantedWords_},
                   [this](const QString& words) {
                       wantedWords_ = words;
                       app_.request(action::FindComment{words});
                   });
    });
    app_.commands.on(Command::MarkBoard, [this] {
        showMarkMenu(app_.board.currentCell(), app_.board.mapToGlobal(app_.board.rect().center()));
    });
    app_.commands.on(Command::AddLine, [&page] { page.panel().addAnalysedLine(); });
    app_.commands.on(Command::LeaveOut,
                     [this] { app_.request(action::LeaveOut{app_.board.currentCell()}); });
    // While a game goes on, a slip of the hand must not leave it.
    connect(&app_.board, &BoardView::stepped, this, [this](int moves) {
        const Play& play = app_.match().play;
        const Verb step = moves > 0 ? Verb::StepForward : Verb::StepBack;
        if ((play.isStudying() || !play.isLive()) && app_.activity().course() == nullptr &&
            app_.session.allows(step)) {
            app_.request(step);
        }
    });
    connect(&app_.board, &BoardView::cellCleared, this, [this](Cell cell) {
        const bool isByMouse = !app_.board.showsCursor();
        if (isByMouse && app_.match().play.isStudying() &&
            app_.session.allows(action::MarkCell{cell})) {
            showMarkMenu(cell, QCursor::pos());
        } else if (isByMouse && app_.session.coach.takesInquiries()) {
            app_.request(action::LeaveOut{cell});
        } else {
            app_.request(action::ClearCell{cell});
        }
    });
    connect(&app_.session, &Session::changed, this, &StudyCommands::showWhatApplies);
}

void StudyCommands::showWhatApplies() const {
    app_.commands.setEnabled(Command::Details, app_.session.allows(action::SetDetails{}));
    app_.commands.setEnabled(Command::FindComment, app_.session.allows(action::FindComment{}));
    app_.commands.setEnabled(Command::MarkBoard, app_.session.allows(action::MarkCell{}));
    app_.commands.setEnabled(Command::AddLine, app_.session.tab() == Tab::Analysis);
}

void StudyCommands::showMarkMenu(Cell cell, QPoint place) {
    using What = action::MarkCell::What;
    auto* menu = new QMenu(&app_.window);
    menu->setObjectName("markMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(Names::coordinates(app_.match().rules(), cell));
    const auto add = [&](const QString& text, What what) {
        menu->addAction(text, this, [this, cell, what] {
            app_.request(action::MarkCell{cell, what});
        });
    };
    add(tr("The next letter"), What::NextLetter);
    menu->addAction(tr("A label…"), this, [this, cell] {
        Markup markup = markupAt(app_.match().tree(), app_.match().study().current());
        askForText(app_.window,
                   {Names::coordinates(app_.match().rules(), cell), tr("Label"),
                    QString::fromStdString(markup.labels[cell])},
                   [this, cell](const QString& text) {
                       app_.request(action::MarkCell{cell, What::Text, text});
                   });
    });
    add(tr("A triangle"), What::Triangle);
    add(tr("A square"), What::Square);
    add(tr("A circle"), What::Circle);
    add(tr("A cross"), What::Cross);
    add(tr("An arrow from here"), What::ArrowStart);
    menu->addSeparator();
    add(tr("Take them off this cell"), What::Nothing);
    add(tr("Take them all off"), What::NothingAnywhere);
    if (const Coach& coach = app_.session.coach; coach.takesInquiries()) {
        menu->addSeparator();
        menu->addAction(std::ranges::count(coach.request().leftOut, cell) > 0
                            ? tr("Take it back into the analysis")
                            : tr("Leave it out of the analysis"),
                        this, [this, cell] { app_.request(action::LeaveOut{cell}); });
    }
    menu->popup(place);
    menu->setActiveAction(menu->actions().front());
}

} // namespace tictactoe
