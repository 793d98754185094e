#pragma once

#include <QMenu>

namespace tictactoe {

class ChoiceBox;

// A combo box's entries as a menu. Choosing one is the same as choosing it in the box.
class ChoiceMenu : public QMenu {
public:
    explicit ChoiceMenu(ChoiceBox& choice);

    void refresh();

private:
    ChoiceBox& choice_;
    QActionGroup* group_;
};

} // namespace tictactoe
