#pragma once

#include "app/speech/annotations.h"
#include "core/coach/analysis.h"

#include <QCoreApplication>

namespace tictactoe {

// The questions that the analysis takes, and its answers to them.
class InquiryText {
    Q_DECLARE_TR_FUNCTIONS(InquiryText)

public:
    // In the order of Inquiry.
    [[nodiscard]] static QStringList names();
    // In short. It is empty while there is nothing to say.
    [[nodiscard]] static QString result(Rules rules, const Analysis& analysis);
    // Every row.
    [[nodiscard]] static QString rows(Rules rules, const Analysis& analysis);

    [[nodiscard]] static QString leftOut(Rules rules, const std::vector<Cell>& cells);
    static void noteLeftOut(Annotations& notes, const std::vector<Cell>& cells);

private:
    [[nodiscard]] static QString lackOfRows(const Analysis& analysis);
    [[nodiscard]] static QString list(Rules rules, const Analysis& analysis, std::size_t most);
};

} // namespace tictactoe
