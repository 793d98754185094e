#include "core/formats/code_page.h"

#include "core/formats/text.h"

#include <algorithm>
#include <array>

namespace tictactoe::record {
namespace {

constexpr std::string_view westernCodePage = "windows-1252";
constexpr std::string_view centralCodePage = "windows-1250";
constexpr std::string_view cyrillicCodePage = "windows-1251";
constexpr std::string_view japaneseCodePage = "Shift_JIS";

using CodePageScore = std::pair<int, std::string_view>;

// Counts the bytes beyond ASCII that would be everyday characters of each script.
class ScriptEvidence {
public:
    explicit ScriptEvidence(std::string_view bytes) {
        const auto first = std::find_if(bytes.begin(), bytes.end(), [](char letter) {
            return static_cast<unsigned char>(letter) >= 0x80;
        });
        const auto skipped = static_cast<std::size_t>(first - bytes.begin());
        bytes_ = bytes.substr(skipped == 0 ? 0 : skipped - 1, std::size_t{1} << 18U);
    }

    // A tie goes to the earlier one.
    [[nodiscard]] std::array<CodePageScore, 5> scores() const {
        // Czech, Slovak and Polish letters, where the western page has rarer signs.
        const bool central =
            hasAny("\x8A\x8D\x8E\x9A\x9C\x9D\x9E\xA3\xB3\xB9\xBE\xC8\xCC\xD8\xE8\xEC\xF2\xF8\xF9");
        // Latin-1 has nothing where Czech has its commonest hooks.
        const bool western = !hasAny("\x8A\x8D\x8E\x9A\x9D\x9E");
        const int accented = latin();
        return {{{accented, central ? centralCodePage : westernCodePage},
                 {western ? accented : 0, central ? westernCodePage : centralCodePage},
                 {chinese(), chineseCodePage},
                 {cyrillic(), cyrillicCodePage},
                 {japanese(), japaneseCodePage}}};
    }

    [[nodiscard]] int all() const {
        return singly([](std::size_t) { return true; });
    }

private:
    [[nodiscard]] bool hasAny(std::string_view letters) const {
        return bytes_.find_first_of(letters) != std::string_view::npos;
    }

    [[nodiscard]] int chinese() const {
        return inPairs([](int lead, int trail) {
            return trail >= 0xA1 && (within(lead, 0xA1, 0xA3) || within(lead, 0xB0, 0xD7));
        });
    }

    [[nodiscard]] int japanese() const {
        const int kana = inPairs([](int lead, int trail) {
            return (lead == 0x82 && trail >= 0x9F) || (lead == 0x83 && trail >= 0x40);
        });
        const int rest = inPairs([](int lead, int trail) {
            return trail >= 0x40 && (lead == 0x81 || within(lead, 0x88, 0x98));
        });
        // One such pair may be a Czech capital and the letter after it.
        return kana > 0 || rest > 2 ? kana + rest : 0;
    }

    [[nodiscard]] int cyrillic() const {
        return singly([&](std::size_t at) {
            const bool capitalInWord = byte(at) < 0xE0 && byte(at - 1) >= 0xE0;
            return byte(at) >= 0xC0 && !capitalInWord && !nearAsciiLetter(at);
        });
    }

    [[nodiscard]] int latin() const {
        return singly([&](std::size_t at) { return nearAsciiLetter(at); });
    }

    static bool within(int value, int low, int high) { return value >= low && value <= high; }

    // Zero outside the text, at either end.
    [[nodiscard]] int byte(std::size_t at) const {
        return at < bytes_.size() ? static_cast<unsigned char>(bytes_[at]) : 0;
    }

    // Accented letters stand in a word of plain ones, seldom more than three together.
    [[nodiscard]] bool nearAsciiLetter(std::size_t at) const {
        std::size_t before = at - 1;
        std::size_t after = at + 1;
        while (byte(before) >= 0x80 && after - before < 6) {
            --before;
        }
        while (byte(after) >= 0x80 && after - before < 6) {
            ++after;
        }
        return after - before <= 4 &&
               (within(byte(before) | 0x20, 'a', 'z') || within(byte(after) | 0x20, 'a', 'z'));
    }

    template <typename Test> [[nodiscard]] int singly(Test isEveryday) const {
        int count = 0;
        for (std::size_t at = 0; at < bytes_.size(); ++at) {
            count += static_cast<int>(byte(at) >= 0x80 && isEveryday(at));
        }
        return count;
    }

    template <typename Test> [[nodiscard]] int inPairs(Test isEveryday) const {
        int count = 0;
        for (std::size_t at = 0; at < bytes_.size(); at += byte(at) >= 0x80 ? 2 : 1) {
            count += isEveryday(byte(at), byte(at + 1)) ? 2 : 0;
        }
        return count;
    }

    std::string_view bytes_;
};

} // namespace

std::string codePageNamed(std::string_view name) {
    std::string key = text::lowered(text::trimmed(name));
    std::erase_if(key, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    if (key.starts_with("utf") || key.starts_with("ucs") || key == "unicode") {
        return {};
    }
    if (key.starts_with("gb") || key == "cp936" || key == "euccn") {
        return std::string(chineseCodePage);
    }
    if (key == "iso88591" || key == "latin1" || key.ends_with("ascii") || key.ends_with("1252")) {
        return std::string(westernCodePage);
    }
    if (key.ends_with("1250") || key.ends_with("1251")) {
        return std::string(key.ends_with('0') ? centralCodePage : cyrillicCodePage);
    }
    if (key.ends_with("jis") || key == "cp932") {
        return std::string(japaneseCodePage);
    }
    // A decoder may look a name up as a file.
    const bool isPlain = std::ranges::all_of(key, [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    });
    return isPlain ? std::string(text::trimmed(name)) : "";
}

std::string likelyCodePage(std::string_view bytes) {
    const auto scores = ScriptEvidence(bytes).scores();
    return std::string(std::ranges::max(scores, {}, &CodePageScore::first).second);
}

bool beliesCodePage(std::string_view bytes, std::string_view name) {
    const ScriptEvidence evidence(bytes);
    const auto scores = evidence.scores();
    const int best = std::ranges::max(scores, {}, &CodePageScore::first).first;
    return 5 * best >= 4 * evidence.all() &&
           std::ranges::any_of(scores, [&](const CodePageScore& score) {
               return score.second == name && 4 * score.first <= 3 * best;
           });
}

} // namespace tictactoe::record
