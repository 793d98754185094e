#include "core/engine/search/deepening.h"

#include "core/engine/search/threats.h"

#include <algorithm>

namespace tictactoe::search {
namespace {

constexpr int firstAspirationDepth = 4;
constexpr int aspirationMargin = 40;
constexpr int unrestPerChange = 100;
constexpr int rootWidth = 6;
constexpr int rootWidthPerPly = 3;
// Late moves are searched less deeply, so a win takes more depth to find than it has plies.
constexpr int depthPerPlyOfWin = 2;
constexpr std::uint64_t nodesToShortenWin = 5000;

int withLiking(int score, int liking) {
    return isDecisive(score) ? score : score + liking;
}

// A bound for the window. Any proof will do, so it never asks for a faster one.
int windowEdge(int score) {
    return isDecisive(score) ? (score > 0 ? minProved : -minProved) : score;
}

// In renju a four whose block is forbidden wins as fast as a double four, and no pattern shows it.
int winAtAGlance(Position& position, Spot spot) {
    if (canFoul(position.rules(), position.waiting()) &&
        position.threat(spot, position.toMove()) >= Threat::Four &&
        position.threat(spot, position.toMove()) < Threat::DoubleFour) {
        const TrialMove four(position, spot);
        if (const int reply = evidentScore(position); reply < 0) {
            return -reply;
        }
    }
    return evidentWinBy(position, spot);
}

} // namespace

Deepening::Deepening(SearchState& state, Effort& effort, const RootMoves& moves, Random& random,
                     int noise)
    : tree_(state, effort), position_(state.position), table_(state.table), effort_(effort) {
    const int estimate = state.estimate();
    const std::vector<int> priors = state.order.priorsOf(moves.spots);
    for (const Spot spot : moves.spots) {
        const int win = std::max(winAtAGlance(state.position, spot),
                                 spot == moves.provedWin.spot ? moves.provedWin.score : 0);
        moves_.push_back({spot, priors[moves_.size()], noise > 0 ? random.below(noise + 1) : 0,
                          win > 0 ? win : estimate});
    }
    std::stable_sort(moves_.begin(), moves_.end(), [](const Move& left, const Move& right) {
        return std::pair(left.score, left.prior + left.liking) >
               std::pair(right.score, right.prior + right.liking);
    });
    bestPrior_ = moves_.front().prior;
    settledScore_ = estimate;
}

void Deepening::consider(Move best, int depth) {
    const auto move = std::find_if(moves_.begin(), moves_.end(),
                                   [&](const Move& each) { return each.spot == best.spot; });
    if (move == moves_.end() || isProvedLoss(move->score)) {
        return;
    }
    const int score = moves_.front().score;
    const bool knowsMore = isWin(score) || isWin(best.score)
                               ? best.score > score
                               : !isDecisive(best.score) && !isDecisive(score) &&
                                     std::pair(depth, best.score) > std::pair(depth_, score);
    if (knowsMore) {
        move->score = best.score;
        std::rotate(moves_.begin(), move, move + 1);
        depth_ = std::max(depth_, depth);
    }
}

int Deepening::doubt() const {
    const int score = moves_.front().score;
    return isDecisive(score) ? 0 : unrest_ + 2 * std::max(settledScore_ - score, 0);
}

void Deepening::run(int lineCount, int depthLimit) {
    adoptKnownWin();
    const int lines = std::min(lineCount, static_cast<int>(moves_.size()));
    deepen(lines, depthLimit, false);
    if (lines == 1 && isProvedWin(moves_.front().score)) {
        shortenWin();
    }
}

void Deepening::runToFastestWins(int lineCount, int depthLimit) {
    adoptKnownWin();
    const int lines = std::min(lineCount, static_cast<int>(moves_.size()));
    deepen(lines, depthLimit, true);
    // The best move comes first, so that its length hardly depends on how many lines are wanted.
    effort_.releaseUpTo((effort_.eighthsUsed() + Effort::whole + 1) / 2);
    shortenWins(1, depthLimit);
    effort_.releaseUpTo((effort_.eighthsUsed() + Effort::whole + 1) / 2);
    deepen(lines, depthLimit, false);
    effort_.releaseUpTo(Effort::whole);
    shortenWins(lines, depthLimit);
    deepen(lines, depthLimit, false);
}

void Deepening::deepen(int lines, int depthLimit, bool untilWon) {
    const auto isProved = [](const Move& move) { return std::abs(move.score) >= minProved; };
    const auto isDone = [&] {
        return std::all_of(moves_.begin(), moves_.begin() + lines, isProved) ||
               (untilWon && depth_ > 0 && isProvedWin(moves_.front().score));
    };
    const int deepest = std::min({depthLimit, maxPly, 2 * position_.freeCount()});
    while (depth_ < deepest && !effort_.isSpent() && !isDone()) {
        for (int line = 0; line < lines && !effort_.isSpent(); ++line) {
            if (!isProved(moves_[line])) {
                searchLine(line, depth_ + 1);
            }
            putLossesLast();
        }
        if (!effort_.isSpent()) {
            ++depth_;
            unrest_ = unrest_ * 3 / 5;
            settledScore_ +=
                (std::clamp(moves_.front().score, -maxEstimate, maxEstimate) - settledScore_) / 3;
            tellListener();
        }
    }
    sortLines(lines);
}

void Deepening::sortLines(int lines) {
    std::stable_sort(moves_.begin(), moves_.begin() + lines,
                     [](const Move& left, const Move& right) { return left.score > right.score; });
}

void Deepening::tellListener() const {
    if (listener_) {
        listener_();
    }
}

// Finds the best of the moves from `line` on, starting with a window around its last score.
void Deepening::searchLine(int line, int depth) {
    const int guess =
        std::clamp(withLiking(moves_[line].score, moves_[line].liking), -maxEstimate, maxEstimate);
    int margin = depth < firstAspirationDepth ? infiniteScore : aspirationMargin;
    int alpha = windowEdge(guess - margin);
    int beta = isWin(moves_[line].score) ? minProved : windowEdge(guess + margin);
    while (true) {
        const int score = searchFrom(line, alpha, beta, depth);
        margin = std::min(2 * margin, infiniteScore);
        if (effort_.isSpent() || std::abs(score) >= minProved) {
            return;
        }
        if (score <= alpha) {
            alpha = windowEdge(score - margin);
        } else if (score >= beta) {
            beta = windowEdge(score + margin);
        } else {
            return;
        }
    }
}

int Deepening::searchFrom(int line, int alpha, int beta, int depth) {
    Node node{.alpha = alpha,
              .beta = beta,
              .depth = depth * onePly,
              .defending = facesOpenThree(position_)};
    const auto first = moves_.begin() + line;
    for (auto move = first; move != moves_.end() && node.best < beta; ++move) {
        if (node.movesTried >= rootWidth + rootWidthPerPly * depth && !isLoss(node.best)) {
            break;
        }
        if (isProvedLoss(move->score)) {
            node.best = std::max(node.best, move->score);
            continue;
        }
        const int score = searchMove(node, *move, move == first);
        if (effort_.isSpent()) {
            break;
        }
        ++node.movesTried;
        node.best = std::max(node.best, score);
        if (score > node.alpha) {
            node.alpha = score;
            unrest_ += move == first ? 0 : unrestPerChange;
            std::rotate(first, move, move + 1);
        }
    }
    return node.best;
}

// Notes what the search showed about the move, and returns its score with the liking added.
int Deepening::searchMove(const Node& node, Move& move, bool leads) {
    Node shifted = node;
    shifted.alpha = withLiking(node.alpha, -move.liking);
    shifted.beta = std::max(withLiking(node.beta, -move.liking), shifted.alpha + 1);
    const int score = tree_.searchMove(shifted, {move.spot, std::max(bestPrior_ - move.prior, 0)});
    const bool tellsMore =
        score > shifted.alpha || (!isProvedWin(node.alpha) && (leads || isLoss(score)));
    if (tellsMore && !effort_.isSpent()) {
        move.score = score;
    }
    return withLiking(score, move.liking);
}

// A win that an earlier search proved may be hard to find a second time.
void Deepening::adoptKnownWin() {
    const HashTable::Entry known = table_.find(position_);
    const auto move = std::find_if(moves_.begin(), moves_.end(),
                                   [&](const Move& each) { return each.spot == known.move; });
    if (move != moves_.end() && known.isAtLeast(std::max(minProved, moves_.front().score))) {
        move->score = known.score;
        std::rotate(moves_.begin(), move, move + 1);
    }
}

// The first proof is often a roundabout one, and dawdling over a won game looks bad.
void Deepening::shortenWin() {
    effort_.allowOnly(nodesToShortenWin + effort_.nodes() / 2);
    const auto plies = [&] { return provedWin - moves_.front().score; };
    // Any win in under five plies was evident from the start.
    for (int depth = 1; plies() > 5 && depth < plies() - 2 && !effort_.isSpent(); ++depth) {
        searchFrom(0, moves_.front().score, infiniteScore, depth);
    }
}

void Deepening::shortenWins(int lines, int depthLimit) {
    bool mayShorten = true;
    for (int depth = 1; mayShorten && depth <= std::min(depthLimit, maxPly); ++depth) {
        mayShorten = false;
        for (int line = 0; line < lines && !effort_.isSpent(); ++line) {
            const int score = moves_[line].score;
            const int plies = provedWin - score;
            if (!isProvedWin(score) || plies <= 3 || depth > depthPerPlyOfWin * plies) {
                continue;
            }
            mayShorten = true;
            searchFrom(line, score, infiniteScore, depth);
            if (moves_[line].score > score) {
                sortLines(lines);
                tellListener();
            }
        }
    }
}

void Deepening::putLossesLast() {
    const auto losses = std::stable_partition(
        moves_.begin(), moves_.end(), [](const Move& move) { return !isProvedLoss(move.score); });
    std::stable_sort(losses, moves_.end(),
                     [](const Move& left, const Move& right) { return left.score > right.score; });
}

} // namespace tictactoe::search
