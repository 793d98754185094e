#include "gui/page/cell_entry.h"

#include "app/speech/names.h"
#include "gui/menus/key_router.h"

#include <QFocusEvent>

namespace tictactoe {

CellEntry::CellEntry(const Workspace& workspace, QWidget* parent)
    : QLineEdit(parent), app_(workspace) {
    setObjectName("cellEntry");
    setProperty(takesCellNames, true);
    setTextMargins(6, 4, 6, 4);
    connect(this, &QLineEdit::returnPressed, this, &CellEntry::take);
}

QString CellEntry::example() const {
    const Rules rules = app_.match().rules();
    return Names::briefPlace(rules, {rules.size() / 2, rules.size() / 2});
}

void CellEntry::open(bool forPlaying) {
    forPlaying_ = forPlaying;
    const QString words =
        (forPlaying ? tr("Your move, such as %1") : tr("Go to a cell, such as %1")).arg(example());
    setPlaceholderText(words);
    setAccessibleName(words);
    // The first clearing reports a move of the caret, after which Orca passes over the focus.
    if (!text().isEmpty()) {
        clear();
    }
    show();
    setFocus();
}

void CellEntry::take() {
    const Rules rules = app_.match().rules();
    const std::optional<Cell> cell = Names::cellNamed(rules, text());
    const QString typed = text().left(12);
    clear();
    if (typed.isEmpty()) {
        app_.board.takeFocus();
    } else if (!cell || !rules.contains(*cell)) {
        app_.narrator.say(
            tr("%1 is not a cell of this board. Type one such as %2.").arg(typed, example()));
    } else if (forPlaying_) {
        emit app_.board.cellChosen(*cell);
    } else {
        app_.board.jumpTo(*cell);
    }
}

void CellEntry::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    // Hiding it moves the board of a narrow window, which must not happen under a click.
    const Qt::FocusReason reason = event->reason();
    if (reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason &&
        reason != Qt::MenuBarFocusReason && reason != Qt::MouseFocusReason) {
        hide();
    }
}

} // namespace tictactoe
