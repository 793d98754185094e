#pragma once

#include "core/formats/reading.h"

namespace tictactoe {

// renju.net's database. It is XML, so its reader is here, where Qt is. False, having added nothing,
// for any other text.
bool collectRif(std::string_view text, record::Collector& collector);

} // namespace tictactoe
