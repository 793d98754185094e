#include "gui/panel/history_tab.h"

#include "app/speech/record_text.h"
#include "gui/dialogs/prompts.h"
#include "gui/input/key_router.h"
#include "gui/panel/history_model.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/choice_box.h"
#include "gui/widgets/spoken_lists.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>

#include <algorithm>

namespace tictactoe {

HistoryTab::HistoryTab(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace), model_(new HistoryModel(this)),
      search_(new QLineEdit(this)), kind_(new ChoiceBox("kind", this)), list_(new QListView(this)) {
    search_->setObjectName("search");
    search_->setTextMargins(4, 0, 4, 0);
    list_->setObjectName("history");
    list_->setFrameShape(QFrame::NoFrame);
    list_->setModel(model_);
    list_->setItemDelegate(new HistoryRowPainter(this));
    list_->setUniformItemSizes(true);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setProperty(keepsSelectionKeys, true);
    speakRowOnEntry(*list_);

    auto* top = new QHBoxLayout;
    top->addWidget(search_, 1, Qt::AlignBottom);
    top->addWidget(kind_);
    auto* bottom = new QHBoxLayout;
    constexpr std::array names = {"openGame", "exportGames", "deleteGames"};
    constexpr std::array handlers = {&HistoryTab::open, &HistoryTab::exportGames,
                                     &HistoryTab::remove};
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        bottom->addWidget(buttons_[index] = makeButton(names.at(index), this), 1);
        connect(buttons_[index], &QPushButton::clicked, this, handlers.at(index));
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(list_, 1);
    layout->addLayout(bottom);

    connect(&app_.session.history, &History::changed, this, &HistoryTab::reload);
    connect(list_, &QListView::activated, this, &HistoryTab::open);
    connect(search_, &QLineEdit::textChanged, this, &HistoryTab::filter);
    connect(search_, &QLineEdit::returnPressed, this, &HistoryTab::takeFocus);
    connect(kind_, &ChoiceBox::chosen, this, [this](int index, const QString& spoken) {
        chosenKind_ = index;
        app_.narrator.mention(spoken);
        filter();
    });
}

QString HistoryTab::countText() const {
    return tr("%n game(s)", nullptr, model_->rowCount());
}

void HistoryTab::refresh() {
    search_->setPlaceholderText(tr("Player, board or date"));
    nameForEar(*search_, tr("Search"));
    nameForEar(*list_, tr("History"));
    kind_->fill(countText(),
                {tr("All"), tr("Won"), tr("Lost"), tr("Drawn"), tr("Unfinished"), tr("Studies")},
                chosenKind_);
    search_->setFixedHeight(kind_->box().sizeHint().height());
    buttons_[0]->setText(tr("Open"));
    buttons_[1]->setText(tr("Export…"));
    buttons_[2]->setText(tr("Delete…"));
}

void HistoryTab::takeFocus() {
    list_->setFocus();
}

void HistoryTab::showEvent(QShowEvent* /*event*/) {
    speaksCount_ = true;
    reload();
}

void HistoryTab::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Delete ? remove() : QWidget::keyPressEvent(event);
}

void HistoryTab::reload() {
    if (!isVisible()) {
        return;
    }
    const auto take = [this](std::vector<HistoryEntry> entries) {
        const int row = std::max(list_->currentIndex().row(), 0);
        model_->setEntries(std::move(entries));
        refresh();
        if (std::exchange(speaksCount_, false) && model_->rowCount() == 0) {
            app_.narrator.say(tr("There are no games here yet."));
        }
        setCurrentRowQuietly(*list_, std::min(row, model_->rowCount() - 1));
    };
    app_.session.history.list(this, take, take);
}

void HistoryTab::filter() {
    model_->setFilter(search_->text(), static_cast<HistoryModel::Kind>(chosenKind_));
    setCurrentRowQuietly(*list_, 0);
    refresh();
    app_.narrator.mention(countText());
}

QStringList HistoryTab::selectedIds() const {
    QStringList ids;
    for (const QModelIndex& index : list_->selectionModel()->selectedIndexes()) {
        ids << model_->entryAt(index.row()).id;
    }
    if (ids.isEmpty()) {
        app_.narrator.say(tr("Choose a game first."));
    }
    return ids;
}

void HistoryTab::open() {
    if (!list_->currentIndex().isValid()) {
        app_.narrator.say(tr("Choose a game first."));
        return;
    }
    const QString id = model_->entryAt(list_->currentIndex().row()).id;
    app_.session.history.load(id, this, [this, id](PastGame past) {
        const QString notice = past.failure.value_or(RecordText::notice(past.reading));
        if (past.matchId == app_.match().id()) {
            app_.controller.goTo(app_.match().tree().endOfLine());
        } else if (!past.reading.games.empty()) {
            app_.controller.show(
                Match::reopened(past.matchId, std::move(past.reading.games.front())),
                Start::Opened);
        }
        app_.board.takeFocus();
        if (!notice.isEmpty()) {
            inform(app_.window, id + ".sgf: " + notice);
        }
    });
}

void HistoryTab::exportGames() {
    const QStringList ids = selectedIds();
    if (ids.isEmpty()) {
        return;
    }
    const int count = static_cast<int>(ids.size());
    chooseFile(app_.window,
               {tr("Export %n game(s)", nullptr, count), {tr("SGF games (*.sgf)")}, true},
               [this, ids](const QString& path) {
                   const QString name = QFileInfo(path).fileName();
                   app_.session.history.exportTo(
                       ids, path, this, [this, name](const DiskFailure& failure) {
                           failure
                               ? inform(app_.window, tr("Cannot save %1. %2").arg(name, *failure))
                               : app_.narrator.say(tr("Exported to %1.").arg(name));
                       });
               });
}

void HistoryTab::remove() {
    const QStringList ids = selectedIds();
    if (ids.isEmpty()) {
        return;
    }
    const int count = static_cast<int>(ids.size());
    confirm(app_.window, tr("Delete %n game(s) from the history?", nullptr, count), tr("Delete"),
            [this, ids] {
                app_.session.history.remove(ids, this, [this](const DiskFailure& failure) {
                    failure ? inform(app_.window, tr("Cannot delete. %1").arg(*failure))
                            : app_.narrator.say(tr("Deleted."));
                });
            });
}

} // namespace tictactoe
