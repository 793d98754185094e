#pragma once

#include "core/players/learner/knowledge.h"
#include "core/players/learner/shape_gallery.h"

#include <QCoreApplication>
#include <QString>

namespace tictactoe {

// The words for what the Learner knows.
class LearnerText {
    Q_DECLARE_TR_FUNCTIONS(LearnerText)

public:
    // What one game taught it. Never empty.
    [[nodiscard]] static QString takeaway(const Takeaway& takeaway, Rules rules);
    // "completing its line", for use inside a sentence.
    [[nodiscard]] static QString shape(NamedShape shape, int lineLength);
    [[nodiscard]] static QString valuedShape(const ValuedShape& valued, int lineLength);
    [[nodiscard]] static QString checkpoint(const Checkpoint& point);
    [[nodiscard]] static QString summary(const Knowledge& knowledge);
};

} // namespace tictactoe
