#pragma once

#include "core/study/tree_changes.h"

#include <QByteArray>

// One save's changes to a large study, as docs/storage.md lays them out.
namespace tictactoe {

[[nodiscard]] QByteArray bytesOf(const TreeChanges& changes);
// Empty if they are damaged, or from a newer version.
[[nodiscard]] std::optional<TreeChanges> treeChangesIn(const QByteArray& bytes);

} // namespace tictactoe
