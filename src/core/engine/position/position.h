#pragma once

#include "core/engine/position/pattern.h"
#include "core/engine/position/score.h"
#include "core/rules/foul_judge.h"
#include "tictactoe/board.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace tictactoe::search {

// A cell's index in a board that has walls around it, so that a walk needs no range check.
using Spot = std::uint16_t;
inline constexpr Spot noSpot = 0;

struct ScoredSpot {
    Spot spot = noSpot;
    int score = 0;
};

inline constexpr int directionCount = 4;

[[nodiscard]] constexpr int sideOf(Mark mark) {
    return static_cast<int>(mark);
}

[[nodiscard]] constexpr ForX forX(Content content) {
    if (content == Content::Free) {
        return ForX::Free;
    }
    return content == Content::X ? ForX::Own : ForX::Closed;
}

// The kinds of free cell that are counted. A fork is a double three or a four with an open three.
enum class CellKind : std::uint8_t { Five, DoubleFour, Fork, AnyFour };

// The search's board. It knows what either mark would make on every free cell, and keeps that true
// as moves are played and taken back, at a cost that does not depend on the board's area.
class Position {
public:
    // X's, then O's.
    using Patterns = std::array<Pattern, 2>;

    struct Site {
        // For each direction, one bit per neighbour that keeps O out, then the same for X.
        std::array<std::uint32_t, directionCount> neighbours = {};
        // For each side, four bits per direction.
        std::array<std::uint16_t, 2> shapes = {};
        Patterns patterns = {};
        Content content = Content::Wall;
        // One bit for each list of spots that holds it, and one if it is in line with a spare four.
        std::uint32_t listed = 0;
    };

    // What a move did to one site.
    struct Change {
        Site before;
        Patterns after;
        Spot spot = noSpot;
    };

    // Starts as the empty board.
    explicit Position(Rules rules);

    // Needs a board under the same rules. Its marks cannot be taken back.
    void load(const Board& board);
    // These two need a position that was just loaded. The spots leave the lists until a move
    // changes them.
    void unlist(std::span<const Spot> spots);
    // For the spots of one side's spare fours; see spare_fours.h.
    void setAside(std::span<const Spot> spots, Mark owner);
    // Needs a free spot.
    void play(Spot spot);
    // Counts as a ply that changes no site. The network must not be asked until it is undone.
    void pass();
    void undo();

    [[nodiscard]] Rules rules() const { return rules_; }
    [[nodiscard]] Mark toMove() const { return now_.toMove; }
    [[nodiscard]] Mark waiting() const { return other(now_.toMove); }
    [[nodiscard]] int freeCount() const { return loadedFreeCount_ - ply(); }
    [[nodiscard]] std::uint64_t hash() const { return now_.hash; }
    [[nodiscard]] std::uint64_t hashAfter(Spot spot) const;
    // Both are noSpot when there was no such move.
    [[nodiscard]] Spot lastMove() const { return now_.lastMove; }
    [[nodiscard]] Spot moveBeforeLast() const { return now_.moveBeforeLast; }

    // The moves played since the load, and what each of them, from 1, led to.
    [[nodiscard]] int ply() const { return ply_; }
    [[nodiscard]] std::uint64_t hashAt(int ply) const { return stateAt(ply).hash; }
    [[nodiscard]] std::span<const Change> changesAt(int ply) const {
        return {changes_.data() + stateAt(ply - 1).changeCount,
                changes_.data() + stateAt(ply).changeCount};
    }

    [[nodiscard]] int spotCount() const { return static_cast<int>(sites_.size()); }
    [[nodiscard]] Spot spotOf(Cell cell) const {
        return static_cast<Spot>((cell.row + border_) * stride_ + cell.column + border_);
    }
    [[nodiscard]] Cell cellOf(Spot spot) const {
        return {spot / stride_ - border_, spot % stride_ - border_};
    }
    // The distance between neighbouring spots, in the order of Direction.
    [[nodiscard]] int stepOf(int direction) const { return steps_[direction]; }

    // The spot itself, and the cells that share a window with it.
    [[nodiscard]] std::vector<Spot> spotsInLineWith(Spot middle) const;

    [[nodiscard]] std::span<const Site> sites() const { return sites_; }
    [[nodiscard]] Content at(int spot) const { return sites_[spot].content; }
    [[nodiscard]] Pattern pattern(int spot, Mark mark) const {
        return sites_[spot].patterns[sideOf(mark)];
    }
    [[nodiscard]] Threat threat(int spot, Mark mark) const { return pattern(spot, mark).threat(); }
    [[nodiscard]] Shape shape(int spot, Mark mark, int direction) const {
        return static_cast<Shape>(sites_[spot].shapes[sideOf(mark)] >> (4 * direction) & 15);
    }
    // Whether the spot is free, and a line through it is still possible.
    [[nodiscard]] bool isLive(int spot) const { return sites_[spot].patterns != Patterns{}; }
    // Whether it is free, and such a line already holds a mark.
    [[nodiscard]] bool isActive(int spot) const {
        return (static_cast<int>(threat(spot, Mark::X)) |
                static_cast<int>(threat(spot, Mark::O))) != 0;
    }

    // Whether a free spot is a foul for the side to move.
    [[nodiscard]] bool isForbidden(Spot spot) const {
        return pattern(spot, toMove()).isSuspect() && judgeFoul(spot);
    }
    // Whether the side to move has no legal move.
    [[nodiscard]] bool isStuck() const;
    // Whether X has at least this many free spots that no move of O can make forbidden.
    [[nodiscard]] bool hasSafeSpots(int wanted) const;

    [[nodiscard]] int count(Mark mark, CellKind kind) const {
        return static_cast<int>(now_.counts[sideOf(mark)] >> (16 * static_cast<int>(kind)) &
                                0xffffU);
    }
    // These hold every active spot, and every one that makes a four or more, once each, unless it
    // was unlisted. A spot stays listed after it has stopped being so.
    [[nodiscard]] std::span<const Spot> activeSpots() const { return list(activeList); }
    [[nodiscard]] std::span<const Spot> fourSpots(Mark mark) const { return list(sideOf(mark)); }
    [[nodiscard]] bool isListed(int spot) const {
        return (sites_[spot].listed & 1U << activeList) != 0;
    }

    // The spots set aside for a side, which is also by how many plies it can put a loss off. It
    // is 0 once a move has come into line with any.
    [[nodiscard]] int spareCount(Mark mark) const {
        return now_.touchedSpares ? 0 : spareCounts_[sideOf(mark)];
    }
    // After such a move a result is only likely, as a spare four played earlier might change it.
    [[nodiscard]] int vouchedFor(int score) const {
        return now_.touchedSpares ? withoutProof(score) : score;
    }

private:
    // Up to the first reach, a cell's neighbours fit the index of a table; up to the second, the
    // key of a cache.
    static constexpr int longestIndexedReach = 5;
    static constexpr int longestTabledReach = 8;
    static constexpr int activeList = 2;
    static constexpr std::uint32_t inLineWithSpare = 8;
    static constexpr int bitsPerDirection = 16;

    // For each side, 16 bits for each CellKind, so that one addition updates them all.
    using KindCounts = std::array<std::uint64_t, 2>;

    // Everything that a move changes besides the sites.
    struct State {
        std::uint64_t hash = 0;
        KindCounts counts = {};
        std::array<int, 3> listSizes = {};
        int changeCount = 0;
        Spot lastMove = noSpot;
        Spot moveBeforeLast = noSpot;
        Mark toMove = Mark::X;
        bool touchedSpares = false;
    };

    struct CachedShapes {
        // All walls, which leave both sides' shapes dead.
        std::uint32_t neighbours = ~0U;
        std::uint32_t shapes = 0;
    };

    // Where a neighbour lies, and the bit by which it sees the cell in the middle.
    struct Neighbour {
        int offset = 0;
        std::uint32_t bit = 0;
    };

    [[nodiscard]] const State& stateAt(int ply) const { return ply == ply_ ? now_ : past_[ply]; }
    [[nodiscard]] std::span<const Spot> list(int which) const {
        return {lists_[which].data(), static_cast<std::size_t>(now_.listSizes[which])};
    }
    [[nodiscard]] bool isTabled() const { return reach_ <= longestTabledReach; }
    [[nodiscard]] int neighbourCount() const { return 2 * reach_; }
    [[nodiscard]] bool judgeFoul(Spot spot) const;
    [[nodiscard]] bool isIndexed() const { return reach_ <= longestIndexedReach; }

    template <bool indexed> [[nodiscard]] unsigned tabledShapes(std::uint32_t neighbours);
    [[nodiscard]] std::uint8_t computeShapes(std::uint32_t neighbours) const;
    template <typename Visit> void scanLane(int first, int length, int direction, Visit&& visit);
    void loadLane(const Line& lane);
    void loadNeighbours(Spot spot);
    template <bool indexed> void updateByTable(Spot spot);
    void updateByScan(Spot spot, int direction);
    static void setShapes(Site& site, int direction, unsigned shapesOfBoth);
    [[nodiscard]] Patterns patternsOf(const Site& site) const;
    static void recount(Patterns before, Patterns after, KindCounts& counts);
    void enlist(Spot spot);
    void review(Spot spot);
    void beginPly();

    Rules rules_;
    int reach_;
    int border_;
    int stride_;
    std::array<int, directionCount> steps_;
    std::array<Neighbour, std::size_t{directionCount}* bitsPerDirection> neighbours_ = {};
    // O's patterns by its shapes. X's follow at an offset, which is 0 unless it can foul.
    std::vector<Pattern> patternTable_;
    std::size_t offsetOfXPatterns_ = 0;
    // Both sides' shapes by a cell's neighbours, filled in as they are first met.
    std::vector<std::uint8_t> shapeTable_;
    std::vector<CachedShapes> shapeCache_;

    std::vector<Site> sites_;
    std::array<std::vector<Spot>, 3> lists_;
    std::vector<Change> changes_;
    std::vector<State> past_;
    State now_;
    std::array<int, 2> spareCounts_ = {};
    int ply_ = 0;
    int loadedFreeCount_ = 0;
};

// Plays a move for as long as it lives.
class TrialMove {
public:
    TrialMove(Position& position, Spot spot) : position_(position) { position.play(spot); }
    TrialMove(const TrialMove&) = delete;
    TrialMove& operator=(const TrialMove&) = delete;
    ~TrialMove() { position_.undo(); }

private:
    Position& position_;
};

} // namespace tictactoe::search
