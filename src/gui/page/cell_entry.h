#pragma once

#include "gui/menus/workspace.h"

#include <QLineEdit>

namespace tictactoe {

// A field for the name of a cell. For playing it stays open, so that a whole game can be typed.
class CellEntry : public QLineEdit {
    Q_OBJECT

public:
    CellEntry(const Workspace& workspace, QWidget* parent);

    void open(bool forPlaying);

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    void take();
    [[nodiscard]] QString example() const;

    Workspace app_;
    bool forPlaying_ = true;
};

} // namespace tictactoe
