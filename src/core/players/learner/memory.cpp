#include "core/players/learner/memory.h"

#include "core/players/learner/finished_game.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace tictactoe {
namespace {

void addResult(Experience& experience, int result, std::uint32_t gameNumber) {
    if (experience.games >= Experience::maxGames) {
        experience.games /= 2;
        experience.points = std::min(experience.points / 2, 2 * experience.games);
    }
    ++experience.games;
    experience.points += static_cast<std::uint32_t>(result - Experience::loss);
    experience.lastSeen = gameNumber;
}

// Adds what happened between `old` and `theirs`.
void addExperience(Experience& mine, Experience old, const Experience& theirs) {
    if (mine.games == 0 || theirs.games < old.games || theirs.points < old.points) {
        old = {};
    }
    const std::uint64_t points = std::uint64_t{mine.points} + theirs.points - old.points;
    mine.games = std::min(mine.games + theirs.games - old.games, Experience::maxGames);
    mine.points = static_cast<std::uint32_t>(std::min(points, std::uint64_t{2} * mine.games));
    mine.atLeast = std::clamp(theirs.atLeast, mine.atLeast, mine.atMost);
    mine.atMost = std::clamp(theirs.atMost, mine.atLeast, mine.atMost);
}

} // namespace

// Walks back from the end of a game, and carries what it proves to the positions before.
struct LearnerMemory::Retrace {
    // One unseen reply already rules out a proof, but a later one may still be known from another
    // order of moves. This many covers all of 4×4, and keeps large boards cheap.
    static constexpr int unseenRepliesToPass = 16;

    Retrace(LearnerMemory& into, const Board& board)
        : memory(into), marks(static_cast<std::size_t>(board.rules().cellCount())), key(board) {
        for (const Cell cell : board.moves()) {
            marks[memory.rules_.indexOf(cell)] = board.at(cell);
        }
    }

    void toggle(Cell cell, Mark mark) {
        std::optional<Mark>& content = marks[memory.rules_.indexOf(cell)];
        content = content ? std::nullopt : std::optional(mark);
        key = key.toggled(cell, mark);
    }

    [[nodiscard]] bool isFoul(Cell cell, Mark mark) const {
        if (memory.rules_.rule() != Rule::Renju) {
            return false;
        }
        Board board(memory.rules_);
        for (int index = 0; index < memory.rules_.cellCount(); ++index) {
            if (const std::optional<Mark> owner = marks[index]) {
                board.setToMove(*owner);
                board.play(memory.rules_.cellAt(index));
            }
        }
        return board.foulAt(cell, mark).has_value();
    }

    // A position is as good for `mover` as the best reply is bad. True if that proves more.
    bool tighten(Experience& position, Mark mover, const Experience& knownReply) const {
        int replyAtLeast = knownReply.atLeast;
        int replyAtMost = knownReply.atMost;
        int unseen = 0;
        for (int index = 0; index < memory.rules_.cellCount() && unseen < unseenRepliesToPass;
             ++index) {
            if (!marks[index]) {
                const Cell cell = memory.rules_.cellAt(index);
                const Experience reply = memory.recall(key.toggled(cell, other(mover)));
                // Marks that were legal in another order may be a foul from here.
                if (reply.atLeast > replyAtLeast && !isFoul(cell, other(mover))) {
                    replyAtLeast = reply.atLeast;
                }
                replyAtMost = std::max(replyAtMost, reply.atMost);
                unseen += static_cast<int>(reply.games == 0);
            }
        }
        const Experience before = position;
        position.atLeast = std::clamp(-replyAtMost, before.atLeast, before.atMost);
        position.atMost = std::clamp(-replyAtLeast, position.atLeast, before.atMost);
        return position != before;
    }

    // Tells every remembered position from which `mover` can reach this one, in any order of moves.
    void spread(const Experience& position, Mark mover) {
        for (int index = 0; index < memory.rules_.cellCount(); ++index) {
            if (marks[index] != mover) {
                continue;
            }
            const Cell cell = memory.rules_.cellAt(index);
            toggle(cell, mover);
            const auto earlier = memory.positions_.find(key.value());
            if (earlier != memory.positions_.end() && !isFoul(cell, mover) &&
                tighten(earlier->second, other(mover), position)) {
                spread(earlier->second, other(mover));
            }
            toggle(cell, mover);
        }
    }

    LearnerMemory& memory;
    std::vector<std::optional<Mark>> marks;
    PositionKey key;
};

bool LearnerMemory::learn(const Game& game) {
    const std::optional<FinishedGame> finished = FinishedGame::of(game);
    if (game.rules() != rules_ || !finished) {
        return false;
    }
    const Board& board = finished->board;
    makeRoom(board.moves().size());
    gameCount_ +=
        static_cast<std::uint32_t>(gameCount_ < std::numeric_limits<std::uint32_t>::max());
    // A position is known by its marks alone.
    if (!marksTellTurn(board)) {
        return true;
    }

    Retrace retrace(*this, board);
    Mark mover = other(board.toMove());
    int result = !finished->winner           ? Experience::draw
                 : finished->winner == mover ? Experience::win
                                             : Experience::loss;
    std::optional<Experience> reply;
    for (int move = board.moveCount() - 1; move >= finished->firstMove; --move) {
        Experience& position = positions_[retrace.key.value()];
        addResult(position, result, gameCount_);
        if (!reply && finished->boardDecides) {
            position.atLeast = position.atMost = result;
        }
        if (!reply || retrace.tighten(position, mover, *reply)) {
            retrace.spread(position, mover);
        }
        reply = position;
        retrace.toggle(board.moves()[move], mover);
        mover = other(mover);
        result = -result;
    }
    return true;
}

void LearnerMemory::merge(const LearnerMemory& base, const LearnerMemory& changed) {
    // With fewer games than before, `changed` was told to forget.
    if (changed.gameCount_ < base.gameCount_ || *this == base) {
        *this = changed;
        return;
    }
    const std::uint32_t gamesBefore = gameCount_;
    const auto renumbered = [&](std::uint32_t game) {
        return gamesBefore + std::min(game - base.gameCount_,
                                      std::numeric_limits<std::uint32_t>::max() - gamesBefore);
    };
    gameCount_ = renumbered(changed.gameCount_);
    for (const auto& [key, theirs] : changed.positions_) {
        const auto found = base.positions_.find(key);
        const Experience old = found == base.positions_.end() ? Experience{} : found->second;
        if (theirs != old) {
            Experience& mine = positions_[key];
            addExperience(mine, old, theirs);
            mine.lastSeen =
                std::max(mine.lastSeen, renumbered(std::max(theirs.lastSeen, base.gameCount_)));
        }
    }
    makeRoom(0);
    for (Checkpoint point : changed.curve_) {
        if (point.gamesLearned > base.gameCount_) {
            point.gamesLearned = renumbered(point.gamesLearned);
            addToCurve(point);
        }
    }
}

void LearnerMemory::addCheckpoint(int wins, int draws, int losses) {
    addToCurve({gameCount_, wins, draws, losses});
}

void LearnerMemory::addToCurve(const Checkpoint& point) {
    std::erase_if(curve_,
                  [&](const Checkpoint& old) { return old.gamesLearned >= point.gamesLearned; });
    curve_.push_back(point);
    if (curve_.size() <= maxCheckpoints) {
        return;
    }
    const auto gapAround = [](auto at) { return (at + 1)->gamesLearned - (at - 1)->gamesLearned; };
    auto dropped = curve_.begin() + 1;
    for (auto at = dropped; at + 1 != curve_.end(); ++at) {
        dropped = gapAround(at) <= gapAround(dropped) ? at : dropped;
    }
    curve_.erase(dropped);
}

Experience LearnerMemory::recall(const PositionKey& position) const {
    const auto found = positions_.find(position.value());
    return found == positions_.end() ? Experience{} : found->second;
}

void LearnerMemory::makeRoom(std::size_t positions) {
    if (positions_.size() + positions <= maxPositions) {
        return;
    }
    // Positions that came up once and proved nothing go first, and then the longest unseen. The
    // key breaks ties, so that the table's order plays no part.
    std::vector<std::tuple<bool, std::uint32_t, std::uint64_t>> ranked;
    ranked.reserve(positions_.size());
    for (const auto& [key, known] : positions_) {
        const bool useful =
            known.games > 1 || known.atLeast > Experience::loss || known.atMost < Experience::win;
        ranked.emplace_back(useful, known.lastSeen, key);
    }
    // With some to spare, so that the next game need not do this again.
    const std::size_t kept = maxPositions - positions - maxPositions / 20;
    const auto firstKept = ranked.end() - static_cast<std::ptrdiff_t>(kept);
    std::nth_element(ranked.begin(), firstKept, ranked.end());
    for (auto dropped = ranked.begin(); dropped != firstKept; ++dropped) {
        positions_.erase(std::get<2>(*dropped));
    }
}

} // namespace tictactoe
