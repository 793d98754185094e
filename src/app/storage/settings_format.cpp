#include "app/storage/settings_format.h"

#include <QSet>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr std::int64_t largestCount = 1'000'000'000'000;
constexpr std::array sideCodes = {"x", "o"};
constexpr std::array flagCodes = {"false", "true"};

QString codeOf(Opponent opponent) {
    const std::string_view name = nameOf(opponent);
    return QString::fromLatin1(name.data(), static_cast<qsizetype>(name.size()));
}

QString codeOf(Rules rules) {
    return QStringLiteral("%1-%2").arg(rules.size()).arg(rules.lineLength());
}

QString codeOf(const Rival& rival) {
    return codeOf(rival.rules) + '.' + codeOf(rival.opponent) + '.' +
           QString::number(rival.strength);
}

// Two numbers with a hyphen between them; 0 stands for one that is not there.
std::pair<int, int> numberPair(const QString& text) {
    return {text.section('-', 0, 0).toInt(), text.section('-', 1).toInt()};
}

std::optional<Rules> rulesOfCode(const QString& code) {
    const auto [size, lineLength] = numberPair(code);
    return Rules::make(size, lineLength);
}

// The rival in a section's name, such as "streak.15-5.hard.3".
std::optional<Rival> rivalOfSection(const QString& section) {
    const auto rules = rulesOfCode(section.section('.', 1, 1));
    const auto opponent = opponentNamed(section.section('.', 2, 2).toStdString());
    if (!rules || !opponent) {
        return std::nullopt;
    }
    const int strength = section.section('.', 3, 3).toInt();
    return Rival::make(*rules, *opponent, std::clamp(strength, minStrength, maxStrength));
}

// The writer and the reader have the same methods, so that `transfer` lists each key only once.
class ValueWriter {
public:
    SettingsValues values;
    QString section;

    void text(const char* name, const QString& value) { values[section + '/' + name] = value; }
    void number(const char* name, std::int64_t value, std::int64_t /*min*/, std::int64_t /*max*/) {
        text(name, QString::number(value));
    }
    void code(const char* name, auto value, const auto& codes) {
        text(name, codes.at(static_cast<std::size_t>(value)));
    }
    void field(const char* name, Rules rules) { text(name, codeOf(rules)); }
    void field(const char* name, Opponent opponent) { text(name, codeOf(opponent)); }
    void field(const char* name, const QByteArray& bytes) { text(name, bytes.toHex()); }
    void field(const char* name, const QStringList& words) { text(name, words.join(' ')); }
    void moves(const char* name, const std::vector<Cell>& cells, Rules /*rules*/) {
        QStringList words;
        for (const Cell cell : cells) {
            words << QString::number(cell.row + 1) + '-' + QString::number(cell.column + 1);
        }
        field(name, words);
    }
};

// Takes each value out as it reads it; whatever is left at the end was not understood.
class ValueReader {
public:
    SettingsValues values;
    QString section = {};
    bool damaged = false;

    template <typename Number>
    void number(const char* name, Number& value, std::int64_t min, std::int64_t max) {
        read(name, [&](const QString& text) {
            bool valid = false;
            const std::int64_t parsed = text.toLongLong(&valid);
            valid = valid && parsed >= min && parsed <= max;
            value = valid ? static_cast<Number>(parsed) : value;
            return valid;
        });
    }
    template <typename Value> void code(const char* name, Value& value, const auto& codes) {
        read(name, [&](const QString& text) {
            const auto found = std::find(codes.begin(), codes.end(), text);
            value = found == codes.end() ? value : static_cast<Value>(found - codes.begin());
            return found != codes.end();
        });
    }
    void field(const char* name, Rules& rules) {
        read(name, [&](const QString& text) {
            const auto parsed = rulesOfCode(text);
            rules = parsed.value_or(rules);
            return parsed.has_value();
        });
    }
    void field(const char* name, Opponent& difficulty) {
        read(name, [&](const QString& text) {
            const Opponent parsed = opponentNamed(text.toStdString()).value_or(Opponent::Human);
            difficulty = parsed == Opponent::Human ? difficulty : parsed;
            return parsed != Opponent::Human;
        });
    }
    void field(const char* name, QByteArray& bytes) {
        read(name, [&](const QString& text) {
            const QByteArray parsed = QByteArray::fromHex(text.toLatin1());
            const bool valid = QString::fromLatin1(parsed.toHex()) == text;
            bytes = valid ? parsed : bytes;
            return valid;
        });
    }
    void field(const char* name, QStringList& words) {
        read(name, [&](const QString& text) {
            words = text.split(' ', Qt::SkipEmptyParts);
            return true;
        });
    }
    // Keeps the moves before the first that is illegal or ends the game.
    void moves(const char* name, std::vector<Cell>& cells, Rules rules) {
        QStringList words;
        field(name, words);
        Game game(rules);
        for (const QString& word : std::as_const(words)) {
            const auto [row, column] = numberPair(word);
            if (row < 1 || column < 1 || game.play({row - 1, column - 1}) || game.outcome()) {
                damaged = true;
                break;
            }
            cells.push_back({row - 1, column - 1});
        }
    }

private:
    void read(const char* name, const auto& parse) {
        if (const auto found = values.find(section + '/' + name); found != values.end()) {
            damaged |= !parse(*found);
            values.erase(found);
        }
    }
};

void transferChoices(auto& io, auto& choices) {
    io.field("board", choices.rules);
    io.code("two-players", choices.twoPlayers, flagCodes);
    io.field("difficulty", choices.difficulty);
    io.code("side", choices.side, sideCodes);
    io.number("strength", choices.strength, minStrength, maxStrength);
}

void transfer(auto& io, auto& data) {
    io.section = "choices";
    transferChoices(io, data.choices);

    io.section = "preferences";
    io.code("language", data.preferences.language, languageCodes);
    io.code("theme", data.preferences.theme, themeCodes);
    io.code("animations", data.preferences.animations, flagCodes);
    io.code("numpad-shape", data.preferences.numpadShape, flagCodes);
    io.code("move-list", data.preferences.moveList, flagCodes);
    io.code("move-numbers", data.preferences.moveNumbers, flagCodes);
    io.field("geometry", data.preferences.geometry);

    for (auto& [matchup, tally] : data.scores.tallies) {
        io.section = "tally." + codeOf(matchup.rival) + (matchup.side == Mark::X ? ".x" : ".o");
        io.number("x-wins", tally.xWins, 0, largestCount);
        io.number("o-wins", tally.oWins, 0, largestCount);
        io.number("draws", tally.draws, 0, largestCount);
    }
    for (auto& [rival, streak] : data.scores.streaks) {
        io.section = "streak." + codeOf(rival);
        io.number("current", streak.current, 0, largestCount);
        io.number("longest", streak.longest, 0, largestCount);
    }
    for (auto& [id, game] : data.games) {
        io.section = "game." + id;
        transferChoices(io, game.choices);
        io.moves("moves", game.moves, game.choices.rules);
        io.code("assisted", game.assisted, flagCodes);
        io.code("counts", game.counts, flagCodes);
        io.number("order", game.order, 0, largestCount);
    }
    io.section = "counted";
    io.field("ids", data.counted);
}

// Makes an empty entry for a tally's, a streak's or a game's section, for `transfer` to fill.
void addEntryFor(const QString& section, StoredData& data) {
    const QString kind = section.section('.', 0, 0);
    const auto rival = rivalOfSection(section);
    if (kind == "tally" && rival) {
        data.scores.tallies[{*rival, section.endsWith(".o") ? Mark::O : Mark::X}];
    } else if (kind == "streak" && rival) {
        data.scores.streaks[*rival];
    } else if (const QString id = section.section('.', 1); kind == "game" && !id.isEmpty()) {
        // The id goes into a file name.
        if (std::all_of(id.begin(), id.end(), [](QChar c) { return c.isLetterOrNumber(); })) {
            data.games[id];
        }
    }
}

} // namespace

SettingsValues encodeSettings(const StoredData& data) {
    ValueWriter writer;
    writer.values["format/version"] = QString::number(settingsVersion);
    transfer(writer, data);
    return writer.values;
}

DecodedSettings decodeSettings(const SettingsValues& values) {
    ValueReader reader;
    QSet<QString> sections;
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        const QString key = entry.key().toLower();
        reader.values[key] = entry.value().trimmed().toLower();
        sections << key.section('/', 0, 0);
    }
    const qlonglong version = reader.values.take("format/version").toLongLong();
    if (version > settingsVersion) {
        return {.data = {}, .newer = true};
    }

    StoredData data;
    for (const QString& section : std::as_const(sections)) {
        addEntryFor(section, data);
    }
    transfer(reader, data);
    std::erase_if(data.games, [](const auto& entry) { return entry.second.moves.empty(); });
    for (auto& [rival, streak] : data.scores.streaks) {
        streak.longest = std::max(streak.longest, streak.current);
    }
    const bool versionLost = version != settingsVersion && !values.isEmpty();
    return {data, reader.damaged || versionLost || !reader.values.isEmpty()};
}

} // namespace tictactoe
