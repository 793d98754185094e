#include "gui/page/score_row.h"

#include "gui/dialogs/prompts.h"
#include "gui/look/colours.h"
#include "gui/look/game_style.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/spoken_names.h"

#include <QHBoxLayout>
#include <QHelpEvent>
#include <QLabel>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace tictactoe {

// A large number over its caption, read as one: "X wins: 3".
class ScoreRow::Tile : public QLabel {
public:
    explicit Tile(QWidget* parent) : QLabel(parent) { setFocusPolicy(Qt::TabFocus); }

    void setFigure(const Readout::Figure& figure) {
        if (figure.text() != accessibleName()) {
            figure_ = figure;
            nameForEar(*this, figure.text());
            updateGeometry();
            update();
        }
    }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override {
        const QFontMetrics large(numberFont());
        const QFontMetrics words(captionFont());
        return {std::max(words.horizontalAdvance(caption()),
                         large.horizontalAdvance(QString::number(figure_.value))) +
                    2 * padding,
                large.height() + words.height() + 2 * padding};
    }

protected:
    // A tool tip that is set would be read out as the description, with its markup.
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip) {
            return QLabel::event(event);
        }
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                           plainToolTip(figure_.caption), this);
        return true;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (hasFocus()) {
            drawCard(painter, rect(), palette(), palette().base().color(), true);
        }
        const QRect inside = rect().adjusted(0, padding, 0, -padding);
        painter.setFont(captionFont());
        painter.drawText(inside, Qt::AlignHCenter | Qt::AlignBottom, caption());
        if (figure_.mark) {
            painter.setPen(BoardColours(palette()).of(*figure_.mark));
        }
        painter.setFont(numberFont());
        painter.drawText(inside, Qt::AlignHCenter | Qt::AlignTop, QString::number(figure_.value));
    }

private:
    static constexpr int padding = 4;

    [[nodiscard]] QFont numberFont() const { return scaledFont(font(), 1.5, true); }
    [[nodiscard]] QFont captionFont() const { return scaledFont(font(), 0.9); }
    [[nodiscard]] QString caption() const {
        return figure_.brief.isEmpty() ? figure_.caption : figure_.brief;
    }

    Readout::Figure figure_;
};

ScoreRow::ScoreRow(const Workspace& workspace, QWidget* parent) : QWidget(parent), app_(workspace) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    constexpr std::array names = {"xWins", "oWins", "draws", "longestStreak", "currentStreak"};
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        tiles_[index] = new Tile(this);
        tiles_[index]->setObjectName(names.at(index));
        layout->addWidget(tiles_[index], 1);
    }
    reset_ = makeButton("resetScore", this);
    layout->addWidget(reset_);
    connect(reset_, &QPushButton::clicked, &app_.commands[Command::ResetScore], &QAction::trigger);
}

void ScoreRow::refresh() {
    const std::vector<Readout::Figure> figures = app_.activity().figures();
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        tiles_[index]->setVisible(index < figures.size());
        if (index < figures.size()) {
            tiles_[index]->setFigure(figures[index]);
        }
    }
    labelSign(*reset_, tr("Reset"), tr("Reset score"));
    reset_->setVisible(app_.activity().parts().resetButton);
}

} // namespace tictactoe
