#include "gui/commands/board_commands.h"

#include "app/text/names.h"
#include "app/text/readout.h"
#include "app/text/sentences.h"
#include "gui/dialogs/number_pair_dialog.h"

namespace tictactoe {

BoardCommands::BoardCommands(const Workspace& workspace) : app_(workspace) {
    connect(&app_.board, &BoardView::cellChosen, &app_.controller, &GameController::play);
    connect(&app_.controller, &GameController::moved, this, [this](Cell cell, Mark mark) {
        if (app_.controller.choices().isComputer(mark)) {
            app_.board.reveal(cell);
        }
    });
    connect(&app_.controller, &GameController::started, this, &BoardCommands::revealLastMove);
    connect(&app_.controller, &GameController::stepped, this, &BoardCommands::revealLastMove);
    app_.commands.on(Command::ZoomIn, [this] { app_.board.zoom(1); });
    app_.commands.on(Command::ZoomOut, [this] { app_.board.zoom(-1); });
    app_.commands.on(Command::ZoomToFit, [this] { app_.board.zoom(0); });
    connectMoving();
    connectReading();
}

void BoardCommands::playDigit(int digit, bool onNumpad) {
    if (!app_.controller.choices().rules.isClassic()) {
        app_.narrator.say(tr("Digits play only on 3×3. Press G to go to a cell."));
        return;
    }
    Cell cell = Rules().cellAt(digit - 1);
    if (onNumpad && app_.store.data().preferences.numpadShape) {
        cell.row = 2 - cell.row;
    }
    app_.controller.play(cell);
}

void BoardCommands::connectMoving() {
    app_.commands.on(Command::GoTo, [this] {
        NumberPairDialog::askForCell(app_.window, app_.controller.choices().rules,
                                     app_.board.currentCell(),
                                     [this](Cell cell) { app_.board.jumpTo(cell); });
    });
    app_.commands.on(Command::LastMove, [this] {
        if (const auto& moves = app_.controller.board().moves(); moves.empty()) {
            app_.narrator.say(tr("No move has been played yet."));
        } else {
            goTo(moves.back());
        }
    });
    app_.commands.on(Command::NextX, [this] { goToMark(Mark::X, true); });
    app_.commands.on(Command::PreviousX, [this] { goToMark(Mark::X, false); });
    app_.commands.on(Command::NextO, [this] { goToMark(Mark::O, true); });
    app_.commands.on(Command::PreviousO, [this] { goToMark(Mark::O, false); });
    app_.commands.on(Command::GoBack, [this] {
        const Cell before = app_.board.currentCell();
        if (!app_.board.goBack()) {
            app_.narrator.say(tr("There is nowhere to go back to."));
        } else if (app_.board.currentCell() == before) {
            app_.narrator.mention(app_.board.scene().nameOf(before));
        }
    });
}

void BoardCommands::connectReading() {
    app_.commands.on(Command::ReadBoard, [this] {
        app_.narrator.say(paragraph(
            {Readout::board(app_.controller.board()), Sentences::situation(app_.controller)}));
    });
    for (const Direction direction : allDirections) {
        app_.commands.on(Command::ReadRow + static_cast<int>(direction), [this, direction] {
            app_.narrator.say(
                Readout::lane(app_.controller.board(), app_.board.currentCell(), direction));
        });
    }
    app_.commands.on(Command::ReadScore, [this] {
        app_.narrator.say(Readout::score(app_.store.data().scores, app_.controller.choices()));
    });
    app_.commands.on(Command::Repeat, [this] { app_.narrator.repeat(); });
}

void BoardCommands::goTo(Cell cell) {
    // When the focus does not move, the screen reader would stay silent.
    if (cell == app_.board.currentCell() && app_.board.isAncestorOf(app_.window.focusWidget())) {
        app_.narrator.mention(app_.board.scene().nameOf(cell));
    }
    app_.board.jumpTo(cell);
}

void BoardCommands::goToMark(Mark mark, bool forward) {
    if (const auto cell =
            nextMark(app_.controller.board(), app_.board.currentCell(), mark, forward)) {
        goTo(*cell);
    } else {
        app_.narrator.say(tr("There is no %1 on the board.").arg(Names::mark(mark)));
    }
}

void BoardCommands::revealLastMove() {
    if (const auto& moves = app_.controller.board().moves(); !moves.empty()) {
        app_.board.reveal(moves.back());
    }
}

} // namespace tictactoe
