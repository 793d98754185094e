#include "gui/widgets/pop_ups.h"
#include "gui/widgets/spoken_lists.h"
#include "gui/window_fixture.h"

#include <QListWidget>

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

// What a Mac does otherwise with keys, as far as it can be shown on any system.
class MacKeys : public WindowFixture {};

// It is Backspace, which no command takes there.
TEST_F(MacKeys, TheKeyThatAMacLabelsDeleteAsksToDeleteTheSelectedGame) {
    open({.opponent = Opponent::Human});
    type("14253NJ");
    settle();
    QKeyEvent key(QEvent::KeyPress, Qt::Key_Backspace, {});
    static_cast<QObject*>(find<QListView>("history").parentWidget())->event(&key);
    settle();
    EXPECT_THAT(answer(false), Says("Delete 1 game"));
}

TEST_F(MacKeys, ReturnActivatesARowEvenWhereTheListIgnoresIt) {
    struct MacList : QListWidget {
        void keyPressEvent(QKeyEvent* event) override { event->ignore(); }
    } list;
    list.addItems({"first", "second"});
    list.setCurrentRow(1);
    std::vector<int> rows;
    QObject::connect(&list, &QListWidget::activated,
                     [&](const QModelIndex& index) { rows.push_back(index.row()); });
    activateOnReturn(list);
    QTest::keyClick(&list, Qt::Key_Return);
    EXPECT_THAT(rows, testing::ElementsAre(1));
}

#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
TEST_F(MacKeys, AQuestionIsNeverTheSystemsOwnAlert) {
    open();
    EXPECT_TRUE(messageBox(*window, "Sure?", QMessageBox::Cancel)
                    ->testOption(QMessageBox::Option::DontUseNativeDialog));
}
#endif

} // namespace
} // namespace tictactoe
