#pragma once

class QAbstractItemView;

namespace tictactoe {

// Orca names a list when it gets the focus, but reads a row only when the current row changes.
// This has it read the current row on entry too.
void speakRowOnEntry(QAbstractItemView& view);

} // namespace tictactoe
