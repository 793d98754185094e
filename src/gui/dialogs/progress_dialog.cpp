#include "gui/dialogs/progress_dialog.h"

#include "app/speech/names.h"
#include "gui/dialogs/prompts.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/message_line.h"
#include "gui/widgets/pop_ups.h"
#include "gui/widgets/quiet_progress.h"

#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace tictactoe {

ProgressDialog::ProgressDialog(const QString& task, QWidget* parent)
    : QDialog(parent), bar_(new QuietProgress(this)) {
    setObjectName("progress");
    setWindowTitle(Names::game());
    auto* words = new MessageLine(this);
    words->setMessage(task);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(words);
    bar_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    layout->addWidget(bar_);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &timer_, &QTimer::stop);
    connect(&timer_, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            announce(*this, tr("%1% done.").arg(bar_->percent()));
        } else {
            resizeInLines(*this, 26, 1);
            present(this);
        }
        timer_.start(std::chrono::seconds(4));
    });
    timer_.start(std::chrono::milliseconds(400));
}

void ProgressDialog::setPercent(int percent) {
    bar_->setPercent(percent);
}

void ProgressDialog::end() {
    timer_.stop();
    hide();
    deleteLater();
}

} // namespace tictactoe
