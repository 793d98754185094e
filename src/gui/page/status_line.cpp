#include "gui/page/status_line.h"

#include "app/storage/trouble_text.h"
#include "gui/dialogs/prompts.h"
#include "gui/look/colours.h"
#include "gui/look/game_style.h"
#include "gui/widgets/buttons.h"

#include <QLabel>

#include <algorithm>

namespace tictactoe {

StatusLine::StatusLine(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace), status_(new QLabel(this)),
      notice_(makeButton("notice", this)) {
    status_->setObjectName("status");
    status_->setTextFormat(Qt::PlainText);
    status_->setAlignment(Qt::AlignCenter);
    connect(notice_, &QPushButton::clicked, this,
            [this] { inform(app_.window, TroubleText::all(app_.store.troubles())); });
}

void StatusLine::refresh() {
    const auto& troubles = app_.store.troubles();
    notice_->setVisible(!troubles.empty());
    if (!troubles.empty()) {
        notice_->setText("! " + (app_.store.isSaved() ? tr("Notice") : tr("Not saved")));
        nameForEar(*notice_, TroubleText::all(troubles));
    }
    const BoardColours colours(palette());
    const auto [text, mood] = app_.activity().status();
    QPalette coloured;
    if (mood == Mood::Won || mood == Mood::Lost) {
        coloured.setColor(QPalette::WindowText, mood == Mood::Won ? colours.good : colours.bad);
    }
    status_->setPalette(coloured);
    status_->setText(text);
    fitText();
}

void StatusLine::resizeEvent(QResizeEvent* /*event*/) {
    fitText();
}

void StatusLine::fitText() {
    const int button = notice_->isHidden() ? 0 : notice_->sizeHint().width();
    notice_->setGeometry(width() - button, 0, button, height());
    status_->setGeometry(0, 0, width() - button, height());
    double factor = 1.5; // As the scores, which so share its font.
    // Each size costs a search for the font, so none is tried before the width is known.
    while (factor > 0.6 && testAttribute(Qt::WA_Resized) &&
           QFontMetrics(scaledFont(font(), factor, true)).horizontalAdvance(status_->text()) >
               status_->width() - 8) {
        factor -= 0.1;
    }
    status_->setFont(scaledFont(font(), factor, true));
}

} // namespace tictactoe
