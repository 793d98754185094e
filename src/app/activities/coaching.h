#pragma once

#include "app/activities/activity_stack.h"

namespace tictactoe {

// The help that any activity can have: hints, threats, the analysis and the review. The last two
// run while their tabs are shown. Using any of them makes a game assisted.
class Coaching {
    Q_DECLARE_TR_FUNCTIONS(Coaching)

public:
    explicit Coaching(Context& context) : context_(context) {}

    // The tab that the player has asked for, unless the activity has no tabs.
    [[nodiscard]] std::optional<Tab> tab() const;

    // Carries out an action that asks for help or for a tab. False for any other.
    bool perform(const Action& action);
    // After each step.
    void follow(const std::vector<Event>& events);

private:
    bool performVerb(Verb verb);
    void stepAlongLine(int moves);
    void switchAnalysis();
    void chooseTabFor(Start how);
    void followWithExplorer();
    void review();
    [[nodiscard]] bool hasReview();

    Context& context_;
    std::optional<Tab> tab_;
    // Of the match that was shown after the last step.
    Origin lastOrigin_ = Origin::Played;
};

} // namespace tictactoe
