#pragma once

#include <QLayout>

#include <cstdint>
#include <vector>

namespace tictactoe {

// In a narrow window, one column with the board in it. In a wide one, the board at full height and
// the same column without it beside it.
class PageLayout : public QLayout {
public:
    // The panel takes what height the column has left. The bar stands at the board's side.
    enum class Place : std::uint8_t { Row, Board, Bar, Panel };

    explicit PageLayout(QWidget* parent) : QLayout(parent) {}
    ~PageLayout() override;

    // From the top down. One that is made late says which widget it goes above.
    void add(QWidget* widget, Place place = Place::Row, const QWidget* before = nullptr);
    [[nodiscard]] bool isWide(QSize size) const;
    // The width that gives a page of this height a square board, and a roomy or a tight panel.
    [[nodiscard]] int widthToBeWide(int height, bool roomy) const;
    // A board that scrolls can use more than a square.
    void setBoardScrolls(bool scrolls);

    void addItem(QLayoutItem* item) override { entries_.push_back({item, Place::Row}); }
    [[nodiscard]] int count() const override { return static_cast<int>(entries_.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;
    [[nodiscard]] QSize minimumSize() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& rect) override;

private:
    struct Entry {
        QLayoutItem* item;
        Place place;
    };

    [[nodiscard]] QLayoutItem* shown(Place place) const;
    [[nodiscard]] int line() const;
    [[nodiscard]] int leastColumnWidth() const;
    [[nodiscard]] int usualPanelWidth() const;
    [[nodiscard]] int rowsHeight(int width) const;
    [[nodiscard]] int leastHeight(Place place) const;
    void arrange(const QRect& rect) const;
    void placeBoard(QRect area) const;
    void placeColumn(const QRect& area, int boardHeight, int panelHeight) const;

    std::vector<Entry> entries_;
    bool boardScrolls_ = false;
};

} // namespace tictactoe
