#include "gui/page/action_bar.h"

#include "gui/widgets/buttons.h"

#include <QHBoxLayout>

namespace tictactoe {

ActionBar::ActionBar(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    constexpr std::array names = {"undo", "hint", "newGame"};
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index] = makeButton(names.at(index), this);
        layout->addWidget(buttons_[index], 1);
        connect(buttons_[index], &QPushButton::clicked, this,
                [this, index] { app_.request(app_.activity().buttons().at(index).action); });
    }
}

void ActionBar::refresh() {
    const std::array<Button, 3> offered = app_.activity().buttons();
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index]->setText(offered.at(index).text);
    }
    buttons_.back()->setProperty("primary", offered.back().isPrimary);
    buttons_.back()->update();
}

} // namespace tictactoe
