#pragma once

#include "app/events/event_queue.h"
#include "app/jobs/job.h"
#include "app/speech/annotations.h"
#include "core/coach/review.h"
#include "core/match/match.h"

#include <map>

namespace tictactoe {

// The review of one line of the match that is shown, and of the moves tried in place of its own.
class Reviewer : public QObject {
    Q_OBJECT

public:
    Reviewer(EventQueue& events, std::function<const Match&()> shownMatch);

    // After each step.
    void follow(bool hasMoved);

    [[nodiscard]] bool isShown() const { return shown_; }
    [[nodiscard]] bool isBusy() const { return job_.isRunning() || trial_.isRunning(); }
    [[nodiscard]] bool isReviewing() const { return job_.isRunning(); }
    [[nodiscard]] const Review& review() const { return review_; }
    // The node of each reviewed move.
    [[nodiscard]] const std::vector<NodeId>& nodes() const { return nodes_; }
    // Null for a move that has not been judged.
    [[nodiscard]] const ReviewedMove* verdictOf(NodeId node) const;
    // A verdict in words, while the review is shown.
    [[nodiscard]] QString remarkOn(NodeId node) const;
    void addNotes(Annotations& notes) const;

    // Showing it reviews the line that is followed, unless that is done, and goes to its deciding
    // move. `cost` is said with it.
    void show(const QString& cost = {});
    void hide();
    void goToMove(int index);
    void goToMistake(bool forward);
    // Goes to before the move shown, or before the one that it was tried in place of.
    void retry();

signals:
    void changed();
    void progressed(int percent);
    // Asks to have this node shown, with these words for it.
    void jumpWanted(tictactoe::NodeId node, const QString& words);

private:
    void accept(const std::vector<NodeId>& nodes, const Review& review, bool jumps);
    void judgeTrial();
    void goTo(NodeId node, const QString& message);
    // The index of the last reviewed move that is on the board or has been replaced, or -1.
    [[nodiscard]] int place() const;
    [[nodiscard]] std::optional<int> mistakeFrom(int index, bool forward) const;

    EventQueue& events_;
    std::function<const Match&()> match_;
    bool shown_ = false;
    std::string matchId_;
    Review review_;
    std::vector<NodeId> nodes_;
    std::map<NodeId, ReviewedMove> verdicts_;
    Job job_;
    Job trial_;
};

} // namespace tictactoe
