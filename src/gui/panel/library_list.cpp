#include "gui/panel/library_list.h"

#include "app/speech/names.h"
#include "gui/input/key_layout.h"
#include "gui/menus/key_router.h"
#include "gui/panel/history_model.h"
#include "gui/panel/scope_boxes.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/choice_box.h"
#include "gui/widgets/search_field.h"
#include "gui/widgets/spoken_lists.h"

#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QListView>
#include <QMenu>

#include <algorithm>

namespace tictactoe {

LibraryList::LibraryList(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace), finder_(workspace.session.finder), edits_(workspace),
      model_(new HistoryModel(finder_, workspace.store, this)),
      search_(new SearchField(this)), boxes_{new ChoiceBox("collection", this),
                                             new ChoiceBox("listedRule", this),
                                             new ChoiceBox("kind", this),
                                             new ChoiceBox("order", this)},
      boxGrid_(new QGridLayout), position_(makeButton("anyPosition", this)),
      list_(new QListView(this)) {
    search_->setObjectName("search");
    list_->setObjectName("history");
    list_->setModel(model_);
    list_->setItemDelegate(new HistoryRowPainter(this));
    list_->setUniformItemSizes(true);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setProperty(keepsSelectionKeys, true);
    speakRowOnEntry(*list_);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(search_);
    layout->addLayout(boxGrid_);
    layout->addWidget(position_);
    layout->addWidget(list_, 1);
    layout->addLayout(makeButtons());
    connectFilters();
    connect(&finder_, &GameFinder::answered, this, &LibraryList::follow);
    activateOnReturn(*list_);
    connect(list_, &QListView::activated, this, &LibraryList::open);
}

QLayout* LibraryList::makeButtons() {
    constexpr int inARow = 3;
    const std::array<std::pair<const char*, std::function<void()>>, 6> deeds = {
        {{"openGame", [this] { open(); }},
         {"exportGames", [this] { withSelected(&LibraryEdits::exportGames); }},
         {"deleteGames", [this] { withSelected(&LibraryEdits::remove); }},
         {"importGames", [this] { app_.commands.invoke(Command::Import); }},
         {"explore", [this] { app_.commands.invoke(Command::Explorer); }},
         {"moreOfLibrary", [this] { showMoreMenu(); }}}};
    auto* grid = new QGridLayout;
    for (int index = 0; index < std::ssize(deeds); ++index) {
        grid->addWidget(buttons_.at(index) = makeButton(deeds.at(index).first, this),
                        index / inARow, index % inARow);
        connect(buttons_.at(index), &QPushButton::clicked, this, deeds.at(index).second);
    }
    buttons_.front()->setProperty("primary", true);
    return grid;
}

void LibraryList::connectFilters() {
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        changeQuery([&](GameQuery& query) { query.words = text; });
    });
    connect(search_, &QLineEdit::returnPressed, this, &LibraryList::takeFocus);
    connect(position_, &QPushButton::clicked, this, [this] {
        changeQuery([](GameQuery& query) { query.position.reset(); });
        takeFocus();
    });
    const std::array<std::function<void(GameQuery&, int)>, 4> changes = {
        [this](GameQuery& query, int index) {
            query.scope.collection = ScopeBoxes::collectionAt(index, finder_.found().collections);
        },
        [](GameQuery& query, int index) { query.scope.rule = ScopeBoxes::ruleAt(index); },
        [](GameQuery& query, int index) { query.kind = static_cast<GameQuery::Kind>(index); },
        [](GameQuery& query, int index) { query.order = static_cast<GameQuery::Order>(index); }};
    std::size_t place = 0;
    for (ChoiceBox* box : boxes_) {
        connect(box, &ChoiceBox::chosen, this,
                [this, change = changes.at(place++)](int index, const QString& spoken) {
                    app_.narrator.mention(spoken);
                    changeQuery([&](GameQuery& query) { change(query, index); });
                });
    }
}

void LibraryList::changeQuery(const std::function<void(GameQuery&)>& change) {
    GameQuery query = finder_.query();
    change(query);
    owesCount_ = true;
    finder_.setQuery(std::move(query));
}

QString LibraryList::countText() const {
    return tr("%Ln game(s)", nullptr, finder_.found().count);
}

void LibraryList::refresh() {
    const GameQuery& query = finder_.query();
    search_->setWords(tr("Search"), tr("Player, event, date or comment"));
    if (search_->text() != query.words) {
        search_->setText(query.words);
    }
    nameForEar(*list_, tr("Library"));
    ScopeBoxes::fill(*boxes_[0], *boxes_[1], query.scope, finder_.found().collections);
    boxes_[2]->fill(tr("Result"),
                    {tr("All"), tr("Won"), tr("Lost"), Names::outcome(Outcome::XWins),
                     Names::outcome(Outcome::OWins), tr("Drawn"), tr("Unfinished"), tr("Studies")},
                    static_cast<int>(query.kind));
    boxes_[3]->fill(countText(),
                    {tr("Newest first"), tr("Oldest first"), tr("By player"), tr("By event"),
                     tr("Longest first")},
                    static_cast<int>(query.order));
    search_->setFixedHeight(boxes_[0]->box().sizeHint().height());
    position_->setText(tr("These reached the explored position. Show all"));
    position_->setVisible(query.position && !app_.activity().parts().board);
    const QStringList texts = {tr("Open"),    tr("Export…"),  tr("Delete…"),
                               tr("Import…"), tr("Explorer"), tr("More…")};
    for (int index = 0; index < texts.size(); ++index) {
        buttons_.at(index)->setText(texts[index]);
    }
}

void LibraryList::takeFocus() {
    list_->setFocus();
}

void LibraryList::showEvent(QShowEvent* /*event*/) {
    app_.session.library.takeInFiles();
    isFirstAnswer_ = true;
    finder_.setListShown(true);
}

void LibraryList::hideEvent(QHideEvent* /*event*/) {
    finder_.setListShown(false);
}

void LibraryList::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int linesForOneRow = 40;
    const int inARow = width() >= linesForOneRow * fontMetrics().height() ? 4 : 2;
    for (int index = 0; index < std::ssize(boxes_); ++index) {
        boxGrid_->removeWidget(boxes_.at(index));
        boxGrid_->addWidget(boxes_.at(index), index / inARow, index % inARow);
        boxGrid_->setColumnStretch(index, index < inARow ? 1 : 0);
    }
}

void LibraryList::keyPressEvent(QKeyEvent* event) {
    isDeleteKey(event->key()) ? withSelected(&LibraryEdits::remove) : QWidget::keyPressEvent(event);
}

// Only when the current game has left the list does the one in its place become current.
void LibraryList::follow(bool isNew) {
    if (!isVisible()) {
        return;
    }
    const int row = std::max(list_->currentIndex().row(), 0);
    model_->follow();
    refresh();
    const bool isAsked = isNew && std::exchange(owesCount_, false);
    const auto opened = static_cast<int>(finder_.found().ids.indexOf(finder_.openedGame()));
    const bool isBesideOpened = app_.activity().parts().board && !list_->hasFocus();
    if (opened >= 0 && !isAsked && (isFirstAnswer_ || isBesideOpened)) {
        setCurrentRowQuietly(*list_, opened);
    } else if (isAsked || !list_->currentIndex().isValid()) {
        setCurrentRowQuietly(*list_, isNew ? 0 : std::min(row, model_->rowCount() - 1));
    }
    if (isAsked) {
        app_.narrator.mention(countText());
    }
    if (std::exchange(isFirstAnswer_, false) && finder_.query() == GameQuery() &&
        model_->rowCount() == 0) {
        app_.narrator.say(tr("There are no games here yet."));
    }
}

void LibraryList::open() {
    if (list_->currentIndex().isValid()) {
        finder_.open(list_->currentIndex().row());
    } else {
        app_.narrator.say(tr("Choose a game first."));
    }
}

void LibraryList::withSelected(void (LibraryEdits::*edit)(const QList<qint64>&)) {
    QModelIndexList rows = list_->selectionModel()->selectedIndexes();
    std::sort(rows.begin(), rows.end());
    QList<qint64> ids;
    for (const QModelIndex& index : rows) {
        ids << model_->entryAt(index.row()).id;
    }
    if (ids.isEmpty()) {
        app_.narrator.say(tr("Choose a game first."));
    } else if (ids.size() == model_->rowCount() && model_->canFetchMore({})) {
        app_.session.library.findAll(
            finder_.query(), this, [this, edit](const QList<qint64>& all) { (edits_.*edit)(all); });
    } else {
        (edits_.*edit)(ids);
    }
}

void LibraryList::showMoreMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Command command :
         {Command::Open, Command::ImportFolder, Command::SetUp, Command::Trash}) {
        menu->addAction(&app_.commands[command]);
    }
    menu->addSeparator();
    menu->addAction(tr("Add the games to a collection…"), this,
                    [this] { withSelected(&LibraryEdits::addToCollection); });
    const bool isNamed = finder_.query().scope.collection > 0;
    menu->addAction(tr("Rename this collection…"), &edits_, &LibraryEdits::renameCollection)
        ->setEnabled(isNamed);
    menu->addAction(tr("Delete this collection…"), &edits_, &LibraryEdits::removeCollection)
        ->setEnabled(isNamed);
    menu->popup(buttons_.back()->mapToGlobal(buttons_.back()->rect().bottomLeft()));
}

} // namespace tictactoe
