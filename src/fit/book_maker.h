#pragma once

#include <cstdint>
#include <iosfwd>

namespace tictactoe::fit {

// Searches the first moves of five in a row under each rule, with so many nodes a position, and
// writes src/core/players/opening_book_entries.cpp.
void writeBook(std::ostream& out, std::uint64_t nodes);

} // namespace tictactoe::fit
