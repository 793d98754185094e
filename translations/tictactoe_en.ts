<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>Play %1: it starts a forced win in %n move(s).</source>
        <translation>
            <numerusform>Play %1: it starts a forced win in %n move.</numerusform>
            <numerusform>Play %1: it starts a forced win in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Analysis: the best result is a %1, from %n cell(s).</source>
        <translation>
            <numerusform>Analysis: the best result is a %1, from %n cell.</numerusform>
            <numerusform>Analysis: the best result is a %1, from %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message numerus="yes">
        <source>%n empty</source>
        <translation>
            <numerusform>%n empty</numerusform>
            <numerusform>%n empty</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n mark(s): %2.</source>
        <translation>
            <numerusform>%1 has %n mark: %2.</numerusform>
            <numerusform>%1 has %n marks: %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message numerus="yes">
        <source>Your game goes on after %n move(s).</source>
        <translation>
            <numerusform>Your game goes on after %n move.</numerusform>
            <numerusform>Your game goes on after %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened a game of %n move(s): %1. It does not count in the scores.</source>
        <translation>
            <numerusform>Opened a game of %n move: %1. It does not count in the scores.</numerusform>
            <numerusform>Opened a game of %n moves: %1. It does not count in the scores.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tictactoe::TrainingDialog</name>
    <message numerus="yes">
        <source>After %n game(s), against Blocker: won %1, drew %2, lost %3.</source>
        <translation>
            <numerusform>After %n game, against Blocker: won %1, drew %2, lost %3.</numerusform>
            <numerusform>After %n games, against Blocker: won %1, drew %2, lost %3.</numerusform>
        </translation>
    </message>
</context>
</TS>
