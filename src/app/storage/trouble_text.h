#pragma once

#include "app/storage/trouble.h"

#include <QCoreApplication>

#include <vector>

namespace tictactoe {

// What the player is told about the stored files, as plain text.
class TroubleText {
    Q_DECLARE_TR_FUNCTIONS(TroubleText)

public:
    [[nodiscard]] static QString of(const StorageTrouble& trouble);
    // One line for each.
    [[nodiscard]] static QString all(const std::vector<StorageTrouble>& troubles);

    // Reasons, in the style of the system's own.
    [[nodiscard]] static QString notAFile() { return tr("Not an ordinary file"); }
    [[nodiscard]] static QString readOnly() { return tr("The file is read-only"); }
    [[nodiscard]] static QString tooLarge() { return tr("The file is too large"); }
    [[nodiscard]] static QString notWritten() { return tr("The disk is full or read-only"); }
    [[nodiscard]] static QString gone() { return tr("It is no longer there"); }
    // For work that is tried only once: the file, and what is wrong with it.
    [[nodiscard]] static QString reason(const StorageTrouble& trouble);
};

} // namespace tictactoe
