#pragma once

#include "gui/widgets/pop_ups.h"

#include <QStringList>

#include <functional>
#include <vector>

// None of these waits for the answer, so the game never runs inside a second event loop.

namespace tictactoe {

// Sizes a window in lines of text, so that it grows with the font, but not past the screen.
void resizeInLines(QWidget& window, int width, int height);

// They accept or reject the dialog.
[[nodiscard]] QWidget* okAndCancel(QDialog* dialog);

// Calls back with the index of the chosen line. A long list can be searched.
void chooseFromList(QWidget& parent, const QString& title, const QStringList& lines, int current,
                    const std::function<void(int)>& chosen);

struct TextRequest {
    // A further choice, which starts on its first item.
    struct Box {
        const char* name;
        QString label;
        QStringList items;
        std::function<void(int)> chosen;
    };

    QString title;
    QString label;
    QString text = {};
    // They can be chosen instead of being typed.
    QStringList suggestions = {};
    std::vector<Box> boxes = {};
};

void askForText(QWidget& parent, const TextRequest& request,
                const std::function<void(const QString&)>& given);

struct FileRequest {
    QString title;
    // Each as "Games (*.sgf *.psq)". When saving, the chosen one gives a bare name its ending.
    QStringList filters = {};
    bool forSaving = false;
};

// Starts in the folder that was used last.
void chooseFile(QWidget& parent, const FileRequest& request,
                const std::function<void(const QString&)>& chosen);

// Without filters, it asks for a folder.
void chooseFiles(QWidget& parent, const FileRequest& request,
                 const std::function<void(const QStringList&)>& chosen);

// Each answer is a button's label and what it does. Cancel is the default, so that a stray Enter
// loses nothing.
void offer(QWidget& parent, const QString& question,
           const std::vector<std::pair<QString, std::function<void()>>>& answers,
           const std::function<void()>& declined = {});
void confirm(QWidget& parent, const QString& question, const QString& agreeLabel,
             const std::function<void()>& agreed, const std::function<void()>& declined = {});

} // namespace tictactoe
