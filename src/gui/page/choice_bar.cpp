#include "gui/page/choice_bar.h"

#include "app/speech/names.h"
#include "core/players/levels.h"
#include "gui/look/faces.h"
#include "gui/widgets/choice_box.h"
#include "gui/widgets/choice_menu.h"

#include <QComboBox>
#include <QEvent>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int boxGap = 6;
constexpr int watchMode = 2;
// The list of difficulties is Opponent without its first entry, Human, and then the added engines.
constexpr int builtInCount = static_cast<int>(allOpponents.size()) - 1;
constexpr std::array seriesLengths = {1, 2, 4, 10, 20, 50, 100, 1000};

int widthOfRow(const std::vector<ChoiceBox*>& row) {
    int width = -boxGap;
    for (const ChoiceBox* box : row) {
        width += box->sizeHint().width() + boxGap;
    }
    return width;
}

void giveFaces(QComboBox& box, const std::vector<Seat>& seats) {
    for (int index = 0; index < std::ssize(seats); ++index) {
        if (const QIcon face = faceOf(seats[index]);
            box.itemIcon(index).cacheKey() != face.cacheKey()) {
            box.setItemIcon(index, face);
        }
        box.setItemData(index, Names::manner(seats[index].opponent), Qt::ToolTipRole);
    }
    box.setIconSize(QSize(4, 4) * box.fontMetrics().height() / 3);
    box.setToolTip(box.currentData(Qt::ToolTipRole).toString());
}

} // namespace

ChoiceBar::ChoiceBar(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace) {
    setObjectName("choices");
}

ChoiceBox& ChoiceBar::fill(Box box, const QString& label, const QStringList& items, int current) {
    constexpr std::array names = {"mode",   "difficulty", "strength", "side",  "first",
                                  "second", "speed",      "games",    "toMove"};
    ChoiceBox*& widget = boxes_[box];
    if (widget == nullptr) {
        widget = new ChoiceBox(names.at(static_cast<std::size_t>(box)), this);
        connect(widget, &ChoiceBox::chosen, this,
                [this, box](int index, const QString& spoken) { choose(box, index, spoken); });
        menus_[box] = new ChoiceMenu(*widget);
    }
    widget->fill(label, items, current);
    shown_.push_back(widget);
    return *widget;
}

void ChoiceBar::refresh() {
    const std::vector<ChoiceBox*> before = std::exchange(shown_, {});
    if (app_.controller.isSettingUp()) {
        fill(Box::ToMove, tr("To move"), {Names::mark(Mark::X), Names::mark(Mark::O)},
             static_cast<int>(app_.controller.board().toMove()));
    } else {
        const bool watching = app_.session.watcher.isActive();
        fill(Box::Mode, tr("Mode"),
             {tr("Against the computer"), Names::opponent(Opponent::Human), tr("Watch")},
             watching ? watchMode : static_cast<int>(app_.controller.choices().twoPlayers));
        watching ? showWatchChoices() : showGameChoices();
    }
    if (shown_ != before) {
        for (const auto& [box, widget] : boxes_) {
            const bool shown = std::find(shown_.begin(), shown_.end(), widget) != shown_.end();
            widget->setVisible(shown);
            app_.commands.addChoiceMenu(*menus_.at(box));
            menus_.at(box)->menuAction()->setVisible(shown);
            // Tab follows the order of the children.
            widget->raise();
        }
        updateGeometry();
        placeBoxes();
    }
    for (const auto& [box, menu] : menus_) {
        menu->refresh();
    }
}

void ChoiceBar::showGameChoices() {
    const Choices& choices = app_.controller.choices();
    QStringList rivals;
    std::vector<Seat> seats;
    for (int index = 1; index <= builtInCount; ++index) {
        rivals << Names::difficulty(allOpponents.at(index), choices);
        seats.push_back(Seat::builtIn(allOpponents.at(index)));
    }
    int current = static_cast<int>(choices.difficulty) - 1;
    for (const auto& [name, path] : app_.store.data().engines) {
        current = name.toStdString() == choices.engine ? static_cast<int>(rivals.size()) : current;
        rivals << oneLine(name.toStdString(), 24);
        seats.push_back(Seat::outside({}));
    }
    QComboBox& difficulty = fill(Box::Difficulty, tr("Difficulty"), rivals, current).box();
    difficulty.setEnabled(!choices.twoPlayers);
    giveFaces(difficulty, seats);
    if (!choices.twoPlayers && choices.computer().strength != 0) {
        QStringList names;
        for (const Level& level : levels) {
            names << Names::level(level.strength);
        }
        fill(Box::Strength, tr("Strength"), names, rankOfStrength(choices.strength));
    }
    const QStringList sides = choices.swap2 && allowsSwap2(choices.rules)
                                  ? QStringList{tr("First player"), tr("Second player")}
                                  : QStringList{tr("X (first)"), tr("O (second)")};
    fill(Box::Side, tr("Play as"), sides, static_cast<int>(choices.side))
        .box()
        .setEnabled(!choices.twoPlayers);
}

void ChoiceBar::showWatchChoices() {
    const Watcher& watcher = app_.session.watcher;
    const std::vector<Seat> seats = app_.session.computers(app_.match().rules());
    QStringList names;
    for (const Seat& seat : seats) {
        names << Names::seat(seat);
    }
    const auto placeOf = [](const auto& items, const auto& item) {
        return static_cast<int>(std::find(items.begin(), items.end(), item) - items.begin());
    };
    giveFaces(fill(Box::First, tr("First player"), names, placeOf(seats, watcher.plan().players[0]))
                  .box(),
              seats);
    giveFaces(
        fill(Box::Second, tr("Second player"), names, placeOf(seats, watcher.plan().players[1]))
            .box(),
        seats);
    fill(Box::Speed, tr("Speed"), {tr("Slow"), tr("Normal"), tr("Fast"), tr("Fastest")},
         watcher.speed());
    QStringList lengths;
    for (const int games : seriesLengths) {
        lengths << QString::number(games);
    }
    fill(Box::Games, tr("Games"), lengths, placeOf(seriesLengths, watcher.plan().games));
}

void ChoiceBar::choose(Box box, int index, const QString& spoken) {
    if (box == Box::ToMove) {
        app_.narrator.mention(spoken);
        Board board = app_.controller.board();
        board.setToMove(static_cast<Mark>(index));
        app_.controller.changeSetUp(board);
        return;
    }
    if (box >= Box::First || (box == Box::Mode && index == watchMode)) {
        app_.narrator.mention(spoken);
        chooseForWatching(box, index);
        return;
    }
    Choices choices = app_.controller.choices();
    if (box == Box::Mode) {
        choices.twoPlayers = index == 1;
    } else if (box == Box::Strength) {
        choices.strength = levels.at(index).strength;
    } else if (box == Box::Side) {
        choices.side = static_cast<Mark>(index);
    } else if (index < builtInCount) {
        choices.difficulty = allOpponents.at(index + 1);
        choices.engine.clear();
    } else {
        choices.engine =
            std::next(app_.store.data().engines.begin(), index - builtInCount)->first.toStdString();
    }
    emit chosen(choices, spoken);
}

void ChoiceBar::chooseForWatching(Box box, int index) {
    Watcher& watcher = app_.session.watcher;
    WatchPlan plan = watcher.plan();
    if (box == Box::Speed) {
        watcher.setSpeed(index);
    } else if (box == Box::Games) {
        watcher.setGames(seriesLengths.at(index));
    } else {
        if (box != Box::Mode) {
            plan.players.at(box == Box::First ? 0 : 1) =
                app_.session.computers(app_.match().rules()).at(index);
        }
        watcher.start(plan);
    }
}

std::vector<std::vector<ChoiceBox*>> ChoiceBar::rowsAt(int width) const {
    std::vector<std::vector<ChoiceBox*>> rows;
    for (ChoiceBox* box : shown_) {
        if (rows.empty() || widthOfRow(rows.back()) + boxGap + box->sizeHint().width() > width) {
            rows.emplace_back();
        }
        rows.back().push_back(box);
    }
    return rows;
}

QSize ChoiceBar::minimumSizeHint() const {
    QSize size;
    for (const ChoiceBox* box : shown_) {
        size = size.expandedTo(box->sizeHint());
    }
    return size;
}

int ChoiceBar::heightForWidth(int width) const {
    return static_cast<int>(rowsAt(width).size()) * (minimumSizeHint().height() + boxGap) - boxGap;
}

bool ChoiceBar::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        updateGeometry();
    }
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        placeBoxes();
    }
    return QWidget::event(event);
}

void ChoiceBar::placeBoxes() {
    const int height = minimumSizeHint().height();
    int top = 0;
    for (const std::vector<ChoiceBox*>& row : rowsAt(width())) {
        const int extra = (width() - widthOfRow(row)) / static_cast<int>(row.size());
        int left = 0;
        for (ChoiceBox* box : row) {
            const int wide = box == row.back() ? width() - left : box->sizeHint().width() + extra;
            box->setGeometry(left, top, wide, height);
            left += wide + boxGap;
        }
        top += height + boxGap;
    }
}

} // namespace tictactoe
