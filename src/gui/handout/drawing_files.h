#pragma once

#include "gui/handout/drawing.h"

#include <QByteArray>
#include <QImage>

#include <vector>

// The bytes are empty when they could not be made.
namespace tictactoe {

[[nodiscard]] QImage imageOf(const Drawing& drawing);
[[nodiscard]] QByteArray pngOf(const Drawing& drawing);
// The title is for screen readers, and for the viewer's title bar.
[[nodiscard]] QByteArray svgOf(const Drawing& drawing, const QString& title);
// Each drawing fills a sheet of A4.
[[nodiscard]] QByteArray pdfOf(const std::vector<Drawing>& pages, const QString& title);

} // namespace tictactoe
