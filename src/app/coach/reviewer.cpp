#include "app/coach/reviewer.h"

#include "app/speech/names.h"
#include "app/speech/review_text.h"

#include <algorithm>

namespace tictactoe {
namespace {

// After so many, the better move is drawn.
constexpr int triesWithoutHelp = 2;

} // namespace

Reviewer::Reviewer(EventQueue& events, std::function<const Match&()> shownMatch)
    : events_(events), match_(std::move(shownMatch)) {
    connect(&job_, &Job::progressed, this, &Reviewer::progressed);
    for (const Job* job : {&job_, &trial_}) {
        connect(job, &Job::failed, this, [this] {
            view_ = view_ == View::Why ? View::Hidden : view_;
            emit changed();
            events_.say(tr("The review failed."));
        });
    }
}

const ReviewedMove* Reviewer::verdictOf(NodeId node) const {
    const auto found = verdicts_.find(node);
    return found == verdicts_.end() ? nullptr : &found->second;
}

NodeId Reviewer::nodeBefore(int index) const {
    return match_().tree()[nodes_.at(index)].parent;
}

bool Reviewer::awaitsTry() const {
    return retry_ && match_().study().current() == nodeBefore(retry_->index);
}

bool Reviewer::isAtTry() const {
    const NodeId shown = match_().study().current();
    return retry_ && shown != GameTree::root &&
           match_().tree()[shown].parent == nodeBefore(retry_->index);
}

void Reviewer::show(View view, const QString& cost) {
    view_ = view;
    retry_.reset();
    const Match& match = match_();
    const GameTree& tree = match.tree();
    // A move that was only tried does not replace the game that is being reviewed.
    const bool keeps =
        !nodes_.empty() && tree[nodes_.back()].children.empty() &&
        (nodes_.back() == match.study().lineEnd() || verdictOf(match.study().lineEnd()) != nullptr);
    if (keeps) {
        if (isPartial_ && !job_.isRunning()) {
            start(nodes_, false);
        }
        tellKeyMove(true);
        return;
    }
    const std::vector<NodeId> nodes = tree.movesTo(tree.lastPlayed(match.study().lineEnd()));
    if (nodes.empty()) {
        view_ = view == View::Why ? View::Hidden : view;
        emit changed();
        events_.say(tr("There are no moves to review yet."));
        return;
    }
    start(nodes, true);
    if (!hardIsExact(match.rules()) || !cost.isEmpty()) {
        events_.say(paragraph({view == View::Why ? headline() : tr("Reviewing the game…"), cost}));
    }
}

void Reviewer::start(const std::vector<NodeId>& nodes, bool tells) {
    const Match& match = match_();
    const auto take = [this, nodes, from = match.study().current(),
                       untold = std::make_shared<bool>(tells)](const Review& review,
                                                               bool isPartial) {
        events_.run([=, this] {
            isPartial_ = isPartial;
            accept(nodes, review);
            if (!isPartial) {
                tellBadges();
            }
            if (std::exchange(*untold, false)) {
                // A player who has gone on meanwhile is not pulled back.
                tellKeyMove(match_().study().current() == from);
            }
        });
    };
    const bool isAfterSetUp = std::ranges::any_of(
        match.tree().pathTo(nodes.back()), [&](NodeId node) { return match.tree()[node].isSetUp; });
    job_.start(
        [game = match.tree().gameAt(nodes.back()),
         opening = isAfterSetUp ? OpeningPlayed() : match.play.opening(),
         take](const Budget& budget, const Job::Reporter& reporter) {
            const auto progress = [&](int done, int total) { reporter.progress(done, total); };
            const auto early = [&](const Review& review) {
                reporter.post([take, review] { take(review, true); });
            };
            return reviewGame(game, budget,
                              {.opening = opening, .progress = progress, .early = early});
        },
        [take](const std::optional<Review>& review) { take(review.value_or(Review()), false); });
    emit changed();
}

void Reviewer::hide() {
    retry_.reset();
    if (std::exchange(view_, View::Hidden) != View::Hidden) {
        job_.cancel();
        trial_.cancel();
        emit changed();
    }
}

void Reviewer::accept(const std::vector<NodeId>& nodes, const Review& review) {
    if (nodes != nodes_) {
        retry_.reset();
    }
    review_ = review;
    nodes_ = nodes;
    nodes_.resize(std::min(nodes.size(), review.moves.size()));
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        verdicts_.insert_or_assign(nodes_[index], review.moves[index]);
    }
    emit changed();
}

void Reviewer::tellBadges() {
    std::vector<std::pair<NodeId, std::string>> badges;
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        if (const QString badge = ReviewText::badge(review_.moves[index]); !badge.isEmpty()) {
            badges.emplace_back(nodes_[index], badge.toStdString());
        }
    }
    emit judged(badges);
}

void Reviewer::tellKeyMove(bool jumps) {
    const Rules rules = match_().rules();
    const ReviewedMove* key = review_.keyMove ? &review_.moves.at(*review_.keyMove) : nullptr;
    if (view_ == View::Why && jumps && key != nullptr && key->remedy) {
        retry_ = Retry{*review_.keyMove, *key, true};
        const bool isOwn = match_().play.seat(key->mover).isPerson();
        goTo(nodeBefore(retry_->index),
             paragraph({ReviewText::cause(rules, *key), ReviewText::advice(rules, *key, isOwn)}));
        return;
    }
    // There is no move to try again, so the words are all.
    view_ = view_ == View::Why ? View::Hidden : view_;
    const QString finding = ReviewText::keyMove(rules, review_);
    key != nullptr&& jumps ? goTo(nodes_.at(*review_.keyMove), finding) : events_.say(finding);
}

void Reviewer::goToMove(int index) {
    retry_.reset();
    goTo(nodes_.at(index), ReviewText::reviewedMove(match_().rules(), review_, index));
}

void Reviewer::goToMistake(bool forward) {
    if (const std::optional<int> index = mistakeFrom(retry_ ? retry_->index : place(), forward)) {
        goToMove(*index);
    } else {
        events_.say(forward ? tr("There are no more mistakes.")
                            : tr("There is no earlier mistake."));
    }
}

void Reviewer::retry(bool isAsked) {
    const int index = retry_ ? retry_->index : place();
    if (index < 0) {
        events_.say(tr("Choose a move of the review first."));
        return;
    }
    trial_.cancel();
    if (isAsked || !retry_) {
        retry_ = Retry{index};
    }
    const QString task =
        tr("Find a better move for %1.").arg(Names::mark(review_.moves.at(index).mover));
    goTo(nodeBefore(index), isAsked ? paragraph({tr("This is the position before move %1.")
                                                     .arg(match_().tree()[nodes_.at(index)].number),
                                                 task})
                                    : QString());
}

void Reviewer::goTo(NodeId node, const QString& message) {
    if (match_().tree().holds(node)) {
        awaited_ = node;
        emit jumpWanted(node, message);
    } else {
        retry_.reset();
        view_ = view_ == View::Why ? View::Hidden : view_;
        events_.say(message);
    }
}

void Reviewer::follow(bool hasMoved) {
    const std::tuple subject(match_().id, match_().rules(), match_().tree().view());
    if (std::exchange(subject_, subject) != subject) {
        hide();
        review_ = {};
        nodes_.clear();
        verdicts_.clear();
        awaited_.reset();
        return;
    }
    if (awaited_ && awaited_ != match_().study().current()) {
        return;
    }
    awaited_.reset();
    if (hasMoved) {
        judgeTrial();
    }
    // Stepping to the game's own move is looking on, and no try.
    const bool isTrying =
        awaitsTry() || (isAtTry() && (trial_.isRunning() ||
                                      match_().study().current() != nodes_.at(retry_->index)));
    if (retry_ && !isTrying) {
        view_ == View::Why ? hide() : retry_.reset();
    }
}

void Reviewer::judgeTrial() {
    const Match& match = match_();
    const NodeId node = match.study().current();
    const GameTree::Node& tried = match.tree()[node];
    const int index = place();
    if (view_ == View::Hidden || index < 0 || !tried.move ||
        (!match.play.isStudying() && !retry_) || nodeBefore(index) != tried.parent) {
        return;
    }
    const ReviewedMove* known = verdictOf(node);
    trial_.start(
        [before = match.tree().gameAt(tried.parent).board(), cell = *tried.move,
         played = review_.moves.at(index),
         verdict = known == nullptr ? std::nullopt : std::optional(*known)](const Budget& budget) {
            return verdict ? *verdict : judgeMove(before, cell, budget, played);
        },
        [this, node, index](const ReviewedMove& move) {
            events_.run([this, node, index, move] {
                verdicts_.insert_or_assign(node, move);
                emit changed();
                if (match_().study().current() == node && index < std::ssize(nodes_)) {
                    reportTrial(move, index);
                }
            });
        });
}

void Reviewer::reportTrial(const ReviewedMove& tried, int index) {
    const Rules rules = match_().rules();
    const ReviewedMove& played = review_.moves.at(index);
    const QString words = ReviewText::trial(rules, tried, played);
    if (retry_ && !tried.isGood() && played.remedy) {
        retry_->drawn = tried;
        retry_->drawn->remedy = played.remedy;
        retry_->showsRemedy = ++retry_->wrongTries >= triesWithoutHelp || retry_->showsRemedy;
        const QString help = retry_->showsRemedy
                                 ? tr("Try playing %1.").arg(Names::at(rules, played.remedy->cell))
                                 : tr("Try again.");
        goTo(nodeBefore(index), paragraph({words, tr("Your move is taken back."), help}));
    } else if (view_ == View::Whole && tried.isGood() && played.isMistake()) {
        events_.say(
            paragraph({words, mistakeFrom(index, true) ? tr("Now go on to the next mistake.")
                                                       : tr("That was the last mistake.")}));
    } else {
        events_.say(words);
    }
}

int Reviewer::place() const {
    const Match& match = match_();
    int index = -1;
    for (const NodeId node : match.tree().movesTo(match.study().current())) {
        if (index + 1 == std::ssize(nodes_) || nodes_[++index] != node) {
            break;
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
