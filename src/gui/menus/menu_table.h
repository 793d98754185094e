#pragma once

#include "gui/menus/commands.h"

#include <QKeySequence>

#include <span>

namespace tictactoe {

enum class ItemKind : std::uint8_t { Plain, Switch, OneOf };

struct MenuItem {
    Command command;
    // Translated in the context "Menus".
    const char* text;
    ItemKind kind = ItemKind::Plain;
    // Handled by the KeyRouter, on any layout.
    QKeyCombination keys = {};
    QKeySequence::StandardKey standardKeys = QKeySequence::UnknownKey;
    bool startsGroup = false;
};

struct MenuPage {
    const char* title;
    std::span<const MenuItem> items;
    // Opens from the last page that is not nested.
    bool nested = false;
};

[[nodiscard]] std::span<const MenuPage> menuPages();

} // namespace tictactoe
