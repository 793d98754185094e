#pragma once

#include "app/library/file_saver.h"

class QWidget;

namespace tictactoe {

// Runs a FileSaver as a child of `parent`, and shows its questions and its failure.
void saveFile(QWidget& parent, Store& store, SaveRequest request,
              const std::function<void()>& saved);

} // namespace tictactoe
