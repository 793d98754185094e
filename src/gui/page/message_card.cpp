#include "gui/page/message_card.h"

#include "app/speech/stones.h"
#include "gui/board/mini_board.h"
#include "gui/board/shapes.h"
#include "gui/look/colours.h"
#include "gui/look/faces.h"
#include "gui/look/game_style.h"
#include "gui/widgets/message_line.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace tictactoe {
namespace {

constexpr int bubblePadding = 4;
constexpr int statusIndent = 6;

void tint(QWidget& widget, const std::optional<QColor>& colour) {
    QPalette palette;
    if (colour) {
        palette.setColor(QPalette::WindowText, *colour);
    }
    widget.setPalette(palette);
}

} // namespace

MessageCard::MessageCard(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace), heading_(new MessageLine(this)), status_(new QLabel(this)),
      task_(new MessageLine(this)), message_(new MessageLine(this)) {
    setObjectName("card");
    heading_->setObjectName("heading");
    heading_->setForegroundRole(QPalette::PlaceholderText);
    status_->setObjectName("status");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    task_->setObjectName("task");
    message_->setObjectName("message");
    for (MessageLine* line : {heading_, task_, message_}) {
        line->reserveRoom();
        line->setAlignment(Qt::AlignTop);
    }
    connect(&app_.narrator, &Narrator::messageChanged, this, [this] {
        showMessage();
        placeTexts();
    });
}

void MessageCard::refresh() {
    const Activity& activity = app_.activity();
    const Status status = activity.status();
    const BoardColours colours(palette());
    portrait_ = activity.portrait();
    heading_->setMessage(status.heading);
    heading_->setVisible(!status.heading.isEmpty());
    status_->setText(status.text);
    tint(*status_, status.mood == Mood::Won    ? std::optional(colours.good)
                   : status.mood == Mood::Lost ? std::optional(colours.bad)
                                               : std::nullopt);
    task_->setMessage(status.task);
    task_->setVisible(!status.task.isEmpty());
    tint(*message_, status.isRebuke ? std::optional(colours.bad) : std::nullopt);
    const Load load = status.heading.isEmpty() ? Load::Game
                      : status.task.isEmpty()  ? Load::Puzzle
                                               : Load::Lesson;
    if (std::exchange(load_, load) != load) {
        updateGeometry();
    }
    showMessage();
    placeTexts();
    update();
}

// What the status says already is not shown twice.
void MessageCard::showMessage() {
    const QString& message = app_.narrator.lastMessage();
    const QString status = status_->text();
    const bool repeats = !status.isEmpty() && status.back().isPunct();
    message_->setMessage(message, repeats ? QString(message).remove(status).simplified() : message);
}

int MessageCard::faceSide(int width) const {
    return std::min(fontMetrics().height() * 9 / 2, width / 5);
}

int MessageCard::heightForWidth(int width) const {
    // Letters of the usual size, and lines that are broken off early or set larger.
    constexpr std::array<std::pair<int, double>, 3> needs = {{{150, 2.2}, {250, 3.2}, {400, 3.8}}};
    const auto [letters, lines] = needs.at(static_cast<std::size_t>(load_));
    const QFontMetrics metrics = fontMetrics();
    const double room = std::max(width - faceSide(width) - 2 * metrics.height(), 1);
    const double wrapped = std::clamp(letters * metrics.horizontalAdvance('n') / room, 2.3, 11.0);
    return qRound((lines + wrapped) * metrics.height());
}

QRect MessageCard::bubble() const {
    return rect().adjusted(faceSide(width()) + fontMetrics().height() / 2, 0, 0, 0);
}

int MessageCard::pictureSide() const {
    return portrait_.picture ? std::min(height() - 2 * bubblePadding, bubble().width() / 4) : 0;
}

void MessageCard::resizeEvent(QResizeEvent* /*event*/) {
    placeTexts();
}

// The letters are as large as the room allows.
void MessageCard::placeTexts() {
    // Each size costs a search for the font, so none is tried before the width is known.
    if (!testAttribute(Qt::WA_Resized)) {
        return;
    }
    const QRect room = bubble().adjusted(bubblePadding, bubblePadding,
                                         -bubblePadding - pictureSide(), -bubblePadding);
    const std::array<QWidget*, 4> parts = {heading_, status_, task_, message_};
    std::array<QFont, 4> fonts;
    std::array<int, 4> heights = {};
    for (const auto& [large, usual] :
         {std::pair(1.5, 1.15), {1.3, 1.15}, {1.3, 1.0}, {1.15, 1.0}, {1.0, 0.9}, {1.0, 0.8}}) {
        fonts = {scaledFont(font(), std::min(usual, 0.9)), scaledFont(font(), large, true),
                 scaledFont(font(), usual), scaledFont(font(), usual)};
        heights = {heading_->showsNothing() ? 0 : heading_->heightIn(fonts[0], room.width()),
                   QFontMetrics(fonts[1])
                           .boundingRect({0, 0, room.width() - 2 * statusIndent, 0},
                                         Qt::TextWordWrap, status_->text())
                           .height() +
                       2,
                   task_->showsNothing() ? 0 : task_->heightIn(fonts[2], room.width()),
                   message_->heightIn(fonts[3], room.width())};
        if (std::accumulate(heights.begin(), heights.end(), 0) <= room.height()) {
            break;
        }
    }
    const int spare = room.height() - std::accumulate(heights.begin(), heights.end(), 0);
    int top = room.top() +
              (load_ == Load::Game ? std::clamp(spare / 2, 0, fontMetrics().height() / 2) : 0);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const int indent = parts[index] == status_ ? statusIndent : 0;
        const int tall = parts[index] == message_ ? room.bottom() + 1 - top : heights[index];
        parts[index]->setFont(fonts[index]);
        parts[index]->setGeometry(room.left() + indent, top, room.width() - 2 * indent, tall);
        top += tall;
    }
}

void MessageCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawCard(painter, bubble(), palette(), palette().base().color(), false);
    const int side = faceSide(width());
    const QRectF square(0, std::clamp((height() - side) / 2, 0, fontMetrics().height() / 2), side,
                        side);
    if (portrait_.seat.isPerson() && showsStones()) {
        drawMarkSign(painter, shapes::part(square, 0.1, 0.1, 0.8, 0.8), portrait_.mark, palette());
    } else if (portrait_.seat.isPerson()) {
        shapes::mark(painter, shapes::centred(square.center(), side * 1.3, side * 1.3),
                     portrait_.mark, BoardColours(palette()).of(portrait_.mark));
    } else {
        paintFace(painter, square, portrait_.seat, portrait_.expression);
    }
    if (const int picture = pictureSide(); portrait_.picture) {
        paintMiniBoard(painter,
                       QRectF(width() - picture - 2 * bubblePadding, bubblePadding, picture,
                              height() - 2 * bubblePadding),
                       rowsOf(*portrait_.picture, portrait_.mark, app_.match().rules()), palette(),
                       {}, showsStones());
    }
}

} // namespace tictactoe
