#include "gui/commands/library_commands.h"

#include "app/speech/encoding_text.h"
#include "app/speech/names.h"
#include "app/storage/trouble_text.h"
#include "gui/dialogs/progress_dialog.h"
#include "gui/dialogs/prompts.h"
#include "gui/dialogs/text_dialog.h"
#include "gui/panel/library_edits.h"
#include "gui/widgets/pop_ups.h"

#include <QFileInfo>

#include <algorithm>

namespace tictactoe {

LibraryCommands::LibraryCommands(const Workspace& workspace) : app_(workspace) {
    const auto take = [this](const QStringList& paths) { importPaths(paths); };
    app_.commands.on(Command::Import, [this, take] {
        chooseFiles(app_.window, {tr("Import games"), GameFiles::filters()}, take);
    });
    app_.commands.on(Command::ImportFolder, [this, take] {
        chooseFiles(app_.window, {tr("Import the games in a folder")}, take);
    });
    connect(&job_, &Job::failed, this, [this] {
        finish({.notices = {tr("The file is too much for this computer's memory.")},
                .hasFailed = true});
    });
    connect(&app_.session.finder, &GameFinder::progressed, this, &LibraryCommands::showOpening);
    connect(&app_.session.finder, &GameFinder::opened, this, &LibraryCommands::showOpened);
}

void LibraryCommands::importPaths(const QStringList& paths) {
    if (isBusy()) {
        return;
    }
    const QFileInfo first(paths.front());
    const QString name = paths.size() > 1 ? QFileInfo(first.absolutePath()).fileName()
                         : first.isDir()  ? first.fileName()
                                          : first.completeBaseName();
    app_.session.library.collections(this,
                                     [this, paths, name](const std::vector<GameCollection>& known) {
                                         askHowToImport({paths, name}, namesOf(known));
                                     });
}

void LibraryCommands::askHowToImport(const ImportRequest& suggested,
                                     const QStringList& collections) {
    const auto request = std::make_shared<ImportRequest>(suggested);
    const QStringList asGiven = {tr("As each file shows")};
    QStringList ruleNames = asGiven;
    std::ranges::transform(allRules, std::back_inserter(ruleNames), Names::rule);
    const auto chooseRule = [request](int index) {
        request->readAs.rule = index > 0 ? std::optional(allRules.at(index - 1)) : std::nullopt;
    };
    const EncodingText::Choices encodings = EncodingText::choices();
    const auto chooseEncoding = [request, names = encodings.names](int index) {
        request->readAs.encoding = names.value(index - 1);
    };
    askForText(app_.window,
               {tr("Import games"),
                tr("Into the collection"),
                suggested.collection,
                collections,
                {{"rule", tr("Rule"), ruleNames, chooseRule},
                 {"encoding", tr("Encoding"), asGiven + encodings.lines, chooseEncoding}}},
               [this, request](const QString& collection) {
                   request->collection = collection;
                   start(*request);
               });
}

void LibraryCommands::start(const ImportRequest& request) {
    importing_ = new ProgressDialog(tr("Importing games…"), &app_.window);
    connect(&job_, &Job::progressed, importing_, &ProgressDialog::setPercent);
    connect(importing_, &QDialog::rejected, &job_, &Job::hurry);
    job_.start(
        [database = app_.store.database(), request](const Budget& budget,
                                                    const Job::Reporter& reporter) {
            return importFiles(*database, request, [&](double share) {
                reporter.progress(static_cast<int>(100 * share), 100);
                return !budget.stopped();
            });
        },
        [this](const ImportReport& report) { finish(report); });
}

void LibraryCommands::finish(const ImportReport& report) {
    if (importing_) {
        importing_->end();
    }
    app_.store.reload();
    if (report.added + report.known > 0) {
        app_.session.finder.setQuery({.scope = {report.collection}});
        app_.commands.invoke(Command::Library);
    }
    emit app_.store.historyChanged();
    const QString summary = paragraph(
        {report.wasCancelled ? tr("The import is cancelled.") : QString(),
         tr("Games added: %L1. Already stored: %L2.").arg(report.added).arg(report.known),
         report.refusedGames > 0 ? tr("Games left out: %L1.").arg(report.refusedGames) : QString(),
         report.refusedFiles > 0 ? tr("Files left out: %L1.").arg(report.refusedFiles) : QString(),
         report.unwritten ? TroubleText::reason(*report.unwritten) : QString()});
    app_.narrator.say(summary);
    if (report.notices.size() > 1) {
        showReport(app_.window, tr("Import games"), QStringList{summary} + report.notices);
    } else {
        // Orca drops a mere message among the many changes of an opening Library.
        inform(app_.window, (QStringList{summary} + report.notices).join("\n\n"));
    }
}

void LibraryCommands::showOpening(int percent) {
    if (!opening_) {
        opening_ = new ProgressDialog(tr("Opening the study…"), &app_.window);
        connect(opening_, &QDialog::rejected, &app_.session.finder, &GameFinder::cancelOpening);
    }
    opening_->setPercent(percent);
}

void LibraryCommands::showOpened(const std::optional<Match>& match, const QString& notice) {
    if (const QPointer dialog = std::exchange(opening_, nullptr)) {
        dialog->end();
    }
    if (match) {
        app_.request(action::Open{*match});
    }
    if (!notice.isEmpty()) {
        inform(app_.window, notice);
    }
}

} // namespace tictactoe
