#include "core/exercises/window_board.h"

#include "core/rules/windows.h"
#include "tictactoe/player.h"

#include <algorithm>

namespace tictactoe::proving {
namespace {

constexpr std::uint64_t keyOfTurn = Random(0).next();

} // namespace

WindowBoard::WindowBoard(Rules rules)
    : board_(rules), length_(rules.lineLength()), taken_(rules.cellCount()),
      windowsThrough_(rules.cellCount()) {
    forEachWindow(board_, [&](const Window& found) {
        const int window = windowCount();
        const int first = rules.indexOf(found.line.first);
        windows_.push_back({first, rules.indexOf(found.line.at(1)) - first});
        forEachFreeCell(window, [&](int cell) { windowsThrough_[cell].push_back(window); });
        list(window, 0, length_);
        list(window, 1, length_);
    });
}

void WindowBoard::load(const Board& board) {
    const std::vector<Cell>& moves = board.moves();
    int shared = 0;
    while (shared < std::min(board.moveCount(), board_.moveCount()) &&
           moves[shared] == board_.moves()[shared] &&
           board.at(moves[shared]) == board_.at(moves[shared])) {
        ++shared;
    }
    while (board_.moveCount() > shared) {
        undo();
    }
    for (const Cell cell : std::span(moves).subspan(shared)) {
        if (!board.holds(cell, toMove())) {
            pass();
        }
        play(board.rules().indexOf(cell));
    }
    if (board.toMove() != toMove()) {
        pass();
    }
}

void WindowBoard::play(int cell) {
    count(cell, toMove(), 1);
    board_.play(board_.rules().cellAt(cell));
    hash_ ^= keyOfTurn;
}

void WindowBoard::undo() {
    const int cell = board_.rules().indexOf(board_.moves().back());
    const Mark waiting = toMove();
    board_.undo();
    count(cell, toMove(), -1);
    hash_ ^= waiting == toMove() ? 0 : keyOfTurn;
}

void WindowBoard::pass() {
    board_.setToMove(other(toMove()));
    hash_ ^= keyOfTurn;
}

void WindowBoard::count(int cell, Mark mark, int change) {
    const int own = side(mark);
    const int rival = 1 - own;
    taken_[cell] = change > 0 ? 1 : 0;
    hash_ ^= Random(1 + 2 * static_cast<std::uint64_t>(cell) + own).next();
    for (const int window : windowsThrough_[cell]) {
        auto& marks = windows_[window].marks;
        const int before = marks[own];
        marks[own] += change;
        if (marks[rival] == 0) {
            unlist(window, own, length_ - before);
            list(window, own, length_ - marks[own]);
        }
        if (before == 0) {
            unlist(window, rival, length_ - marks[rival]);
        } else if (marks[own] == 0) {
            list(window, rival, length_ - marks[rival]);
        }
    }
}

void WindowBoard::list(int window, int owner, int need) {
    if (need >= 1 && need <= mostListedNeed) {
        std::vector<int>& windows = lists_[owner][need - 1];
        windows_[window].places[owner] = static_cast<int>(windows.size());
        windows.push_back(window);
    }
}

void WindowBoard::unlist(int window, int owner, int need) {
    if (need >= 1 && need <= mostListedNeed) {
        std::vector<int>& windows = lists_[owner][need - 1];
        const int place = windows_[window].places[owner];
        windows[place] = windows.back();
        windows_[windows[place]].places[owner] = place;
        windows.pop_back();
    }
}

} // namespace tictactoe::proving
