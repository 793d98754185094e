#!/bin/sh
# Makes the collections anew in the current folder: make.sh PATH/TO/tictactoe-puzzles
# The shipped ones came from an earlier engine, so this gives others. Have another engine check the
# defences on 15×15: see docs/reference/puzzles.md.
set -eu
tool=$1

"$tool" make size=3 line=3 wins=15,24,10 defences=30 > classic.sgf
{
    "$tool" make size=4 line=3 wins=5,10,10
    "$tool" make size=4 line=4 wins=5,5
    "$tool" make size=5 line=4 wins=10,20,20,15,5 defences=25
    "$tool" make size=6 line=4 wins=10,20,25
} > small.sgf
{
    "$tool" make wins=15,30,50,50,45,40,0 seed=1
    "$tool" make wins=0,0,0,0,0,0,30,25,20,14,6 seed=2
    "$tool" make wins=0 defences=7 seed=3
    "$tool" make wins=0 defences=28 seed=4
} > five.sgf
"$tool" make rule=vanishing wins=6,12,12,8,4 defences=10 > vanishing.sgf
"$tool" make rule=misere wins=12,14,4 defences=14 > misere.sgf
"$tool" make rule=ultimate wins=8,16,14,8,4,0 > ultimate.sgf
