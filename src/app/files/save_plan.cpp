#include "app/files/save_plan.h"

#include "app/speech/names.h"
#include "app/speech/record_text.h"
#include "core/exercises/puzzle.h"

#include <QFileInfo>

#include <algorithm>

namespace tictactoe {
namespace {

// Which of PNG, PDF and SVG it is. Empty for anything else.
QByteArray kindOfPicture(const QByteArray& bytes) {
    for (const char* start : {"\x89PNG", "%PDF-"}) {
        if (bytes.startsWith(start)) {
            return start;
        }
    }
    const QByteArray head = bytes.left(1000).trimmed();
    return head.startsWith('<') && head.contains("<svg") ? "<svg" : "";
}

bool arePicturesOfOneKind(const QByteArray& first, const QByteArray& second) {
    return !kindOfPicture(first).isEmpty() && kindOfPicture(first) == kindOfPicture(second);
}

// The file that is about to be replaced.
class SaveTarget {
    Q_DECLARE_TR_FUNCTIONS(SaveTarget)

public:
    explicit SaveTarget(const SaveRequest& request) : name_(QFileInfo(request.path).fileName()) {
        // Whatever is no file holds nothing, and writing to it fails with its own reason.
        if (QFileInfo(request.path).isFile()) {
            file = GameFiles::bytesOf(request.path);
        }
        if (!file.bytes.trimmed().isEmpty()) {
            reading = GameFiles::recordIn(file.bytes, request.readAs);
        }
    }

    // Empty if these bytes hold all that the file does.
    [[nodiscard]] QString lossTo(const QByteArray& bytes) const {
        QString loss;
        if (!file.failure.isEmpty()) {
            loss = paragraph(
                {tr("All of it would be lost, since it cannot be opened."), file.failure});
        } else if (bytes != file.bytes && !arePicturesOfOneKind(bytes, file.bytes)) {
            // The new bytes are read back, since only that shows what their format holds.
            loss = paragraph({reading.games.empty()
                                  ? QString()
                                  : RecordText::lost(lossBetween(reading.games,
                                                                 GameFiles::recordIn(bytes).games)),
                              RecordText::lostBesideGames(reading)});
        }
        return loss.isEmpty()
                   ? loss
                   : paragraph({tr("%1 holds more than what would replace it.").arg(name_), loss});
    }

    FileBytes file;
    RecordReading reading;

private:
    QString name_;
};

bool isPuzzleGame(const GameTree& game) {
    return puzzleOf(game).has_value();
}

std::optional<std::size_t> placeAmong(const std::vector<GameTree>& games, const GameTree& game,
                                      const std::optional<GameTree>& asOpened) {
    if (const auto same = std::ranges::find(games, asOpened); same != games.end()) {
        return same - games.begin();
    }
    const std::optional<std::size_t> place = earlierVersionOf(game, games);
    // A position that was reached in a puzzle is no new version of the puzzle.
    return place && isPuzzleGame(games[*place]) && !isPuzzleGame(game) ? std::nullopt : place;
}

SavePlan planAmongGames(const SaveRequest& request, const GameTree& game,
                        const SaveTarget& target) {
    const std::vector<GameTree>& old = target.reading.games;

    std::vector<GameTree> added = old;
    added.push_back(game);
    std::vector<GameTree> games = {game};
    if (const auto place = placeAmong(old, game, request.asOpened)) {
        games = old;
        games[*place] = game;
    } else if (std::ranges::any_of(old, isPuzzleGame)) {
        games = added;
    }
    const EncodedGames encoded = GameFiles::encode(games, request.path);
    if (!encoded.bytes) {
        return {.warning = encoded.notice, .target = target.file};
    }
    SavePlan plan = {encoded.bytes, target.lossTo(*encoded.bytes), std::nullopt, target.file};
    if (!plan.warning.isEmpty()) {
        if (const auto more = GameFiles::encode(added, request.path).bytes;
            more && target.lossTo(*more).isEmpty()) {
            plan.withGameAdded = more;
        }
    }
    return plan;
}

} // namespace

SavePlan SavePlan::of(const SaveRequest& request) {
    const SaveTarget target(request);
    if (request.game && !target.reading.games.empty() &&
        request.path.endsWith(".sgf", Qt::CaseInsensitive)) {
        return planAmongGames(request, *request.game, target);
    }
    const EncodedGames encoded = request.game ? GameFiles::encode({*request.game}, request.path)
                                              : EncodedGames{request.bytes};
    return {encoded.bytes,
            paragraph({encoded.bytes ? target.lossTo(*encoded.bytes) : QString(), encoded.notice}),
            std::nullopt, target.file};
}

} // namespace tictactoe
