#pragma once

// A screen reader sees a large board as a canvas that holds only the buttons around the cursor.
// Orca reads a table's whole row at each step, and walks 10,000 children for half a minute.

namespace tictactoe {

class LargeBoard;

void installAccessibleBoard();

// Tells the screen reader which cell has the focus, if the board has it.
void announceCurrentCell(LargeBoard& board);

// Orca 48 keeps the names that it has read, until it is told that they have changed.
void reportRenamedCells(LargeBoard& board);
void reportRenamedBoard(LargeBoard& board);

// Needed before the board's size changes.
void forgetAccessibleCells(LargeBoard& board);

} // namespace tictactoe
