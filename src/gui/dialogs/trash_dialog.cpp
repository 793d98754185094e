#include "gui/dialogs/trash_dialog.h"

#include "app/speech/history_text.h"
#include "gui/dialogs/prompts.h"
#include "gui/input/double_click_guard.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/message_line.h"
#include "gui/widgets/spoken_lists.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QEvent>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace tictactoe {

TrashDialog::TrashDialog(Store& store, QWidget* parent)
    : QDialog(parent), store_(store), trash_(store), list_(new QListWidget(this)),
      note_(new MessageLine(this)) {
    setWindowTitle(tr("Trash"));
    list_->setObjectName("trash");
    list_->setAccessibleName(tr("Trash"));
    list_->setWordWrap(true);
    list_->setSpacing(2);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    speakRowOnEntry(*list_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    QPushButton* bringBack = buttons->addButton(tr("Bring back"), QDialogButtonBox::ActionRole);
    bringBack->setObjectName("bringBack");
    bringBack->setDefault(true);
    // The second click would take the next item, which can be the file that the first has replaced.
    bringBack->setProperty(takesSingleClicks, true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list_, 1);
    layout->addWidget(note_);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(bringBack, &QPushButton::clicked, this, &TrashDialog::restore);
    connect(list_, &QListWidget::itemDoubleClicked, this, &TrashDialog::restore);
    resizeInLines(*this, 40, 26);
    reload();
}

void TrashDialog::reload(const QString& message) {
    trash_.list(this, [this, message](const std::vector<TrashItem>& items) {
        const int row = std::max(list_->currentRow(), 0);
        list_->clear();
        for (const TrashItem& item : items) {
            (new QListWidgetItem(HistoryText::inTrash(item, store_.data().preferences), list_))
                ->setData(Qt::UserRole, item.id);
        }
        list_->setCurrentRow(std::min(row, list_->count() - 1));
        const QString state =
            items.empty() ? tr("The trash is empty.")
                          : tr("What is deleted, reset or saved over stays here for 30 days.");
        // Orca reads this note when the last row goes, so it must not repeat the message.
        note_->setMessage(message.isEmpty() || items.empty() ? state : message);
        if (!message.isEmpty() || items.empty()) {
            announce(*this, message.isEmpty() ? state : message);
        }
    });
}

void TrashDialog::restore() {
    const QListWidgetItem* item = list_->currentItem();
    if (item == nullptr) {
        announce(*this, tr("The trash is empty."));
        return;
    }
    trash_.restore(item->data(Qt::UserRole).toLongLong(), this, [this](const DiskFailure& failure) {
        reload(failure ? tr("It cannot be brought back. %1").arg(*failure) : tr("It is back."));
    });
}

} // namespace tictactoe
