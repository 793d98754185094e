#pragma once

#include <QLayout>

#include <vector>

namespace tictactoe {

// In a narrow window, one column with the board in it. In a wide one, the board at full height and
// the same column without it beside it. It makes do with any size, and never asks for another.
class PageLayout : public QLayout {
public:
    enum class Slot : std::uint8_t {
        // Across the whole page.
        Top,
        Row,
        // Just above the board, wherever that is.
        Title,
        Board,
        // At the board's side.
        Bar,
        // It takes what height the column has left.
        Panel,
        // Left of the board, in a page that has room for three columns.
        Side,
    };

    explicit PageLayout(QWidget* parent) : QLayout(parent) { setSizeConstraint(SetNoConstraint); }
    ~PageLayout() override;

    // From the top down. One that is made late says which widget it goes above.
    void add(QWidget* widget, Slot slot = Slot::Row, const QWidget* before = nullptr);
    void move(const QWidget& widget, Slot slot);
    [[nodiscard]] bool isWide(QSize size) const;
    [[nodiscard]] bool hasRoomForSide(QSize size) const;
    // In lines of text, in a page of this size: what a row would take, and what all rows but some
    // leave for the panel, and in a narrow page for the board too.
    [[nodiscard]] int linesOf(const QWidget& row, QSize size) const;
    [[nodiscard]] int spareLines(QSize size, std::initializer_list<const QWidget*> without) const;
    // A board that scrolls can use more than a square.
    void setBoardScrolls(bool scrolls);

    void addItem(QLayoutItem* item) override { entries_.push_back({item, Slot::Row}); }
    [[nodiscard]] int count() const override { return static_cast<int>(entries_.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;
    [[nodiscard]] QSize minimumSize() const override { return {0, 0}; }
    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& rect) override;

private:
    struct Entry {
        QLayoutItem* item;
        Slot slot;
    };

    [[nodiscard]] QWidget* shown(Slot slot) const;
    [[nodiscard]] int line() const;
    // With a gap after each.
    [[nodiscard]] int heightOf(Slot slot, int width) const;
    [[nodiscard]] int sideWidth(QSize size) const;
    // And right of the side.
    [[nodiscard]] QRect areaBelowTop(QSize size) const;
    [[nodiscard]] int rowWidth(QSize size) const;
    [[nodiscard]] int columnWidth(const QRect& area) const;
    [[nodiscard]] int squareWidth(const QRect& area) const;
    void arrange(QRect area) const;
    void arrangeWide(const QRect& area) const;
    void placeBoard(QRect area) const;
    void placeColumn(const QRect& area, int boardHeight, int panelHeight) const;

    std::vector<Entry> entries_;
    bool boardScrolls_ = false;
};

} // namespace tictactoe
