#include "app/engines/engine_failure.h"

namespace tictactoe {
namespace {

QString patternFor(EngineFailure::Cause cause) {
    using Cause = EngineFailure::Cause;
    switch (cause) {
    case Cause::CannotStart:
        return EngineFailure::tr("%1 cannot be started.");
    case Cause::RefusesBoard:
        return EngineFailure::tr("%1 does not play on a board of this size.");
    case Cause::RefusesLineLength:
        return EngineFailure::tr("%1 plays only five in a row.");
    case Cause::RefusesRule:
        return EngineFailure::tr("%1 does not play by this rule.");
    case Cause::RefusesSwap2:
        return EngineFailure::tr("%1 does not play the Swap2 opening.");
    case Cause::RefusesPosition:
        return EngineFailure::tr("%1 refused to move in this position.");
    case Cause::Hangs:
        return EngineFailure::tr("%1 did not answer in time, and was stopped.");
    case Cause::Crashes:
        return EngineFailure::tr("%1 crashed or quit before it answered.");
    case Cause::Floods:
        return EngineFailure::tr("%1 sent far too much text, and was stopped.");
    case Cause::AnswersNonsense:
        return EngineFailure::tr("%1 gave an answer that is not in the Gomocup protocol.");
    case Cause::MovesIllegally:
        return EngineFailure::tr("%1 played on a cell that is taken or off the board.");
    case Cause::Fouls:
        break;
    }
    return EngineFailure::tr("%1 played on a cell that renju forbids.");
}

} // namespace

QString EngineFailure::sentence() const {
    QString words = patternFor(cause).arg(engine);
    if (detail.isEmpty()) {
        return words;
    }
    return words + u' ' + (cause == Cause::CannotStart ? detail : tr("It said: “%1”.").arg(detail));
}

} // namespace tictactoe
