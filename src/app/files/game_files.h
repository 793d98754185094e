#pragma once

#include "core/formats/record.h"

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace tictactoe {

// What the player says of a file, in place of what the file says itself.
struct ReadAs {
    std::optional<Rule> rule = {};
    QString encoding = {};
};

// As in ReadOptions. With `earlierGames`, a collection may have any size.
struct ReadHooks {
    GameSink earlierGames = {};
    std::function<bool(double share)> goesOn = {};
};

struct FileBytes {
    QByteArray bytes = {};
    // Why it could not be read, or empty.
    QString failure = {};

    friend bool operator==(const FileBytes&, const FileBytes&) = default;
};

struct LoadedGames {
    // Empty when the source was refused.
    std::vector<GameTree> games = {};
    // Without games, why it was refused; with games, what the player must be told, if anything.
    QString notice = {};
    // A mild fact, such as an assumed board, which needs no dialog.
    QString remark = {};
    // The source may hold more than the games do.
    bool isPartial = false;
    // A game was left out, or a line of play was cut short.
    bool hasFaults = false;
    // In another encoding its text would read otherwise.
    bool dependsOnEncoding = false;
    // The remark names the guess.
    bool isEncodingGuessed = false;
    // The same for the encoding, or for the rule of a library.
    bool hasGuess = false;
    int refusedGames = 0;
};

struct EncodedGames {
    // Empty when the format cannot hold the game at all.
    std::optional<QByteArray> bytes = {};
    // Without bytes, why not; with bytes, what the format drops, if anything.
    QString notice = {};
};

// Games in files and on the clipboard, with each problem put into a sentence.
class GameFiles {
    Q_DECLARE_TR_FUNCTIONS(GameFiles)

public:
    // Of the files that hold games, without the dot.
    [[nodiscard]] static QStringList endings();
    // For a dialog that opens them.
    [[nodiscard]] static QStringList filters();

    [[nodiscard]] static LoadedGames load(const QString& path, const ReadAs& as = {},
                                          const ReadHooks& hooks = {});
    [[nodiscard]] static LoadedGames read(const QByteArray& bytes, const ReadAs& as = {},
                                          const ReadHooks& hooks = {});
    // A move list that names no board is played on `current` where it fits.
    [[nodiscard]] static LoadedGames paste(const QString& text, Rules current,
                                           std::optional<Rule> rule = {});
    // The two steps of `load`, for a caller who needs facts and not sentences.
    [[nodiscard]] static FileBytes bytesOf(const QString& path, bool ofAnySize = false);
    [[nodiscard]] static RecordReading recordIn(const QByteArray& bytes, const ReadAs& as = {},
                                                const ReadHooks& hooks = {});

    // In the format that the name's ending picks: .sgf, .lib, .psq or .txt. Needs a game.
    [[nodiscard]] static EncodedGames encode(const std::vector<GameTree>& games,
                                             const QString& fileName);
    // Pos notation and our line for a plain game, and SGF for any other.
    [[nodiscard]] static QString copyText(const GameTree& tree);
};

} // namespace tictactoe
