#include "gui/panel/comment_box.h"

#include "gui/widgets/spoken_names.h"

#include <QScopedValueRollback>

namespace tictactoe {

CommentBox::CommentBox(const Workspace& workspace, QWidget* parent)
    : QPlainTextEdit(parent), app_(workspace) {
    setObjectName("comment");
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!filling_) {
            shown_ = toPlainText().toStdString();
            typing_ = true;
            app_.request(action::Comment{node_, shown_});
        }
    });
}

void CommentBox::refresh() {
    setPlaceholderText(tr("Comment on this move"));
    nameForEar(*this, placeholderText());
    const Match& match = app_.match();
    // A computer's move must not take the rest of a sentence with it.
    typing_ = typing_ && hasFocus() && match.id == matchId_ && !match.play.isStudying() &&
              match.tree().leadsTo(node_, match.study().current());
    node_ = typing_ ? node_ : match.study().current();
    matchId_ = match.id;
    const std::string& comment = match.tree()[node_].comment;
    if (comment != shown_) {
        const QScopedValueRollback guard(filling_, true);
        shown_ = comment;
        setPlainText(QString::fromStdString(comment));
    }
}

void CommentBox::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    refresh();
}

QSize CommentBox::sizeHint() const {
    return {0, 3 * fontMetrics().lineSpacing() + 12};
}

QSize CommentBox::minimumSizeHint() const {
    return {0, fontMetrics().lineSpacing() + 12};
}

} // namespace tictactoe
