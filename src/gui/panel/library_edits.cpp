#include "gui/panel/library_edits.h"

#include "app/speech/history_text.h"
#include "gui/dialogs/prompts.h"
#include "gui/dialogs/save_file.h"
#include "gui/widgets/pop_ups.h"

#include <QFileInfo>

#include <algorithm>

namespace tictactoe {

QStringList namesOf(const std::vector<GameCollection>& collections) {
    QStringList names;
    std::ranges::transform(collections, std::back_inserter(names), &GameCollection::name);
    return names;
}

GameCollection LibraryEdits::shownCollection() const {
    const GameFinder& finder = app_.session.finder;
    const auto found = std::ranges::find(finder.found().collections,
                                         finder.query().scope.collection, &GameCollection::id);
    return found == finder.found().collections.end() ? GameCollection() : *found;
}

Library::Done LibraryEdits::telling(const QString& words) const {
    return [this, words](const DiskFailure& failure) {
        failure ? inform(app_.window, tr("The library cannot be changed. %1").arg(*failure))
                : app_.narrator.say(words);
    };
}

void LibraryEdits::exportGames(const QList<qint64>& ids) {
    const auto save = [this](const QString& path, const QByteArray& bytes) {
        if (bytes.isEmpty()) {
            inform(app_.window, tr("This game cannot be read."));
            return;
        }
        saveFile(app_.window, app_.store, {.path = path, .bytes = bytes}, [this, path] {
            app_.narrator.say(tr("Exported to %1.").arg(QFileInfo(path).fileName()));
        });
    };
    chooseFile(app_.window,
               {tr("Export %Ln game(s)", nullptr, static_cast<int>(ids.size())),
                {tr("SGF games (*.sgf)")},
                true},
               [this, ids, save](const QString& path) {
                   app_.session.library.collect(
                       ids, this, [save, path](const QByteArray& bytes) { save(path, bytes); });
               });
}

void LibraryEdits::remove(const QList<qint64>& ids) {
    constexpr int mostNamed = 3;
    Library::Entries first;
    std::ranges::copy_if(app_.session.finder.found().entries, std::back_inserter(first),
                         [named = ids.mid(0, mostNamed)](const HistoryEntry& entry) {
                             return named.contains(entry.id);
                         });
    const int count = static_cast<int>(ids.size());
    confirm(app_.window,
            tr("Delete %Ln game(s) from the library?", nullptr, count) + "\n\n" +
                HistoryText::some(first, count, app_.store.data().preferences),
            tr("Delete"), [this, ids] {
                app_.session.library.remove(ids, this,
                                            telling(tr("Deleted. The trash can bring it back.")));
            });
}

void LibraryEdits::addToCollection(const QList<qint64>& ids) {
    askForText(app_.window,
               {tr("Add %Ln game(s) to a collection", nullptr, static_cast<int>(ids.size())),
                tr("Collection"),
                {},
                namesOf(app_.session.finder.found().collections)},
               [this, ids](const QString& name) {
                   if (!name.isEmpty()) {
                       app_.session.library.addToCollection(
                           ids, name, this, telling(tr("Added to the collection %1.").arg(name)));
                   }
               });
}

void LibraryEdits::renameCollection() {
    const GameCollection old = shownCollection();
    askForText(app_.window, {tr("Rename the collection"), tr("Name"), old.name},
               [this, old](const QString& name) {
                   const bool isTaken = name.compare(old.name, Qt::CaseInsensitive) != 0 &&
                                        namesOf(app_.session.finder.found().collections)
                                            .contains(name, Qt::CaseInsensitive);
                   if (isTaken) {
                       inform(app_.window, tr("Another collection is named %1.").arg(name));
                   } else if (!name.isEmpty()) {
                       app_.session.library.renameCollection(
                           old.id, name, this,
                           telling(tr("The collection is now named %1.").arg(name)));
                   }
               });
}

void LibraryEdits::removeCollection() {
    const GameCollection shown = shownCollection();
    confirm(app_.window,
            tr("Delete the collection %1, with the games that are in no other?").arg(shown.name),
            tr("Delete"), [this, shown] {
                app_.session.library.removeCollection(
                    shown.id, this, telling(tr("Deleted. The trash can bring it back.")));
            });
}

} // namespace tictactoe
