#include "app/activities/setting_up.h"

#include "app/speech/names.h"
#include "app/speech/sentences.h"
#include "app/storage/match_id.h"
#include "core/study/set_up.h"

#include <utility>

namespace tictactoe {

SettingUp::SettingUp(Context& context, const Board& board, bool mayJoinStudy)
    : Activity(context, Match()), mayJoinStudy_(mayJoinStudy), joinsStudy_(mayJoinStudy) {
    show(board);
}

void SettingUp::show(const Board& board) {
    match_ = Match({}, Origin::SetUp, Play(Study(GameTree(board)), true));
}

Action SettingUp::meaningOf(const Action& action) const {
    if (verbOf(action) == Verb::FinishSetUp && joinsStudy_) {
        return action::AddSetUp{match_.board()};
    }
    if (verbOf(action) == Verb::FinishSetUp && !faultOfSetUp(match_.board())) {
        return action::Open{Match::from(newMatchId(), match_.board(), {}, Origin::SetUp),
                            Start::SetUp};
    }
    return verbOf(action) == Verb::Back ? Verb::Leave : Activity::meaningOf(action);
}

std::optional<QString> SettingUp::objectionTo(const Action& action) const {
    const std::optional<Verb> verb = verbOf(action);
    if (verb == Verb::FinishSetUp) {
        const std::optional<SetUpFault> fault = faultOfSetUp(match_.board());
        if (fault != SetUpFault::Full && match_.rules().isVariant()) {
            return tr("No game can start here: there is a line already.");
        }
        return fault == SetUpFault::Full
                   ? tr("No game can start here: the board is full.")
                   : tr("No game can start here: %1 already has a winning line.")
                         .arg(Names::mark(fault == SetUpFault::XHasWon ? Mark::X : Mark::O));
    }
    const bool applies =
        verb ? leavesActivity(action) || verb == Verb::ClearSetUp || verb == Verb::RepeatTask ||
                   verb == Verb::Hold || verb == Verb::UndoReset
             : leavesActivity(action) ||
                   isAnyOf<action::ChooseCell, action::ClearCell, action::Select, action::AddSetUp,
                           action::ResetScores, action::ChooseSquare>(action);
    return applies ? std::nullopt
                   : std::optional(tr("Finish setting up the position first, or cancel it."));
}

void SettingUp::perform(const Action& action) {
    const Board& board = match_.board();
    if (const auto* chosen = std::get_if<action::ChooseCell>(&action)) {
        const bool holdsX = board.holds(chosen->cell, Mark::X);
        setCell(chosen->cell, board.isFree(chosen->cell)
                                  ? Mark::X
                                  : (holdsX ? std::optional(Mark::O) : std::nullopt));
    } else if (const auto* cleared = std::get_if<action::ClearCell>(&action)) {
        setCell(cleared->cell, std::nullopt);
    } else if (const auto* select = std::get_if<action::Select>(&action);
               select != nullptr && select->box == Box::Destination) {
        joinsStudy_ = mayJoinStudy_ && select->index == 0;
    } else if (select != nullptr) {
        Board turned = board;
        turned.setToMove(static_cast<Mark>(select->index));
        show(turned);
    } else if (verbOf(action) == Verb::ClearSetUp) {
        keepDraft();
        show(Board(board.rules()));
        context_.events.say(tr("The board is empty."));
    }
}

void SettingUp::setCell(Cell cell, std::optional<Mark> content) {
    if (match_.rules().contains(cell)) {
        show(withSetUp(match_.board(), {{cell, content}}, match_.board().toMove()));
        draft_ = faultOfSetUp(match_.board()) ? draft_ : match_.board();
        context_.events.say(Names::cell(match_.board(), cell) + '.');
    }
}

void SettingUp::keepDraft() {
    if (std::optional<Board> draft = std::exchange(draft_, {}); draft && draft->moveCount() > 0) {
        draft->setToMove(match_.board().toMove());
        context_.library.keepInTrash(GameTree(*draft), TrashItem::Kind::GivenUp);
    }
}

QString SettingUp::briefing() const {
    return Sentences::start(match_, Start::SettingUp);
}

std::array<Button, 3> SettingUp::buttons() const {
    return {{{Verb::ClearSetUp, tr("Clear")},
             {Verb::Back, tr("Cancel")},
             {Verb::FinishSetUp, tr("Done"), true}}};
}

std::vector<Option> SettingUp::options() const {
    std::vector<Option> all = {{Box::ToMove,
                                tr("To move"),
                                {Names::side(Mark::X), Names::side(Mark::O)},
                                static_cast<int>(match_.board().toMove())}};
    if (mayJoinStudy_) {
        all.push_back({Box::Destination,
                       tr("Make it"),
                       {tr("A variation here"), tr("A new study")},
                       joinsStudy_ ? 0 : 1});
    }
    return all;
}

} // namespace tictactoe
