#pragma once

namespace tictactoe::search {

// Depths are in hundredths of a ply.
inline constexpr int onePly = 100;

// The numbers that shape the search, from `tictactoe-fit tune`. Margins are in points, and gaps in
// units of the prior.
struct Tuning {
    // The depth that a move uses up, where that is not one ply.
    int costOfFour = 59;
    int costOfOpenThree = 76;
    int costOfDefence = 12;
    // How far past the horizon an open three is still answered.
    int defenceHorizon = 107;
    int costOfNoHashMove = 84;

    // An estimate this far above beta, or below alpha, is trusted.
    int standMargin = 79;
    int standMarginPerPly = 129;
    int giveUpMargin = 73;
    int giveUpMarginPerPly = 215;

    // How many moves are tried, in tenths, and how far behind the first one they may look.
    int width = 9;
    int widthPerPly = 32;
    int widthWhenLost = 18;
    int widestGap = 214;
    int widestGapPerPly = 52;

    // What a late move's depth is reduced by.
    int reductionByRank = 38;
    int reductionByGap = 51;
    int reductionAtCut = 20;
    int reliefOnMainLine = 105;

    // A hash move that beats all others by this margin for each ply is searched deeper.
    int singularDepth = 675;
    int singularMargin = 10;
    int singularExtension = 42;

    // What earlier cut-offs add to a prior.
    int historyWeight = 200;
    int killerBonus = 40;
    int counterBonus = 114;
};

} // namespace tictactoe::search
