#include "gui/dialogs/help_dialog.h"

#include "gui/dialogs/prompts.h"
#include "ui_help_dialog.h"

namespace tictactoe {

void showHelp(QWidget& parent, const std::vector<HelpSection>& sections) {
    auto* dialog = new QDialog(&parent);
    Ui::HelpDialog ui{};
    ui.setupUi(dialog);
    QString html;
    for (const HelpSection& section : sections) {
        html += "<h2>" + section.title.toHtmlEscaped() + "</h2>";
        for (const QString& paragraph : section.paragraphs) {
            html += "<p style='margin: 5px 0'>" + paragraph.toHtmlEscaped() + "</p>";
        }
    }
    ui.text->document()->setDocumentMargin(14);
    ui.text->setHtml(html);
    resizeInLines(*dialog, 38, 38);
    present(dialog);
}

} // namespace tictactoe
