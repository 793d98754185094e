#pragma once

#include "gui/menus/workspace.h"

namespace tictactoe {

// What the list does with the selected games and with the collection shown. Each asks first.
class LibraryEdits : public QObject {
    Q_OBJECT

public:
    explicit LibraryEdits(const Workspace& workspace) : app_(workspace) {}

    void exportGames(const QList<qint64>& ids);
    void remove(const QList<qint64>& ids);
    void addToCollection(const QList<qint64>& ids);
    void renameCollection();
    void removeCollection();

private:
    [[nodiscard]] GameCollection shownCollection() const;
    // Says these words, or why the change failed.
    [[nodiscard]] Library::Done telling(const QString& words) const;

    Workspace app_;
};

[[nodiscard]] QStringList namesOf(const std::vector<GameCollection>& collections);

} // namespace tictactoe
