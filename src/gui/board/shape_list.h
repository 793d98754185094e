#pragma once

#include <QListWidget>

namespace tictactoe {

class ShapeMemory;

// The shapes that the Learner values most, each as a small picture and in words.
class ShapeList : public QListWidget {
    Q_OBJECT

public:
    explicit ShapeList(QWidget* parent = nullptr);

    void setShapes(const ShapeMemory& memory);
};

} // namespace tictactoe
