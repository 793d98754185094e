#include "gui/board/accessible_board.h"

#include "app/speech/names.h"
#include "gui/board/board_view.h"
#include "gui/board/classic_board.h"
#include "gui/board/large_board.h"
#include "gui/widgets/spoken_names.h"

#include <QAccessibleWidget>
#include <QPointer>

#include <algorithm>
#include <map>
#include <utility>

namespace tictactoe {
namespace {

class AccessibleCell : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleCell(LargeBoard* board, Cell cell) : board_(board), cell_(cell) {}

    [[nodiscard]] Cell cell() const { return cell_; }

    void reportIfRenamed() {
        if (!givenName_.isEmpty() && isValid() && givenName_ != board_->scene().nameOf(cell_)) {
            givenName_.clear();
            reportNewName(*this);
        }
    }

    bool isValid() const override {
        return board_ != nullptr && board_->scene().board.rules().contains(cell_);
    }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return isValid() ? parent()->window() : nullptr; }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(board_);
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QString text(QAccessible::Text kind) const override {
        if (kind != QAccessible::Name || !isValid()) {
            return {};
        }
        return givenName_ = board_->scene().nameOf(cell_);
    }
    QRect rect() const override {
        if (!isValid()) {
            return {};
        }
        return board_->grid().rectOf(cell_).translated(board_->viewport()->mapToGlobal(QPoint()));
    }
    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isValid() && board_->hasFocus() && board_->currentCell() == cell_;
        state.offscreen = !isValid() || (!state.focused && !board_->isInSight(cell_));
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override {
        if (isValid()) {
            board_->input().handleAction(*board_, cell_, name);
        }
    }

private:
    QPointer<LargeBoard> board_;
    Cell cell_;
    // The screen reader may have kept it.
    mutable QString givenName_;
};

class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(LargeBoard* board) : QAccessibleWidget(board, QAccessible::Canvas) {}
    ~AccessibleBoard() override { forgetCells(); }

    QAccessibleInterface* cellInterface(Cell cell) const {
        auto [entry, isNew] = cells_.try_emplace(cell);
        if (isNew) {
            entry->second =
                QAccessible::registerAccessibleInterface(new AccessibleCell(board(), cell));
        }
        return QAccessible::accessibleInterface(entry->second);
    }

    void reportRenamedCells() const {
        for (const auto& [cell, id] : cells_) {
            static_cast<AccessibleCell*>(QAccessible::accessibleInterface(id))->reportIfRenamed();
        }
    }

    void forgetCells() {
        for (const auto& [cell, id] : std::exchange(cells_, {})) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? Names::board(board()->rules()) : QString();
    }
    int childCount() const override { return side() * side(); }
    QAccessibleInterface* child(int index) const override {
        const int length = side();
        if (length == 0 || index < 0 || index >= childCount()) {
            return nullptr;
        }
        return cellInterface({corner().row + index / length, corner().column + index % length});
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* accessible = dynamic_cast<const AccessibleCell*>(child);
        if (accessible == nullptr) {
            return -1;
        }
        const int row = accessible->cell().row - corner().row;
        const int column = accessible->cell().column - corner().column;
        return std::min(row, column) < 0 || std::max(row, column) >= side() ? -1
                                                                            : row * side() + column;
    }
    QAccessibleInterface* childAt(int x, int y) const override {
        const auto cell = board()->cellAt(board()->viewport()->mapFromGlobal(QPoint(x, y)));
        return cell ? cellInterface(*cell) : nullptr;
    }
    QAccessibleInterface* focusChild() const override {
        return board()->hasFocus() ? cellInterface(board()->currentCell()) : nullptr;
    }

private:
    [[nodiscard]] LargeBoard* board() const { return static_cast<LargeBoard*>(widget()); }
    [[nodiscard]] int side() const {
        return board()->rules().isClassic() ? 0 : std::min(board()->rules().size(), 19);
    }
    // The top left of the block of children.
    [[nodiscard]] Cell corner() const {
        const int limit = board()->rules().size() - side();
        const Cell cursor = board()->currentCell();
        return {std::clamp(cursor.row - side() / 2, 0, limit),
                std::clamp(cursor.column - side() / 2, 0, limit)};
    }

    mutable std::map<Cell, QAccessible::Id> cells_;
};

// Qt's own button would not tell a screen reader's press from a click.
class AccessibleClassicCell : public QAccessibleWidget {
public:
    explicit AccessibleClassicCell(ClassicBoard::CellButton* button)
        : QAccessibleWidget(button, QAccessible::Button) {}

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    void doAction(const QString& name) override {
        static_cast<ClassicBoard::CellButton*>(widget())->doAction(name);
    }
};

// Qt would list the hidden board too, with all its cells.
class AccessibleBoardView : public QAccessibleWidget {
public:
    explicit AccessibleBoardView(BoardView* view) : QAccessibleWidget(view) {}

    int childCount() const override { return child(0) == nullptr ? 0 : 1; }
    QAccessibleInterface* child(int index) const override {
        const auto* view = qobject_cast<BoardView*>(object());
        if (view == nullptr || index != 0) {
            return nullptr;
        }
        return QAccessible::queryAccessibleInterface(
            view->scene().board.rules().isClassic()
                ? static_cast<QWidget*>(view->findChild<ClassicBoard*>())
                : view->findChild<LargeBoard*>());
    }
    int indexOfChild(const QAccessibleInterface* other) const override {
        return other != nullptr && other == child(0) ? 0 : -1;
    }
};

QAccessibleInterface* makeAccessibleBoard(const QString& /*className*/, QObject* object) {
    if (auto* view = qobject_cast<BoardView*>(object)) {
        return new AccessibleBoardView(view);
    }
    if (auto* button = dynamic_cast<ClassicBoard::CellButton*>(object)) {
        return new AccessibleClassicCell(button);
    }
    auto* board = qobject_cast<LargeBoard*>(object);
    return board == nullptr ? nullptr : new AccessibleBoard(board);
}

AccessibleBoard* accessibleOf(LargeBoard& board) {
    return dynamic_cast<AccessibleBoard*>(QAccessible::queryAccessibleInterface(&board));
}

} // namespace

void installAccessibleBoard() {
    QAccessible::installFactory(makeAccessibleBoard);
}

void announceCurrentCell(LargeBoard& board) {
    if (AccessibleBoard* accessible = board.hasFocus() ? accessibleOf(board) : nullptr) {
        QAccessibleEvent focus(accessible->cellInterface(board.currentCell()), QAccessible::Focus);
        QAccessible::updateAccessibility(&focus);
    }
}

void reportRenamedCells(LargeBoard& board) {
    if (const AccessibleBoard* accessible = accessibleOf(board)) {
        accessible->reportRenamedCells();
    }
}

void reportRenamedBoard(LargeBoard& board) {
    QAccessibleEvent renamed(&board, QAccessible::NameChanged);
    QAccessible::updateAccessibility(&renamed);
}

void forgetAccessibleCells(LargeBoard& board) {
    if (AccessibleBoard* accessible = accessibleOf(board)) {
        accessible->forgetCells();
    }
}

} // namespace tictactoe
