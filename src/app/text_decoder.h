#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tictactoe {

// A TextDecoder for the record readers. Qt knows the code pages only where it was built with ICU.
[[nodiscard]] std::optional<std::string> decodeWithQt(std::string_view bytes,
                                                      const std::string& encoding);

} // namespace tictactoe
