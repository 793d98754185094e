#pragma once

#include "tictactoe/board.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace tictactoe::proving {

// The prover's board. It counts the marks in every window, a stretch as long as a winning line, and
// lists those that one side has nearly filled. It shares nothing with the engine's patterns, so
// the two check each other. Cells are numbered as by Rules::indexOf.
class WindowBoard {
public:
    static constexpr int mostListedNeed = 3;

    explicit WindowBoard(Rules rules);

    // Needs a board under the same rules.
    void load(const Board& board);
    void play(int cell);
    void undo();
    void pass();

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] Mark toMove() const { return board_.toMove(); }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }
    [[nodiscard]] bool isFree(int cell) const { return taken_[cell] == 0; }

    [[nodiscard]] int windowCount() const { return static_cast<int>(windows_.size()); }
    // How many more marks would fill the window, or more than any game has if it is closed.
    [[nodiscard]] int need(int window, Mark mark) const {
        const auto& marks = windows_[window].marks;
        return marks[1 - side(mark)] > 0 ? closed : length_ - marks[side(mark)];
    }
    // For a need from 1 to mostListedNeed.
    [[nodiscard]] std::span<const int> windowsNeeding(Mark mark, int need) const {
        return lists_[side(mark)][need - 1];
    }
    template <typename Visit> void forEachFreeCell(int window, Visit&& visit) const {
        const Counted& counted = windows_[window];
        for (int offset = 0, cell = counted.first; offset < length_; ++offset) {
            if (isFree(cell)) {
                visit(cell);
            }
            cell += counted.stride;
        }
    }

private:
    static constexpr int closed = 1 << 20;

    struct Counted {
        int first = 0;
        int stride = 0;
        std::array<int, 2> marks = {};
        // Where it stands in each side's list.
        std::array<int, 2> places = {};
    };

    [[nodiscard]] static int side(Mark mark) { return static_cast<int>(mark); }
    void count(int cell, Mark mark, int change);
    void list(int window, int owner, int need);
    void unlist(int window, int owner, int need);

    Board board_;
    int length_;
    std::uint64_t hash_ = 0;
    std::vector<std::uint8_t> taken_;
    std::vector<Counted> windows_;
    std::vector<std::vector<int>> windowsThrough_;
    std::array<std::array<std::vector<int>, mostListedNeed>, 2> lists_;
};

} // namespace tictactoe::proving
