#include "app/command_line.h"

#include <QCommandLineParser>
#include <QFileInfo>

#include <limits>

namespace tictactoe {
namespace {

QStringList opponentWords() {
    QStringList words;
    for (const Opponent opponent : allOpponents) {
        words << QString::fromStdString(std::string(nameOf(opponent)));
    }
    return words;
}

} // namespace

CommandLine::CommandLine(const QStringList& arguments) {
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
    readFiles(parser);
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
        {"strength", tr("Hard's level above 4×4, from 1 to 8."), "N"},
        {"language", tr("The language, instead of the stored or the system's one."), "en|cs|ru"},
        {"seed", tr("Makes the computer's choices repeatable."), "N"},
        {"data-dir", tr("Keeps all stored data in this folder."), tr("DIR")},
        {"review", tr("Prints the review of a saved game, and exits."), tr("FILE")},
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
    if (const auto strength = number(parser, "strength", minStrength, maxStrength)) {
        options.choices.strength = static_cast<int>(*strength);
    }
}

void CommandLine::readBoard(const QCommandLineParser& parser) {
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
    }
}

void CommandLine::readFiles(const QCommandLineParser& parser) {
    options.dataFolder = parser.value("data-dir");
    if (parser.isSet("data-dir") &&
        (options.dataFolder.isEmpty() || QFileInfo(options.dataFolder).isFile())) {
        fail(tr("--data-dir takes a folder, not \"%1\".").arg(options.dataFolder));
    }
    const QStringList files = parser.values("review") + parser.positionalArguments();
    if (files.size() > 1) {
        fail(tr("Only one game can be opened, not also \"%1\".").arg(files.at(1)));
    }
    options.fileToOpen = files.value(0);
    if (parser.isSet("review") && action == Action::Play) {
        action = Action::Review;
    }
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
