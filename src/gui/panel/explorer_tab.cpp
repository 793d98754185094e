#include "gui/panel/explorer_tab.h"

#include "app/speech/explorer_text.h"
#include "app/speech/names.h"
#include "app/speech/stones.h"
#include "gui/look/colours.h"
#include "gui/look/stone_shapes.h"
#include "gui/panel/scope_boxes.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/message_line.h"
#include "gui/widgets/screen_reader_mute.h"
#include "gui/widgets/spoken_lists.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace tictactoe {

namespace {

// It asks for a few rows, and takes whatever more there is.
class PlayedMoves : public QListWidget {
public:
    using QListWidget::QListWidget;

    QSize minimumSizeHint() const override { return {0, 4 * (fontMetrics().height() * 3 / 2)}; }
    QSize sizeHint() const override { return minimumSizeHint(); }
};

} // namespace

class ExplorerTab::RowPainter : public QStyledItemDelegate {
public:
    explicit RowPainter(ExplorerTab& tab) : QStyledItemDelegate(&tab), tab_(tab) {}

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() * 3 / 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const std::vector<ExploredMove>& moves = tab_.shown_.moves;
        if (index.row() >= std::ssize(moves)) {
            return;
        }
        const ExploredMove& move = moves[index.row()];
        const BoardColours colours(option.palette);
        const int line = option.fontMetrics.height();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(colours.ink, 2));
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 5, 5);
        }
        QRect room = option.rect.adjusted(6, 0, -6, 0);
        const auto write = [&](const QString& text, int width, const QColor& colour,
                               Qt::Alignment edge) {
            painter->setPen(colour);
            painter->drawText(QRect(room.topLeft(), QSize(width, room.height())),
                              static_cast<int>(edge | Qt::AlignVCenter), text);
            room.setLeft(room.left() + width + line / 3);
        };
        const Mark mover = tab_.position_.toMove();
        write(ExplorerText::letter(index.row()), line * 3 / 4, colours.quiet, Qt::AlignLeft);
        write(ExplorerText::place(tab_.position_.rules(), move), line * 5 / 2, colours.ink,
              Qt::AlignLeft);
        write(QLocale().toString(move.results.games),
              option.fontMetrics.horizontalAdvance(QLocale().toString(moves.front().results.games)),
              colours.ink, Qt::AlignRight);
        if (move.results.finished() > 0) {
            write(QLocale().toString(move.results.percentFor(mover)) + '%', line * 5 / 2,
                  colours.quiet, Qt::AlignRight);
            paintBar(*painter, room.adjusted(0, line * 2 / 5, 0, -line * 2 / 5), move.results,
                     colours);
        }
        painter->restore();
    }

private:
    // X's wins, the draws and O's wins. The draws are hatched, so that no colour is needed.
    static void paintBar(QPainter& painter, const QRectF& bar, const Results& results,
                         const BoardColours& colours) {
        const auto brushOf = [&](Mark mark) {
            return QBrush(showsStones() ? stoneColour(mark) : colours.of(mark));
        };
        QRectF part(bar.topLeft(), QSizeF(0, bar.height()));
        for (const auto& [outcome, brush] :
             {std::pair(Outcome::XWins, brushOf(Mark::X)),
              std::pair(Outcome::Draw, QBrush(colours.quiet, Qt::Dense4Pattern)),
              std::pair(Outcome::OWins, brushOf(Mark::O))}) {
            part = {part.topRight(),
                    QSizeF(bar.width() * results.of(outcome) / results.finished(), bar.height())};
            painter.fillRect(part, brush);
        }
        painter.setPen(QPen(colours.quiet, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(bar);
    }

    ExplorerTab& tab_;
};

ExplorerTab::ExplorerTab(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace), count_(new MessageLine(this)),
      moves_(new PlayedMoves(this)), scope_(makeButton("scope", this)),
      games_(makeButton("exploredGames", this)) {
    count_->setObjectName("explored");
    count_->setForegroundRole(QPalette::PlaceholderText);
    moves_->setObjectName("playedMoves");
    moves_->setFrameShape(QFrame::NoFrame);
    moves_->setItemDelegate(new RowPainter(*this));
    moves_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    moves_->installEventFilter(this);
    moves_->viewport()->installEventFilter(this);
    speakRowOnEntry(*moves_);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(scope_, 1);
    row->addWidget(games_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(count_);
    layout->addWidget(moves_, 1);
    layout->addLayout(row);

    connect(moves_, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { play(index.row()); });
    connect(scope_, &QPushButton::clicked, this, &ExplorerTab::narrow);
    connect(games_, &QPushButton::clicked, this,
            [this] { app_.commands.invoke(Command::Library); });
    connect(&app_.session.finder, &GameFinder::answered, this, [this](bool isNew) {
        if (const Exploration* explored = exploration();
            explored != nullptr && isNew && isVisible() && !app_.activity().runsByItself()) {
            app_.narrator.mention(ExplorerText::summary(app_.match().board(), *explored));
        }
    });
}

const Exploration* ExplorerTab::exploration() const {
    return app_.session.finder.explorationOf(app_.match().board());
}

void ExplorerTab::refresh() {
    const GameFinder& finder = app_.session.finder;
    const Exploration* explored = exploration();
    nameForEar(*moves_, tr("Moves played here"));
    scope_->setText(tr("Which games…"));
    games_->setText(tr("List them"));
    if (!canBeExplored(app_.match().rules())) {
        shown_ = {};
        moves_->clear();
        count_->setMessage(
            tr("In this game the order of the moves matters, so it has no explorer."));
    }
    if (explored == nullptr) {
        return;
    }
    const GameScope& scope = finder.query().scope;
    count_->setMessage(paragraph(
        {scope == GameScope() ? QString()
                              : ScopeBoxes::summary(scope, finder.found().collections) + '.',
         ExplorerText::count(*explored)}));
    // The summary is spoken, and names the first row.
    const ScreenReaderMute mute;
    const bool isElsewhere = std::exchange(position_, app_.match().board()) != app_.match().board();
    shown_ = *explored;
    setRowCount(*moves_, std::ssize(shown_.moves));
    for (int row = 0; row < moves_->count(); ++row) {
        moves_->item(row)->setText(ExplorerText::move(position_, shown_.moves[row]));
    }
    if (isElsewhere || moves_->currentRow() < 0) {
        setCurrentRowQuietly(*moves_, 0);
    }
    moves_->viewport()->update();
}

void ExplorerTab::takeFocus() {
    moves_->setFocus();
}

void ExplorerTab::play(int row) {
    if (row < 0 || row >= std::ssize(shown_.moves) || position_ != app_.match().board()) {
        return;
    }
    if (const std::optional<Cell> cell = shown_.moves[row].cell) {
        app_.request(action::ChooseCell{*cell});
    } else {
        app_.narrator.say(tr("Open one of those games to go on after the pass."));
    }
}

void ExplorerTab::narrow() {
    GameFinder& finder = app_.session.finder;
    ScopeBoxes::ask(app_.window, finder.query().scope, finder.found().collections,
                    [&finder](const GameScope& scope) {
                        GameQuery query = finder.query();
                        query.scope = scope;
                        finder.setQuery(query);
                    });
}

bool ExplorerTab::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Left) {
        app_.commands.invoke(Command::PreviousPosition);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Right) {
        play(moves_->currentRow());
    } else {
        // The first click has played a move, and the rows are others by now.
        return event->type() == QEvent::MouseButtonDblClick;
    }
    return true;
}

} // namespace tictactoe
