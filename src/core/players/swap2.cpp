#include "core/players/swap2.h"

#include "core/engine/search/engine.h"
#include "core/players/levels.h"
#include "core/rules/legality.h"
#include "tictactoe/game.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>

namespace tictactoe {
namespace {

// Many openings get a glance, and the most level of them a longer look.
struct SiftingRound {
    int openings;
    std::uint64_t nodes;
};
constexpr std::array<SiftingRound, 3> siftingRounds = {{{64, 600}, {14, 6000}, {4, 30'000}}};
constexpr std::uint64_t nodesToChooseSide = 120'000;
// The nodes end the work first, unless the lines are long or the computer is slow.
constexpr std::chrono::milliseconds longestSwap2Time{600};

// With a lead smaller than this, it is better to hand the choice back.
constexpr int leadWorthTaking = 40;
constexpr int misjudgementPerLevel = 30;
// Openings stay within this many cells of the centre, where a person will look for them.
constexpr int openingReach = 6;

class Swap2Judge {
public:
    Swap2Judge(Random& random, const Budget& budget, int strength)
        : random_(random), budget_(budget),
          // The levels between 7 and 8 judge as 7 does.
          strength_(strength == maxStrength
                        ? maxStrength
                        : std::min(minStrength + rankOfStrength(strength), maxStrength - 1)),
          time_(budget.time.value_or(longestSwap2Time)) {}

    // How far the side to move seems to lead, to a player of this strength.
    [[nodiscard]] int lead(const Board& board, int timeShares) {
        const int error = misjudgementPerLevel * (maxStrength - strength_);
        return score(board, nodesToChooseSide, timeShares) + random_.below(2 * error + 1) - error;
    }

    // The start with two or three more marks, or unchanged if each try ended the game.
    [[nodiscard]] Board levelled(const Board& start, int markCount) {
        std::vector<Candidate> candidates;
        for (int tries = 0; tries < siftingRounds.front().openings; ++tries) {
            if (const Game game = scattered(start, markCount); !game.outcome()) {
                candidates.push_back({game.board()});
            }
        }
        int roundsLeft = static_cast<int>(siftingRounds.size());
        for (const SiftingRound& round : siftingRounds) {
            candidates.resize(std::min<std::size_t>(candidates.size(), round.openings));
            sift(candidates, round.nodes, roundsLeft--);
        }
        return candidates.empty() ? start : candidates.front().board;
    }

private:
    using Clock = std::chrono::steady_clock;

    struct Candidate {
        Board board;
        int imbalance = 0;
    };

    [[nodiscard]] std::chrono::milliseconds timeLeft() const {
        return time_ - std::chrono::ceil<std::chrono::milliseconds>(Clock::now() - start_);
    }

    [[nodiscard]] int score(const Board& board, std::uint64_t nodes, int timeShares) {
        Budget share{.memoryBytes = budget_.memoryBytes, .stop = budget_.stop};
        share.time = std::max(timeLeft() / timeShares, std::chrono::milliseconds(1));
        const auto effort = nodes * static_cast<std::uint64_t>(strength_) / maxStrength;
        return engine_.search(board, random_, share, {.nodes = effort}).best.score;
    }

    // Puts the most level first. Those that there is no time for are dropped, unless all are.
    void sift(std::vector<Candidate>& candidates, std::uint64_t nodes, int roundsLeft) {
        const auto reserve = timeLeft() - timeLeft() / roundsLeft;
        auto next = candidates.begin();
        for (; next != candidates.end() && timeLeft() > reserve && timeLeft().count() > 0 &&
               !budget_.stopped();
             ++next) {
            const int shares = roundsLeft * static_cast<int>(candidates.end() - next);
            // Searches of different depth err differently, so the earlier one keeps a say.
            next->imbalance = next->imbalance / 4 + std::abs(score(next->board, nodes, shares));
        }
        if (next != candidates.begin()) {
            candidates.erase(next, candidates.end());
            std::ranges::stable_sort(candidates, {}, &Candidate::imbalance);
        }
    }

    [[nodiscard]] Cell legalCellNear(const Board& board, Cell middle, int reach) {
        for (int tries = 0;; ++tries) {
            const int spread = reach + tries / 16;
            const Cell cell{middle.row + random_.below(2 * spread + 1) - spread,
                            middle.column + random_.below(2 * spread + 1) - spread};
            if (isLegal(board, cell)) {
                return cell;
            }
        }
    }

    [[nodiscard]] Game scattered(const Board& start, int markCount) {
        const int centre = start.rules().size() / 2;
        const int reach = 2 + random_.below(4);
        Game game = Game::from(start);
        while (game.board().moveCount() < markCount && !game.outcome()) {
            const Board& board = game.board();
            game.play(board.moves().empty()
                          ? legalCellNear(board, {centre, centre}, openingReach)
                          : legalCellNear(board, random_.pick(board.moves()), reach));
        }
        return game;
    }

    Random& random_;
    Budget budget_;
    int strength_;
    std::chrono::milliseconds time_;
    Clock::time_point start_ = Clock::now();
    Engine engine_;
};

} // namespace

std::array<Cell, 3> swap2Opening(Rules rules, Random& random, const Budget& budget, int strength) {
    const Board board = Swap2Judge(random, budget, strength).levelled(Board(rules), 3);
    return {board.moves()[0], board.moves()[1], board.moves()[2]};
}

Swap2Reply swap2Reply(const Board& board, Random& random, const Budget& budget, int strength) {
    Swap2Judge judge(random, budget, strength);
    const bool mayAddTwo = board.moveCount() == 3;
    const int lead = judge.lead(board, mayAddTwo ? 3 : 1);
    if (mayAddTwo && std::abs(lead) < leadWorthTaking && !budget.stopped()) {
        if (const Board longer = judge.levelled(board, 5); longer.moveCount() == 5) {
            return {Swap2Reply::Kind::AddTwo, {longer.moves()[3], longer.moves()[4]}};
        }
    }
    const Mark side = lead >= 0 ? board.toMove() : other(board.toMove());
    return {side == Mark::X ? Swap2Reply::Kind::TakeX : Swap2Reply::Kind::TakeO};
}

} // namespace tictactoe
