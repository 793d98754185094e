#include "app/library/progress_store.h"

#include <algorithm>
#include <utility>

namespace tictactoe {
namespace {

constexpr int julianDayOf1970 = 2'440'588;

QString isoDateOf(DayNumber day) {
    return dateOfDay(day).toString(Qt::ISODate);
}

std::optional<DayNumber> dayInText(const QString& text) {
    const QDate date = QDate::fromString(text, Qt::ISODate);
    return date.isValid() ? std::optional(dayNumberOf(date)) : std::nullopt;
}

// A value that cannot be read costs only itself.
Progress readProgress(Sql& sql) {
    Progress progress;
    for (const auto& [key, value] : readFacts(sql, "progress")) {
        const QString name = key.section('/', 1);
        const QStringList words = textOf(value).simplified().split(' ');
        const int number = value.toInt();
        const bool isRating = number >= Progress::lowestRating && number <= Progress::highestRating;
        if (key == "progress/rating" && isRating) {
            progress.rating = number;
        } else if (key == "progress/rated") {
            progress.ratedPuzzles = std::clamp(number, 0, Progress::mostRatedPuzzles);
        } else if (key.startsWith("lessons/") && number >= 1 && number <= Progress::mostStars) {
            progress.stars[name.toStdString()] = number;
        } else if (const auto tried = dayInText(words.value(1));
                   tried && key.startsWith("puzzles/")) {
            progress.puzzles[name.toStdString()] = {words[0] == "solved", *tried,
                                                    dayInText(words.value(3))};
        } else if (const auto day = dayInText(name); day && isRating) {
            progress.ratingByDay[*day] = number;
        }
    }
    progress.dropOldest();
    return progress;
}

void writeProgress(Sql& sql, const Progress& progress) {
    Values values = {{"progress/rating", QString::number(progress.rating)},
                     {"progress/rated", QString::number(progress.ratedPuzzles)}};
    for (const auto& [day, rating] : progress.ratingByDay) {
        values["days/" + isoDateOf(day)] = QString::number(rating);
    }
    for (const auto& [id, stars] : progress.stars) {
        values["lessons/" + QString::fromStdString(id)] = QString::number(stars);
    }
    for (const auto& [id, note] : progress.puzzles) {
        values["puzzles/" + QString::fromStdString(id)] =
            QString((note.isSolved ? "solved " : "tried ") + isoDateOf(note.lastTried) +
                    (note.due ? " due " + isoDateOf(*note.due) : ""));
    }
    writeFacts(sql, "progress", values);
}

} // namespace

DayNumber dayNumberOf(QDate date) {
    return static_cast<DayNumber>(date.toJulianDay() - julianDayOf1970);
}

QDate dateOfDay(DayNumber day) {
    return QDate::fromJulianDay(qint64{day} + julianDayOf1970);
}

void ProgressStore::load(QObject* context, std::function<void()> done) {
    store_.ask(
        this, [](Sql& sql) { return std::optional(readProgress(sql)); },
        [this, alive = QPointer(context), done = std::move(done)](std::optional<Progress> stored) {
            if (stored) {
                show(std::move(*stored));
            }
            if (alive) {
                done();
            }
        });
}

void ProgressStore::update(const Change& change) {
    change(progress_);
    waiting_.push_back(change);
    store_.commit({{[change, &queue = store_.queue(), self = QPointer(this)](Journal& ledger) {
        Progress progress = readProgress(ledger.sql);
        change(progress);
        writeProgress(ledger.sql, progress);
        ledger.sql.afterCommit.emplace_back([&queue, self, progress] {
            queue.post([self, progress] {
                if (self) {
                    self->waiting_.pop_front();
                    self->show(progress);
                }
            });
        });
    }}});
    emit changed();
}

void ProgressStore::show(Progress stored) {
    for (const Change& change : waiting_) {
        change(stored);
    }
    if (std::exchange(progress_, stored) != stored) {
        emit changed();
    }
}

} // namespace tictactoe
