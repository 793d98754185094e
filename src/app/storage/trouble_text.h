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
    [[nodiscard]] static QString noLock() { return tr("A lock file cannot be made"); }
    [[nodiscard]] static QString missing(const QString& path);
    [[nodiscard]] static QString damaged(const QString& path);
};

} // namespace tictactoe
