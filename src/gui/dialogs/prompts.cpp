#include "gui/dialogs/prompts.h"

#include "app/text/names.h"

#include <QMessageBox>
#include <QPushButton>
#include <QScreen>

namespace tictactoe {
namespace {

QMessageBox* messageBox(QWidget& parent, const QString& text, QMessageBox::StandardButton button) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, Names::game(), {}, button, &parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setDefaultButton(button);
    return box;
}

} // namespace

void present(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void resizeInLines(QWidget& window, int width, int height) {
    const QSize wanted = QSize(width, height) * window.fontMetrics().height();
    window.resize(wanted.boundedTo(window.screen()->availableSize() * 0.92));
}

void inform(QWidget& parent, const QString& text) {
    present(messageBox(parent, text, QMessageBox::Ok));
}

void confirm(QWidget& parent, const QString& question, const QString& agreeLabel,
             const std::function<void()>& agreed, const std::function<void()>& declined) {
    QMessageBox* box = messageBox(parent, question, QMessageBox::Cancel);
    const QPushButton* agree = box->addButton(agreeLabel, QMessageBox::AcceptRole);
    QObject::connect(box, &QDialog::finished, &parent, [=] {
        if (box->clickedButton() == agree) {
            agreed();
        } else if (declined) {
            declined();
        }
    });
    present(box);
}

} // namespace tictactoe
