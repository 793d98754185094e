#include "core/exercises/bounded_search.h"

#include <algorithm>
#include <limits>

// Under freestyle an extra mark never hurts its owner. That is why a move that stops nothing and
// builds nothing in time need not be tried, and why the defender may be thought to pass. Under the
// other rules it can hurt, so every legal move is tried.

namespace tictactoe::proving {
namespace {

constexpr int longestCounterAttack = 4;
// With up to this many moves left, trying all the attacker's moves costs some thousand nodes. Each
// further move multiplies that by about a hundred on 15×15.
constexpr int cheapMoves = 4;
constexpr int repliesPerBreadth = 4;
constexpr std::uint64_t keyOfOAttacking = 0x5bd1e9955bd1e995U;

std::size_t proofTableSize(Rules rules) {
    return std::size_t{1} << (rules.size() <= 4 ? 12U : 17U);
}

} // namespace

BoundedSearch::BoundedSearch(Rules rules, const Budget& budget)
    : position_(rules), effort_(budget, std::numeric_limits<std::uint64_t>::max()),
      frames_(2 * (mostMoves + longestCounterAttack) + 4), table_(proofTableSize(rules)) {}

void BoundedSearch::load(const Board& board, Mark attacker) {
    position_.load(board);
    attacker_ = attacker;
}

Answer BoundedSearch::run(int moves, Aim aim, int breadth, std::uint64_t nodes) {
    aim_ = aim;
    nodeLimit_ = effort_.nodes() + nodes;
    const Answer answer = search(std::min(moves, mostMoves), std::min(breadth, fullBreadth));
    return moves > mostMoves && answer == Answer::No ? Answer::Unknown : answer;
}

BoundedSearch::Entry& BoundedSearch::entry() {
    const std::uint64_t hash = position_.hash() ^ (attacker_ == Mark::O ? keyOfOAttacking : 0);
    Entry& found = table_[hash & (table_.size() - 1)];
    if (found.hash != hash) {
        found = {hash};
    }
    return found;
}

Answer BoundedSearch::search(int moves, int breadth) {
    if (moves <= 0 || position_.board().isFull()) {
        return Answer::No;
    }
    if (const auto answer = settleByFives(moves, breadth)) {
        return *answer;
    }
    if (const auto answer = position_.isFreestyle() ? settleByForks(moves) : std::nullopt) {
        return *answer;
    }
    if (const auto answer = recall(moves, breadth)) {
        return *answer;
    }
    Answer answer = Answer::Unknown;
    if (position_.isFreestyle()) {
        answer = isAttacking() ? attack(moves, breadth) : defend(moves, breadth);
    } else {
        answer = tryEveryMove(moves, breadth);
    }
    remember(moves, breadth, answer);
    return answer;
}

Answer BoundedSearch::after(int cell, int moves, int breadth) {
    if (isSpent()) {
        return Answer::Unknown;
    }
    const int left = isAttacking() ? moves - 1 : moves;
    effort_.countNode();
    position_.play(cell);
    ++ply_;
    const Answer answer = search(left, breadth);
    --ply_;
    position_.undo();
    return answer;
}

std::optional<Answer> BoundedSearch::settleByFives(int moves, int breadth) {
    if (position_.fives(position_.toMove()).any()) {
        return moverWins();
    }
    const Fives threats = position_.fives(other(position_.toMove()));
    if (moves == 1 && (isAttacking() || !threats.any())) {
        return Answer::No;
    }
    // In caro a line can also be stopped from outside it, by closing its second end.
    const Rule rule = position_.board().rules().rule();
    if (!threats.any() || rule == Rule::Caro || rule == Rule::CaroOverline) {
        return std::nullopt;
    }
    if (threats.several || !position_.isLegal(threats.first)) {
        return moverFails();
    }
    return after(threats.first, moves, breadth);
}

std::optional<Answer> BoundedSearch::settleByForks(int moves) {
    Frame& now = frame();
    if (position_.findFours(position_.toMove(), now.ownFours) != noCell) {
        return moverWins();
    }
    if (moves == 2 && isAttacking()) {
        return Answer::No;
    }
    now.facesFork = position_.findFours(other(position_.toMove()), now.rivalFours) != noCell;
    return moves == 2 && !now.facesFork ? std::optional(Answer::No) : std::nullopt;
}

std::optional<Answer> BoundedSearch::recall(int moves, int breadth) {
    const Entry& known = entry();
    if (known.winsWithin <= moves) {
        return Answer::Yes;
    }
    if (known.failsWithin >= moves) {
        return Answer::No;
    }
    const Failure failure = known.failures[static_cast<int>(aim_)];
    const bool noEasier = aim_ == Aim::Prove ? moves <= failure.moves : moves >= failure.moves;
    return noEasier && breadth <= failure.breadth ? std::optional(Answer::Unknown) : std::nullopt;
}

void BoundedSearch::remember(int moves, int breadth, Answer answer) {
    Entry& known = entry();
    const auto count = static_cast<std::uint8_t>(moves);
    if (answer == Answer::Yes) {
        known.winsWithin = std::min(known.winsWithin, count);
    } else if (answer == Answer::No) {
        known.failsWithin = std::max(known.failsWithin, count);
    } else if (!isSpent()) {
        known.failures[static_cast<int>(aim_)] = {count, static_cast<std::int8_t>(breadth)};
    }
}

Answer BoundedSearch::attack(int moves, int breadth) {
    Frame& now = frame();
    // With three moves left, the first must threaten to win in two.
    const bool threatsSuffice = now.facesFork || moves == 3;
    if (!threatsSuffice && aim_ == Aim::Refute && moves > cheapMoves + breadth &&
        !defenderThreatensFours()) {
        return Answer::Unknown;
    }
    const bool triesAll = !threatsSuffice && (aim_ == Aim::Refute || breadth > 0);
    listFours();
    if (breadth == foursOnly) {
        return tryListed(moves, breadth, false);
    }
    if (now.facesFork) {
        Tactics::addForkStops(now.rivalFours, now.moves);
    } else if (triesAll) {
        position_.addWithinReach(moves, moves - 1, now.moves);
    } else {
        position_.addThrees(now.ownFours, now.moves);
    }
    position_.sort(now.moves, 3, 1);
    putKillerFirst();
    return tryListed(moves, breadth, threatsSuffice || triesAll);
}

Answer BoundedSearch::defend(int moves, int breadth) {
    Frame& now = frame();
    if (aim_ == Aim::Prove && breadth <= (now.facesFork ? foursOnly : 0)) {
        return Answer::Unknown;
    }
    if (const int cell = moves >= cheapMoves ? winByFours(longestCounterAttack) : noCell;
        cell != noCell) {
        entry().cell = static_cast<std::int16_t>(cell);
        return Answer::No;
    }
    listFours();
    if (now.facesFork) {
        Tactics::addForkStops(now.rivalFours, now.moves);
        position_.sort(now.moves, 1, 2);
        putKillerFirst();
        return tryListed(moves, breadth, true);
    }

    // Most attacks fail against one of the likeliest replies, which are quick to list.
    const int likely = std::min(moves, WindowBoard::mostListedNeed);
    position_.addWithinReach(likely, likely, now.moves);
    const bool triesAll = aim_ == Aim::Prove || breadth >= moves;
    const bool needsThreats = aim_ == Aim::Refute && moves > cheapMoves + breadth;
    position_.sort(now.moves, needsThreats ? 3 : 1, 2);
    if (triesAll || now.moves.empty()) {
        position_.addWithinReach(moves, moves, now.moves);
    }
    if (now.moves.empty()) {
        return Answer::No;
    }
    putKillerFirst();
    const int replies = repliesPerBreadth * (breadth + (needsThreats ? 3 : 1));
    if (!triesAll && std::ssize(now.moves) > replies) {
        now.moves.resize(replies);
    }
    return tryListed(moves, aim_ == Aim::Prove ? breadth - 1 : breadth, triesAll);
}

Answer BoundedSearch::tryEveryMove(int moves, int breadth) {
    std::vector<int>& listed = frame().moves;
    listed.clear();
    position_.addWithinReach(isAttacking() ? moves : 0, isAttacking() ? 0 : moves, listed);
    if (listed.empty()) {
        return Answer::No;
    }
    const bool isQuiet = !isAttacking() && !position_.fives(attacker_).any();
    if (aim_ == Aim::Prove && isQuiet && breadth <= 0) {
        return Answer::Unknown;
    }
    if (isAttacking() && moves == 2) {
        std::erase_if(listed, [&](int cell) { return !position_.isLegal(cell); });
    } else {
        listed.clear();
        position_.addAllLegal(listed);
    }
    if (listed.empty()) {
        return Answer::No;
    }
    position_.sort(listed, isAttacking() ? 3 : 1, 2);
    putKillerFirst();
    return tryListed(moves, aim_ == Aim::Prove && isQuiet ? breadth - 1 : breadth, true);
}

Answer BoundedSearch::tryListed(int moves, int breadth, bool listIsComplete) {
    // One open question about the spoiler's moves already puts the aim out of reach.
    const bool isSpoiler = isAttacking() == (aim_ == Aim::Refute);
    bool allFail = listIsComplete;
    for (const int cell : frame().moves) {
        const Answer answer = after(cell, moves, breadth);
        if (answer == moverWins()) {
            frame().killer = cell;
            entry().cell = static_cast<std::int16_t>(cell);
            return answer;
        }
        if (answer == Answer::Unknown) {
            if (isSpoiler || isSpent()) {
                frame().killer = cell;
                return answer;
            }
            allFail = false;
        }
    }
    return allFail ? moverFails() : Answer::Unknown;
}

void BoundedSearch::listFours() {
    Frame& now = frame();
    now.moves.clear();
    for (const Four& four : now.ownFours) {
        now.moves.push_back(four.cell);
    }
}

void BoundedSearch::putKillerFirst() {
    std::vector<int>& listed = frame().moves;
    for (const int cell : {frame().killer, int{entry().cell}}) {
        if (const auto found = std::ranges::find(listed, cell); found != listed.end()) {
            std::rotate(listed.begin(), found, found + 1);
        }
    }
}

// The first move of such a win for the side to move, or noCell. Neither side may have a four.
int BoundedSearch::winByFours(int mostFours) {
    const Mark own = position_.toMove();
    std::vector<Four>& fours = frames_[++ply_].ownFours;
    int first = position_.findFours(own, fours);
    for (std::size_t index = 0; first == noCell && mostFours > 0 && index < fours.size(); ++index) {
        effort_.countNode();
        position_.play(fours[index].cell);
        position_.play(fours[index].first);
        if (!isSpent() && !position_.fives(other(own)).any() &&
            winByFours(mostFours - 1) != noCell) {
            first = fours[index].cell;
        }
        position_.undo();
        position_.undo();
    }
    --ply_;
    return first;
}

// Then nearly every move of the attacker is refuted in a few nodes.
bool BoundedSearch::defenderThreatensFours() {
    position_.pass();
    const bool threatens = winByFours(longestCounterAttack) != noCell;
    position_.pass();
    return threatens;
}

} // namespace tictactoe::proving
