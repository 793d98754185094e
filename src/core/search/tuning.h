#pragma once

namespace tictactoe::search {

// Depths are in hundredths of a ply.
inline constexpr int onePly = 100;

// The numbers that shape the search. Margins are in points, and gaps in units of the prior.
struct Tuning {
    // The depth that a move uses up, where that is not one ply.
    int costOfFour = 80;
    int costOfOpenThree = 90;
    int costOfDefence = 50;
    // How far past the horizon an open three is still answered.
    int defenceHorizon = 20;
    int costOfNoHashMove = 40;

    // An estimate this far above beta, or below alpha, is trusted.
    int standMargin = 30;
    int standMarginPerPly = 70;
    int giveUpMargin = 120;
    int giveUpMarginPerPly = 110;

    // How many moves are tried, in tenths, and how far behind the first one they may look.
    int width = 30;
    int widthPerPly = 20;
    int widthWhenLost = 80;
    int widestGap = 130;
    int widestGapPerPly = 40;

    // What a late move's depth is reduced by.
    int reductionByRank = 25;
    int reductionByGap = 35;
    int reductionAtCut = 40;
    int reliefOnMainLine = 60;

    // A hash move that beats all others by this margin for each ply is searched deeper.
    int singularDepth = 500;
    int singularMargin = 12;
    int singularExtension = 80;

    // What earlier cut-offs add to a prior.
    int historyWeight = 50;
    int killerBonus = 50;
    int counterBonus = 40;
};

} // namespace tictactoe::search
