#include "app/activities/browsing.h"

#include "app/storage/match_id.h"
#include "core/match/match_record.h"
#include "core/rules/variant.h"

namespace tictactoe {

namespace {

// The board of the games that are listed first.
Rules boardToExplore(const Context& context) {
    for (const HistoryEntry& entry : context.finder.found().entries) {
        if (canBeExplored(entry.rules)) {
            return entry.rules;
        }
    }
    return canBeExplored(context.choices.rules) ? context.choices.rules : Rules();
}

} // namespace

// Its empty board is where setting up starts from.
Browsing::Browsing(Context& context)
    : Activity(context, Match({}, Origin::SetUp,
                              Play(Study(GameTree(orderMatters(context.choices.rules)
                                                      ? Rules()
                                                      : context.choices.rules)),
                                   true))) {}

Action Browsing::meaningOf(const Action& action) const {
    if (verbOf(action) == Verb::SwitchExplorer) {
        Match walk = MatchRecord::opened(newMatchId(), GameTree(boardToExplore(context_)));
        walk.isWalk = true;
        return action::Open{std::move(walk), Start::Explored};
    }
    return verbOf(action) == Verb::Back ? Verb::Leave : Activity::meaningOf(action);
}

std::optional<QString> Browsing::objectionTo(const Action& action) const {
    const std::optional<Verb> verb = verbOf(action);
    const bool applies = leavesActivity(action) || verb == Verb::Hold || verb == Verb::SetUp ||
                         verb == Verb::UndoReset || verb == Verb::RepeatTask ||
                         std::holds_alternative<action::ResetScores>(action);
    return applies ? std::nullopt : std::optional(tr("Open a game first."));
}

void Browsing::enter(Start /*how*/) {
    context_.events.add({.kind = Event::Kind::Started,
                         .words = tr("Here are all the games that you have played or studied."),
                         .spokenWords = QString(),
                         .start = Start::Browsing});
}

} // namespace tictactoe
