#include "app/storage/progress_format.h"

#include "app/storage/ini_file.h"

namespace tictactoe {
namespace {

constexpr int progressVersion = 1;
constexpr int julianDayOf1970 = 2'440'588;

QString isoDateOf(DayNumber day) {
    return dateOfDay(day).toString(Qt::ISODate);
}

std::optional<DayNumber> dayInText(const QString& text) {
    const QDate date = QDate::fromString(text, Qt::ISODate);
    return date.isValid() ? std::optional(dayNumberOf(date)) : std::nullopt;
}

bool readBetween(const QString& text, int least, int most, int& into) {
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    if (!isNumber || value < least || value > most) {
        return false;
    }
    into = value;
    return true;
}

bool readRating(const QString& text, int& into) {
    return readBetween(text, Progress::lowestRating, Progress::highestRating, into);
}

std::optional<PuzzleNote> puzzleNoteIn(const QString& text) {
    const QStringList words = text.simplified().split(' ');
    const bool comesBack = words.size() == 4 && words[2] == "due";
    if ((words.size() != 2 && !comesBack) || (words[0] != "solved" && words[0] != "tried")) {
        return std::nullopt;
    }
    const std::optional<DayNumber> tried = dayInText(words[1]);
    const std::optional<DayNumber> due = comesBack ? dayInText(words[3]) : std::nullopt;
    if (!tried || due.has_value() != comesBack) {
        return std::nullopt;
    }
    return PuzzleNote{words[0] == "solved", *tried, due};
}

bool readProgressLine(const QString& section, const QString& key, const QString& value,
                      Progress& progress) {
    int number = 0;
    if (section == "progress") {
        return (key == "version" && readBetween(value, 1, progressVersion, number)) ||
               (key == "rating" && readRating(value, progress.rating)) ||
               (key == "rated" &&
                readBetween(value, 0, Progress::mostRatedPuzzles, progress.ratedPuzzles));
    }
    if (const auto day = section == "days" ? dayInText(key) : std::nullopt;
        day && readRating(value, number)) {
        progress.ratingByDay[*day] = number;
        return true;
    }
    if (section == "lessons" && readBetween(value, 1, Progress::mostStars, number)) {
        progress.stars[key.toStdString()] = number;
        return true;
    }
    if (const auto note = section == "puzzles" ? puzzleNoteIn(value) : std::nullopt) {
        progress.puzzles[key.toStdString()] = *note;
        return true;
    }
    return section == "end" && key == "whole" && value == "yes";
}

} // namespace

DayNumber dayNumberOf(QDate date) {
    return static_cast<DayNumber>(date.toJulianDay() - julianDayOf1970);
}

QDate dateOfDay(DayNumber day) {
    return QDate::fromJulianDay(qint64{day} + julianDayOf1970);
}

QByteArray encodeProgress(const Progress& progress) {
    QString text = QString("[progress]\nversion=%1\nrating=%2\nrated=%3\n")
                       .arg(progressVersion)
                       .arg(progress.rating)
                       .arg(progress.ratedPuzzles);
    text += "\n[days]\n";
    for (const auto& [day, rating] : progress.ratingByDay) {
        text += isoDateOf(day) + '=' + QString::number(rating) + '\n';
    }
    text += "\n[lessons]\n";
    for (const auto& [id, stars] : progress.stars) {
        text += QString::fromStdString(id) + '=' + QString::number(stars) + '\n';
    }
    text += "\n[puzzles]\n";
    for (const auto& [id, note] : progress.puzzles) {
        text += QString::fromStdString(id) + (note.isSolved ? "=solved " : "=tried ") +
                isoDateOf(note.lastTried) + (note.due ? " due " + isoDateOf(*note.due) : "") + '\n';
    }
    return (text + "\n[end]\nwhole=yes\n").toUtf8();
}

DecodedProgress decodeProgress(const QByteArray& bytes, Progress base) {
    IniFile ini = parseIni(decodeIniText(bytes));
    const auto has = [&](const char* section, const char* key) {
        return ini.sections[section].contains(key);
    };
    if (has("progress", "version") &&
        ini.sections["progress"]["version"].toInt() > progressVersion) {
        return {std::move(base), DecodedProgress::State::Newer};
    }
    bool isSound = !ini.hasJunk && has("end", "whole") && has("progress", "version") &&
                   has("progress", "rating") && has("progress", "rated");
    // A cut may have left a number without its last digits.
    if (!has("end", "whole") && !ini.order.isEmpty()) {
        ini.sections[ini.order.last()].erase(ini.unendedKey);
    }
    for (const auto& [section, lines] : ini.sections) {
        for (const auto& [key, value] : lines) {
            isSound = readProgressLine(section, key, value, base) && isSound;
        }
    }
    base.dropOldest();
    return {std::move(base),
            isSound ? DecodedProgress::State::Sound : DecodedProgress::State::Damaged};
}

} // namespace tictactoe
