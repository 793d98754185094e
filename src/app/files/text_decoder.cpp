#include "app/files/text_decoder.h"

#include "core/formats/sgf.h"

#include <QHash>
#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace tictactoe {
namespace {

const char* chineseEncoding() {
#ifdef Q_OS_WIN
    // Wine has no GB18030. Windows' older page for Chinese lacks only its rare four-byte letters.
    return IsValidCodePage(54936) != 0 ? "GB18030" : "CP936";
#else
    return "GB18030";
#endif
}

// Programs name a standard and write Windows' larger version of it. Strict Shift JIS would also
// turn SGF's backslash into a yen sign.
QByteArray iconvName(const QString& name) {
    static const QByteArray chinese = chineseEncoding();
    static const QHash<QString, QByteArray> meant = {
        {"gb2312", chinese},      {"gbk", chinese},  {"gb18030", chinese},
        {"shiftjis", "CP932"},    {"sjis", "CP932"}, {"euckr", "CP949"},
        {"ksc56011987", "CP949"}, {"uhc", "CP949"},  {"latin1", "CP1252"},
        {"iso88591", "CP1252"}};
    return meant.value(name.toLower().remove('-').remove('_'), name.toUpper().toUtf8());
}

// To iconv, an empty name is the locale's encoding, and slashes start options.
bool isPlainName(const QString& name) {
    const auto isLetterOrDigit = [](QChar c) { return c.unicode() < 0x80 && c.isLetterOrNumber(); };
    return !name.isEmpty() && isLetterOrDigit(name.front()) &&
           std::all_of(name.begin(), name.end(), [&](QChar c) {
               return isLetterOrDigit(c) || QStringView(u"-_.:").contains(c);
           });
}

// Empty if the encoding is not known.
std::optional<DecodedText> decodedAs(const QString& encoding, std::string_view bytes) {
    if (!isPlainName(encoding)) {
        return std::nullopt;
    }
    iconv_t opened = iconv_open("UTF-8", iconvName(encoding).constData());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        return std::nullopt;
    }
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                      iconv_close);
    DecodedText decoded;
    std::string source(bytes);
    char* in = source.data();
    std::array<char, 4096> buffer = {};
    for (std::size_t inLeft = source.size(); inLeft > 0;) {
        char* out = buffer.data();
        std::size_t outLeft = buffer.size();
        const bool isStuck =
            iconv(converter.get(), &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) &&
            errno != E2BIG;
        decoded.text.append(buffer.data(), out);
        if (isStuck) {
            const std::size_t unit =
                encoding.startsWith("UTF-16", Qt::CaseInsensitive) && inLeft > 1 ? 2 : 1;
            decoded.text += "\xEF\xBF\xBD";
            decoded.isDamaged = true;
            in += unit;
            inLeft -= unit;
        }
    }
    return decoded;
}

bool isAsciiByte(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

// Empty if the detector has no answer.
QString detectedEncoding(std::string_view bytes) {
    // A long file is judged by the part where its other letters begin.
    constexpr std::ptrdiff_t enough = 1 << 16;
    const auto first = std::ranges::find_if_not(bytes, isAsciiByte) - bytes.begin();
    bytes = bytes.substr(std::max<std::ptrdiff_t>(first - 100, 0), enough);
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

// By a byte-order mark, or by the zero bytes of the first letter. Empty for any other encoding.
QString wideEncodingOf(std::string_view bytes) {
    const std::size_t letter = bytes.find_first_not_of('\0');
    const char first = letter < 4 && isAsciiByte(bytes[letter]) ? bytes[letter] : '\0';
    const auto found = QStringConverter::encodingForData(
        QByteArrayView(bytes.data(), std::ssize(bytes)), static_cast<char16_t>(first));
    return found && found != QStringConverter::Utf8 ? QStringConverter::nameForEncoding(*found)
                                                    : "";
}

DecodedText decodedUnaided(std::string_view bytes) {
    if (std::optional<DecodedText> wide = decodedAs(wideEncodingOf(bytes), bytes)) {
        return std::move(*wide);
    }
    if (isAsciiText(bytes)) {
        return {std::string(bytes)};
    }
    const QString detected = detectedEncoding(bytes);
    QString named = QString::fromStdString(std::string(encodingNamedIn(bytes)));
    // Unicode is told by its bytes, and many a file claims it falsely.
    for (const char* unicode : {"utf", "ucs", "unicode"}) {
        if (named.startsWith(unicode, Qt::CaseInsensitive)) {
            named.clear();
        }
    }
    // An editor saves a file as UTF-8 and leaves its CA alone.
    for (const QString& name : {detected == "UTF-8" ? detected : named, named, QString("UTF-8")}) {
        if (auto decoded = decodedAs(name, bytes); decoded && !decoded->isDamaged) {
            return std::move(*decoded);
        }
    }
    const QString guess = isKnownEncoding(detected) ? detected
                          : isKnownEncoding(named)  ? named
                                                    : "WINDOWS-1252";
    DecodedText guessed =
        decodedAs(guess, bytes).value_or(DecodedText{.text = {}, .isDamaged = true});
    guessed.guess = guess.toStdString();
    return guessed;
}

} // namespace

TextDecoder textDecoder(const QString& encoding) {
    return [encoding](std::string_view bytes) {
        // Some programs put UTF-8's byte-order mark before text in any encoding.
        bytes.remove_prefix(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        std::optional<DecodedText> chosen = decodedAs(encoding, bytes);
        return chosen ? std::move(*chosen) : decodedUnaided(bytes);
    };
}

bool isKnownEncoding(const QString& name) {
    return decodedAs(name, {}).has_value();
}

bool isAsciiText(std::string_view bytes) {
    return std::ranges::all_of(bytes, isAsciiByte);
}

} // namespace tictactoe
