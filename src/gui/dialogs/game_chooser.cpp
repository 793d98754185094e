#include "gui/dialogs/game_chooser.h"

#include "app/activities/game_catalogue.h"
#include "app/speech/stones.h"
#include "gui/board/mini_board.h"
#include "gui/dialogs/game_dialog.h"
#include "gui/dialogs/prompts.h"
#include "gui/look/colours.h"
#include "gui/look/game_style.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

#include <vector>

namespace tictactoe {
namespace {

constexpr int cardsInARow = 4;

class GameCard : public QPushButton {
public:
    GameCard(NamedGame game, bool isCurrent, bool hasStones, QWidget* parent)
        : QPushButton(game.name, parent), game_(std::move(game)), isCurrent_(isCurrent),
          hasStones_(hasStones) {
        setAccessibleDescription(game_.sentence + ' ' + sizeText());
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    QSize minimumSizeHint() const override { return QSize(7, 9) * fontMetrics().height(); }
    QSize sizeHint() const override { return QSize(11, 14) * fontMetrics().height(); }

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const BoardColours colours(palette());
        const int line = fontMetrics().height();
        drawCard(painter, rect(), palette(),
                 isCurrent_     ? colours.behindX
                 : underMouse() ? colours.hovered
                                : colours.cell,
                 hasFocus());
        const QRect room = rect().adjusted(line / 2, 2 * line / 3, -line / 2, -line / 3);
        const QRect words(room.left(), room.bottom() - 6 * line, room.width(), 6 * line);
        paintMiniBoard(painter, room.adjusted(0, 0, 0, -words.height() - line / 3), game_.picture,
                       palette(), game_.rules, hasStones_);
        painter.setPen(colours.ink);
        painter.setFont(fontToFit(scaledFont(font(), 1.15, true), game_.name, room.width()));
        painter.drawText(words, Qt::AlignHCenter, game_.name);
        painter.setFont(font());
        painter.drawText(words.adjusted(0, 5 * line / 2, 0, line),
                         Qt::AlignHCenter | Qt::TextWordWrap, game_.sentence);
        painter.setPen(colours.quiet);
        painter.drawText(words.adjusted(0, 4 * line / 3, 0, 0), Qt::AlignHCenter, sizeText());
    }

private:
    [[nodiscard]] QString sizeText() const {
        return QStringLiteral("%1×%1").arg(game_.rules.size());
    }

    NamedGame game_;
    bool isCurrent_;
    bool hasStones_;
};

// Each in the words of the look that it would be played in.
std::vector<NamedGame> gamesToChoose(const Preferences& preferences) {
    const auto worded = [](bool withStones) {
        const StonesOnThisThread look(withStones);
        return GameCatalogue::games();
    };
    std::vector<NamedGame> games = worded(false);
    for (std::size_t index = 0; const NamedGame& game : worded(true)) {
        if (wantsStones(preferences, game.rules)) {
            games.at(index) = game;
        }
        ++index;
    }
    return games;
}

} // namespace

void GameChooser::ask(QWidget& parent, const Choices& current,
                      const std::function<void(const Choices&)>& chosen,
                      const Preferences& preferences) {
    auto* dialog = new QDialog(&parent);
    dialog->setWindowTitle(tr("Choose a game"));
    dialog->setFont(parent.font());
    auto* layout = new QGridLayout(dialog);
    int index = 0;
    for (const NamedGame& game : gamesToChoose(preferences)) {
        const bool isCurrent = game.is(current.rules, current.terms().opening);
        auto* card = new GameCard(game, isCurrent, wantsStones(preferences, game.rules), dialog);
        card->setObjectName("game" + QString::number(index + 1));
        layout->addWidget(card, index / cardsInARow, index % cardsInARow);
        ++index;
        if (isCurrent) {
            card->setFocus();
        }
        QObject::connect(card, &QPushButton::clicked, &parent,
                         [dialog, chosen, choices = game.chosenIn(current)] {
                             dialog->accept();
                             chosen(choices);
                         });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, dialog);
    QPushButton* other = buttons->addButton(tr("Another board, rule, opening or clock…"),
                                            QDialogButtonBox::ResetRole);
    other->setObjectName("otherGame");
    layout->addWidget(buttons, layout->rowCount(), 0, 1, -1);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(other, &QPushButton::clicked, &parent, [dialog, &parent, current, chosen] {
        dialog->accept();
        GameDialog::ask(parent, current, chosen);
    });
    resizeInLines(*dialog, 12 * cardsInARow, 14 * layout->rowCount() - 9);
    present(dialog);
}

} // namespace tictactoe
