#pragma once

#include "core/formats/loss.h"
#include "core/formats/plain_game.h"
#include "core/formats/record.h"
#include "core/formats/renlib.h"

#include <QCoreApplication>

namespace tictactoe {

// What happened to a record on its way in or out, as sentences. Each is empty if nothing did.
class RecordText {
    Q_DECLARE_TR_FUNCTIONS(RecordText)

public:
    // Why it was refused, or what the player must be told.
    [[nodiscard]] static QString notice(const RecordReading& reading);
    // Only the first problem that loses a part of it.
    [[nodiscard]] static QString firstLoss(const RecordReading& reading);
    // The mild facts.
    [[nodiscard]] static QString remark(const RecordReading& reading);

    [[nodiscard]] static QString dropped(const PlainGame& plain, bool hasMoreGames);
    [[nodiscard]] static QString dropped(const RenLibFile& file, Rule rule, bool hasMoreGames);
    // What a file would lose if it were replaced: of its games, and beside them.
    [[nodiscard]] static QString lost(const Loss& loss);
    [[nodiscard]] static QString lostBesideGames(const RecordReading& reading);
    // How Piskvork would misread a .psq with these rules.
    [[nodiscard]] static QString inPiskvork(Rules rules);

private:
    [[nodiscard]] static QString located(const RecordProblem& problem,
                                         const RecordReading& reading);
    [[nodiscard]] static QString cause(const RecordProblem& problem, Rules assumed);
};

} // namespace tictactoe
