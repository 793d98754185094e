#include "gui/look/faces.h"

#include <QIconEngine>
#include <QPainter>

#include <map>

namespace tictactoe {
namespace {

// Each face is drawn in a square of 100. Opponent::Human stands for an added engine, a robot.
void drawFeatures(QPainter& painter, Opponent opponent, const QColor& ink) {
    const auto eyes = [&](double radius) {
        painter.save();
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawEllipse(QPointF(34, 43), radius, radius);
        painter.drawEllipse(QPointF(66, 43), radius, radius);
        painter.restore();
    };
    const auto smile = [&](const QRectF& circle) { painter.drawArc(circle, 205 * 16, 130 * 16); };
    switch (opponent) {
    case Opponent::Easy:
        painter.drawArc(QRectF(24, 35, 20, 20), 20 * 16, 140 * 16);
        painter.drawArc(QRectF(56, 35, 20, 20), 20 * 16, 140 * 16);
        painter.setBrush(ink);
        painter.drawChord(QRectF(33, 44, 34, 34), 180 * 16, 180 * 16);
        break;
    case Opponent::Blocker:
        eyes(6);
        painter.drawLine(22, 30, 78, 30);
        painter.drawLine(34, 70, 66, 70);
        break;
    case Opponent::Medium:
        eyes(7);
        smile({28, 34, 44, 40});
        break;
    case Opponent::Hard:
        eyes(6);
        painter.drawLine(22, 25, 43, 34);
        painter.drawLine(78, 25, 57, 34);
        painter.drawArc(QRectF(26, 46, 46, 26), 260 * 16, 90 * 16);
        break;
    case Opponent::Learner:
        eyes(4);
        smile({36, 52, 28, 24});
        painter.setPen(QPen(ink, 4));
        painter.drawEllipse(QPointF(34, 43), 15, 15);
        painter.drawEllipse(QPointF(66, 43), 15, 15);
        break;
    case Opponent::Human:
        painter.fillRect(QRectF(26, 34, 16, 16), ink);
        painter.fillRect(QRectF(58, 34, 16, 16), ink);
        painter.drawLine(32, 70, 68, 70);
        break;
    }
}

class FaceEngine : public QIconEngine {
public:
    explicit FaceEngine(Opponent opponent) : opponent_(opponent) {}

    QIconEngine* clone() const override { return new FaceEngine(opponent_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        // Indexed by Opponent. They carry their own colours, which stand out on any palette.
        constexpr std::array<QRgb, allOpponents.size()> skins = {0xc9ced8, 0xa9e5a0, 0xa8d2ff,
                                                                 0xffdb70, 0xffa58f, 0xd9b8ff};
        const QColor ink(0x1f2430);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : 1);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 100.0, rect.height() / 100.0);
        painter->setPen(QPen(ink, 4));
        painter->setBrush(QColor(skins.at(static_cast<std::size_t>(opponent_))));
        const double corner =
            opponent_ == Opponent::Human || opponent_ == Opponent::Blocker ? 22 : 47;
        painter->drawRoundedRect(QRectF(3, 3, 94, 94), corner, corner);
        painter->setPen(QPen(ink, 7, Qt::SolidLine, Qt::RoundCap));
        painter->setBrush(Qt::NoBrush);
        drawFeatures(*painter, opponent_, ink);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        painter.end();
        return picture;
    }

private:
    Opponent opponent_;
};

} // namespace

QIcon faceOf(const Seat& seat) {
    // The same icon each time, so that a list can tell that nothing has changed.
    static std::map<Opponent, QIcon> faces;
    if (seat.kind != Seat::Kind::BuiltIn && seat.kind != Seat::Kind::Outside) {
        return {};
    }
    QIcon& face = faces[seat.opponent];
    if (face.isNull()) {
        face = QIcon(new FaceEngine(seat.opponent));
    }
    return face;
}

} // namespace tictactoe
