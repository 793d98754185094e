#include "gui/board/overview.h"

#include "core/rules/positions.h"
#include "gui/board/large_board.h"
#include "gui/board/shapes.h"
#include "gui/look/colours.h"
#include "gui/look/stone_shapes.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QPushButton>
#include <QScopedValueRollback>

#include <algorithm>

namespace tictactoe {
namespace {

void fillPixels(QImage& image, const QRect& area, QRgb colour) {
    const QRect inside = area & image.rect();
    for (int row = inside.top(); row <= inside.bottom(); ++row) {
        for (int column = inside.left(); column <= inside.right(); ++column) {
            image.setPixel(column, row, colour);
        }
    }
}

enum class ZoomSign : std::uint8_t { In, Out, Whole };

QIcon zoomIcon(ZoomSign sign, int side, const QWidget& widget) {
    QPixmap picture(QSize(side, side) * widget.devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(picture.width() / 20.0, picture.height() / 20.0);
    painter.setPen(
        shapes::roundPen(widget.palette().color(QPalette::Active, QPalette::ButtonText), 1.7));
    if (sign == ZoomSign::Whole) {
        painter.translate(10, 10);
        for (int corner = 0; corner < 4; ++corner) {
            painter.drawPolyline(QPolygonF{{3, 7}, {7, 7}, {7, 3}});
            painter.rotate(90);
        }
    } else {
        painter.drawEllipse(QPointF(8.5, 8.5), 6.5, 6.5);
        painter.drawLine(QLineF(13.5, 13.5, 18, 18));
        painter.drawLine(QLineF(5.5, 8.5, 11.5, 8.5));
        if (sign == ZoomSign::In) {
            painter.drawLine(QLineF(8.5, 5.5, 8.5, 11.5));
        }
    }
    painter.end();
    picture.setDevicePixelRatio(widget.devicePixelRatio());
    return picture;
}

} // namespace

class Overview::Map : public QWidget {
public:
    Map(LargeBoard& board, QWidget* parent) : QWidget(parent), board_(&board) {
        setObjectName("overviewMap");
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override { return QSize(1, 1) * (6 * fontMetrics().height() + 12); }
    QSize minimumSizeHint() const override { return QSize(1, 1) * (4 * fontMetrics().height()); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (board_ == nullptr) {
            return;
        }
        const BoardScene& scene = board_->scene();
        const BoardColours colours(palette(), scene.hasStones());
        const QRectF all = square();
        const double cell = all.width() / board_->rules().size();
        const QRectF seen = board_->cellsInSight();
        const QRectF frame(all.topLeft() + seen.topLeft() * cell, seen.size() * cell);
        const auto centreOf = [&](Cell at) {
            return all.topLeft() + QPointF(at.column + 0.5, at.row + 0.5) * cell;
        };
        QPainter painter(this);
        // These stones are too small for a rim.
        const QColor paper = scene.hasStones() ? middleTone(colours.cell) : colours.cell;
        painter.fillRect(all, mix(paper, colours.ink, 0.1));
        painter.fillRect(frame, paper);
        // Straight into pixels: a painter is several times slower with ten thousand dots.
        QImage dots(size(), QImage::Format_ARGB32_Premultiplied);
        dots.fill(Qt::transparent);
        const int dot = std::max(qRound(cell * 0.8), 2);
        for (const Cell marked : scene.board.moves()) {
            const QPoint corner = (centreOf(marked) - QPointF(dot, dot) / 2).toPoint();
            const Mark mark = ownerOf(scene.board, marked);
            fillPixels(dots, QRect(corner, QSize(dot, dot)),
                       (scene.hasStones() ? stoneColour(mark) : colours.of(mark)).rgb());
        }
        painter.drawImage(0, 0, dots);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours.grid, 1));
        painter.drawRoundedRect(all.adjusted(-0.5, -0.5, 0.5, 0.5), 2, 2);
        if (const auto last = scene.lastMove()) {
            painter.setPen(QPen(
                scene.hasStones() ? colours.ink : colours.of(ownerOf(scene.board, *last)), 1.5));
            painter.drawEllipse(centreOf(*last), dot + 2.5, dot + 2.5);
        }
        painter.setPen(QPen(colours.ink, 2));
        painter.drawRoundedRect(frame, 2, 2);
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (board_ != nullptr && event->buttons().testFlag(Qt::LeftButton)) {
            board_->steerTo((event->position() - square().topLeft()) / square().width() *
                            board_->rules().size());
        }
    }

private:
    [[nodiscard]] QRectF square() const {
        const int side = std::max(std::min(width(), height()) - 2, 1);
        return QRect((width() - side) / 2, (height() - side) / 2, side, side);
    }

    QPointer<LargeBoard> board_;
};

Overview::Overview(LargeBoard& board, QWidget* parent)
    : QWidget(parent), board_(&board), map_(new Map(board, this)), zoomIn_(new QPushButton(this)),
      zoomOut_(new QPushButton(this)), whole_(new QPushButton(this)) {
    setObjectName("overview");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(4);
    layout->addWidget(map_, 0, 0, 3, 1);
    layout->setColumnStretch(1, 1);
    int row = 0;
    for (const auto& [button, name] : {std::pair(zoomIn_, "overviewZoomIn"),
                                       {zoomOut_, "overviewZoomOut"},
                                       {whole_, "overviewWhole"}}) {
        button->setObjectName(name);
        // The menu has the same for the keyboard, and a click must leave the focus on the board.
        button->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(button, row++, 1);
    }
    connect(zoomIn_, &QPushButton::clicked, &board, [&board] { board.zoom(2); });
    connect(zoomOut_, &QPushButton::clicked, &board, [&board] { board.zoom(-2); });
    connect(whole_, &QPushButton::clicked, &board, &LargeBoard::showWhole);
    connect(&board, &LargeBoard::viewChanged, this, &Overview::followBoard);
    dress();
    followBoard();
}

void Overview::changeEvent(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::LanguageChange || type == QEvent::PaletteChange ||
        type == QEvent::FontChange) {
        dress();
    }
    QWidget::changeEvent(event);
}

void Overview::followBoard() {
    // Showing it resizes the board, and Qt's state breaks if it is hidden again from within that.
    if (following_) {
        QMetaObject::invokeMethod(this, &Overview::followBoard, Qt::QueuedConnection);
        return;
    }
    const QScopedValueRollback guard(following_, true);
    setVisible(board_->needsOverview());
    zoomIn_->setEnabled(board_->canZoomIn());
    zoomOut_->setEnabled(!board_->isWhole());
    whole_->setEnabled(!board_->isWhole());
    map_->update();
}

void Overview::dress() {
    map_->setAccessibleName(tr("Map of the board"));
    map_->setToolTip(tr("Click or drag to move around the board"));
    const auto label = [this](QPushButton* button, const QString& text, ZoomSign sign) {
        const int side = fontMetrics().height() + 2;
        button->setText(text);
        button->setIconSize({side, side});
        button->setIcon(zoomIcon(sign, side, *this));
    };
    label(zoomIn_, tr("Zoom in"), ZoomSign::In);
    label(zoomOut_, tr("Zoom out"), ZoomSign::Out);
    label(whole_, tr("Whole board"), ZoomSign::Whole);
}

} // namespace tictactoe
