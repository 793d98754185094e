#include "gui/page/action_bar.h"

#include "gui/widgets/buttons.h"

#include <QHBoxLayout>

namespace tictactoe {

ActionBar::ActionBar(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    constexpr std::array names = {"undo", "hint", "newGame"};
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index] = makeButton(names.at(index), this);
        layout->addWidget(buttons_[index], 1);
        connect(buttons_[index], &QPushButton::clicked, this,
                [this, index] { app_.commands[commands_.at(index)].trigger(); });
    }
}

void ActionBar::refresh() {
    const std::array<Offer, 3> offered = offers();
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        commands_.at(index) = offered.at(index).command;
        buttons_[index]->setText(offered.at(index).text);
    }
    // Neither skipping nor one of Swap2's choices is the thing to be drawn to.
    const Tutor& tutor = app_.session.tutor;
    buttons_.back()->setProperty("primary", tutor.isActive() ? tutor.isSolved()
                                                             : commands_.front() != Command::TakeX);
    buttons_.back()->update();
}

std::array<ActionBar::Offer, 3> ActionBar::offers() const {
    const Match& match = app_.match();
    if (app_.controller.isSettingUp()) {
        return {{{Command::ClearSetUp, tr("Clear")},
                 {Command::BackToGame, tr("Cancel")},
                 {Command::FinishSetUp, tr("Done")}}};
    }
    if (const Tutor& tutor = app_.session.tutor; tutor.isActive()) {
        Offer help{Command::Hint, tr("Hint")};
        if (tutor.showsWrongMove()) {
            help = {Command::Undo, tr("Try again")};
        } else if (tutor.isFinished() && !match.isStudying()) {
            help = {Command::Analysis, tr("Study it")};
        }
        return {{{Command::BackToGame, tr("Back to game")},
                 help,
                 {Command::NewGame, tutor.isSolved() ? tr("Next") : tr("Skip")}}};
    }
    if (app_.session.watcher.isActive()) {
        return {{{Command::NewGame, tr("Start over")},
                 {Command::ComputerMove, tr("Step")},
                 match.isAwayFromPlay()
                     ? Offer{Command::BackToGame, tr("Go on")}
                     : Offer{Command::Pause, match.isPaused() ? tr("Go on") : tr("Pause")}}};
    }
    if (match.awaitsPick() && !match.isComputersTurn()) {
        return {{{Command::TakeX, tr("Take X")},
                 {Command::TakeO, tr("Take O")},
                 match.swap2Stage() == Swap2Stage::FirstChoice
                     ? Offer{Command::PlaceTwo, tr("Add two marks")}
                     : Offer{Command::NewGame, tr("New game")}}};
    }
    return offersInPlay();
}

std::array<ActionBar::Offer, 3> ActionBar::offersInPlay() const {
    const Match& match = app_.match();
    const std::optional<Ending> ending = match.ending();
    std::array<Offer, 3> offered = {{{Command::Undo, tr("Undo")},
                                     {Command::Hint, tr("Hint")},
                                     {Command::NewGame, tr("New game")}}};
    if (ending) {
        offered[1] = {Command::Review, tr("See why")};
    }
    if (!match.canUndoEdit() && (ending ? !ending->showsOnBoard() : match.isStudying())) {
        offered[0] = {Command::PlayOn, tr("Play on")};
    }
    if (app_.controller.canReturn()) {
        offered[2] = {Command::BackToGame, tr("Back to game")};
    } else if (match.origin() == Origin::Played && match.result()) {
        offered[2].text = tr("Play again");
    } else if (match.isPaused()) {
        offered[2] = {Command::Pause, tr("Go on")};
    }
    return offered;
}

} // namespace tictactoe
