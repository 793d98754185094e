<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs_CZ" sourcelanguage="en">
<context>
    <name>BoardScene</name>
    <message>
        <source>move %1</source>
        <translation>tah %1</translation>
    </message>
</context>
<context>
    <name>ChoiceBar</name>
    <message>
        <source>Mode</source>
        <translation>Režim</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Obtížnost</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Síla</translation>
    </message>
    <message>
        <source>Play as</source>
        <translation>Hraješ za</translation>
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
        <source>estimated at %1%</source>
        <translation>odhad %1 %</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>remíza</translation>
    </message>
    <message>
        <source>win in %1</source>
        <translation>výhra %1. tahem</translation>
    </message>
    <message>
        <source>loss in %1</source>
        <translation>prohra %1. tahem</translation>
    </message>
    <message numerus="yes">
        <source>Analysis: the best result is a %1, from %n cell(s).</source>
        <translation>
            <numerusform>Rozbor: nejlepší výsledek je %1, vede k němu %n pole.</numerusform>
            <numerusform>Rozbor: nejlepší výsledek je %1, vedou k němu %n pole.</numerusform>
            <numerusform>Rozbor: nejlepší výsledek je %1, vede k němu %n polí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best moves, by estimate: %1.</source>
        <translation>Nejlepší tahy podle odhadu: %1.</translation>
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
        <source>Board: %1x%1, %2 in a row</source>
        <translation>Deska: %1x%1, %2 v řadě</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Tahy: %1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Výsledek: %1</translation>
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
        <source>Line %1: %2</source>
        <translation>Řádek %1: %2</translation>
    </message>
    <message>
        <source>The game is opened up to there.</source>
        <translation>Hra je otevřena po toto místo.</translation>
    </message>
    <message>
        <source>No board is named, so it is taken to be %1.</source>
        <translation>Deska není uvedena, použije se %1.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Obsah je prázdný.</translation>
    </message>
    <message>
        <source>It is larger than 1 MB.</source>
        <translation>Obsah je větší než 1 MB.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a .psq record nor pos notation.</source>
        <translation>„%1“ není záznam .psq ani zápis pos.</translation>
    </message>
    <message>
        <source>The board %1 is not square.</source>
        <translation>Deska %1 není čtvercová.</translation>
    </message>
    <message>
        <source>The board %1 is not between 3x3 and 100x100.</source>
        <translation>Deska %1 není v rozmezí 3x3 až 100x100.</translation>
    </message>
    <message>
        <source>The line length %1 is not between 3 and the size of the board.</source>
        <translation>Délka řady %1 není v rozmezí od 3 do velikosti desky.</translation>
    </message>
    <message>
        <source>It has format version %1, from a newer version of the game.</source>
        <translation>Má verzi formátu %1 z novější verze hry.</translation>
    </message>
    <message>
        <source>The settings &quot;%1&quot; cannot be read.</source>
        <translation>Nastavení „%1“ nelze přečíst.</translation>
    </message>
    <message>
        <source>Move %1 (%2) is off the board.</source>
        <translation>Tah %1 (%2) je mimo desku.</translation>
    </message>
    <message>
        <source>Move %1 (%2) is on a taken cell.</source>
        <translation>Tah %1 (%2) míří na obsazené pole.</translation>
    </message>
    <message>
        <source>Move %1 (%2) comes after a win.</source>
        <translation>Tah %1 (%2) následuje až po výhře.</translation>
    </message>
    <message>
        <source>Move %1 (%2) cannot be read.</source>
        <translation>Tah %1 (%2) nelze přečíst.</translation>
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
        <source>This game is also called noughts and crosses. Five in a row is a different game; you will find it in the Board menu, with boards up to 100×100. There, a longer run wins too, and it is a draw as soon as no line can be completed.</source>
        <translation>Této hře se také říká „kolečka a křížky“. Piškvorky s pěti v řadě jsou jiná hra; najdeš ji v nabídce Deska, spolu s deskami až do 100×100. Tam vyhrává i delší řada a remíza nastane, jakmile už žádnou řadu nelze dokončit.</translation>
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
        <source>Tab: go to the next control. The board is one stop.</source>
        <translation>Tab: přejít na další ovládací prvek. Deska je jedna zastávka.</translation>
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
        <source>Up to 4×4, the analysis shows whether each free cell wins, draws or loses, and in how many of the winner&apos;s moves. On larger boards it numbers the best few moves, which are estimates.</source>
        <translation>Do velikosti 4×4 rozbor u každého volného pole ukáže, zda vede k výhře, remíze, nebo prohře a kolikátým tahem vítěze. Na větších deskách očísluje několik nejlepších tahů, což jsou odhady.</translation>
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
        <source>A hint frames a good cell and says why. After a game, the review finds the move that decided it, and lets you try again from there.</source>
        <translation>Rada orámuje dobré pole a řekne proč. Zhodnocení po hře najde tah, který ji rozhodl, a nechá tě to odtamtud zkusit znovu.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Piškvorky</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nová hra</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Tahy</translation>
    </message>
    <message>
        <source>Reset score</source>
        <translation>Vynulovat skóre</translation>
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
        <source>Review the game…</source>
        <translation>Zhodnotit hru…</translation>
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
        <source>Row %1, column %2, %3</source>
        <translation>Řádek %1, sloupec %2, %3</translation>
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
        <source>The size goes from 3 to 100, and the line from 3 to the size. A longer run wins too.</source>
        <translation>Velikost může být od 3 do 100 a řada od 3 do velikosti desky. Vyhrává i delší řada.</translation>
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
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Zhodnocení</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Průběh</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Tahy</translation>
    </message>
    <message>
        <source>Who stood better after each move</source>
        <translation>Kdo po každém tahu stál lépe</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Předchozí tah</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Další tah</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Zkusit odtud znovu</translation>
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
    <message numerus="yes">
        <source>Opened a game of %n move(s): %1. It does not count in the scores.</source>
        <translation>
            <numerusform>Otevřena hra o %n tahu: %1. Do skóre se nepočítá.</numerusform>
            <numerusform>Otevřena hra o %n tazích: %1. Do skóre se nepočítá.</numerusform>
            <numerusform>Otevřena hra o %n tazích: %1. Do skóre se nepočítá.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying again from move %1.</source>
        <translation>Zkoušíš to znovu od tahu %1.</translation>
    </message>
    <message>
        <source>The computer was about to win, so your streak has ended.</source>
        <translation>Počítač měl výhru na dosah, takže tvoje série skončila.</translation>
    </message>
    <message>
        <source>The Learner learns slowly here, as positions seldom repeat.</source>
        <translation>Učeň se tu učí pomalu, protože se pozice málokdy opakují.</translation>
    </message>
    <message>
        <source>That cell is off the board.</source>
        <translation>To pole je mimo desku.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is taken by %3.</source>
        <translation>Řádek %1, sloupec %2: tam už je %3.</translation>
    </message>
    <message>
        <source>The game is over. Press N for a new game.</source>
        <translation>Hra skončila. Novou začneš klávesou N.</translation>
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
        <source>A stored file was damaged. What could be read is kept, and a copy of the file is at %1</source>
        <translation>Uložený soubor byl poškozený. Co šlo přečíst, zůstalo zachováno, a kopie souboru je zde: %1</translation>
    </message>
    <message>
        <source>You can play, but nothing is saved to this file, because a newer version of the game wrote it: %1</source>
        <translation>Hrát můžeš, ale do tohoto souboru se nic neuloží, protože ho zapsala novější verze hry: %1</translation>
    </message>
    <message>
        <source>You can play, but your results cannot be saved to %1</source>
        <translation>Hrát můžeš, ale výsledky nelze uložit do %1</translation>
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
    <name>tictactoe::BoardCommands</name>
    <message>
        <source>Digits play only on 3×3. Press G to go to a cell.</source>
        <translation>Číslicemi se hraje jen na 3×3. Na pole přejdeš klávesou G.</translation>
    </message>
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
</context>
<context>
    <name>tictactoe::ChoiceBar</name>
    <message>
        <source>Against the computer</source>
        <translation>Proti počítači</translation>
    </message>
    <message>
        <source>X (you start)</source>
        <translation>X (začínáš ty)</translation>
    </message>
    <message>
        <source>O (the computer starts)</source>
        <translation>O (začíná počítač)</translation>
    </message>
</context>
<context>
    <name>tictactoe::Coach</name>
    <message>
        <source>The analysis waits for your turn.</source>
        <translation>Rozbor čeká, až budeš na tahu.</translation>
    </message>
    <message>
        <source>The analysis is on.</source>
        <translation>Rozbor je zapnutý.</translation>
    </message>
    <message>
        <source>The analysis is off.</source>
        <translation>Rozbor je vypnutý.</translation>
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
        <source>With help, this game cannot extend your streak.</source>
        <translation>S pomocí tahle hra nemůže prodloužit tvou sérii.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Probíhá rozbor…</translation>
    </message>
</context>
<context>
    <name>tictactoe::CoachCommands</name>
    <message>
        <source>There are no moves to review yet.</source>
        <translation>Zatím není co hodnotit.</translation>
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
        <source>Games (*.psq);;All files (*)</source>
        <translation>Hry (*.psq);;Všechny soubory (*)</translation>
    </message>
    <message>
        <source>The game is saved as %1.</source>
        <translation>Hra je uložená jako %1.</translation>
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
    <name>tictactoe::ReviewDialog</name>
    <message>
        <source>Reviewing the game…</source>
        <translation>Hodnotím hru…</translation>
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
