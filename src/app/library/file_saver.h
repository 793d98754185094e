#pragma once

#include "app/files/save_plan.h"
#include "app/jobs/job.h"

namespace tictactoe {

class Store;

// Saves one file without making the screen wait, and then deletes itself. It never replaces the
// file by less than that holds without an answer to `asked`.
class FileSaver : public QObject {
    Q_OBJECT

public:
    enum class Answer : std::uint8_t { SaveAnyway, AddGame };

    FileSaver(Store& store, SaveRequest request, QObject* parent);
    ~FileSaver() override;

    // It asks again if the file has changed meanwhile. To decline, delete the saver.
    void answer(Answer given);
    [[nodiscard]] bool isBusy() const { return job_.isRunning(); }

signals:
    void asked(const QString& question, bool canAddGame);
    void saved();
    void failed(const QString& message);

private:
    void plan();
    // Empty if it must ask first, or cannot save.
    [[nodiscard]] std::optional<QByteArray> bytesToWrite(const SavePlan& latest) const;
    void follow(const SavePlan& latest);
    void finish(const QString& failure);
    [[nodiscard]] QString cannotSave(const QString& reason) const;

    Store& store_;
    std::shared_ptr<const SaveRequest> request_;
    // The file that the question was about, and the answer.
    FileBytes askedAbout_;
    std::optional<Answer> answer_;
    Job job_;
};

} // namespace tictactoe
