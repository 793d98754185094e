#include "gui/widgets/choice_menu.h"

#include "gui/widgets/choice_box.h"

#include <QActionGroup>
#include <QComboBox>

namespace tictactoe {

ChoiceMenu::ChoiceMenu(ChoiceBox& choice)
    : QMenu(&choice), choice_(choice), group_(new QActionGroup(this)) {
    setObjectName(choice.box().objectName() + "Menu");
    menuAction()->setMenuRole(QAction::NoRole);
}

void ChoiceMenu::refresh() {
    QComboBox& box = choice_.box();
    setTitle(choice_.label());
    menuAction()->setEnabled(box.isEnabled());
    for (auto index = static_cast<int>(actions().size()); index < box.count(); ++index) {
        QAction* entry = addAction("");
        entry->setMenuRole(QAction::NoRole);
        entry->setCheckable(true);
        entry->setActionGroup(group_);
        connect(entry, &QAction::triggered, &box, [&box, index] { box.setCurrentIndex(index); });
    }
    int index = 0;
    for (QAction* entry : actions()) {
        // An engine gives its own name, in which a menu would take these for keys.
        entry->setText(box.itemText(index).replace('&', "&&").replace('\t', ' '));
        entry->setVisible(index < box.count());
        entry->setChecked(index == box.currentIndex());
        ++index;
    }
}

} // namespace tictactoe
