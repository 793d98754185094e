#include "app/game_controller.h"

#include "core/rules/windows.h"

namespace tictactoe {
namespace {

constexpr int movesWorthKeeping = 10;

} // namespace

GameController::GameController(Store& store, PlayerFactory makePlayer, std::uint64_t seed,
                               Pacing pacing)
    : store_(store), keeper_(store), makePlayer_(std::move(makePlayer)), random_(seed),
      computer_(pacing) {
    connect(&computer_, &ComputerTurn::moveReady, this, &GameController::playComputerMove);
    connect(&computer_, &ComputerTurn::becameSlow, this, [this] {
        emit changed();
        emit thinking();
    });
}

bool GameController::isComputersTurn() const {
    return !outcome_ && choices_.isComputer(board().toMove());
}

bool GameController::isWorthKeeping() const {
    return !outcome_ && board().moveCount() >= movesWorthKeeping;
}

bool GameController::canUndo() const {
    return board().moveCount() > (choices_.isComputer(Mark::X) ? 1 : 0);
}

void GameController::begin(const RequestedChoices& request, const std::optional<Game>& given) {
    choices_ = request.over(store_.data().choices);
    if (given) {
        open(*given);
        return;
    }
    const auto saved = keeper_.resume(request);
    replaceGame(saved.value_or(SavedGame{choices_}));
    emit started(saved ? Start::Resumed : Start::New, false);
}

void GameController::newGame(const Choices& choices) {
    const bool streakForfeited = leaveGame();
    const bool choicesChanged = choices != choices_;
    replaceGame({choices});
    if (choicesChanged) {
        storeChoices();
    }
    emit started(Start::New, streakForfeited);
}

void GameController::open(const Game& game) {
    const bool streakForfeited = leaveGame();
    Choices choices = choices_;
    choices.rules = game.rules();
    // The person takes the side to move, so that the computer does not alter what was opened.
    choices.side = outcomeForPeople(game) ? choices.side : game.board().toMove();
    replaceGame({.choices = choices, .moves = game.board().moves(), .counts = false});
    opened_ = true;
    keep();
    emit started(Start::Opened, streakForfeited);
}

void GameController::retryFrom(int moveIndex) {
    while (board().moveCount() > moveIndex) {
        takeBack();
    }
    if (opened_) {
        choices_.side = board().toMove();
    } else if (choices_.isComputer(board().toMove()) && canUndo()) {
        takeBack();
    }
    assisted_ = true;
    settle();
    keep();
    emit changed();
    emit started(Start::Retried, false);
}

void GameController::play(Cell cell) {
    if (outcome_) {
        emit refused(cell, Refusal::GameOver);
    } else if (!game_.rules().contains(cell)) {
        emit refused(cell, Refusal::OffBoard);
    } else if (isThinking()) {
        emit refused(cell, Refusal::NotYourTurn);
    } else if (isComputersTurn()) {
        typedAhead_.push_back(cell);
        computer_.skipPause();
    } else if (!board().isFree(cell)) {
        emit refused(cell, Refusal::Taken);
    } else {
        apply(cell);
    }
}

void GameController::undo() {
    std::vector<Cell> cells;
    while (canUndo() && (cells.empty() || choices_.isComputer(board().toMove()))) {
        cells.push_back(takeBack());
    }
    if (!cells.empty()) {
        assisted_ = true;
        settle();
        keep();
        emit changed();
    }
    emit stepped(cells, false);
}

void GameController::redo() {
    std::vector<Cell> cells;
    while (canRedo() && (cells.empty() || choices_.isComputer(board().toMove()))) {
        cells.push_back(undone_.back());
        game_.play(undone_.back());
        undone_.pop_back();
    }
    if (!cells.empty()) {
        settle();
        keep();
        emit changed();
    }
    emit stepped(cells, true);
}

void GameController::markAssisted() {
    if (!assisted_ && !outcome_) {
        assisted_ = true;
        keep();
        emit changed();
    }
}

// Returns whether running from a lost position cost a streak.
bool GameController::leaveGame() {
    computer_.cancel();
    const Rival rival = choices_.rival();
    bool forfeited = false;
    if (counts_ && !outcome_ && !choices_.twoPlayers &&
        (isComputersTurn() ? !winningCells(board(), board().toMove()).empty()
                           : losesNextMove(board()))) {
        forfeited = store_.data().scores.streak(rival).current > 0;
        store_.update([rival](StoredData& data) { data.scores.endStreak(rival); });
    }
    keeper_.discard();
    return forfeited;
}

void GameController::replaceGame(const SavedGame& game) {
    choices_ = game.choices;
    assisted_ = game.assisted;
    counts_ = game.counts;
    opened_ = false;
    game_ = Game(choices_.rules);
    for (const Cell cell : game.moves) {
        game_.play(cell);
    }
    undone_.clear();
    player_.reset();
    settle();
    emit changed();
}

void GameController::storeChoices() {
    store_.update([choices = choices_](StoredData& data) { data.choices = choices; });
}

void GameController::playComputerMove(Cell cell) {
    const std::deque<Cell> waiting = std::exchange(typedAhead_, {});
    apply(cell);
    for (const Cell next : waiting) {
        play(next);
    }
}

void GameController::apply(Cell cell) {
    const Mark mark = board().toMove();
    game_.play(cell);
    undone_.clear();
    settle();
    keep();
    emit changed();
    emit moved(cell, mark);
    if (outcome_) {
        emit finished();
    }
}

Cell GameController::takeBack() {
    undone_.push_back(board().moves().back());
    game_.undo();
    return undone_.back();
}

// Brings the outcome and the computer in line with the board.
void GameController::settle() {
    if (computer_.isBusy()) {
        player_.reset();
    }
    computer_.cancel();
    typedAhead_.clear();
    outcome_ = outcomeForPeople(game_);
    if (isComputersTurn()) {
        if (!player_) {
            player_ = makePlayer_(choices_.rival());
        }
        computer_.begin(player_, board(), Random(random_.next()));
    }
}

void GameController::keep() {
    const SavedGame state{choices_, board().moves(), assisted_, counts_};
    if (outcome_) {
        counts_ = false;
        keeper_.finish(state, *outcome_);
    } else {
        keeper_.save(state);
    }
}

} // namespace tictactoe
