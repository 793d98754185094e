#include "app/settings/ini_file.h"

#include "app/storage/files.h"

#include <QSettings>
#include <QStringDecoder>
#include <QTemporaryFile>

#include <algorithm>

namespace tictactoe {
namespace {

// Its section sorts last, so a file without it was cut.
constexpr auto iniEndKey = "whole/written";

// Turns what a person may type into what QSettings reads.
QString forQSettings(QString line) {
    const QString key = line.section('=', 0, 0).trimmed().toLower();
    const QString value = line.section('=', 1).trimmed().remove('"');
    if (key == "path" && value.mid(1, 2) == ":\\" && value.mid(3, 1) != "\\") {
        return line.replace('\\', "\\\\");
    }
    // QSettings writes a name with "#" in it without quotes, and takes only ";" for a comment.
    const bool isText = key == "name" || key == "path" || key == "engine" || key == "analyst";
    return isText ? line : withoutIniComment(line);
}

IniReading readWithQSettings(const QString& path) {
    const QSettings file(path, QSettings::IniFormat);
    IniReading reading;
    for (const QString& key : file.allKeys()) {
        if (!key.isEmpty()) {
            reading.values[key] = file.value(key);
        }
    }
    reading.isWhole = file.status() == QSettings::NoError &&
                      textAt(reading.values, iniEndKey).toLower() == "true";
    reading.values.erase(iniEndKey);
    return reading;
}

// UTF-8 text cannot carry a byte-order mark or half a character through QSettings.
QByteArray comparable(const QString& text) {
    return QString(text).remove(QChar(QChar::ByteOrderMark)).toUtf8();
}

} // namespace

QStringList iniLines(const QByteArray& bytes) {
    // The file begins in ASCII, where one byte of two is zero in UTF-16.
    const bool isWide = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
    const auto unmarked = !isWide         ? QStringDecoder::Utf8
                          : bytes[0] == 0 ? QStringDecoder::Utf16BE
                                          : QStringDecoder::Utf16LE;
    QString text = QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(unmarked))(bytes);
    // DOS's end of file, and the marks that joining two files leaves in the middle.
    text.remove(QChar(0x1A)).remove(QChar(QChar::ByteOrderMark));
    return text.replace("\r\n", "\n").replace('\r', '\n').split('\n');
}

QString withoutIniComment(const QString& line) {
    bool quoted = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        quoted = quoted != (line[at] == u'"');
        if (!quoted && (line[at] == u';' || line[at] == u'#') &&
            (at == 0 || line[at - 1].isSpace())) {
            return line.first(at).trimmed();
        }
    }
    return line.trimmed();
}

IniReading readIni(const QString& path, const QByteArray& bytes) {
    // From a copy, because QSettings knows only UTF-8, and answers from a cache for a file whose
    // size and time look unchanged. On a full disk there is only the file itself.
    QByteArray plain;
    for (const QString& line : iniLines(bytes)) {
        plain += forQSettings(line).toUtf8() + '\n';
    }
    QTemporaryFile copy;
    const bool copied = copy.open() && copy.write(plain) == plain.size() && copy.flush();
    IniReading reading = readWithQSettings(copied ? copy.fileName() : path);
    reading.isWhole = reading.isWhole && !plain.contains('\0');
    return reading;
}

std::optional<QByteArray> checkedIni(const QString& folder, const Values& values) {
    const QString written = scrapIn(folder);
    {
        QSettings file(written, QSettings::IniFormat);
        for (const auto& [key, value] : values) {
            file.setValue(key, value);
        }
        file.setValue(iniEndKey, true);
    }
    // Under another name, so that the reading does not come from QSettings' cache.
    const QString renamed = scrapIn(folder);
    QFile::rename(written, renamed);
    const IniReading back = readWithQSettings(renamed);
    const FileContent file = readWholeFile(renamed);
    QFile::remove(written);
    QFile::remove(renamed);
    const bool isEqual = std::all_of(values.begin(), values.end(), [&](const auto& entry) {
        return comparable(textAt(back.values, entry.first)) == comparable(textOf(entry.second));
    });
    return back.isWhole && isEqual && file.bytes.endsWith('\n') ? std::optional(file.bytes)
                                                                : std::nullopt;
}

} // namespace tictactoe
