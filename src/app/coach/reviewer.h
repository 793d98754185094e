#pragma once

#include "app/events/event_queue.h"
#include "app/jobs/job.h"
#include "app/speech/annotations.h"
#include "core/coach/review.h"
#include "core/match/match.h"

#include <map>
#include <tuple>

namespace tictactoe {

// The review of one line of the match that is shown, and of the moves tried in place of its own.
class Reviewer : public QObject {
    Q_OBJECT

public:
    enum class View : std::uint8_t {
        Hidden,
        // Only the key move, in one sentence, at the position before it.
        Why,
        Whole,
    };

    Reviewer(EventQueue& events, std::function<const Match&()> shownMatch);

    // After each step.
    void follow(bool hasMoved);

    [[nodiscard]] View view() const { return view_; }
    [[nodiscard]] bool isBusy() const { return job_.isRunning() || trial_.isRunning(); }
    [[nodiscard]] bool isReviewing() const { return job_.isRunning(); }
    [[nodiscard]] const Review& review() const { return review_; }
    // The node of each reviewed move.
    [[nodiscard]] const std::vector<NodeId>& nodes() const { return nodes_; }
    // Null for a move that has not been judged.
    [[nodiscard]] const ReviewedMove* verdictOf(NodeId node) const;
    // A verdict in words, while the review is shown.
    [[nodiscard]] QString remarkOn(NodeId node) const;
    // The one large sentence of View::Why.
    [[nodiscard]] QString headline() const;
    // Whether the position shown is the one in which a better move is being looked for.
    [[nodiscard]] bool awaitsTry() const;
    // Whether a click on this cell means another try for the side that has just moved.
    [[nodiscard]] bool takesAsTry(Cell cell) const;

    // What it lays over the position shown.
    void addNotes(Annotations& notes) const;
    [[nodiscard]] std::vector<Trace> traces() const;
    // The moves from the position shown that prove its point, if that takes several.
    [[nodiscard]] std::vector<Cell> lineToShow() const;

    // Showing it reviews the line that is followed, unless that is done, and goes to its key move.
    // `cost` is said with it.
    void show(View view, const QString& cost = {});
    void hide();
    void goToMove(int index);
    void goToMistake(bool forward);
    // Goes to before the move shown, or before the one that it was tried in place of. A wrong try
    // comes back there. `isAsked` is false where the player has chosen the next try already.
    void retry(bool isAsked = true);

signals:
    void changed();
    void progressed(int percent);
    // The whole review is done, and these moves have earned a badge.
    void judged(const std::vector<std::pair<tictactoe::NodeId, std::string>>& moves);
    // Asks to have this node shown, with these words for it.
    void jumpWanted(tictactoe::NodeId node, const QString& words);

private:
    // A move of the game for which a better one is being looked for.
    struct Retry {
        int index = 0;
        // What is drawn on the position before it: the mistake, or the latest wrong try.
        std::optional<ReviewedMove> drawn = {};
        bool showsRemedy = false;
        int wrongTries = 0;
    };

    void start(const std::vector<NodeId>& nodes, bool tells);
    void accept(const std::vector<NodeId>& nodes, const Review& review);
    void tellBadges();
    void tellKeyMove(bool jumps);
    void judgeTrial();
    void reportTrial(const ReviewedMove& tried, int index);
    void goTo(NodeId node, const QString& message);
    [[nodiscard]] NodeId nodeBefore(int index) const;
    // The verdict that is drawn on the position shown, if any.
    [[nodiscard]] const ReviewedMove* drawnMove() const;
    [[nodiscard]] bool isAtTry() const;
    // The index of the last reviewed move that is on the board or has been replaced, or -1.
    [[nodiscard]] int place() const;
    [[nodiscard]] std::optional<int> mistakeFrom(int index, bool forward) const;

    EventQueue& events_;
    std::function<const Match&()> match_;
    View view_ = View::Hidden;
    // A review holds for one match, under one rule, and as it is turned.
    std::tuple<std::string, Rules, Symmetry> subject_;
    Review review_;
    // The better moves of some mistakes are still to come.
    bool isPartial_ = false;
    std::vector<NodeId> nodes_;
    std::map<NodeId, ReviewedMove> verdicts_;
    std::optional<Retry> retry_;
    // A jump has been asked for, and is not made yet.
    std::optional<NodeId> awaited_;
    Job job_;
    Job trial_;
};

} // namespace tictactoe
