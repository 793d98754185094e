#include "gui/page/score_row.h"

#include "app/speech/stones.h"
#include "gui/dialogs/prompts.h"
#include "gui/look/colours.h"
#include "gui/look/game_style.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/link_button.h"
#include "gui/widgets/spoken_names.h"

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
            update();
        }
    }

    // A caption that is too wide takes a second line.
    [[nodiscard]] int heightAt(int width) const {
        const QFontMetrics words(captionFont());
        return QFontMetrics(numberFont()).height() +
               words.height() * (words.horizontalAdvance(caption()) > width - 2 * padding ? 2 : 1) +
               2 * padding;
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
        const QStringList words = caption().split(' ');
        const QString longest = *std::ranges::max_element(words, {}, &QString::size);
        painter.setFont(fontToFit(captionFont(), longest, width() - 2));
        painter.drawText(inside.adjusted(0, QFontMetrics(numberFont()).height(), 0, 0),
                         Qt::AlignHCenter | Qt::TextWordWrap, caption());
        if (figure_.mark && !showsStones()) {
            painter.setPen(BoardColours(palette()).of(*figure_.mark));
        }
        painter.setFont(numberFont());
        painter.drawText(inside, Qt::AlignHCenter | Qt::AlignTop, QString::number(figure_.value));
    }

private:
    static constexpr int padding = 3;

    [[nodiscard]] QFont numberFont() const { return scaledFont(font(), 1.5, true); }
    [[nodiscard]] QFont captionFont() const { return scaledFont(font(), 0.9); }
    [[nodiscard]] QString caption() const {
        return figure_.brief.isEmpty() ? figure_.caption : figure_.brief;
    }

    Readout::Figure figure_;
};

ScoreRow::ScoreRow(const Workspace& workspace, QWidget* parent) : QWidget(parent), app_(workspace) {
    constexpr std::array names = {"xWins", "oWins", "draws", "longestStreak", "currentStreak"};
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        tiles_[index] = new Tile(this);
        tiles_[index]->setObjectName(names.at(index));
    }
    record_ = new LinkButton("record", LinkButton::Look::Small, this);
    reset_ = new LinkButton("resetScore", LinkButton::Look::Small, this);

    connect(record_, &QPushButton::clicked, &app_.commands[Command::Statistics], &QAction::trigger);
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

    const QString record = Readout::record(app_.session.choices(), app_.store.data().scores);
    record_->setText(record.isEmpty() ? tr("Statistics and badges") : record);
    record_->setToolTip(tr("Statistics and badges"));
    for (QPushButton* button : {record_, reset_}) {
        button->setVisible(app_.activity().parts().storedScores);
    }
    updateGeometry();
    placeParts();
}

int ScoreRow::tileCount() const {
    return std::max(static_cast<int>(std::ranges::count(tiles_, false, &QWidget::isHidden)), 1);
}

int ScoreRow::tileHeight(int width) const {
    int height = 0;
    for (const Tile* tile : tiles_) {
        height = std::max(height, tile->isHidden() ? 0 : tile->heightAt(width / tileCount()));
    }
    return height;
}

int ScoreRow::heightForWidth(int width) const {
    return tileHeight(width) + (reset_->isHidden() ? 0 : reset_->sizeHint().height());
}

void ScoreRow::resizeEvent(QResizeEvent* /*event*/) {
    placeParts();
}

void ScoreRow::placeParts() {
    const int top = tileHeight(width());
    const int pitch = width() / tileCount();
    for (int index = 0; index < std::ssize(tiles_); ++index) {
        tiles_.at(index)->setGeometry(index * pitch, 0, pitch, top);
    }
    const int reset = fontMetrics().horizontalAdvance(reset_->text()) + fontMetrics().height() + 4;
    record_->setGeometry(0, top, width() - reset, height() - top);
    reset_->setGeometry(width() - reset, top, reset, height() - top);
}

} // namespace tictactoe
