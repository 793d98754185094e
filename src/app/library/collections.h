#pragma once

#include "app/library/sql.h"

// A game names its collections in one column, as in ",3,7,". There 0 stands for the library itself,
// which keeps a game that was stored before it joined any.
namespace tictactoe {

struct GameCollection {
    qint64 id = 0;
    QString name;

    friend bool operator==(const GameCollection&, const GameCollection&) = default;
};

// Those outside the trash, by name.
[[nodiscard]] std::vector<GameCollection> selectCollections(Sql& sql);
// Whatever the case of its letters. 0 if there is none.
[[nodiscard]] qint64 findCollection(Sql& sql, const QString& name);
// The one of that name, which is made if need be.
[[nodiscard]] qint64 collectionNamed(Sql& sql, const QString& name);

// The column of a game that is in this collection alone.
[[nodiscard]] QString membershipOf(qint64 collection);
void addToCollection(Sql& sql, qint64 game, qint64 collection);
// With the games that are in no other.
void trashCollection(Sql& sql, qint64 collection);
// It joins a collection that has taken its name meanwhile.
void restoreCollection(Sql& sql, qint64 trashItem);

} // namespace tictactoe
