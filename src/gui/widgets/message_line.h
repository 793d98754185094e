#pragma once

#include <QLabel>

namespace tictactoe {

// Plain, wrapping text that Tab can reach, for screen readers that hear no announcements. It keeps
// room for two lines, so that the board does not jump with each message.
class MessageLine : public QLabel {
    Q_OBJECT

public:
    explicit MessageLine(QWidget* parent = nullptr);

    // A list of hundreds of marks is cut short on screen, but not for a screen reader.
    void setMessage(const QString& message);

    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace tictactoe
