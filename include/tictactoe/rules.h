#pragma once

#include <compare>
#include <cstdint>
#include <optional>

namespace tictactoe {

enum class Mark : std::uint8_t { X, O };

[[nodiscard]] constexpr Mark other(Mark mark) {
    return mark == Mark::X ? Mark::O : Mark::X;
}

// Counted from 0, from the top left.
struct Cell {
    int row = 0;
    int column = 0;

    friend auto operator<=>(Cell, Cell) = default;
};

// A square board, and how many marks in a row win on it. A longer run wins too.
class Rules {
public:
    static constexpr int minSize = 3;
    static constexpr int maxSize = 100;

    // The classic game: 3×3, three in a row.
    constexpr Rules() = default;

    // Empty unless 3 <= lineLength <= size <= 100.
    [[nodiscard]] static constexpr std::optional<Rules> make(int size, int lineLength) {
        if (lineLength < minSize || lineLength > size || size > maxSize) {
            return std::nullopt;
        }
        return Rules(size, lineLength);
    }

    // Five in a row, or the whole side of a smaller board.
    [[nodiscard]] static constexpr int usualLineLength(int size) { return size < 5 ? size : 5; }

    [[nodiscard]] constexpr int size() const { return size_; }
    [[nodiscard]] constexpr int lineLength() const { return lineLength_; }
    [[nodiscard]] constexpr int cellCount() const { return size_ * size_; }
    [[nodiscard]] constexpr bool isClassic() const { return size_ == minSize; }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < size_ && cell.column >= 0 && cell.column < size_;
    }

    // Cells are numbered from 0 in reading order.
    [[nodiscard]] constexpr int indexOf(Cell cell) const { return cell.row * size_ + cell.column; }
    [[nodiscard]] constexpr Cell cellAt(int index) const { return {index / size_, index % size_}; }

    friend auto operator<=>(Rules, Rules) = default;

private:
    constexpr Rules(int size, int lineLength) : size_(size), lineLength_(lineLength) {}

    int size_ = minSize;
    int lineLength_ = minSize;
};

} // namespace tictactoe
