#pragma once

#include <string>
#include <string_view>

// Which encoding a text has that is not Unicode.
namespace tictactoe::record {

inline constexpr std::string_view chineseCodePage = "GB18030";

// The encoding that programs mean by this name. Empty for Unicode, which is told by its bytes.
[[nodiscard]] std::string codePageNamed(std::string_view name);

// Chinese, Japanese, Cyrillic, Central or Western European: whichever the bytes look most like.
[[nodiscard]] std::string likelyCodePage(std::string_view bytes);

// Whether the bytes are plainly in another of those scripts than this code page's.
[[nodiscard]] bool beliesCodePage(std::string_view bytes, std::string_view name);

} // namespace tictactoe::record
