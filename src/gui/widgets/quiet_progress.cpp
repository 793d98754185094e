#include "gui/widgets/quiet_progress.h"

#include <QStyleOptionProgressBar>
#include <QStylePainter>

namespace tictactoe {

void QuietProgress::setPercent(int percent) {
    percent_ = percent;
    update();
}

QSize QuietProgress::sizeHint() const {
    return QSize(6, 1) * fontMetrics().height();
}

void QuietProgress::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionProgressBar bar;
    bar.initFrom(this);
    bar.state |= QStyle::State_Horizontal;
    bar.rect = QStyle::alignedRect(layoutDirection(), Qt::AlignCenter,
                                   {width(), sizeHint().height()}, rect());
    bar.maximum = 100;
    bar.progress = percent_;
    QStylePainter(this).drawControl(QStyle::CE_ProgressBar, bar);
}

} // namespace tictactoe
