#pragma once

#include <QStringList>

class QWidget;

namespace tictactoe {

// Lines to walk through with the cursor, in letters of one width.
void showAsText(QWidget& parent, const QString& title, const QStringList& lines);
// The same for sentences, which wrap.
void showReport(QWidget& parent, const QString& title, const QStringList& paragraphs);

} // namespace tictactoe
