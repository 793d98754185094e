#include "app/game_controller.h"

#include "core/study/set_up_editing.h"

#include <QDate>

// Which match is shown, and moving about in it.

namespace tictactoe {

GameController::GameController(MoverFactory makeMover, std::uint64_t seed, Pacing pacing)
    : makeMover_(std::move(makeMover)), random_(seed), pacing_(pacing), watchPause_(pacing.pause),
      computer_(pacing.patience) {
    connect(&computer_, &ComputerTurn::answered, this, &GameController::accept);
    connect(&computer_, &ComputerTurn::failed, this, &GameController::fail);
    connect(&computer_, &ComputerTurn::becameSlow, this, [this] {
        emit changed();
        emit thinking();
    });
    connect(&offer_, &Job::failed, this, &GameController::drawDeclined);
    clock_.setSingleShot(true);
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, [this] {
        runClock();
        emit ticked();
    });
}

bool GameController::canReturn() const {
    return waiting_ || match_.origin() == Origin::Puzzle || match_.isAwayFromPlay();
}

bool GameController::hasGameWorthKeeping() const {
    return (beforeSetUp_ ? *beforeSetUp_ : match_).isWorthKeeping() ||
           (waiting_ && waiting_->isWorthKeeping());
}

void GameController::begin(const Choices& choices, std::optional<Match> resumed,
                           std::optional<Match> given) {
    choices_ = resumed ? choices.fitting(*resumed) : choices;
    if (given) {
        waiting_ = std::move(resumed);
        replace(std::move(*given), Start::Opened);
    } else if (resumed) {
        replace(std::move(*resumed), Start::Resumed);
    } else {
        replace(nextGame(), Start::New);
    }
}

void GameController::setChoices(const Choices& choices) {
    if (choices != choices_) {
        choices_ = choices;
        emit choicesChanged();
    }
}

void GameController::newGame(const Choices& choices) {
    dropSetUp();
    runClock();
    setChoices(choices);
    Match next = nextGame();
    next.follow(match_);
    emit left(match_);
    if (const std::optional<Match> own = std::exchange(waiting_, std::nullopt)) {
        emit left(*own);
    }
    replace(std::move(next), Start::New);
}

Match GameController::nextGame() const {
    MatchTerms terms = choices_.terms();
    terms.seats = choices_.twoPlayers ? people_ : terms.seats;
    return Match(newMatchId(), terms);
}

void GameController::show(Match match, Start how) {
    putAside();
    replace(std::move(match), how);
}

void GameController::putAside() {
    dropSetUp();
    runClock();
    if (match_.isResumable()) {
        match_.setPaused(match_.clock().isOn());
        waiting_ = match_;
        emit altered(*waiting_);
    } else {
        emit left(match_);
    }
}

void GameController::returnToGame() {
    dropSetUp();
    if (match_.isAwayFromPlay()) {
        goTo(match_.frontier().value_or(GameTree::root));
    } else {
        resumeWaiting();
    }
}

void GameController::resumeWaiting() {
    dropSetUp();
    if (std::optional<Match> own = std::exchange(waiting_, std::nullopt)) {
        emit left(match_);
        choices_ = choices_.fitting(*own);
        own->goTo(own->frontier().value_or(own->current()));
        replace(std::move(*own), Start::Resumed);
    } else {
        newGame(choices_);
    }
}

void GameController::playOn(const Seats& seats) {
    if (isSettingUp() || !runClock() || endingOf(match_.game())) {
        emit refused({}, Refusal::GameOver);
    } else if (match_.needsCopyToPlayOn(seats)) {
        match_.noteHelp();
        Match copy = match_.copyToPlayOn(newMatchId());
        copy.playOn(seats);
        show(std::move(copy), Start::PlayedOn);
    } else {
        match_.playOn(seats);
        settle();
        emit started(Start::PlayedOn);
        keep();
    }
}

void GameController::prepareToQuit() {
    if (match_.clockRuns() && runClock()) {
        keep();
    }
}

void GameController::replace(Match match, Start how) {
    emit starting(how);
    computer_.cancel();
    // One of them may be the sender of the signal that led here.
    for (auto& [seat, mover] : std::exchange(movers_, {})) {
        mover->setParent(this);
        mover.release()->deleteLater();
    }
    match_ = std::move(match);
    if (match_.origin() != Origin::Opened && match_.tree().info.date.empty()) {
        match_.setDate(QDate::currentDate().toString(Qt::ISODate).toStdString());
    }
    match_.advanceTo(pacing_.now());
    settle();
    emit started(how);
    keep();
}

void GameController::beginSetUp() {
    if (isSettingUp()) {
        return;
    }
    runClock();
    match_.setPaused(match_.isPaused() || match_.clockRuns());
    beforeSetUp_ = match_;
    replace(Match::from({}, board(), {}, Origin::SetUp), Start::SettingUp);
}

void GameController::changeSetUp(const Board& board) {
    if (isSettingUp()) {
        match_ = Match::from({}, board, {}, Origin::SetUp);
        emit changed();
    }
}

void GameController::setCell(Cell cell, std::optional<Mark> content) {
    if (isSettingUp() && match_.rules().contains(cell)) {
        changeSetUp(withCell(board(), cell, content));
        emit cellSet(cell);
    }
}

void GameController::finishSetUp() {
    if (beforeSetUp_) {
        // It may be the game's own position, to be analysed at leisure.
        beforeSetUp_->noteHelp();
        show(Match::from(newMatchId(), board(), {}, Origin::SetUp), Start::SetUp);
    }
}

void GameController::cancelSetUp() {
    if (isSettingUp()) {
        dropSetUp();
        settle();
        emit stepped({match_.current()}, Step::Jump);
    }
}

void GameController::dropSetUp() {
    if (beforeSetUp_) {
        match_ = std::move(*beforeSetUp_);
        beforeSetUp_.reset();
    }
}

void GameController::undo() {
    if (match_.canUndoEdit()) {
        edit(TreeEdit::Restore);
    } else if (runClock()) {
        step(match_.undo(), Step::Undo);
    }
}

void GameController::redo() {
    if (runClock()) {
        step(match_.redo(), Step::Redo);
    }
}

void GameController::goTo(NodeId node) {
    if (runClock()) {
        match_.goTo(node);
        step({node}, Step::Jump);
    }
}

void GameController::step(const std::vector<NodeId>& nodes, Step how) {
    if (!nodes.empty()) {
        settle();
    }
    emit stepped(nodes, how);
    if (!nodes.empty() && how != Step::Jump && !match_.isStudying()) {
        keep();
    }
}

void GameController::edit(TreeEdit what) {
    if (isSettingUp() || !runClock()) {
        return;
    }
    const NodeId before = match_.current();
    const bool done = what == TreeEdit::Promote  ? match_.promote()
                      : what == TreeEdit::Remove ? match_.remove()
                                                 : match_.undoEdit();
    if (match_.current() != before) {
        settle();
    } else if (done) {
        emit changed();
    }
    emit edited(what, done);
    if (done) {
        keep();
    }
}

void GameController::comment(NodeId node, const std::string& text) {
    if (!isSettingUp()) {
        match_.setComment(node, text);
        emit changed();
        keep();
    }
}

void GameController::noteHelp(bool isHint) {
    if (waiting_ && waiting_->noteHelpWith(board())) {
        emit altered(*waiting_);
    }
    const bool wasAssisted = match_.isAssisted();
    isHint ? match_.noteHint() : match_.noteHelp();
    if (match_.isAssisted() != wasAssisted) {
        keep();
    }
}

void GameController::keep() {
    if (!isSettingUp()) {
        emit altered(match_);
    }
}

} // namespace tictactoe
