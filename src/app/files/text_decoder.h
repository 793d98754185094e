#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tictactoe {

// A TextDecoder for the record readers. It needs Windows, or a Qt that was built with ICU.
[[nodiscard]] std::optional<std::string> decodeCodePage(std::string_view bytes,
                                                        const std::string& encoding);

} // namespace tictactoe
