#include "gui/commands/commands.h"

#include "gui/commands/menu_table.h"
#include "gui/input/key_layout.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenuBar>

namespace tictactoe {
namespace {

bool hasKeys(const MenuItem& item) {
    return item.keys != QKeyCombination();
}

// A key that the KeyRouter alone handles, and that the menu must therefore name itself.
bool hasPlainKey(const MenuItem& item) {
    return hasKeys(item) && !item.keys.keyboardModifiers().testFlag(Qt::ControlModifier);
}

QString keyText(const MenuItem& item) {
    return QKeySequence(item.keys).toString(QKeySequence::NativeText);
}

QList<QKeySequence> shortcutsOf(const MenuItem& item) {
    QList<QKeySequence> shortcuts;
    if (item.standardKeys != QKeySequence::UnknownKey) {
        shortcuts = QKeySequence::keyBindings(item.standardKeys);
    }
    if (hasKeys(item) && !hasPlainKey(item) && !shortcuts.contains(QKeySequence(item.keys))) {
        shortcuts.prepend(item.keys);
    }
    return shortcuts;
}

// macOS moves these into the application's menu. Left alone, Qt would guess from the text.
QAction::MenuRole roleOf(Command command) {
    switch (command) {
    case Command::Quit:
        return QAction::QuitRole;
    case Command::About:
        return QAction::AboutRole;
    case Command::AboutQt:
        return QAction::AboutQtRole;
    default:
        return QAction::NoRole;
    }
}

QString menuText(const char* source) {
    return QCoreApplication::translate("Menus", source);
}

QAction* addItem(QMenu& menu, const MenuItem& item, QActionGroup* group) {
    if (item.startsGroup) {
        menu.addSeparator();
    }
    QAction* action = menu.addAction("");
    action->setCheckable(item.kind != ItemKind::Plain);
    action->setActionGroup(item.kind == ItemKind::OneOf ? group : nullptr);
    action->setMenuRole(roleOf(item.command));
    action->setShortcuts(shortcutsOf(item));
    action->setAutoRepeat(item.command == Command::ZoomIn || item.command == Command::ZoomOut);
    return action;
}

} // namespace

Commands::Commands(QMenuBar& bar) {
    QMenu* outer = nullptr;
    for (const MenuPage& page : menuPages()) {
        if (page.nested && outer != nullptr && outer == menus_.back()) {
            outer->addSeparator();
        }
        QMenu* menu = page.nested && outer != nullptr ? outer->addMenu("") : bar.addMenu("");
        outer = page.nested ? outer : menu;
        menu->menuAction()->setMenuRole(QAction::NoRole);
        menus_.push_back(menu);
        auto* group = new QActionGroup(menu);
        for (const MenuItem& item : page.items) {
            QAction* action = actions_[item.command] = addItem(*menu, item, group);
            if (item.kind == ItemKind::Switch) {
                // Queued, to come after the item's name.
                connect(
                    action, &QAction::hovered, this,
                    [this, action] { emit stateTold(action->isChecked() ? QString() : tr("off")); },
                    Qt::QueuedConnection);
            }
        }
    }
    retranslate();
}

QAction* Commands::actionFor(QKeyCombination keys) const {
    for (const MenuPage& page : menuPages()) {
        for (const MenuItem& item : page.items) {
            // A shortcut gets this far only on a layout where Qt does not recognise it.
            QAction* action = actions_.at(item.command);
            if (hasKeys(item) && (item.keys == keys || action->shortcuts().contains(keys))) {
                return action;
            }
        }
    }
    return nullptr;
}

QMenu* Commands::menuFor(Qt::Key latinKey) const {
    for (QMenu* menu : menus_) {
        const QKeySequence mnemonic = QKeySequence::mnemonic(menu->title());
        if (!mnemonic.isEmpty() && latinKeyFor(mnemonic[0].key()) == latinKey) {
            return menu;
        }
    }
    return nullptr;
}

QString Commands::stateOf(Command command) const {
    const QAction& action = (*this)[command];
    return action.text().section('\t', 0, 0) + ": " + (action.isChecked() ? tr("on") : tr("off")) +
           '.';
}

QStringList Commands::keyList() const {
    QStringList lines;
    for (const MenuPage& page : menuPages()) {
        for (const MenuItem& item : page.items) {
            if (hasKeys(item)) {
                lines << keyText(item) + ": " + menuText(item.text).remove(QChar(0x2026)) + '.';
            }
        }
    }
    return lines;
}

void Commands::retranslate() {
    auto menu = menus_.begin();
    for (const MenuPage& page : menuPages()) {
        (*menu++)->setTitle(menuText(page.title));
        for (const MenuItem& item : page.items) {
            actions_.at(item.command)
                ->setText(menuText(item.text) + (hasPlainKey(item) ? '\t' + keyText(item) : ""));
        }
    }
}

} // namespace tictactoe
