#include "gui/dialogs/prompts.h"

#include "gui/widgets/announcer.h"
#include "gui/widgets/choice_box.h"
#include "gui/widgets/search_field.h"
#include "gui/widgets/spoken_lists.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QStandardPaths>
#include <QVBoxLayout>

#include <algorithm>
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

struct PromptText {
    Q_DECLARE_TR_FUNCTIONS(PromptText)
};

// It hides the lines that lack one of its words.
QWidget* makeSearchOver(QListWidget& list) {
    auto* field = new SearchField(list.parentWidget());
    field->setWords(PromptText::tr("Search"), PromptText::tr("Words to search for"));
    QObject::connect(field, &QLineEdit::textChanged, &list, [&list](const QString& text) {
        const QStringList words = text.split(' ', Qt::SkipEmptyParts);
        int first = -1;
        for (int row = list.count() - 1; row >= 0; --row) {
            const QString line = list.item(row)->text();
            const bool fits = std::all_of(words.begin(), words.end(), [&](const QString& word) {
                return line.contains(word, Qt::CaseInsensitive);
            });
            list.setRowHidden(row, !fits);
            first = fits ? row : first;
        }
        setCurrentRowQuietly(list, first);
    });
    return field;
}

QFileDialog* makeFileDialog(QWidget& parent, const FileRequest& request) {
    auto* dialog =
        new QFileDialog(&parent, request.title, lastFolder(), request.filters.join(";;"));
    new PlainPrompts(*dialog);
    return dialog;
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
    constexpr int mostLinesWithoutSearch = 20;
    if (lines.size() > mostLinesWithoutSearch) {
        layout->addWidget(makeSearchOver(*list));
    }
    layout->addWidget(list);
    layout->addWidget(okAndCancel(dialog));
    QObject::connect(list, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, &parent, [list, chosen] {
        if (list->currentRow() >= 0 && !list->isRowHidden(list->currentRow())) {
            chosen(list->currentRow());
        }
    });
    resizeInLines(*dialog, 32, 22);
    present(dialog);
}

void chooseFile(QWidget& parent, const FileRequest& request,
                const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = makeFileDialog(parent, request);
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

void chooseFiles(QWidget& parent, const FileRequest& request,
                 const std::function<void(const QStringList&)>& chosen) {
    QFileDialog* dialog = makeFileDialog(parent, request);
    dialog->setFileMode(request.filters.isEmpty() ? QFileDialog::Directory
                                                  : QFileDialog::ExistingFiles);
    QObject::connect(
        dialog, &QFileDialog::filesSelected, &parent,
        [chosen](const QStringList& paths) {
            if (!paths.isEmpty()) {
                lastFolder() = QFileInfo(paths.front()).absolutePath();
                chosen(paths);
            }
        },
        Qt::QueuedConnection);
    present(dialog);
}

void askForText(QWidget& parent, const TextRequest& request,
                const std::function<void(const QString&)>& given) {
    constexpr int longest = 200;
    auto* dialog = new QDialog(&parent);
    dialog->setWindowTitle(request.title);
    auto* field = new QLineEdit(request.text, dialog);
    field->setObjectName("text");
    field->setMaxLength(longest);
    field->setTextMargins(4, 4, 4, 4);
    field->selectAll();
    auto* layout = new QFormLayout(dialog);
    layout->addRow(request.label, field);
    if (!request.suggestions.isEmpty()) {
        auto* list = new QListWidget(dialog);
        list->setAccessibleName(request.label);
        list->addItems(request.suggestions);
        QObject::connect(list, &QListWidget::itemSelectionChanged, field, [list, field] {
            for (const QListWidgetItem* item : list->selectedItems()) {
                field->setText(item->text());
            }
        });
        layout->addRow(list);
    }
    for (const TextRequest::Box& wanted : request.boxes) {
        auto* box = new ChoiceBox(wanted.name, dialog);
        box->fill(wanted.label, wanted.items, 0);
        layout->addRow(box);
        QObject::connect(box, &ChoiceBox::chosen, dialog,
                         [dialog, chosen = wanted.chosen](int index, const QString& spoken) {
                             chosen(index);
                             announce(*dialog, spoken);
                         });
    }
    layout->addRow(okAndCancel(dialog));
    QObject::connect(dialog, &QDialog::accepted, &parent,
                     [field, given] { given(field->text().simplified()); });
    resizeInLines(*dialog, 28, 1);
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
