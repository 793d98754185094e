#include "app/course/shipped_puzzles.h"

#include "core/exercises/puzzle.h"
#include "core/formats/sgf.h"

#include <QDir>
#include <QResource>

namespace tictactoe {

std::vector<Exercise> readShippedPuzzles() {
    std::vector<Exercise> puzzles;
    const QDir folder(":/puzzles");
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
        const QByteArray bytes = QResource(folder.filePath(name)).uncompressedData();
        for (const GameTree& tree : readSgf(bytes.toStdString()).games) {
            if (std::optional<Exercise> puzzle = puzzleOf(tree)) {
                puzzles.push_back(std::move(*puzzle));
            }
        }
    }
    return puzzles;
}

} // namespace tictactoe
