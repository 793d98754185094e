#include "gui/dialogs/prompts.h"

#include "gui/widgets/spoken_lists.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QStandardPaths>
#include <QVBoxLayout>

#include <map>

namespace tictactoe {
namespace {

// Qt's file dialog quotes a file's name in its prompts, which take anything like markup for markup.
class PlainPrompts : public QObject {
public:
    explicit PlainPrompts(QFileDialog& dialog) : QObject(&dialog) {
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Polish && watched->parent() == parent()) {
            if (auto* box = qobject_cast<QMessageBox*>(watched)) {
                box->setTextFormat(Qt::PlainText);
            }
        }
        return false;
    }
};

QString& lastFolder() {
    static QString folder = [] {
        const QString documents =
            QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        return QFileInfo::exists(documents) ? documents : QDir::homePath();
    }();
    return folder;
}

QString endingIn(const QString& filter) {
    return filter.section("*.", 1, 1).section(')', 0, 0).trimmed();
}

} // namespace

void resizeInLines(QWidget& window, int width, int height) {
    const QSize wanted = QSize(width, height) * window.fontMetrics().height();
    window.resize(wanted.boundedTo(window.screen()->availableSize() * 0.92));
}

QWidget* okAndCancel(QDialog* dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, dialog);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

void chooseFromList(QWidget& parent, const QString& title, const QStringList& lines, int current,
                    const std::function<void(int)>& chosen) {
    auto* dialog = new QDialog(&parent);
    dialog->setWindowTitle(title);
    auto* list = new QListWidget(dialog);
    list->setAccessibleName(title);
    list->setUniformItemSizes(true);
    list->addItems(lines);
    setCurrentRowQuietly(*list, current);
    speakRowOnEntry(*list);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(list);
    layout->addWidget(okAndCancel(dialog));
    QObject::connect(list, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, &parent, [list, chosen] {
        if (list->currentRow() >= 0) {
            chosen(list->currentRow());
        }
    });
    resizeInLines(*dialog, 32, 22);
    present(dialog);
}

void chooseFile(QWidget& parent, const FileRequest& request,
                const std::function<void(const QString&)>& chosen) {
    auto* dialog =
        new QFileDialog(&parent, request.title, lastFolder(), request.filters.join(";;"));
    new PlainPrompts(*dialog);
    dialog->setAcceptMode(request.forSaving ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(request.forSaving ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    if (request.forSaving) {
        dialog->setDefaultSuffix(endingIn(request.filters.value(0)));
        QObject::connect(
            dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(endingIn(filter)); });
    }
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &parent,
        [chosen](const QString& path) {
            lastFolder() = QFileInfo(path).absolutePath();
            chosen(path);
        },
        Qt::QueuedConnection);
    present(dialog);
}

void offer(QWidget& parent, const QString& question,
           const std::vector<std::pair<QString, std::function<void()>>>& answers,
           const std::function<void()>& declined) {
    QMessageBox* box = messageBox(parent, question, QMessageBox::Cancel);
    std::map<const QAbstractButton*, std::function<void()>> deeds;
    for (const auto& [label, deed] : answers) {
        deeds[box->addButton(label, QMessageBox::AcceptRole)] = deed;
    }
    QObject::connect(box, &QDialog::finished, &parent, [box, deeds, declined] {
        if (const auto deed = deeds.find(box->clickedButton()); deed != deeds.end()) {
            deed->second();
        } else if (declined) {
            declined();
        }
    });
    present(box);
}

void confirm(QWidget& parent, const QString& question, const QString& agreeLabel,
             const std::function<void()>& agreed, const std::function<void()>& declined) {
    offer(parent, question, {{agreeLabel, agreed}}, declined);
}

} // namespace tictactoe
