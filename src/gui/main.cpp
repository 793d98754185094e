#include "app/cli/converter.h"
#include "app/cli/library_transfer.h"
#include "app/cli/review_printer.h"
#include "app/cli/solution_printer.h"
#include "app/speech/languages.h"
#include "app/speech/names.h"
#include "gui/console.h"
#include "gui/handout/handout.h"
#include "gui/input/game_application.h"
#include "gui/look/desktop.h"
#include "gui/look/font_settings.h"
#include "gui/look/game_style.h"
#include "gui/look/theme.h"
#include "gui/main_window.h"

#include <QImageReader>
#include <QLoggingCategory>
#include <QRandomGenerator>
#include <QSettings>
#include <QTextStream>
#include <QTimer>

#include <cstdlib>
#include <exception>
#include <iostream>
#include <system_error>

using namespace tictactoe;

namespace {

int convert(char** argv, const LaunchOptions& options) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme may want its display too.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt would complain that there is no desktop session.
    QLoggingCategory::setFilterRules("default.warning=false");
#endif
    int programOnly = 1;
    // Lettering needs a QGuiApplication, which nothing else on the command line does.
    const std::unique_ptr<QCoreApplication> application =
        Converter::isDrawn(options.fileToWrite)
            ? std::make_unique<QGuiApplication>(programOnly, argv)
            : std::make_unique<QCoreApplication>(programOnly, argv);
    installLanguage(options.language.value_or(Language()));
    QTextStream errors(stderr);
    const auto paint = [](const Converter::Subject& subject) {
        return Handout::of(subject).bytes();
    };
    return Converter::convert(options, paint, errors);
}

// It can happen on any thread, where no catch of ours is waiting. Files are replaced whole and the
// library in transactions, so stopping at once spoils nothing.
void exitWhenMemoryRunsOut() {
    // Worded now, while there is memory to spare.
    static const QByteArray message =
        CommandLine::tr("There is not enough memory for this file.").toLocal8Bit();
    static std::terminate_handler usual = nullptr;
    usual = std::set_terminate([] {
        try {
            if (const std::exception_ptr thrown = std::current_exception()) {
                std::rethrow_exception(thrown);
            }
        } catch (const std::exception& error) {
            // A system error is a thread that found no room for its stack.
            if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
                dynamic_cast<const std::system_error*>(&error) != nullptr) {
                std::cerr << message.constData() << '\n';
                std::_Exit(1);
            }
        }
        usual();
    });
}

// Does all that needs no display. Returns the exit code, unless the game is to start.
std::optional<int> runCommandLine(int argc, char** argv, LaunchOptions& options) {
    std::optional<QCoreApplication> application(std::in_place, argc, argv);
    installLanguage(
        CommandLine(QCoreApplication::arguments()).options.language.value_or(Language()));
    // Read again, now that an error can be worded in the right language.
    const CommandLine commandLine(QCoreApplication::arguments(), {argv + 1, argv + argc});
    options = commandLine.options;
    if (commandLine.action == CommandLine::Action::Play) {
        return std::nullopt;
    }
    attachToConsole();
    QTextStream out(stdout);
    QTextStream errors(stderr);
    exitWhenMemoryRunsOut();
    switch (commandLine.action) {
    case CommandLine::Action::ShowHelp:
        out << CommandLine::help() << Qt::endl;
        return 0;
    case CommandLine::Action::ShowVersion:
        out << "tictactoe " TICTACTOE_VERSION << Qt::endl;
        return 0;
    case CommandLine::Action::Review:
        return printReview(options.fileToOpen, options.readAs(), out, errors);
    case CommandLine::Action::Solve:
        return printSolutions(options, out, errors);
    case CommandLine::Action::Convert:
        application.reset();
        return convert(argv, options);
    case CommandLine::Action::Export:
        return exportLibrary(options, errors);
    case CommandLine::Action::Import:
        return importGames(options, out, errors);
    case CommandLine::Action::Explore:
        return printExploration(options, out, errors);
    default:
        errors << "tictactoe: " << commandLine.error << Qt::endl;
        return 2;
    }
}

QIcon gameIcon() {
    QIcon icon;
    for (const int size : {32, 128}) {
        QImageReader reader(QStringLiteral(":/icons/tictactoe-%1.png").arg(size), "png");
        // Guessing the format would load every image plugin.
        reader.setAutoDetectImageFormat(false);
        icon.addPixmap(QPixmap::fromImage(reader.read()));
    }
    return icon;
}

} // namespace

int main(int argc, char** argv) {
    // It names the usual data folder.
    QApplication::setApplicationName("tictactoe");
    LaunchOptions options;
    if (const auto exitCode = argc > 1 ? runCommandLine(argc, argv, options) : std::nullopt) {
        return *exitCode;
    }

    // Otherwise the game stays mute for a screen reader that starts after it.
    qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
    QApplication::setDesktopFileName("tictactoe");
    const std::future<void> fontSettings = readFontSettingsAhead();
    const GameApplication application(argc, argv);
    const std::future<void> bus = Desktop::connectAhead();
    QApplication::setStyle(new GameStyle);

    if (!options.dataFolder.isEmpty()) {
        // Qt's own file dialog remembers things too.
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, options.dataFolder);
    }
    Store store(options.storeFolder());
    installLanguage(options.language.value_or(store.data().preferences.language));
    applyTheme(store.data().preferences.theme);
    Session session(store, options.seed.value_or(QRandomGenerator::system()->generate64()));
    fontSettings.wait();
    MainWindow window(session, options);
    window.show();
    // Decoding it would hold the first paint up.
    QTimer::singleShot(std::chrono::milliseconds(30),
                       [] { QApplication::setWindowIcon(gameIcon()); });
    return QApplication::exec();
}
