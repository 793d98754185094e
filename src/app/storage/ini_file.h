#pragma once

#include <QString>
#include <QStringList>

#include <map>

// QSettings can only read and write a file by its name, and cannot be told how to check a write.

namespace tictactoe {

struct IniFile {
    using Section = std::map<QString, QString>;

    // The names of sections and keys are in lower case. Of two values for a key, the later holds.
    std::map<QString, Section> sections = {};
    // The sections, as their headings come.
    QStringList order = {};
    // Some line was no heading, value or comment.
    bool hasJunk = false;
    // The key in the last line, if no line break follows its value.
    QString unendedKey = {};
};

// Takes UTF-8, or UTF-16 with or without its mark. Bytes that are neither become U+FFFD.
[[nodiscard]] QString decodeIniText(const QByteArray& bytes);
[[nodiscard]] IniFile parseIni(QStringView text);

// Any text as a value, and back. Inside the quotes, what a line cannot hold is percent-encoded.
[[nodiscard]] QString quotedForIni(const QString& text);
[[nodiscard]] QString unquotedFromIni(const QString& value);

} // namespace tictactoe
