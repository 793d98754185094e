#include "app/storage/ini_file.h"

#include <QStringDecoder>

#include <algorithm>

namespace tictactoe {
namespace {

// The file is nearly all ASCII, so in UTF-16 every other byte is zero.
QStringDecoder::Encoding guessIniEncoding(const QByteArray& bytes) {
    qsizetype little = 0;
    qsizetype big = 0;
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 4096);
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        little += static_cast<int>(bytes[2 * pair] != 0 && bytes[2 * pair + 1] == 0);
        big += static_cast<int>(bytes[2 * pair] == 0 && bytes[2 * pair + 1] != 0);
    }
    if (4 * std::max(little, big) <= pairs) {
        return QStringDecoder::Utf8;
    }
    return little > big ? QStringDecoder::Utf16LE : QStringDecoder::Utf16BE;
}

// A comment starts a line or follows a space, outside quotes.
QStringView withoutIniComment(QStringView line) {
    bool quoted = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        quoted = quoted != (line[at] == u'"');
        if (!quoted && (line[at] == u';' || line[at] == u'#') &&
            (at == 0 || line[at - 1].isSpace())) {
            return line.first(at);
        }
    }
    return line;
}

bool isIniName(QStringView name) {
    return !name.isEmpty() && std::all_of(name.begin(), name.end(), [](QChar c) {
        return c.isLetterOrNumber() || c == u'-' || c == u'.';
    });
}

} // namespace

QString decodeIniText(const QByteArray& bytes) {
    const auto marked = QStringDecoder::encodingForData(bytes);
    QStringDecoder decode(marked ? *marked : guessIniEncoding(bytes));
    QString text = decode(bytes);
    // DOS's end of file, and the marks that joining two files leaves in the middle.
    return text.remove(QChar(0x1A)).remove(QChar(QChar::ByteOrderMark));
}

IniFile parseIni(QStringView text) {
    IniFile file;
    IniFile::Section* section = nullptr;
    while (!text.isEmpty()) {
        const qsizetype length = std::find_if(text.begin(), text.end(),
                                              [](QChar c) { return c == u'\n' || c == u'\r'; }) -
                                 text.begin();
        const QStringView whole = text.first(length);
        const QStringView line = withoutIniComment(whole).trimmed();
        const bool unended = length == text.size() && withoutIniComment(whole) == whole;
        text = text.mid(length + 1);
        if (line.isEmpty()) {
            continue;
        }
        const qsizetype equals = line.indexOf(u'=');
        const bool heading = line.startsWith(u'[') && line.endsWith(u']');
        const QStringView name =
            (heading ? line.sliced(1).chopped(1) : line.first(std::max<qsizetype>(equals, 0)))
                .trimmed();
        if (heading && isIniName(name)) {
            file.order << name.toString().toLower();
            section = &file.sections[file.order.back()];
        } else if (section != nullptr && isIniName(name)) {
            const QString key = name.toString().toLower();
            (*section)[key] = line.sliced(equals + 1).trimmed().toString();
            file.unendedKey = unended ? key : QString();
        } else {
            // It may have swallowed a heading, so the values after it belong nowhere.
            section = nullptr;
            file.hasJunk = true;
        }
    }
    return file;
}

QString quotedForIni(const QString& text) {
    QString value(u'"');
    for (const QChar c : text) {
        const bool plain = c >= u' ' && c != u'"' && c != u'%' && c != QChar::ByteOrderMark &&
                           c != QChar::ReplacementCharacter;
        value += plain ? QString(c) : QString::fromLatin1('%' + QString(c).toUtf8().toHex('%'));
    }
    return value + u'"';
}

QString unquotedFromIni(const QString& value) {
    if (value.size() < 2 || !value.startsWith(u'"') || !value.endsWith(u'"')) {
        return value;
    }
    const QByteArray quoted = value.toUtf8();
    QByteArray bytes;
    for (qsizetype at = 1; at + 1 < quoted.size(); ++at) {
        const QByteArray digits = quoted[at] == '%' ? quoted.mid(at + 1, 2) : QByteArray();
        const QByteArray byte = QByteArray::fromHex(digits);
        if (digits.size() == 2 && byte.toHex() == digits.toLower()) {
            bytes += byte;
            at += 2;
        } else {
            bytes += quoted[at];
        }
    }
    // Qt drops a byte-order mark at the very start.
    return QString::fromUtf8(' ' + bytes).sliced(1);
}

} // namespace tictactoe
