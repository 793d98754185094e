#include "core/opening/opening_rule.h"
#include "core/players/swap2.h"

namespace tictactoe {
namespace {

// The first player places three marks. The second takes a side, or adds two marks and lets the
// first take one.
class Swap2Rule final : public OpeningRule {
public:
    [[nodiscard]] std::string_view name() const override { return "swap2"; }

    // It needs room for five marks that decide nothing.
    [[nodiscard]] bool fits(Rules rules) const override {
        return rules.size() >= 7 && rules.lineLength() >= 5;
    }

    [[nodiscard]] std::optional<Prompt> prompt(const Board& board,
                                               std::span<const OpeningChoice> made) const override {
        using enum OpeningChoice;
        const int marks = board.moveCount();
        if (made.empty()) {
            return marks < 3 ? Prompt{true, {}, marks == 0 ? "swap2.three" : ""}
                             : Prompt{false, {TakeX, TakeO, AddTwo}, "swap2.choice"};
        }
        if (made.back() == AddTwo) {
            return marks < 5 ? Prompt{false, {}, marks == 3 ? "swap2.two" : ""}
                             : Prompt{true, {TakeX, TakeO}, "swap2.last-choice"};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Answer> answer(const Board& board, const Prompt& prompt,
                                               Random& random, const Budget& budget,
                                               int strength) const override {
        if (board.moves().empty()) {
            const auto marks = swap2Opening(board.rules(), random, budget, strength);
            return Answer{.cells = {marks.begin(), marks.end()}};
        }
        if (prompt.choices.empty()) {
            return std::nullopt;
        }
        const Swap2Reply reply = swap2Reply(board, random, budget, strength);
        if (reply.kind == Swap2Reply::Kind::AddTwo) {
            return Answer{OpeningChoice::AddTwo, reply.marks};
        }
        return Answer{reply.kind == Swap2Reply::Kind::TakeX ? OpeningChoice::TakeX
                                                            : OpeningChoice::TakeO};
    }
};

} // namespace

const OpeningRule* swap2() {
    static const Swap2Rule rule;
    return &rule;
}

} // namespace tictactoe
