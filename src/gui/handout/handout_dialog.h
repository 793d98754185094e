#pragma once

#include "app/settings/stored_data.h"
#include "core/exercises/exercise.h"
#include "core/study/game_tree.h"
#include "gui/handout/handout.h"

#include <QDialog>

#include <cstdint>
#include <optional>
#include <vector>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace tictactoe {

class ChoiceBox;
class HandoutPreview;

// Chooses what to print, and shows it. Once it is accepted, `handout` is ready to be saved.
class HandoutDialog : public QDialog {
    Q_OBJECT

public:
    // A copy, since the game may go on behind the dialog.
    struct Source {
        GameTree tree;
        NodeId shown = GameTree::root;
        // Empty unless puzzles are being solved.
        std::vector<Exercise> puzzles = {};
        Preferences preferences = {};
    };

    HandoutDialog(Source source, QWidget* parent);

    [[nodiscard]] const Handout& handout() const { return handout_; }
    void accept() override;

private:
    // In the order of their boxes.
    enum class Kind : std::uint8_t { Png, Svg, Game, Puzzles };
    enum class Part : std::uint8_t { Whole, AroundMarks, BetweenCells };

    void addFields();
    void connectFields();
    [[nodiscard]] QSpinBox* addNumber(const char* name, const QString& label, int least, int most);
    [[nodiscard]] QLineEdit* addText(const char* name, const QString& label, const QString& text);

    [[nodiscard]] Kind kind() const;
    [[nodiscard]] Part part() const;
    [[nodiscard]] bool isPicture() const { return kind() == Kind::Png || kind() == Kind::Svg; }
    [[nodiscard]] std::optional<Cell> cellIn(const QLineEdit& field) const;

    [[nodiscard]] QStringList partsOnOffer() const;
    void showFields();
    void refresh();
    // These make the handout, and describe it.
    QString makePicture();
    QString makePages();
    void showPage();

    Source source_;
    Handout handout_;
    QFormLayout* form_;
    ChoiceBox* kind_ = nullptr;
    QLineEdit* caption_ = nullptr;
    ChoiceBox* part_ = nullptr;
    QLineEdit* from_ = nullptr;
    QLineEdit* to_ = nullptr;
    QCheckBox* numbered_ = nullptr;
    QSpinBox* firstNumbered_ = nullptr;
    QCheckBox* restarts_ = nullptr;
    QSpinBox* puzzleCount_ = nullptr;
    QSpinBox* page_ = nullptr;
    HandoutPreview* preview_ = nullptr;
    QLabel* summary_ = nullptr;
};

} // namespace tictactoe
