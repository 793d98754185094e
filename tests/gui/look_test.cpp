#include "app/speech/languages.h"
#include "gui/look/theme.h"

#include "gui/window_fixture.h"

namespace tictactoe {
namespace {

void expectLegible(const QPalette& palette) {
    using P = QPalette;
    for (const auto group : {P::Active, P::Inactive, P::Disabled}) {
        for (const auto& [ink, paper] : {std::pair(P::WindowText, P::Window),
                                         {P::Text, P::Base},
                                         {P::Text, P::AlternateBase},
                                         {P::ButtonText, P::Button},
                                         {P::ButtonText, P::Window},
                                         {P::Link, P::Base},
                                         {P::HighlightedText, P::Highlight},
                                         {P::PlaceholderText, P::Window},
                                         {P::ToolTipText, P::ToolTipBase}}) {
            EXPECT_GE(contrast(palette.color(group, ink), palette.color(group, paper)), 4.5)
                << "role " << ink << " on " << paper << " in group " << group;
        }
    }
    for (const BoardColours& colours : {BoardColours(palette), BoardColours(palette, true)}) {
        for (const QColor& ink : {colours.ink, colours.x, colours.o, colours.good, colours.bad}) {
            for (const QColor& paper :
                 {colours.cell, colours.plate, colours.hovered, colours.lit}) {
                EXPECT_GE(contrast(ink, paper), 4.5) << ink.rgb() << " on " << paper.rgb();
            }
        }
    }
}

TEST(Look, ContrastFollowsWcag) {
    EXPECT_NEAR(contrast(Qt::black, Qt::white), 21, 0.001);
    EXPECT_NEAR(contrast(Qt::white, QColor(0x767676)), 4.54, 0.01);
}

TEST(Look, EveryThemeIsLegibleOnEveryDesktop) {
    for (const QRgb window : {0xefefefU, 0x303030U, 0x000000U, 0xffffffU}) {
        const DesktopLook desktop{QColor(window), window > 0x808080U ? Qt::black : Qt::white};
        for (const Theme theme : {Theme::System, Theme::Light, Theme::Dark, Theme::HighContrast}) {
            expectLegible(paletteFor(theme, desktop));
        }
        EXPECT_EQ(paletteFor(Theme::System, desktop).window().color().lightness() > 128,
                  window > 0x808080U);
    }
}

TEST(Look, TheContrastThemesOfWindowsKeepTheirOwnColours) {
    for (const auto& [window, text] : {std::pair(0x202020U, 0xffffffU),
                                       {0xfffaefU, 0x3d3d3dU},
                                       {0x2d3236U, 0xffffffU},
                                       {0x000000U, 0xffff00U},
                                       {0x000000U, 0x00ff00U}}) {
        SCOPED_TRACE(window);
        const QPalette palette = paletteFor(Theme::System, {QColor(window), QColor(text), true});
        EXPECT_EQ(palette.base().color(), QColor(window));
        EXPECT_EQ(palette.text().color(), QColor(text));
        EXPECT_EQ(palette.mid().color(), QColor(text));
        EXPECT_GE(contrast(BoardColours(palette).grid, QColor(window)), 4);
        expectLegible(palette);
    }
}

class Clipping : public WindowFixture {
protected:
    void TearDown() override {
        QApplication::setFont(usualFont_);
        installLanguage(Language::English);
    }

    static bool scrolls(const QWidget& widget) {
        const QWidget* parent = widget.parentWidget();
        return parent != nullptr && (parent->inherits("QScrollArea") || scrolls(*parent));
    }

    // What is set in a layout of Qt's must have its least size. The page's own parts fit their
    // letters to their room instead, and must not leave the window or lie on one another.
    static void expectNothingClipped(QWidget& top) {
        QApplication::processEvents();
        top.resize(qobject_cast<MainWindow*>(&top) != nullptr ? MainWindow::leastSize()
                                                              : QSize(1, 1));
        // A new width rewraps the text, which then asks for a new height.
        for (int round = 0; round < 3; ++round) {
            QApplication::processEvents();
        }
        for (const QWidget* widget : top.findChildren<QWidget*>()) {
            const auto* text = qobject_cast<const QLabel*>(widget);
            const bool holdsText = text != nullptr || widget->inherits("QComboBox") ||
                                   widget->inherits("QAbstractButton");
            if (!widget->isVisible() || widget->window() != &top || !holdsText) {
                continue;
            }
            SCOPED_TRACE(widget->objectName().toStdString());
            const bool wraps = text != nullptr && text->hasHeightForWidth();
            if (wraps) {
                EXPECT_GE(widget->height(), widget->heightForWidth(widget->width()));
            } else if (widget->parentWidget()->layout() != nullptr) {
                EXPECT_EQ(widget->size().expandedTo(widget->minimumSizeHint()), widget->size());
            } else if (widget->parentWidget()->inherits("tictactoe::ActionBar")) {
                EXPECT_GE(widget->width(), widget->fontMetrics().horizontalAdvance(
                                               widget->property("text").toString()));
            }
            EXPECT_TRUE(scrolls(*widget) ||
                        top.rect().contains(widget->mapTo(&top, widget->rect().bottomRight())));
        }
    }

    void useTextSize(int percent) const {
        QFont font = usualFont_;
        font.setPointSizeF(font.pointSizeF() * percent / 100);
        QApplication::setFont(font);
    }

private:
    QFont usualFont_ = QApplication::font();
};

TEST_F(Clipping, NoneInTheSmallestWindowsInAnyLanguageOrAtDoubleTextSize) {
    for (const int percent : {100, 200}) {
        useTextSize(percent);
        for (const Language language : {Language::English, Language::Czech, Language::Russian}) {
            SCOPED_TRACE(std::to_string(percent) + languageCodes.at(static_cast<int>(language)));
            installLanguage(language);
            open({.rules = Rules(), .opponent = Opponent::Hard});
            type("549");
            expectNothingClipped(*window);
            for (const Command command :
                 {Command::Help, Command::Statistics, Command::ChooseGame, Command::Preferences,
                  Command::Keys, Command::Train, Command::ResetScore, Command::Handout}) {
                trigger(command);
                settle();
                expectNothingClipped(dialog());
                dialog().reject();
            }
            trigger(Command::Review);
            settle();
            expectNothingClipped(*window);
            Choices timed = sitting->session.choices().onBoard(rulesOf(15, 5));
            timed.clock.base = std::chrono::minutes(3);
            change(timed);
            press(Qt::Key_Return);
            for (const Command command : {Command::Lessons, Command::Puzzles, Command::Library,
                                          Command::Play, Command::Analysis, Command::SetUp}) {
                trigger(command);
                waitUntil([&] {
                    return !sitting->session.lessons.isBusy() && !sitting->session.puzzles.isBusy();
                });
                SCOPED_TRACE(Commands::nameOf(command).toStdString());
                expectNothingClipped(*window);
            }
            change({});
        }
    }
}

} // namespace
} // namespace tictactoe
