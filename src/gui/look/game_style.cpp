#include "gui/look/game_style.h"

#include "app/speech/stones.h"
#include "gui/look/colours.h"
#include "gui/look/signs.h"
#include "gui/look/stone_shapes.h"

#include <QMenuBar>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>
#include <qdrawutil.h>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr double cardRadius = 7;
constexpr int comboPadding = 7;

bool isPrimary(const QWidget* widget) {
    return widget != nullptr && widget->isEnabled() && widget->property("primary").toBool();
}

bool opensMenusThatDoNotFit(const QWidget* button) {
    return button != nullptr && qobject_cast<const QMenuBar*>(button->parentWidget()) != nullptr;
}

void drawButtonPanel(const QStyleOption& option, QPainter& painter, bool primary) {
    const QPalette& palette = option.palette;
    if (!option.state.testFlag(QStyle::State_Enabled)) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette.mid(), 1, Qt::DashLine));
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), cardRadius,
                                cardRadius);
        painter.restore();
        return;
    }
    const double pressure = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On)
                                ? 0.14
                            : option.state.testFlag(QStyle::State_MouseOver) ? 0.06
                                                                             : 0;
    const QColor fill = palette.color(primary ? QPalette::Highlight : QPalette::Button);
    drawCard(painter, option.rect, palette, mix(fill, palette.buttonText().color(), pressure),
             option.state.testFlag(QStyle::State_HasFocus));
}

void drawOutline(QPainter& painter, const QStyleOption& option) {
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    qDrawPlainRect(&painter, option.rect,
                   option.palette.color(focused ? QPalette::WindowText : QPalette::Mid),
                   focused ? 2 : 1);
}

// Plain words, and a bar under the tab that is chosen.
void drawTab(QPainter& painter, const QStyleOptionTab& tab) {
    const bool chosen = tab.state.testFlag(QStyle::State_Selected);
    if (tab.state.testFlag(QStyle::State_HasFocus)) {
        drawCard(painter, tab.rect, tab.palette, tab.palette.base().color(), true);
    } else {
        const int bar = chosen ? 3 : 1;
        painter.fillRect(tab.rect.adjusted(0, tab.rect.height() - bar, 0, 0),
                         chosen ? tab.palette.highlight() : tab.palette.mid());
    }
    painter.setPen(tab.palette.color(chosen ? QPalette::Link : QPalette::Text));
    painter.drawText(tab.rect, Qt::AlignCenter, tab.text);
}

int arrowWidth(const QStyleOption& option) {
    return option.fontMetrics.height() * 3 / 2;
}

} // namespace

QFont scaledFont(QFont font, double factor, bool bold) {
    font.setPixelSize(std::max(qRound(QFontInfo(font).pixelSize() * factor), 1));
    font.setBold(bold);
    return font;
}

QFont fontToFit(const QFont& font, const QString& text, int width) {
    const int needed = QFontMetrics(font).horizontalAdvance(text);
    return needed <= width
               ? font
               : scaledFont(font, std::max(0.97 * width / needed - 0.03, 0.72), font.bold());
}

void drawMarkSign(QPainter& painter, const QRectF& square, Mark mark, const QPalette& palette) {
    const double width = std::max(square.width() / 6, 1.5);
    const QRectF inside = square.adjusted(width / 2, width / 2, -width / 2, -width / 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(BoardColours(palette).of(mark), width, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    if (showsStones()) {
        drawStone(painter, square.center(), square.width() / 2, mark, palette.text().color());
    } else if (mark == Mark::O) {
        painter.drawEllipse(inside);
    } else {
        painter.drawLine(inside.topLeft(), inside.bottomRight());
        painter.drawLine(inside.topRight(), inside.bottomLeft());
    }
    painter.restore();
}

void drawCard(QPainter& painter, const QRect& rect, const QPalette& palette, const QColor& fill,
              bool focused) {
    const auto shape = [&](double inset) {
        painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset),
                                cardRadius - inset, cardRadius - inset);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(focused ? palette.windowText() : palette.mid());
    shape(0);
    // A gap keeps the ring apart from a fill of a like colour.
    if (focused) {
        painter.setBrush(palette.base());
        shape(3);
    }
    painter.setBrush(fill);
    shape(focused ? 4 : 1);
    painter.restore();
}

GameStyle::GameStyle() : QProxyStyle("fusion") {}

void GameStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    if (element == PE_PanelButtonCommand) {
        drawButtonPanel(*option, *painter, isPrimary(widget));
    } else if (element == PE_PanelScrollAreaCorner) {
        painter->fillRect(option->rect, option->palette.window());
    } else if (element == PE_Frame || element == PE_FrameLineEdit) {
        drawOutline(*painter, *option);
    } else if (element != PE_FrameFocusRect ||
               qobject_cast<const QPushButton*>(widget) == nullptr) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's own outline of a check box is black on a black window.
        if (element == PE_PanelMenu || (element == PE_IndicatorCheckBox &&
                                        option->palette.window().color().lightness() < 128)) {
            qDrawPlainRect(painter, option->rect, option->palette.mid().color());
        }
    }
}

void GameStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    if (element == CE_TabBarTab && tab != nullptr) {
        drawTab(*painter, *tab);
    } else if (element == CE_PushButtonLabel && button != nullptr && isPrimary(widget)) {
        QStyleOptionButton inverted = *button;
        inverted.palette.setBrush(QPalette::ButtonText, button->palette.highlightedText());
        QProxyStyle::drawControl(element, &inverted, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void GameStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    if (control == CC_ComboBox) {
        drawButtonPanel(*option, *painter, false);
        drawChevron(*painter, subControlRect(control, option, SC_ComboBoxArrow, widget),
                    option->palette.buttonText().color());
    } else if (control == CC_ToolButton && opensMenusThatDoNotFit(widget)) {
        drawButtonPanel(*option, *painter, false);
        drawChevron(*painter, option->rect, option->palette.buttonText().color());
    } else if (control == CC_ScrollBar) {
        const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
        painter->fillRect(option->rect, option->palette.window());
        painter->fillRect(slider.adjusted(3, 3, -3, -3), option->palette.placeholderText());
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (control == CC_SpinBox) {
            drawOutline(*painter, *option);
        }
    }
}

QSize GameStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    QSize result = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_PushButton || type == CT_ComboBox || type == CT_SpinBox) {
        const int line = option->fontMetrics.height();
        const int padding = type == CT_ComboBox ? comboPadding + arrowWidth(*option) : 3 * line / 2;
        result = result.expandedTo({size.width() + padding + 4, 2 * line});
        // Fusion's least width would not let three buttons share a panel.
        result.setWidth(type == CT_PushButton && widget != nullptr &&
                                widget->property("snug").toBool()
                            ? size.width() + line
                            : result.width());
    } else if (type == CT_TabBarTab) {
        result = {size.width() - 12, 2 * option->fontMetrics.height()};
    } else if (type == CT_ItemViewItem || type == CT_HeaderSection) {
        result += QSize(type == CT_HeaderSection ? 16 : 8, 8);
    }
    return result;
}

QRect GameStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const {
    if (control == CC_ComboBox && part == SC_ComboBoxEditField) {
        return option->rect.adjusted(comboPadding, 0, -arrowWidth(*option), 0);
    }
    if (control == CC_ComboBox && part == SC_ComboBoxArrow) {
        return option->rect.adjusted(option->rect.width() - arrowWidth(*option) - 2, 0, -2, 0);
    }
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QIcon GameStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                              const QWidget* widget) const {
    // Every menu bar asks for this, and Qt's own picture would load all image plugins at start-up.
    return icon == SP_ToolBarHorizontalExtensionButton
               ? QIcon()
               : QProxyStyle::standardIcon(icon, option, widget);
}

int GameStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    return metric == PM_ToolBarExtensionExtent && widget != nullptr
               ? widget->fontMetrics().height() * 3 / 2
               : QProxyStyle::pixelMetric(metric, option, widget);
}

int GameStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returnData) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    // A stray turn of the wheel over a combo box would start a new game.
    case SH_ComboBox_AllowWheelScrolling:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

} // namespace tictactoe
