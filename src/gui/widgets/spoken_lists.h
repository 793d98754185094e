#pragma once

class QAbstractItemView;

namespace tictactoe {

// Orca names a list when it gets the focus, but reads a row only when the current row changes.
// This has it read the current row on entry too.
void speakRowOnEntry(QAbstractItemView& view);

// Qt reports a list's new current row as the focus, even when the focus is elsewhere. This does
// not.
void setCurrentRowQuietly(QAbstractItemView& view, int row);

} // namespace tictactoe
