#include "app/library/file_saver.h"

#include "app/library/store.h"

#include <QFileInfo>

namespace tictactoe {

FileSaver::FileSaver(Store& store, SaveRequest request, QObject* parent)
    : QObject(parent), store_(store), request_(std::make_shared<SaveRequest>(std::move(request))) {
    connect(&job_, &Job::failed, this,
            [this] { finish(cannotSave(tr("The file is too much for this computer's memory."))); });
    plan();
}

FileSaver::~FileSaver() {
    // Quitting just after Save must still save.
    try {
        if (const auto bytes = isBusy() ? bytesToWrite(SavePlan::of(*request_)) : std::nullopt) {
            store_.writeFile(request_->path, *bytes, &store_, [](const auto& /*failure*/) {});
        }
    } catch (const std::bad_alloc&) {
        qWarning("Out of memory while saving a file.");
    }
}

void FileSaver::answer(Answer given) {
    answer_ = given;
    plan();
}

void FileSaver::plan() {
    job_.start([request = request_](const Budget& /*budget*/) { return SavePlan::of(*request); },
               [this](const SavePlan& latest) { follow(latest); });
}

std::optional<QByteArray> FileSaver::bytesToWrite(const SavePlan& latest) const {
    if (answer_ == Answer::AddGame && latest.withGameAdded) {
        return latest.withGameAdded;
    }
    const bool isAgreed = answer_ == Answer::SaveAnyway && latest.target == askedAbout_;
    return isAgreed || latest.warning.isEmpty() ? latest.bytes : std::nullopt;
}

void FileSaver::follow(const SavePlan& latest) {
    if (const std::optional<QByteArray> bytes = bytesToWrite(latest)) {
        store_.writeFile(request_->path, *bytes, this, [this](const auto& failure) {
            finish(failure ? cannotSave(*failure) : QString());
        });
    } else if (latest.bytes) {
        askedAbout_ = latest.target;
        answer_.reset();
        emit asked(latest.warning, latest.withGameAdded.has_value());
    } else {
        finish(latest.warning);
    }
}

void FileSaver::finish(const QString& failure) {
    deleteLater();
    if (failure.isEmpty()) {
        emit saved();
    } else {
        emit failed(failure);
    }
}

QString FileSaver::cannotSave(const QString& reason) const {
    return tr("Cannot save %1. %2").arg(QFileInfo(request_->path).fileName(), reason);
}

} // namespace tictactoe
