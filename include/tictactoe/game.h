#pragma once

#include "tictactoe/board.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tictactoe {

enum class Outcome : std::uint8_t { XWins, OWins, Draw };

[[nodiscard]] constexpr Outcome winFor(Mark mark) {
    return mark == Mark::X ? Outcome::XWins : Outcome::OWins;
}

// Empty for a draw.
[[nodiscard]] constexpr std::optional<Mark> winnerOf(Outcome outcome) {
    if (outcome == Outcome::Draw) {
        return std::nullopt;
    }
    return outcome == Outcome::XWins ? Mark::X : Mark::O;
}

// NotInPlay is for Ultimate, where the cell lies on another small board.
enum class MoveError : std::uint8_t { OffBoard, Taken, GameOver, NotInPlay };

// A legal game: X moves first, the sides take turns, and a line, a foul or a full board ends
// it. So does a turn on which X has only forbidden cells left: O has won if one of them would
// complete its line, and otherwise it is a draw. A variant ends by its own rules.
class Game {
public:
    explicit Game(Rules rules = {}) : board_(rules) {}
    // Starts from set-up marks, with the board's side to move. Needs a board that nobody has won.
    [[nodiscard]] static Game from(const Board& start);

    // The same for a diagram, which may show a line. The game is then over.
    [[nodiscard]] static Game showing(const Board& diagram);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] Rules rules() const { return board_.rules(); }
    // Empty while the game goes on.
    [[nodiscard]] std::optional<Outcome> outcome() const;
    // In Misère they are the loser's. In Ultimate they run through the centres of the small boards.
    [[nodiscard]] const std::vector<Line>& winningLines() const { return winningLines_; }
    // Why X has lost without a line: the foul that it made, or that its last block would be.
    [[nodiscard]] std::optional<Foul> foul() const { return foul_; }
    // How many of the board's first moves are set-up marks, which undo leaves alone.
    [[nodiscard]] int setUpCount() const { return setUpCount_; }

    // Plays for the side to move, or says why not and changes nothing. A forbidden cell is
    // played, and loses; ask Board::foulAt first to refuse it instead.
    std::optional<MoveError> play(Cell cell);
    // Gives the turn away, as some records do. False once the game is over, and in a variant.
    bool pass();
    // Plays a free cell or passes, even after the end, as opening libraries do. That forgives a
    // foul, but a line stays the result.
    void playOn(std::optional<Cell> move);

    // False when there is no move to take back.
    bool undo();

    friend bool operator==(const Game&, const Game&) = default;

private:
    void endIfStuck();
    void endByVariant();

    Board board_;
    std::vector<Line> winningLines_;
    std::optional<Foul> foul_;
    // Where the last move does not tell it.
    std::optional<Outcome> settled_;
    bool stuck_ = false;
    int setUpCount_ = 0;
};

} // namespace tictactoe
