#include "app/coach/reviewer.h"

#include "app/speech/coach_text.h"
#include "app/speech/names.h"

#include <algorithm>

namespace tictactoe {

Reviewer::Reviewer(EventQueue& events, std::function<const Match&()> shownMatch)
    : events_(events), match_(std::move(shownMatch)) {
    connect(&job_, &Job::progressed, this, &Reviewer::progressed);
    for (const Job* job : {&job_, &trial_}) {
        connect(job, &Job::failed, this, [this] {
            emit changed();
            events_.say(tr("The review failed."));
        });
    }
}

const ReviewedMove* Reviewer::verdictOf(NodeId node) const {
    const auto found = verdicts_.find(node);
    return found == verdicts_.end() ? nullptr : &found->second;
}

QString Reviewer::remarkOn(NodeId node) const {
    const ReviewedMove* move = shown_ ? verdictOf(node) : nullptr;
    return move == nullptr ? QString()
                           : paragraph({CoachText::verdict(match_().rules(), *move),
                                        CoachText::standing(*move)});
}

void Reviewer::addNotes(Annotations& notes) const {
    const ReviewedMove* move = shown_ ? verdictOf(match_().study().current()) : nullptr;
    if (move != nullptr && move->isMistake()) {
        notes[move->cell].badge = CoachText::badge(*move);
        if (move->better) {
            CoachText::noteHint(notes, *move->better);
            notes[*move->better].hintFor = move->mover;
        }
    }
}

void Reviewer::show(const QString& cost) {
    shown_ = true;
    const Match& match = match_();
    const GameTree& tree = match.tree();
    // A move that was only tried does not replace the game that is being reviewed.
    const bool keeps =
        !nodes_.empty() && tree[nodes_.back()].children.empty() &&
        (nodes_.back() == match.study().lineEnd() || verdictOf(match.study().lineEnd()) != nullptr);
    if (keeps) {
        accept(std::vector(nodes_), Review(review_), true);
        return;
    }
    std::vector<NodeId> nodes = tree.pathTo(match.study().lineEnd());
    std::erase_if(nodes, [&](NodeId node) { return !tree[node].move; });
    if (nodes.empty()) {
        emit changed();
        events_.say(tr("There are no moves to review yet."));
        return;
    }
    job_.start(
        [game = tree.gameAt(nodes.back())](const Budget& budget, const Job::Reporter& reporter) {
            return reviewGame(game, budget,
                              [&](int done, int total) { reporter.progress(done, total); });
        },
        [this, nodes, from = match.study().current()](const std::optional<Review>& review) {
            // A player who has gone on meanwhile is not pulled back.
            accept(nodes, review.value_or(Review()), match_().study().current() == from);
        });
    emit changed();
    if (!hardIsExact(match.rules()) || !cost.isEmpty()) {
        events_.say(paragraph({tr("Reviewing the game…"), cost}));
    }
}

void Reviewer::hide() {
    if (std::exchange(shown_, false)) {
        job_.cancel();
        trial_.cancel();
        emit changed();
    }
}

void Reviewer::accept(const std::vector<NodeId>& nodes, const Review& review, bool jumps) {
    review_ = review;
    nodes_ = nodes;
    nodes_.resize(std::min(nodes.size(), review.moves.size()));
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        verdicts_.insert_or_assign(nodes_[index], review.moves[index]);
    }
    emit changed();
    const QString finding = CoachText::keyMove(match_().rules(), review);
    if (review.keyMove && jumps) {
        goTo(nodes_.at(*review.keyMove), finding);
    } else {
        events_.say(finding);
    }
}

void Reviewer::goToMove(int index) {
    goTo(nodes_.at(index), CoachText::reviewedMove(match_().rules(), review_, index));
}

void Reviewer::goToMistake(bool forward) {
    if (const std::optional<int> index = mistakeFrom(place(), forward)) {
        goToMove(*index);
    } else {
        events_.say(forward ? tr("There are no more mistakes.")
                            : tr("There is no earlier mistake."));
    }
}

void Reviewer::retry() {
    const int index = place();
    if (index < 0) {
        events_.say(tr("Choose a move of the review first."));
        return;
    }
    const GameTree::Node& node = match_().tree()[nodes_.at(index)];
    goTo(node.parent, tr("Trying move %1 again. Find a better move for %2.")
                          .arg(node.number)
                          .arg(Names::mark(node.mover)));
}

void Reviewer::goTo(NodeId node, const QString& message) {
    const GameTree& tree = match_().tree();
    const std::vector<NodeId> path = tree.pathTo(node);
    const bool stillThere = std::all_of(path.begin(), path.end(), [&](NodeId step) {
        return tree.child(tree[step].parent, tree[step].move) == step;
    });
    if (stillThere) {
        emit jumpWanted(node, message);
    } else {
        events_.say(message);
    }
}

void Reviewer::follow(bool hasMoved) {
    const std::string& id = match_().id;
    if (std::exchange(matchId_, id) != id) {
        job_.cancel();
        trial_.cancel();
        review_ = {};
        nodes_.clear();
        verdicts_.clear();
    } else if (hasMoved) {
        judgeTrial();
    }
}

void Reviewer::judgeTrial() {
    const Match& match = match_();
    const NodeId node = match.study().current();
    const GameTree::Node& tried = match.tree()[node];
    const int index = place();
    if (!shown_ || index < 0 || !tried.move || !match.play.isStudying() ||
        match.tree()[nodes_.at(index)].parent != tried.parent) {
        return;
    }
    const auto report = [this, node, index](const ReviewedMove& move) {
        verdicts_.insert_or_assign(node, move);
        emit changed();
        if (match_().study().current() == node) {
            events_.say(CoachText::trial(match_().rules(), move, review_.moves.at(index),
                                         mistakeFrom(index, true).has_value()));
        }
    };
    const ReviewedMove* known = verdictOf(node);
    trial_.start(
        [before = match.tree().gameAt(tried.parent).board(), cell = *tried.move,
         played = review_.moves.at(index),
         verdict = known == nullptr ? std::nullopt : std::optional(*known)](const Budget& budget) {
            return verdict ? *verdict : judgeMove(before, cell, budget, played);
        },
        report);
}

int Reviewer::place() const {
    const Match& match = match_();
    const std::vector<NodeId> path = match.tree().pathTo(match.study().current());
    int index = -1;
    for (const NodeId node : path) {
        if (match.tree()[node].move && index + 1 < std::ssize(nodes_)) {
            if (nodes_[++index] != node) {
                break;
            }
        }
    }
    return index;
}

std::optional<int> Reviewer::mistakeFrom(int index, bool forward) const {
    const int stride = forward ? 1 : -1;
    for (index += stride; index >= 0 && index < std::ssize(nodes_); index += stride) {
        if (review_.moves[index].isMistake()) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace tictactoe
