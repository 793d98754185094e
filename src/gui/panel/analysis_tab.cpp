#include "gui/panel/analysis_tab.h"

#include "app/speech/coach_text.h"
#include "app/speech/inquiry_text.h"
#include "app/speech/names.h"
#include "app/speech/sentences.h"
#include "gui/look/colours.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/choice_box.h"
#include "gui/widgets/message_line.h"
#include "gui/widgets/spoken_lists.h"
#include "gui/widgets/spoken_names.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int analysisRows = 5;
constexpr int spokenLineMoves = 6;

// Only a move that is ahead is green.
QColor colourOf(const Outlook& outlook, const BoardColours& colours) {
    if (outlook.isProved(Result::Win) || outlook.chance >= 0.55) {
        return colours.good;
    }
    return outlook.chance <= 0.45 ? colours.bad : colours.ink;
}

} // namespace

// A list and not a table, whose cells Orca would read one by one as bare words.
class AnalysisTab::RowPainter : public QStyledItemDelegate {
public:
    RowPainter(const Workspace& workspace, QWidget* parent)
        : QStyledItemDelegate(parent), app_(workspace) {}

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() * 3 / 2};
    }

    // The place of each move of a line that fits the row. The value stands after the first.
    [[nodiscard]] std::vector<QRect> placesIn(QRect row, const QFontMetrics& metrics,
                                              const MoveValue& move) const {
        int valueWidth = 0;
        for (const MoveValue& any : app_.session.coach.analysis().moves) {
            valueWidth =
                std::max(valueWidth, metrics.horizontalAdvance(CoachText::value(any.outlook)));
        }
        const Rules rules = app_.match().rules();
        const int gap = metrics.height() / 2;
        std::vector<QRect> places = {QRect(row.left() + 2, row.top(),
                                           metrics.horizontalAdvance(Names::shortPlace(
                                               rules, {rules.size() - 1, rules.size() - 1})) +
                                               2 * gap,
                                           row.height())};
        int left = places.front().right() + valueWidth + 2 * gap;
        for (std::size_t index = 1; index < move.line.size(); ++index) {
            const int width =
                metrics.horizontalAdvance(Names::shortPlace(rules, move.line[index])) + gap;
            if (left + width > row.right()) {
                break;
            }
            places.emplace_back(left, row.top(), width, row.height());
            left += width;
        }
        return places;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Analysis& analysis = app_.session.coach.analysis();
        if (index.row() >= std::ssize(analysis.moves)) {
            return;
        }
        const MoveValue& move = analysis.moves[index.row()];
        const std::vector<Cell>& preview = app_.session.coach.preview();
        const std::size_t shown =
            !preview.empty() && preview.front() == move.cell ? preview.size() : 0;
        const BoardColours colours(option.palette);
        const std::vector<QRect> places = placesIn(option.rect, option.fontMetrics, move);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(colours.ink, 2));
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 5, 5);
        }
        Mark mark = app_.match().board().toMove();
        for (std::size_t ply = 0; ply < places.size(); ++ply, mark = other(mark)) {
            if (ply + 1 == shown) {
                painter->setPen(QPen(colours.ofText(mark), 1.5));
                painter->setBrush(colours.behindText(mark));
                painter->drawRoundedRect(QRectF(places[ply]).adjusted(0, 2, 0, -2), 4, 4);
            }
            QFont font = option.font;
            font.setBold(ply == 0);
            painter->setFont(font);
            painter->setPen(colours.ofText(mark));
            painter->drawText(
                places[ply], Qt::AlignCenter,
                Names::shortPlace(app_.match().rules(), ply == 0 ? move.cell : move.line[ply]));
        }
        if (hasValues(analysis)) {
            painter->setFont(option.font);
            painter->setPen(colourOf(move.outlook, colours));
            painter->drawText(option.rect.adjusted(places.front().width() + 6, 0, 0, 0),
                              Qt::AlignVCenter, CoachText::value(move.outlook));
        }
        painter->restore();
    }

private:
    Workspace app_;
};

AnalysisTab::AnalysisTab(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace), inquiry_(new ChoiceBox("inquiry", this)),
      stop_(makeButton("stopAnalysis", this)), table_(new QListWidget(this)),
      painter_(new RowPainter(workspace, this)), state_(new MessageLine(this)),
      add_(makeButton("addLine", this)), analyst_(new ChoiceBox("analyst", this)) {
    table_->setObjectName("lines");
    table_->setFrameShape(QFrame::NoFrame);
    table_->setItemDelegate(painter_);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->installEventFilter(this);
    table_->viewport()->installEventFilter(this);
    speakRowOnEntry(*table_);
    state_->setObjectName("analysis");
    state_->setForegroundRole(QPalette::PlaceholderText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* below = new QHBoxLayout;
    below->addWidget(state_, 1);
    below->addWidget(add_);
    auto* above = new QHBoxLayout;
    above->addWidget(inquiry_, 1);
    above->addWidget(stop_, 0, Qt::AlignBottom);
    layout->addLayout(above);
    layout->addWidget(table_);
    layout->addLayout(below);
    layout->addWidget(analyst_);
    connect(inquiry_, &ChoiceBox::chosen, this, [this](int index, const QString& spoken) {
        app_.request(static_cast<Inquiry>(index), spoken);
    });
    connect(stop_, &QPushButton::clicked, this, [this] { app_.request(Verb::StopAnalysis); });
    connect(add_, &QPushButton::clicked, this, &AnalysisTab::addLine);
    connect(&app_.session.coach, &Coach::changed, this, &AnalysisTab::refresh);
    connect(table_, &QListWidget::currentRowChanged, this, [this](int row) {
        // The focus sets the row anew, which can be after a quick click has chosen a move in it.
        const std::vector<Cell>& shown = app_.session.coach.preview();
        const std::vector<MoveValue>& moves = app_.session.coach.analysis().moves;
        if (row >= 0 && row < std::ssize(moves) && !shown.empty() &&
            shown.front() != moves[row].cell) {
            preview(row, 1, false);
        }
    });
    connect(analyst_, &ChoiceBox::chosen, this, [this](int index, const QString& spoken) {
        app_.narrator.mention(spoken);
        const auto& engines = app_.store.data().engines;
        const QString name = index == 0 ? QString() : std::next(engines.begin(), index - 1)->first;
        app_.store.update([name](StoredData& stored) { stored.preferences.analyst = name; });
    });
}

void AnalysisTab::refresh() {
    const Coach& coach = app_.session.coach;
    const Analysis& analysis = coach.analysis();
    const Rules rules = app_.match().rules();
    nameForEar(*table_, coach.request().inquiry == Inquiry::BestMoves
                            ? tr("Best moves")
                            : InquiryText::names().at(static_cast<int>(coach.request().inquiry)));
    table_->setFixedHeight(analysisRows * (fontMetrics().height() * 3 / 2));
    setRowCount(*table_, std::ssize(analysis.moves));
    for (int row = 0; row < std::ssize(analysis.moves); ++row) {
        const MoveValue& move = analysis.moves[row];
        const auto length = std::min<std::ptrdiff_t>(std::ssize(move.line), spokenLineMoves);
        const QString words = paragraph(
            {Names::coordinates(rules, move.cell) +
                 (hasValues(analysis) ? ": " + CoachText::spokenValue(move.outlook) : QString()) +
                 '.',
             length > 1 ? tr("Then: %1.")
                              .arg(Names::places(
                                  rules, {move.line.begin() + 1, move.line.begin() + length}))
                        : ""});
        table_->item(row)->setText(words);
    }
    table_->viewport()->update();
    state_->setMessage(coach.analysisState());
    labelSign(*add_, tr("Add line"), Commands::nameOf(Command::AddLine));
    showControls();
    showAnalysts();
}

void AnalysisTab::showControls() {
    Coach& coach = app_.session.coach;
    inquiry_->setVisible(coach.takesInquiries());
    inquiry_->fill(tr("Look for"), InquiryText::names(), static_cast<int>(coach.request().inquiry));
    // It is never disabled, which would throw the focus elsewhere.
    stop_->setVisible(!hardIsExact(app_.match().rules()));
    if (coach.analyst().isRunning()) {
        labelSign(*stop_, tr("Stop"), tr("Stop the analysis"));
    } else if (coach.canStopOrGoOn()) {
        labelSign(*stop_, tr("Go on"), tr("Let the analysis go on"));
    } else {
        labelSign(*stop_, tr("Done"), tr("The analysis is done"));
    }
}

void AnalysisTab::showAnalysts() {
    const StoredData& stored = app_.store.data();
    analyst_->setVisible(!stored.engines.empty());
    if (stored.engines.empty()) {
        return;
    }
    QStringList names = {Names::game()};
    int current = 0;
    for (const auto& [name, path] : stored.engines) {
        current = name == stored.preferences.analyst ? static_cast<int>(names.size()) : current;
        names << oneLine(name.toStdString(), 24);
    }
    analyst_->fill(tr("Analyst"), names, current);
}

void AnalysisTab::preview(int row, int length, bool spoken) {
    Coach& coach = app_.session.coach;
    if (row < 0 || row >= std::ssize(coach.analysis().moves)) {
        return;
    }
    const MoveValue& move = coach.analysis().moves[row];
    std::vector<Cell> line = move.line.empty() ? std::vector{move.cell} : move.line;
    const bool ends = length > std::ssize(line);
    line.resize(std::clamp<std::ptrdiff_t>(length, 0, std::ssize(line)));
    coach.setPreview(line);
    if (!spoken) {
        return;
    }
    if (line.empty() || ends) {
        app_.narrator.say(ends ? tr("The line ends here.") : tr("Back at the position itself."));
        return;
    }
    const Mark first = app_.match().board().toMove();
    app_.board.reveal(line.back());
    app_.narrator.say(tr("In this line: %1")
                          .arg(Sentences::move(app_.match().rules(), line.back(),
                                               line.size() % 2 == 1 ? first : other(first))));
}

bool AnalysisTab::step(int moves) {
    const int row = table_->currentRow();
    preview(row, static_cast<int>(app_.session.coach.preview().size()) + moves, true);
    return row >= 0;
}

void AnalysisTab::addLine() {
    const std::vector<MoveValue>& moves = app_.session.coach.analysis().moves;
    if (moves.empty()) {
        app_.narrator.say(app_.session.coach.analysisState());
        return;
    }
    const MoveValue& move =
        moves.at(std::clamp<std::ptrdiff_t>(table_->currentRow(), 0, std::ssize(moves) - 1));
    app_.request(action::AddLine{move.line.empty() ? std::vector{move.cell} : move.line});
}

bool AnalysisTab::takeKey(int key) {
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        return step(key == Qt::Key_Left ? -1 : 1);
    }
    const std::vector<MoveValue>& moves = app_.session.coach.analysis().moves;
    const int row = table_->currentRow();
    const bool plays =
        (key == Qt::Key_Return || key == Qt::Key_Enter) && row >= 0 && row < std::ssize(moves);
    if (plays) {
        const Cell cell = moves[row].cell;
        app_.session.coach.setPreview({});
        app_.request(action::ChooseCell{cell});
    }
    return plays;
}

bool AnalysisTab::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        return takeKey(static_cast<QKeyEvent*>(event)->key());
    }
    if (event->type() == QEvent::MouseButtonDblClick) {
        doubleClicked_ = true;
        return takeKey(Qt::Key_Return);
    }
    if (event->type() == QEvent::MouseButtonRelease && !std::exchange(doubleClicked_, false)) {
        const QPoint point = static_cast<QMouseEvent*>(event)->pos();
        const QModelIndex index = table_->indexAt(point);
        const std::vector<MoveValue>& moves = app_.session.coach.analysis().moves;
        if (index.isValid() && index.row() < std::ssize(moves)) {
            const std::vector<QRect> places =
                painter_->placesIn(table_->visualRect(index), fontMetrics(), moves[index.row()]);
            const auto length = std::ranges::count_if(
                places, [&](const QRect& place) { return place.left() <= point.x(); });
            preview(index.row(), std::max(static_cast<int>(length), 1), true);
        }
    }
    return false;
}

} // namespace tictactoe
