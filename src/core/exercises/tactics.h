#pragma once

#include "core/exercises/window_board.h"

#include <vector>

namespace tictactoe::proving {

inline constexpr int noCell = -1;

// The cells on which a side would win at once.
struct Fives {
    int first = noCell;
    bool several = false;

    [[nodiscard]] bool any() const { return first != noCell; }
};

// A cell on which a side would make a four, and where that four would then win.
struct Four {
    int cell = noCell;
    int first = noCell;
    int second = noCell;
    bool more = false;

    [[nodiscard]] bool isFork() const { return second != noCell; }
    [[nodiscard]] bool isStoppedBy(int block) const {
        return block == cell || (!more && (block == first || block == second));
    }
};

// Reads threats off the windows, and lists moves. Threats are named as in five in a row: at any
// line length a four lacks one mark, and a three lacks two. Only `fives` and `isLegal` know the
// rules beyond freestyle.
class Tactics : public WindowBoard {
public:
    explicit Tactics(Rules rules);

    [[nodiscard]] bool isFreestyle() const { return board().rules().rule() == Rule::Freestyle; }
    // For the side to move, on a free cell.
    [[nodiscard]] bool isLegal(int cell) const;
    [[nodiscard]] Fives fives(Mark mark) const;
    // Returns a cell that makes two at once, if there is one.
    int findFours(Mark mark, std::vector<Four>& fours) const;

    // Each adds the cells that are not yet among the moves.
    // Those that stop every fork among the other side's fours.
    static void addForkStops(const std::vector<Four>& rivalFours, std::vector<int>& moves);
    // Every cell on which the side to move, with these fours, would threaten a fork, and a few
    // more.
    void addThrees(const std::vector<Four>& fours, std::vector<int>& moves);
    // Those in a window that the side to move, or the other, could fill with so many marks.
    void addWithinReach(int ownMarks, int rivalMarks, std::vector<int>& moves);
    void addAllLegal(std::vector<int>& moves);

    // Puts first the cells in the fullest windows. The weights say whose windows matter how much.
    void sort(std::vector<int>& moves, int ownWeight, int rivalWeight);

private:
    void startTally(const std::vector<int>& excluded);
    int& tally(int cell);
    void addFreeCells(int window, std::vector<int>& moves);

    // A number for each cell, which all become 0 when the round changes.
    struct Tallied {
        std::uint64_t round = 0;
        int value = 0;
    };
    std::vector<Tallied> tallies_;
    std::uint64_t round_ = 0;
};

} // namespace tictactoe::proving
