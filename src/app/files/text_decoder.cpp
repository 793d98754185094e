#include "app/files/text_decoder.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <QHash>
#include <qt_windows.h>
#endif

namespace tictactoe {

#ifdef Q_OS_WIN
namespace {

// Zero if Windows has none of this name.
UINT windowsCodePage(const std::string& encoding) {
    static const QHash<QString, UINT> numbers = {
        {"shiftjis", 932},   {"big5", 950},       {"euckr", 949},      {"ksc5601", 949},
        {"eucjp", 20932},    {"koi8r", 20866},    {"koi8u", 21866},    {"latin2", 28592},
        {"iso88592", 28592}, {"iso88595", 28595}, {"iso885915", 28605}};
    QString name = QString::fromStdString(encoding).toLower().remove('-').remove('_');
    if (name == "gb18030") {
        return IsValidCodePage(54936) != 0 ? 54936 : 936;
    }
    const UINT named = numbers.value(name);
    const UINT number = named != 0 ? named : name.remove("windows").remove("cp").toUInt();
    // The lowest numbers stand for whatever this computer uses.
    return number > CP_THREAD_ACP && IsValidCodePage(number) != 0 ? number : 0;
}

// Empty unless all the bytes are valid.
QString strictlyDecoded(std::string_view bytes, UINT page) {
    std::wstring text(bytes.size(), 0);
    const auto size = static_cast<int>(bytes.size());
    text.resize(
        MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, text.data(), size));
    return QString::fromStdWString(text);
}

// Left to itself, Windows would hide a damaged character behind a question mark or a dot.
QString decodedByWindows(std::string_view bytes, UINT page) {
    QString text = strictlyDecoded(bytes, page);
    if (!text.isEmpty()) {
        return text;
    }
    while (!bytes.empty()) {
        QString character;
        std::size_t length = 0;
        while (character.isEmpty() && length < 4) {
            character = strictlyDecoded(bytes.substr(0, ++length), page);
        }
        text += character.isEmpty() ? QString(QChar::ReplacementCharacter) : character;
        bytes.remove_prefix(character.isEmpty() ? 1 : length);
    }
    return text;
}

} // namespace
#endif

std::optional<std::string> decodeCodePage(std::string_view bytes, const std::string& encoding) {
#ifdef Q_OS_WIN
    if (const UINT page = windowsCodePage(encoding)) {
        return decodedByWindows(bytes, page).toStdString();
    }
#endif
    QStringDecoder decoder(encoding.c_str());
    if (!decoder.isValid()) {
        return std::nullopt;
    }
    QString text = decoder(QByteArrayView(bytes.data(), std::ssize(bytes)));
    if (decoder.hasError()) {
        // For some code pages ICU puts ASCII's old "substitute" instead.
        text.replace(QChar(0x1A), QChar::ReplacementCharacter);
    }
    return text.toStdString();
}

} // namespace tictactoe
