#include "gui/panel/learn_panel.h"

#include "app/speech/learn_text.h"
#include "gui/board/shapes.h"
#include "gui/look/colours.h"
#include "gui/look/game_style.h"
#include "gui/widgets/message_line.h"
#include "gui/widgets/spoken_lists.h"
#include "gui/widgets/spoken_names.h"

#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace tictactoe {
namespace {

constexpr int starsRole = Qt::UserRole;
constexpr int mostStarsRole = Qt::UserRole + 1;
constexpr int isShownRole = Qt::UserRole + 2;

class EntryPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return {0, 2 * option.fontMetrics.height() + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const BoardColours colours(option.palette);
        const bool shown = index.data(isShownRole).toBool();
        const QRect card = option.rect.adjusted(0, 2, 0, -2);
        drawCard(*painter, card, option.palette, shown ? colours.behindX : colours.cell,
                 option.state.testFlag(QStyle::State_HasFocus));
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const int line = option.fontMetrics.height();
        const int most = index.data(mostStarsRole).toInt();
        const QRect words = card.adjusted(8, 0, -8 - most * line, 0);
        for (int star = 0; star < most; ++star) {
            const bool earned = star < index.data(starsRole).toInt();
            shapes::star(*painter, {words.right() + (star + 0.6) * line, card.center().y() + 1.0},
                         line * 0.45, earned ? QBrush(colours.caution) : QBrush(),
                         QPen(colours.caution, 1.2));
        }
        painter->setFont(scaledFont(option.font, 1, shown));
        painter->setPen(colours.ink);
        painter->drawText(words, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight,
                                                            words.width()));
        painter->restore();
    }
};

} // namespace

LearnPanel::LearnPanel(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace), title_(new MessageLine(this)),
      subtitle_(new MessageLine(this)), progress_(new QWidget(this)), task_(new MessageLine(this)),
      list_(new QListWidget(this)) {
    setObjectName("learn");
    title_->setObjectName("lessonTitle");
    subtitle_->setObjectName("lessonPlace");
    subtitle_->setForegroundRole(QPalette::PlaceholderText);
    task_->setObjectName("task");
    task_->reserveRoom();
    progress_->setFixedHeight(8);
    list_->setObjectName("exercises");
    list_->setFrameShape(QFrame::NoFrame);
    list_->setItemDelegate(new EntryPainter(this));
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    speakRowOnEntry(*list_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 8);
    layout->setSpacing(2);
    for (QWidget* part : std::initializer_list<QWidget*>{title_, subtitle_, progress_, task_}) {
        layout->addWidget(part);
    }
    layout->addWidget(list_, 1);

    const auto choose = [this](const QModelIndex& index) {
        app_.board.takeFocus();
        app_.session.course.chooseEntry(index.row());
    };
    connect(list_, &QListWidget::clicked, this, choose);
    connect(list_, &QListWidget::activated, this, choose);
}

void LearnPanel::refresh() {
    const Course& course = app_.session.course;
    title_->setFont(scaledFont(font(), 1.4, true));
    title_->setMessage(course.title());
    subtitle_->setMessage(course.subtitle());
    task_->setFont(scaledFont(font(), 1.1));
    task_->setMessage(course.task());
    const int tasks = course.tasksDone().second;
    update();

    nameForEar(*list_, tasks > 0 ? tr("Lessons") : tr("Puzzles"));
    const std::vector<Course::Entry> entries = course.entries();
    setRowCount(*list_, std::ssize(entries));
    for (int row = 0; row < std::ssize(entries); ++row) {
        const Course::Entry& entry = entries[row];
        QListWidgetItem* item = list_->item(row);
        const QString solved = entry.stars > 0 ? ", " + tr("solved") : QString();
        item->setText(entry.text);
        item->setData(Qt::AccessibleTextRole,
                      entry.text +
                          (entry.mostStars > 1 ? ", " + LearnText::stars(entry.stars) : solved));
        item->setData(starsRole, entry.stars);
        item->setData(mostStarsRole, entry.mostStars);
        item->setData(isShownRole, row == course.currentEntry());
    }
    if (!list_->hasFocus()) {
        setCurrentRowQuietly(*list_, course.currentEntry());
    }
}

QSize LearnPanel::minimumSizeHint() const {
    return {0, 15 * fontMetrics().height()};
}

void LearnPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawCard(painter, rect(), palette(), palette().base().color(), false);
    // Drawn here, as Orca would read each change of a progress bar as a percentage.
    const auto [done, tasks] = app_.session.course.tasksDone();
    const QRectF bar = progress_->geometry().adjusted(6, 0, -3, 0);
    const BoardColours colours(palette());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.grid);
    for (int task = 0; task < tasks; ++task) {
        const double pitch = bar.width() / tasks;
        painter.setBrush(task < done ? colours.good : colours.hovered);
        painter.drawRoundedRect(
            QRectF(bar.left() + task * pitch, bar.top(), pitch - 3, bar.height()), 4, 4);
    }
}

} // namespace tictactoe
