#include "gui/handout/page_flow.h"

#include <algorithm>
#include <utility>

namespace tictactoe {
namespace {

// In half points.
constexpr QSizeF sheetSize(1190, 1684);
constexpr double paperMargin = 84;
constexpr double sheetBottom = sheetSize.height() - 104;
constexpr double sheetGutter = 44;
constexpr double sheetColumn = (sheetSize.width() - 2 * paperMargin - sheetGutter) / 2;
constexpr double lineSpacing = 1.36;
constexpr double paragraphGap = 11;

Drawing::Type typeOfStyle(PageFlow::Style style) {
    return style == PageFlow::Style::Small ? Drawing::Type{17, false, QColor(0x404040)}
                                           : Drawing::Type{19, style == PageFlow::Style::Bold};
}

} // namespace

void PageFlow::addTitle(const QString& title) {
    const Drawing::Type type{32, true};
    const double right = sheetSize.width() - paperMargin;
    addPage();
    for (const QString& line : wrapped(title, type, right - paperMargin)) {
        addLine(line, type);
    }
    pages_.back().add(
        Drawing::Path{QPolygonF{{paperMargin, filled_ + 4}, {right, filled_ + 4}}, Qt::black, 1.5});
    top_ = filled_ += 2 * paragraphGap;
}

void PageFlow::addText(const QString& text, Style style) {
    if (text.isEmpty()) {
        return;
    }
    const Drawing::Type type = typeOfStyle(style);
    for (const QString& line : wrapped(text, type, sheetColumn)) {
        makeRoom(type.size * lineSpacing);
        addLine(line, type);
    }
    filled_ += paragraphGap;
}

void PageFlow::addDiagram(const Drawing& diagram, const QString& words, int inAColumn) {
    // Larger cells than these would only look clumsy.
    constexpr double largestScale = 1.5;
    const Drawing::Type type = typeOfStyle(Style::Plain);
    const QStringList lines = wrapped(words, type, sheetColumn);
    const double forWords = static_cast<double>(lines.size()) * type.size * lineSpacing;
    const double share = (sheetBottom - top_) / inAColumn - 2 * paragraphGap - 1;
    const double tallest = std::max(share - forWords, share / 2);
    const double scale =
        std::min({sheetColumn / diagram.size.width(), tallest / diagram.size.height(),
                  diagram.size.height() < 300 ? largestScale : 1.0});
    makeRoom(diagram.size.height() * scale + forWords);
    pages_.back().place(
        diagram, {left() + (sheetColumn - diagram.size.width() * scale) / 2, filled_}, scale);
    filled_ += diagram.size.height() * scale;
    for (const QString& line : lines) {
        pages_.back().letter({left() + sheetColumn / 2, filled_ + type.size * 0.64}, line, type);
        filled_ += type.size * lineSpacing;
    }
    filled_ += 2 * paragraphGap;
}

std::vector<Drawing> PageFlow::finish() {
    for (int number = 0; Drawing & page : pages_) {
        page.letter({sheetSize.width() / 2, sheetBottom + 40},
                    tr("Page %1 of %2").arg(++number).arg(pageCount()), typeOfStyle(Style::Small));
    }
    return std::move(pages_);
}

void PageFlow::addPage() {
    pages_.push_back({sheetSize});
    isInSecondColumn_ = false;
    top_ = filled_ = paperMargin;
}

void PageFlow::makeRoom(double height) {
    if (pages_.empty() || (filled_ + height > sheetBottom && isInSecondColumn_)) {
        addPage();
    } else if (filled_ + height > sheetBottom) {
        isInSecondColumn_ = true;
        filled_ = top_;
    }
}

void PageFlow::addLine(const QString& line, const Drawing::Type& type) {
    pages_.back().add(Drawing::Text{{left(), filled_ + type.size}, line, type});
    filled_ += type.size * lineSpacing;
}

double PageFlow::left() const {
    return paperMargin + (isInSecondColumn_ ? sheetColumn + sheetGutter : 0);
}

} // namespace tictactoe
