#include "app/library/search_text.h"

#include "core/formats/text.h"

#include <algorithm>

namespace tictactoe {

std::string searchable(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.removeIf([](QChar letter) { return letter.isMark(); });
    // Nobody has a key for the sign between a board's sides.
    return plain.replace(QChar(0xd7), 'x').toStdString();
}

std::string searchable(std::string_view utf8) {
    const bool isAscii = std::ranges::all_of(utf8, [](unsigned char byte) { return byte < 0x80; });
    return isAscii ? text::lowered(utf8)
                   : searchable(QString::fromUtf8(utf8.data(), std::ssize(utf8)));
}

void WordList::add(std::string_view utf8) {
    constexpr std::size_t mostBytes = 1U << 20U;
    if (utf8.empty() || words_.size() >= mostBytes) {
        return;
    }
    const std::string plain = searchable(utf8);
    for (std::string_view rest = plain; !rest.empty() && words_.size() < mostBytes;) {
        const std::string_view word = text::takeWord(rest);
        if (added_.emplace(word).second &&
            std::string_view(words_).substr(0, given_).find(word) == std::string_view::npos) {
            words_.append(word) += ' ';
        }
    }
}

} // namespace tictactoe
