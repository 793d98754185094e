#pragma once

#include <string>
#include <string_view>

// Which encoding a text has that is not Unicode.
namespace tictactoe::record {

inline constexpr std::string_view chineseCodePage = "GB18030";
inline constexpr std::string_view westernCodePage = "windows-1252";
inline constexpr std::string_view centralCodePage = "windows-1250";

// The encoding that programs mean by this name. Empty for Unicode, which is told by its bytes.
[[nodiscard]] std::string codePageNamed(std::string_view name);

// Chinese, Japanese, Cyrillic, Central or Western European: whichever the bytes look most like.
[[nodiscard]] std::string likelyCodePage(std::string_view bytes);

} // namespace tictactoe::record
