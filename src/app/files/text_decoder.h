#pragma once

#include "core/formats/record.h"

#include <QString>

namespace tictactoe {

// Decodes by this name, else by the one that the bytes give, else by a detector's guess.
[[nodiscard]] TextDecoder textDecoder(const QString& encoding = {});

[[nodiscard]] bool isKnownEncoding(const QString& name);

// Such text is the same in every encoding that a record can name.
[[nodiscard]] bool isAsciiText(std::string_view bytes);

} // namespace tictactoe
