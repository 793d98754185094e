#include "core/formats/replay.h"

#include "core/formats/sgf_syntax.h"
#include "core/formats/tree_builder.h"
#include "core/rules/legality.h"
#include "core/rules/positions.h"
#include "core/rules/variant.h"
#include "core/study/set_up.h"

#include <algorithm>
#include <utility>

namespace tictactoe::record {
namespace {

Rules rulesOfRecord(const WrittenGame& written, Rule rule) {
    const std::optional<Rules> own = Rules::ofVariant(rule);
    const auto rules =
        Rules::make(written.rules.size(), (own ? *own : written.rules).lineLength(), rule);
    if (!rules) {
        refuse(own ? RecordCause::RuleNeedsBoard : RecordCause::RuleNeedsFive, {0, ruleName(rule)});
    }
    return *rules;
}

// Each side's marks are listed oldest first, and the side that is not to move made the last.
std::vector<std::pair<Cell, Mark>> inOrderOfPlay(const WrittenGame& written, Rules rules) {
    std::vector<std::pair<Cell, Mark>> marks = written.setUp;
    Mark mover = written.toMove;
    for (auto last = marks.rbegin(); last != marks.rend(); ++last) {
        mover = other(mover);
        const auto found = std::find_if(last, marks.rend(),
                                        [&](const auto& mark) { return mark.second == mover; });
        if (found != marks.rend()) {
            std::rotate(last, found, found + 1);
        } else if (mostMarks(rules)) {
            refuse(RecordCause::SetUpOutOfTurn);
        }
    }
    if (std::ssize(marks) > mostMarks(rules).value_or(rules.cellCount())) {
        refuse(RecordCause::SetUpOutOfTurn);
    }
    return marks;
}

bool playsPastEnd(const WrittenGame& written, Rule rule) {
    return written.info.playsPastEnd && !Rules::ofVariant(rule);
}

Board startOf(const WrittenGame& written, Rule rule) {
    const Rules rules = rulesOfRecord(written, rule);
    std::vector<std::pair<Cell, Mark>> setUp = written.setUp;
    if (orderMatters(rules)) {
        setUp = inOrderOfPlay(written, rules);
    } else {
        std::ranges::sort(setUp);
    }
    Board board(rules);
    for (const auto& [cell, mark] : setUp) {
        board.setToMove(mark);
        board.play(cell);
    }
    board.setToMove(written.toMove);
    for (const Region& region : regionsOf(board)) {
        const auto hasThree = [&](Mark mark) {
            return region.hasThree([&](Cell cell) { return board.holds(cell, mark); });
        };
        if (hasThree(Mark::X) && hasThree(Mark::O)) {
            refuse(RecordCause::SetUpOutOfTurn);
        }
    }
    if (const auto fault = faultOfSetUp(board); fault && !playsPastEnd(written, rule)) {
        if (fault == SetUpFault::Full) {
            refuse(RecordCause::SetUpFull);
        }
        refuse(RecordCause::SetUpWon, {0, fault == SetUpFault::XHasWon ? "X" : "O"});
    }
    return board;
}

bool endsInLongRun(const Game& game) {
    return !game.rules().isVariant() &&
           std::ranges::any_of(game.winningLines(), [&](const Line& line) {
               return line.length > game.rules().lineLength();
           });
}

// Walks the written tree once, with one board on which it plays forwards and back.
class Replayer {
public:
    Replayer(const WrittenGame& written, Rule rule)
        : builder_(startOf(written, rule)), board_(builder_.tree().start()) {
        if (!playsPastEnd(written, rule)) {
            game_ = Game::from(board_);
        }
        builder_.addNote({.properties = written.rootProperties}, true);
        if (written.walk) {
            written.walk([this](WrittenNode& node) { visit(node); });
        }
        for (WrittenNode node : written.nodes) {
            visit(node);
        }
        result.tree = builder_.finish();
    }

    Replay result{GameTree()};
    int dropped = 0;
    bool wentOnAfterLongRun = false;

private:
    using Kind = WrittenNode::Kind;
    // In place of a height: the node was left out.
    static constexpr std::size_t cutOff = 0;

    [[nodiscard]] const Board& board() const { return game_ ? game_->board() : board_; }

    void visit(WrittenNode& node) {
        heights_.resize(node.depth);
        const std::size_t height = heights_.empty() ? 1 : heights_.back();
        bool isKept = height != cutOff;
        if (isKept) {
            goBackTo(height);
            const std::optional<RecordCause> fault = faultOf(node);
            fault ? report(*fault, node) : enter(node);
            isKept = !fault;
        }
        dropped += static_cast<int>(!isKept);
        heights_.push_back(isKept ? builder_.height() : cutOff);
    }

    void goBackTo(std::size_t height) {
        for (; builder_.height() > height; builder_.leave()) {
            const GameTree::Node node = builder_.tree()[builder_.current()];
            if (node.move) {
                game_ ? void(game_->undo()) : board_.undo();
            } else if (node.isSetUp) {
                std::tie(board_, game_) = std::move(beforeSetUps_.back());
                beforeSetUps_.pop_back();
            } else if (!game_) {
                board_.setToMove(node.mover);
            } else if (!game_->pass()) {
                // The pass left X only forbidden cells.
                game_ = builder_.tree().gameAt(node.parent);
            }
        }
    }

    [[nodiscard]] std::optional<RecordCause> faultOf(const WrittenNode& node) {
        const Rules rules = board().rules();
        const bool isOver = game_ && game_->outcome();
        if (node.kind == Kind::Note || (node.kind == Kind::Pass && isOver)) {
            return std::nullopt;
        }
        if (node.kind == Kind::SetUp) {
            const bool fits = !rules.isVariant() &&
                              std::ranges::all_of(node.note.setUp, [&](const SetUpMark& mark) {
                                  return rules.contains(mark.cell);
                              });
            return fits ? std::nullopt : std::optional(RecordCause::LateSetUp);
        }
        if (node.kind == Kind::Unreadable) {
            return RecordCause::UnreadableMove;
        }
        if (isOver) {
            wentOnAfterLongRun |= endsInLongRun(*game_);
            return RecordCause::AfterEnd;
        }
        return rules.isVariant() ? faultInVariant(node) : faultOfCell(node);
    }

    [[nodiscard]] std::optional<RecordCause> faultInVariant(const WrittenNode& node) const {
        if (node.kind == Kind::Pass || node.mover == other(board().toMove())) {
            return RecordCause::OutOfTurn;
        }
        return whyIllegal(board(), node.cell) == Illegal::NotInPlay ? RecordCause::NotInPlay
                                                                    : faultOfCell(node);
    }

    [[nodiscard]] std::optional<RecordCause> faultOfCell(const WrittenNode& node) const {
        if (node.kind == Kind::Pass || board().isFree(node.cell)) {
            return std::nullopt;
        }
        return board().rules().contains(node.cell) ? RecordCause::Taken : RecordCause::OffBoard;
    }

    void enter(WrittenNode& node) {
        bool isNew = false;
        if (node.kind == Kind::SetUp) {
            isNew = true;
            const Mark toMove = node.mover ? other(*node.mover) : board().toMove();
            beforeSetUps_.emplace_back(board_, game_);
            show(withSetUp(board(), node.note.setUp, toMove));
            builder_.enterSetUp(std::exchange(node.note.setUp, {}), toMove);
        } else if (node.kind != Kind::Note && !(game_ && game_->outcome())) {
            if (node.mover == other(board().toMove())) {
                giveTurnTo(*node.mover, node);
            }
            isNew = play(node.kind == Kind::Move ? std::optional(node.cell) : std::nullopt);
        }
        builder_.addLabel(node.label);
        if (!node.note.isEmpty()) {
            builder_.addNote(std::move(node.note), isNew);
        }
    }

    void show(const Board& position) {
        board_ = position;
        game_ = game_ ? std::optional(Game::showing(position)) : std::nullopt;
    }

    // After a set-up, the first move says whose turn it is.
    void giveTurnTo(Mark mover, const WrittenNode& node) {
        if (builder_.chooseToMove(mover)) {
            show(passed(board()));
        } else {
            report(RecordCause::PassAssumed, node);
            play(std::nullopt);
        }
    }

    bool play(std::optional<Cell> move) {
        if (game_) {
            game_->playOn(move);
        } else {
            move ? board_.play(*move) : board_.setToMove(other(board_.toMove()));
        }
        if (std::cmp_greater(builder_.height(), maxRecordDepth)) {
            refuse(RecordCause::TooDeep);
        }
        return builder_.enter(move);
    }

    void report(RecordCause cause, const WrittenNode& node) {
        if (std::ranges::count(result.problems, cause, &RecordProblem::cause) == 0) {
            result.problems.push_back(problemAt(cause, node.source));
            result.problems.back().move = builder_.tree()[builder_.current()].number + 1;
        } else if (cause != RecordCause::PassAssumed) {
            ++result.furtherProblems;
        }
    }

    TreeBuilder builder_;
    // The game, where the end of it ends a line, and otherwise only the board.
    Board board_;
    std::optional<Game> game_;
    std::vector<std::pair<Board, std::optional<Game>>> beforeSetUps_;
    // The builder's, after each written node of the present line.
    std::vector<std::size_t> heights_;
};

// The board has the last word, since records often misstate who won. Among people, though, a
// foul or a long run counts only if it is claimed, and by a rule that may be our guess.
std::optional<Ending> resultOf(const GameTree& tree, std::optional<Ending> stated,
                               bool isAmongPeople) {
    const Game game = tree.mainGame();
    if (const auto shown = endingOf(game)) {
        if (isAmongPeople && stated && stated->outcome != shown->outcome &&
            (game.foul() || endsInLongRun(game))) {
            return stated;
        }
        // Play may go on when no line is possible, and be lost on time.
        return shown->reason == EndReason::NoLinePossible && stated && !stated->showsOnBoard() &&
                       stated->outcome != Outcome::Draw
                   ? stated
                   : shown;
    }
    return stated && stated->showsOnBoard() ? std::nullopt : stated;
}

} // namespace

Replay replay(const WrittenGame& written, std::optional<Rule> chosenRule) {
    const Rule ownRule = written.namedRule.value_or(written.rules.rule());
    const Rule rule = chosenRule.value_or(ownRule);
    Replayer replayer(written, rule);
    if (replayer.wentOnAfterLongRun && !chosenRule && !written.namedRule) {
        if (Replayer exact(written, Rule::Exact); exact.dropped < replayer.dropped) {
            replayer = std::move(exact);
            replayer.result.problems.insert(replayer.result.problems.begin(),
                                            {RecordCause::ExactAssumed});
        }
    }
    if (written.keepsEveryMove && !written.info.playsPastEnd && !chosenRule &&
        std::ranges::count(replayer.result.problems, RecordCause::AfterEnd, &RecordProblem::cause) >
            0 &&
        !Rules::ofVariant(rule)) {
        WrittenGame whole = written;
        whole.info.playsPastEnd = true;
        Replay again = replay(whole, std::nullopt);
        again.problems.push_back({RecordCause::PlaysPastEnd});
        return again;
    }
    GameTree& tree = replayer.result.tree;
    tree.info = written.info;
    tree.info.playsPastEnd = playsPastEnd(written, rule);
    if (!written.ownResult || replayer.dropped > 0 || rule != ownRule) {
        tree.info.result =
            resultOf(tree, written.info.result, written.keepsEveryMove && !chosenRule);
    }
    return std::move(replayer.result);
}

} // namespace tictactoe::record
