#include "gui/dialogs/text_dialog.h"

#include "gui/dialogs/prompts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QPlainTextEdit>

namespace tictactoe {
namespace {

QPlainTextEdit& makeTextDialog(QWidget& parent, const QString& title, const QString& content) {
    auto* dialog = new QDialog(&parent);
    dialog->setWindowTitle(title);
    // It has no name, which would stand before every line on a braille display.
    auto* text = new QPlainTextEdit(content, dialog);
    text->setObjectName("text");
    text->setTabChangesFocus(true);
    // Read-only, but with a cursor for the braille line to follow.
    text->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text, 1);
    layout->addWidget(buttons);
    resizeInLines(*dialog, 38, 34);
    return *text;
}

} // namespace

void showAsText(QWidget& parent, const QString& title, const QStringList& lines) {
    QPlainTextEdit& text = makeTextDialog(parent, title, lines.join('\n'));
    QFont font = parent.font();
    font.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    font.setStyleHint(QFont::Monospace);
    text.setFont(font);
    text.setLineWrapMode(QPlainTextEdit::NoWrap);
    present(static_cast<QDialog*>(text.window()));
}

void showReport(QWidget& parent, const QString& title, const QStringList& paragraphs) {
    present(static_cast<QDialog*>(makeTextDialog(parent, title, paragraphs.join("\n\n")).window()));
}

} // namespace tictactoe
