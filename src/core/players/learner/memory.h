#pragma once

#include "core/players/learner/position_key.h"
#include "core/players/learner/stored_bytes.h"
#include "tictactoe/game.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

namespace tictactoe {

// What finished games have shown about a position, for the side whose move led to it.
struct Experience {
    static constexpr int loss = -1;
    static constexpr int draw = 0;
    static constexpr int win = 1;
    // The counts are halved here, before the points could overflow.
    static constexpr std::uint32_t maxGames = 1U << 30U;

    // The result under best play is proved to lie between these.
    int atLeast = loss;
    int atMost = win;
    std::uint32_t games = 0;
    // Two for each win and one for each draw.
    std::uint32_t points = 0;
    // The memory's count of games when this last came up.
    std::uint32_t lastSeen = 0;

    [[nodiscard]] bool isProved() const { return atLeast == atMost; }

    friend bool operator==(const Experience&, const Experience&) = default;
};

// The Learner's results against Blocker at one point of its training, half of them as X. These
// games teach it nothing.
struct Checkpoint {
    // On this board, in all.
    std::uint32_t gamesLearned = 0;
    int wins = 0;
    int draws = 0;
    int losses = 0;

    [[nodiscard]] int games() const { return wins + draws + losses; }

    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

// The positions that the Learner has seen on one board, and how its training there went.
class LearnerMemory {
public:
    static constexpr std::size_t maxPositions = 100'000;
    static constexpr std::size_t maxCheckpoints = 40;

    explicit LearnerMemory(Rules rules = {}) : rules_(rules) {}

    [[nodiscard]] Rules rules() const { return rules_; }
    [[nodiscard]] std::uint32_t gameCount() const { return gameCount_; }
    [[nodiscard]] std::size_t positionCount() const { return positions_.size(); }
    // Oldest first.
    [[nodiscard]] const std::vector<Checkpoint>& curve() const { return curve_; }

    // Takes a game that is won or drawn, or in which no line is possible any more. For any other
    // game, or one on another board, it returns false and changes nothing.
    bool learn(const Game& game);
    // Takes in what `changed` has learned since it was `base`.
    void merge(const LearnerMemory& base, const LearnerMemory& changed);
    // Adds a test of what it knows now. A full curve drops the point with the closest neighbours.
    void addCheckpoint(int wins, int draws, int losses);

    // For a position never seen, no games and nothing proved.
    [[nodiscard]] Experience recall(const PositionKey& position) const;

    [[nodiscard]] std::string toBytes() const;
    // The caller checks that rules() is the board it expected.
    [[nodiscard]] static std::variant<LearnerMemory, MemoryError> fromBytes(std::string_view bytes);

    friend bool operator==(const LearnerMemory&, const LearnerMemory&) = default;

private:
    struct Retrace;

    void addToCurve(const Checkpoint& point);
    void makeRoom(std::size_t positions);

    Rules rules_;
    std::uint32_t gameCount_ = 0;
    std::unordered_map<std::uint64_t, Experience> positions_;
    std::vector<Checkpoint> curve_;
};

} // namespace tictactoe
