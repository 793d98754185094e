#include "gui/dialogs/statistics_dialog.h"

#include "app/speech/badge_text.h"
#include "app/speech/names.h"
#include "core/players/levels.h"
#include "gui/dialogs/prompts.h"
#include "gui/widgets/card_list.h"
#include "gui/widgets/message_line.h"
#include "gui/widgets/plot.h"
#include "gui/widgets/row_table.h"
#include "gui/widgets/spoken_lists.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLocale>

#include <algorithm>
#include <numeric>

namespace tictactoe {
namespace {

constexpr int gamesAveraged = 10;

QStringList cellsOf(const Standing& row) {
    QStringList cells = {Names::board(row.rival.rules), Names::rival(row.rival)};
    for (const std::int64_t count : {row.games(), row.wins, row.draws, row.losses}) {
        cells << QString::number(count);
    }
    if (row.rival.opponent != Opponent::Human) {
        cells << QString::number(row.streak.current) << QString::number(row.streak.longest);
    }
    return cells;
}

QString shortDate(QDate date) {
    return QLocale().toString(date, QLocale::ShortFormat);
}

} // namespace

StatisticsDialog::StatisticsDialog(Session& session, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Statistics and badges"));
    auto* layout = new QVBoxLayout(this);
    const int tableWidth = addTable(*layout, session.store.data().scores);
    auto* curves = new QHBoxLayout;
    layout->addLayout(curves, 1);
    const Curve results = addCurve(*curves, "results");
    const Curve rating = addCurve(*curves, "rating");
    auto* badges = new CardList(this);
    badges->setObjectName("badges");
    badges->setAccessibleName(tr("Badges"));
    badges->setCardWidth(22);
    badges->setMinimumHeight(14 * fontMetrics().height());
    layout->addWidget(badges);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    session.library.ownEntries(this, [this, results](std::vector<HistoryEntry> entries) {
        std::erase_if(entries, [](const HistoryEntry& entry) { return !entry.personsResult(); });
        showResults(results, entries);
    });
    ProgressStore& progress = session.progress;
    progress.load(this, [this, rating, badges, &progress] {
        showRating(rating, progress.progress());
        showBadges(*badges, progress.progress());
    });
    resizeInLines(*this, std::max(tableWidth / fontMetrics().height() + 4, 52), 48);
}

int StatisticsDialog::addTable(QVBoxLayout& layout, const Scoreboard& scores) {
    std::vector<Standing> standings = scores.standings();
    // 7.1 is stored as 71, and belongs before 8.
    std::ranges::stable_sort(standings, {}, [](const Standing& row) {
        return Rival{row.rival.rules, row.rival.opponent, rankOfStrength(row.rival.strength)};
    });
    int width = 0;
    if (!standings.empty()) {
        auto* table = new RowTable({tr("Board"), tr("Opponent"), tr("Games"), tr("Wins"),
                                    tr("Draws"), tr("Losses"), tr("Streak"), tr("Longest streak")},
                                   2, this);
        table->setObjectName("table");
        table->setAccessibleName(tr("Results"));
        for (const Standing& standing : standings) {
            table->addRow(cellsOf(standing));
        }
        setCurrentRowQuietly(*table, 0);
        table->setFocus();
        layout.addWidget(table, 1);
        width = table->neededWidth();
    }
    auto* note = new MessageLine(this);
    note->setMessage(standings.empty()
                         ? tr("No game has been finished yet.")
                         : tr("For two players, wins are X's and losses are O's wins."));
    layout.addWidget(note);
    return width;
}

StatisticsDialog::Curve StatisticsDialog::addCurve(QLayout& layout, const char* name) {
    auto* column = new QWidget(this);
    const Curve curve{new MessageLine(column), new Plot(column)};
    curve.words->setObjectName(name);
    auto* stack = new QVBoxLayout(column);
    stack->setContentsMargins({});
    stack->addWidget(curve.words);
    stack->addWidget(curve.plot, 1);
    layout.addWidget(column);
    return curve;
}

void StatisticsDialog::showBadges(CardList& list, const Progress& progress) {
    std::vector<Course::Entry> entries;
    for (const Badge badge : allBadges) {
        const BadgeText::Words words = BadgeText::of(badge);
        const bool isEarned = progress.badges.contains(idOf(badge));
        entries.push_back({words.name, words.task, isEarned ? 1 : 0, isEarned});
    }
    list.setEntries(entries, CardList::Look::Cards);
}

// The first and the latest games are compared only once they are different games.
QString StatisticsDialog::resultsInWords(const std::vector<double>& points) {
    if (std::ssize(points) < std::ptrdiff_t{2} * gamesAveraged) {
        return tr("In %n game(s) against the computer you won %1, drew %2 and lost %3.", nullptr,
                  static_cast<int>(points.size()))
            .arg(std::ranges::count(points, 1))
            .arg(std::ranges::count(points, 0.5))
            .arg(std::ranges::count(points, 0));
    }
    const auto percent = [](auto first) {
        return qRound(100 * std::accumulate(first, first + gamesAveraged, 0.0) / gamesAveraged);
    };
    return tr("Your share of the points against the computer was %1% in your first ten games, and "
              "%2% in the latest ten.")
        .arg(percent(points.begin()))
        .arg(percent(points.rbegin()));
}

void StatisticsDialog::showResults(Curve curve, const std::vector<HistoryEntry>& entries) {
    std::vector<double> points;
    for (const HistoryEntry& entry : entries) {
        if (const std::optional<Result> result = entry.personsResult()) {
            points.push_back(result == Result::Win ? 1 : result == Result::Draw ? 0.5 : 0);
        }
    }
    if (points.empty()) {
        curve.words->setMessage(tr("Your results against the computer will be drawn here."));
        return;
    }
    std::reverse(points.begin(), points.end());
    std::vector<double> shares;
    for (auto end = points.begin(); end != points.end();) {
        const auto count = std::min<std::ptrdiff_t>(++end - points.begin(), gamesAveraged);
        shares.push_back(std::accumulate(end - count, end, 0.0) / static_cast<double>(count));
    }
    curve.words->setMessage(resultsInWords(points));
    curve.plot->setAxes({tr("Games"),
                         {{0, shortDate(entries.back().localTime().date())},
                          {1, shortDate(entries.front().localTime().date())}}},
                        {tr("Points, %"), {{0, "0"}, {0.5, "50"}, {1, "100"}}});
    curve.plot->setValues(shares);
    curve.plot->setMarked(static_cast<int>(shares.size()) - 1);
}

void StatisticsDialog::showRating(Curve curve, const Progress& progress) {
    std::map<DayNumber, int> days = progress.ratingByDay;
    if (days.empty()) {
        curve.words->setMessage(tr("Your puzzle rating will be drawn here."));
        return;
    }
    // Each day has the rating at its end, so the first day's climb starts on the evening before.
    const bool hasStart = days.size() < Progress::mostDays;
    if (hasStart) {
        days[days.begin()->first - 1] = Progress::firstRating;
    }
    const auto [lowest, highest] =
        std::minmax_element(days.begin(), days.end(), [](const auto& one, const auto& other) {
            return one.second < other.second;
        });
    const int bottom = lowest->second / 100 * 100;
    const int top = highest->second / 100 * 100 + 100;
    const DayNumber first = days.begin()->first;
    const DayNumber last = days.rbegin()->first;
    std::vector<double> values;
    std::vector<double> places;
    for (const auto& [day, rating] : days) {
        values.push_back(static_cast<double>(rating - bottom) / (top - bottom));
        places.push_back(first == last ? 1 : static_cast<double>(day - first) / (last - first));
    }
    curve.words->setMessage(hasStart ? tr("Your puzzle rating is %1. You started at %2.")
                                           .arg(progress.rating)
                                           .arg(Progress::firstRating)
                                     : tr("Your puzzle rating is %1. On %2 it was %3.")
                                           .arg(QString::number(progress.rating),
                                                shortDate(dateOfDay(first)),
                                                QString::number(days.begin()->second)));
    curve.plot->setAxes(
        {tr("Days"), {{0, shortDate(dateOfDay(first))}, {1, shortDate(dateOfDay(last))}}},
        {tr("Rating"), {{0, QString::number(bottom)}, {1, QString::number(top)}}});
    curve.plot->setValues(values, places);
    curve.plot->setMarked(static_cast<int>(values.size()) - 1);
}

} // namespace tictactoe
