#pragma once

#include "gui/handout/drawing.h"

#include <QCoreApplication>

#include <cstdint>
#include <vector>

namespace tictactoe {

// Lays text and diagrams out on sheets of A4, in two columns.
class PageFlow {
    Q_DECLARE_TR_FUNCTIONS(PageFlow)

public:
    enum class Style : std::uint8_t { Plain, Bold, Small };

    // Begins a page, with the title across both columns.
    void addTitle(const QString& title);
    // Plain text. It goes on in the next column where it must.
    void addText(const QString& text, Style style = Style::Plain);
    // The words under a diagram stay with it. It is shrunk so that so many fit into a column.
    void addDiagram(const Drawing& diagram, const QString& words, int inAColumn);

    [[nodiscard]] int pageCount() const { return static_cast<int>(pages_.size()); }
    // With their numbers.
    [[nodiscard]] std::vector<Drawing> finish();

private:
    void addPage();
    // Goes to the next column unless this one has the height left.
    void makeRoom(double height);
    void addLine(const QString& line, const Drawing::Type& type);
    [[nodiscard]] double left() const;

    std::vector<Drawing> pages_;
    bool isInSecondColumn_ = false;
    // Where this page's columns begin, and how far the present one is filled.
    double top_ = 0;
    double filled_ = 0;
};

} // namespace tictactoe
