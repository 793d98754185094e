#pragma once

#include <QLabel>

namespace tictactoe {

// Plain, wrapping text that Tab can reach, for screen readers that hear no announcements. It keeps
// room for two lines, so that the board does not jump with each message.
//
// It draws the text itself: a focusable QLabel builds a whole text document, which slows start-up.
class MessageLine : public QLabel {
    Q_OBJECT

public:
    explicit MessageLine(QWidget* parent = nullptr);

    // A list of hundreds of marks is cut short on screen, but not for a screen reader.
    void setMessage(const QString& message);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] int textFlags(int width) const;

    QString shown_;
};

} // namespace tictactoe
