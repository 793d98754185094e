#include "gui/page/page.h"

#include "app/speech/coach_text.h"
#include "gui/page/action_bar.h"
#include "gui/page/balance_bar.h"
#include "gui/page/cell_entry.h"
#include "gui/page/choice_bar.h"
#include "gui/page/page_layout.h"
#include "gui/page/score_row.h"
#include "gui/page/seat_cards.h"
#include "gui/page/status_line.h"
#include "gui/panel/learn_panel.h"
#include "gui/widgets/message_line.h"

#include <algorithm>

namespace tictactoe {
namespace {

// In lines of text. Below this, the choices and the scores make way for a tab that needs the room.
constexpr int roomyWideHeight = 40;
constexpr int roomyNarrowHeight = 60;
constexpr int leastHeightForMoves = 36;
constexpr int largestWholeBoard = 26;

void addFocusable(QWidget& widget, std::vector<QWidget*>& found) {
    if (widget.isHidden() || widget.isWindow()) {
        return;
    }
    if (widget.focusPolicy() != Qt::NoFocus && widget.focusProxy() == nullptr) {
        found.push_back(&widget);
    }
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        addFocusable(*child, found);
    }
}

std::optional<double> chanceOfX(const Session& session) {
    const Match& match = session.match();
    const Analysis& analysis = session.coach.analysis();
    if (const std::optional<Ending> ending = match.study().boardEnding()) {
        return ending->outcome == Outcome::Draw ? 0.5 : ending->outcome == Outcome::XWins ? 1 : 0;
    }
    if (!hasValues(analysis)) {
        return std::nullopt;
    }
    const double chance = analysis.moves.front().outlook.chance;
    return match.board().toMove() == Mark::X ? chance : 1 - chance;
}

BoardScene sceneOf(const Session& session) {
    const Game& game = session.match().study().game();
    const Overlay overlay = session.activity().overlay();
    BoardScene scene{.board = game.board(),
                     .winningLines = game.winningLines(),
                     .notes = overlay.notes,
                     .moveNumbers = session.store.data().preferences.moveNumbers,
                     .inviting = overlay.isInviting && overlay.line.empty(),
                     .setUpCount = game.setUpCount(),
                     .mood = overlay.mood};
    for (const Cell cell : overlay.line) {
        if (scene.board.isFree(cell)) {
            scene.board.play(cell);
            ++scene.previewCount;
        }
    }
    return scene;
}

} // namespace

Page::Page(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace), layout_(new PageLayout(this)),
      choices_(new ChoiceBar(workspace, this)), status_(new StatusLine(workspace, this)),
      message_(new MessageLine(this)), actions_(new ActionBar(workspace, this)),
      scores_(new ScoreRow(workspace, this)) {
    setObjectName("page");
    message_->setObjectName("message");
    message_->setAlignment(Qt::AlignCenter);
    message_->reserveRoom();
    layout_->add(choices_);
    layout_->add(status_);
    layout_->add(&app_.board, PageLayout::Place::Board);
    layout_->add(message_);
    layout_->add(actions_);
    layout_->add(scores_);

    connect(&app_.session, &Session::changed, this, &Page::refresh);
    connect(&app_.store, &Store::troublesChanged, status_, &StatusLine::refresh);
    connect(&app_.session.coach, &Coach::changed, this, [this] {
        // A step shows all its changes when it ends.
        if (!app_.session.events.isWorking()) {
            showBoard();
        }
    });
    connect(&app_.narrator, &Narrator::messageChanged, message_, &MessageLine::setMessage);
}

CellEntry& Page::entry() {
    if (entry_ == nullptr) {
        entry_ = new CellEntry(app_, this);
        layout_->add(entry_, PageLayout::Place::Row, message_);
    }
    return *entry_;
}

StudyPanel& Page::panel() {
    if (panel_ == nullptr) {
        panel_ = new StudyPanel(app_, this);
        panel_->hide();
        layout_->add(panel_, PageLayout::Place::Panel, message_);
    }
    return *panel_;
}

std::optional<Tab> Page::tab() const {
    return shown_;
}

int Page::widthToBeWide(int height, int most) const {
    const int roomy = layout_->widthToBeWide(height, true);
    return roomy <= most ? roomy : layout_->widthToBeWide(height, false);
}

void Page::refresh() {
    choices_->refresh();
    status_->refresh();
    actions_->refresh();
    scores_->refresh();
    app_.board.setCursor(app_.activity().isThinking() ? Qt::BusyCursor : Qt::ArrowCursor);
    showBoard();
    showParts();
    if (shown_) {
        panel_->refresh();
    }
}

void Page::showBoard() {
    app_.board.setAnimated(app_.store.data().preferences.animations && isVisible());
    app_.board.setScene(sceneOf(app_.session));
    if (bar_ != nullptr) {
        bar_->setChanceOfX(chanceOfX(app_.session));
    }
}

bool Page::showsMovesUnasked() const {
    return layout_->isWide(size()) && !app_.match().rules().isClassic() &&
           height() >= leastHeightForMoves * fontMetrics().height();
}

std::optional<Tab> Page::wantedTab() const {
    const Parts parts = app_.activity().parts();
    const bool unasked = showsMovesUnasked() || app_.store.data().preferences.moveList;
    const std::optional<Tab> asked = app_.session.tab();
    return !asked && unasked && parts.tabs && !parts.course ? Tab::Moves : asked;
}

void Page::showSeats(bool shown) {
    if (shown && seats_ == nullptr) {
        seats_ = new SeatCards(app_, this);
        layout_->add(seats_, PageLayout::Place::Row, status_);
    }
    if (seats_ != nullptr) {
        seats_->refresh();
        seats_->setVisible(shown);
    }
}

void Page::showBalance(bool shown) {
    if (shown && bar_ == nullptr) {
        bar_ = new BalanceBar(this);
        bar_->setObjectName("balance");
        layout_->add(bar_, PageLayout::Place::Bar);
    }
    if (bar_ != nullptr) {
        bar_->setVisible(shown);
    }
}

void Page::showLearning(bool shown) {
    if (shown && learn_ == nullptr) {
        learn_ = new LearnPanel(app_, this);
        layout_->add(learn_, PageLayout::Place::Panel, message_);
    }
    if (learn_ != nullptr) {
        learn_->refresh();
        learn_->setVisible(shown);
    }
}

void Page::showParts() {
    const Match& match = app_.match();
    const int roomyHeight = layout_->isWide(size()) ? roomyWideHeight : roomyNarrowHeight;
    const bool roomy = height() >= roomyHeight * fontMetrics().height();
    const Parts parts = app_.activity().parts();
    const bool learning = parts.course;
    const std::optional<Tab> tab = wantedTab();
    const QWidget* focused = window()->focusWidget();

    layout_->setBoardScrolls(match.rules().size() > largestWholeBoard);
    if (overview_ == nullptr && !match.rules().isClassic()) {
        overview_ = app_.board.makeOverview(this);
        const auto* below = layout_->itemAt(layout_->indexOf(&app_.board) + 1)->widget();
        layout_->add(overview_, PageLayout::Place::Row, below);
    }
    // Until all parts have come and gone, their sum must not stretch the window.
    layout_->setEnabled(false);
    showSeats(parts.seats || (showsMovesUnasked() && roomy && tab && !learning));
    showBalance(tab == Tab::Analysis);
    showLearning(learning && !tab);
    for (QWidget* part : std::initializer_list<QWidget*>{choices_, scores_}) {
        part->setVisible(!learning && (roomy || tab.value_or(Tab::Moves) == Tab::Moves));
    }
    if (tab || panel_ != nullptr) {
        panel().setTab(tab, learning || !showsMovesUnasked());
    }
    layout_->setEnabled(true);
    layout_->invalidate();
    // Qt would pass the focus of a part that goes to whatever comes next.
    if (focused != nullptr && isAncestorOf(focused) && !focused->isVisibleTo(this)) {
        app_.board.takeFocus();
    }
    if (std::exchange(shown_, tab) != tab) {
        emit tabChanged();
    }
}

void Page::resizeEvent(QResizeEvent* /*event*/) {
    showParts();
    // The least height depends on the width.
    layout_->invalidate();
}

// Parts come and go, so the order is read from the layout. macOS would also skip most controls.
bool Page::focusNextPrevChild(bool next) {
    std::vector<QWidget*> order;
    for (int index = 0; index < layout_->count(); ++index) {
        addFocusable(*layout_->itemAt(index)->widget(), order);
    }
    if (!next) {
        std::reverse(order.begin(), order.end());
    }
    const auto current = std::find(order.begin(), order.end(), window()->focusWidget());
    std::rotate(order.begin(), current == order.end() ? order.begin() : current + 1, order.end());
    const auto stop = std::find_if(order.begin(), order.end(), [](const QWidget* widget) {
        return widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0;
    });
    if (stop != order.end()) {
        (*stop)->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    }
    return stop != order.end();
}

} // namespace tictactoe
