#pragma once

#include "core/study/game_tree.h"

#include <array>
#include <string_view>

// Which games reached a position, in any order of moves and any mirror image, and what they played
// from it. An index covers a few thousand games, as bytes in buckets; a position needs one bucket.
namespace tictactoe {

// In these games the marks alone are no position.
[[nodiscard]] bool canBeExplored(Rules rules);

// The start and the main line, as far as a later set-up, in two bytes a mark.
[[nodiscard]] std::string packedLineOf(const GameTree& tree);

class PositionIndex {
public:
    static constexpr int bucketCount = 64;

    // Each game needs a higher number than the one before, below 65,536.
    void add(int game, Rules rules, std::string_view packedLine);
    [[nodiscard]] const std::string& bucket(int index) const { return buckets_.at(index); }

private:
    std::array<std::string, bucketCount> buckets_;
};

struct Results {
    int games = 0;
    // Indexed by Outcome. The other games have no result.
    std::array<int, 3> outcomes = {};

    void add(std::optional<Outcome> outcome);
    [[nodiscard]] int of(Outcome outcome) const {
        return outcomes.at(static_cast<std::size_t>(outcome));
    }
    [[nodiscard]] int finished() const { return outcomes[0] + outcomes[1] + outcomes[2]; }
    // The side's points in 100 finished games, with a half for a draw. Needs one.
    [[nodiscard]] int percentFor(Mark mark) const;

    friend bool operator==(const Results&, const Results&) = default;
};

struct ExploredMove {
    // Empty for a pass. It also stands for the moves that only mirror it.
    std::optional<Cell> cell;
    Results results;

    friend bool operator==(const ExploredMove&, const ExploredMove&) = default;
};

struct Exploration {
    // With the games that ended here.
    Results all = {};
    // The commonest first.
    std::vector<ExploredMove> moves = {};

    friend bool operator==(const Exploration&, const Exploration&) = default;
};

// Adds one position up, over any number of indexes.
class Explorer {
public:
    struct Visit {
        int game = 0;
        // For `count`.
        std::uint16_t next = 0;
    };

    explicit Explorer(const Board& position);

    [[nodiscard]] int bucket() const;
    // In the order of the games, and one for each.
    [[nodiscard]] std::vector<Visit> visitsIn(std::string_view bucket) const;
    void count(const Visit& visit, std::optional<Outcome> outcome);
    [[nodiscard]] Exploration exploration() const;

private:
    Rules rules_;
    std::uint64_t key_ = 0;
    // Those that lead from the position to the image that is indexed.
    std::vector<Symmetry> turns_;
    Results all_;
    // By the next move in that image: a cell's number, and then the pass.
    std::vector<Results> byMove_;
};

} // namespace tictactoe
