#include "gui/panel/study_panel.h"

#include "gui/look/game_style.h"
#include "gui/panel/analysis_tab.h"
#include "gui/panel/comment_box.h"
#include "gui/panel/explorer_tab.h"
#include "gui/panel/move_view.h"
#include "gui/panel/review_tab.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/screen_reader_mute.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QTabBar>

namespace tictactoe {
namespace {

constexpr int tabCount = static_cast<int>(Tab::Explorer) + 1;

} // namespace

StudyPanel::StudyPanel(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace), tabs_(new QTabBar(this)),
      close_(makeButton("closePanel", this)) {
    setObjectName("panel");
    tabs_->setObjectName("tabs");
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideNone);
    for (int index = 0; index < tabCount; ++index) {
        tabs_->addTab({});
    }
    auto* top = new QHBoxLayout;
    top->addWidget(tabs_, 1);
    top->addWidget(close_);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(6, 4, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(makePages(), 1);
    layout->addWidget(makeSteps());

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        if (tab_ != static_cast<Tab>(index)) {
            app_.request(action::ShowTab{static_cast<Tab>(index)});
        }
    });
    connect(close_, &QPushButton::clicked, this, [this] {
        if (app_.commands[Command::MoveList].isChecked()) {
            app_.commands[Command::MoveList].trigger();
        }
        app_.request(action::ShowTab{});
    });
    connect(moves_, &QWidget::customContextMenuRequested, this,
            [this](QPoint place) { showMoveMenu(moves_->viewport()->mapToGlobal(place)); });
}

// It scrolls only in a window that is too small for a whole tab.
QWidget* StudyPanel::makePages() {
    auto* area = new QScrollArea(this);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setBackgroundRole(QPalette::Base);
    auto* pages = new QWidget(area);
    auto* layout = new QVBoxLayout(pages);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(analysis_ = new AnalysisTab(app_, pages));
    layout->addWidget(review_ = new ReviewTab(app_, pages));
    layout->addWidget(explorer_ = new ExplorerTab(app_, pages), 3);
    layout->addWidget(moves_ = new MoveView(app_, pages), 2);
    layout->addWidget(comment_ = new CommentBox(app_, pages));

    area->setWidget(pages);
    return area;
}

QWidget* StudyPanel::makeSteps() {
    steps_ = new QWidget(this);
    auto* layout = new QHBoxLayout(steps_);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    constexpr std::array names = {"toStart", "back", "forward", "toEnd"};
    for (int index = 0; index < std::ssize(names); ++index) {
        QPushButton* button = stepButtons_.at(index) = makeButton(names.at(index), steps_);
        button->setAutoRepeat(index == 1 || index == 2);
        layout->addWidget(button, 1);
        connect(button, &QPushButton::clicked, this,
                [this, index] { app_.commands.invoke(Command::FirstPosition + index); });
    }
    layout->addWidget(more_ = makeButton("more", steps_), 1);
    connect(more_, &QPushButton::clicked, this,
            [this] { showMoveMenu(more_->mapToGlobal(more_->rect().bottomLeft())); });
    return steps_;
}

void StudyPanel::showMoveMenu(QPoint place) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    using enum Command;
    for (const std::vector<Command>& group : {std::vector{Comment, MarkBoard, FindComment, Details},
                                              {Promote, RemoveVariation, AddLine, SetUp},
                                              {Turn, Mirror},
                                              {PlayOn, ComputerMove, Handout},
                                              {PreviousGame, NextGame}}) {
        menu->addSeparator();
        for (const Command command : group) {
            menu->addAction(&app_.commands[command]);
        }
    }
    menu->popup(place);
}

void StudyPanel::setTab(std::optional<Tab> tab, bool closable) {
    close_->setVisible(closable);
    if (std::exchange(tab_, tab) == tab) {
        return;
    }
    if (tab) {
        {
            // Orca would take the newly selected tab for the focus.
            const auto mute = tabs_->hasFocus() ? nullptr : std::make_unique<ScreenReaderMute>();
            tabs_->setCurrentIndex(static_cast<int>(*tab));
        }
        refresh();
    }
    analysis_->setVisible(tab == Tab::Analysis);
    review_->setVisible(tab == Tab::Review);

    explorer_->setVisible(tab == Tab::Explorer);

    setVisible(tab.has_value());
}

void StudyPanel::refresh() {
    const QStringList titles = {tr("Moves"), tr("Analysis"), tr("Review"), tr("Explorer")};
    for (int index = 0; index < tabCount; ++index) {
        if (tabs_->tabText(index) != titles[index]) {
            tabs_->setTabText(index, titles[index]);
        }
    }
    labelSign(*close_, QChar(0xd7), tr("Close the panel"));
    const QStringList signs = {"|‹", "‹", "›", "›|"};
    for (int index = 0; index < signs.size(); ++index) {
        labelSign(*stepButtons_.at(index), signs[index],
                  Commands::nameOf(Command::FirstPosition + index));
    }
    more_->setText(tr("More…"));

    moves_->refresh();
    comment_->refresh();
    analysis_->refresh();
    review_->refresh();
    if (tab_ == Tab::Explorer) {
        explorer_->refresh();
    }
    // A study's comment shares the room with the moves, under every tab.
    const bool hasComment = !app_.match().tree()[app_.match().study().current()].comment.empty();
    const bool isStudied = app_.activity().place() == Place::Library;
    comment_->setVisible(tab_ == Tab::Moves || (hasComment && isStudied) || comment_->hasFocus());
    static_cast<QBoxLayout*>(comment_->parentWidget()->layout())
        ->setStretchFactor(comment_, isStudied || hasComment ? 2 : 0);
}

void StudyPanel::editComment() {
    comment_->setFocus();
    comment_->moveCursor(QTextCursor::End);
}

void StudyPanel::focusExplorer() {
    explorer_->takeFocus();
}

void StudyPanel::addAnalysedLine() {
    analysis_->addLine();
}

bool StudyPanel::stepPreview(int moves) {
    return !app_.session.coach.preview().empty() && app_.activity().movesShownOfLine() == 0 &&
           analysis_->step(moves);
}

void StudyPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawCard(painter, rect(), palette(), palette().base().color(), false);
}

} // namespace tictactoe
