<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs_CZ" sourcelanguage="en">
<context>
    <name>BoardScene</name>
    <message>
        <source>move %1</source>
        <translation>tah %1</translation>
    </message>
    <message>
        <source>not played, move %1 of the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Play %1: it wins with %2.</source>
        <translation>Zahraj %1: tím vyhraješ (%2).</translation>
    </message>
    <message>
        <source>Play %1: it blocks %2.</source>
        <translation>Zahraj %1: tím zablokuješ soupeře (%2).</translation>
    </message>
    <message>
        <source>Play %1: it makes a fork on %2.</source>
        <translation>Zahraj %1: tím vytvoříš vidličku (%2).</translation>
    </message>
    <message>
        <source>Play %1: it stops a fork on %2.</source>
        <translation>Zahraj %1: tím zabráníš vidličce (%2).</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it starts a forced win in %n move(s).</source>
        <translation>
            <numerusform>Zahraj %1: tím si vynutíš výhru za %n tah.</numerusform>
            <numerusform>Zahraj %1: tím si vynutíš výhru za %n tahy.</numerusform>
            <numerusform>Zahraj %1: tím si vynutíš výhru za %n tahů.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it keeps the draw.</source>
        <translation>Zahraj %1: tím udržíš remízu.</translation>
    </message>
    <message>
        <source>Play %1: the game is lost, and this holds out longest.</source>
        <translation>Zahraj %1: hra je prohraná a takhle vydržíš nejdéle.</translation>
    </message>
    <message>
        <source>Play %1: the game is lost, and this seems to resist best.</source>
        <translation>Zahraj %1: hra je prohraná a tohle vypadá jako nejlepší obrana.</translation>
    </message>
    <message>
        <source>Play %1: it looks best, though nothing is proved.</source>
        <translation>Zahraj %1: vypadá to nejlépe, i když to není dokázané.</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>doporučeno</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>remíza</translation>
    </message>
    <message>
        <source>choice %1</source>
        <translation>%1. volba</translation>
    </message>
    <message>
        <source>%1 can win at %2.</source>
        <translation>%1 může vyhrát: %2.</translation>
    </message>
    <message>
        <source>%1 can make a fork at %2.</source>
        <translation>%1 může vytvořit vidličku: %2.</translation>
    </message>
    <message>
        <source>There are no threats.</source>
        <translation>Nic nehrozí.</translation>
    </message>
    <message>
        <source>%1 can win here</source>
        <translation>%1 tu může vyhrát</translation>
    </message>
    <message>
        <source>%1 can make a fork here</source>
        <translation>%1 tu může vytvořit vidličku</translation>
    </message>
    <message>
        <source>It wins.</source>
        <translation>Vítězný tah.</translation>
    </message>
    <message>
        <source>A best move.</source>
        <translation>Jeden z nejlepších tahů.</translation>
    </message>
    <message>
        <source>It looks best.</source>
        <translation>Vypadá jako nejlepší tah.</translation>
    </message>
    <message>
        <source>A good move.</source>
        <translation>Dobrý tah.</translation>
    </message>
    <message>
        <source>It looks good.</source>
        <translation>Vypadá jako dobrý tah.</translation>
    </message>
    <message>
        <source>It looks like a mistake.</source>
        <translation>Vypadá jako chyba.</translation>
    </message>
    <message>
        <source>It lets a win go.</source>
        <translation>Tento tah zahazuje výhru.</translation>
    </message>
    <message>
        <source>It seems to let a win go.</source>
        <translation>Tento tah zřejmě zahazuje výhru.</translation>
    </message>
    <message>
        <source>It loses the game.</source>
        <translation>Tento tah prohrává.</translation>
    </message>
    <message>
        <source>It seems to lose the game.</source>
        <translation>Tento tah zřejmě prohrává.</translation>
    </message>
    <message>
        <source>The game was already lost.</source>
        <translation>Hra už byla prohraná.</translation>
    </message>
    <message>
        <source>The game seems already lost.</source>
        <translation>Hra už zřejmě byla prohraná.</translation>
    </message>
    <message>
        <source>Better was %1.</source>
        <translation>Lepší tah: %1.</translation>
    </message>
    <message>
        <source>The deciding move: %1</source>
        <translation>Rozhodující tah: %1</translation>
    </message>
    <message>
        <source>No move lost the game or let a win go.</source>
        <translation>Žádný tah neprohrál hru ani nezahodil výhru.</translation>
    </message>
    <message>
        <source>The game is level.</source>
        <translation>Hra je vyrovnaná.</translation>
    </message>
    <message>
        <source>%1 has a forced win.</source>
        <translation>%1 má vynucenou výhru.</translation>
    </message>
    <message>
        <source>%1 stands better.</source>
        <translation>%1 stojí lépe.</translation>
    </message>
    <message>
        <source>Play %1: it blocks %2, though the game is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play %1: it stops a fork on %2, though the game is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>win in %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>loss in %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>estimated at %1</source>
        <translation type="unfinished">odhad %1 % {1?}</translation>
    </message>
    <message>
        <source>Best move: %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best move: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best moves: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forbidden: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is forbidden (%1), and loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: best moves %2, good %3, mistakes %4, blunders %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the move of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is better than the move of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now go on to the next mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last mistake.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Who to play against: %1.</source>
        <translation>Proti komu hrát: %1.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>JMÉNO</translation>
    </message>
    <message>
        <source>Your mark against the computer. X starts.</source>
        <translation>Tvoje značka proti počítači. Začíná X.</translation>
    </message>
    <message>
        <source>The side of the board, from 3 to 100.</source>
        <translation>Strana desky, od 3 do 100.</translation>
    </message>
    <message>
        <source>How many in a row win, from 3 to the size. Otherwise 5, or the size.</source>
        <translation>Kolik značek v řadě vyhrává, od 3 do velikosti desky. Jinak 5, nebo celá strana.</translation>
    </message>
    <message>
        <source>Hard&apos;s level above 4×4, from 1 to 8.</source>
        <translation>Síla těžké obtížnosti na deskách nad 4×4, od 1 do 8.</translation>
    </message>
    <message>
        <source>The language, instead of the stored or the system&apos;s one.</source>
        <translation>Jazyk místo uloženého nebo systémového.</translation>
    </message>
    <message>
        <source>Makes the computer&apos;s choices repeatable.</source>
        <translation>Počítač bude volit opakovatelně.</translation>
    </message>
    <message>
        <source>Keeps all stored data in this folder.</source>
        <translation>Ukládá všechna data do této složky.</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>SLOŽKA</translation>
    </message>
    <message>
        <source>Prints the review of a saved game, and exits.</source>
        <translation>Vypíše zhodnocení uložené hry a skončí.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>SOUBOR</translation>
    </message>
    <message>
        <source>Prints this help, and exits.</source>
        <translation>Vypíše tuto nápovědu a skončí.</translation>
    </message>
    <message>
        <source>Prints the version, and exits.</source>
        <translation>Vypíše verzi a skončí.</translation>
    </message>
    <message>
        <source>Usage: tictactoe [options] [saved game]</source>
        <translation>Použití: tictactoe [volby] [uložená hra]</translation>
    </message>
    <message>
        <source>--line %1 needs a --size of at least %1.</source>
        <translation>--line %1 vyžaduje --size alespoň %1.</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not &quot;%1&quot;.</source>
        <translation>--data-dir očekává složku, ne „%1“.</translation>
    </message>
    <message>
        <source>Only one game can be opened, not also &quot;%1&quot;.</source>
        <translation>Otevřít lze jen jednu hru, „%1“ je navíc.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 očekává jednu z hodnot %2, ne „%3“.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 očekává celé číslo od %2 do %3, ne „%4“.</translation>
    </message>
    <message>
        <source>Which lines win: %1. It also overrides a saved game&apos;s rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the game IN as OUT (.sgf, .psq, .txt or .png), and exits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IN OUT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rule %1 needs five in a row, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--convert takes two files: one to read and one to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--convert writes .sgf, .psq, .txt or .png, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is not UTF-8, so it cannot be used. Rename it first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Converter</name>
    <message>
        <source>Cannot save %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture shows only the main line of the first game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EngineFailure</name>
    <message>
        <source>%1 cannot be started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not play on a board of this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays only five in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not play by this rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not play the Swap2 opening.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused to move in this position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer in time, and was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crashed or quit before it answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent far too much text, and was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave an answer that is not in the Gomocup protocol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 played on a cell that is taken or off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 played on a cell that renju forbids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It said: “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameFiles</name>
    <message>
        <source>There is no such file.</source>
        <translation>Takový soubor neexistuje.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Není to obyčejný soubor.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>Nelze otevřít %1. %2</translation>
    </message>
    <message>
        <source>Cannot paste a game. %1</source>
        <translation>Hru nelze vložit. %1</translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation>Nelze uložit %1. %2</translation>
    </message>
    <message>
        <source>The name must end in .sgf, .psq or .txt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only SGF can hold a position that did not come about by taking turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pos notation has no letters for a board above 26×26.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Nápověda</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>How to play</source>
        <translation>Jak hrát</translation>
    </message>
    <message>
        <source>X and O take turns to mark a free cell, and X starts. Three marks in a row, a column or a diagonal win. A full board without a line is a draw.</source>
        <translation>X a O střídavě označují volná pole a X začíná. Vyhrávají tři značky v řádku, ve sloupci nebo na úhlopříčce. Plná deska bez takové řady je remíza.</translation>
    </message>
    <message>
        <source>Each board has its own score. A win or a draw against the computer extends your streak at that difficulty, and a loss ends it. So does starting over when the computer can win with its next move whatever you do.</source>
        <translation>Každá deska má své skóre. Výhra nebo remíza proti počítači prodlouží tvou sérii na dané obtížnosti a prohra ji ukončí. Ukončí ji i nová hra ve chvíli, kdy může počítač příštím tahem vyhrát, ať uděláš cokoli.</translation>
    </message>
    <message>
        <source>An unfinished game is saved after each move, and goes on at the next start.</source>
        <translation>Nedohraná hra se ukládá po každém tahu a při příštím spuštění pokračuje.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klávesy</translation>
    </message>
    <message>
        <source>Arrows: move on the board. Home and End go to the ends of the row, and Page Up and Page Down move ten rows.</source>
        <translation>Šipky: pohyb po desce. Home a End vedou na kraje řádku, Page Up a Page Down posunou o deset řádků.</translation>
    </message>
    <message>
        <source>Enter or Space: play the cell.</source>
        <translation>Enter nebo mezerník: zahrát na pole.</translation>
    </message>
    <message>
        <source>1 to 9: play a cell on 3×3, as on a phone: 1 is top left, 5 the centre and 9 bottom right.</source>
        <translation>1 až 9: zahrát na desce 3×3 jako na telefonu: 1 je vlevo nahoře, 5 uprostřed a 9 vpravo dole.</translation>
    </message>
    <message>
        <source>F10: open the menus.</source>
        <translation>F10: otevřít nabídky.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Soupeři</translation>
    </message>
    <message>
        <source>Easy picks any free cell.</source>
        <translation>Snadná obtížnost volí libovolné volné pole.</translation>
    </message>
    <message>
        <source>Blocker wins if it can, blocks a line that you would complete next move, and otherwise picks any free cell.</source>
        <translation>Blokař vyhraje, když může, zablokuje řadu, kterou můžeš příštím tahem dokončit, a jinak volí libovolné volné pole.</translation>
    </message>
    <message>
        <source>Medium always wins or blocks when it can. Otherwise it plays a best move two times in three, and a random one the third time, so a fork can beat it.</source>
        <translation>Střední obtížnost vždy vyhraje nebo zablokuje, když může. Jinak hraje ve dvou případech ze tří nejlepší tah a ve třetím náhodný, takže ji lze porazit vidličkou.</translation>
    </message>
    <message>
        <source>Hard plays perfectly on 3×3 and 4×4. On larger boards it looks ahead, and you choose its strength from 1 to 8.</source>
        <translation>Těžká obtížnost hraje na deskách 3×3 a 4×4 bezchybně. Na větších deskách počítá dopředu a její sílu si zvolíš od 1 do 8.</translation>
    </message>
    <message>
        <source>The Learner starts with only the rules, and remembers each finished game against it. You can train it from the Coach menu. On large boards it learns slowly.</source>
        <translation>Učeň zná na začátku jen pravidla a pamatuje si každou hru, kterou s ním dohraješ. Trénovat ho můžeš z nabídky Trenér. Na velkých deskách se učí pomalu.</translation>
    </message>
    <message>
        <source>Tactics for 3×3</source>
        <translation>Taktika pro 3×3</translation>
    </message>
    <message>
        <source>Look for a win first, then for a block, and only then for the rest.</source>
        <translation>Nejdřív hledej výhru, potom co je třeba zablokovat, a až nakonec to ostatní.</translation>
    </message>
    <message>
        <source>Open in a corner: the centre is then O&apos;s only safe reply.</source>
        <translation>Začni v rohu: jedinou bezpečnou odpovědí pro O je pak střed.</translation>
    </message>
    <message>
        <source>The centre lies on four lines, a corner on three and an edge on two.</source>
        <translation>Střed leží na čtyřech řadách, roh na třech a pole uprostřed strany na dvou.</translation>
    </message>
    <message>
        <source>A fork makes two threats at once. It is the only way past someone who always blocks.</source>
        <translation>Vidlička vytvoří dvě hrozby najednou. Jen tak lze porazit soupeře, který vždy blokuje.</translation>
    </message>
    <message>
        <source>When X holds opposite corners and O the centre, O must play an edge, which forces X to block. A corner loses.</source>
        <translation>Když má X protilehlé rohy a O střed, musí O zahrát doprostřed strany a přinutit X blokovat. Tah do rohu prohrává.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Trenér</translation>
    </message>
    <message>
        <source>A small mark in the corner of a cell shows a threat: that side would win or make a fork there.</source>
        <translation>Malá značka v rohu pole ukazuje hrozbu: daná strana by tam vyhrála nebo vytvořila vidličku.</translation>
    </message>
    <message>
        <source>A game in which you used undo, a hint, the analysis or the threats counts in the score, but cannot extend a streak.</source>
        <translation>Hra, ve které použiješ vrácení tahu, radu, rozbor nebo hrozby, se počítá do skóre, ale nemůže prodloužit sérii.</translation>
    </message>
    <message>
        <source>This game is also called noughts and crosses. Five in a row is a different game; you will find it in the Board menu, with boards up to 100×100. There it is a draw as soon as no line can be completed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab: go to the next control. The whole board counts as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hint frames a good cell and says why. After a game, See why finds the move that decided it, and lets you try a better one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to 4×4, the analysis shows whether each free cell wins, draws or loses, and in how many of the winner&apos;s moves. On larger boards it shows the best few moves, each with its chance of winning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a move in the Moves tab to see that position. You then move for both sides, and another move starts a variation. Nothing is overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on starts a game from the position shown, against any opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every finished game is in the History tab, and so is every study that you have changed. Your own unfinished game waits while you look at another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clubs&apos; rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board, Rule has four ways to win. Each has its own scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In renju, X may not make two open threes, two fours, or six in a row, unless the same move makes exactly five. The forbidden cells are marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap2 makes the start fair. The first player places X, O and X. The second takes X, takes O, or adds two marks and lets the first player choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a clock, whoever runs out of time loses. The clocks start with the first move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forbidden move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resignation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>agreed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forfeit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LearnText</name>
    <message numerus="yes">
        <source>%n star(s) of %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can play %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You are %1. Win in %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You are %1. Find the only move that does not lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are %1. Find a move that does not lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are %1. Play to the end without losing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Now win in %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Good move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That still wins, but there was a faster way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That move could not be checked. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well done! You win with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well done! You win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well done! That stops the attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well done! It is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You could have won at once, with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then %1 plays %2, and wins with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then %1 plays %2, and has two ways to win, on %3. You can block only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then %1 wins, whatever you do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Then %1 plays %2, and wins within %n move(s), whatever you do.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Then %1 plays %2, and the computer finds no sure win for you any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then your win is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then %1 plays %2, and your win is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X may not play there: it makes more than five in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X may not play there: it makes two fours at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X may not play there: it makes two open threes at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hint was found for this position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your lines needs just one more mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side is about to win. Block it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a move that gives you two ways to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threaten to win, so that the other side has to block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a line, so that your next move can give you two ways to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not attack yet. A quiet move prepares the win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its next move, the other side could get two ways to win. Stop that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side has a winning attack ready. Find where it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing threatens you yet. Find a move that keeps it so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle&apos;s win is proved, but there may be a faster one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This puzzle can be won faster than its file says, in %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This puzzle cannot be won as fast as its file says, but it can in %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle is wrong: it cannot be won in as few moves as its file says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle is wrong: every move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle seems to have more than one defence. Any of them counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle seems wrong: no attack was found to defend against.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle is wrong: its game is already over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle is too hard for the computer to check, so it cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the file cannot be played as a puzzle. A puzzle&apos;s game name (GN) reads like &quot;win 3&quot; or &quot;defend&quot;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) in a row. Try a stronger opponent: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was a hard run of %n game(s). Try an easier opponent: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win or block?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never lose on 3×3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping an open three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double threats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chains of fours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renju&apos;s forbidden moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are X. Three of your marks in a row win. Finish the top row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line from top to bottom wins too. Fill the gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So does a line from corner to corner. Finish it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now find the winning cell by yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O has two in the top row, and will win with a third. Put your X in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O can also win by filling a gap. Block it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where would O win? Go there first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You both have two in a row, but it is your turn. Do not block: win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always look for your own win first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you cannot win at once, look for something to block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fork makes two lines of two at once. O can block only one, and you win with the other. Make a fork, then win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sometimes a block is also a fork. Block O, then win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the fork by yourself, then win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First make O block, then make a fork. You can win in three moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you are O. X could make a fork in the top left corner. Get there first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X could make a fork in either free corner. Make two in a row, so that X has to block somewhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This start is a trap too. Find a move that leaves X no fork.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are O. When X starts in a corner, only the centre is safe. Play to the end without losing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When X starts in the centre, take a corner. Play to the end without losing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X starts at the side. Before each move, look for lines and forks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you are X, and you start. If nobody slips, the game is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a big board you need five in a row. You are X: finish your line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your fifth mark can also go into a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the winning cell by yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A four is a line that needs just one more mark. O has one: block it now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A four with a gap is just as dangerous. Block it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O has a four, but look at your own marks before you block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An open three has room at both ends. Make it a four with two free ends: O can block only one. Then win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An open three can have a gap. Fill it, then win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have two threes, but only one is open. Win in two moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O has an open three. If you wait for the four, it is too late. Block one end now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This open three has a gap. Block it there, or at one end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find O&apos;s open three, and stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move can make two fours. O can block only one. Make them, then win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a four and an open three with one move. While O blocks the four, your three stays open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two open threes at once win here too. Find the cell where they cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O has an open three, but must always block your four first. Make only fours, and win in three moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One four can prepare the next. Make only fours, and win in four moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the chain in your head before you start. Win in five moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O is about to make two open threes at once. Take the cell where they cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O is about to make a four and an open three at once. Stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O has an open three, and only one way to block it is safe. Think about what O does next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In renju some moves are forbidden to X. Six in a row is one of them. Win with exactly five.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X may not make two fours with one move. Find another way to win in two moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X may not make two open threes with one move either. A four with an open three is allowed: win in three moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you are O, and nothing is forbidden to you. Make a four that X could block only on a forbidden cell, then win.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>New game</source>
        <translation>Nová hra</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Vrátit tah</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Zopakovat tah</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otevřít…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Uložit jako…</translation>
    </message>
    <message>
        <source>Copy game</source>
        <translation>Kopírovat hru</translation>
    </message>
    <message>
        <source>Paste game</source>
        <translation>Vložit hru</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <translation>Statistiky…</translation>
    </message>
    <message>
        <source>Reset score…</source>
        <translation>Vynulovat skóre…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Ukončit</translation>
    </message>
    <message>
        <source>Classic 3×3</source>
        <translation>Klasická 3×3</translation>
    </message>
    <message>
        <source>4×4</source>
        <translation>4×4</translation>
    </message>
    <message>
        <source>6×6, four in a row</source>
        <translation>6×6, čtyři v řadě</translation>
    </message>
    <message>
        <source>Five in a row on 15×15</source>
        <translation>Pět v řadě na 15×15</translation>
    </message>
    <message>
        <source>Five in a row on 20×20</source>
        <translation>Pět v řadě na 20×20</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Vlastní…</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Přiblížit</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Oddálit</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>Běžná velikost</translation>
    </message>
    <message>
        <source>Go to a cell…</source>
        <translation>Přejít na pole…</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>Přejít na poslední tah</translation>
    </message>
    <message>
        <source>Go to the next X</source>
        <translation>Přejít na další X</translation>
    </message>
    <message>
        <source>Go to the previous X</source>
        <translation>Přejít na předchozí X</translation>
    </message>
    <message>
        <source>Go to the next O</source>
        <translation>Přejít na další O</translation>
    </message>
    <message>
        <source>Go to the previous O</source>
        <translation>Přejít na předchozí O</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Přejít zpět</translation>
    </message>
    <message>
        <source>Read the whole board</source>
        <translation>Přečíst celou desku</translation>
    </message>
    <message>
        <source>Read the row</source>
        <translation>Přečíst řádek</translation>
    </message>
    <message>
        <source>Read the column</source>
        <translation>Přečíst sloupec</translation>
    </message>
    <message>
        <source>Read the diagonal down to the right</source>
        <translation>Přečíst úhlopříčku doprava dolů</translation>
    </message>
    <message>
        <source>Read the diagonal down to the left</source>
        <translation>Přečíst úhlopříčku doleva dolů</translation>
    </message>
    <message>
        <source>Read the score</source>
        <translation>Přečíst skóre</translation>
    </message>
    <message>
        <source>Repeat the last message</source>
        <translation>Zopakovat poslední zprávu</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Rada</translation>
    </message>
    <message>
        <source>Show analysis</source>
        <translation>Zobrazit rozbor</translation>
    </message>
    <message>
        <source>Show threats</source>
        <translation>Zobrazit hrozby</translation>
    </message>
    <message>
        <source>Read the threats</source>
        <translation>Přečíst hrozby</translation>
    </message>
    <message>
        <source>Show the move list</source>
        <translation>Zobrazit seznam tahů</translation>
    </message>
    <message>
        <source>Show move numbers</source>
        <translation>Zobrazit čísla tahů</translation>
    </message>
    <message>
        <source>Train the Learner…</source>
        <translation>Trénovat Učně…</translation>
    </message>
    <message>
        <source>Forget what the Learner knows…</source>
        <translation>Zapomenout, co Učeň umí…</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animace</translation>
    </message>
    <message>
        <source>Numpad in its own shape (7 is top left)</source>
        <translation>Číselná klávesnice podle svého tvaru (7 je vlevo nahoře)</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Podle systému</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Světlé</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tmavé</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Vysoký kontrast</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak hrát</translation>
    </message>
    <message>
        <source>About Tic-Tac-Toe</source>
        <translation>O hře Piškvorky</translation>
    </message>
    <message>
        <source>About Qt</source>
        <translation>O Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Hra</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Deska</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Přejít</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Přečíst</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trenér</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>Na&amp;stavení</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jazyk (Language)</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Barvy</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Nápověda</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games in the opened file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the board as a picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freestyle: the line or a longer one wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact: a longer line does not win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renju: X may not make two threes, two fours or six</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caro: exactly five wins, unless blocked at both ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3 minutes, and 2 seconds a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 minutes, and 5 seconds a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>30 minutes, and 30 seconds a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start games with Swap2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add two marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read around the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the last move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the clocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment on the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on from here…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the computer make one move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish setting up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the move again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name cells by row and column, not as h8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brief speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warn of threats with each reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove an engine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Piškvorky</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>prázdné</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>řádek %1, sloupec %2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>řádek %1</translation>
    </message>
    <message>
        <source>row %1, columns %2 to %3</source>
        <translation>řádek %1, sloupce %2 až %3</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>sloupec %1</translation>
    </message>
    <message>
        <source>column %1, rows %2 to %3</source>
        <translation>sloupec %1, řádky %2 až %3</translation>
    </message>
    <message>
        <source>the diagonal from %1 to %2</source>
        <translation>úhlopříčka od pole %1 po pole %2</translation>
    </message>
    <message>
        <source>the diagonal from the top left</source>
        <translation>úhlopříčka z levého horního rohu</translation>
    </message>
    <message>
        <source>the diagonal from the top right</source>
        <translation>úhlopříčka z pravého horního rohu</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1×%1, %2 in a row</source>
        <translation>%1×%1, %2 v řadě</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dva hráči</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Snadná</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Blokař</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Střední</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Těžká</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Učeň</translation>
    </message>
    <message>
        <source>Hard (unbeatable)</source>
        <translation>Těžká (neporazitelná)</translation>
    </message>
    <message>
        <source>%1, strength %2</source>
        <translation>%1, síla %2</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nedohráno</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remíza</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 vyhrává</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Řádek %1, sloupec %2</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>freestyle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>renju</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>caro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>six or more in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two fours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuta</numerusform>
            <numerusform>%n minuty</numerusform>
            <numerusform>%n minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n sekunda</numerusform>
            <numerusform>%n sekundy</numerusform>
            <numerusform>%n sekund</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NumberPairDialog</name>
    <message>
        <source>Custom board</source>
        <translation>Vlastní deska</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Velikost desky</translation>
    </message>
    <message>
        <source>Marks in a row to win</source>
        <translation>Značek v řadě k výhře</translation>
    </message>
    <message>
        <source>Go to a cell</source>
        <translation>Přejít na pole</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Řádek</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sloupec</translation>
    </message>
    <message>
        <source>The size goes from 3 to 100, and the line from 3 to the size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes for each side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayOnDialog</name>
    <message>
        <source>A friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play as</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrintedReview</name>
    <message>
        <source>Board: %1x%1, %2 in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deciding move: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move lost the game or let a win go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was lost by a forbidden move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was lost on time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was resigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draw was agreed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was forfeited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record gives this result without a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A best move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A good move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks like a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lets a win go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It seems to let a win go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It loses the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It seems to lose the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was already lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game seems already lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first game is reviewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The review could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message numerus="yes">
        <source>%n empty</source>
        <translation>
            <numerusform>%n prázdné</numerusform>
            <numerusform>%n prázdná</numerusform>
            <numerusform>%n prázdných</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Řádek %1: %2.</translation>
    </message>
    <message>
        <source>Column %1: %2.</source>
        <translation>Sloupec %1: %2.</translation>
    </message>
    <message>
        <source>Down to the right from %1: %2.</source>
        <translation>Doprava dolů od pole %1: %2.</translation>
    </message>
    <message>
        <source>Down to the left from %1: %2.</source>
        <translation>Doleva dolů od pole %1: %2.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>řádek %1, sloupec %2</translation>
    </message>
    <message>
        <source>row %1, columns %2</source>
        <translation>řádek %1, sloupce %2</translation>
    </message>
    <message>
        <source>%1 has no marks.</source>
        <translation>%1 nemá žádnou značku.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n mark(s): %2.</source>
        <translation>
            <numerusform>%1 má %n značku: %2.</numerusform>
            <numerusform>%1 má %n značky: %2.</numerusform>
            <numerusform>%1 má %n značek: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>X wins</source>
        <translation>Výhry X</translation>
    </message>
    <message>
        <source>O wins</source>
        <translation>Výhry O</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Remízy</translation>
    </message>
    <message>
        <source>Longest unbeaten streak</source>
        <translation>Nejdelší série bez porážky</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Současná série</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>zde %1</translation>
    </message>
    <message>
        <source>Column %1, from the top: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above right: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below right: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below left: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above left: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mark touches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>That game is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That line of play is opened up to there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further faults like these: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first game is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set-up marks become moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves from the first pass on are dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variations are dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comments are dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names, the date and the title are dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is dropped, as the board does not show it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF keeps everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piskvork will open it wrongly: it needs a board from 6×6 to 80×80.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piskvork will open it wrongly: it only plays five in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piskvork will not see the rule, and will use the one that it is set to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is neither text nor a RenLib library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is past the limit for moves and marks, which is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line of play is past the limit for its length, which is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not SGF, a .psq record or a list of moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 marks a record of another kind of game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board %1 is not square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board %1 is not between 3x3 and 100x100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line length %1 is not between 3 and the size of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; needs five in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has format version %1, which is newer than this game reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings &quot;%1&quot; cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set-up mark %1 is not on a free cell of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the set-up position %1 has already won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set-up position has no free cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 (%2) is off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 (%2) is on a taken cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 (%2) comes after the end of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 (%2) cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sets marks up, which only the start of a game can do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record is cut short, so moves may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of the file cannot be read, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part from &quot;%1&quot; cannot be read, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is not known, and is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number %1 is out of order, so moves may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some letters are in an encoding that cannot be read, and are replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play goes on after an overlong line, so the rule is taken to be exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No board is named, so it is taken to be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is taken to be in the encoding %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; is not known, and is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 (%2) is out of turn, so a pass is put before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text &quot;%1&quot; is skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels and signs on the board are left out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>It is a draw.</source>
        <translation>Je to remíza.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 vyhrává!</translation>
    </message>
    <message>
        <source>The computer (%1) wins.</source>
        <translation>Vyhrává počítač (%1).</translation>
    </message>
    <message>
        <source>You (%1) win!</source>
        <translation>Vyhráváš (%1)!</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Počítač přemýšlí…</translation>
    </message>
    <message>
        <source>%1&apos;s turn.</source>
        <translation>Na tahu je %1.</translation>
    </message>
    <message>
        <source>Your turn (%1).</source>
        <translation>Jsi na tahu (%1).</translation>
    </message>
    <message>
        <source>The computer&apos;s turn (%1).</source>
        <translation>Na tahu je počítač (%1).</translation>
    </message>
    <message>
        <source>%1 wins with %2.</source>
        <translation>%1 vyhrává: %2.</translation>
    </message>
    <message>
        <source>It is a draw: no line can be completed any more.</source>
        <translation>Je to remíza: žádnou řadu už nelze dokončit.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 hraje %2.</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>Nová hra.</translation>
    </message>
    <message>
        <source>New game: %1.</source>
        <translation>Nová hra: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your game goes on after %n move(s).</source>
        <translation>
            <numerusform>Tvoje hra pokračuje po %n tahu.</numerusform>
            <numerusform>Tvoje hra pokračuje po %n tazích.</numerusform>
            <numerusform>Tvoje hra pokračuje po %n tazích.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer was about to win, so your streak has ended.</source>
        <translation>Počítač měl výhru na dosah, takže tvoje série skončila.</translation>
    </message>
    <message>
        <source>That cell is off the board.</source>
        <translation>To pole je mimo desku.</translation>
    </message>
    <message>
        <source>Wait a moment: the computer is thinking.</source>
        <translation>Chvilku počkej: počítač přemýšlí.</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>Není žádný tah k zopakování.</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>Není žádný tah k vrácení.</translation>
    </message>
    <message>
        <source>Taken back: %1.</source>
        <translation>Vráceno: %1.</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studying: %1 to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose your side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place an %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chooses a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 places an %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap2 starts with three marks: X, O and X. Make them fair, because the other player then chooses a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take X, or take O and move next, or add two marks and let the other player choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an O and an X. The other player then chooses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take X, or take O and move next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O wins: X&apos;s move is forbidden (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins: %2 has run out of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins: %2 has resigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a draw by agreement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins by forfeit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 adds two marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not count in the scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Opened a game of %n move(s): %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Playing on from move %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a position: choosing a cell puts an X there, then an O, then clears it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays X against %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is taken by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is forbidden to X: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are watching. Step back to try a move of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is running out for %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer wants to play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer chose a cell that is not free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With help, this game cannot extend your streak.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiky</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Výsledky</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Deska</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Soupeř</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Hry</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Výhry</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Remízy</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Prohry</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Nejdelší série</translation>
    </message>
    <message>
        <source>For two players, wins are X&apos;s and losses are O&apos;s wins.</source>
        <translation>U dvou hráčů se jako výhry počítají výhry X a jako prohry výhry O.</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Zatím není dohraná žádná hra.</translation>
    </message>
</context>
<context>
    <name>StudyText</name>
    <message>
        <source>The start of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is now the main line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the main line already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variations are as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variation is deleted. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the first move to delete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves that were really played stay.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrainingDialog</name>
    <message>
        <source>Train the Learner</source>
        <translation>Trénink Učně</translation>
    </message>
    <message>
        <source>Games to play</source>
        <translation>Počet her</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Průběh</translation>
    </message>
    <message>
        <source>Share of test games not lost</source>
        <translation>Podíl neprohraných zkušebních her</translation>
    </message>
    <message>
        <source>Test results</source>
        <translation>Výsledky zkoušek</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Zapomenout</translation>
    </message>
</context>
<context>
    <name>TroubleText</name>
    <message>
        <source>The damaged file is kept as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was damaged. What could be read is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was damaged, and is restored from its last good copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can play, but nothing is saved to this file, because a newer version of the game wrote it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can play, but %1 cannot be read (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can play, but changes cannot be saved to %1 while another program holds its lock. The game keeps trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can play, but changes cannot be saved to %1 (%2). The game keeps trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lock file cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::ActionBar</name>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add two marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::AnalysisTab</name>
    <message>
        <source>Best moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line ends here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back at the position itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this line: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::Analyst</name>
    <message>
        <source>The analysis failed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::BoardCommands</name>
    <message>
        <source>No move has been played yet.</source>
        <translation>Zatím nebyl zahrán žádný tah.</translation>
    </message>
    <message>
        <source>There is nowhere to go back to.</source>
        <translation>Není kam se vrátit.</translation>
    </message>
    <message>
        <source>There is no %1 on the board.</source>
        <translation>Na desce není žádné %1.</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits play only on 3×3. Press I to type a move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::BuiltInMover</name>
    <message>
        <source>The computer failed while it was thinking.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::CellEntry</name>
    <message>
        <source>Your move, such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a cell, such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a cell of this board. Type one such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::ChoiceBar</name>
    <message>
        <source>Against the computer</source>
        <translation>Proti počítači</translation>
    </message>
    <message>
        <source>To move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X (first)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O (second)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::ClubCommands</name>
    <message>
        <source>Does %1 give up this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do both players agree to a draw?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clock is running.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::Coach</name>
    <message>
        <source>The analysis waits for your turn.</source>
        <translation>Rozbor čeká, až budeš na tahu.</translation>
    </message>
    <message>
        <source>Threats are shown.</source>
        <translation>Hrozby se zobrazují.</translation>
    </message>
    <message>
        <source>Threats are hidden.</source>
        <translation>Hrozby jsou skryté.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Probíhá rozbor…</translation>
    </message>
    <message>
        <source>There is no hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over. Step back to analyse it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every value is exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine gives its move, but no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth %1, positions: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::CoachCommands</name>
    <message>
        <source>The analysis is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis is off.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::Commands</name>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::CommentBox</name>
    <message>
        <source>Comment on this move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::EngineCommands</name>
    <message>
        <source>Choose a program that speaks the Gomocup protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No engine was added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is added. You will find it under Difficulty, in Watch, and in the Analysis tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No engine has been added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove an engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off the list. Its files stay where they are.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::EngineProcess</name>
    <message>
        <source>Its file is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an .exe file can be an engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its file is not a program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer cannot run its file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system refused a new process.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::FileCommands</name>
    <message>
        <source>The game is copied.</source>
        <translation>Hra je zkopírovaná.</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Uložit hru</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Otevřít hru</translation>
    </message>
    <message>
        <source>The game is saved as %1.</source>
        <translation>Hra je uložená jako %1.</translation>
    </message>
    <message>
        <source>Games (*.sgf *.psq *.lib *.txt *.pgn)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF, with variations (*.sgf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piskvork (*.psq)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List of moves (*.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too much for this computer&apos;s memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture of the board is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It is the first of %n game(s); the Game menu lists them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Games in the opened file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::GameCommands</name>
    <message>
        <source>This game is not finished. Do you want to leave it?</source>
        <translation>Tahle hra není dohraná. Chceš ji opustit?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Opustit hru</translation>
    </message>
    <message>
        <source>Set all scores and streaks, on every board, to zero?</source>
        <translation>Vynulovat všechna skóre a série na všech deskách?</translation>
    </message>
    <message>
        <source>Reset score</source>
        <translation>Vynulovat skóre</translation>
    </message>
    <message>
        <source>All scores and streaks are zero.</source>
        <translation>Všechna skóre a série jsou vynulované.</translation>
    </message>
</context>
<context>
    <name>tictactoe::HistoryTab</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Player, board or date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no games here yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a game first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Export %n game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>SGF games (*.sgf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) from the history?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::LargeBoard</name>
    <message>
        <source>Show %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::MainWindow</name>
    <message>
        <source>Press F1 to hear how to play, and all the keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you quit now, what could not be saved is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::MoveView</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::OutsideMover</name>
    <message>
        <source>The engine %1 is not among the added ones.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::Overview</name>
    <message>
        <source>Map of the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to move around the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::ReviewTab</name>
    <message>
        <source>Previous mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::Reviewer</name>
    <message>
        <source>The review failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no moves to review yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no more mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no earlier mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a move of the review first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying move %1 again. Find a better move for %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::ScoreRow</name>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::SeatCards</name>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::SettingsCommands</name>
    <message>
        <source>Free software under the MIT licence. It uses Qt %1 under the GNU LGPL, version 3.</source>
        <translation>Svobodný software pod licencí MIT. Používá Qt %1 pod licencí GNU LGPL verze 3.</translation>
    </message>
    <message>
        <source>The Czech and Russian translations are model-made.</source>
        <translation>Český a ruský překlad vytvořil jazykový model.</translation>
    </message>
</context>
<context>
    <name>tictactoe::StatusLine</name>
    <message>
        <source>Notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::StudyCommands</name>
    <message>
        <source>This is the end of the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no variation up to here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game can start here: the board is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game can start here: %1 already has a winning line.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::StudyPanel</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tictactoe::TrainingDialog</name>
    <message>
        <source>No test game lost</source>
        <translation>Žádná prohra</translation>
    </message>
    <message>
        <source>All lost</source>
        <translation>Samé prohry</translation>
    </message>
    <message>
        <source>Forget all that the Learner knows about %1?</source>
        <translation>Zapomenout všechno, co Učeň ví o desce %1?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Zapomenout</translation>
    </message>
    <message>
        <source>The Learner has forgotten this board.</source>
        <translation>Učeň tuto desku zapomněl.</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Probíhá trénink…</translation>
    </message>
    <message>
        <source>Training has ended.</source>
        <translation>Trénink skončil.</translation>
    </message>
    <message numerus="yes">
        <source>After %n game(s), against Blocker: won %1, drew %2, lost %3.</source>
        <translation>
            <numerusform>Po %n hře, proti Blokaři: výhry %1, remízy %2, prohry %3.</numerusform>
            <numerusform>Po %n hrách, proti Blokaři: výhry %1, remízy %2, prohry %3.</numerusform>
            <numerusform>Po %n hrách, proti Blokaři: výhry %1, remízy %2, prohry %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board: %1. Games learned: %2. Positions remembered: %3 of at most %4.</source>
        <translation>Deska: %1. Naučené hry: %2. Zapamatované pozice: %3 z nejvýše %4.</translation>
    </message>
    <message>
        <source>The Learner trains against itself, and is tested against Blocker.</source>
        <translation>Učeň trénuje sám proti sobě a zkouší se proti Blokaři.</translation>
    </message>
    <message>
        <source>It learns slowly here, as positions seldom repeat.</source>
        <translation>Tady se učí pomalu, protože se pozice málokdy opakují.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zastavit</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trénovat</translation>
    </message>
</context>
</TS>
