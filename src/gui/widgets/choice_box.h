#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace tictactoe {

// A combo box under its label, which a screen reader hears with its value.
class ChoiceBox : public QWidget {
    Q_OBJECT

public:
    // `name` is the combo box's object name.
    ChoiceBox(const char* name, QWidget* parent);

    // Emits nothing.
    void fill(const QString& label, const QStringList& items, int current);
    [[nodiscard]] QComboBox& box() const { return *box_; }
    [[nodiscard]] QString label() const;

signals:
    // `spoken` names the box and its new value, unless the screen reader does.
    void chosen(int index, const QString& spoken);

private:
    void describe();

    QLabel* label_;
    QComboBox* box_;
    bool filling_ = false;
};

} // namespace tictactoe
