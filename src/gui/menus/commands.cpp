#include "gui/menus/commands.h"

#include "gui/input/key_layout.h"
#include "gui/menus/menu_table.h"
#include "gui/widgets/spoken_names.h"

#include <QActionGroup>
#include <QGuiApplication>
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

// macOS moves Quit and About into the application's menu. Left alone, Qt would guess from the text.
// Only by that guess, though, do Cmd+C and Cmd+V reach the fields of the system's dialogs.
QAction::MenuRole roleOf(Command command) {
    switch (command) {
    case Command::Copy:
    case Command::Paste:
        return QAction::TextHeuristicRole;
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

QString entryText(const MenuItem& item, MenuHome home) {
    // Qt's guess compares with these very strings.
    if (home == MenuHome::Mac && item.command == Command::Copy) {
        return QCoreApplication::translate("QCocoaMenuItem", "Copy");
    }
    if (home == MenuHome::Mac && item.command == Command::Paste) {
        return QCoreApplication::translate("QCocoaMenuItem", "Paste");
    }
    if (!hasPlainKey(item)) {
        return menuText(item.text);
    }
    // macOS would turn what follows a tab into a shortcut, which takes the key from the KeyRouter.
    return home == MenuHome::Window ? menuText(item.text) + '\t' + keyText(item)
                                    : menuText(item.text) + " (" + keyText(item) + ')';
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

MenuHome homeOf(const QMenuBar& bar) {
    if (!bar.isNativeMenuBar()) {
        return MenuHome::Window;
    }
    return QGuiApplication::platformName() == "cocoa" ? MenuHome::Mac : MenuHome::Panel;
}

Commands::Commands(QMenuBar& bar, MenuHome home) : home_(home) {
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
            if (!readersSpeakStates && item.kind == ItemKind::Switch) {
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

void Commands::invoke(Command command) {
    if ((*this)[command].isEnabled()) {
        (*this)[command].trigger();
    } else {
        emit invokedInVain(command);
    }
}

std::optional<Command> Commands::commandFor(QKeyCombination keys) const {
    for (const MenuPage& page : menuPages()) {
        for (const MenuItem& item : page.items) {
            // A shortcut gets this far only while disabled, or on a layout where Qt misses it.
            QAction* action = actions_.at(item.command);
            if (hasKeys(item) && (item.keys == keys || action->shortcuts().contains(keys))) {
                return item.command;
            }
        }
    }
    return std::nullopt;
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

QString Commands::nameOf(Command command) {
    for (const MenuPage& page : menuPages()) {
        for (const MenuItem& item : page.items) {
            if (item.command == command) {
                return menuText(item.text);
            }
        }
    }
    return {};
}

QString Commands::stateOf(Command command) const {
    return nameOf(command) + ": " + ((*this)[command].isChecked() ? tr("on") : tr("off")) + '.';
}

QStringList Commands::keyList() const {
    QStringList lines;
    if (home_ != MenuHome::Panel) {
        lines << tr("%1: open the menus.").arg(home_ == MenuHome::Mac ? "Control+F2" : "F10");
    }
    for (const MenuPage& page : menuPages()) {
        for (const MenuItem& item : page.items) {
            if (hasKeys(item)) {
                lines << keyText(item) + ": " + menuText(item.text).remove(QChar(0x2026)) + '.';
            }
        }
    }
    return lines;
}

void Commands::addChoiceMenu(QMenu& menu) const {
    menus_.front()->insertMenu(&(*this)[Command::Series], &menu);
}

void Commands::retranslate() {
    auto menu = menus_.begin();
    for (const MenuPage& page : menuPages()) {
        (*menu++)->setTitle(menuText(page.title));
        for (const MenuItem& item : page.items) {
            actions_.at(item.command)->setText(entryText(item, home_));
        }
    }
}

} // namespace tictactoe
