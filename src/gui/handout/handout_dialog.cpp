#include "gui/handout/handout_dialog.h"

#include "app/speech/names.h"
#include "gui/dialogs/prompts.h"
#include "gui/handout/diagram_drawing.h"
#include "gui/handout/game_pages.h"
#include "gui/handout/handout_preview.h"
#include "gui/handout/puzzle_pages.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/choice_box.h"
#include "gui/widgets/spoken_names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>
#include <utility>

namespace tictactoe {

HandoutDialog::HandoutDialog(Source source, QWidget* parent)
    : QDialog(parent), source_(std::move(source)), form_(new QFormLayout) {
    setWindowTitle(tr("Picture or handout"));
    addFields();
    preview_ = new HandoutPreview(this);
    summary_ = new QLabel(this);
    summary_->setObjectName("handoutSummary");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    // Room for its longest text, so that the preview stays as it is.
    summary_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel, this);
    buttons->button(QDialogButtonBox::Save)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &HandoutDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    form_->setSpacing(fontMetrics().height() * 2 / 3);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(fontMetrics().height());
    layout->addLayout(form_, 0, 0);
    layout->addWidget(preview_, 0, 1);
    layout->addWidget(summary_, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    layout->setRowStretch(0, 1);

    connectFields();
    refresh();
    resizeInLines(*this, 52, 35);
}

void HandoutDialog::addFields() {
    const Rules rules = source_.tree.rules();
    const bool hasPuzzles = !source_.puzzles.empty();
    QStringList kinds = {tr("This position, as PNG"), tr("This position, as SVG"),
                         tr("The whole game, as PDF")};
    if (hasPuzzles) {
        kinds << tr("Puzzles, as PDF");
    }
    kind_ = new ChoiceBox("kind", this);
    kind_->fill(tr("What to save"), kinds,
                static_cast<int>(hasPuzzles ? Kind::Puzzles : Kind::Png));
    form_->addRow(kind_);
    caption_ = addText("caption", tr("Caption"), {});

    part_ = new ChoiceBox("part", this);
    part_->fill(tr("Part of the board"), partsOnOffer(),
                static_cast<int>(hasPuzzles || rules.size() > largestBoardPrintedWhole
                                     ? Part::AroundMarks
                                     : Part::Whole));
    form_->addRow(part_);
    const Crop usual = Crop::around(Diagram::of(source_.tree, source_.shown).cellsInUse(), rules);
    from_ = addText("from", tr("From cell"), Names::shortPlace(rules, usual.topLeft));
    to_ = addText("to", tr("To cell"), Names::shortPlace(rules, usual.bottomRight));

    const int moves = source_.tree[source_.shown].number;
    numbered_ = new QCheckBox(tr("Number the moves"), this);
    numbered_->setObjectName("numbered");
    numbered_->setChecked(moves > 0);
    numbered_->setEnabled(moves > 0);
    form_->addRow(numbered_);
    firstNumbered_ = addNumber("firstNumbered", tr("From move"), 1, std::max(moves, 1));
    restarts_ = new QCheckBox(tr("Count from 1 again"), this);
    restarts_->setObjectName("restarts");
    form_->addRow(restarts_);

    const int puzzles =
        std::clamp(static_cast<int>(source_.puzzles.size()), 1, PuzzlePages::mostPuzzles);
    puzzleCount_ = addNumber("puzzleCount", tr("How many puzzles"), 1, puzzles);
    puzzleCount_->setValue(12);
    page_ = addNumber("page", tr("Page in the preview"), 1, 1);
}

QSpinBox* HandoutDialog::addNumber(const char* name, const QString& label, int least, int most) {
    auto* box = new QSpinBox(this);
    box->setObjectName(name);
    box->setRange(least, most);
    form_->addRow(label, box);
    return box;
}

QLineEdit* HandoutDialog::addText(const char* name, const QString& label, const QString& text) {
    auto* field = new QLineEdit(text, this);
    field->setObjectName(name);
    field->setMaxLength(200);
    form_->addRow(label, field);
    return field;
}

void HandoutDialog::connectFields() {
    for (ChoiceBox* box : {kind_, part_}) {
        connect(box, &ChoiceBox::chosen, this, [this](int /*index*/, const QString& spoken) {
            announce(*this, spoken);
            refresh();
        });
    }
    for (QLineEdit* field : {caption_, from_, to_}) {
        connect(field, &QLineEdit::textChanged, this, &HandoutDialog::refresh);
    }
    for (QCheckBox* box : {numbered_, restarts_}) {
        connect(box, &QCheckBox::toggled, this, &HandoutDialog::refresh);
    }
    for (QSpinBox* box : {firstNumbered_, puzzleCount_}) {
        connect(box, &QSpinBox::valueChanged, this, &HandoutDialog::refresh);
    }
    connect(page_, &QSpinBox::valueChanged, this, &HandoutDialog::showPage);
}

HandoutDialog::Kind HandoutDialog::kind() const {
    return static_cast<Kind>(kind_->box().currentIndex());
}

HandoutDialog::Part HandoutDialog::part() const {
    return static_cast<Part>(part_->box().currentIndex());
}

std::optional<Cell> HandoutDialog::cellIn(const QLineEdit& field) const {
    const std::optional<Cell> cell = Names::cellNamed(source_.tree.rules(), field.text());
    return cell && source_.tree.rules().contains(*cell) ? cell : std::nullopt;
}

QStringList HandoutDialog::partsOnOffer() const {
    QStringList parts = {tr("The whole board"), tr("Around the marks")};
    if (isPicture()) {
        parts << tr("From one cell to another");
    }
    return parts;
}

void HandoutDialog::showFields() {
    const QStringList parts = partsOnOffer();
    part_->fill(part_->label(), parts,
                std::min(part_->box().currentIndex(), static_cast<int>(parts.size()) - 1));
    for (QLineEdit* field : {from_, to_}) {
        form_->setRowVisible(field, part() == Part::BetweenCells);
    }
    form_->setRowVisible(numbered_, isPicture());
    form_->setRowVisible(firstNumbered_, isPicture() && numbered_->isChecked());
    form_->setRowVisible(restarts_, isPicture() && numbered_->isChecked());
    form_->setRowVisible(puzzleCount_, kind() == Kind::Puzzles);
    form_->setRowVisible(page_, !isPicture());
}

void HandoutDialog::refresh() {
    showFields();
    summary_->setText(isPicture() ? makePicture() : makePages());
    nameForEar(*preview_, paragraph({tr("Preview."), summary_->text()}));
    page_->setMaximum(std::max(static_cast<int>(handout_.pages.size()), 1));
    showPage();
}

QString HandoutDialog::makePicture() {
    const Rules rules = source_.tree.rules();
    Diagram diagram =
        Diagram::of(source_.tree, source_.shown,
                    {numbered_->isChecked() ? firstNumbered_->value() : 0, restarts_->isChecked()});
    diagram.caption = caption_->text().simplified();
    if (part() == Part::AroundMarks) {
        diagram.crop = Crop::around(diagram.cellsInUse(), rules);
    } else if (part() == Part::BetweenCells) {
        const std::optional<Cell> from = cellIn(*from_);
        const std::optional<Cell> to = cellIn(*to_);
        if (!from || !to) {
            handout_ = {};
            return tr("Type two cells of this board, such as %1 and %2.")
                .arg(Names::shortPlace(rules, {0, 0}), Names::shortPlace(rules, {2, 2}));
        }
        diagram.crop = Crop::between(*from, *to);
    }
    handout_ = {kind() == Kind::Png ? "png" : "svg",
                diagram.caption.isEmpty() ? titleOfGame(source_.tree) : diagram.caption,
                {drawingOf(diagram)}};
    const auto marks = diagram.board.marks();
    return tr("First cell: %1. Last cell: %2. Marks shown: %3 of %4.")
        .arg(Names::place(rules, diagram.crop.topLeft),
             Names::place(rules, diagram.crop.bottomRight))
        .arg(std::ranges::count_if(marks, [&](Cell cell) { return diagram.crop.contains(cell); }))
        .arg(marks.size());
}

QString HandoutDialog::makePages() {
    const bool crops = part() == Part::AroundMarks;
    QString title = caption_->text().simplified();
    if (kind() == Kind::Game) {
        title = title.isEmpty() ? titleOfGame(source_.tree) : title;
        handout_ = {"pdf", title, pagesOfGame(source_.tree, title, crops)};
    } else {
        title = title.isEmpty() ? PuzzlePages::usualTitle() : title;
        const auto first = source_.puzzles.begin();
        handout_ = {"pdf", title,
                    PuzzlePages::of({first, first + puzzleCount_->value()}, title, crops,
                                    source_.preferences)};
    }
    return tr("Pages of A4: %1.").arg(handout_.pages.size());
}

void HandoutDialog::showPage() {
    const auto index = static_cast<std::size_t>(page_->value() - 1);
    preview_->setDrawing(index < handout_.pages.size() ? handout_.pages[index] : Drawing());
}

// A button that is merely disabled would not tell a screen reader what is wrong.
void HandoutDialog::accept() {
    if (!handout_.pages.empty()) {
        QDialog::accept();
        return;
    }
    QLineEdit& wrong = cellIn(*from_) ? *to_ : *from_;
    wrong.setFocus();
    wrong.selectAll();
    announce(*this, summary_->text());
}

} // namespace tictactoe
