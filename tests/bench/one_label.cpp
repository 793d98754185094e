// The least that a Qt window can be: the baseline for start-up time and memory.

#include <QApplication>
#include <QLabel>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QLabel label("Tic-Tac-Toe");
    label.show();
    return QApplication::exec();
}
