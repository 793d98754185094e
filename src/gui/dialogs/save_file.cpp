#include "gui/dialogs/save_file.h"

#include "gui/dialogs/prompts.h"

#include <QWidget>

namespace tictactoe {

void saveFile(QWidget& parent, Store& store, SaveRequest request,
              const std::function<void()>& saved) {
    auto* saver = new FileSaver(store, std::move(request), &parent);
    QObject::connect(saver, &FileSaver::saved, &parent, saved);
    QObject::connect(saver, &FileSaver::failed, &parent,
                     [&parent](const QString& message) { inform(parent, message); });
    QObject::connect(saver, &FileSaver::asked, &parent,
                     [&parent, saver](const QString& question, bool canAddGame) {
                         std::vector<std::pair<QString, std::function<void()>>> answers;
                         if (canAddGame) {
                             answers.emplace_back(FileSaver::tr("Add it as another game"), [saver] {
                                 saver->answer(FileSaver::Answer::AddGame);
                             });
                         }
                         answers.emplace_back(FileSaver::tr("Save anyway"), [saver] {
                             saver->answer(FileSaver::Answer::SaveAnyway);
                         });
                         offer(parent, question, answers, [saver] { saver->deleteLater(); });
                     });
}

} // namespace tictactoe
