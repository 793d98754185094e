#include "app/storage/trouble_text.h"

#include <QDir>

namespace tictactoe {

QString TroubleText::of(const StorageTrouble& trouble) {
    const QString path = QDir::toNativeSeparators(trouble.path);
    const QString copy =
        trouble.detail.isEmpty()
            ? QString()
            : ' ' + tr("The damaged file is kept as %1").arg(QFileInfo(trouble.detail).fileName());
    switch (trouble.kind) {
    case StorageTrouble::Kind::Damaged:
        return tr("%1 was damaged. What could be read is kept.").arg(path) + copy;
    case StorageTrouble::Kind::Restored:
        return tr("%1 was damaged, and is restored from its last good copy.").arg(path) + copy;
    case StorageTrouble::Kind::NewerVersion:
        return tr("You can play, but nothing is saved to this file, because a newer version of "
                  "the game wrote it: %1")
            .arg(path);
    case StorageTrouble::Kind::CannotRead:
        return tr("You can play, but %1 cannot be read (%2).").arg(path, trouble.detail);
    case StorageTrouble::Kind::Locked:
        return tr("You can play, but changes cannot be saved to %1 while another program holds "
                  "its lock. The game keeps trying.")
            .arg(path);
    case StorageTrouble::Kind::CannotSave:
        break;
    }
    return tr("You can play, but changes cannot be saved to %1 (%2). The game keeps trying.")
        .arg(path, trouble.detail);
}

QString TroubleText::all(const std::vector<StorageTrouble>& troubles) {
    QStringList lines;
    for (const StorageTrouble& trouble : troubles) {
        lines << of(trouble);
    }
    return lines.join('\n');
}

QString TroubleText::reason(const StorageTrouble& trouble) {
    return QDir::toNativeSeparators(trouble.path) + ": " +
           (trouble.kind == StorageTrouble::Kind::Locked ? tr("Another program is using it")
            : trouble.kind == StorageTrouble::Kind::NewerVersion
                ? tr("A newer version of the game wrote it")
                : trouble.detail);
}

} // namespace tictactoe
