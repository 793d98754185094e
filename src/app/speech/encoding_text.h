#pragma once

#include <QCoreApplication>

namespace tictactoe {

class EncodingText {
    Q_DECLARE_TR_FUNCTIONS(EncodingText)

public:
    // The encodings that the window offers, and a line for each that says whose letters it has.
    struct Choices {
        QStringList names;
        QStringList lines;
    };

    [[nodiscard]] static Choices choices();
};

} // namespace tictactoe
