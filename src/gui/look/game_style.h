#pragma once

#include "tictactoe/rules.h"

#include <QProxyStyle>

namespace tictactoe {

// Fusion with flat, roomier controls, a focus ring that is plain to see, and outlines that show on
// a black window. A button whose "primary" property is true gets the accent colour.
class GameStyle : public QProxyStyle {
public:
    GameStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override;
};

[[nodiscard]] QFont scaledFont(QFont font, double factor, bool bold = false);

// Smaller, but not by much, where one line of the text would be too wide.
[[nodiscard]] QFont fontToFit(const QFont& font, const QString& text, int width);
// A small X, O or stone that fills the square, as on the board.
void drawMarkSign(QPainter& painter, const QRectF& square, Mark mark, const QPalette& palette);

// A rounded surface with an outline, which becomes a thick ring with the focus.
void drawCard(QPainter& painter, const QRect& rect, const QPalette& palette, const QColor& fill,
              bool focused);

} // namespace tictactoe
