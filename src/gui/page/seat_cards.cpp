#include "gui/page/seat_cards.h"

#include "app/speech/names.h"
#include "app/speech/stones.h"
#include "gui/look/colours.h"
#include "gui/look/faces.h"
#include "gui/look/game_style.h"
#include "gui/widgets/buttons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

namespace tictactoe {

class SeatCards::Card : public QLabel {
public:
    Card(Mark side, QWidget* parent) : QLabel(parent), mark(side) { setFocusPolicy(Qt::TabFocus); }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override {
        return QSize(6, 2) * fontMetrics().height() + QSize(0, 4);
    }

    Mark mark;
    QIcon face;
    QString name;
    QString time;
    bool active = false;
    bool low = false;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const BoardColours colours(palette());
        // With stones, blue and orange belong to neither side.
        const Mark tint = showsStones() ? Mark::X : mark;
        drawCard(painter, rect(), palette(), active ? colours.behind(tint) : colours.cell,
                 hasFocus());
        if (active && !hasFocus()) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(colours.of(tint), 2));
            painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
        }
        const int line = fontMetrics().height();
        QRect room = rect().adjusted(line / 2, 0, -line / 2, 0);
        drawMarkSign(painter, QRectF(room.left(), (height() - line) / 2.0, line, line), mark,
                     palette());
        room.setLeft(room.left() + line * 3 / 2);
        if (const int side = line * 3 / 2; !face.isNull()) {
            face.paint(&painter, room.left(), (height() - side) / 2, side, side);
            room.setLeft(room.left() + side + 4);
        }

        const QString figures = low ? "! " + time : time;
        painter.setFont(scaledFont(font(), 1.2, active || low));
        painter.setPen(low ? colours.bad : colours.ink);
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, figures);
        room.setWidth(room.width() - painter.fontMetrics().horizontalAdvance(figures) - 4);
        painter.setFont(font());
        painter.setPen(colours.ink);
        painter.drawText(room, Qt::AlignVCenter,
                         fontMetrics().elidedText(name, Qt::ElideRight, room.width()));
    }
};

SeatCards::SeatCards(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (const Mark mark : {Mark::X, Mark::O}) {
        Card* card = cards_.at(seatIndex(mark)) = new Card(mark, this);
        card->setObjectName(mark == Mark::X ? "xSeat" : "oSeat");
        layout->addWidget(card, 1);
    }
    pause_ = makeButton("pause", this);
    layout->addWidget(pause_);
    connect(pause_, &QPushButton::clicked, this, [this] { app_.request(Verb::Pause); });
    connect(&app_.session, &Session::happened, this, &SeatCards::refresh);
}

void SeatCards::refresh() {
    const Play& play = app_.match().play;
    const Seats players = app_.activity().playersShown();
    const bool timed = play.clocks().setting.isOn();
    const Mark toAct = play.isStudying() ? app_.match().board().toMove() : play.actor();
    for (Card* card : cards_) {
        const Clocks::Time left = play.clocks().left(card->mark);
        const Seat& player = players.at(seatIndex(card->mark));
        card->face = faceOf(player);
        card->name = Names::seat(player);
        if (card->name.isEmpty()) {
            card->name = play.personsMark() == card->mark ? tr("You") : tr("Player");
        }
        card->time = timed ? Names::time(left) : QString();
        card->active = !play.ending() && toAct == card->mark;
        card->low = timed && play.clocks().setting.isLow(left);
        card->update();
        // Some screen readers would say each second.
        if (!card->hasFocus()) {
            nameForEar(*card, paragraph({Names::side(card->mark) + ':', card->name,
                                         timed ? Names::spokenTime(left) : ""}));
        }
    }
    pause_->setVisible(app_.activity().parts().pauseButton);
    pause_->setText(play.isPaused() ? tr("Go on") : tr("Pause"));
}

} // namespace tictactoe
