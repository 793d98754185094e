#include "gui/panel/review_tab.h"

#include "app/speech/names.h"
#include "app/speech/review_text.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/message_line.h"
#include "gui/widgets/plot.h"

#include <QBoxLayout>
#include <QProgressBar>

#include <algorithm>

namespace tictactoe {

ReviewTab::ReviewTab(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace), progress_(new QProgressBar(this)), graph_(new Plot(this)),
      summary_(new MessageLine(this)) {
    summary_->setObjectName("summary");
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    constexpr std::array commands = {Command::PreviousMistake, Command::Retry,
                                     Command::NextMistake};
    constexpr std::array names = {"previousMistake", "retry", "nextMistake"};
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index] = makeButton(names.at(index), this);
        row->addWidget(buttons_[index], index == 0 ? 0 : 1);
        connect(buttons_[index], &QPushButton::clicked, this,
                [this, command = commands.at(index)] { app_.commands.invoke(command); });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(progress_);
    layout->addWidget(graph_);
    layout->addWidget(summary_);
    layout->addLayout(row);

    const Reviewer& reviewer = app_.session.reviewer;
    connect(&reviewer, &Reviewer::changed, this, &ReviewTab::refresh);
    connect(&reviewer, &Reviewer::progressed, progress_, &QProgressBar::setValue);
    connect(graph_, &Plot::pointChosen, &reviewer, &Reviewer::goToMove);
}

void ReviewTab::refresh() {
    const Reviewer& reviewer = app_.session.reviewer;
    const Review& review = reviewer.review();
    progress_->setVisible(reviewer.isReviewing());
    std::vector<double> chances;
    chances.reserve(review.moves.size());
    for (const ReviewedMove& move : review.moves) {
        chances.push_back(move.chanceOfX());
    }
    graph_->setLabels(Names::side(Mark::X), Names::side(Mark::O));
    graph_->setValues(chances);
    const std::vector<NodeId>& nodes = reviewer.nodes();
    graph_->setMarked(
        static_cast<int>(std::ranges::find(nodes, app_.match().study().current()) - nodes.begin()));
    summary_->setMessage(review.moves.empty() ? QString()
                                              : ReviewText::summary(review, Mark::X) + '\n' +
                                                    ReviewText::summary(review, Mark::O));
    labelSign(*buttons_[0], "‹ ?", tr("Previous mistake"));
    buttons_[1]->setText(tr("Try again"));
    labelSign(*buttons_[2], tr("Next mistake"), Commands::nameOf(Command::NextMistake));
}

} // namespace tictactoe
