#pragma once

#include "tictactoe/board.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace tictactoe {

// A cell as X sees it. The edge is as good as an O.
enum class ForX : std::uint8_t { Free, Own, Closed };

// Renju's fouls, on any kind of board: `look` gives the ForX of a cell, which may lie one step off
// the board.
template <typename Look> class FoulJudge {
public:
    explicit FoulJudge(Look look) : look_(look) {}

    // Needs a free cell.
    [[nodiscard]] std::optional<Foul> foulAt(Cell cell) const { return judge(cell, nullptr).foul; }

private:
    static constexpr int five = 5;

    // The marks that are only imagined, newest first.
    struct Trial {
        Cell cell;
        const Trial* earlier;
    };
    struct Ruling {
        bool wins = false;
        std::optional<Foul> foul = {};
    };
    // What lies one way from a mark: more marks, then perhaps a free cell and the marks behind it.
    struct Arm {
        int near = 0;
        bool hasGap = false;
        Cell gap = {};
        int far = 0;
    };
    struct Row {
        std::array<Arm, 2> arms;

        [[nodiscard]] int length() const { return arms[0].near + 1 + arms[1].near; }
        [[nodiscard]] bool gapMakes(const Arm& arm, int marks) const {
            return arm.hasGap && length() + 1 + arm.far == marks;
        }
        // The two ends of an unbroken four count as one four.
        [[nodiscard]] int fours() const {
            const int ends = (gapMakes(arms[0], five) ? 1 : 0) + (gapMakes(arms[1], five) ? 1 : 0);
            return length() == five - 1 ? std::min(ends, 1) : ends;
        }
        [[nodiscard]] bool mayBeThree() const {
            return arms[0].hasGap && arms[1].hasGap &&
                   (gapMakes(arms[0], five - 1) || gapMakes(arms[1], five - 1));
        }
    };

    [[nodiscard]] ForX at(Cell cell, const Trial* trials) const {
        const ForX content = look_(cell);
        for (; content == ForX::Free && trials != nullptr; trials = trials->earlier) {
            if (trials->cell == cell) {
                return ForX::Own;
            }
        }
        return content;
    }

    [[nodiscard]] Arm armOf(Cell cell, Direction direction, int way, const Trial* trials) const {
        Arm arm;
        arm.gap = step(cell, direction, way);
        while (at(arm.gap, trials) == ForX::Own) {
            ++arm.near;
            arm.gap = step(arm.gap, direction, way);
        }
        arm.hasGap = at(arm.gap, trials) == ForX::Free;
        while (arm.hasGap &&
               at(step(arm.gap, direction, way * (arm.far + 1)), trials) == ForX::Own) {
            ++arm.far;
        }
        return arm;
    }

    [[nodiscard]] Row rowOf(Cell cell, Direction direction, const Trial* trials) const {
        return {{armOf(cell, direction, -1, trials), armOf(cell, direction, 1, trials)}};
    }

    // A three needs a legal move that makes it a straight four, and no five.
    [[nodiscard]] bool isThree(const Row& row, Direction direction, const Trial* trials) const {
        return std::ranges::any_of(row.arms, [&](const Arm& arm) {
            if (!row.gapMakes(arm, five - 1)) {
                return false;
            }
            const Row four = rowOf(arm.gap, direction, trials);
            if (!four.gapMakes(four.arms[0], five) || !four.gapMakes(four.arms[1], five)) {
                return false;
            }
            const Ruling ruling = judge(arm.gap, trials);
            return !ruling.wins && !ruling.foul;
        });
    }

    [[nodiscard]] Ruling judge(Cell cell, const Trial* earlier) const {
        std::array<Row, allDirections.size()> rows;
        bool overline = false;
        int fours = 0;
        int threes = 0;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const Row& row = rows[index] = rowOf(cell, allDirections[index], earlier);
            if (row.length() == five) {
                return {.wins = true};
            }
            overline = overline || row.length() > five;
            fours += row.fours();
            threes += row.mayBeThree() ? 1 : 0;
        }
        if (overline || fours >= 2) {
            return {.foul = overline ? Foul::Overline : Foul::DoubleFour};
        }
        const Trial trial{cell, earlier};
        for (std::size_t index = 0; threes >= 2 && index < rows.size(); ++index) {
            if (rows[index].mayBeThree() && !isThree(rows[index], allDirections[index], &trial)) {
                --threes;
            }
        }
        return threes >= 2 ? Ruling{.foul = Foul::DoubleThree} : Ruling{};
    }

    Look look_;
};

} // namespace tictactoe
