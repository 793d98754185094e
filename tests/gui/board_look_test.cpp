#include "gui/look/stone_shapes.h"
#include "gui/look/theme.h"

#include "gui/board_fixture.h"

namespace tictactoe {
namespace {

class BoardLook : public BoardFixture {
protected:
    using Value = CellNote::Value;

    template <typename Test> static int countPixels(const QImage& image, Test test) {
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                count += test(x, y) ? 1 : 0;
            }
        }
        return count;
    }

    // The pixels in which two pictures clearly differ for someone who sees no colour.
    static int greyDifference(const QImage& first, const QImage& second) {
        return countPixels(first, [&](int x, int y) {
            return std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 50;
        });
    }

    static void expectAllDiffer(const std::vector<QImage>& images, int pixels) {
        for (std::size_t first = 0; first < images.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                EXPECT_GE(greyDifference(images[first], images[second]), pixels)
                    << first << " and " << second;
            }
        }
    }

    static int greenPixels(const QImage& image) {
        return countPixels(image, [&](int x, int y) {
            const QRgb pixel = image.pixel(x, y);
            return qGreen(pixel) > std::max(qRed(pixel), qBlue(pixel)) + 12;
        });
    }

    QImage lookAtNote(const CellNote& note) {
        BoardScene scene = view->scene();
        scene.notes = {{{0, 0}, note}};
        view->setScene(scene);
        return lookAt({0, 0});
    }

    static BoardScene wonOn(int size) {
        return sceneOf(size,
                       {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}, {2, 2}, {0, 3}, {2, 3}, {0, 4}});
    }
};

TEST_F(BoardLook, EveryInkIsLegibleOnEveryBackground) {
    for (const auto& [theme, stones] : {std::pair(Theme::Light, false),
                                        {Theme::Dark, false},
                                        {Theme::HighContrast, false},
                                        {Theme::Light, true},
                                        {Theme::Dark, true},
                                        {Theme::HighContrast, true}}) {
        const BoardColours colours(paletteFor(theme, {}), stones);
        for (const QColor& ink : {colours.ink, colours.x, colours.o, colours.good, colours.bad,
                                  colours.caution, colours.quiet}) {
            for (const QColor& paper : colours.backgrounds()) {
                EXPECT_GE(contrast(ink, paper), 4.5);
            }
        }
        for (const Mark mark : {Mark::X, Mark::O}) {
            EXPECT_GE(contrast(colours.faded(mark), colours.cell), 3);
            EXPECT_NE(colours.faded(mark), colours.of(mark));
        }
    }
}

TEST_F(BoardLook, EachEndingDiffersWithoutColourWithALineOrWithout) {
    for (BoardScene scene :
         {wonOn(3), wonOn(15), sceneOf(3, {{0, 0}, {1, 1}}), sceneOf(15, {{0, 0}, {1, 1}})}) {
        std::vector<QImage> looks;
        for (const Mood mood : {Mood::Playing, Mood::Won, Mood::Lost, Mood::Drawn}) {
            scene.mood = mood;
            show(scene);
            looks.push_back(look());
        }
        expectAllDiffer(looks, 50);
    }
}

TEST_F(BoardLook, TheLastMoveIsMarkedUnlessItWasSetUp) {
    for (const int size : {3, 15}) {
        show(sceneOf(size, {{0, 0}, {2, 2}}));
        const QImage earlier = lookAt({0, 0});
        BoardScene scene = sceneOf(size, {{0, 0}});
        view->setScene(scene);
        EXPECT_GT(greyDifference(lookAt({0, 0}), earlier), 40);
        scene.setUpCount = 1;
        scene.moveNumbers = true;
        view->setScene(scene);
        EXPECT_EQ(lookAt({0, 0}), earlier);
    }
}

TEST_F(BoardLook, NotesDifferWithoutColourAndWithoutTheCursor) {
    for (const int size : {3, 15}) {
        show(sceneOf(size));
        expectAllDiffer(
            {lookAtNote({}), lookAtNote({.isHint = true}), lookAtNote({.isForbidden = true}),
             lookAtNote({.value = Value::Win, .number = 3}),
             lookAtNote({.value = Value::Win, .number = 12}),
             lookAtNote({.value = Value::Loss, .number = 3}), lookAtNote({.value = Value::Draw}),
             lookAtNote({.value = Value::Estimate, .percent = 71}),
             lookAtNote({.value = Value::Estimate, .percent = 58}), lookAtNote({.badge = "?"}),
             lookAtNote({.badge = "??"})},
            10);
    }
}

TEST_F(BoardLook, ALosingMoveIsNeverGreenEvenAsTheHint) {
    // Coloured fringes around letters would count as green.
    QFont font = view->font();
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    view->setFont(font);
    show(sceneOf(15));
    EXPECT_GT(greenPixels(lookAtNote({.value = Value::Estimate, .percent = 50})), 50);
    EXPECT_EQ(greenPixels(lookAtNote({.value = Value::Estimate, .percent = 49})), 0);
    EXPECT_EQ(greenPixels(lookAtNote({.value = Value::Loss, .number = 4, .isHint = true})), 0);
}

TEST_F(BoardLook, SetUpMarksPlayedMovesAndGhostsAreCountedApart) {
    BoardScene scene = sceneOf(3, {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}});
    scene.moveNumbers = true;
    scene.setUpCount = 2;
    scene.previewCount = 2;
    const auto name = [&](Cell cell) { return Names::cell(scene.board, cell); };
    EXPECT_EQ(scene.nameOf({0, 1}), name({0, 1}));
    EXPECT_EQ(scene.nameOf({0, 2}), name({0, 2}) + ", move 1");
    EXPECT_EQ(scene.nameOf({1, 1}), "Row 2, column 2, empty, move 2 of the line shown, by X");
    EXPECT_EQ(scene.lastMove(), (Cell{0, 2}));

    show(scene);
    const QImage ghost = lookAt({1, 0});
    scene.previewCount = 0;
    view->setScene(scene);
    EXPECT_GT(greyDifference(lookAt({1, 0}), ghost), 500);
}

TEST_F(BoardLook, AMoveNumberStaysInItsCellOrIsLeftOut) {
    BoardScene scene = sceneOf(100);
    for (int index = 0; index < 1200; ++index) {
        scene.board.play(scene.board.rules().cellAt(index));
    }
    scene.board.play({50, 50});
    scene.board.play({99, 99});
    show(scene);
    view->centreOn({50, 50});
    view->zoom(-4);
    for (; large().grid().pitch < 100; view->zoom(1)) {
        const auto lookAround = [&](bool numbers) {
            scene.moveNumbers = numbers;
            view->setScene(scene);
            return std::vector{lookAt({50, 50}), lookAt({50, 49}), lookAt({50, 51}),
                               lookAt({51, 50})};
        };
        const std::vector<QImage> plain = lookAround(false);
        const std::vector<QImage> numbered = lookAround(true);
        const int pitch = large().grid().pitch;
        EXPECT_TRUE(std::equal(plain.begin() + 1, plain.end(), numbered.begin() + 1)) << pitch;
        if (pitch < 20 || pitch > 32) {
            EXPECT_EQ(plain[0] != numbered[0], pitch > 32) << pitch;
        }
    }
}

TEST_F(BoardLook, StonesStandOutOnEveryBackground) {
    for (const Theme theme : {Theme::Light, Theme::Dark, Theme::HighContrast}) {
        const BoardColours colours(paletteFor(theme, {}), true);
        EXPECT_GE(contrast(colours.grid, colours.cell), 3);
        for (const Mark mark : {Mark::X, Mark::O}) {
            EXPECT_GE(contrast(lastStoneRing, stoneColour(mark)), 3);
            EXPECT_GE(contrast(middleTone(colours.cell), stoneColour(mark)), 3);
            // By its own colour, or else by its rim.
            for (const QColor& paper : colours.backgrounds()) {
                EXPECT_GE(std::max(contrast(stoneColour(mark), paper),
                                   contrast(stoneColour(mark), colours.ink)),
                          4.5);
            }
        }
    }
}

TEST_F(BoardLook, StonesAndWhatIsSaidOfThemDifferWithoutColour) {
    for (const Theme theme : {Theme::Light, Theme::Dark, Theme::HighContrast}) {
        window.setPalette(paletteFor(theme, {}));
        std::vector<QImage> looks;
        const auto add = [&](BoardScene scene) {
            scene.stones = true;
            view->setScene(scene);
            looks.push_back(lookAt({1, 1}));
        };
        show(sceneOf(15));
        add(sceneOf(15));
        add(sceneOf(15, {{5, 5}, {1, 1}, {6, 6}}));
        add(sceneOf(15, {{1, 1}}));
        const BoardScene black = sceneOf(15, {{1, 1}, {5, 5}});
        add(black);
        add({.board = black.board, .moveNumbers = true});
        add({.board = black.board, .previewCount = 2});
        add({.board = black.board, .winningLines = {{{1, 0}, Direction::Row, 5}}});
        add({.board = black.board, .traces = {{{{1, 0}, Direction::Row, 5}, Mark::O}}});
        for (const CellNote& note :
             {CellNote{.isHint = true}, CellNote{.isForbidden = true},
              CellNote{.threatOf = {true, false}}, CellNote{.threatOf = {false, true}},
              CellNote{.value = Value::Win, .number = 3},
              CellNote{.value = Value::Estimate, .percent = 71}}) {
            add({.board = sceneOf(15).board, .notes = {{{1, 1}, note}}});
        }
        expectAllDiffer(looks, 10);
    }
}

TEST_F(BoardLook, MarkupShowsBesideAValueOrANumberAndStaysInItsCell) {
    const std::vector<CellNote> markups = {{},
                                           {.letters = "A"},
                                           {.letters = "<b>a long text</b>"},
                                           {.sign = Sign::Triangle},
                                           {.letters = "A", .sign = Sign::Cross},
                                           {.isContinuation = true},
                                           {.isContinuation = true, .isHighlighted = true}};
    for (const auto& [size, stones] : {std::pair(3, false), {11, false}, {11, true}}) {
        show(sceneOf(size));
        enum Ground : std::uint8_t { Free, Valued, Numbered };
        for (const Ground ground : {Free, Valued, Numbered}) {
            SCOPED_TRACE(testing::Message() << size << ' ' << stones << ' ' << int{ground});
            BoardScene scene = ground == Numbered ? sceneOf(size, {{1, 1}, {0, 0}}) : sceneOf(size);
            scene.stones = stones;
            scene.moveNumbers = true;
            view->setScene(scene);
            const QImage neighbour = lookAt({1, 2});
            std::vector<QImage> looks;
            for (CellNote note : markups) {
                note.value = ground == Valued ? Value::Estimate : Value::None;
                scene.notes = {{{1, 1}, note}};
                view->setScene(scene);
                looks.push_back(lookAt({1, 1}));
                EXPECT_EQ(greyDifference(lookAt({1, 2}), neighbour), 0);
            }
            expectAllDiffer(looks, 8);
        }
    }
}

TEST_F(BoardLook, AnArrowCrossesTheCellsOnItsWayAndShowsWhichWayItPoints) {
    for (const int size : {3, 15}) {
        BoardScene scene = sceneOf(size);
        show(scene);
        const QImage middle = lookAt({1, 1});
        std::vector<QImage> looks;
        for (const Arrow& arrow :
             {Arrow{{0, 0}, {2, 2}}, Arrow{{2, 2}, {0, 0}}, Arrow{{0, 0}, {2, 2}, false}}) {
            scene.arrows = {arrow};
            view->setScene(scene);
            EXPECT_GT(greyDifference(lookAt({1, 1}), middle), 40);
            looks.push_back(look());
        }
        expectAllDiffer(looks, 10);
    }
}

} // namespace
} // namespace tictactoe
