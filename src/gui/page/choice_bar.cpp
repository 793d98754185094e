#include "gui/page/choice_bar.h"

#include "app/speech/names.h"
#include "gui/look/faces.h"
#include "gui/widgets/choice_box.h"

#include <QComboBox>
#include <QEvent>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int boxGap = 6;

int widthOfRow(const std::vector<ChoiceBox*>& row) {
    int width = -boxGap;
    for (const ChoiceBox* box : row) {
        width += box->sizeHint().width() + boxGap;
    }
    return width;
}

void giveFaces(QComboBox& box, const std::vector<Seat>& seats, Rules rules) {
    for (int index = 0; index < std::ssize(seats); ++index) {
        if (const QIcon face = faceOf(seats[index]);
            box.itemIcon(index).cacheKey() != face.cacheKey()) {
            box.setItemIcon(index, face);
        }
        box.setItemData(index, Names::manner(seats[index], rules), Qt::ToolTipRole);
    }
    box.setIconSize(QSize(3, 3) * box.fontMetrics().height() / 2);
    box.setMaxVisibleItems(20);
    box.setToolTip(box.currentData(Qt::ToolTipRole).toString());
}

} // namespace

ChoiceBar::ChoiceBar(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), app_(workspace) {
    setObjectName("choices");
}

void ChoiceBar::showOption(const Option& option) {
    constexpr std::array names = {"mode",     "difficulty", "side",        "first",
                                  "second",   "speed",      "games",       "moveTime",
                                  "openings", "toMove",     "puzzleBoard", "destination"};
    ChoiceBox*& widget = boxes_[option.box];
    if (widget == nullptr) {
        widget = new ChoiceBox(names.at(static_cast<std::size_t>(option.box)), this);
        connect(widget, &ChoiceBox::chosen, this,
                [this, box = option.box](int index, const QString& spoken) {
                    app_.request(action::Select{box, index}, spoken);
                });
        // After a choice by mouse, the letter keys belong to the game again.
        connect(&widget->box(), &QComboBox::activated, this, [this] {
            if (!app_.board.showsCursor()) {
                app_.board.takeFocus();
            }
        });
    }
    widget->fill(option.label, option.items, option.current);
    widget->box().setEnabled(option.isEnabled);
    if (!option.faces.empty()) {
        giveFaces(widget->box(), option.faces, app_.match().rules());
    }
    shown_.push_back(widget);
}

void ChoiceBar::refresh() {
    const std::vector<ChoiceBox*> before = std::exchange(shown_, {});
    for (const Option& option : app_.activity().options()) {
        showOption(option);
    }
    if (shown_ != before) {
        for (const auto& [box, widget] : boxes_) {
            const bool shown = std::find(shown_.begin(), shown_.end(), widget) != shown_.end();
            widget->setVisible(shown);

            // Tab follows the order of the children.
            widget->raise();
        }
        updateGeometry();
        placeBoxes();
    }
}

std::vector<std::vector<ChoiceBox*>> ChoiceBar::rowsAt(int width) const {
    std::vector<std::vector<ChoiceBox*>> rows;
    for (ChoiceBox* box : shown_) {
        if (rows.empty() || widthOfRow(rows.back()) + boxGap + box->sizeHint().width() > width) {
            rows.emplace_back();
        }
        rows.back().push_back(box);
    }
    return rows;
}

QSize ChoiceBar::minimumSizeHint() const {
    QSize size;
    for (const ChoiceBox* box : shown_) {
        size = size.expandedTo(box->sizeHint());
    }
    return size;
}

int ChoiceBar::heightForWidth(int width) const {
    return std::max(
        static_cast<int>(rowsAt(width).size()) * (minimumSizeHint().height() + boxGap) - boxGap, 0);
}

bool ChoiceBar::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        updateGeometry();
    }
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        placeBoxes();
    }
    return QWidget::event(event);
}

void ChoiceBar::placeBoxes() {
    const int height = minimumSizeHint().height();
    int top = 0;
    for (const std::vector<ChoiceBox*>& row : rowsAt(width())) {
        const int extra = (width() - widthOfRow(row)) / static_cast<int>(row.size());
        int left = 0;
        for (ChoiceBox* box : row) {
            const int wide = box == row.back() ? width() - left : box->sizeHint().width() + extra;
            box->setGeometry(left, top, wide, height);
            left += wide + boxGap;
        }
        top += height + boxGap;
    }
}

} // namespace tictactoe
