#pragma once

#include "app/files/game_files.h"
#include "app/settings/stored_data.h"

#include <QCoreApplication>

#include <chrono>
#include <span>

class QCommandLineOption;
class QCommandLineParser;

namespace tictactoe {

struct LaunchOptions {
    RequestedChoices choices = {};
    std::optional<Language> language = {};
    std::optional<std::uint64_t> seed = {};
    // Empty for the system's usual place.
    QString dataFolder = {};
    QString fileToOpen = {};
    // Of the files that the command line names.
    QString encoding = {};
    QStringList filesToImport = {};
    // For --import, --export and --explore.
    QString collection = {};
    QString movesToExplore = {};
    QString player = {};
    // For --convert and --export.
    QString fileToWrite = {};
    // Even if that file holds more than what replaces it.
    bool replaces = false;
    // For each game.
    std::chrono::milliseconds timeToSolve = std::chrono::seconds(5);

    [[nodiscard]] QString storeFolder() const;
    [[nodiscard]] ReadAs readAs() const { return {choices.rule, encoding}; }
};

// What the program was asked to do. Reading it needs no display.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    enum class Action : std::uint8_t {
        Play,
        Review,
        Solve,
        Convert,
        Export,
        Import,
        Explore,
        ShowHelp,
        ShowVersion,
        Fail
    };

    // `bytes` are the same arguments as the system gave them, which Qt may have misspelled.
    explicit CommandLine(const QStringList& arguments, std::span<const char* const> bytes = {});

    [[nodiscard]] static QString help();

    Action action = Action::Play;
    LaunchOptions options;
    // One line, when the action is Fail.
    QString error;

private:
    [[nodiscard]] static QList<QCommandLineOption> knownOptions();
    void read(const QStringList& arguments, std::span<const char* const> bytes);
    void readChoices(const QCommandLineParser& parser);
    void readBoard(const QCommandLineParser& parser);
    void checkVariant(const QCommandLineParser& parser, Rules own) const;
    void readSeconds(const QCommandLineParser& parser);
    void readStorage(const QCommandLineParser& parser);
    void readTransfer(const QCommandLineParser& parser);
    void readExploring(const QCommandLineParser& parser);
    void readFiles(const QCommandLineParser& parser);
    void checkSpelling(std::span<const char* const> bytes) const;
};

} // namespace tictactoe
