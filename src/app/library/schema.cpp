#include "app/library/schema.h"

namespace tictactoe {
namespace {

// The rescue needs all versions together to fit into the file's first page.
constexpr auto firstLibraryVersion = R"(
CREATE TABLE games (id INTEGER PRIMARY KEY, time, x, o, board, outcome, reason, moves, study, side,
    rival, match, waiting, holder, trash, fingerprint, record);
CREATE INDEX by_time ON games (time) WHERE trash IS NULL;
CREATE INDEX by_rival ON games (rival, time) WHERE trash IS NULL AND outcome IS NOT NULL;
CREATE INDEX own ON games (time) WHERE trash IS NULL AND side IS NOT NULL;
CREATE INDEX waiting ON games (time) WHERE trash IS NULL AND waiting;
CREATE INDEX trashed ON games (trash) WHERE trash IS NOT NULL;
CREATE INDEX by_fingerprint ON games (fingerprint);
CREATE TABLE journal (number INTEGER PRIMARY KEY, match UNIQUE, entry);
CREATE TABLE facts (topic, key, value, UNIQUE (topic, key));
CREATE TABLE memories (name UNIQUE, bytes);
CREATE TABLE trash (id INTEGER PRIMARY KEY AUTOINCREMENT, time, kind, name, content);
CREATE TABLE taken (what UNIQUE);
)";

constexpr auto secondLibraryVersion = R"(
ALTER TABLE games ADD event;
ALTER TABLE games ADD date;
ALTER TABLE games ADD words;
ALTER TABLE games ADD line;
ALTER TABLE games ADD collections;
ALTER TABLE games ADD original;
CREATE INDEX by_original ON games (original) WHERE original IS NOT NULL;
CREATE TABLE collections (id INTEGER PRIMARY KEY AUTOINCREMENT, name, trash);
CREATE TABLE pieces (id INTEGER PRIMARY KEY, game, is_edit, bytes);
CREATE INDEX by_game ON pieces (game);
CREATE TABLE index_parts (part INTEGER PRIMARY KEY, catalogue, words);
CREATE TABLE index_buckets (id INTEGER PRIMARY KEY, entries);
CREATE TRIGGER added AFTER INSERT ON games BEGIN
 DELETE FROM index_parts WHERE part = new.id / 2048; END;
CREATE TRIGGER changed AFTER UPDATE ON games WHEN
 (old.time, old.x, old.o, old.board, old.outcome, old.reason, old.side, old.waiting, old.trash,
  old.event, old.date, old.words, old.line, old.collections) IS NOT
 (new.time, new.x, new.o, new.board, new.outcome, new.reason, new.side, new.waiting, new.trash,
  new.event, new.date, new.words, new.line, new.collections) BEGIN
 DELETE FROM index_parts WHERE part = new.id / 2048; END;
CREATE TRIGGER removed AFTER DELETE ON games BEGIN
 DELETE FROM index_parts WHERE part = old.id / 2048;
 DELETE FROM pieces WHERE game = old.id; END;
PRAGMA user_version = 2;
)";

} // namespace

void createLibrary(Sql& sql) {
    sql.script(firstLibraryVersion);
    sql.script(secondLibraryVersion);
}

} // namespace tictactoe
