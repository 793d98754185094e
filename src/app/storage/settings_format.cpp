#include "app/storage/settings_format.h"

#include "app/storage/settings_versions.h"
#include "core/players/levels.h"

#include <algorithm>

namespace tictactoe {
namespace {

constexpr std::int64_t largestCount = 1'000'000'000'000;
constexpr std::int64_t longestClockSeconds = 1'000'000'000;
constexpr std::array sideCodes = {"x", "o"};
constexpr std::array flagCodes = {"false", "true"};

QString opponentCode(Opponent opponent) {
    return QString::fromStdString(std::string(nameOf(opponent)));
}

QString rivalCode(const Rival& rival) {
    return codeOf(rival.rules) + '.' + opponentCode(rival.opponent) + '.' +
           QString::number(rival.strength);
}

std::optional<Rules> rulesOfCode(const QString& code) {
    const QStringList parts = code.split('-');
    const auto rule = parts.size() == 2 ? Rule::Freestyle : ruleNamed(parts.value(2).toStdString());
    return rule && parts.size() <= 3 ? Rules::make(parts[0].toInt(), parts[1].toInt(), *rule)
                                     : std::nullopt;
}

// The rival in a section's name, such as "streak.15-5.hard.3".
std::optional<Rival> rivalOfSection(const QStringList& parts) {
    const auto rules = rulesOfCode(parts.value(1));
    const auto opponent = opponentNamed(parts.value(2).toStdString());
    if (!rules || !opponent) {
        return std::nullopt;
    }
    const int strength = parts.value(3).toInt();
    return Rival::make(*rules, *opponent, levelOf(strength).strength);
}

// The writer and the reader have the same methods, so that `transfer` lists each key only once.
class ValueWriter {
public:
    QString written;

    void section(const QString& name) { written += "\n[" + name + "]\n"; }
    void line(const char* name, const QString& value) {
        written += QLatin1String(name) + '=' + value + '\n';
    }
    void number(const char* name, std::int64_t value, std::int64_t /*min*/, std::int64_t /*max*/) {
        line(name, QString::number(value));
    }
    void strength(const char* name, int value) {
        line(name, QString::fromStdString(strengthText(value)));
    }
    void code(const char* name, auto value, const auto& codes) {
        line(name, codes.at(static_cast<std::size_t>(value)));
    }
    void field(const char* name, Rules rules) { line(name, codeOf(rules)); }
    void field(const char* name, Opponent opponent) { line(name, opponentCode(opponent)); }
    void field(const char* name, std::chrono::seconds time) { number(name, time.count(), 0, 0); }
    void field(const char* name, const QByteArray& bytes) { line(name, bytes.toHex()); }
    void field(const char* name, const QStringList& words) { line(name, words.join(' ')); }
    void field(const char* name, const QString& text) { line(name, quotedForIni(text)); }
    void field(const char* name, const std::string& text) {
        field(name, QString::fromUtf8(' ' + QByteArray::fromStdString(text)).sliced(1));
    }
    void moves(const char* name, const std::vector<Cell>& cells, Rules /*rules*/) {
        QStringList words;
        for (const Cell cell : cells) {
            words << QString::number(cell.row + 1) + '-' + QString::number(cell.column + 1);
        }
        field(name, words);
    }
    void engines(const std::map<QString, QString>& paths) {
        int count = 0;
        for (const auto& [name, path] : paths) {
            section("engine." + QString::number(++count));
            field("name", name);
            field("path", path);
        }
    }
};

// Takes each value out as it reads it; whatever is left at the end was not understood.
class ValueReader {
public:
    // A value that cannot be read is taken from `spare`, if that has it.
    ValueReader(IniFile file, const IniFile& spare) : file_(std::move(file)), spare_(spare) {}

    [[nodiscard]] bool understoodAll() const {
        return !damaged_ && std::all_of(file_.sections.begin(), file_.sections.end(),
                                        [](const auto& entry) { return entry.second.empty(); });
    }
    [[nodiscard]] bool usedSpare() const { return usedSpare_; }

    void section(const QString& name) { section_ = name; }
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
    void strength(const char* name, int& value) {
        read(name, [&](const QString& text) {
            const std::optional<int> parsed = strengthNamed(text.trimmed().toStdString());
            value = parsed.value_or(value);
            return parsed.has_value();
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
            words = text.simplified().split(' ', Qt::SkipEmptyParts);
            return true;
        });
    }
    void field(const char* name, std::chrono::seconds& time) {
        std::int64_t count = time.count();
        number(name, count, 0, longestClockSeconds);
        time = std::chrono::seconds(count);
    }
    void field(const char* name, QString& text) {
        readExactly(name, [&](const QString& value) {
            // An editor saved it in another encoding, or a cut took the closing quote.
            const bool valid = !value.contains(QChar::ReplacementCharacter) &&
                               (!value.startsWith('"') || value.count('"') == 2);
            text = valid ? unquotedFromIni(value) : text;
            return valid;
        });
    }
    void field(const char* name, std::string& text) {
        QString value;
        field(name, value);
        text = value.toStdString();
    }
    // Keeps the moves before the first that is illegal or ends the game.
    void moves(const char* name, std::vector<Cell>& cells, Rules rules) {
        read(name, [&](const QString& text) {
            Game game(rules);
            const QStringList words = text.simplified().split(' ', Qt::SkipEmptyParts);
            std::vector<Cell> legal;
            for (const QString& word : words) {
                const int row = word.section('-', 0, 0).toInt();
                const int column = word.section('-', 1).toInt();
                if (row < 1 || column < 1 || game.play({row - 1, column - 1}) || game.outcome()) {
                    break;
                }
                legal.push_back({row - 1, column - 1});
            }
            cells = legal.size() > cells.size() ? legal : cells;
            return std::ssize(legal) == words.size();
        });
    }
    void engines(std::map<QString, QString>& paths) {
        for (auto entry = file_.sections.lower_bound("engine.");
             entry != file_.sections.end() && entry->first.startsWith("engine."); ++entry) {
            section(entry->first);
            QString name;
            QString path;
            field("name", name);
            field("path", path);
            damaged_ |= name.isEmpty() || !paths.emplace(name, path).second;
        }
    }

private:
    void read(const char* name, const auto& parse) {
        readExactly(name,
                    [&](const QString& value) { return parse(unquotedFromIni(value).toLower()); });
    }
    void readExactly(const char* name, const auto& parse) {
        const auto values = file_.sections.find(section_);
        if (values == file_.sections.end()) {
            return;
        }
        const auto found = values->second.extract(QLatin1String(name));
        if (!found || parse(found.mapped())) {
            return;
        }
        damaged_ = true;
        const auto spare = spare_.sections.find(section_);
        if (spare != spare_.sections.end() && spare->second.contains(found.key())) {
            usedSpare_ |= parse(spare->second.at(found.key()));
        }
    }

    IniFile file_;
    const IniFile& spare_;
    QString section_;
    bool damaged_ = false;
    bool usedSpare_ = false;
};

void transferChoices(auto& io, auto& choices) {
    io.field("board", choices.rules);
    io.code("two-players", choices.twoPlayers, flagCodes);
    io.field("difficulty", choices.difficulty);
    io.code("side", choices.side, sideCodes);
    io.strength("strength", choices.strength);
}

void transfer(auto& io, auto& data) {
    io.section("choices");
    transferChoices(io, data.choices);
    io.field("engine", data.choices.engine);
    io.code("swap2", data.choices.swap2, flagCodes);
    io.field("clock-seconds", data.choices.clock.base);
    io.field("increment-seconds", data.choices.clock.increment);

    io.section("preferences");
    io.code("language", data.preferences.language, languageCodes);
    io.code("theme", data.preferences.theme, themeCodes);
    io.code("animations", data.preferences.animations, flagCodes);
    io.code("numpad-shape", data.preferences.numpadShape, flagCodes);
    io.code("move-list", data.preferences.moveList, flagCodes);
    io.code("move-numbers", data.preferences.moveNumbers, flagCodes);
    io.field("geometry", data.preferences.geometry);
    io.code("rows-and-columns", data.preferences.rowsAndColumns, flagCodes);
    io.code("brief-speech", data.preferences.briefSpeech, flagCodes);
    io.code("threat-warnings", data.preferences.threatWarnings, flagCodes);
    io.code("welcomed", data.preferences.welcomed, flagCodes);
    io.field("analyst", data.preferences.analyst);
    io.code("sound", data.preferences.sound, flagCodes);
    io.number("volume", data.preferences.volume, 0, 100);
    io.code("pitch-by-ear", data.preferences.pitchByEar, flagCodes);
    io.code("every-core", data.preferences.everyCore, flagCodes);
    io.code("pondering", data.preferences.pondering, flagCodes);

    io.section("series");
    io.field("first", data.series.names[0]);
    io.field("second", data.series.names[1]);
    io.number("first-wins", data.series.wins[0], 0, largestCount);
    io.number("second-wins", data.series.wins[1], 0, largestCount);
    io.number("draws", data.series.draws, 0, largestCount);

    io.engines(data.engines);

    for (auto& [matchup, tally] : data.scores.tallies) {
        io.section("tally." + rivalCode(matchup.rival) + (matchup.side == Mark::X ? ".x" : ".o"));
        io.number("x-wins", tally.xWins, 0, largestCount);
        io.number("o-wins", tally.oWins, 0, largestCount);
        io.number("draws", tally.draws, 0, largestCount);
    }
    for (auto& [rival, streak] : data.scores.streaks) {
        io.section("streak." + rivalCode(rival));
        io.number("current", streak.current, 0, largestCount);
        io.number("longest", streak.longest, 0, largestCount);
    }
    for (auto& [id, game] : data.games) {
        io.section("game." + id);
        transferChoices(io, game.choices);
        io.moves("moves", game.moves, game.choices.rules);
        io.code("assisted", game.assisted, flagCodes);
        io.code("counts", game.counts, flagCodes);
        io.number("order", game.order, 0, largestCount);
    }
    io.section("counted");
    io.field("ids", data.counted);
}

// Makes an empty entry for a tally's, a streak's or a game's section, for `transfer` to fill.
void addEntryFor(const QString& section, StoredData& data) {
    const QStringList parts = section.split('.');
    const auto rival = rivalOfSection(parts);
    if (parts[0] == "tally" && rival) {
        data.scores.tallies[{*rival, section.endsWith(".o") ? Mark::O : Mark::X}];
    } else if (parts[0] == "streak" && rival) {
        data.scores.streaks[*rival];
    } else if (const QString id = parts.value(1); parts[0] == "game" && !id.isEmpty()) {
        // The id goes into a file name.
        if (std::all_of(id.begin(), id.end(),
                        [](QChar c) { return c.unicode() < 0x80 && c.isLetterOrNumber(); })) {
            data.games[id];
        }
    }
}

// A line that a person adds at the very end, with no heading, goes where its key belongs.
void placeAppendedLines(IniFile& file) {
    static const IniFile usual = parseIni(QString::fromUtf8(encodeSettings({})));
    IniFile::Section& end = file.sections[settingsEnd];
    end.erase("whole");
    for (const char* section : {"choices", "preferences"}) {
        for (const auto& [key, value] : usual.sections.at(section)) {
            if (const auto line = end.extract(key)) {
                file.sections[section][key] = line.mapped();
            }
        }
    }
}

bool isIntact(const IniFile& file) {
    return versionOfSettings(file) > 0 && hasSettingsEnd(file) && !file.hasJunk;
}

DecodedSettings readValues(IniFile file, const IniFile& spare) {
    DecodedSettings decoded;
    file.sections["format"].erase("version");
    placeAppendedLines(file);
    for (const auto& [name, section] : file.sections) {
        addEntryFor(name, decoded.data);
    }
    ValueReader reader(std::move(file), spare);
    transfer(reader, decoded.data);
    std::erase_if(decoded.data.games, [](const auto& entry) { return entry.second.moves.empty(); });
    for (auto& [rival, streak] : decoded.data.scores.streaks) {
        streak.longest = std::max(streak.longest, streak.current);
    }
    if (!reader.understoodAll()) {
        decoded.state =
            reader.usedSpare() ? DecodedSettings::State::Restored : DecodedSettings::State::Damaged;
    }
    return decoded;
}

// The file's whole lines, and the copy's for the rest.
IniFile filledIn(IniFile file, const IniFile& spare) {
    if (!file.unendedKey.isEmpty()) {
        file.sections[file.order.back()].erase(file.unendedKey);
    }
    for (const auto& [name, section] : spare.sections) {
        file.sections[name].insert(section.begin(), section.end());
    }
    return file;
}

} // namespace

QString codeOf(Rules rules) {
    const QString board = QString::number(rules.size()) + '-' + QString::number(rules.lineLength());
    return rules.rule() == Rule::Freestyle
               ? board
               : board + '-' + QString::fromStdString(std::string(ruleName(rules.rule())));
}

QByteArray encodeSettings(const StoredData& data) {
    ValueWriter writer;
    writer.section("format");
    writer.line("version", QString::number(settingsVersion));
    transfer(writer, data);
    writer.section(settingsEnd);
    writer.line("whole", "true");
    return writer.written.toUtf8().sliced(1);
}

DecodedSettings decodeSettings(const QByteArray& bytes,
                               const std::function<QByteArray()>& lastGood) {
    using State = DecodedSettings::State;
    const QString text = decodeIniText(bytes);
    IniFile file = parseIni(text);
    const qlonglong version = versionOfSettings(file);
    if (version > settingsVersion) {
        return {.state = State::Newer};
    }
    migrateSettings(file);
    bool intact = isIntact(file);
    if (intact && version > 1) {
        if (DecodedSettings decoded = readValues(file, {}); decoded.state == State::Sound) {
            return decoded;
        }
    }

    const QString spareText = lastGood ? decodeIniText(lastGood()) : QString();
    IniFile spare = parseIni(spareText);
    migrateSettings(spare);
    const bool hasSpare = isIntact(spare) && versionOfSettings(spare) <= settingsVersion;
    // Some cuts in version 1 show only beside the copy.
    if (version == 1 && hasSpare && spareText.trimmed().size() > text.trimmed().size() &&
        spareText.startsWith(text)) {
        intact = false;
    }
    if (intact) {
        return readValues(std::move(file), hasSpare ? spare : IniFile());
    }
    if (hasSpare) {
        return {readValues(filledIn(std::move(file), spare), spare).data, State::Restored};
    }
    return {readValues(std::move(file), {}).data, State::Damaged};
}

} // namespace tictactoe
