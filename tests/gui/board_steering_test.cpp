#include "gui/board/rulers.h"

#include "gui/board_fixture.h"

namespace tictactoe {
namespace {

class BoardSteering : public BoardFixture {
protected:
    void replyAt(Cell cell) const {
        BoardScene scene = view->scene();
        scene.board.play(cell);
        view->setScene(scene);
        view->reveal(cell);
    }

    [[nodiscard]] std::vector<RulerLabel> rulerLabels() const {
        return Rulers(large().rules(), large().font())
            .labels(large().grid(), large().cellArea(), view->currentCell());
    }

    void expectRulersApart() const {
        const std::vector<RulerLabel> labels = rulerLabels();
        EXPECT_GE(labels.size(), 2U);
        for (auto label = labels.begin(); label != labels.end(); ++label) {
            EXPECT_TRUE(QRectF(large().viewport()->rect()).contains(label->slot));
            EXPECT_FALSE(label->slot.intersects(large().cellArea()));
            EXPECT_TRUE(std::none_of(labels.begin(), label, [&](const RulerLabel& other) {
                return other.slot.intersects(label->slot);
            })) << label->text.toStdString();
        }
    }
};

TEST_F(BoardSteering, ADistantReplyGetsAnArrowWhichLeadsThereAndPlaysNothing) {
    show(sceneOf(100));
    const QPoint start = large().scrollPosition();
    replyAt({50, 51});
    EXPECT_FALSE(arrow().isVisible());
    replyAt({50, 95});
    view->takeFocus();
    EXPECT_EQ(large().scrollPosition(), start);
    ASSERT_TRUE(arrow().isVisible());
    EXPECT_NEAR(arrow().geometry().right(), large().cellArea().right(), 4);
    EXPECT_NEAR(arrow().geometry().center().y(), large().cellArea().center().y(), 4);

    // The second half of a double click finds a cell where the arrow was.
    QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, rectOf(arrow()).center());
    EXPECT_TRUE(large().isInSight({50, 95}));
    EXPECT_FALSE(arrow().isVisible());
    EXPECT_THAT(chosen, testing::IsEmpty());
    EXPECT_TRUE(view->goBack());
    EXPECT_EQ(large().scrollPosition(), start);
}

TEST_F(BoardSteering, TheArrowComesNeitherUnderThePointerNorOnTheCellsBesideIt) {
    show(sceneOf(100));
    click(rectOf({50, 57}).center());
    replyAt({50, 95});
    const std::vector<Cell> around = {{50, 57}, {49, 57}, {51, 58}};
    chosen.clear();
    for (const Cell cell : around) {
        click(rectOf(cell).center());
    }
    EXPECT_EQ(chosen, around);
    EXPECT_TRUE(arrow().isVisible());
}

TEST_F(BoardSteering, TheArrowOutlivesNewNotesButNotANewPosition) {
    show(sceneOf(100));
    replyAt({2, 2});
    view->setScene(view->scene());
    EXPECT_TRUE(arrow().isVisible());
    view->setScene(sceneOf(100, {{50, 50}}));
    EXPECT_FALSE(arrow().isVisible());

    view->reveal({2, 2});
    view->setScene(sceneOf(100, {{50, 50}, {2, 2}}));
    EXPECT_TRUE(arrow().isVisible());
}

TEST_F(BoardSteering, TakingTheFocusLeavesTheViewWhereItWasSteered) {
    show(sceneOf(100));
    large().scrollTo({0, 0});
    view->takeFocus();
    EXPECT_EQ(large().scrollPosition(), QPoint());
    view->centreOn({70, 20});
    EXPECT_EQ(large().cellAt(large().cellArea().center()), (Cell{70, 20}));
}

TEST_F(BoardSteering, BoardsOfClubsFitWholeAndFillTheHeight) {
    for (const auto& [size, side] :
         {std::pair(4, 180), {15, 240}, {15, 460}, {19, 460}, {26, 395}, {26, 707}, {30, 900}}) {
        SCOPED_TRACE(size);
        show(sceneOf(size), side);
        EXPECT_TRUE(isWholeInSight());
        EXPECT_FALSE(overview->isVisible());
        const QMargins rulers = Rulers(large().rules(), large().font()).margins();
        EXPECT_EQ(large().cellArea().height(),
                  side - std::max(rulers.left(), rulers.top() + rulers.bottom()));
    }
}

TEST_F(BoardSteering, EachPixelBelongsToTheCellThatIsDrawnThere) {
    for (const double density : {1.0, 1.25, 2.0}) {
        for (const double side : {1.53, 14.2, 29.0}) {
            const Grid grid = Grid::of({7, -40}, side, density);
            for (int pixel = -60; pixel < 500; ++pixel) {
                ASSERT_TRUE(grid.rectOf(grid.cellAt({pixel, pixel})).contains(pixel, pixel));
            }
        }
    }
}

TEST_F(BoardSteering, TheOverviewSteersToEveryCornerAndCoversNoCell) {
    show(sceneOf(100));
    ASSERT_TRUE(overview->isVisible());
    const QRect map = rectOf(find<QWidget>("overviewMap"));
    for (const auto& [point, cell] : {std::pair(map.topLeft(), Cell{0, 0}),
                                      {map.topRight(), {0, 99}},
                                      {map.bottomRight(), {99, 99}},
                                      {map.center(), {49, 49}}}) {
        click(point);
        click(rectOf(cell).center());
        EXPECT_THAT(std::exchange(chosen, {}), testing::ElementsAre(cell));
    }
    view->setScene(sceneOf(3));
    EXPECT_FALSE(overview->isVisible());
}

TEST_F(BoardSteering, TheButtonsZoomFromTheWholeBoardInTheSmallestWindowAndBack) {
    show(sceneOf(100), view->minimumSizeHint().height());
    click(rectOf(find<QWidget>("overviewWhole")).center());
    EXPECT_TRUE(isWholeInSight());
    ASSERT_TRUE(overview->isVisible());
    click(rectOf(find<QWidget>("overviewZoomIn")).center());
    EXPECT_FALSE(isWholeInSight());
    view->zoom(-40);
    EXPECT_TRUE(isWholeInSight());
    EXPECT_TRUE(large().hasFocus());
}

TEST_F(BoardSteering, TheOverviewComesWhenABoardThatFitsIsZoomedIn) {
    show(sceneOf(15));
    view->zoom(1);
    EXPECT_TRUE(overview->isVisible());
    view->showWhole();
    EXPECT_FALSE(overview->isVisible());
}

TEST_F(BoardSteering, RulersNeverCollideAtAnyZoom) {
    for (const int size : {9, 26, 27, 100}) {
        for (const int side : {180, 460}) {
            show(sceneOf(size), side);
            view->showWhole();
            for (; large().grid().pitch < 100; view->zoom(1)) {
                SCOPED_TRACE(std::to_string(size) + " at " + std::to_string(large().grid().pitch));
                QApplication::processEvents();
                expectRulersApart();
            }
        }
    }
}

TEST_F(BoardSteering, BookRulersHaveLettersBelowAndCountFromTheBottom) {
    show(sceneOf(15));
    std::map<QString, QPointF> places;
    for (const RulerLabel& label : rulerLabels()) {
        places[label.text] = label.slot.center();
    }
    ASSERT_EQ(places.size(), 30U);
    const QRectF corner = large().grid().areaOf({14, 0});
    EXPECT_NEAR(places["a"].x(), corner.center().x(), 1);
    EXPECT_GT(places["a"].y(), corner.bottom());
    EXPECT_NEAR(places["1"].y(), corner.center().y(), 1);
}

} // namespace
} // namespace tictactoe
