#pragma once

#include "gui/menus/workspace.h"
#include "gui/panel/move_sheet.h"

#include <QAbstractScrollArea>

#include <set>

namespace tictactoe {

// The moves with their variations. Choosing one shows its position; the narrator reads it.
class MoveView : public QAbstractScrollArea {
    Q_OBJECT

public:
    MoveView(const Workspace& workspace, QWidget* parent);

    void refresh();
    // In the viewport. Empty for the start, which has no move.
    [[nodiscard]] QRect rectOf(NodeId node) const;

    QSize minimumSizeHint() const override { return {0, 2 * rowHeight()}; }
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() * 3 / 2; }
    [[nodiscard]] QRect rectOf(const MoveSheet::Slot& slot) const;
    [[nodiscard]] QString placeOf(NodeId node) const;
    // The review's, or else the record's.
    [[nodiscard]] QString badgeOf(NodeId node) const;
    // Of the sign that folds and unfolds the move's variations.
    [[nodiscard]] QRect foldSignOf(const MoveSheet::Slot& slot) const;
    [[nodiscard]] bool isFolded(NodeId parent) const {
        return startsFolded_ != switched_.contains(parent);
    }
    void layOut();
    void switchFolding(NodeId parent);
    // At the nearest place where the line branches.
    void foldHere(int key);
    void paintMove(QPainter& painter, const MoveSheet::Slot& slot) const;

    Workspace app_;
    MoveSheet sheet_;
    // A large tree starts folded. These are the nodes after which the player has changed that.
    std::string matchId_;
    bool startsFolded_ = false;
    std::set<NodeId> switched_;
    int columns_ = 2;
    int numberWidth_ = 0;
};

} // namespace tictactoe
