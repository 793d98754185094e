#include "core/match/play.h"

#include "core/rules/legality.h"

namespace tictactoe {

Play::Play(const MatchTerms& terms)
    : study_(GameTree(terms.rules)),
      seats_(terms.seats), opening_{terms.opening}, clocks_{terms.clock} {
    moveFrontierHere();
}

void Play::setRules(Rules rules) {
    frontier_.reset();
    study_.setRules(rules);
}

std::optional<Mark> Play::personsMark() const {
    if (seat(Mark::X).isPerson() == seat(Mark::O).isPerson()) {
        return std::nullopt;
    }
    return seat(Mark::X).isPerson() ? Mark::X : Mark::O;
}

std::optional<Ending> Play::result() const {
    const std::optional<PlacedEnding>& placed = study_.result();
    return placed ? std::optional(placed->ending) : std::nullopt;
}

std::optional<Ending> Play::ending() const {
    const std::optional<PlacedEnding>& placed = study_.result();
    const bool playsPast = isLive() && !isStudying();
    return placed && placed->node == study_.current() && !playsPast ? placed->ending
                                                                    : study_.boardEnding();
}

Mark Play::actor() const {
    if (prompt_) {
        return prompt_->forFirstPlayer != swapped_ ? Mark::X : Mark::O;
    }
    return other(study_.tree()[frontier_.value_or(study_.current())].mover);
}

bool Play::isComputersTurn() const {
    return isLive() && !isStudying() && !seat(actor()).isPerson();
}

const Prompt* Play::prompt() const {
    return prompt_ && !isStudying() ? &*prompt_ : nullptr;
}

bool Play::awaitsChoice() const {
    return prompt() != nullptr && !prompt()->choices.empty();
}

bool Play::offers(OpeningChoice choice) const {
    return prompt() != nullptr && std::ranges::count(prompt()->choices, choice) > 0;
}

std::optional<Refusal> Play::refusalOf(Cell cell) const {
    // Somebody else's game that was given up is there to be studied further.
    if ((decides_ && ending()) ||
        (study_.boardEnding() && !study_.tree().child(study_.current(), cell))) {
        return Refusal::GameOver;
    }
    const std::optional<Illegal> illegal = whyIllegal(study_.game().board(), cell);
    if (illegal == Illegal::OffBoard) {
        return Refusal::OffBoard;
    }
    if (isComputersTurn()) {
        return Refusal::NotYourTurn;
    }
    if (awaitsChoice()) {
        return Refusal::MustChoose;
    }
    if (illegal == Illegal::NotInPlay) {
        return Refusal::NotInPlay;
    }
    // A library shows how a foul loses.
    const bool isStoredFoul = illegal == Illegal::Forbidden && isStudying() &&
                              study_.tree().child(study_.current(), cell);
    if (illegal && !isStoredFoul) {
        return illegal == Illegal::Forbidden ? Refusal::Forbidden : Refusal::Taken;
    }
    return std::nullopt;
}

void Play::move(Cell cell) {
    const bool atFrontier = isLive() && !isStudying();
    const Mark mover = actor();
    study_.play(cell);
    if (atFrontier) {
        endPause();
        if (isUndecided() && !prompt_) {
            clocks_.payFor(study_.tree()[study_.current()].number, mover);
        }
        moveFrontierHere();
    }
}

void Play::choose(OpeningChoice choice) {
    if (choice == (actor() == Mark::X ? OpeningChoice::TakeO : OpeningChoice::TakeX)) {
        std::swap(seats_[0], seats_[1]);
        std::swap(clocks_.times[0], clocks_.times[1]);
        swapped_ = !swapped_;
    }
    opening_.choices.push_back(choice);
    endPause();
    askOpening();
}

// Two computers stay paused, since their moves are then asked for one by one.
void Play::endPause() {
    paused_ = paused_ && !seats_[0].isPerson() && !seats_[1].isPerson();
}

// Needs the frontier to be shown.
void Play::askOpening() {
    // A game that has ended in its opening does not take that up again.
    const bool applies = opening_.rule != nullptr && decides_ && !study_.result();
    prompt_ =
        applies ? opening_.rule->prompt(study_.game().board(), opening_.choices) : std::nullopt;
    floor_ = awaitsChoice() ? study_.current() : floor_;
}

// Until there is a result, the line that is being played is the main line.
void Play::moveFrontierHere() {
    frontier_ = study_.current();
    ended_ = false;
    askOpening();
    const bool decisive = isUndecided();
    if (decisive) {
        study_.followAsMainLine();
    }
    if (const std::optional<Ending> ending = study_.boardEnding(); ending && decisive) {
        end(*ending);
    } else {
        ended_ = ending.has_value();
    }
}

void Play::end(Ending ending) {
    study_.goTo(frontier_.value_or(study_.current()));
    if (isUndecided()) {
        study_.setResult({ending, study_.current()});
    } else {
        // Playing on has no result of its own, so nothing is left but to study.
        frontier_.reset();
    }
    ended_ = true;
    endPause();
    prompt_.reset();
}

std::optional<NodeId> Play::undoTarget() const {
    const GameTree& tree = study_.tree();
    NodeId node = study_.current();
    if (isStudying()) {
        return node == GameTree::root ? std::nullopt : std::optional(tree[node].parent);
    }
    while (node != floor_ && node != GameTree::root) {
        node = tree[node].parent;
        if (seat(prompt_ ? actor() : other(tree[node].mover)).isPerson()) {
            return node;
        }
    }
    return std::nullopt;
}

std::vector<NodeId> Play::undo() {
    const NodeId target = undoTarget().value_or(study_.current());
    std::vector<NodeId> passed;
    for (NodeId node = study_.current(); node != target; node = study_.tree()[node].parent) {
        passed.push_back(node);
    }
    const bool takesBack = !isStudying() && !passed.empty();
    study_.goTo(target);
    if (takesBack) {
        moveFrontierHere();
    }
    return passed;
}

std::vector<NodeId> Play::redo() {
    const bool replays = isLive() && !isStudying() && !awaitsChoice();
    std::vector<NodeId> passed;
    while (const std::optional<NodeId> node = study_.next()) {
        passed.push_back(*node);
        study_.goTo(*node);
        // A line that was only studied may end the game, and must not do so by a redo.
        if (!replays || (study_.boardEnding() && isUndecided())) {
            break;
        }
        moveFrontierHere();
        if (!isComputersTurn() || prompt_) {
            break;
        }
    }
    return passed;
}

bool Play::canGoOnFromHere() const {
    return !ending() && !prompt_ && study_.tree().leadsTo(floor_, study_.current());
}

void Play::playOn(const Seats& seats) {
    seats_ = seats;
    moveFrontierHere();
}

bool Play::isAtPlayedMove() const {
    const std::optional<PlacedEnding>& placed = study_.result();
    return study_.tree().leadsTo(study_.current(),
                                 placed ? placed->node : frontier_.value_or(GameTree::root));
}

void Play::removeFromHere() {
    if (frontier_ && study_.tree().leadsTo(study_.current(), *frontier_)) {
        frontier_.reset();
    }
    study_.remove();
}

bool Play::clockRuns() const {
    // A computer waits while its position is not shown, and so does its clock.
    return clocks_.setting.isOn() && isUndecided() && !paused_ && frontier_ != GameTree::root &&
           (!isStudying() || seat(actor()).isPerson());
}

void Play::advanceTo(Clocks::Time now) {
    const bool runs = clockRuns();
    clocks_.advanceTo(now, runs ? std::optional(actor()) : std::nullopt);
    if (runs && clocks_.left(actor()) == Clocks::Time(0)) {
        end({winFor(other(actor())), EndReason::Time});
    }
}

} // namespace tictactoe
