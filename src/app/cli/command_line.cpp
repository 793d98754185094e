#include "app/cli/command_line.h"

#include "app/cli/converter.h"
#include "app/files/text_decoder.h"
#include "app/library/store.h"
#include "core/players/levels.h"

#include <QCommandLineParser>

#include <QFileInfo>

#include <filesystem>
#include <limits>

namespace tictactoe {
namespace {

QStringList wordsFor(const auto& values, auto nameFor) {
    QStringList words;
    for (const auto value : values) {
        words << QString::fromStdString(std::string(nameFor(value)));
    }
    return words;
}

QStringList opponentWords() {
    return wordsFor(allOpponents, [](Opponent opponent) { return nameOf(opponent); });
}

QStringList ruleWords() {
    return wordsFor(allRules, ruleName);
}

} // namespace

QString LaunchOptions::storeFolder() const {
    return dataFolder.isEmpty() ? Store::defaultFolder() : dataFolder;
}

CommandLine::CommandLine(const QStringList& arguments, std::span<const char* const> bytes) {
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOptions(knownOptions());
    // Qt reads these itself; a desktop passes -session when it restores a window.
    parser.addOptions({{"platform", {}, "name"}, {"session", {}, "id"}});
    if (!parser.parse(arguments)) {
        fail(parser.errorText());
        return;
    }
    if (const auto index = word(parser, "language", {"en", "cs", "ru"})) {
        options.language = static_cast<Language>(*index + 1);
    }
    options.seed = number(parser, "seed", 0, std::numeric_limits<std::uint64_t>::max());
    readChoices(parser);
    readBoard(parser);
    readStorage(parser);
    if (parser.isSet("export") || parser.isSet("import")) {
        readTransfer(parser);
    } else {
        readFiles(parser);
    }
    checkSpelling(bytes);
    if (action != Action::Fail && (parser.isSet("help") || parser.isSet("version"))) {
        action = parser.isSet("help") ? Action::ShowHelp : Action::ShowVersion;
    }
}

QList<QCommandLineOption> CommandLine::knownOptions() {
    return {
        {"opponent", tr("Who to play against: %1.").arg(opponentWords().join(", ")), tr("NAME")},
        {"side", tr("Your mark against the computer. X starts."), "x|o"},
        {"size", tr("The side of the board, from 3 to 100."), "N"},
        {"line", tr("How many in a row win, from 3 to the size. Otherwise 5, or the size."), "K"},
        {"rule",
         tr("Which lines win: %1. It also overrides a saved game's rule.")
             .arg(ruleWords().join(", ")),
         tr("NAME")},
        {"strength", tr("Hard's level above 4×4, from 1 to 8, or 7.1 to 7.6."), "N"},
        {"language", tr("The language, instead of the stored or the system's one."), "en|cs|ru"},
        {"seed", tr("Makes the computer's choices repeatable."), "N"},
        {"data-dir", tr("Keeps all stored data in this folder."), tr("DIR")},
        {"review", tr("Prints the review of a saved game, and exits."), tr("FILE")},
        {"convert", tr("Writes the game IN as OUT (.sgf, .psq, .txt or .png), and exits."),
         tr("IN OUT")},
        {"export", tr("Writes every stored game to one SGF file, and exits."), tr("OUT.sgf")},
        {"import", tr("Adds the games in these files to the history, and exits."), tr("FILE...")},
        {"replace", tr("Writes OUT even if something that it holds is lost.")},
        {"encoding", tr("Reads the file's text in this encoding, such as GB18030 or CP1251."),
         tr("NAME")},
        {QStringList{"h", "help"}, tr("Prints this help, and exits.")},
        {QStringList{"v", "version"}, tr("Prints the version, and exits.")}};
}

QString CommandLine::help() {
    QStringList lines = {tr("Usage: tictactoe [options] [saved game]"), {}};
    for (const QCommandLineOption& option : knownOptions()) {
        const QString usage = "  --" + option.names().constLast() + ' ' + option.valueName();
        lines << usage.leftJustified(24) + option.description();
    }
    return lines.join('\n');
}

void CommandLine::readChoices(const QCommandLineParser& parser) {
    if (const auto index = word(parser, "opponent", opponentWords())) {
        options.choices.opponent = allOpponents.at(*index);
    }
    if (const auto index = word(parser, "side", {"x", "o"})) {
        options.choices.side = static_cast<Mark>(*index);
    }
    if (parser.isSet("strength")) {
        const QString value = parser.value("strength");
        const QString plain = value.contains('.') ? value : QString::number(value.toInt());
        options.choices.strength = strengthNamed(plain.toStdString());
        if (!options.choices.strength) {
            fail(tr("--strength takes a whole number from 1 to 8, or 7.1 to 7.6, not \"%1\".")
                     .arg(value));
        }
    }
}

void CommandLine::readBoard(const QCommandLineParser& parser) {
    if (const auto index = word(parser, "rule", ruleWords())) {
        options.choices.rule = allRules.at(*index);
    }
    const auto givenSize = number(parser, "size", Rules::minSize, Rules::maxSize);
    const auto givenLine = number(parser, "line", Rules::minSize, Rules::maxSize);
    if (!givenSize && !givenLine) {
        return;
    }
    const int size = static_cast<int>(givenSize.value_or(Rules::minSize));
    const int lineLength = static_cast<int>(givenLine.value_or(Rules::usualLineLength(size)));
    options.choices.rules = Rules::make(size, lineLength);
    if (!options.choices.rules) {
        fail(tr("--line %1 needs a --size of at least %1.").arg(lineLength));
    } else if (const auto rule = options.choices.rule;
               rule && !Rules::make(size, lineLength, *rule)) {
        fail(tr("--rule %1 needs five in a row, not %2.")
                 .arg(parser.value("rule"), QString::number(lineLength)));
    }
}

void CommandLine::readStorage(const QCommandLineParser& parser) {
    options.dataFolder = parser.value("data-dir");
    if (parser.isSet("data-dir") &&
        (options.dataFolder.isEmpty() || QFileInfo(options.dataFolder).isFile())) {
        fail(tr("--data-dir takes a folder, not \"%1\".").arg(options.dataFolder));
    }
    options.encoding = parser.value("encoding");
    if (parser.isSet("encoding") && !isKnownEncoding(options.encoding)) {
        fail(tr("--encoding takes a name such as UTF-8, GB18030 or CP1251, not \"%1\".")
                 .arg(options.encoding));
    }
    options.replaces = parser.isSet("replace");
}

void CommandLine::readTransfer(const QCommandLineParser& parser) {
    const bool imports = parser.isSet("import");
    if (parser.isSet("convert") || parser.isSet("review") || (imports && parser.isSet("export"))) {
        fail(tr("Only one of --review, --convert, --export and --import can be given."));
    } else if (imports) {
        options.filesToImport = parser.values("import") + parser.positionalArguments();
    } else {
        const QStringList files = parser.values("export") + parser.positionalArguments();
        options.fileToWrite = files.first();
        if (files.size() > 1 || !files.first().endsWith(".sgf", Qt::CaseInsensitive)) {
            fail(tr("--export takes one file whose name ends in .sgf, not \"%1\".")
                     .arg(files.join(' ')));
        }
    }
    if (action == Action::Play) {
        action = imports ? Action::Import : Action::Export;
    }
}

void CommandLine::readFiles(const QCommandLineParser& parser) {
    QStringList files =
        parser.values("convert") + parser.values("review") + parser.positionalArguments();
    if (parser.isSet("convert")) {
        if (parser.positionalArguments().size() != 1 || files.size() != 2) {
            fail(tr("--convert takes two files: one to read and one to write."));
        } else if (!Converter::canWrite(files.last())) {
            fail(tr("--convert writes .sgf, .psq, .txt or .png, not \"%1\".").arg(files.last()));
        }
        options.fileToWrite = files.takeLast();
    }
    if (files.size() > 1) {
        fail(tr("Only one game can be opened, not also \"%1\".").arg(files.at(1)));
    }
    options.fileToOpen = files.value(0);
    if (action == Action::Play) {
        action = parser.isSet("convert")  ? Action::Convert
                 : parser.isSet("review") ? Action::Review
                                          : action;
    }
}

// Qt replaces the bytes of a name that are not UTF-8, and would then use another file or folder.
void CommandLine::checkSpelling([[maybe_unused]] std::span<const char* const> bytes) {
#ifndef _WIN32
    QByteArrayList names(bytes.begin(), bytes.end());
    const auto isRelative = [](const QString& path) {
        return !path.isEmpty() && QFileInfo(path).isRelative();
    };
    if (isRelative(options.dataFolder) || isRelative(options.fileToWrite)) {
        std::error_code ignored;
        names << std::filesystem::current_path(ignored).c_str();
    }
    for (const QByteArray& name : names) {
        if (QString::fromUtf8(name).toUtf8() != name) {
            fail(tr("The name \"%1\" is not UTF-8, so it cannot be used. Rename it first.")
                     .arg(QString::fromUtf8(name)));
        }
    }
#endif
}

std::optional<int> CommandLine::word(const QCommandLineParser& parser, const QString& name,
                                     const QStringList& allowed) {
    if (!parser.isSet(name)) {
        return std::nullopt;
    }
    const qsizetype index = allowed.indexOf(parser.value(name).toLower());
    if (index < 0) {
        fail(tr("--%1 takes one of %2, not \"%3\".")
                 .arg(name, allowed.join(", "), parser.value(name)));
        return std::nullopt;
    }
    return static_cast<int>(index);
}

std::optional<std::uint64_t> CommandLine::number(const QCommandLineParser& parser,
                                                 const QString& name, std::uint64_t min,
                                                 std::uint64_t max) {
    if (!parser.isSet(name)) {
        return std::nullopt;
    }
    bool valid = false;
    const std::uint64_t value = parser.value(name).toULongLong(&valid);
    if (!valid || value < min || value > max) {
        fail(tr("--%1 takes a whole number from %2 to %3, not \"%4\".")
                 .arg(name, QString::number(min), QString::number(max), parser.value(name)));
        return std::nullopt;
    }
    return value;
}

void CommandLine::fail(const QString& message) {
    if (action != Action::Fail) {
        action = Action::Fail;
        // The value may hold line breaks.
        error = message.simplified();
    }
}

} // namespace tictactoe
