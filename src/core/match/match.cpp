#include "core/match/match.h"

namespace tictactoe {
namespace {

bool hasNodeWhere(const GameTree& tree, auto holds) {
    for (NodeId node = tree.idLimit() - 1; node >= GameTree::root; --node) {
        if (holds(tree[node])) {
            return true;
        }
    }
    return false;
}

} // namespace

Match::Match(std::string newId, const MatchTerms& terms)
    : Match(std::move(newId),
            terms.seats[0].isPerson() || terms.seats[1].isPerson() ? Origin::Played
                                                                   : Origin::Watched,
            Play(terms)) {
    ledger.counts = matchupOf(play).has_value();
}

Match Match::from(std::string id, const Board& start, const Seats& seats, Origin origin) {
    Match match(std::move(id), origin, Play(Study(GameTree(start)), true));
    match.play.study().setEdited(true);
    if (seats[0].isPerson() != seats[1].isPerson()) {
        match.play.playOn(seats);
    }
    return match;
}

void Match::move(Cell cell) {
    if (play.isStudying()) {
        ledger.noteHelp(play);
    }
    play.move(cell);
}

std::vector<NodeId> Match::undo() {
    if (!play.isStudying() && play.canUndo()) {
        ledger.noteTakeBack(play);
    }
    return play.undo();
}

Match Match::playedOn(const Seats& seats, std::string idOfCopy) const {
    const bool isSameGame =
        origin == Origin::Opened || (origin == Origin::SetUp && !play.ending()) ||
        (origin == Origin::Played && seats == play.seats() && play.canGoOnFromHere());
    Match next = *this;
    if (!isSameGame) {
        Study copy(tree());
        copy.info() = {};
        copy.goTo(study().current());
        next = Match(std::move(idOfCopy), Origin::SetUp, Play(std::move(copy), true));
    } else if (play.isStudying()) {
        next.ledger.noteTakeBack(play);
    }
    next.play.playOn(seats);
    return next;
}

void Match::follow(const Match& previous) {
    if (previous.ledger.hintedAtStart && previous.tree()[GameTree::root].children.empty() &&
        previous.tree().start() == tree().start()) {
        ledger.noteHint(play);
    }
}

bool Match::canRemoveFromHere() const {
    const bool playedHere = origin != Origin::Opened && origin != Origin::SetUp;
    return study().current() != GameTree::root && !(playedHere && play.isAtPlayedMove());
}

bool Match::isResumable() const {
    return origin == Origin::Played && !play.result() && !archived &&
           (!tree()[GameTree::root].children.empty() || hasComment());
}

bool Match::isLong() const {
    return hasNodeWhere(tree(), [](const GameTree::Node& node) { return node.number >= 10; });
}

bool Match::hasComment() const {
    return hasNodeWhere(tree(), [](const GameTree::Node& node) { return !node.comment.empty(); });
}

bool Match::belongsInHistory() const {
    if (archived || origin == Origin::Opened || origin == Origin::SetUp) {
        return study().isEdited();
    }
    // A puzzle's variations are only its wrong tries.
    if (origin == Origin::Puzzle) {
        return hasComment();
    }
    if (const std::optional<Ending> result = play.result();
        result && (result->reason != EndReason::Forfeit || tree().endOfLine() != GameTree::root)) {
        return true;
    }
    return (origin == Origin::Played && isLong()) || hasComment() ||
           hasNodeWhere(tree(),
                        [](const GameTree::Node& node) { return node.children.size() > 1; });
}

} // namespace tictactoe
