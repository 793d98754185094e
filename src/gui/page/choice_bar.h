#pragma once

#include "gui/commands/workspace.h"

namespace tictactoe {

class ChoiceBox;
class ChoiceMenu;

// The combo boxes: for the next game, for a series that is watched, or for a position being set up.
// They take as many rows as they need, and each is in the Game menu too.
class ChoiceBar : public QWidget {
    Q_OBJECT

public:
    ChoiceBar(const Workspace& workspace, QWidget* parent);

    void refresh();

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    // `spoken` names the box and its new value.
    void chosen(const tictactoe::Choices& choices, const QString& spoken);

protected:
    bool event(QEvent* event) override;

private:
    enum class Box : std::uint8_t {
        Mode,
        Difficulty,
        Strength,
        Side,
        First,
        Second,
        Speed,
        Games,
        ToMove
    };

    // Made when first shown, as most never are.
    ChoiceBox& fill(Box box, const QString& label, const QStringList& items, int current);
    void showGameChoices();
    void showWatchChoices();
    void choose(Box box, int index, const QString& spoken);
    void chooseForWatching(Box box, int index);
    [[nodiscard]] std::vector<std::vector<ChoiceBox*>> rowsAt(int width) const;
    void placeBoxes();

    Workspace app_;
    std::map<Box, ChoiceBox*> boxes_;
    std::map<Box, ChoiceMenu*> menus_;
    std::vector<ChoiceBox*> shown_;
};

} // namespace tictactoe
