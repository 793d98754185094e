#include "app/text_decoder.h"

#include <QStringDecoder>

namespace tictactoe {

std::optional<std::string> decodeWithQt(std::string_view bytes, const std::string& encoding) {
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
