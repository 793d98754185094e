#pragma once

#include "app/library/store.h"

#include <QDialog>

class QSpinBox;
class QVBoxLayout;

namespace tictactoe {

// Every preference. A change holds at once.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    // `language` is the one in use, which the command line may have set.
    PreferencesDialog(Store& store, Language language, QWidget* parent);

signals:
    void languageChosen(tictactoe::Language language);
    void volumeChosen();
    void engineWanted();
    void engineUnwanted();

protected:
    void changeEvent(QEvent* event) override;

private:
    using Words = std::function<QString()>;

    [[nodiscard]] QVBoxLayout& addGroup(QVBoxLayout& column, const Words& title);
    void addSwitch(QVBoxLayout& group, const char* name, bool Preferences::*field,
                   const Words& label);
    void addLook(QVBoxLayout& group);
    void addName(QVBoxLayout& group);
    QSpinBox& addNumber(QVBoxLayout& group, const char* name, int Preferences::*field,
                        NumberRange range, const Words& words);
    void addEngineButtons(QVBoxLayout& group);
    // Runs it now, and again whenever the language or the stored values change.
    void keepFresh(const std::function<void()>& update);
    void refresh();

    Store& store_;
    Language language_;
    std::vector<std::function<void()>> updates_;
};

} // namespace tictactoe
