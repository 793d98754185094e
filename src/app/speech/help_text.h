#pragma once

#include <QCoreApplication>

#include <vector>

namespace tictactoe {

struct HelpSection {
    QString title;
    // Plain text.
    QStringList paragraphs;
};

class HelpText {
    Q_DECLARE_TR_FUNCTIONS(HelpText)

public:
    // `commandKeys` has one line for each command that has a key.
    [[nodiscard]] static std::vector<HelpSection> sections(const QStringList& commandKeys);
};

} // namespace tictactoe
