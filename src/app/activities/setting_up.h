#pragma once

#include "app/activities/activity.h"

namespace tictactoe {

// Putting marks on the board at will. A position that is not finished goes to the trash.
class SettingUp final : public Activity {
    Q_OBJECT

public:
    // `mayJoinStudy` where the position can become a variation of the study below.
    SettingUp(Context& context, const Board& board, bool mayJoinStudy);

    [[nodiscard]] Action meaningOf(const Action& action) const override;
    [[nodiscard]] std::optional<QString> objectionTo(const Action& action) const override;
    void perform(const Action& action) override;
    void keepDraft() override;

    [[nodiscard]] Status status() const override { return {tr("Set up a position")}; }
    [[nodiscard]] QString briefing() const override;
    [[nodiscard]] std::array<Button, 3> buttons() const override;
    [[nodiscard]] std::vector<Option> options() const override;
    [[nodiscard]] Parts parts() const override { return {.tabs = false}; }

private:
    void show(const Board& board);
    void setCell(Cell cell, std::optional<Mark> content);

    bool mayJoinStudy_;
    bool joinsStudy_;
    // The latest of the player's positions that a record can hold.
    std::optional<Board> draft_;
};

} // namespace tictactoe
