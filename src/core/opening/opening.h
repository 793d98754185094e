#pragma once

#include "core/opening/opening_rule.h"

#include <span>

namespace tictactoe {

// Why an opening does not take a cell that is otherwise legal.
enum class OpeningFault : std::uint8_t { OutOfReach, OfferedAlready, MirrorsOffer, NotOffered };

// An opening at one moment, between two of its steps.
class Opening {
public:
    // The rule must fit.
    Opening(const OpeningRule& rule, Rules rules);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const OpeningPlayed& played() const { return played_; }
    // Whether the first player holds O.
    [[nodiscard]] bool isSwapped() const { return swapped_; }
    // Null once it is over.
    [[nodiscard]] const Prompt* prompt() const { return prompt_ ? &*prompt_ : nullptr; }

    // All that follow need a prompt.
    [[nodiscard]] bool asksFirstPlayer() const { return (prompt()->by == Mark::X) != swapped_; }
    // Whether a side is still to be chosen, at this step or a later one.
    [[nodiscard]] bool awaitsSwap() const;
    [[nodiscard]] std::optional<OpeningFault> faultOf(Cell cell) const;
    // The offer that gives the same position as this cell would, turned or mirrored.
    [[nodiscard]] std::optional<Cell> offerMirroredBy(Cell cell) const;
    [[nodiscard]] bool allows(const OpeningAct& act) const;
    // In reading order. Of a large board, only those near the marks.
    [[nodiscard]] std::vector<Cell> allowedCells() const;
    // Needs an act that is allowed.
    [[nodiscard]] Opening after(const OpeningAct& act) const;

private:
    Board board_;
    OpeningPlayed played_;
    std::size_t stepsTaken_ = 0;
    std::optional<Prompt> prompt_;
    bool swapped_ = false;
};

// A step that was taken.
struct OpeningStep {
    Opening before;
    OpeningAct act;
};

struct OpeningCourse {
    std::vector<OpeningStep> steps;
    // It still has a prompt where the game says no more, or goes against the rule.
    Opening end;
};

// Needs a rule that fits. The moves may go on past the opening.
[[nodiscard]] OpeningCourse replayOpening(const OpeningPlayed& played, Rules rules,
                                          std::span<const Cell> moves);

// The cells that give the same position as this one, turned or mirrored, and the cell itself. As in
// renju's rules, it is the marks that are turned, wherever they lie on the board.
[[nodiscard]] std::vector<Cell> cellsAlike(const Board& board, Cell cell);

} // namespace tictactoe
