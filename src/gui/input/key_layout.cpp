#include "gui/input/key_layout.h"

#include <string_view>

namespace tictactoe {
namespace {

// Indexed by position, with a space for any other key.
constexpr std::string_view pcKeys = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
constexpr std::string_view macKeys = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM";
constexpr std::uint32_t x11Offset = 8;

// Qt numbers a character key by its code point; Greek is the first script after Latin.
constexpr int firstNonLatinKey = 0x370;

bool isDigitKey(int key) {
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

} // namespace

char usCharacterAt(KeySystem system, std::uint32_t position) {
    const std::string_view keys = system == KeySystem::Mac ? macKeys : pcKeys;
    const std::uint32_t index = system == KeySystem::X11 ? position - x11Offset : position;
    return index < keys.size() && keys[index] != ' ' ? keys[index] : '\0';
}

Qt::Key latinKeyFor(Qt::Key key) {
    constexpr std::u32string_view russian = U"ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ";
    const std::size_t index = russian.find(static_cast<char32_t>(key));
    return index == std::u32string_view::npos ? key : static_cast<Qt::Key>(Qt::Key_A + index);
}

QKeyCombination meaningOf(KeySystem system, KeyStroke stroke) {
    auto [key, modifiers, position] = stroke;
    // macOS flags the arrows as keypad keys too.
    modifiers.setFlag(Qt::KeypadModifier, modifiers.testFlag(Qt::KeypadModifier) &&
                                              isDigitKey(key) &&
                                              !modifiers.testFlag(Qt::ControlModifier));
    const char usKey = usCharacterAt(system, position);
    const bool isSign = key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus;
    if (isSign && modifiers.testFlag(Qt::ControlModifier)) {
        // Czech has plus, and French has minus, on a digit's key: these zoom.
        key = key == Qt::Key_Minus ? Qt::Key_Minus : Qt::Key_Plus;
        modifiers.setFlag(Qt::ShiftModifier, false);
    } else if (isDigitKey(usKey)) {
        key = static_cast<unsigned char>(usKey);
        modifiers.setFlag(Qt::ShiftModifier, false);
    } else if (usKey != '\0' && key >= firstNonLatinKey && key < Qt::Key_Escape) {
        key = static_cast<unsigned char>(usKey);
    }
    return QKeyCombination(modifiers, static_cast<Qt::Key>(key));
}

} // namespace tictactoe
