#include "gui/panel/comment_box.h"

#include "gui/widgets/buttons.h"

#include <QScopedValueRollback>

namespace tictactoe {

CommentBox::CommentBox(const Workspace& workspace, QWidget* parent)
    : QPlainTextEdit(parent), app_(workspace) {
    setObjectName("comment");
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!filling_) {
            shown_ = toPlainText().toStdString();
            app_.controller.edit(TreeEdit::Comment, shown_);
        }
    });
}

void CommentBox::refresh() {
    setPlaceholderText(tr("Comment on this move"));
    nameForEar(*this, placeholderText());
    const std::string& comment = app_.match().tree()[app_.match().current()].comment;
    if (comment != shown_) {
        const QScopedValueRollback guard(filling_, true);
        shown_ = comment;
        setPlainText(QString::fromStdString(comment));
    }
}

QSize CommentBox::sizeHint() const {
    return {0, 3 * fontMetrics().lineSpacing() + 12};
}

QSize CommentBox::minimumSizeHint() const {
    return {0, fontMetrics().lineSpacing() + 12};
}

} // namespace tictactoe
