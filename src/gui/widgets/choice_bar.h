#pragma once

#include "app/choices.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ChoiceBar;
}

namespace tictactoe {

// The combo boxes above the board.
class ChoiceBar : public QWidget {
    Q_OBJECT

public:
    explicit ChoiceBar(QWidget* parent = nullptr);
    ~ChoiceBar() override;

    void setChoices(const Choices& choices);

signals:
    // `spoken` names the box and its new value.
    void chosen(const tictactoe::Choices& choices, const QString& spoken);

protected:
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] Choices selection() const;

    std::unique_ptr<Ui::ChoiceBar> ui_;
    Choices choices_;
    bool updating_ = false;
};

} // namespace tictactoe
