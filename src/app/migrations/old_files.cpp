#include "app/migrations/old_files.h"

#include "app/settings/settings_keys.h"
#include "app/storage/files.h"

#include <algorithm>

namespace tictactoe {
namespace {

// A backslash was always itself, and quotes held percent-encoding. QSettings would misread both.
QString oldValueOf(const QString& text) {
    if (text.size() < 2 || !text.startsWith('"') || !text.endsWith('"')) {
        return text;
    }
    const QList<QByteArray> parts = text.sliced(1).chopped(1).toUtf8().split('%');
    QByteArray bytes = parts.front();
    for (const QByteArray& part : parts.sliced(1)) {
        const QByteArray byte = QByteArray::fromHex(part.left(2));
        const bool isCode = part.size() >= 2 && byte.toHex() == part.left(2).toLower();
        bytes += isCode ? byte + part.sliced(2) : '%' + part;
    }
    return QString::fromUtf8(bytes);
}

// Whole as far as its lines go.
IniReading readOldIni(const QByteArray& bytes) {
    IniReading reading{.isWhole = true};
    QString section;
    for (const QString& whole : iniLines(bytes)) {
        const QString line = withoutIniComment(whole);
        const QString key = line.section('=', 0, 0).trimmed().toLower();
        if (line.startsWith('[') && line.endsWith(']')) {
            section = line.sliced(1).chopped(1).trimmed().toLower();
            section = section == "end" ? "whole" : section;
        } else if (!section.isEmpty() && line.contains('=') && line.count('"') % 2 == 0 &&
                   !key.isEmpty() && std::all_of(key.begin(), key.end(), [](QChar letter) {
                       return letter.isLetterOrNumber() || letter == u'-' || letter == u'.';
                   })) {
            reading.values[section + '/' + key] = oldValueOf(line.section('=', 1).trimmed());
        } else if (!line.isEmpty()) {
            // It may have swallowed a heading, so the values after it belong nowhere.
            section.clear();
            reading.isWhole = false;
        }
    }
    return reading;
}

} // namespace

std::optional<IniReading> readOldSettings(const QByteArray& bytes) {
    IniReading reading = readOldIni(bytes);
    const int version = textAt(reading.values, "format/version").toInt();
    if (version != 1 && version != 2) {
        return std::nullopt;
    }
    const bool hasEnd = textAt(reading.values, "whole/whole").toLower() == "true";
    reading.values.erase("whole/whole");
    // Version 1 had no end mark.
    reading.isWhole = reading.isWhole && (version == 1 || hasEnd);
    return reading;
}

std::vector<Match> oldGamesIn(const Values& settings) {
    std::map<QString, Values> sections;
    for (const auto& [key, value] : settings) {
        if (key.startsWith("game.")) {
            sections[key.section('/', 0, 0).sliced(5)]["choices/" + key.section('/', 1)] = value;
        }
    }
    std::vector<Match> games;
    for (auto& [id, values] : sections) {
        const auto text = [&own = values](const QString& key) {
            return textAt(own, "choices/" + key).toLower();
        };
        StoredData data;
        takeValues(values, data);
        Game game(data.choices.rules);
        Match match(id.toStdString(), data.choices.terms());
        // Up to the first move that is illegal or ends the game.
        for (const QString& word : text("moves").split(' ', Qt::SkipEmptyParts)) {
            const int row = word.section('-', 0, 0).toInt();
            const int column = word.section('-', 1).toInt();
            if (row < 1 || column < 1 || game.play({row - 1, column - 1}) || game.outcome() ||
                match.play.ending()) {
                break;
            }
            match.move({row - 1, column - 1});
        }
        match.ledger.counts = match.ledger.counts && text("counts") != "false";
        match.ledger.assisted = text("assisted") == "true";
        if (match.board().moveCount() > 0) {
            games.push_back(std::move(match));
        }
    }
    std::ranges::stable_sort(games, {}, [&](const Match& game) {
        return textAt(sections[QString::fromStdString(game.id)], "choices/order").toLongLong();
    });
    return games;
}

Values readOldProgress(const QString& folder, std::optional<StorageTrouble>& trouble) {
    using Kind = StorageTrouble::Kind;
    const QString path = folder + "/progress.ini";
    const FileContent file = readWholeFile(path);
    IniReading reading = readOldIni(file.bytes);
    if (textAt(reading.values, "progress/version").toInt() > 1) {
        trouble = {Kind::NewerVersion, path};
        return {};
    }
    if (file.exists && (!reading.isWhole || textAt(reading.values, "whole/whole") != "yes")) {
        // A cut may have left a number without its last digits.
        reading = readOldIni(file.bytes.left(file.bytes.lastIndexOf('\n') + 1));
        IniReading copy = readOldIni(readWholeFile(path + ".good").bytes);
        trouble = {file.failure          ? Kind::CannotRead
                   : copy.values.empty() ? Kind::Damaged
                                         : Kind::Restored,
                   path, file.failure.value_or(QString())};
        reading.values.merge(copy.values);
    }
    return std::move(reading.values);
}

} // namespace tictactoe
