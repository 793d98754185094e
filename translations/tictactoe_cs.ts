<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs_CZ" sourcelanguage="en">
<context>
    <name>BadgeText</name>
    <message>
        <source>First win</source>
        <translation>První výhra</translation>
    </message>
    <message>
        <source>Beat the computer without help.</source>
        <translation>Poraz počítač bez pomoci.</translation>
    </message>
    <message>
        <source>First fork</source>
        <translation>První vidlička</translation>
    </message>
    <message>
        <source>Win a game with a fork of your own.</source>
        <translation>Vyhraj hru vlastní vidličkou.</translation>
    </message>
    <message>
        <source>Rock solid</source>
        <translation>Jako skála</translation>
    </message>
    <message>
        <source>Draw ten games against Hard on 3×3.</source>
        <translation>Uhraj na desce 3×3 deset remíz s Těžkým soupeřem.</translation>
    </message>
    <message>
        <source>First five</source>
        <translation>První pětka</translation>
    </message>
    <message>
        <source>Win a game of five in a row.</source>
        <translation>Vyhraj hru na pět v řadě.</translation>
    </message>
    <message>
        <source>Ready for the club</source>
        <translation>Hurá do klubu</translation>
    </message>
    <message>
        <source>Beat Club player, or someone stronger, at five in a row.</source>
        <translation>Poraz ve hře na pět v řadě Klubového hráče nebo někoho silnějšího.</translation>
    </message>
    <message>
        <source>Graduate</source>
        <translation>Škola hotová</translation>
    </message>
    <message>
        <source>Finish every lesson.</source>
        <translation>Dokonči všechny lekce.</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>Chytrá hlava</translation>
    </message>
    <message>
        <source>Solve twenty puzzles.</source>
        <translation>Vyřeš dvacet úloh.</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>Celý týden</translation>
    </message>
    <message>
        <source>Solve the puzzle of the day seven days in a row.</source>
        <translation>Vyřeš úlohu dne sedm dní za sebou.</translation>
    </message>
    <message>
        <source>You have earned a badge: %1.</source>
        <translation>Získáváš odznak: %1.</translation>
    </message>
</context>
<context>
    <name>BoardScene</name>
    <message>
        <source>move %1</source>
        <translation>tah %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>move %1 of the line shown, by %2</source>
        <translation>%1. tah zobrazené varianty, hraje %2</translation>
    </message>
</context>
<context>
    <name>CellDialog</name>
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
    <name>CoachText</name>
    <message>
        <source>suggested</source>
        <translation>doporučený tah</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>remíza</translation>
    </message>
    <message>
        <source>choice %1</source>
        <translation>%1. v pořadí</translation>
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
        <translation>%1 tu může udělat vidličku</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>win in %n</source>
        <translation>
            <numerusform>výhra za %n tah</numerusform>
            <numerusform>výhra za %n tahy</numerusform>
            <numerusform>výhra za %n tahů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>loss in %n</source>
        <translation>
            <numerusform>prohra za %n tah</numerusform>
            <numerusform>prohra za %n tahy</numerusform>
            <numerusform>prohra za %n tahů</numerusform>
        </translation>
    </message>
    <message>
        <source>estimated at %1</source>
        <translation>šance asi %1</translation>
    </message>
    <message>
        <source>Best move: %1 (%2).</source>
        <translation>Nejlepší tah: %1 (%2).</translation>
    </message>
    <message>
        <source>Best move: %1.</source>
        <translation>Nejlepší tah: %1.</translation>
    </message>
    <message>
        <source>forbidden: %1</source>
        <translation>zakázaný tah: %1</translation>
    </message>
    <message>
        <source>%1 can make a four here that X may not block</source>
        <translation>%1 tu může udělat čtyřku, kterou X nesmí zablokovat</translation>
    </message>
    <message>
        <source>%1 can win %2.</source>
        <translation>%1 může vyhrát tahem %2.</translation>
    </message>
    <message>
        <source>%1 can make a fork %2.</source>
        <translation>%1 může udělat vidličku tahem %2.</translation>
    </message>
    <message>
        <source>%1 can make a four %2 that X may not block.</source>
        <translation>%1 může tahem %2 udělat čtyřku, kterou X nesmí zablokovat.</translation>
    </message>
    <message>
        <source>loses at once</source>
        <translation>hned prohrává</translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>Threats are shown.</source>
        <translation>Hrozby jsou teď vidět.</translation>
    </message>
    <message>
        <source>Threats are hidden.</source>
        <translation>Hrozby jsou skryté.</translation>
    </message>
    <message>
        <source>The analysis is on.</source>
        <translation>Analýza je zapnutá.</translation>
    </message>
    <message>
        <source>The analysis is off.</source>
        <translation>Analýza je vypnutá.</translation>
    </message>
    <message>
        <source>Back at the position itself.</source>
        <translation>Zpět v původní pozici.</translation>
    </message>
    <message>
        <source>In this line: %1</source>
        <translation>V této variantě: %1</translation>
    </message>
    <message>
        <source>The line ends here.</source>
        <translation>Tady varianta končí.</translation>
    </message>
    <message>
        <source>The explorer is on.</source>
        <translation>Průzkumník je zapnutý.</translation>
    </message>
    <message>
        <source>The explorer is off.</source>
        <translation>Průzkumník je vypnutý.</translation>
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
        <translation>Za koho hraješ proti počítači. Začíná X.</translation>
    </message>
    <message>
        <source>The side of the board, from 3 to 100.</source>
        <translation>Velikost desky, od 3 do 100.</translation>
    </message>
    <message>
        <source>How many in a row win, from 3 to the size. Otherwise 5, or the size.</source>
        <translation>Kolik značek v řadě vyhrává, od 3 do velikosti desky. Výchozí je 5, na menší desce její velikost.</translation>
    </message>
    <message>
        <source>The language, instead of the stored or the system&apos;s one.</source>
        <translation>Jazyk, který se použije místo uloženého nebo systémového.</translation>
    </message>
    <message>
        <source>Makes the computer&apos;s choices repeatable.</source>
        <translation>Se stejným číslem volí počítač stejné tahy.</translation>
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
        <translation>Vypíše hodnocení uložené hry a skončí.</translation>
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
        <translation>Pravidla hry: %1. Mají přednost i před pravidly uložené hry.</translation>
    </message>
    <message>
        <source>IN OUT</source>
        <translation>VSTUP VÝSTUP</translation>
    </message>
    <message>
        <source>--rule %1 needs five in a row, not %2.</source>
        <translation>--rule %1 vyžaduje pět v řadě, ne %2.</translation>
    </message>
    <message>
        <source>--convert takes two files: one to read and one to write.</source>
        <translation>--convert očekává dva soubory: vstupní a výstupní.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is not UTF-8, so it cannot be used. Rename it first.</source>
        <translation>Název „%1“ není v kódování UTF-8, a proto ho nelze použít. Nejdřív ho změň.</translation>
    </message>
    <message>
        <source>Writes every stored game to one SGF file, and exits.</source>
        <translation>Zapíše všechny uložené hry do jednoho souboru SGF a skončí.</translation>
    </message>
    <message>
        <source>OUT.sgf</source>
        <translation>VÝSTUP.sgf</translation>
    </message>
    <message>
        <source>FILE...</source>
        <translation>SOUBOR...</translation>
    </message>
    <message>
        <source>Writes OUT even if something that it holds is lost.</source>
        <translation>Zapíše VÝSTUP, i když se tím ztratí část jeho obsahu.</translation>
    </message>
    <message>
        <source>Reads the file&apos;s text in this encoding, such as GB18030 or CP1251.</source>
        <translation>Čte text souboru v tomto kódování, například GB18030 nebo CP1251.</translation>
    </message>
    <message>
        <source>--encoding takes a name such as UTF-8, GB18030 or CP1251, not &quot;%1&quot;.</source>
        <translation>--encoding očekává název jako UTF-8, GB18030 nebo CP1251, ne „%1“.</translation>
    </message>
    <message>
        <source>--export takes one file whose name ends in .sgf, not &quot;%1&quot;.</source>
        <translation>--export očekává jeden soubor s příponou .sgf, ne „%1“.</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>Na tento soubor není dost paměti.</translation>
    </message>
    <message>
        <source>Hard&apos;s level above 4×4: a name from Beginner to Champion, 1 to 8, or 7.1 to 7.6.</source>
        <translation>Úroveň Těžkého soupeře na deskách větších než 4×4: jméno (Začátečník až Šampion), 1 až 8 nebo 7.1 až 7.6.</translation>
    </message>
    <message>
        <source>LEVEL</source>
        <translation>ÚROVEŇ</translation>
    </message>
    <message>
        <source>--strength takes a name such as Beginner, a whole number from 1 to 8, or 7.1 to 7.6, not &quot;%1&quot;.</source>
        <translation>--strength očekává jméno jako Začátečník, celé číslo od 1 do 8 nebo 7.1 až 7.6, ne „%1“.</translation>
    </message>
    <message>
        <source>Prints the proved result and a best move for the end of each game, and exits.</source>
        <translation>Pro konec každé hry vypíše dokázaný výsledek a nejlepší tah a skončí.</translation>
    </message>
    <message>
        <source>The time for each game of --solve. Otherwise 5.</source>
        <translation>Čas na každou hru pro --solve. Jinak 5.</translation>
    </message>
    <message>
        <source>--rule %1 needs --size %2 and --line %3, which can be left out.</source>
        <translation>--rule %1 vyžaduje --size %2 a --line %3, které lze vynechat.</translation>
    </message>
    <message>
        <source>--opponent %1 does not play --rule %2.</source>
        <translation>--opponent %1 nehraje podle --rule %2.</translation>
    </message>
    <message>
        <source>--seconds belongs to --solve.</source>
        <translation>--seconds patří k --solve.</translation>
    </message>
    <message>
        <source>--seconds takes a number above 0 and up to %1, not &quot;%2&quot;.</source>
        <translation>--seconds přijímá číslo větší než 0 a nejvýše %1, ne „%2“.</translation>
    </message>
    <message>
        <source>The solutions could not be written.</source>
        <translation>Řešení se nepodařilo vypsat.</translation>
    </message>
    <message>
        <source>Only one of --review, --solve, --convert, --export, --import and --explore can be given.</source>
        <translation>Lze zadat jen jednu z voleb --review, --solve, --convert, --export, --import a --explore.</translation>
    </message>
    <message>
        <source>Writes the game IN as OUT (.sgf, .lib, .psq, .txt, .png, .svg or .pdf), and exits.</source>
        <translation>Zapíše hru VSTUP jako VÝSTUP (.sgf, .lib, .psq, .txt, .png, .svg nebo .pdf) a skončí.</translation>
    </message>
    <message>
        <source>Adds the games in these files and folders to the library, and exits.</source>
        <translation>Přidá hry z těchto souborů a složek do knihovny a skončí.</translation>
    </message>
    <message>
        <source>Prints what the library&apos;s games played after these moves, such as h8i9, and exits.</source>
        <translation>Vypíše, co se ve hrách z knihovny hrálo po těchto tazích, třeba h8i9, a skončí.</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>TAHY</translation>
    </message>
    <message>
        <source>The collection to import into, to export or to explore.</source>
        <translation>Sbírka, do které se importuje, která se exportuje nebo která se prozkoumá.</translation>
    </message>
    <message>
        <source>Explores only this player&apos;s games, and with --side only on that side.</source>
        <translation>Prozkoumá jen hry tohoto hráče, s volbou --side jen za danou stranu.</translation>
    </message>
    <message>
        <source>--player belongs to --explore.</source>
        <translation>Volba --player patří k volbě --explore.</translation>
    </message>
    <message>
        <source>--collection belongs to --import, --export or --explore.</source>
        <translation>Volba --collection patří k volbě --import, --export nebo --explore.</translation>
    </message>
    <message>
        <source>--convert writes .sgf, .lib, .psq, .txt, .png, .svg or .pdf, not &quot;%1&quot;.</source>
        <translation>Volba --convert zapisuje .sgf, .lib, .psq, .txt, .png, .svg nebo .pdf, ne „%1“.</translation>
    </message>
</context>
<context>
    <name>Converter</name>
    <message>
        <source>Cannot save %1. %2</source>
        <translation>Nelze uložit %1. %2</translation>
    </message>
    <message>
        <source>The picture could not be drawn.</source>
        <translation>Obrázek se nepodařilo nakreslit.</translation>
    </message>
    <message>
        <source>The picture shows only the main line of the first game.</source>
        <translation>Na obrázku je jen hlavní varianta první hry.</translation>
    </message>
    <message>
        <source>Nothing is written. Choose another name, or add --replace.</source>
        <translation>Nic se nezapsalo. Zvol jiný název, nebo přidej --replace.</translation>
    </message>
    <message>
        <source>If that is wrong, name the encoding with --encoding.</source>
        <translation>Pokud to není správně, zadej kódování volbou --encoding.</translation>
    </message>
    <message>
        <source>The PDF shows only the first game.</source>
        <translation>V PDF je jen první hra.</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Names, details and rule</source>
        <translation>Jména, údaje a pravidlo</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Turnaj</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Název</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Year-month-day</source>
        <translation>Rok-měsíc-den</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Výsledek</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Pravidla</translation>
    </message>
</context>
<context>
    <name>EncodingText</name>
    <message>
        <source>Unicode (%1)</source>
        <translation>Unicode (%1)</translation>
    </message>
    <message>
        <source>Simplified Chinese (%1)</source>
        <translation>Zjednodušená čínština (%1)</translation>
    </message>
    <message>
        <source>Traditional Chinese (%1)</source>
        <translation>Tradiční čínština (%1)</translation>
    </message>
    <message>
        <source>Japanese (%1)</source>
        <translation>Japonština (%1)</translation>
    </message>
    <message>
        <source>Korean (%1)</source>
        <translation>Korejština (%1)</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>Cyrilice (%1)</translation>
    </message>
    <message>
        <source>Central European (%1)</source>
        <translation>Středoevropské jazyky (%1)</translation>
    </message>
    <message>
        <source>Western European (%1)</source>
        <translation>Západoevropské jazyky (%1)</translation>
    </message>
    <message>
        <source>Baltic (%1)</source>
        <translation>Pobaltské jazyky (%1)</translation>
    </message>
    <message>
        <source>Turkish (%1)</source>
        <translation>Turečtina (%1)</translation>
    </message>
    <message>
        <source>Vietnamese (%1)</source>
        <translation>Vietnamština (%1)</translation>
    </message>
</context>
<context>
    <name>EndingText</name>
    <message>
        <source>It is a draw: no line can be completed any more.</source>
        <translation>Je to remíza: žádnou řadu už nejde dokončit.</translation>
    </message>
    <message>
        <source>O wins: X&apos;s move is forbidden (%1).</source>
        <translation>O vyhrává: X zahrálo zakázaný tah (%1).</translation>
    </message>
    <message>
        <source>%1 wins: %2 has run out of time.</source>
        <translation>%1 vyhrává: %2 už nemá čas.</translation>
    </message>
    <message>
        <source>%1 wins: %2 has resigned.</source>
        <translation>%1 vyhrává: %2 se vzdává.</translation>
    </message>
    <message>
        <source>It is a draw by agreement.</source>
        <translation>Hráči se dohodli na remíze.</translation>
    </message>
    <message>
        <source>%1 wins by forfeit.</source>
        <translation>%1 vyhrává kontumačně.</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1 vyhrává %2.</translation>
    </message>
    <message>
        <source>%1 wins: %2 has made three in a row %3.</source>
        <translation>%1 vyhrává: %2 má tři své značky %3.</translation>
    </message>
    <message>
        <source>It is a draw: the same position has come three times.</source>
        <translation>Remíza: stejná pozice nastala potřetí.</translation>
    </message>
    <message>
        <source>It is a draw: both players have passed.</source>
        <translation>Remíza: oba hráči pasovali.</translation>
    </message>
</context>
<context>
    <name>EngineFailure</name>
    <message>
        <source>%1 cannot be started.</source>
        <translation>Engine %1 nelze spustit.</translation>
    </message>
    <message>
        <source>%1 does not play on a board of this size.</source>
        <translation>Engine %1 na desce této velikosti nehraje.</translation>
    </message>
    <message>
        <source>%1 plays only five in a row.</source>
        <translation>Engine %1 hraje jen na pět v řadě.</translation>
    </message>
    <message>
        <source>%1 does not play by this rule.</source>
        <translation>Engine %1 podle těchto pravidel nehraje.</translation>
    </message>
    <message>
        <source>%1 does not play the Swap2 opening.</source>
        <translation>Engine %1 neumí zahájení Swap2.</translation>
    </message>
    <message>
        <source>%1 refused to move in this position.</source>
        <translation>Engine %1 odmítl v této pozici táhnout.</translation>
    </message>
    <message>
        <source>%1 did not answer in time, and was stopped.</source>
        <translation>Engine %1 neodpověděl včas a byl zastaven.</translation>
    </message>
    <message>
        <source>%1 crashed or quit before it answered.</source>
        <translation>Engine %1 spadl nebo skončil dřív, než odpověděl.</translation>
    </message>
    <message>
        <source>%1 sent far too much text, and was stopped.</source>
        <translation>Engine %1 poslal příliš mnoho textu a byl zastaven.</translation>
    </message>
    <message>
        <source>%1 gave an answer that is not in the Gomocup protocol.</source>
        <translation>Engine %1 neodpověděl podle protokolu Gomocup.</translation>
    </message>
    <message>
        <source>%1 played on a cell that is taken or off the board.</source>
        <translation>Engine %1 zahrál na obsazené pole nebo mimo desku.</translation>
    </message>
    <message>
        <source>%1 played on a cell that renju forbids.</source>
        <translation>Engine %1 zahrál tah, který je v renju zakázaný.</translation>
    </message>
    <message>
        <source>It said: “%1”.</source>
        <translation>Jeho zpráva: „%1“.</translation>
    </message>
</context>
<context>
    <name>ExplorerText</name>
    <message>
        <source>pass</source>
        <translation>bez tahu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s).</source>
        <translation>
            <numerusform>%Ln hra.</numerusform>
            <numerusform>%Ln hry.</numerusform>
            <numerusform>%Ln her.</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1%. Won: %L2, drawn: %L3, lost: %L4.</source>
        <translation>Úspěšnost: %1 %. Výhry: %L2, remízy: %L3, prohry: %L4.</translation>
    </message>
    <message>
        <source>No game in the library reached this position.</source>
        <translation>Tato pozice nenastala v žádné hře z knihovny.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) reached this position.</source>
        <translation>
            <numerusform>Tato pozice nastala v %Ln hře.</numerusform>
            <numerusform>Tato pozice nastala ve %Ln hrách.</numerusform>
            <numerusform>Tato pozice nastala v %Ln hrách.</numerusform>
        </translation>
    </message>
    <message>
        <source>The commonest move: %1</source>
        <translation>Nejčastější tah: %1</translation>
    </message>
    <message numerus="yes">
        <source>played in %Ln game(s)</source>
        <translation>
            <numerusform>zahráno v %Ln hře</numerusform>
            <numerusform>zahráno ve %Ln hrách</numerusform>
            <numerusform>zahráno v %Ln hrách</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameCatalogue</name>
    <message>
        <source>Classic</source>
        <translation>Klasika</translation>
    </message>
    <message>
        <source>Three in a row win.</source>
        <translation>Vyhrávají tři v řadě.</translation>
    </message>
    <message>
        <source>Four by four</source>
        <translation>Čtyři krát čtyři</translation>
    </message>
    <message>
        <source>Fill a whole line of four.</source>
        <translation>Zaplň celou řadu čtyř polí.</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Čtyři v řadě</translation>
    </message>
    <message>
        <source>Four win, on a board with room for tricks.</source>
        <translation>Vyhrávají čtyři a na desce je dost místa na chytáky.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Pět v řadě</translation>
    </message>
    <message>
        <source>The big game: five or more win.</source>
        <translation>Velká hra: vyhrává pět a víc v řadě.</translation>
    </message>
    <message>
        <source>Big five</source>
        <translation>Velké piškvorky</translation>
    </message>
    <message>
        <source>Five in a row on a still larger board.</source>
        <translation>Pět v řadě na ještě větší desce.</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>Gomoku</translation>
    </message>
    <message>
        <source>Exactly five win, after a fair start.</source>
        <translation>Začíná se spravedlivě a vyhrává přesně pět v řadě.</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>Some strong moves are forbidden to X.</source>
        <translation>X má některé silné tahy zakázané.</translation>
    </message>
    <message>
        <source>Caro</source>
        <translation>Caro</translation>
    </message>
    <message>
        <source>Five win, unless both ends are blocked.</source>
        <translation>Vyhrává pět v řadě, pokud nejsou zablokované z obou stran.</translation>
    </message>
    <message>
        <source>Tournament renju</source>
        <translation>Turnajové renju</translation>
    </message>
    <message>
        <source>Renju with swaps at the start.</source>
        <translation>Renju s výměnami stran v zahájení.</translation>
    </message>
</context>
<context>
    <name>GameChooser</name>
    <message>
        <source>Choose a game</source>
        <translation>Vyber si hru</translation>
    </message>
    <message>
        <source>Another board, rule, opening or clock…</source>
        <translation>Jiná deska, pravidla, zahájení nebo hodiny…</translation>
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
        <source>Only SGF can hold a position that did not come about by taking turns.</source>
        <translation>Pozici, která nevznikla střídáním tahů, lze uložit jen do SGF.</translation>
    </message>
    <message>
        <source>Pos notation has no letters for a board above 26×26.</source>
        <translation>Pro desku větší než 26×26 nemá zápis pos dost písmen.</translation>
    </message>
    <message>
        <source>Games (%1)</source>
        <translation>Hry (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Všechny soubory (*)</translation>
    </message>
    <message>
        <source>It would be too large to be opened again.</source>
        <translation>Soubor by byl tak velký, že by nešel znovu otevřít.</translation>
    </message>
    <message>
        <source>A RenLib library needs five in a row on 15×15, and a start that came about by taking turns.</source>
        <translation>Knihovna RenLib potřebuje pět v řadě na desce 15×15 a začátek, který vznikl střídáním tahů.</translation>
    </message>
    <message>
        <source>The name must end in .sgf, .lib, .psq or .txt.</source>
        <translation>Název musí končit na .sgf, .lib, .psq nebo .txt.</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>Mode</source>
        <translation>Režim</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Proti počítači</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Sledování</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Soupeř</translation>
    </message>
    <message>
        <source>Play as</source>
        <translation>Hrát za</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>První hráč</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Druhý hráč</translation>
    </message>
    <message>
        <source>X (first)</source>
        <translation>X (první)</translation>
    </message>
    <message>
        <source>O (second)</source>
        <translation>O (druhý)</translation>
    </message>
</context>
<context>
    <name>GamePages</name>
    <message>
        <source>The game goes on, but a handout has no room for more of it.</source>
        <translation>Hra pokračuje, ale víc se jí do materiálu nevejde.</translation>
    </message>
    <message>
        <source>Variations are given in brief: only their first moves, and without their own branches.</source>
        <translation>Varianty jsou uvedené stručně: jen jejich první tahy a bez dalšího větvení.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Event: %1</source>
        <translation>Soutěž: %1</translation>
    </message>
    <message>
        <source>Date: %1</source>
        <translation>Datum: %1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Výsledek: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Deska: %1</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Pravidla: %1</translation>
    </message>
    <message>
        <source>The rest of this comment is left out.</source>
        <translation>Zbytek komentáře je vynechaný.</translation>
    </message>
    <message>
        <source>To move: %1</source>
        <translation>Na tahu je %1</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>Po %1. tahu</translation>
    </message>
    <message>
        <source>Further variations that are left out: %1.</source>
        <translation>Další vynechané varianty: %1.</translation>
    </message>
    <message>
        <source>A variation that sets up another position is left out.</source>
        <translation>Varianta, která sestavuje jinou pozici, je vynechaná.</translation>
    </message>
    <message>
        <source>Instead: %1</source>
        <translation>Místo toho: %1</translation>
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
        <translation>Hráči střídavě kreslí do volných polí křížky (X) a kolečka (O). Začíná X. Vyhrává ten, kdo má tři své značky v řadě: vodorovně, svisle nebo šikmo. Když se deska zaplní a řadu nemá nikdo, je to remíza.</translation>
    </message>
    <message>
        <source>Each board has its own score. A win or a draw against the computer extends your streak at that difficulty, and a loss ends it. So does starting over when the computer can win with its next move whatever you do.</source>
        <translation>Každá deska má své skóre. Výhra nebo remíza s počítačem prodlouží tvou sérii proti danému soupeři, prohra ji ukončí. Série skončí i tehdy, když začneš novou hru ve chvíli, kdy už počítači nejde zabránit ve výhře příštím tahem.</translation>
    </message>
    <message>
        <source>An unfinished game is saved after each move, and goes on at the next start.</source>
        <translation>Rozehraná hra se po každém tahu ukládá, takže v ní po příštím spuštění můžeš pokračovat.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klávesy</translation>
    </message>
    <message>
        <source>Arrows: move on the board. Home and End go to the ends of the row, and Page Up and Page Down move ten rows.</source>
        <translation>Šipky: pohyb po desce. Home a End skočí na začátek a konec řádku, Page Up a Page Down o deset řádků.</translation>
    </message>
    <message>
        <source>Enter or Space: play the cell.</source>
        <translation>Enter nebo mezerník: tah na vybrané pole.</translation>
    </message>
    <message>
        <source>1 to 9: play a cell on 3×3, as on a phone: 1 is top left, 5 the centre and 9 bottom right.</source>
        <translation>1 až 9: tah na desce 3×3. Pole jdou jako tlačítka telefonu: 1 je vlevo nahoře, 5 uprostřed a 9 vpravo dole.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Soupeři</translation>
    </message>
    <message>
        <source>Easy picks any free cell.</source>
        <translation>Lehký soupeř hraje na libovolné volné pole.</translation>
    </message>
    <message>
        <source>Blocker wins if it can, blocks a line that you would complete next move, and otherwise picks any free cell.</source>
        <translation>Blokař vyhraje, když může. Když ti do výhry chybí jediný tah, zablokuje tě. Jinak hraje na libovolné volné pole.</translation>
    </message>
    <message>
        <source>Medium always wins or blocks when it can. Otherwise it plays a best move two times in three, and a random one the third time, so a fork can beat it.</source>
        <translation>Střední soupeř nepřehlédne výhru ani nutný blok. Jinak hraje ve dvou případech ze tří nejlepší tah a ve třetím náhodný, takže ho můžeš porazit vidličkou.</translation>
    </message>
    <message>
        <source>Tactics for 3×3</source>
        <translation>Taktika pro 3×3</translation>
    </message>
    <message>
        <source>Look for a win first, then for a block, and only then for the rest.</source>
        <translation>Nejdřív se podívej, jestli můžeš vyhrát, potom, jestli musíš blokovat, a teprve pak řeš ostatní.</translation>
    </message>
    <message>
        <source>Open in a corner: the centre is then O&apos;s only safe reply.</source>
        <translation>Začni v rohu: jedinou bezpečnou odpovědí pro O je pak střed.</translation>
    </message>
    <message>
        <source>The centre lies on four lines, a corner on three and an edge on two.</source>
        <translation>Středem vedou čtyři řady, rohem tři a polem uprostřed strany dvě.</translation>
    </message>
    <message>
        <source>A fork makes two threats at once. It is the only way past someone who always blocks.</source>
        <translation>Vidlička jsou dvě hrozby najednou. Jen tak porazíš soupeře, který vždy blokuje.</translation>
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
        <translation>Malá značka v rohu pole ukazuje hrozbu: tato strana by tam vyhrála nebo udělala vidličku.</translation>
    </message>
    <message>
        <source>A game in which you used undo, a hint, the analysis or the threats counts in the score, but cannot extend a streak.</source>
        <translation>Když si vrátíš tah nebo použiješ radu, analýzu či zobrazení hrozeb, hra se do skóre započítá, ale sérii ti neprodlouží.</translation>
    </message>
    <message>
        <source>Tab: go to the next control. The whole board counts as one.</source>
        <translation>Tab: přechod na další ovládací prvek. Celá deska se počítá jako jeden.</translation>
    </message>
    <message>
        <source>Up to 4×4, the analysis shows whether each free cell wins, draws or loses, and in how many of the winner&apos;s moves. On larger boards it shows the best few moves, each with its chance of winning.</source>
        <translation>Na deskách do 4×4 ukazuje analýza u každého volného pole, zda vede k výhře, remíze, nebo prohře, a kolik tahů vítěz potřebuje. Na větších ukazuje několik nejlepších tahů a u každého šanci na výhru.</translation>
    </message>
    <message>
        <source>Studying</source>
        <translation>Rozbor</translation>
    </message>
    <message>
        <source>Choose a move in the Moves tab to see that position. You then move for both sides, and another move starts a variation. Nothing is overwritten.</source>
        <translation>Vyber tah na kartě Tahy a uvidíš pozici po něm. Pak táhneš za obě strany, a když zahraješ jinak, vznikne varianta. Nic se nepřepíše.</translation>
    </message>
    <message>
        <source>Play on starts a game from the position shown, against any opponent.</source>
        <translation>Tlačítkem Dohrát začneš hru ze zobrazené pozice, a to proti kterémukoli soupeři.</translation>
    </message>
    <message>
        <source>The clubs&apos; rules</source>
        <translation>Klubová pravidla</translation>
    </message>
    <message>
        <source>In renju, X may not make two open threes, two fours, or six in a row, unless the same move makes exactly five. The forbidden cells are marked.</source>
        <translation>V renju nesmí X jedním tahem udělat dvě otevřené trojky, dvě čtyřky ani šest v řadě, ledaže tím zároveň udělá přesně pět. Zakázané tahy jsou na desce vyznačené.</translation>
    </message>
    <message>
        <source>Swap2 makes the start fair. The first player places X, O and X. The second takes X, takes O, or adds two marks and lets the first player choose.</source>
        <translation>Swap2 vyrovnává šance v zahájení. První hráč položí X, O a X. Druhý si vybere X nebo O, anebo přidá dvě značky a výběr nechá na prvním.</translation>
    </message>
    <message>
        <source>With a clock, whoever runs out of time loses. The clocks start with the first move.</source>
        <translation>Ve hře s hodinami prohrává ten, komu dojde čas. Hodiny se spustí prvním tahem.</translation>
    </message>
    <message>
        <source>Undo brings back the game after New game. Whatever you delete, reset or save over stays for 30 days in the Trash, which is in the Game menu.</source>
        <translation>Když spustíš novou hru omylem, příkaz Zpět vrátí tu předchozí. Všechno, co smažeš, vynuluješ nebo přepíšeš, zůstane 30 dní v koši v nabídce Hra.</translation>
    </message>
    <message>
        <source>This game is also called noughts and crosses. Five in a row is a different game; choose the name above the board to find it, and boards up to 100×100. There it is a draw as soon as no line can be completed.</source>
        <translation>Této hře se říká také tic-tac-toe. Piškvorky na pět v řadě jsou jiná hra. Najdeš je pod názvem nad deskou, a to až do velikosti 100×100. Remíza v nich nastane, jakmile už nejde dokončit žádnou řadu.</translation>
    </message>
    <message>
        <source>The four places at the top are Play, Lessons, Puzzles and Library. Your own game waits while you visit the others.</source>
        <translation>Nahoře jsou čtyři části: Hra, Lekce, Úlohy a Knihovna. Když se podíváš jinam, tvoje hra na tebe počká.</translation>
    </message>
    <message>
        <source>Hard plays perfectly on 3×3 and 4×4. On larger boards a ladder of fourteen opponents takes its place, from Beginner to Champion. Each wins about three games in four against the one before.</source>
        <translation>Těžký soupeř hraje na deskách 3×3 a 4×4 bezchybně. Na větších je místo něj žebříček čtrnácti soupeřů, od Začátečníka po Šampiona. Každý porazí toho předchozího zhruba ve třech hrách ze čtyř.</translation>
    </message>
    <message>
        <source>The Learner starts with only the rules, and learns from each finished game. You can train it from the Game menu.</source>
        <translation>Učeň zná na začátku jen pravidla a učí se z každé dohrané hry. Trénovat ho můžeš v nabídce Hra.</translation>
    </message>
    <message>
        <source>A hint frames a good cell and says why. After a game, See why shows where it turned, and lets you try a better move.</source>
        <translation>Rada orámuje pole s dobrým tahem a vysvětlí ho. Po hře ti tlačítko „Proč?“ ukáže, kde se hra zlomila, a nechá tě zkusit lepší tah.</translation>
    </message>
    <message>
        <source>Every finished game is in the Library, and so is every study that you have changed. Your own unfinished game waits while you look at another.</source>
        <translation>V Knihovně najdeš každou dohranou hru i každý upravený rozbor. Zatímco si prohlížíš jinou hru, ta tvoje rozehraná počká.</translation>
    </message>
    <message>
        <source>The name above the board leads to four ways to win. Each has its own scores.</source>
        <translation>Pod názvem nad deskou najdeš čtyři druhy pravidel. Každý má své skóre.</translation>
    </message>
    <message>
        <source>Help, All keys lists the others, and can be searched. It opens with Ctrl+K, or Cmd+K on a Mac.</source>
        <translation>Ostatní najdeš v nabídce Nápověda pod položkou Všechny klávesy, kde se dá i hledat. Otevře ji Ctrl+K, na Macu Cmd+K.</translation>
    </message>
    <message>
        <source>Three more games</source>
        <translation>Tři další hry</translation>
    </message>
    <message>
        <source>1 to 9 in Ultimate: play a cell of the board in play. When the choice is free, the first digit chooses the board.</source>
        <translation>1 až 9 v Superpiškvorkách: zahraje na desce, na které se hraje. Když máš volný výběr, první číslice vybere desku.</translation>
    </message>
    <message>
        <source>Renju&apos;s tournaments open by Taraguchi-10, Soosõrv-8 or RIF. The game says what to do at each step, and the last three lessons teach them.</source>
        <translation>Na turnajích v renju se zahajuje podle pravidla Taraguchi-10, Soosõrv-8 nebo RIF. Hra v každém kroku řekne, co dělat, a učí je poslední tři lekce.</translation>
    </message>
    <message>
        <source>In renju a player may pass after the opening. Two passes in a row are a draw.</source>
        <translation>V renju smí hráč po zahájení pasovat. Dva pasy za sebou znamenají remízu.</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <translation>Rozbor: %1</translation>
    </message>
    <message>
        <source>forbidden move</source>
        <translation>zakázaný tah</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>na čas</translation>
    </message>
    <message>
        <source>resignation</source>
        <translation>vzdáno</translation>
    </message>
    <message>
        <source>agreed</source>
        <translation>dohodou</translation>
    </message>
    <message>
        <source>forfeit</source>
        <translation>kontumačně</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Výhra</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Prohra</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n tah</numerusform>
            <numerusform>%n tahy</numerusform>
            <numerusform>%n tahů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more game(s).</source>
        <translation>
            <numerusform>A ještě %n hra.</numerusform>
            <numerusform>A ještě %n hry.</numerusform>
            <numerusform>A ještě %n her.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left unfinished (%1): %2</source>
        <translation>Nedohraná hra (%1): %2</translation>
    </message>
    <message>
        <source>The scores and streaks of %2, set to zero (%1).</source>
        <translation>Vynulované skóre a série z desky %2 (%1).</translation>
    </message>
    <message>
        <source>All scores and streaks, set to zero (%1).</source>
        <translation>Vynulované skóre a série ze všech desek (%1).</translation>
    </message>
    <message>
        <source>The series of %2 and %3, replaced (%1).</source>
        <translation>Zápas, který hráli %2 a %3, nahrazený novým (%1).</translation>
    </message>
    <message>
        <source>What the Learner knew about %2, forgotten (%1).</source>
        <translation>Co Učeň věděl o desce %2 a zapomněl (%1).</translation>
    </message>
    <message>
        <source>The file %2, before it was saved over (%1).</source>
        <translation>Soubor %2 před přepsáním (%1).</translation>
    </message>
    <message>
        <source>Deleted from the library (%1): %2</source>
        <translation>Smazáno z knihovny (%1): %2</translation>
    </message>
    <message>
        <source>The collection %2, deleted (%1).</source>
        <translation>Sbírka %2, smazána (%1).</translation>
    </message>
    <message>
        <source>two passes</source>
        <translation>dva pasy</translation>
    </message>
</context>
<context>
    <name>InquiryText</name>
    <message>
        <source>The best moves</source>
        <translation>Nejlepší tahy</translation>
    </message>
    <message>
        <source>A win by fours</source>
        <translation>Výhra čtyřkami</translation>
    </message>
    <message>
        <source>A win by threats</source>
        <translation>Výhra hrozbami</translation>
    </message>
    <message>
        <source>Every defence</source>
        <translation>Všechny obrany</translation>
    </message>
    <message>
        <source>The most balanced move</source>
        <translation>Nejvyrovnanější tah</translation>
    </message>
    <message>
        <source>The most balanced pair</source>
        <translation>Nejvyrovnanější dva tahy</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, potom %2</translation>
    </message>
    <message>
        <source>Every defence that was tried loses.</source>
        <translation>Všechny vyzkoušené obrany prohrávají.</translation>
    </message>
    <message>
        <source>There is no win by fours.</source>
        <translation>Výhra čtyřkami tu není.</translation>
    </message>
    <message>
        <source>No win has been found yet.</source>
        <translation>Výhra se zatím nenašla.</translation>
    </message>
    <message>
        <source>No win by threats was found.</source>
        <translation>Výhra hrozbami se nenašla.</translation>
    </message>
    <message>
        <source>No threat was found that needs a defence.</source>
        <translation>Nenašla se žádná hrozba, které je třeba se bránit.</translation>
    </message>
    <message>
        <source>No threat has been found yet.</source>
        <translation>Hrozba se zatím nenašla.</translation>
    </message>
    <message>
        <source>There is no such move.</source>
        <translation>Takový tah tu není.</translation>
    </message>
    <message>
        <source>A win by fours: %1.</source>
        <translation>Výhra čtyřkami: %1.</translation>
    </message>
    <message>
        <source>A win by threats: %1.</source>
        <translation>Výhra hrozbami: %1.</translation>
    </message>
    <message>
        <source>Moves that lose: %1. Defences: %2. The best: %3.</source>
        <translation>Prohrávajících tahů: %1. Obran: %2. Nejlepší: %3.</translation>
    </message>
    <message>
        <source>Most balanced: %1.</source>
        <translation>Nejvyrovnanější: %1.</translation>
    </message>
    <message>
        <source>Best moves: %1.</source>
        <translation>Nejlepší tahy: %1.</translation>
    </message>
    <message>
        <source>Defences: %1.</source>
        <translation>Obrany: %1.</translation>
    </message>
    <message>
        <source>The line: %1.</source>
        <translation>Varianta: %1.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Vynecháno: %1.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>vynecháno</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>All keys</source>
        <translation>Všechny klávesy</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Hledat</translation>
    </message>
    <message>
        <source>A word or a key, such as hint</source>
        <translation>Slovo nebo klávesa, třeba rada</translation>
    </message>
    <message numerus="yes">
        <source>%n key(s)</source>
        <translation>
            <numerusform>%n klávesa</numerusform>
            <numerusform>%n klávesy</numerusform>
            <numerusform>%n kláves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LearnText</name>
    <message numerus="yes">
        <source>%n star(s) of %1</source>
        <translation>
            <numerusform>%n hvězdička ze %1</numerusform>
            <numerusform>%n hvězdičky ze %1</numerusform>
            <numerusform>%n hvězdiček ze %1</numerusform>
        </translation>
    </message>
    <message>
        <source>You can play %1.</source>
        <translation>Můžeš hrát %1.</translation>
    </message>
    <message>
        <source>Find the defence</source>
        <translation>Ubraň se</translation>
    </message>
    <message>
        <source>Do not lose</source>
        <translation>Neprohraj</translation>
    </message>
    <message numerus="yes">
        <source>Now win in %n move(s).</source>
        <translation>
            <numerusform>Teď vyhraj na %n tah.</numerusform>
            <numerusform>Teď vyhraj na %n tahy.</numerusform>
            <numerusform>Teď vyhraj na %n tahů.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good move.</source>
        <translation>Dobrý tah.</translation>
    </message>
    <message>
        <source>That still wins, but there was a faster way.</source>
        <translation>I tak vyhraješ, ale šlo to rychleji.</translation>
    </message>
    <message>
        <source>Well done! You win.</source>
        <translation>Výborně! Vyhráváš.</translation>
    </message>
    <message>
        <source>Well done! That stops the attack.</source>
        <translation>Výborně! Tím je útok zastavený.</translation>
    </message>
    <message>
        <source>Well done! It is a draw.</source>
        <translation>Výborně! Je to remíza.</translation>
    </message>
    <message>
        <source>Then %1 wins, whatever you do.</source>
        <translation>Pak %1 vyhraje, ať uděláš cokoli.</translation>
    </message>
    <message numerus="yes">
        <source>Then %1 plays %2, and wins within %n move(s), whatever you do.</source>
        <translation>
            <numerusform>Pak %1 zahraje %2 a nejpozději za %n tah vyhraje, ať uděláš cokoli.</numerusform>
            <numerusform>Pak %1 zahraje %2 a nejpozději za %n tahy vyhraje, ať uděláš cokoli.</numerusform>
            <numerusform>Pak %1 zahraje %2 a nejpozději za %n tahů vyhraje, ať uděláš cokoli.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then %1 plays %2, and the computer finds no sure win for you any more.</source>
        <translation>Pak %1 zahraje %2 a počítač už pro tebe jistou výhru nevidí.</translation>
    </message>
    <message>
        <source>Then your win is gone.</source>
        <translation>Tím o výhru přijdeš.</translation>
    </message>
    <message>
        <source>Then %1 plays %2, and your win is gone.</source>
        <translation>Pak %1 zahraje %2 a ty o výhru přijdeš.</translation>
    </message>
    <message>
        <source>X may not play there: it makes more than five in a row.</source>
        <translation>Tam X hrát nesmí: vzniklo by víc než pět v řadě.</translation>
    </message>
    <message>
        <source>X may not play there: it makes two fours at once.</source>
        <translation>Tam X hrát nesmí: vznikly by dvě čtyřky najednou.</translation>
    </message>
    <message>
        <source>X may not play there: it makes two open threes at once.</source>
        <translation>Tam X hrát nesmí: vznikly by dvě otevřené trojky najednou.</translation>
    </message>
    <message>
        <source>No hint was found for this position.</source>
        <translation>Tady se žádná rada nenašla.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>Hraj %1.</translation>
    </message>
    <message>
        <source>One of your lines needs just one more mark.</source>
        <translation>V jedné řadě ti chybí už jen jedna značka.</translation>
    </message>
    <message>
        <source>The other side is about to win. Block it.</source>
        <translation>Soupeř má výhru na dosah. Zablokuj ho.</translation>
    </message>
    <message>
        <source>Find a move that gives you two ways to win.</source>
        <translation>Najdi tah, po kterém budeš mít dvě možnosti, jak vyhrát.</translation>
    </message>
    <message>
        <source>Threaten to win, so that the other side has to block.</source>
        <translation>Zahraj tak, aby ti k výhře chyběla jediná značka. Soupeř pak musí blokovat.</translation>
    </message>
    <message>
        <source>Build a line, so that your next move can give you two ways to win.</source>
        <translation>Připrav si řadu, ať máš po příštím tahu dvě možnosti, jak vyhrát.</translation>
    </message>
    <message>
        <source>Do not attack yet. A quiet move prepares the win.</source>
        <translation>Ještě neútoč. Výhru si připravíš nenápadným tahem.</translation>
    </message>
    <message>
        <source>With its next move, the other side could get two ways to win. Stop that.</source>
        <translation>Soupeř může příštím tahem získat dvě možnosti, jak vyhrát. Zabraň mu v tom.</translation>
    </message>
    <message>
        <source>The other side has a winning attack ready. Find where it starts.</source>
        <translation>Soupeř chystá útok, kterým by vyhrál. Najdi, kde začíná.</translation>
    </message>
    <message>
        <source>Nothing threatens you yet. Find a move that keeps it so.</source>
        <translation>Zatím ti nic nehrozí. Najdi tah, po kterém to tak zůstane.</translation>
    </message>
    <message>
        <source>This puzzle&apos;s win is proved, but there may be a faster one.</source>
        <translation>Výhra v této úloze je dokázaná, ale možná existuje rychlejší.</translation>
    </message>
    <message numerus="yes">
        <source>This puzzle can be won faster than its file says, in %n move(s).</source>
        <translation>
            <numerusform>V této úloze jde vyhrát rychleji, než uvádí soubor: na %n tah.</numerusform>
            <numerusform>V této úloze jde vyhrát rychleji, než uvádí soubor: na %n tahy.</numerusform>
            <numerusform>V této úloze jde vyhrát rychleji, než uvádí soubor: na %n tahů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This puzzle cannot be won as fast as its file says, but it can in %n move(s).</source>
        <translation>
            <numerusform>V této úloze nejde vyhrát tak rychle, jak uvádí soubor, ale jde to na %n tah.</numerusform>
            <numerusform>V této úloze nejde vyhrát tak rychle, jak uvádí soubor, ale jde to na %n tahy.</numerusform>
            <numerusform>V této úloze nejde vyhrát tak rychle, jak uvádí soubor, ale jde to na %n tahů.</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle is wrong: it cannot be won in as few moves as its file says.</source>
        <translation>Úloha je chybná: tak rychle, jak uvádí soubor, vyhrát nejde.</translation>
    </message>
    <message>
        <source>This puzzle is wrong: every move loses.</source>
        <translation>Úloha je chybná: každý tah prohrává.</translation>
    </message>
    <message>
        <source>This puzzle seems to have more than one defence. Any of them counts.</source>
        <translation>V této úloze se asi jde ubránit více způsoby. Platí kterýkoli z nich.</translation>
    </message>
    <message>
        <source>This puzzle seems wrong: no attack was found to defend against.</source>
        <translation>Úloha je zřejmě chybná: nenašel se útok, kterému by bylo třeba se bránit.</translation>
    </message>
    <message>
        <source>This puzzle is wrong: its game is already over.</source>
        <translation>Úloha je chybná: hra v ní už skončila.</translation>
    </message>
    <message>
        <source>This puzzle is too hard for the computer to check, so it cannot be played.</source>
        <translation>Tahle úloha je na počítač moc těžká. Nedokáže ji ověřit, a tak ji nejde řešit.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the file cannot be played as a puzzle. A puzzle&apos;s game name (GN) reads like &quot;win 3&quot; or &quot;defend&quot;.</source>
        <translation>
            <numerusform>%n hru ze souboru nelze řešit jako úlohu. Název hry (GN) má u úlohy tvar „win 3“ nebo „defend“.</numerusform>
            <numerusform>%n hry ze souboru nelze řešit jako úlohu. Název hry (GN) má u úlohy tvar „win 3“ nebo „defend“.</numerusform>
            <numerusform>%n her ze souboru nelze řešit jako úlohu. Název hry (GN) má u úlohy tvar „win 3“ nebo „defend“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Tři v řadě</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Blokování</translation>
    </message>
    <message>
        <source>Win or block?</source>
        <translation>Vyhrát, nebo blokovat?</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Vidlička</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>Jak zastavit vidličku</translation>
    </message>
    <message>
        <source>Never lose on 3×3</source>
        <translation>Jak neprohrát na 3×3</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Pět v řadě</translation>
    </message>
    <message>
        <source>The four</source>
        <translation>Čtyřka</translation>
    </message>
    <message>
        <source>The open three</source>
        <translation>Otevřená trojka</translation>
    </message>
    <message>
        <source>Stopping an open three</source>
        <translation>Jak zastavit otevřenou trojku</translation>
    </message>
    <message>
        <source>Double threats</source>
        <translation>Dvě hrozby najednou</translation>
    </message>
    <message>
        <source>Chains of fours</source>
        <translation>Řetězy čtyřek</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Obrana</translation>
    </message>
    <message>
        <source>Renju&apos;s forbidden moves</source>
        <translation>Zakázané tahy v renju</translation>
    </message>
    <message>
        <source>A line from top to bottom wins too. Fill the gap.</source>
        <translation>Vyhrává i řada shora dolů. Doplň mezeru.</translation>
    </message>
    <message>
        <source>So does a line from corner to corner. Finish it.</source>
        <translation>A také řada z rohu do rohu. Dokonči ji.</translation>
    </message>
    <message>
        <source>Now find the winning cell by yourself.</source>
        <translation>Teď najdi vítězný tah bez pomoci.</translation>
    </message>
    <message>
        <source>O has two in the top row, and will win with a third. Put your X in the way.</source>
        <translation>O má v horní řadě dvě značky, a když přidá třetí, vyhraje. Postav mu do cesty své X.</translation>
    </message>
    <message>
        <source>O can also win by filling a gap. Block it.</source>
        <translation>O může vyhrát i tím, že doplní mezeru. Zablokuj ho.</translation>
    </message>
    <message>
        <source>Where would O win? Go there first.</source>
        <translation>Kde by O vyhrálo? Zahraj tam dřív.</translation>
    </message>
    <message>
        <source>You both have two in a row, but it is your turn. Do not block: win!</source>
        <translation>Ty i soupeř máte dvě v řadě, ale na tahu jsi ty. Neblokuj a vyhraj!</translation>
    </message>
    <message>
        <source>Always look for your own win first.</source>
        <translation>Vždy nejdřív hledej vlastní výhru.</translation>
    </message>
    <message>
        <source>If you cannot win at once, look for something to block.</source>
        <translation>Když nemůžeš hned vyhrát, podívej se, jestli nemusíš něco zablokovat.</translation>
    </message>
    <message>
        <source>A fork makes two lines of two at once. O can block only one, and you win with the other. Make a fork, then win.</source>
        <translation>Vidlička je tah, po kterém máš dvě značky hned ve dvou řadách. O zablokuje jen jednu řadu a ty vyhraješ v té druhé. Udělej vidličku a vyhraj.</translation>
    </message>
    <message>
        <source>Sometimes a block is also a fork. Block O, then win.</source>
        <translation>Někdy jedním tahem zablokuješ soupeře a ještě uděláš vidličku. Zablokuj O a pak vyhraj.</translation>
    </message>
    <message>
        <source>Find the fork by yourself, then win.</source>
        <translation>Najdi vidličku bez pomoci a vyhraj.</translation>
    </message>
    <message>
        <source>First make O block, then make a fork. You can win in three moves.</source>
        <translation>Nejdřív přinuť O blokovat a pak udělej vidličku. Vyhrát můžeš třemi tahy.</translation>
    </message>
    <message>
        <source>Now you are O. X could make a fork in the top left corner. Get there first.</source>
        <translation>Teď hraješ za O. X může udělat vidličku v levém horním rohu. Zahraj tam dřív.</translation>
    </message>
    <message>
        <source>X could make a fork in either free corner. Make two in a row, so that X has to block somewhere else.</source>
        <translation>X může udělat vidličku v obou volných rozích. Udělej dvě v řadě, ať musí X blokovat jinde.</translation>
    </message>
    <message>
        <source>This start is a trap too. Find a move that leaves X no fork.</source>
        <translation>I tenhle začátek je past. Najdi tah, po kterém X vidličku neudělá.</translation>
    </message>
    <message>
        <source>When X starts in the centre, take a corner. Play to the end without losing.</source>
        <translation>Když X začne ve středu, hraj do rohu. Dohraj hru tak, aby X nevyhrálo.</translation>
    </message>
    <message>
        <source>X starts at the side. Before each move, look for lines and forks.</source>
        <translation>X začíná na kraji. Před každým tahem hledej řady a vidličky.</translation>
    </message>
    <message>
        <source>Now you are X, and you start. If nobody slips, the game is a draw.</source>
        <translation>Teď hraješ za X a začínáš. Když nikdo neudělá chybu, skončí hra remízou.</translation>
    </message>
    <message>
        <source>Your fifth mark can also go into a gap.</source>
        <translation>Pátou značku můžeš dát i do mezery.</translation>
    </message>
    <message>
        <source>Find the winning cell by yourself.</source>
        <translation>Najdi vítězný tah bez pomoci.</translation>
    </message>
    <message>
        <source>A four is a line that needs just one more mark. O has one: block it now.</source>
        <translation>Čtyřka je řada, které chybí už jen jedna značka. O ji má: hned ji zablokuj.</translation>
    </message>
    <message>
        <source>A four with a gap is just as dangerous. Block it.</source>
        <translation>Čtyřka s mezerou je stejně nebezpečná. Zablokuj ji.</translation>
    </message>
    <message>
        <source>O has a four, but look at your own marks before you block.</source>
        <translation>O má čtyřku, ale než ji zablokuješ, podívej se na své značky.</translation>
    </message>
    <message>
        <source>An open three has room at both ends. Make it a four with two free ends: O can block only one. Then win.</source>
        <translation>Otevřená trojka má volno na obou koncích. Udělej z ní čtyřku se dvěma volnými konci: O zablokuje jen jeden. Pak vyhraj.</translation>
    </message>
    <message>
        <source>An open three can have a gap. Fill it, then win.</source>
        <translation>Otevřená trojka může mít mezeru. Doplň ji a pak vyhraj.</translation>
    </message>
    <message>
        <source>You have two threes, but only one is open. Win in two moves.</source>
        <translation>Máš dvě trojky, ale jen jedna je otevřená. Vyhraj dvěma tahy.</translation>
    </message>
    <message>
        <source>O has an open three. If you wait for the four, it is too late. Block one end now.</source>
        <translation>O má otevřenou trojku. Až z ní bude čtyřka, bude pozdě. Hned zablokuj jeden konec.</translation>
    </message>
    <message>
        <source>This open three has a gap. Block it there, or at one end.</source>
        <translation>Tahle otevřená trojka má mezeru. Zablokuj ji v mezeře nebo na jednom konci.</translation>
    </message>
    <message>
        <source>Find O&apos;s open three, and stop it.</source>
        <translation>Najdi soupeřovu otevřenou trojku a zablokuj ji.</translation>
    </message>
    <message>
        <source>One move can make two fours. O can block only one. Make them, then win.</source>
        <translation>Jedním tahem můžeš udělat dvě čtyřky. O zablokuje jen jednu. Udělej je a vyhraj.</translation>
    </message>
    <message>
        <source>Make a four and an open three with one move. While O blocks the four, your three stays open.</source>
        <translation>Udělej jedním tahem čtyřku a otevřenou trojku. Zatímco O blokuje čtyřku, trojka ti zůstane otevřená.</translation>
    </message>
    <message>
        <source>Two open threes at once win here too. Find the cell where they cross.</source>
        <translation>Tady vyhrávají i dvě otevřené trojky najednou. Najdi pole, kde se kříží.</translation>
    </message>
    <message>
        <source>O has an open three, but must always block your four first. Make only fours, and win in three moves.</source>
        <translation>O má otevřenou trojku, ale vždy musí nejdřív blokovat tvou čtyřku. Dělej jen čtyřky a vyhraj třemi tahy.</translation>
    </message>
    <message>
        <source>One four can prepare the next. Make only fours, and win in four moves.</source>
        <translation>Jedna čtyřka může připravit další. Dělej jen čtyřky a vyhraj čtyřmi tahy.</translation>
    </message>
    <message>
        <source>Follow the chain in your head before you start. Win in five moves.</source>
        <translation>Než začneš, projdi si celý řetěz v hlavě. Vyhraj pěti tahy.</translation>
    </message>
    <message>
        <source>O is about to make two open threes at once. Take the cell where they cross.</source>
        <translation>O se chystá udělat dvě otevřené trojky najednou. Obsaď pole, kde se kříží.</translation>
    </message>
    <message>
        <source>O is about to make a four and an open three at once. Stop it.</source>
        <translation>O se chystá udělat čtyřku a otevřenou trojku najednou. Zabraň tomu.</translation>
    </message>
    <message>
        <source>O has an open three, and only one way to block it is safe. Think about what O does next.</source>
        <translation>O má otevřenou trojku a bezpečně ji zablokuješ jen na jednom místě. Promysli si, co O zahraje potom.</translation>
    </message>
    <message>
        <source>In renju some moves are forbidden to X. Six in a row is one of them. Win with exactly five.</source>
        <translation>V renju má X některé tahy zakázané, třeba šest v řadě. Vyhraj přesně pěti značkami.</translation>
    </message>
    <message>
        <source>X may not make two fours with one move. Find another way to win in two moves.</source>
        <translation>X nesmí jedním tahem udělat dvě čtyřky. Najdi jiný způsob, jak vyhrát dvěma tahy.</translation>
    </message>
    <message>
        <source>X may not make two open threes with one move either. A four with an open three is allowed: win in three moves.</source>
        <translation>X nesmí jedním tahem udělat ani dvě otevřené trojky. Čtyřka s otevřenou trojkou dovolená je: vyhraj třemi tahy.</translation>
    </message>
    <message>
        <source>Now you are O, and nothing is forbidden to you. Make a four that X could block only on a forbidden cell, then win.</source>
        <translation>Teď hraješ za O a nic zakázaného nemáš. Udělej čtyřku, kterou by X mohlo zablokovat jen zakázaným tahem, a pak vyhraj.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Výhra na %n tah</numerusform>
            <numerusform>Výhra na %n tahy</numerusform>
            <numerusform>Výhra na %n tahů</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the marks %1.</source>
        <translation>Podívej se na značky %1.</translation>
    </message>
    <message>
        <source>Play to the end without losing.</source>
        <translation>Dohraj hru až do konce a neprohraj.</translation>
    </message>
    <message>
        <source>Win in one move.</source>
        <translation>Vyhraj jedním tahem.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s).</source>
        <translation>
            <numerusform>Vyhraj na %n tah.</numerusform>
            <numerusform>Vyhraj na %n tahy.</numerusform>
            <numerusform>Vyhraj na %n tahů.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only move that does not lose.</source>
        <translation>Najdi jediný tah, po kterém neprohraješ.</translation>
    </message>
    <message>
        <source>Find a move that does not lose.</source>
        <translation>Najdi tah, po kterém neprohraješ.</translation>
    </message>
    <message>
        <source>You are %1.</source>
        <translation>Hraješ za %1.</translation>
    </message>
    <message>
        <source>The board is %1×%1, and %2 in a row win.</source>
        <translation>Deska je %1×%1 a vyhrává, kdo má %2 v řadě.</translation>
    </message>
    <message>
        <source>%1 answers %2.</source>
        <translation>%1 odpovídá tahem %2.</translation>
    </message>
    <message>
        <source>Now win in one move.</source>
        <translation>Teď vyhraj jedním tahem.</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>Tudy ne.</translation>
    </message>
    <message>
        <source>Your move is taken back. Try again.</source>
        <translation>Tah se vrací zpět. Zkus to znovu.</translation>
    </message>
    <message>
        <source>That move could not be checked, so it is taken back. Try again.</source>
        <translation>Tenhle tah se nepodařilo ověřit, a tak se vrací zpět. Zkus to znovu.</translation>
    </message>
    <message>
        <source>Well done! You win %1.</source>
        <translation>Výborně! Vyhráváš %1.</translation>
    </message>
    <message>
        <source>You could have won at once %1.</source>
        <translation>Šlo hned vyhrát %1.</translation>
    </message>
    <message>
        <source>Then %1 plays %2, and wins %3.</source>
        <translation>Pak %1 zahraje %2 a vyhraje %3.</translation>
    </message>
    <message>
        <source>Then %1 plays %2, and has two ways to win, %3. You can block only one.</source>
        <translation>Pak %1 zahraje %2 a má dvě možnosti, jak vyhrát: %3. Zablokovat stihneš jen jednu.</translation>
    </message>
    <message>
        <source>That takes longer than the task allows. Look for the quick way.</source>
        <translation>Takhle by to trvalo déle, než úkol dovoluje. Hledej rychlejší cestu.</translation>
    </message>
    <message>
        <source>That does not lose, but this task is about another cell.</source>
        <translation>Tím neprohraješ, ale v tomhle úkolu jde o jiné pole.</translation>
    </message>
    <message>
        <source>Win at once</source>
        <translation>Výhra jedním tahem</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Vidličky</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Obrana</translation>
    </message>
    <message>
        <source>Chains of threats</source>
        <translation>Řetězy hrozeb</translation>
    </message>
    <message>
        <source>Longer attacks</source>
        <translation>Delší útoky</translation>
    </message>
    <message>
        <source>Three of your marks in a row win. Finish the top row.</source>
        <translation>Vyhraješ, když máš tři své značky v řadě. Dokonči horní řadu.</translation>
    </message>
    <message>
        <source>When X starts in a corner, only the centre is safe. Play to the end without losing.</source>
        <translation>Když X začne v rohu, zachrání tě jen střed. Dohraj hru až do konce a neprohraj.</translation>
    </message>
    <message>
        <source>On a big board you need five in a row. Finish your line.</source>
        <translation>Na velké desce potřebuješ pět v řadě. Dokonči svou řadu.</translation>
    </message>
    <message>
        <source>The game is %1.</source>
        <translation>Hraje se hra %1.</translation>
    </message>
    <message>
        <source>Well done! That is a safe move.</source>
        <translation>Výborně! To je bezpečný tah.</translation>
    </message>
    <message>
        <source>That makes three in a row %1, which loses.</source>
        <translation>Tím vzniknou tři značky %1, a to je prohra.</translation>
    </message>
    <message>
        <source>Look for a move %1.</source>
        <translation>Hledej tah %1.</translation>
    </message>
    <message>
        <source>For each of your moves, ask what the other side could do next.</source>
        <translation>U každého svého tahu si rozmysli, co by pak mohl udělat soupeř.</translation>
    </message>
    <message>
        <source>In this game three in a row lose. Do not finish the top row: play in the bottom one.</source>
        <translation>V téhle hře tři v řadě prohrávají. Horní řadu nedokončuj a zahraj do dolní.</translation>
    </message>
    <message>
        <source>O can play safely on only one cell. Take it, and O has to make three in a row.</source>
        <translation>O má jen jedno bezpečné pole. Zaber ho, a O bude muset udělat tři v řadě.</translation>
    </message>
    <message>
        <source>Only the centre is a safe start. After that, always play opposite O&apos;s last mark.</source>
        <translation>Bezpečně začneš jen ve středu. Pak hraj vždycky naproti poslední značce O.</translation>
    </message>
    <message>
        <source>Here your fourth mark removes your oldest, the pale one. Only the other two can help you. Win with them.</source>
        <translation>Tady ti se čtvrtou značkou zmizí ta nejstarší, bledá. Pomoct ti můžou jen zbylé dvě. Vyhraj s nimi.</translation>
    </message>
    <message>
        <source>O seems to have two ways to win, but its pale mark is about to go. Block the real one.</source>
        <translation>Vypadá to, že O může vyhrát dvěma způsoby, ale jeho bledá značka hned zmizí. Zablokuj tu skutečnou hrozbu.</translation>
    </message>
    <message>
        <source>O cannot play on the cell that its own mark is leaving. Make two in a line with that cell, then win.</source>
        <translation>O nesmí hrát na pole, ze kterého mu právě mizí značka. Postav dvě značky do řady s tímhle polem a pak vyhraj.</translation>
    </message>
    <message>
        <source>Three in a row take a small board, and three boards in a row win. You must play on the framed board: take it.</source>
        <translation>Tři v řadě získají malou desku a tři desky v řadě vyhrávají. Musíš hrát na desce v rámečku: získej ji.</translation>
    </message>
    <message>
        <source>O has sent you to a closed board, so you may play on any open one. Find the move that wins the game.</source>
        <translation>O tě posílá na zavřenou desku, takže smíš hrát na kterékoli otevřené. Najdi tah, kterým vyhraješ celou hru.</translation>
    </message>
    <message>
        <source>Your cell tells O which board to play on, and a closed board gives O a free choice. O needs only the top right board, so send O somewhere else.</source>
        <translation>Tvoje pole určí, na které desce bude hrát O. Když je zavřená, O si může vybrat. O už potřebuje jen pravou horní desku, tak ho pošli jinam.</translation>
    </message>
    <message numerus="yes">
        <source>No win as fast as this puzzle&apos;s file says was found, but it can be won in %n move(s).</source>
        <translation>
            <numerusform>Tak rychlá výhra, jakou uvádí soubor úlohy, se nenašla, ale jde to na %n tah.</numerusform>
            <numerusform>Tak rychlá výhra, jakou uvádí soubor úlohy, se nenašla, ale jde to na %n tahy.</numerusform>
            <numerusform>Tak rychlá výhra, jakou uvádí soubor úlohy, se nenašla, ale jde to na %n tahů.</numerusform>
        </translation>
    </message>
    <message>
        <source>The RIF opening</source>
        <translation>Zahájení RIF</translation>
    </message>
    <message>
        <source>The Soosõrv-8 opening</source>
        <translation>Zahájení Soosõrv-8</translation>
    </message>
    <message>
        <source>The Taraguchi-10 opening</source>
        <translation>Zahájení Taraguchi-10</translation>
    </message>
    <message>
        <source>Even with forbidden moves, X starts too well. So the first player places three marks, and the other may swap sides. Make them fair.</source>
        <translation>I se zakázanými tahy začíná X příliš dobře. První hráč proto položí tři značky a druhý smí vyměnit strany. Polož je tak, aby byly šance vyrovnané.</translation>
    </message>
    <message>
        <source>X offers two fifth moves, and O keeps the weaker. They must not mirror each other, so here a cell on the left and its twin on the right count as one.</source>
        <translation>X nabídne dva páté tahy a O ponechá ten slabší. Nesmějí být souměrné, takže pole vlevo a jeho protějšek vpravo tu platí za jedno.</translation>
    </message>
    <message>
        <source>Now you are the second player. Take the side that you like better, and play the opening to its end.</source>
        <translation>Teď jsi druhý hráč. Vyber si stranu, která se ti líbí víc, a dohraj zahájení do konce.</translation>
    </message>
    <message>
        <source>This rule starts like RIF. With the fourth move O names how many fifth moves X must offer. The better X stands, the more you should name.</source>
        <translation>Toto pravidlo začíná jako RIF. Se čtvrtým tahem O určí, kolik pátých tahů musí X nabídnout. Čím lépe X stojí, tím vyšší počet urči.</translation>
    </message>
    <message>
        <source>After the number, the other player may swap again. Take X only if you can find that many good fifth moves.</source>
        <translation>Po určení počtu smí soupeř znovu vyměnit strany. X si vyber jen tehdy, když najdeš tolik dobrých pátých tahů.</translation>
    </message>
    <message>
        <source>Now play the whole opening as the first player.</source>
        <translation>Teď odehraj celé zahájení jako první hráč.</translation>
    </message>
    <message>
        <source>Here each mark goes into a larger square, and after each the other player may swap. So do not play a move that is too good.</source>
        <translation>Tady každá značka patří do většího čtverce a po každé smí soupeř vyměnit strany. Nehraj proto příliš dobrý tah.</translation>
    </message>
    <message>
        <source>O&apos;s fourth move was weak, but after a strong fifth move O could swap. Offer ten fifth moves instead: that ends the swapping.</source>
        <translation>Čtvrtý tah O byl slabý, ale po silném pátém tahu může O vyměnit strany. Nabídni raději deset pátých tahů: tím výměny končí.</translation>
    </message>
    <message>
        <source>Now the other player offers ten. Keep the one that is worst for X.</source>
        <translation>Teď nabízí deset tahů soupeř. Ponech ten, který je pro X nejhorší.</translation>
    </message>
</context>
<context>
    <name>LearnerText</name>
    <message numerus="yes">
        <source>After %n game(s), against Blocker: won %1, drew %2, lost %3.</source>
        <translation>
            <numerusform>Zkouška proti Blokaři po %n hře: výhry %1, remízy %2, prohry %3.</numerusform>
            <numerusform>Zkouška proti Blokaři po %n hrách: výhry %1, remízy %2, prohry %3.</numerusform>
            <numerusform>Zkouška proti Blokaři po %n hrách: výhry %1, remízy %2, prohry %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board: %1. Games learned: %2. Positions remembered: %3.</source>
        <translation>Deska: %1. Odehraných her: %2. Pozic v paměti: %3.</translation>
    </message>
    <message>
        <source>The Learner trains against itself, and is tested against Blocker.</source>
        <translation>Učeň trénuje sám se sebou a zkoušky skládá proti Blokaři.</translation>
    </message>
    <message>
        <source>The Learner found a good kind of move.</source>
        <translation>Učeň přišel na to, jaký tah se vyplácí.</translation>
    </message>
    <message>
        <source>The Learner found that one kind of move is worth less than it thought.</source>
        <translation>Učeň zjistil, že jeden druh tahu není tak dobrý, jak si myslel.</translation>
    </message>
    <message>
        <source>It now knows that %1&apos;s move %2 loses.</source>
        <translation>Teď už ví, že %1 tahem %2 prohraje.</translation>
    </message>
    <message>
        <source>The Learner will remember how this game went.</source>
        <translation>Učeň si zapamatuje, jak tahle hra dopadla.</translation>
    </message>
    <message>
        <source>Such a move finishes a line.</source>
        <translation>Takový tah dokončí řadu.</translation>
    </message>
    <message>
        <source>Such a move blocks a line that needs only one more mark.</source>
        <translation>Takový tah zablokuje řadu, které chybí už jen jedna značka.</translation>
    </message>
    <message>
        <source>Such a move makes %1 in a row, with room at both ends.</source>
        <translation>Takový tah udělá %1 v řadě s volným místem na obou koncích.</translation>
    </message>
    <message>
        <source>Such a move keeps the other side from making %1 in a row with room at both ends.</source>
        <translation>Takový tah nedovolí soupeři udělat %1 v řadě s volným místem na obou koncích.</translation>
    </message>
    <message>
        <source>Such a move makes %1 in a row, with room at one end.</source>
        <translation>Takový tah udělá %1 v řadě s volným místem na jednom konci.</translation>
    </message>
    <message>
        <source>Such a move keeps the other side from making %1 in a row with room at one end.</source>
        <translation>Takový tah nedovolí soupeři udělat %1 v řadě s volným místem na jednom konci.</translation>
    </message>
    <message>
        <source>Such a move makes %1 in a row in two directions at once.</source>
        <translation>Takový tah udělá %1 v řadě ve dvou směrech najednou.</translation>
    </message>
    <message>
        <source>Such a move keeps the other side from making %1 in a row in two directions at once.</source>
        <translation>Takový tah nedovolí soupeři udělat %1 v řadě ve dvou směrech najednou.</translation>
    </message>
    <message>
        <source>Such a move makes %1 in a row one way, and %2 with room at both ends another way.</source>
        <translation>Takový tah udělá jedním směrem %1 v řadě a druhým %2 s volným místem na obou koncích.</translation>
    </message>
    <message>
        <source>Such a move keeps the other side from making %1 in a row one way, and %2 with room at both ends another way.</source>
        <translation>Takový tah nedovolí soupeři udělat jedním směrem %1 v řadě a druhým %2 s volným místem na obou koncích.</translation>
    </message>
    <message>
        <source>%2 Points: %1.</source>
        <translation>%2 Body: %1.</translation>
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
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Znovu</translation>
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
        <source>Reset score…</source>
        <translation>Vynulovat skóre…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Ukončit</translation>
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
        <translation>Přejít na předchozí místo</translation>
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
        <translation>Zobrazit analýzu</translation>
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
        <source>&amp;Coach</source>
        <translation>&amp;Trenér</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Nápověda</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>Pozastavit nebo pokračovat</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Vzdát se…</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Nabídnout remízu</translation>
    </message>
    <message>
        <source>Games in the opened file…</source>
        <translation>Hry v otevřeném souboru…</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>Kopírovat desku jako obrázek</translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation>Zobrazit celou desku</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Celá obrazovka</translation>
    </message>
    <message>
        <source>Take X</source>
        <translation>Hrát za X</translation>
    </message>
    <message>
        <source>Take O</source>
        <translation>Hrát za O</translation>
    </message>
    <message>
        <source>Add two marks</source>
        <translation>Přidat dvě značky</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Napsat tah</translation>
    </message>
    <message>
        <source>Read around the cursor</source>
        <translation>Přečíst okolí kurzoru</translation>
    </message>
    <message>
        <source>Read the last move</source>
        <translation>Přečíst poslední tah</translation>
    </message>
    <message>
        <source>Read the clocks</source>
        <translation>Přečíst čas na hodinách</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Na začátek</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>O tah zpět</translation>
    </message>
    <message>
        <source>One move forward</source>
        <translation>O tah vpřed</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Na konec</translation>
    </message>
    <message>
        <source>Previous variation</source>
        <translation>Předchozí varianta</translation>
    </message>
    <message>
        <source>Next variation</source>
        <translation>Další varianta</translation>
    </message>
    <message>
        <source>Comment on the move</source>
        <translation>Okomentovat tah</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>Povýšit na hlavní variantu</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Smazat od tohoto tahu dál</translation>
    </message>
    <message>
        <source>Play on from here…</source>
        <translation>Dohrát z této pozice…</translation>
    </message>
    <message>
        <source>Have the computer make one move</source>
        <translation>Nechat počítač zahrát jeden tah</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zpět ke hře</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Sestavit pozici</translation>
    </message>
    <message>
        <source>Finish setting up</source>
        <translation>Dokončit sestavování</translation>
    </message>
    <message>
        <source>Read the analysis</source>
        <translation>Přečíst analýzu</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Zhodnotit hru</translation>
    </message>
    <message>
        <source>Try the move again</source>
        <translation>Zkusit tah znovu</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Další chyba</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Předchozí chyba</translation>
    </message>
    <message>
        <source>Names and a series for two…</source>
        <translation>Jména a zápas pro dva…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekce</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Úlohy</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Úloha dne</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Zvuk</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>Zesílit</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>Zeslabit</translation>
    </message>
    <message>
        <source>Encoding of the opened file…</source>
        <translation>Kódování otevřeného souboru…</translation>
    </message>
    <message>
        <source>Trash…</source>
        <translation>Koš…</translation>
    </message>
    <message>
        <source>Choose a game…</source>
        <translation>Vybrat hru…</translation>
    </message>
    <message>
        <source>Statistics and badges…</source>
        <translation>Statistiky a odznaky…</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Nastavení…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Hra</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Knihovna</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Ukázat proč</translation>
    </message>
    <message>
        <source>Repeat the task</source>
        <translation>Zopakovat zadání</translation>
    </message>
    <message>
        <source>Show the position as text…</source>
        <translation>Zobrazit pozici jako text…</translation>
    </message>
    <message>
        <source>All keys…</source>
        <translation>Všechny klávesy…</translation>
    </message>
    <message>
        <source>Play the next opponent</source>
        <translation>Hrát s dalším soupeřem</translation>
    </message>
    <message>
        <source>Play the coach&apos;s line through</source>
        <translation>Přehrát trenérovu variantu</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Ukázat řešení</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Úpr&amp;avy</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Zobrazení</translation>
    </message>
    <message>
        <source>&amp;Read</source>
        <translation>Čt&amp;ení</translation>
    </message>
    <message>
        <source>Read the small board in play</source>
        <translation>Přečíst malou desku, na které se hraje</translation>
    </message>
    <message>
        <source>Picture or handout…</source>
        <translation>Obrázek nebo materiál k tisku…</translation>
    </message>
    <message>
        <source>Import into the library…</source>
        <translation>Importovat do knihovny…</translation>
    </message>
    <message>
        <source>Names, details and rule…</source>
        <translation>Jména, údaje a pravidlo…</translation>
    </message>
    <message>
        <source>Put a letter, sign or arrow on the board…</source>
        <translation>Dát na desku písmeno, obrazec nebo šipku…</translation>
    </message>
    <message>
        <source>Find in the comments…</source>
        <translation>Hledat v komentářích…</translation>
    </message>
    <message>
        <source>Black and white stones</source>
        <translation>Černé a bílé kameny</translation>
    </message>
    <message>
        <source>Turn the position</source>
        <translation>Otočit pozici</translation>
    </message>
    <message>
        <source>Show the explorer</source>
        <translation>Zobrazit průzkumníka</translation>
    </message>
    <message>
        <source>Mirror the position</source>
        <translation>Zrcadlit pozici</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Další hra</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Předchozí hra</translation>
    </message>
    <message>
        <source>Add the analysis&apos;s line to the moves</source>
        <translation>Přidat variantu z analýzy k tahům</translation>
    </message>
    <message>
        <source>Read the continuations, letters and signs</source>
        <translation>Přečíst pokračování, písmena a obrazce</translation>
    </message>
    <message>
        <source>Find the next comment</source>
        <translation>Najít další komentář</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Importovat složku…</translation>
    </message>
    <message>
        <source>Stop the analysis, or let it go on</source>
        <translation>Zastavit analýzu, nebo v ní pokračovat</translation>
    </message>
    <message>
        <source>Leave the cell out of the analysis, or take it back</source>
        <translation>Vynechat pole z analýzy, nebo je vrátit</translation>
    </message>
    <message>
        <source>Pass…</source>
        <translation>Pasovat…</translation>
    </message>
</context>
<context>
    <name>MoveNotation</name>
    <message>
        <source>A cell such as 2,3 is in row 2 and column 3.</source>
        <translation>Zápis 2,3 znamená pole v řádku 2 a sloupci 3.</translation>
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
        <translation>Lehký</translation>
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
        <translation>Těžký</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Učeň</translation>
    </message>
    <message>
        <source>Hard (unbeatable)</source>
        <translation>Těžký (neprohraje)</translation>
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
        <translation>%1 vynechává tah</translation>
    </message>
    <message>
        <source>freestyle</source>
        <translation>volná pravidla</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>bez přesahu</translation>
    </message>
    <message>
        <source>renju</source>
        <translation>renju</translation>
    </message>
    <message>
        <source>caro</source>
        <translation>caro</translation>
    </message>
    <message>
        <source>six or more in a row</source>
        <translation>šest a více v řadě</translation>
    </message>
    <message>
        <source>two fours</source>
        <translation>dvě čtyřky</translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>dvě otevřené trojky</translation>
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
    <message>
        <source>Easy plays anywhere at all.</source>
        <translation>Lehký soupeř hraje, kam ho napadne.</translation>
    </message>
    <message>
        <source>Blocker stops your lines, but has no plan.</source>
        <translation>Blokař ti blokuje řady, ale žádný plán nemá.</translation>
    </message>
    <message>
        <source>Medium plays well, and sometimes slips.</source>
        <translation>Střední soupeř hraje dobře, ale občas chybuje.</translation>
    </message>
    <message>
        <source>Hard thinks ahead.</source>
        <translation>Těžký soupeř myslí dopředu.</translation>
    </message>
    <message>
        <source>The Learner gets better with every game.</source>
        <translation>Učeň se s každou hrou zlepšuje.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Začátečník</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Školák</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Student</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amatér</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Nadšenec</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Pokročilý</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Zkušený hráč</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Klubový hráč</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mistr</translation>
    </message>
    <message>
        <source>Grandmaster</source>
        <translation>Velmistr</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Šampion</translation>
    </message>
    <message>
        <source>Tournament player</source>
        <translation>Turnajový hráč</translation>
    </message>
    <message>
        <source>Candidate master</source>
        <translation>Kandidát mistra</translation>
    </message>
    <message>
        <source>Alfa,Bravo,Charlie,Delta,Echo,Foxtrot,Golf,Hotel,India,Juliett,Kilo,Lima,Mike,November,Oscar,Papa,Quebec,Romeo,Sierra,Tango,Uniform,Victor,Whiskey,X-ray,Yankee,Zulu</source>
        <extracomment>The words by which the 26 Latin letters are spelled aloud, with commas between them.</extracomment>
        <translation>Adam,Božena,Cyril,David,Emil,František,Gustav,Helena,Ivan,Josef,Karel,Ludvík,Marie,Norbert,Oto,Petr,Quido,Rudolf,Svatopluk,Tomáš,Urban,Václav,Waldemar,Xaver,Ypsilon,Zuzana</translation>
    </message>
    <message>
        <source>the top left corner</source>
        <translation>levý horní roh</translation>
    </message>
    <message>
        <source>the top middle</source>
        <translation>střed horní řady</translation>
    </message>
    <message>
        <source>the top right corner</source>
        <translation>pravý horní roh</translation>
    </message>
    <message>
        <source>the middle left</source>
        <translation>střed levého sloupce</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>střed</translation>
    </message>
    <message>
        <source>the middle right</source>
        <translation>střed pravého sloupce</translation>
    </message>
    <message>
        <source>the bottom left corner</source>
        <translation>levý dolní roh</translation>
    </message>
    <message>
        <source>the bottom middle</source>
        <translation>střed dolní řady</translation>
    </message>
    <message>
        <source>the bottom right corner</source>
        <translation>pravý dolní roh</translation>
    </message>
    <message>
        <source>in the top left corner</source>
        <translation>do levého horního rohu</translation>
    </message>
    <message>
        <source>in the top middle</source>
        <translation>doprostřed horní řady</translation>
    </message>
    <message>
        <source>in the top right corner</source>
        <translation>do pravého horního rohu</translation>
    </message>
    <message>
        <source>in the middle left</source>
        <translation>doprostřed levého sloupce</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>do středu</translation>
    </message>
    <message>
        <source>in the middle right</source>
        <translation>doprostřed pravého sloupce</translation>
    </message>
    <message>
        <source>in the bottom left corner</source>
        <translation>do levého dolního rohu</translation>
    </message>
    <message>
        <source>in the bottom middle</source>
        <translation>doprostřed dolní řady</translation>
    </message>
    <message>
        <source>in the bottom right corner</source>
        <translation>do pravého dolního rohu</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>na %1</translation>
    </message>
    <message>
        <source>at row %1, column %2</source>
        <translation>na řádek %1, sloupec %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 nebo %2</translation>
    </message>
    <message>
        <source>on the line from %1 to %2</source>
        <translation>v řadě %1 až %2</translation>
    </message>
    <message>
        <source>in the top row</source>
        <translation>v horní řadě</translation>
    </message>
    <message>
        <source>in the middle row</source>
        <translation>v prostřední řadě</translation>
    </message>
    <message>
        <source>in the bottom row</source>
        <translation>v dolní řadě</translation>
    </message>
    <message>
        <source>in row %1</source>
        <translation>v řádku %1</translation>
    </message>
    <message>
        <source>in row %1, columns %2 to %3</source>
        <translation>v řádku %1 od sloupce %2 do sloupce %3</translation>
    </message>
    <message>
        <source>in the left column</source>
        <translation>v levém sloupci</translation>
    </message>
    <message>
        <source>in the middle column</source>
        <translation>v prostředním sloupci</translation>
    </message>
    <message>
        <source>in the right column</source>
        <translation>v pravém sloupci</translation>
    </message>
    <message>
        <source>in column %1</source>
        <translation>ve sloupci %1</translation>
    </message>
    <message>
        <source>in column %1, rows %2 to %3</source>
        <translation>ve sloupci %1 od řádku %2 do řádku %3</translation>
    </message>
    <message>
        <source>on the diagonal from row %1, column %2 to row %3, column %4</source>
        <translation>na úhlopříčce od řádku %1, sloupce %2 do řádku %3, sloupce %4</translation>
    </message>
    <message>
        <source>on the diagonal from the top left</source>
        <translation>na úhlopříčce z levého horního rohu</translation>
    </message>
    <message>
        <source>on the diagonal from the top right</source>
        <translation>na úhlopříčce z pravého horního rohu</translation>
    </message>
    <message>
        <source>%1 has a rating of %2.</source>
        <translation>%1 má rating %2.</translation>
    </message>
    <message>
        <source>on the top left board</source>
        <translation>na levé horní desce</translation>
    </message>
    <message>
        <source>on the top middle board</source>
        <translation>na prostřední horní desce</translation>
    </message>
    <message>
        <source>on the top right board</source>
        <translation>na pravé horní desce</translation>
    </message>
    <message>
        <source>on the middle left board</source>
        <translation>na levé prostřední desce</translation>
    </message>
    <message>
        <source>on the centre board</source>
        <translation>na středové desce</translation>
    </message>
    <message>
        <source>on the middle right board</source>
        <translation>na pravé prostřední desce</translation>
    </message>
    <message>
        <source>on the bottom left board</source>
        <translation>na levé dolní desce</translation>
    </message>
    <message>
        <source>on the bottom middle board</source>
        <translation>na prostřední dolní desce</translation>
    </message>
    <message>
        <source>on the bottom right board</source>
        <translation>na pravé dolní desce</translation>
    </message>
    <message>
        <source>in the top row of boards</source>
        <translation>v horní řadě desek</translation>
    </message>
    <message>
        <source>in the middle row of boards</source>
        <translation>v prostřední řadě desek</translation>
    </message>
    <message>
        <source>in the bottom row of boards</source>
        <translation>v dolní řadě desek</translation>
    </message>
    <message>
        <source>in the left column of boards</source>
        <translation>v levém sloupci desek</translation>
    </message>
    <message>
        <source>in the middle column of boards</source>
        <translation>v prostředním sloupci desek</translation>
    </message>
    <message>
        <source>in the right column of boards</source>
        <translation>v pravém sloupci desek</translation>
    </message>
    <message>
        <source>on the diagonal of boards from the top left</source>
        <translation>na úhlopříčce desek z levého horního rohu</translation>
    </message>
    <message>
        <source>on the diagonal of boards from the top right</source>
        <translation>na úhlopříčce desek z pravého horního rohu</translation>
    </message>
    <message>
        <source>%1 stands on step %2 of the ladder.</source>
        <translation>%1 stojí na %2. příčce žebříčku.</translation>
    </message>
    <message>
        <source>X</source>
        <comment>on a cell</comment>
        <translation>X</translation>
    </message>
    <message>
        <source>O</source>
        <comment>on a cell</comment>
        <translation>O</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>A series for two</source>
        <translation>Zápas dvou hráčů</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>První hráč</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Druhý hráč</translation>
    </message>
    <message>
        <source>The series starts at 0:0, and you take X in turns. Leave both names empty to end it.</source>
        <translation>Zápas začíná za stavu 0:0 a za X hrajete střídavě. Ukončíte ho tak, že obě jména necháte prázdná.</translation>
    </message>
</context>
<context>
    <name>OpeningText</name>
    <message>
        <source>The first player</source>
        <translation>První hráč</translation>
    </message>
    <message>
        <source>The second player</source>
        <translation>Druhý hráč</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Počítač</translation>
    </message>
    <message>
        <source>Place an %1.</source>
        <translation>Polož %1.</translation>
    </message>
    <message>
        <source>Choose your side.</source>
        <translation>Vyber si stranu.</translation>
    </message>
    <message>
        <source>%1 places an %2.</source>
        <translation>%1 pokládá %2.</translation>
    </message>
    <message>
        <source>%1 chooses a side.</source>
        <translation>%1 si vybírá stranu.</translation>
    </message>
    <message>
        <source>Swap2 starts with three marks: X, O and X. Make them fair, because the other player then chooses a side.</source>
        <translation>Swap2 začíná třemi značkami: X, O a X. Polož je tak, aby byly šance vyrovnané, protože stranu si pak vybere soupeř.</translation>
    </message>
    <message>
        <source>Add an O and an X. The other player then chooses.</source>
        <translation>Přidej jedno O a jedno X. Stranu si pak vybere soupeř.</translation>
    </message>
    <message>
        <source>Take X</source>
        <translation>Hrát za X</translation>
    </message>
    <message>
        <source>Take O</source>
        <translation>Hrát za O</translation>
    </message>
    <message>
        <source>Add two marks</source>
        <translation>Další 2 značky</translation>
    </message>
    <message>
        <source>%1 adds two marks.</source>
        <translation>%1 přidává dvě značky.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 si vybírá %2.</translation>
    </message>
    <message>
        <source>You play %1.</source>
        <translation>Hraješ za %1.</translation>
    </message>
    <message>
        <source>Press 1 to take X, 2 to take O and move next, or 3 to add two marks and let the other player choose.</source>
        <translation>Stiskni 1 a hraješ za X. Stiskni 2 a hraješ za O, které je na tahu. Nebo stiskni 3, přidej dvě značky a nech vybrat soupeře.</translation>
    </message>
    <message>
        <source>Press 1 to take X, or 2 to take O and move next.</source>
        <translation>Stiskni 1 a hraješ za X. Nebo stiskni 2 a hraješ za O, které je na tahu.</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>within the central %1×%1 (%2 to %3)</source>
        <translation>do středového čtverce %1×%1 (%2 až %3)</translation>
    </message>
    <message>
        <source>Name how many fifth moves X must offer.</source>
        <translation>Urči, kolik pátých tahů musí X nabídnout.</translation>
    </message>
    <message>
        <source>%1 names how many fifth moves X must offer.</source>
        <translation>%1 určuje, kolik pátých tahů musí X nabídnout.</translation>
    </message>
    <message>
        <source>Offer fifth move %1 of %2.</source>
        <translation>Nabídni pátý tah: nabídka %1 z %2.</translation>
    </message>
    <message>
        <source>%1 offers fifth move %2 of %3.</source>
        <translation>%1 nabízí pátý tah: nabídka %2 z %3.</translation>
    </message>
    <message>
        <source>Keep one of the fifth moves.</source>
        <translation>Ponech jeden z pátých tahů.</translation>
    </message>
    <message>
        <source>%1 keeps one of the fifth moves.</source>
        <translation>%1 vybírá jeden z pátých tahů.</translation>
    </message>
    <message>
        <source>Place an %1 %2.</source>
        <translation>Polož %1 %2.</translation>
    </message>
    <message>
        <source>%1 places an %2 %3.</source>
        <translation>%1 pokládá %2 %3.</translation>
    </message>
    <message>
        <source>Press 1 to take X and move next, 2 to take O, or 3 to stay X and offer ten fifth moves.</source>
        <translation>Stiskni 1 a hraješ za X, které je na tahu. Stiskni 2 a hraješ za O. Nebo stiskni 3, nech si X a nabídni deset pátých tahů.</translation>
    </message>
    <message numerus="yes">
        <source>Press 1 to take X and offer %n fifth move(s), or 2 to take O and keep one of them.</source>
        <translation>
            <numerusform>Stiskni 1, hraj za X a nabídni %n pátý tah. Nebo stiskni 2, hraj za O a jeden z nich ponech.</numerusform>
            <numerusform>Stiskni 1, hraj za X a nabídni %n páté tahy. Nebo stiskni 2, hraj za O a jeden z nich ponech.</numerusform>
            <numerusform>Stiskni 1, hraj za X a nabídni %n pátých tahů. Nebo stiskni 2, hraj za O a jeden z nich ponech.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press 1 to take X and move next, or 2 to take O.</source>
        <translation>Stiskni 1 a hraješ za X, které je na tahu. Nebo stiskni 2 a hraješ za O.</translation>
    </message>
    <message>
        <source>Press a digit from 1 to %1; the other player then chooses a side.</source>
        <translation>Stiskni číslici od 1 do %1; stranu si pak vybere soupeř.</translation>
    </message>
    <message>
        <source>Offered: %1.</source>
        <translation>Nabídnuto: %1.</translation>
    </message>
    <message>
        <source>This move must be played %1.</source>
        <translation>Tento tah je nutné zahrát %1.</translation>
    </message>
    <message>
        <source>%1 is offered already.</source>
        <translation>%1: tento tah už v nabídce je.</translation>
    </message>
    <message>
        <source>%1 mirrors %2, which is offered already. Each offer must give a different position.</source>
        <translation>%1: tento tah je souměrný s už nabídnutým tahem (%2). Každá nabídka musí dát jinou pozici.</translation>
    </message>
    <message>
        <source>%1 is not among the offers.</source>
        <translation>%1: tento tah v nabídce není.</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>Taraguchi-10</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>Soosõrv-8</translation>
    </message>
    <message>
        <source>RIF</source>
        <translation>RIF</translation>
    </message>
    <message>
        <source>Offer ten</source>
        <translation>Nabídnout 10</translation>
    </message>
    <message numerus="yes">
        <source>%n fifth move(s)</source>
        <translation>
            <numerusform>%n pátý tah</numerusform>
            <numerusform>%n páté tahy</numerusform>
            <numerusform>%n pátých tahů</numerusform>
        </translation>
    </message>
    <message>
        <source>Kansei,Keigetsu,Sosei,Kagetsu,Zangetsu,Ugetsu,Kinsei,Shogetsu,Kyugetsu,Shingetsu,Zuisei,Sangetsu,Yusei,Chosei,Kyogetsu,Kosei,Suigetsu,Ryusei,Ungetsu,Hogetsu,Rangetsu,Gingetsu,Myojo,Shagetsu,Meigetsu,Suisei</source>
        <extracomment>The Japanese names of renju&apos;s 13 direct and 13 indirect openings, with commas between them.</extracomment>
        <translation>Kansei,Keigecu,Sosei,Kagecu,Zangecu,Ugecu,Kinsei,Šógecu,Kjúgecu,Šingecu,Zuisei,Sangecu,Júsei,Čósei,Kjógecu,Kósei,Suigecu,Rjúsei,Ungecu,Hogecu,Rangecu,Gingecu,Mjódžó,Šagecu,Meigecu,Suisei</translation>
    </message>
    <message>
        <source>This is direct opening %1, %2.</source>
        <translation>Toto je přímé zahájení číslo %1, %2.</translation>
    </message>
    <message>
        <source>This is indirect opening %1, %2.</source>
        <translation>Toto je nepřímé zahájení číslo %1, %2.</translation>
    </message>
    <message>
        <source>You name the number %1.</source>
        <translation>Určuješ počet %1.</translation>
    </message>
    <message>
        <source>%1 names the number %2.</source>
        <translation>%1 určuje počet %2.</translation>
    </message>
    <message>
        <source>%1 has chosen the fifth move.</source>
        <translation>%1 vybírá pátý tah.</translation>
    </message>
    <message>
        <source>%1 offers ten fifth moves.</source>
        <translation>%1 nabízí deset pátých tahů.</translation>
    </message>
    <message>
        <source>O named the number %1.</source>
        <translation>O určilo počet %1.</translation>
    </message>
    <message>
        <source>The second player added two marks.</source>
        <translation>Druhý hráč přidal dvě značky.</translation>
    </message>
    <message>
        <source>X chose to offer ten fifth moves.</source>
        <translation>X se rozhodlo nabídnout deset pátých tahů.</translation>
    </message>
    <message>
        <source>The first player took %1.</source>
        <translation>První hráč si vybral %1.</translation>
    </message>
    <message>
        <source>The second player took %1.</source>
        <translation>Druhý hráč si vybral %1.</translation>
    </message>
    <message>
        <source>That should leave you better off when the opening is over.</source>
        <translation>Tak by tvoje pozice měla být po zahájení lepší.</translation>
    </message>
    <message>
        <source>The other player will keep the weakest offer, so each must be strong.</source>
        <translation>Soupeř ponechá nejslabší nabídku, takže silná musí být každá.</translation>
    </message>
    <message>
        <source>It looks the weakest of the offers.</source>
        <translation>Ze všech nabídek vypadá nejslabší.</translation>
    </message>
    <message>
        <source>The sides may still be swapped, so the aim is an even position.</source>
        <translation>Strany se ještě mohou vyměnit, takže cílem je vyrovnaná pozice.</translation>
    </message>
    <message>
        <source>The sides are settled, so the aim is the strongest move.</source>
        <translation>Strany jsou už dané, takže cílem je nejsilnější tah.</translation>
    </message>
</context>
<context>
    <name>PageFlow</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Strana %1 z %2</translation>
    </message>
</context>
<context>
    <name>PlayOnDialog</name>
    <message>
        <source>A friend</source>
        <translation>Kamarád</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Dohrát z této pozice</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Soupeř</translation>
    </message>
    <message>
        <source>Play as</source>
        <translation>Hrát za</translation>
    </message>
</context>
<context>
    <name>PositionText</name>
    <message>
        <source>The sign # stands for a cell that is forbidden to X.</source>
        <translation>Znak # označuje pole, kam X nesmí hrát.</translation>
    </message>
    <message>
        <source>No move has been played yet.</source>
        <translation>Zatím nikdo nehrál.</translation>
    </message>
    <message>
        <source>The moves:</source>
        <translation>Tahy:</translation>
    </message>
</context>
<context>
    <name>PrintedReview</name>
    <message>
        <source>Board: %1x%1, %2 in a row</source>
        <translation>Deska: %1x%1, %2 v řadě</translation>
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
        <source>Moves: %1</source>
        <translation>Tahy: %1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Výsledek: %1</translation>
    </message>
    <message>
        <source>Only the first game is reviewed.</source>
        <translation>Hodnotí se jen první hra.</translation>
    </message>
    <message>
        <source>The review could not be written.</source>
        <translation>Hodnocení se nepodařilo vypsat.</translation>
    </message>
</context>
<context>
    <name>PromptText</name>
    <message>
        <source>Search</source>
        <translation>Hledat</translation>
    </message>
    <message>
        <source>Words to search for</source>
        <translation>Hledaná slova</translation>
    </message>
</context>
<context>
    <name>PuzzlePages</name>
    <message>
        <source>Answers</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Further puzzles that are left out: %1.</source>
        <translation>Další vynechané úlohy: %1.</translation>
    </message>
    <message>
        <source>No. %1: %2</source>
        <translation>Č. %1: %2</translation>
    </message>
    <message>
        <source>Its file gives no answer.</source>
        <translation>V souboru řešení není.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Úlohy</translation>
    </message>
    <message>
        <source>The sides take turns, and you begin. Other moves may work too.</source>
        <translation>Strany se střídají a začínáš ty. K cíli mohou vést i jiné tahy.</translation>
    </message>
    <message>
        <source>The oldest mark has the number 1.</source>
        <translation>Nejstarší značka má číslo 1.</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Copy</source>
        <translation>Kopírovat</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Vložit</translation>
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
        <translation>Sloupec %1, shora: %2.</translation>
    </message>
    <message>
        <source>Above: %1.</source>
        <translation>Nahoře: %1.</translation>
    </message>
    <message>
        <source>Above right: %1.</source>
        <translation>Vpravo nahoře: %1.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Vpravo: %1.</translation>
    </message>
    <message>
        <source>Below right: %1.</source>
        <translation>Vpravo dole: %1.</translation>
    </message>
    <message>
        <source>Below: %1.</source>
        <translation>Dole: %1.</translation>
    </message>
    <message>
        <source>Below left: %1.</source>
        <translation>Vlevo dole: %1.</translation>
    </message>
    <message>
        <source>Left: %1.</source>
        <translation>Vlevo: %1.</translation>
    </message>
    <message>
        <source>Above left: %1.</source>
        <translation>Vlevo nahoře: %1.</translation>
    </message>
    <message>
        <source>No mark touches it.</source>
        <translation>Sousední pole jsou prázdná.</translation>
    </message>
    <message>
        <source>Forbidden to X: %1.</source>
        <translation>Pole zakázaná pro X: %1.</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>zakázané</translation>
    </message>
    <message>
        <source>Diagonal down to the right. First cell: %1. %2.</source>
        <translation>Úhlopříčka doprava dolů. První pole: %1. %2.</translation>
    </message>
    <message>
        <source>Diagonal down to the left. First cell: %1. %2.</source>
        <translation>Úhlopříčka doleva dolů. První pole: %1. %2.</translation>
    </message>
    <message>
        <source>Longest unbeaten</source>
        <translation>Nejdéle bez prohry</translation>
    </message>
    <message>
        <source>Unbeaten now</source>
        <translation>Teď bez prohry</translation>
    </message>
    <message>
        <source>You against %1: won %2, drew %3, lost %4</source>
        <translation>Ty a %1: výhry %2, remízy %3, prohry %4</translation>
    </message>
</context>
<context>
    <name>ReasonText</name>
    <message>
        <source>That wins %1.</source>
        <translation>To je výhra %1.</translation>
    </message>
    <message>
        <source>That stops %1 from winning %2.</source>
        <translation>%1 pak nemůže vyhrát %2.</translation>
    </message>
    <message>
        <source>That makes an open four %1, and %2 can block only one end.</source>
        <translation>Tím vznikne otevřená čtyřka %1 a %2 stihne zablokovat jen jeden konec.</translation>
    </message>
    <message>
        <source>That makes a fork: two ways to win, %1. %2 can block only one.</source>
        <translation>Tím vznikne vidlička, tedy dvě možnosti, jak vyhrát: %1. %2 stihne zablokovat jen jednu.</translation>
    </message>
    <message>
        <source>That makes a four %1, and X may not block it.</source>
        <translation>Tím vznikne čtyřka %1 a X ji nesmí zablokovat.</translation>
    </message>
    <message>
        <source>That makes a four %1 and an open three %2. While %3 blocks the four, the three stays open.</source>
        <translation>Tím vznikne čtyřka %1 a otevřená trojka %2. Zatímco %3 blokuje čtyřku, trojka zůstane otevřená.</translation>
    </message>
    <message>
        <source>That makes two open threes at once, %1. %2 cannot stop both.</source>
        <translation>Tím vzniknou dvě otevřené trojky najednou: %1. Obě %2 zastavit nestihne.</translation>
    </message>
    <message numerus="yes">
        <source>That wins within %n move(s), whatever %1 does.</source>
        <translation>
            <numerusform>To vede k výhře nejpozději za %n tah, ať %1 udělá cokoli.</numerusform>
            <numerusform>To vede k výhře nejpozději za %n tahy, ať %1 udělá cokoli.</numerusform>
            <numerusform>To vede k výhře nejpozději za %n tahů, ať %1 udělá cokoli.</numerusform>
        </translation>
    </message>
    <message>
        <source>That stops %1&apos;s open three %2.</source>
        <translation>Tím se zastaví otevřená trojka, kterou má %1 %2.</translation>
    </message>
    <message>
        <source>That stops %1 from making a fork %2.</source>
        <translation>%1 pak nemůže udělat vidličku %2.</translation>
    </message>
    <message>
        <source>That breaks the chain of threats that %1 could start %2.</source>
        <translation>Tím se přetrhne řetěz hrozeb, který by %1 mohlo začít tahem %2.</translation>
    </message>
    <message>
        <source>That threatens to win %1, so %2 has to block.</source>
        <translation>Tím hrozí výhra %1, takže %2 musí blokovat.</translation>
    </message>
    <message>
        <source>That makes an open three %1.</source>
        <translation>Tím vznikne otevřená trojka %1.</translation>
    </message>
    <message>
        <source>That prepares a fork %1.</source>
        <translation>Tím se chystá vidlička %1.</translation>
    </message>
    <message>
        <source>That adds to %1&apos;s marks %2.</source>
        <translation>%1 tak má %2 o značku víc.</translation>
    </message>
    <message>
        <source>That gets in %1&apos;s way %2.</source>
        <translation>%1 pak má %2 překážku.</translation>
    </message>
    <message numerus="yes">
        <source>From there, a line can grow in %n direction(s).</source>
        <translation>
            <numerusform>Řada tu má %n směr, kterým může růst.</numerusform>
            <numerusform>Řada tu má %n směry, kterými může růst.</numerusform>
            <numerusform>Řada tu má %n směrů, kterými může růst.</numerusform>
        </translation>
    </message>
    <message>
        <source>No line can be finished through that cell any more.</source>
        <translation>Přes tohle pole už žádnou řadu dokončit nejde.</translation>
    </message>
    <message>
        <source>That starts a chain of fours. %1 has to block each one, and cannot stop the last.</source>
        <translation>Tím začíná řetěz čtyřek. %1 musí každou zablokovat a tu poslední už nezastaví.</translation>
    </message>
    <message>
        <source>That makes %1 block, and then comes a fork.</source>
        <translation>%1 pak musí blokovat a hned nato přijde vidlička.</translation>
    </message>
    <message>
        <source>That starts a chain of threats. %1 has to block each one, and cannot stop the last.</source>
        <translation>Tím začíná řetěz hrozeb. %1 musí každou zablokovat a tu poslední už nezastaví.</translation>
    </message>
    <message>
        <source>The game is lost, but this holds out longest.</source>
        <translation>Hra je prohraná, ale takhle se dá bránit nejdéle.</translation>
    </message>
    <message>
        <source>The game is lost, but this seems to resist best.</source>
        <translation>Hra je prohraná, ale tohle je asi nejlepší obrana.</translation>
    </message>
    <message>
        <source>Every other move loses.</source>
        <translation>Každý jiný tah vede k prohře.</translation>
    </message>
    <message>
        <source>It keeps the draw.</source>
        <translation>Takhle se dá udržet remíza.</translation>
    </message>
    <message>
        <source>It looks best, but nothing is proved.</source>
        <translation>Vypadá to jako nejlepší tah, ale jisté to není.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>Hraj %1.</translation>
    </message>
    <message>
        <source>Then %1 can play %2.</source>
        <translation>Pak může %1 zahrát %2.</translation>
    </message>
    <message>
        <source>Then every free cell gives %1 three in a row.</source>
        <translation>Pak bude mít %1 tři v řadě, ať zahraje kamkoli.</translation>
    </message>
    <message>
        <source>That makes two %1. The mark in the way goes next, so %2 cannot stop the third.</source>
        <translation>Tím vzniknou dvě značky %1. Značka, která překáží, hned zmizí, takže %2 té třetí nezabrání.</translation>
    </message>
    <message>
        <source>That makes three in a row %1, and takes that board.</source>
        <translation>Tím vzniknou tři v řadě %1 a ta deska je získaná.</translation>
    </message>
    <message>
        <source>That blocks the two that %1 has in a row %2.</source>
        <translation>To zablokuje dvojici, kterou má %1 %2.</translation>
    </message>
    <message>
        <source>Then %1 must play %2, and cannot take that board yet.</source>
        <translation>Pak musí %1 hrát %2 a zatím ji nemůže získat.</translation>
    </message>
    <message>
        <source>Then %1 must play %2.</source>
        <translation>Pak musí %1 hrát %2.</translation>
    </message>
    <message>
        <source>Then %1 may choose any open board.</source>
        <translation>Pak si může %1 vybrat kteroukoli otevřenou desku.</translation>
    </message>
    <message numerus="yes">
        <source>That makes no line, and leaves %1 %n safe cell(s).</source>
        <translation>
            <numerusform>Tím řada nevznikne a pro %1 zbude %n bezpečné pole.</numerusform>
            <numerusform>Tím řada nevznikne a pro %1 zbudou %n bezpečná pole.</numerusform>
            <numerusform>Tím řada nevznikne a pro %1 zbude %n bezpečných polí.</numerusform>
        </translation>
    </message>
    <message>
        <source>That makes three in a row %1, which loses.</source>
        <translation>Tím vzniknou tři značky %1, a to je prohra.</translation>
    </message>
    <message>
        <source>That ends the game in a draw.</source>
        <translation>Tím hra skončí remízou.</translation>
    </message>
    <message>
        <source>So does every other move.</source>
        <translation>Každý jiný tah dopadne stejně.</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>That game is left out.</source>
        <translation>Tato hra se vynechává.</translation>
    </message>
    <message>
        <source>That line of play is opened up to there.</source>
        <translation>Varianta je načtená jen po toto místo.</translation>
    </message>
    <message>
        <source>Further faults like these: %1.</source>
        <translation>Počet dalších podobných chyb: %1.</translation>
    </message>
    <message>
        <source>Only the first game is kept.</source>
        <translation>Uloží se jen první hra.</translation>
    </message>
    <message>
        <source>The set-up marks become moves.</source>
        <translation>Značky výchozí pozice se změní na tahy.</translation>
    </message>
    <message>
        <source>The moves from the first pass on are dropped.</source>
        <translation>Tahy od prvního vynechaného dál se neuloží.</translation>
    </message>
    <message>
        <source>The variations are dropped.</source>
        <translation>Varianty se neuloží.</translation>
    </message>
    <message>
        <source>The comments are dropped.</source>
        <translation>Komentáře se neuloží.</translation>
    </message>
    <message>
        <source>The names, the date and the title are dropped.</source>
        <translation>Jména, datum a název se neuloží.</translation>
    </message>
    <message>
        <source>The result is dropped, as the board does not show it.</source>
        <translation>Výsledek se neuloží, protože z pozice není vidět.</translation>
    </message>
    <message>
        <source>SGF keeps everything.</source>
        <translation>Do SGF se uloží všechno.</translation>
    </message>
    <message>
        <source>Piskvork will open it wrongly: it needs a board from 6×6 to 80×80.</source>
        <translation>Piskvork hru neotevře správně: potřebuje desku od 6×6 do 80×80.</translation>
    </message>
    <message>
        <source>Piskvork will open it wrongly: it only plays five in a row.</source>
        <translation>Piskvork hru neotevře správně: hraje jen na pět v řadě.</translation>
    </message>
    <message>
        <source>Piskvork will not see the rule, and will use the one that it is set to.</source>
        <translation>Piskvork pravidla nepozná a použije ta, která má nastavená.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Hra %1, řádek záznamu %2: %3</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Hra %1: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Řádek záznamu %1: %2</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Záznam je prázdný.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>Záznam je větší než %1 MB.</translation>
    </message>
    <message>
        <source>It is past the limit for moves and marks, which is %1.</source>
        <translation>Záznam má příliš mnoho tahů a značek. Limit je %1.</translation>
    </message>
    <message>
        <source>A line of play is past the limit for its length, which is %1.</source>
        <translation>Jedna z variant je příliš dlouhá. Limit je %1.</translation>
    </message>
    <message>
        <source>It holds no moves.</source>
        <translation>V záznamu nejsou žádné tahy.</translation>
    </message>
    <message>
        <source>%1 marks a record of another kind of game.</source>
        <translation>%1 označuje záznam jiného druhu hry.</translation>
    </message>
    <message>
        <source>The board %1 is not square.</source>
        <translation>Deska %1 není čtvercová.</translation>
    </message>
    <message>
        <source>The board %1 is not between 3x3 and 100x100.</source>
        <translation>Deska %1 není v rozmezí od 3×3 do 100×100.</translation>
    </message>
    <message>
        <source>The line length %1 is not between 3 and the size of the board.</source>
        <translation>Délka řady %1 není v rozmezí od 3 do velikosti desky.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; is not known.</source>
        <translation>Neznámá pravidla „%1“.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; needs five in a row.</source>
        <translation>Pravidla „%1“ vyžadují pět v řadě.</translation>
    </message>
    <message>
        <source>It has format version %1, which is newer than this game reads.</source>
        <translation>Záznam má formát verze %1, který je pro tento program příliš nový.</translation>
    </message>
    <message>
        <source>The settings &quot;%1&quot; cannot be read.</source>
        <translation>Nastavení „%1“ nelze přečíst.</translation>
    </message>
    <message>
        <source>The set-up mark %1 is not on a free cell of the board.</source>
        <translation>Značka %1 ve výchozí pozici neleží na volném poli desky.</translation>
    </message>
    <message>
        <source>In the set-up position %1 has already won.</source>
        <translation>Ve výchozí pozici už má %1 vítěznou řadu.</translation>
    </message>
    <message>
        <source>The set-up position has no free cell.</source>
        <translation>Ve výchozí pozici není žádné volné pole.</translation>
    </message>
    <message>
        <source>Move %1 (%2) is off the board.</source>
        <translation>Tah %1 (%2) je mimo desku.</translation>
    </message>
    <message>
        <source>Move %1 (%2) is on a taken cell.</source>
        <translation>Tah %1 (%2) je na obsazené pole.</translation>
    </message>
    <message>
        <source>Move %1 (%2) comes after the end of the game.</source>
        <translation>Tah %1 (%2) je až po konci hry.</translation>
    </message>
    <message>
        <source>Move %1 (%2) cannot be read.</source>
        <translation>Tah %1 (%2) nelze přečíst.</translation>
    </message>
    <message>
        <source>The record is cut short, so moves may be missing.</source>
        <translation>Záznam je neúplný, takže mohou chybět tahy.</translation>
    </message>
    <message>
        <source>The end of the file cannot be read, and is left out.</source>
        <translation>Konec souboru nelze přečíst, a proto se vynechává.</translation>
    </message>
    <message>
        <source>The part from &quot;%1&quot; cannot be read, and is left out.</source>
        <translation>Část od „%1“ nelze přečíst, a proto se vynechává.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is not known, and is ignored.</source>
        <translation>Neznámé nastavení „%1“ se nepoužije.</translation>
    </message>
    <message>
        <source>The number %1 is out of order, so moves may be missing.</source>
        <translation>Číslo %1 nenavazuje na předchozí, takže mohou chybět tahy.</translation>
    </message>
    <message>
        <source>Some letters are in an encoding that cannot be read, and are replaced.</source>
        <translation>Některá písmena jsou v nečitelném kódování, a proto byla nahrazena.</translation>
    </message>
    <message>
        <source>Play goes on after an overlong line, so the rule is taken to be exact.</source>
        <translation>Hra pokračuje i po příliš dlouhé řadě, takže se použijí pravidla bez přesahu.</translation>
    </message>
    <message>
        <source>No board is named, so it is taken to be %1.</source>
        <translation>Deska není uvedena, použije se tedy tato: %1.</translation>
    </message>
    <message>
        <source>The text is taken to be in the encoding %1.</source>
        <translation>Text se čte v kódování %1.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; is not known, and is ignored.</source>
        <translation>Neznámá pravidla „%1“ se nepoužijí.</translation>
    </message>
    <message>
        <source>Move %1 (%2) is out of turn, so a pass is put before it.</source>
        <translation>Tah %1 (%2) je mimo pořadí, proto je před něj vložen vynechaný tah.</translation>
    </message>
    <message>
        <source>The text &quot;%1&quot; is skipped.</source>
        <translation>Text „%1“ se vynechává.</translation>
    </message>
    <message>
        <source>Labels, times and other SGF properties are dropped.</source>
        <translation>Popisky, časy a další vlastnosti SGF se neuloží.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) would be lost.</source>
        <translation>
            <numerusform>Ztratila by se %n hra.</numerusform>
            <numerusform>Ztratily by se %n hry.</numerusform>
            <numerusform>Ztratilo by se %n her.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) would be lost.</source>
        <translation>
            <numerusform>Ztratil by se %n tah.</numerusform>
            <numerusform>Ztratily by se %n tahy.</numerusform>
            <numerusform>Ztratilo by se %n tahů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) would be lost.</source>
        <translation>
            <numerusform>Ztratila by se %n varianta.</numerusform>
            <numerusform>Ztratily by se %n varianty.</numerusform>
            <numerusform>Ztratilo by se %n variant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s) would be lost or changed.</source>
        <translation>
            <numerusform>Ztratil nebo změnil by se %n komentář.</numerusform>
            <numerusform>Ztratily nebo změnily by se %n komentáře.</numerusform>
            <numerusform>Ztratilo nebo změnilo by se %n komentářů.</numerusform>
        </translation>
    </message>
    <message>
        <source>The players&apos; names would be lost.</source>
        <translation>Ztratila by se jména hráčů.</translation>
    </message>
    <message>
        <source>The date or the title would be lost.</source>
        <translation>Ztratilo by se datum nebo název.</translation>
    </message>
    <message>
        <source>The result would be lost.</source>
        <translation>Ztratil by se výsledek.</translation>
    </message>
    <message>
        <source>The rule would change.</source>
        <translation>Změnila by se pravidla.</translation>
    </message>
    <message>
        <source>These SGF properties would be lost: %1.</source>
        <translation>Ztratily by se tyto vlastnosti SGF: %1.</translation>
    </message>
    <message>
        <source>The thinking times would be lost.</source>
        <translation>Ztratily by se časy na tahy.</translation>
    </message>
    <message>
        <source>The text beside the moves would be lost.</source>
        <translation>Ztratil by se text, který je u tahů.</translation>
    </message>
    <message>
        <source>All of it would be lost, since it cannot be opened.</source>
        <translation>Ztratil by se celý jeho obsah, protože ho nelze otevřít.</translation>
    </message>
    <message>
        <source>A part that cannot be read would be lost.</source>
        <translation>Ztratila by se část, kterou nelze přečíst.</translation>
    </message>
    <message>
        <source>Its encoding is only guessed to be %1, so its letters could be spoiled.</source>
        <translation>Jeho kódování %1 je jen odhadnuté, takže by se písmena mohla poškodit.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; needs a board of %2×%2.</source>
        <translation>Pravidlo „%1“ vyžaduje desku %2×%2.</translation>
    </message>
    <message>
        <source>The set-up marks cannot have come about under this rule.</source>
        <translation>Tyto výchozí značky nemohly podle tohoto pravidla vzniknout.</translation>
    </message>
    <message>
        <source>Move %1 (%2) is on a small board that is not in play.</source>
        <translation>Tah %1 (%2) je na malé desce, na které se nehraje.</translation>
    </message>
    <message>
        <source>Move %1 (%2) is a pass or out of turn, which this game does not allow.</source>
        <translation>Tah %1 (%2) je vynechaný nebo mimo pořadí, což tato hra nedovoluje.</translation>
    </message>
    <message>
        <source>The moves after a set-up or after the end of the game are dropped.</source>
        <translation>Tahy po sestavení pozice nebo po konci hry se neuloží.</translation>
    </message>
    <message>
        <source>The variations that set marks up are dropped.</source>
        <translation>Varianty se sestavením pozice se neuloží.</translation>
    </message>
    <message>
        <source>The names, the date, the title and the result are dropped.</source>
        <translation>Jména, datum, název a výsledek se neuloží.</translation>
    </message>
    <message>
        <source>Signs, arrows and other SGF properties are dropped.</source>
        <translation>Obrazce, šipky a další vlastnosti SGF se neuloží.</translation>
    </message>
    <message>
        <source>The rule is dropped, and other programs will take it for renju.</source>
        <translation>Pravidlo se neuloží a jiné programy budou předpokládat renju.</translation>
    </message>
    <message>
        <source>The text is written in UTF-8, so RenLib itself will show some letters wrongly.</source>
        <translation>Text se zapíše v UTF-8, takže samotný RenLib zobrazí některá písmena špatně.</translation>
    </message>
    <message>
        <source>It is neither text nor a binary game record.</source>
        <translation>Není to text ani binární záznam hry.</translation>
    </message>
    <message>
        <source>If it is a collection of games, import it into the library.</source>
        <translation>Pokud je to sbírka her, importuj ji do knihovny.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no game record and no list of moves.</source>
        <translation>„%1“ není záznam hry ani seznam tahů.</translation>
    </message>
    <message>
        <source>%1 sets up marks that this board or this game does not allow.</source>
        <translation>%1 sestavuje pozici tak, jak to tato deska nebo tato hra nedovoluje.</translation>
    </message>
    <message>
        <source>A RenLib library names no rule, so it is taken to be renju.</source>
        <translation>Knihovna RenLib pravidlo neuvádí, a tak se předpokládá renju.</translation>
    </message>
    <message>
        <source>A RenLib library names no rule. This one plays on after moves that renju forbids, so its rule is taken to be: %1.</source>
        <translation>Knihovna RenLib pravidlo neuvádí. V této se hraje dál po tazích, které renju zakazuje, a tak se předpokládá pravidlo: %1.</translation>
    </message>
    <message>
        <source>Each line is taken to be a game of its own.</source>
        <translation>Každý řádek se bere jako samostatná hra.</translation>
    </message>
    <message>
        <source>All the lines together are taken to be one game.</source>
        <translation>Všechny řádky dohromady se berou jako jedna hra.</translation>
    </message>
    <message>
        <source>The XML cannot be read from here on: %1</source>
        <translation>XML odtud dál nelze přečíst: %1</translation>
    </message>
    <message>
        <source>The reading was cancelled.</source>
        <translation>Čtení bylo zrušeno.</translation>
    </message>
    <message>
        <source>Play goes on after a winning line, and those moves are kept.</source>
        <translation>Po vítězné řadě se hraje dál a tyto tahy zůstávají.</translation>
    </message>
    <message>
        <source>Some of these games are lost by a forbidden move, so they are all taken to be renju.</source>
        <translation>Některé z těchto partií jsou prohrané zakázaným tahem, a proto se všechny berou jako renju.</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>That move is forbidden (%1), so X loses.</source>
        <translation>Tenhle tah je zakázaný (%1), a tak X prohrává.</translation>
    </message>
    <message>
        <source>%1 could have won at once %2.</source>
        <translation>%1 mohlo hned vyhrát %2.</translation>
    </message>
    <message>
        <source>%1 could have won with a fork.</source>
        <translation>%1 mohlo vyhrát vidličkou.</translation>
    </message>
    <message>
        <source>%1 had a sure win, and missed it.</source>
        <translation>%1 mělo jistou výhru, ale přehlédlo ji.</translation>
    </message>
    <message>
        <source>%1 had two %2.</source>
        <translation>%1 mělo dvě značky %2.</translation>
    </message>
    <message>
        <source>%1 had three %2.</source>
        <translation>%1 mělo tři značky %2.</translation>
    </message>
    <message>
        <source>%1 had a four %2.</source>
        <translation>%1 mělo čtyřku %2.</translation>
    </message>
    <message>
        <source>%1 needed only one more mark %2.</source>
        <translation>%1 potřebovalo %2 už jen jednu značku.</translation>
    </message>
    <message>
        <source>Playing %1 helped %2, who can now play %3.</source>
        <translation>Tah %1 pomohl soupeři: %2 teď může zahrát %3.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 make an open four %3.</source>
        <translation>Po tahu %1 může %2 zahrát %3 a udělat otevřenou čtyřku.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 make a fork %3.</source>
        <translation>Po tahu %1 může %2 zahrát %3 a udělat vidličku.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 make a four %3, which X may not block.</source>
        <translation>Po tahu %1 může %2 zahrát %3 a udělat čtyřku, kterou X nesmí zablokovat.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 make a four and an open three %3.</source>
        <translation>Po tahu %1 může %2 zahrát %3 a udělat čtyřku i otevřenou trojku.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 make two open threes %3.</source>
        <translation>Po tahu %1 může %2 zahrát %3 a udělat dvě otevřené trojky.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 start a chain of fours %3.</source>
        <translation>Po tahu %1 může %2 zahrát %3 a začít řetěz čtyřek.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 threaten %3, and then make a fork.</source>
        <translation>Po tahu %1 může %2 zahrát %3, pohrozit výhrou a pak udělat vidličku.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 force a win, starting %3.</source>
        <translation>Po tahu %1 může %2 zahrát %3 a začít útok, který už nejde zastavit.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 make an open three %3.</source>
        <translation>Po tahu %1 může %2 zahrát %3 a udělat otevřenou trojku.</translation>
    </message>
    <message>
        <source>Block it %1.</source>
        <translation>Zablokuj to tahem %1.</translation>
    </message>
    <message>
        <source>It had to be blocked %1.</source>
        <translation>Bylo potřeba to zablokovat tahem %1.</translation>
    </message>
    <message>
        <source>Play %1 instead.</source>
        <translation>Hraj raději %1.</translation>
    </message>
    <message>
        <source>It was better to play %1.</source>
        <translation>Lepší bylo hrát %1.</translation>
    </message>
    <message>
        <source>A best move.</source>
        <translation>Lepší tah tu není.</translation>
    </message>
    <message>
        <source>It looks best.</source>
        <translation>Vypadá to jako nejlepší tah.</translation>
    </message>
    <message>
        <source>A good move.</source>
        <translation>Dobrý tah.</translation>
    </message>
    <message>
        <source>It looks good.</source>
        <translation>Vypadá to jako dobrý tah.</translation>
    </message>
    <message>
        <source>It looks like a mistake.</source>
        <translation>Vypadá to jako chyba.</translation>
    </message>
    <message>
        <source>It lets a win go.</source>
        <translation>Tímhle tahem utekla výhra.</translation>
    </message>
    <message>
        <source>It seems to let a win go.</source>
        <translation>Tímhle tahem asi utekla výhra.</translation>
    </message>
    <message>
        <source>It loses the game.</source>
        <translation>Tenhle tah vede k prohře.</translation>
    </message>
    <message>
        <source>It seems to lose the game.</source>
        <translation>Tenhle tah asi vede k prohře.</translation>
    </message>
    <message>
        <source>This mark is part of the opening.</source>
        <translation>Tahle značka patří k zahájení.</translation>
    </message>
    <message>
        <source>It leaves a fair position, in which either side may be taken.</source>
        <translation>Šance jsou teď vyrovnané, takže je jedno, kdo si vybere kterou stranu.</translation>
    </message>
    <message>
        <source>It leaves a position that favours %1, and the other player may take that side.</source>
        <translation>Teď je na tom lépe %1 a soupeř si tu stranu může vybrat.</translation>
    </message>
    <message>
        <source>The game was already lost.</source>
        <translation>Hra už byla prohraná.</translation>
    </message>
    <message>
        <source>The game seems already lost.</source>
        <translation>Hra už byla asi prohraná.</translation>
    </message>
    <message>
        <source>It was better to take %1, who was clearly ahead.</source>
        <translation>Lepší bylo vybrat si %1, které mělo jasnou převahu.</translation>
    </message>
    <message>
        <source>That was a sound choice.</source>
        <translation>To byla rozumná volba.</translation>
    </message>
    <message>
        <source>This is where the game turned.</source>
        <translation>Tady se hra zlomila.</translation>
    </message>
    <message>
        <source>%1: best moves %2, good %3, mistakes %4, big mistakes %5.</source>
        <translation>%1: nejlepší tahy %2, dobré %3, chyby %4, velké chyby %5.</translation>
    </message>
    <message>
        <source>That is the move of the game.</source>
        <translation>Přesně tenhle tah byl i ve hře.</translation>
    </message>
    <message>
        <source>That is better than the move of the game.</source>
        <translation>To je lepší tah než ten ze hry.</translation>
    </message>
    <message>
        <source>The game is level.</source>
        <translation>Hra je vyrovnaná.</translation>
    </message>
    <message>
        <source>%1 has a forced win.</source>
        <translation>%1 má jistou výhru.</translation>
    </message>
    <message>
        <source>%1 stands better.</source>
        <translation>%1 je na tom lépe.</translation>
    </message>
    <message>
        <source>The review found no mistake that changed the result.</source>
        <translation>Hodnocení nenašlo žádnou chybu, která by změnila výsledek.</translation>
    </message>
    <message>
        <source>%1 made three in a row %2.</source>
        <translation>%1 má tři své značky %2.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 win with a move %3.</source>
        <translation>Po tahu %1 může %2 zahrát %3 a vyhrát.</translation>
    </message>
    <message>
        <source>Every other move loses.</source>
        <translation>Každý jiný tah vede k prohře.</translation>
    </message>
    <message>
        <source>It was better to name the number %1.</source>
        <translation>Lepší bylo určit počet %1.</translation>
    </message>
    <message>
        <source>It was better to offer ten fifth moves, as X had ten good ones.</source>
        <translation>Lepší bylo nabídnout deset pátých tahů, protože X mělo deset dobrých.</translation>
    </message>
    <message>
        <source>O may keep the weakest offer, so it was better to offer %1 than %2.</source>
        <translation>O smí ponechat nejslabší nabídku, takže bylo lepší nabídnout %1 než %2.</translation>
    </message>
    <message>
        <source>It was better for O to keep %1.</source>
        <translation>Pro O bylo lepší ponechat %1.</translation>
    </message>
    <message>
        <source>X&apos;s offers were sound.</source>
        <translation>Nabídky X byly rozumné.</translation>
    </message>
    <message>
        <source>O did well to keep this one.</source>
        <translation>O udělalo dobře, že ponechalo tento tah.</translation>
    </message>
</context>
<context>
    <name>SaveTarget</name>
    <message>
        <source>All of it would be lost, since it cannot be opened.</source>
        <translation>Ztratil by se celý jeho obsah, protože ho nelze otevřít.</translation>
    </message>
    <message>
        <source>%1 holds more than what would replace it.</source>
        <translation>Soubor %1 obsahuje víc než to, co by ho nahradilo.</translation>
    </message>
</context>
<context>
    <name>ScopeBoxes</name>
    <message>
        <source>All games</source>
        <translation>Všechny hry</translation>
    </message>
    <message>
        <source>My own games</source>
        <translation>Moje hry</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sbírka</translation>
    </message>
    <message>
        <source>Any rule</source>
        <translation>Každé pravidlo</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>The games to explore</source>
        <translation>Které hry prozkoumat</translation>
    </message>
    <message>
        <source>Any player</source>
        <translation>Kterýkoli hráč</translation>
    </message>
    <message>
        <source>That player&apos;s side, or else yours</source>
        <translation>Strana tohoto hráče, jinak tvoje</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Obě strany</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Hráč</translation>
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
            <numerusform>Rozehraná hra pokračuje, zatím má %n tah.</numerusform>
            <numerusform>Rozehraná hra pokračuje, zatím má %n tahy.</numerusform>
            <numerusform>Rozehraná hra pokračuje, zatím má %n tahů.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell is off the board.</source>
        <translation>To pole je mimo desku.</translation>
    </message>
    <message>
        <source>Taken back: %1.</source>
        <translation>Vrací se zpět: %1.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Studying: %1 to move.</source>
        <translation>Rozbor: na tahu je %1.</translation>
    </message>
    <message>
        <source>It does not count in the scores.</source>
        <translation>Do skóre se nepočítá.</translation>
    </message>
    <message numerus="yes">
        <source>Opened a game of %n move(s): %1.</source>
        <translation>
            <numerusform>Hra je otevřená a má %n tah. Deska: %1.</numerusform>
            <numerusform>Hra je otevřená a má %n tahy. Deska: %1.</numerusform>
            <numerusform>Hra je otevřená a má %n tahů. Deska: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing on from move %1.</source>
        <translation>Hraje se dál od tahu číslo %1.</translation>
    </message>
    <message>
        <source>The position is set up.</source>
        <translation>Pozice je sestavená.</translation>
    </message>
    <message>
        <source>%1 plays X against %2.</source>
        <translation>Za X hraje %1, za O hraje %2.</translation>
    </message>
    <message>
        <source>%1 is taken by %2.</source>
        <translation>%1: tady už je %2.</translation>
    </message>
    <message>
        <source>%1 is forbidden to X: %2.</source>
        <translation>%1: sem X hrát nesmí (%2).</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Hra skončila.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Hra je pozastavená.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>Hra pokračuje.</translation>
    </message>
    <message>
        <source>This game has no clock.</source>
        <translation>Tato hra je bez hodin.</translation>
    </message>
    <message>
        <source>Time is running out for %1: %2.</source>
        <translation>%1 už má málo času: %2.</translation>
    </message>
    <message>
        <source>With help, this game cannot extend your streak.</source>
        <translation>Hra s pomocí ti sérii neprodlouží.</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>Na tahu je %1.</translation>
    </message>
    <message>
        <source>The game that you left is back.</source>
        <translation>Tvoje rozehraná hra je zpátky.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <comment>in the centre</comment>
        <translation>%1 hraje %2.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <comment>h8</comment>
        <translation>%1 hraje na %2.</translation>
    </message>
    <message>
        <source>%1 plays row %2, column %3.</source>
        <translation>%1 hraje na řádek %2, sloupec %3.</translation>
    </message>
    <message>
        <source>Set up a position. Choosing a cell puts an X there, then an O, then clears it. Press Shift+Enter to finish, or Escape to cancel.</source>
        <translation>Sestav pozici. Když vybereš pole, objeví se na něm X, podruhé O a potřetí se pole vyprázdní. Až bude hotovo, stiskni Shift+Enter. Klávesou Escape všechno zrušíš.</translation>
    </message>
    <message>
        <source>That cell is taken by %1.</source>
        <translation>Na tom poli už je %1.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <comment>a side</comment>
        <translation>%1 vyhrává!</translation>
    </message>
    <message>
        <source>The last step is taken back.</source>
        <translation>Poslední krok je vrácen.</translation>
    </message>
    <message>
        <source>Opened a study with variations: %1.</source>
        <translation>Rozbor s variantami je otevřený. Deska: %1.</translation>
    </message>
    <message>
        <source>Opened a position: %1.</source>
        <translation>Pozice je otevřená. Deska: %1.</translation>
    </message>
    <message>
        <source>Press P to go on.</source>
        <translation>Pokračovat můžeš klávesou P.</translation>
    </message>
</context>
<context>
    <name>StudyText</name>
    <message>
        <source>The start of the game.</source>
        <translation>Začátek hry.</translation>
    </message>
    <message>
        <source>Line %1 of %2.</source>
        <translation>Varianta %1/%2.</translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation>Komentář: %1</translation>
    </message>
    <message>
        <source>Set-up: %1</source>
        <translation>Sestavení: %1</translation>
    </message>
    <message>
        <source>Marked as a mistake.</source>
        <translation>Označeno jako chyba.</translation>
    </message>
    <message>
        <source>Marked as a blunder.</source>
        <translation>Označeno jako hrubá chyba.</translation>
    </message>
    <message>
        <source>Marked as a good move.</source>
        <translation>Označeno jako dobrý tah.</translation>
    </message>
    <message>
        <source>Marked as a very good move.</source>
        <translation>Označeno jako velmi dobrý tah.</translation>
    </message>
    <message>
        <source>Marked as doubtful.</source>
        <translation>Označeno jako pochybný tah.</translation>
    </message>
    <message>
        <source>Marked as interesting.</source>
        <translation>Označeno jako zajímavý tah.</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>trojúhelník</translation>
    </message>
    <message>
        <source>square</source>
        <translation>čtverec</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>kroužek</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>křížek</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>a ještě %n</numerusform>
            <numerusform>a ještě %n</numerusform>
            <numerusform>a ještě %n</numerusform>
        </translation>
    </message>
    <message>
        <source>label %1</source>
        <translation>popisek %1</translation>
    </message>
    <message>
        <source>Continuations: %1.</source>
        <translation>Pokračování: %1.</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>Na desce: %1.</translation>
    </message>
    <message>
        <source>important continuation</source>
        <translation>důležité pokračování</translation>
    </message>
    <message>
        <source>continuation</source>
        <translation>pokračování</translation>
    </message>
    <message>
        <source>start of an arrow to %1</source>
        <translation>začátek šipky (hrot: %1)</translation>
    </message>
    <message>
        <source>tip of an arrow from %1</source>
        <translation>hrot šipky (začátek: %1)</translation>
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
        <source>Share of test games not lost</source>
        <translation>Podíl neprohraných zkušebních her</translation>
    </message>
    <message>
        <source>Test results</source>
        <translation>Výsledky zkoušek</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vymazat paměť</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Trénink</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Tvary</translation>
    </message>
    <message>
        <source>Shapes, the most valued first</source>
        <translation>Tvary, od nejcennějšího</translation>
    </message>
</context>
<context>
    <name>TransferText</name>
    <message>
        <source>No game is stored.</source>
        <translation>Není uložena žádná hra.</translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation>Nelze uložit %1. %2</translation>
    </message>
    <message>
        <source>Games added: %1. Already stored: %2.</source>
        <translation>Přidané hry: %1. Už dříve uložené: %2.</translation>
    </message>
    <message>
        <source>There is no collection named &quot;%1&quot;.</source>
        <translation>Žádná sbírka se nejmenuje „%1“.</translation>
    </message>
    <message>
        <source>In this game the order of the moves matters, so it has no explorer.</source>
        <translation>V této hře záleží na pořadí tahů, a proto pro ni průzkumník není.</translation>
    </message>
    <message>
        <source>The moves cannot be played.</source>
        <translation>Tyto tahy nelze zahrát.</translation>
    </message>
</context>
<context>
    <name>TroubleText</name>
    <message>
        <source>The damaged file is kept as %1</source>
        <translation>Poškozený soubor je uchován jako %1</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be read is kept.</source>
        <translation>Soubor %1 byl poškozený. Co šlo přečíst, zůstalo zachováno.</translation>
    </message>
    <message>
        <source>%1 was damaged, and is restored from its last good copy.</source>
        <translation>Soubor %1 byl poškozený a je obnoven z poslední dobré kopie.</translation>
    </message>
    <message>
        <source>You can play, but nothing is saved to this file, because a newer version of the game wrote it: %1</source>
        <translation>Hrát můžeš, ale do tohoto souboru se nic neuloží, protože ho zapsala novější verze hry: %1</translation>
    </message>
    <message>
        <source>You can play, but %1 cannot be read (%2).</source>
        <translation>Hrát můžeš, ale %1 nelze přečíst (%2).</translation>
    </message>
    <message>
        <source>You can play, but changes cannot be saved to %1 while another program holds its lock. The game keeps trying.</source>
        <translation>Hrát můžeš, ale změny nelze uložit do %1, dokud soubor zamyká jiný program. Hra to bude zkoušet dál.</translation>
    </message>
    <message>
        <source>You can play, but changes cannot be saved to %1 (%2). The game keeps trying.</source>
        <translation>Hrát můžeš, ale změny nelze uložit do %1 (%2). Hra to bude zkoušet dál.</translation>
    </message>
    <message>
        <source>Not an ordinary file</source>
        <translation>Není to obyčejný soubor</translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation>Soubor je jen pro čtení</translation>
    </message>
    <message>
        <source>The file is too large</source>
        <translation>Soubor je příliš velký</translation>
    </message>
    <message>
        <source>Another program is using it</source>
        <translation>Používá ho jiný program</translation>
    </message>
    <message>
        <source>A newer version of the game wrote it</source>
        <translation>Zapsala ho novější verze hry</translation>
    </message>
    <message>
        <source>The disk is full or read-only</source>
        <translation>Disk je plný nebo jen pro čtení</translation>
    </message>
    <message>
        <source>It is no longer there</source>
        <translation>Už tam není</translation>
    </message>
</context>
<context>
    <name>VariantText</name>
    <message>
        <source>Vanishing</source>
        <translation>Mizející</translation>
    </message>
    <message>
        <source>3×3, 3 in a row, 3 marks each</source>
        <translation>3×3, 3 v řadě, každý má 3 značky</translation>
    </message>
    <message>
        <source>Your fourth mark removes your oldest.</source>
        <translation>Se čtvrtou značkou ti zmizí nejstarší.</translation>
    </message>
    <message>
        <source>In Vanishing, three in a row win, but each side has only three marks. Your fourth removes your oldest before a line is looked for, and cannot go on that cell. When a position comes for the third time, it is a draw.</source>
        <translation>Ve hře Mizející vyhrávají tři v řadě, ale každý má jen tři značky. Když položíš čtvrtou, nejstarší ti zmizí dřív, než se hledá řada, a na její pole přitom hrát nesmíš. Když stejná pozice nastane potřetí, je to remíza.</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>Naruby</translation>
    </message>
    <message>
        <source>3×3, 3 in a row lose</source>
        <translation>3×3, 3 v řadě prohrávají</translation>
    </message>
    <message>
        <source>Whoever makes three in a row loses.</source>
        <translation>Kdo udělá tři v řadě, prohrává.</translation>
    </message>
    <message>
        <source>In Misère, whoever makes three in a row loses. A full board without a line is a draw.</source>
        <translation>Ve hře Naruby prohrává ten, kdo udělá tři v řadě. Plná deska bez řady je remíza.</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Superpiškvorky</translation>
    </message>
    <message>
        <source>9×9, 3 boards in a row</source>
        <translation>9×9, 3 desky v řadě</translation>
    </message>
    <message>
        <source>Win three small boards in a row.</source>
        <translation>Získej tři malé desky v řadě.</translation>
    </message>
    <message>
        <source>Ultimate has nine small boards, and three in a row win one. The cell that you play names the board for the reply. Whoever is sent to a board that is won or full may choose any open one. Three boards in a row win the game.</source>
        <translation>Superpiškvorky mají devět malých desek a každou získají tři značky v řadě. Pole, na které zahraješ, určí desku pro odpověď. Kdo je poslán na získanou nebo plnou desku, smí si vybrat kteroukoli otevřenou. Tři desky v řadě vyhrávají hru.</translation>
    </message>
    <message>
        <source>%1 loses a mark: %2.</source>
        <translation>%1 přichází o značku: %2.</translation>
    </message>
    <message>
        <source>That board is full, and is nobody&apos;s.</source>
        <translation>Ta deska je plná a nepatří nikomu.</translation>
    </message>
    <message>
        <source>%1 takes that board.</source>
        <translation>%1 tu desku získává.</translation>
    </message>
    <message>
        <source>Next to go for %1: %2.</source>
        <translation>Příště přijde %1 o značku: %2.</translation>
    </message>
    <message>
        <source>%1 must play %2.</source>
        <translation>%1 musí hrát %2.</translation>
    </message>
    <message>
        <source>%1 may choose any open board.</source>
        <translation>%1 si může vybrat kteroukoli otevřenou desku.</translation>
    </message>
    <message>
        <source>goes next</source>
        <translation>příště zmizí</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>desku má %1</translation>
    </message>
    <message>
        <source>not in play</source>
        <translation>tady se teď nehraje</translation>
    </message>
    <message>
        <source>%1 then plays %2</source>
        <translation>%1 pak hraje %2</translation>
    </message>
    <message>
        <source>%1 then has a free choice</source>
        <translation>%1 si pak může vybrat</translation>
    </message>
    <message>
        <source>The marks of %1, oldest first: %2.</source>
        <translation>Značky %1 od nejstarší: %2.</translation>
    </message>
    <message>
        <source>Top: %1. Middle: %2. Bottom: %3.</source>
        <translation>Nahoře: %1. Uprostřed: %2. Dole: %3.</translation>
    </message>
    <message>
        <source>open</source>
        <translation>otevřená</translation>
    </message>
    <message>
        <source>full</source>
        <translation>plná</translation>
    </message>
    <message>
        <source>The large board.</source>
        <translation>Velká deska.</translation>
    </message>
    <message>
        <source>The cells %1.</source>
        <translation>Pole %1.</translation>
    </message>
    <message>
        <source>That board is closed.</source>
        <translation>Ta deska je zavřená.</translation>
    </message>
    <message>
        <source>That board is not in play.</source>
        <translation>Na té desce se teď nehraje.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Activity</name>
    <message>
        <source>The scores are shown under Play.</source>
        <translation>Skóre najdeš v části Hra.</translation>
    </message>
    <message>
        <source>In this game the order of the moves matters, so play them instead of setting marks up.</source>
        <translation>V této hře záleží na pořadí tahů, proto značky nerozestavuj a tahy zahraj.</translation>
    </message>
</context>
<context>
    <name>tictactoe::ActivityCommands</name>
    <message>
        <source>Open a game first.</source>
        <translation>Nejdřív otevři nějakou hru.</translation>
    </message>
</context>
<context>
    <name>tictactoe::ActivityStack</name>
    <message>
        <source>The computer was about to win, so your streak has ended.</source>
        <translation>Počítač měl výhru na dosah, takže tvoje série skončila.</translation>
    </message>
</context>
<context>
    <name>tictactoe::AnalysisTab</name>
    <message>
        <source>Best moves</source>
        <translation>Nejlepší tahy</translation>
    </message>
    <message>
        <source>Then: %1.</source>
        <translation>Dále: %1.</translation>
    </message>
    <message>
        <source>Analyst</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>The line ends here.</source>
        <translation>Tady varianta končí.</translation>
    </message>
    <message>
        <source>Back at the position itself.</source>
        <translation>Zpět v původní pozici.</translation>
    </message>
    <message>
        <source>In this line: %1</source>
        <translation>V této variantě: %1</translation>
    </message>
    <message>
        <source>Add line</source>
        <translation>Přidat variantu</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Co hledat</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zastavit</translation>
    </message>
    <message>
        <source>Stop the analysis</source>
        <translation>Zastavit analýzu</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Let the analysis go on</source>
        <translation>Pokračovat v analýze</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hotovo</translation>
    </message>
    <message>
        <source>The analysis is done</source>
        <translation>Analýza je hotová</translation>
    </message>
</context>
<context>
    <name>tictactoe::Analyst</name>
    <message>
        <source>The analysis failed.</source>
        <translation>Analýza se nezdařila.</translation>
    </message>
</context>
<context>
    <name>tictactoe::BoardCommands</name>
    <message>
        <source>No move has been played yet.</source>
        <translation>Zatím nikdo nehrál.</translation>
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
        <translation>Okraj.</translation>
    </message>
    <message>
        <source>Digits play only on 3×3. Press I to type a move.</source>
        <translation>Číslicemi se hraje jen na desce 3×3. Stiskni I a tah napiš.</translation>
    </message>
    <message>
        <source>The position as text</source>
        <translation>Pozice jako text</translation>
    </message>
    <message>
        <source>That is the position in the line shown.</source>
        <translation>To je pozice v zobrazené variantě.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Browsing</name>
    <message>
        <source>Open a game first.</source>
        <translation>Nejdřív otevři nějakou hru.</translation>
    </message>
    <message>
        <source>Here are all the games that you have played or studied.</source>
        <translation>Tady jsou všechny tvoje hry a rozbory.</translation>
    </message>
    <message>
        <source>Your games and studies</source>
        <translation>Tvoje hry a rozbory</translation>
    </message>
    <message>
        <source>This is the library. Choose a game, and press Enter to open it.</source>
        <translation>Tohle je knihovna. Vyber si hru a otevři ji klávesou Enter.</translation>
    </message>
</context>
<context>
    <name>tictactoe::BuiltInMover</name>
    <message>
        <source>The computer failed while it was thinking.</source>
        <translation>Počítači se nepodařilo tah spočítat.</translation>
    </message>
</context>
<context>
    <name>tictactoe::CardList</name>
    <message>
        <source>(done)</source>
        <translation>(hotovo)</translation>
    </message>
</context>
<context>
    <name>tictactoe::CellEntry</name>
    <message>
        <source>Your move, such as %1</source>
        <translation>Tvůj tah, například %1</translation>
    </message>
    <message>
        <source>Go to a cell, such as %1</source>
        <translation>Přejít na pole, například %1</translation>
    </message>
    <message>
        <source>%1 is not a cell of this board. Type one such as %2, or press Escape to leave the field.</source>
        <translation>Pole %1 na této desce není. Napiš třeba %2, nebo psaní ukonči klávesou Escape.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Coach</name>
    <message>
        <source>The analysis waits for your turn.</source>
        <translation>Analýza počká, až budeš na tahu.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Počítač hledá nejlepší tahy…</translation>
    </message>
    <message>
        <source>There is no hint.</source>
        <translation>Teď není co poradit.</translation>
    </message>
    <message>
        <source>The game is over. Step back to analyse it.</source>
        <translation>Hra skončila. Jestli chceš analýzu, vrať se o tah zpět.</translation>
    </message>
    <message>
        <source>Every value is exact.</source>
        <translation>Všechny výsledky jsou přesné.</translation>
    </message>
    <message>
        <source>The engine gives its move, but no value.</source>
        <translation>Engine udává jen tah, šance na výhru ne.</translation>
    </message>
    <message>
        <source>Depth %1.</source>
        <translation>Hloubka %1.</translation>
    </message>
    <message>
        <source>Positions: %1, at %2 a second.</source>
        <translation>Pozic: %1, za sekundu %2.</translation>
    </message>
    <message>
        <source>Positions: %1.</source>
        <translation>Pozic: %1.</translation>
    </message>
    <message>
        <source>Cells can be left out while this game&apos;s own engine analyses a board of 5×5 or more.</source>
        <translation>Pole jde vynechat, když vlastní engine hry analyzuje desku 5×5 nebo větší.</translation>
    </message>
    <message>
        <source>Back in the analysis: %1.</source>
        <translation>Zpět v analýze: %1.</translation>
    </message>
    <message>
        <source>Left out of the analysis: %1.</source>
        <translation>Vynecháno z analýzy: %1.</translation>
    </message>
    <message>
        <source>Only a free cell can be left out.</source>
        <translation>Vynechat jde jen volné pole.</translation>
    </message>
    <message>
        <source>The analysis has nothing more to find.</source>
        <translation>Analýza už nemá co hledat.</translation>
    </message>
    <message>
        <source>No analysis is running.</source>
        <translation>Žádná analýza neběží.</translation>
    </message>
    <message>
        <source>The analysis is stopped.</source>
        <translation>Analýza je zastavená.</translation>
    </message>
    <message>
        <source>The analysis goes on.</source>
        <translation>Analýza pokračuje.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Commands</name>
    <message>
        <source>on</source>
        <translation>zapnuto</translation>
    </message>
    <message>
        <source>off</source>
        <translation>vypnuto</translation>
    </message>
    <message>
        <source>%1: open the menus.</source>
        <translation>%1: hlavní nabídka.</translation>
    </message>
</context>
<context>
    <name>tictactoe::CommentBox</name>
    <message>
        <source>Comment on this move</source>
        <translation>Komentář k tahu</translation>
    </message>
</context>
<context>
    <name>tictactoe::Coursework</name>
    <message>
        <source>Do you want to skip this one?</source>
        <translation>Chceš to přeskočit?</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Přeskočit</translation>
    </message>
    <message>
        <source>Do you want to see the solution?</source>
        <translation>Chceš vidět řešení?</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Press N to go on.</source>
        <translation>Dál se dostaneš klávesou N.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Další</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Úlohy</translation>
    </message>
</context>
<context>
    <name>tictactoe::EngineCommands</name>
    <message>
        <source>Choose a program that speaks the Gomocup protocol</source>
        <translation>Vyber program, který podporuje protokol Gomocup</translation>
    </message>
    <message>
        <source>No engine was added.</source>
        <translation>Engine nebyl přidán.</translation>
    </message>
    <message>
        <source>Trying %1…</source>
        <translation>Zkouší se %1…</translation>
    </message>
    <message>
        <source>%1 is added. You will find it under Difficulty, in Watch, and in the Analysis tab.</source>
        <translation>Engine %1 je přidán. Najdeš ho v seznamu Soupeř, v režimu Sledování a na kartě Analýza.</translation>
    </message>
    <message>
        <source>Remove an engine</source>
        <translation>Odebrat engine</translation>
    </message>
    <message>
        <source>%1 is off the list. Its files stay where they are.</source>
        <translation>Engine %1 je odebrán ze seznamu. Jeho soubory zůstávají na místě.</translation>
    </message>
</context>
<context>
    <name>tictactoe::EngineProcess</name>
    <message>
        <source>Its file is missing.</source>
        <translation>Jeho soubor chybí.</translation>
    </message>
    <message>
        <source>Only an .exe file can be an engine.</source>
        <translation>Enginem může být jen soubor .exe.</translation>
    </message>
    <message>
        <source>Its file is not a program.</source>
        <translation>Jeho soubor není program.</translation>
    </message>
    <message>
        <source>This computer cannot run its file.</source>
        <translation>Jeho soubor na tomto počítači nejde spustit.</translation>
    </message>
    <message>
        <source>The system refused a new process.</source>
        <translation>Systém odmítl spustit nový proces.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Exercising</name>
    <message>
        <source>Well done!</source>
        <translation>Výborně!</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Rada</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Zkusit znovu</translation>
    </message>
    <message>
        <source>Study it</source>
        <translation>Rozebrat</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>The solution could not be worked out.</source>
        <translation>Na řešení se nepodařilo přijít.</translation>
    </message>
    <message>
        <source>Here is the solution.</source>
        <translation>Tady je řešení.</translation>
    </message>
    <message>
        <source>Now play it yourself.</source>
        <translation>Teď to zahraj ty.</translation>
    </message>
    <message>
        <source>Press N to go on.</source>
        <translation>Dál se dostaneš klávesou N.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Zkusit</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Deska</translation>
    </message>
    <message>
        <source>Any board that suits me</source>
        <translation>Podle mé úrovně</translation>
    </message>
    <message>
        <source>3×3</source>
        <translation>3×3</translation>
    </message>
    <message>
        <source>4×4 to 6×6</source>
        <translation>4×4 až 6×6</translation>
    </message>
    <message>
        <source>15×15</source>
        <translation>15×15</translation>
    </message>
    <message>
        <source>This one cannot be played. You can study it, or go on.</source>
        <translation>Tuhle úlohu hrát nelze. Můžeš si ji rozebrat, nebo jít dál.</translation>
    </message>
</context>
<context>
    <name>tictactoe::ExplorerTab</name>
    <message>
        <source>Moves played here</source>
        <translation>Tahy, které se tu hrály</translation>
    </message>
    <message>
        <source>Which games…</source>
        <translation>Které hry…</translation>
    </message>
    <message>
        <source>List them</source>
        <translation>Vypsat je</translation>
    </message>
    <message>
        <source>In this game the order of the moves matters, so it has no explorer.</source>
        <translation>V této hře záleží na pořadí tahů, a proto pro ni průzkumník není.</translation>
    </message>
    <message>
        <source>Open one of those games to go on after the pass.</source>
        <translation>Chceš-li pokračovat po vynechaném tahu, otevři jednu z těchto her.</translation>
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
        <source>SGF, with variations (*.sgf)</source>
        <translation>SGF s variantami (*.sgf)</translation>
    </message>
    <message>
        <source>Piskvork (*.psq)</source>
        <translation>Piskvork (*.psq)</translation>
    </message>
    <message>
        <source>List of moves (*.txt)</source>
        <translation>Seznam tahů (*.txt)</translation>
    </message>
    <message>
        <source>The file is too much for this computer&apos;s memory.</source>
        <translation>Na tento soubor nemá počítač dost paměti.</translation>
    </message>
    <message numerus="yes">
        <source>It is the first of %n game(s); the Game menu lists them.</source>
        <translation>
            <numerusform>Soubor obsahuje %n hru a toto je první. Seznam najdeš v nabídce Hra.</numerusform>
            <numerusform>Soubor obsahuje %n hry a toto je první. Seznam najdeš v nabídce Hra.</numerusform>
            <numerusform>Soubor obsahuje %n her a toto je první. Seznam najdeš v nabídce Hra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games in the opened file</source>
        <translation>Hry v otevřeném souboru</translation>
    </message>
    <message>
        <source>If the letters look wrong, choose another encoding in the Game menu.</source>
        <translation>Pokud písmena vypadají špatně, zvol v nabídce Hra jiné kódování.</translation>
    </message>
    <message>
        <source>Encoding of the opened file</source>
        <translation>Kódování otevřeného souboru</translation>
    </message>
    <message>
        <source>RenLib library (*.lib)</source>
        <translation>Knihovna RenLib (*.lib)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Otevírám %1…</translation>
    </message>
    <message>
        <source>Open a game from the library or from a collection first.</source>
        <translation>Nejdřív otevři hru z knihovny nebo ze sbírky.</translation>
    </message>
    <message>
        <source>This is the last game.</source>
        <translation>Toto je poslední hra.</translation>
    </message>
    <message>
        <source>This is the first game.</source>
        <translation>Toto je první hra.</translation>
    </message>
</context>
<context>
    <name>tictactoe::FileSaver</name>
    <message>
        <source>The file is too much for this computer&apos;s memory.</source>
        <translation>Na tento soubor nemá počítač dost paměti.</translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation>Nelze uložit %1. %2</translation>
    </message>
    <message>
        <source>Add it as another game</source>
        <translation>Přidat jako další hru</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Přesto uložit</translation>
    </message>
</context>
<context>
    <name>tictactoe::GameCommands</name>
    <message>
        <source>Set the scores and streaks to zero on this board (%1), or on every board?</source>
        <translation>Vynulovat skóre a série jen na této desce (%1), nebo na všech?</translation>
    </message>
    <message>
        <source>This board</source>
        <translation>Na této desce</translation>
    </message>
    <message>
        <source>Every board</source>
        <translation>Na všech</translation>
    </message>
</context>
<context>
    <name>tictactoe::GameDialog</name>
    <message>
        <source>Board size, from 3 to 100</source>
        <translation>Velikost desky, od 3 do 100</translation>
    </message>
    <message>
        <source>Marks in a row to win</source>
        <translation>Délka vítězné řady</translation>
    </message>
    <message>
        <source>Minutes for each side</source>
        <translation>Minut na hráče</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Sekund navíc za každý tah</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Jiná hra</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>Freestyle: the line or a longer one wins</source>
        <translation>Volná: vyhrává i delší řada</translation>
    </message>
    <message>
        <source>Exact: a longer line does not win</source>
        <translation>Bez přesahu: delší řada nevyhrává</translation>
    </message>
    <message>
        <source>Renju: X may not make two threes, two fours or six</source>
        <translation>Renju: X nesmí udělat dvě trojky, dvě čtyřky ani šest v řadě</translation>
    </message>
    <message>
        <source>Caro: exactly five wins, unless blocked at both ends</source>
        <translation>Caro: vyhrává přesně pět, pokud nejsou zablokované z obou stran</translation>
    </message>
    <message>
        <source>None: X simply starts</source>
        <translation>Žádné: prostě začíná X</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Zahájení</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Hodiny</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Bez hodin</translation>
    </message>
    <message>
        <source>3 minutes, and 2 seconds a move</source>
        <translation>3 minuty + 2 sekundy na tah</translation>
    </message>
    <message>
        <source>10 minutes, and 5 seconds a move</source>
        <translation>10 minut + 5 sekund na tah</translation>
    </message>
    <message>
        <source>30 minutes, and 30 seconds a move</source>
        <translation>30 minut + 30 sekund na tah</translation>
    </message>
    <message>
        <source>Another time</source>
        <translation>Jiný čas</translation>
    </message>
</context>
<context>
    <name>tictactoe::GameFinder</name>
    <message>
        <source>This game cannot be read.</source>
        <translation>Tuto hru nelze přečíst.</translation>
    </message>
</context>
<context>
    <name>tictactoe::GameReel</name>
    <message>
        <source>Replay the games</source>
        <translation>Přehrávat hry</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Hra %1</translation>
    </message>
</context>
<context>
    <name>tictactoe::HandoutCommands</name>
    <message>
        <source>Open a game first.</source>
        <translation>Nejdřív otevři nějakou hru.</translation>
    </message>
    <message>
        <source>A picture of the board is copied.</source>
        <translation>Obrázek desky je zkopírovaný.</translation>
    </message>
    <message>
        <source>The picture cannot be made.</source>
        <translation>Obrázek se nepodařilo vytvořit.</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>Obrázek SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Obrázek PNG (*.png)</translation>
    </message>
    <message>
        <source>Save a handout</source>
        <translation>Uložit materiál k tisku</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Dokument PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Uložit obrázek</translation>
    </message>
    <message>
        <source>The handout is saved as %1.</source>
        <translation>Materiál k tisku je uložený jako %1.</translation>
    </message>
    <message>
        <source>The picture is saved as %1.</source>
        <translation>Obrázek je uložený jako %1.</translation>
    </message>
</context>
<context>
    <name>tictactoe::HandoutDialog</name>
    <message>
        <source>Picture or handout</source>
        <translation>Obrázek nebo materiál k tisku</translation>
    </message>
    <message>
        <source>This position, as PNG</source>
        <translation>Tuto pozici jako PNG</translation>
    </message>
    <message>
        <source>This position, as SVG</source>
        <translation>Tuto pozici jako SVG</translation>
    </message>
    <message>
        <source>The whole game, as PDF</source>
        <translation>Celou hru jako PDF</translation>
    </message>
    <message>
        <source>Puzzles, as PDF</source>
        <translation>Úlohy jako PDF</translation>
    </message>
    <message>
        <source>What to save</source>
        <translation>Co uložit</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Popisek</translation>
    </message>
    <message>
        <source>Part of the board</source>
        <translation>Část desky</translation>
    </message>
    <message>
        <source>From cell</source>
        <translation>Od pole</translation>
    </message>
    <message>
        <source>To cell</source>
        <translation>Po pole</translation>
    </message>
    <message>
        <source>Number the moves</source>
        <translation>Očíslovat tahy</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>Od tahu</translation>
    </message>
    <message>
        <source>Count from 1 again</source>
        <translation>Počítat znovu od 1</translation>
    </message>
    <message>
        <source>How many puzzles</source>
        <translation>Počet úloh</translation>
    </message>
    <message>
        <source>Page in the preview</source>
        <translation>Strana v náhledu</translation>
    </message>
    <message>
        <source>The whole board</source>
        <translation>Celá deska</translation>
    </message>
    <message>
        <source>Around the marks</source>
        <translation>Okolí značek</translation>
    </message>
    <message>
        <source>From one cell to another</source>
        <translation>Od jednoho pole po druhé</translation>
    </message>
    <message>
        <source>Preview.</source>
        <translation>Náhled.</translation>
    </message>
    <message>
        <source>Type two cells of this board, such as %1 and %2.</source>
        <translation>Napiš dvě pole této desky, třeba %1 a %2.</translation>
    </message>
    <message>
        <source>First cell: %1. Last cell: %2. Marks shown: %3 of %4.</source>
        <translation>První pole: %1. Poslední pole: %2. Zobrazené značky: %3 z %4.</translation>
    </message>
    <message>
        <source>Pages of A4: %1.</source>
        <translation>Počet stran A4: %1.</translation>
    </message>
</context>
<context>
    <name>tictactoe::LargeBoard</name>
    <message>
        <source>Show %1</source>
        <translation>Ukázat: %1</translation>
    </message>
</context>
<context>
    <name>tictactoe::LessonPath</name>
    <message>
        <source>Lesson %1 of %2: %3. Task %4 of %5.</source>
        <translation>Lekce %1 ze %2: %3. Úkol %4/%5.</translation>
    </message>
    <message>
        <source>Your stars: %1 of %2.</source>
        <translation>Tvoje hvězdičky: %1 z %2.</translation>
    </message>
    <message>
        <source>You have reached the finish: every lesson is done!</source>
        <translation>Jsi v cíli: všechny lekce máš hotové!</translation>
    </message>
    <message numerus="yes">
        <source>The finish is %n lesson(s) away.</source>
        <translation>
            <numerusform>Do cíle zbývá %n lekce.</numerusform>
            <numerusform>Do cíle zbývají %n lekce.</numerusform>
            <numerusform>Do cíle zbývá %n lekcí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Cíl</translation>
    </message>
    <message>
        <source>This time, the lesson can then earn only one star.</source>
        <translation>Za lekci pak tentokrát dostaneš nejvýš jednu hvězdičku.</translation>
    </message>
    <message>
        <source>You skipped the last task, so that lesson is not finished.</source>
        <translation>Poslední úkol zůstal nevyřešený, a tak ta lekce ještě není hotová.</translation>
    </message>
    <message>
        <source>You skipped a task, so this lesson can earn only one star this time.</source>
        <translation>Jeden úkol zůstal nevyřešený, a tak za tuhle lekci tentokrát dostaneš nejvýš jednu hvězdičku.</translation>
    </message>
    <message numerus="yes">
        <source>The lesson is finished, and you get %n star(s).</source>
        <translation>
            <numerusform>Lekce je hotová a dostáváš %n hvězdičku.</numerusform>
            <numerusform>Lekce je hotová a dostáváš %n hvězdičky.</numerusform>
            <numerusform>Lekce je hotová a dostáváš %n hvězdiček.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tictactoe::LibraryCommands</name>
    <message>
        <source>Import games</source>
        <translation>Import her</translation>
    </message>
    <message>
        <source>Import the games in a folder</source>
        <translation>Import her ze složky</translation>
    </message>
    <message>
        <source>The file is too much for this computer&apos;s memory.</source>
        <translation>Na tento soubor nemá počítač dost paměti.</translation>
    </message>
    <message>
        <source>Into the collection</source>
        <translation>Do sbírky</translation>
    </message>
    <message>
        <source>Importing games…</source>
        <translation>Importuji hry…</translation>
    </message>
    <message>
        <source>The import is cancelled.</source>
        <translation>Import je zrušen.</translation>
    </message>
    <message>
        <source>Games added: %L1. Already stored: %L2.</source>
        <translation>Přidané hry: %L1. Už uložené: %L2.</translation>
    </message>
    <message>
        <source>Games left out: %L1.</source>
        <translation>Vynechané hry: %L1.</translation>
    </message>
    <message>
        <source>Files left out: %L1.</source>
        <translation>Vynechané soubory: %L1.</translation>
    </message>
    <message>
        <source>Opening the study…</source>
        <translation>Otevírám rozbor…</translation>
    </message>
    <message>
        <source>As each file shows</source>
        <translation>Podle každého souboru</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kódování</translation>
    </message>
</context>
<context>
    <name>tictactoe::LibraryEdits</name>
    <message>
        <source>The library cannot be changed. %1</source>
        <translation>Knihovnu nelze změnit. %1</translation>
    </message>
    <message>
        <source>This game cannot be read.</source>
        <translation>Tuto hru nelze přečíst.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exportováno do souboru %1.</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln game(s)</source>
        <translation>
            <numerusform>Export %Ln hry</numerusform>
            <numerusform>Export %Ln her</numerusform>
            <numerusform>Export %Ln her</numerusform>
        </translation>
    </message>
    <message>
        <source>SGF games (*.sgf)</source>
        <translation>Hry SGF (*.sgf)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the library?</source>
        <translation>
            <numerusform>Smazat z knihovny %Ln hru?</numerusform>
            <numerusform>Smazat z knihovny %Ln hry?</numerusform>
            <numerusform>Smazat z knihovny %Ln her?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>Deleted. The trash can bring it back.</source>
        <translation>Smazáno. Z koše to jde vrátit.</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln game(s) to a collection</source>
        <translation>
            <numerusform>Přidat %Ln hru do sbírky</numerusform>
            <numerusform>Přidat %Ln hry do sbírky</numerusform>
            <numerusform>Přidat %Ln her do sbírky</numerusform>
        </translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sbírka</translation>
    </message>
    <message>
        <source>Added to the collection %1.</source>
        <translation>Přidáno do sbírky %1.</translation>
    </message>
    <message>
        <source>Rename the collection</source>
        <translation>Přejmenovat sbírku</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Název</translation>
    </message>
    <message>
        <source>Another collection is named %1.</source>
        <translation>Název %1 už má jiná sbírka.</translation>
    </message>
    <message>
        <source>The collection is now named %1.</source>
        <translation>Sbírka se teď jmenuje %1.</translation>
    </message>
    <message>
        <source>Delete the collection %1, with the games that are in no other?</source>
        <translation>Smazat sbírku %1 i s hrami, které nejsou v žádné jiné?</translation>
    </message>
</context>
<context>
    <name>tictactoe::LibraryList</name>
    <message>
        <source>Search</source>
        <translation>Hledat</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Knihovna</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Vše</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Výhry</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Prohry</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remízy</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nedohrané</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Rozbory</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otevřít</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Smazat…</translation>
    </message>
    <message>
        <source>There are no games here yet.</source>
        <translation>Zatím tu nejsou žádné hry.</translation>
    </message>
    <message>
        <source>Choose a game first.</source>
        <translation>Nejdřív vyber hru.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln hra</numerusform>
            <numerusform>%Ln hry</numerusform>
            <numerusform>%Ln her</numerusform>
        </translation>
    </message>
    <message>
        <source>Player, event, date or comment</source>
        <translation>Hráč, turnaj, datum nebo komentář</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Výsledek</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Od nejnovější</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Od nejstarší</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>Podle hráče</translation>
    </message>
    <message>
        <source>By event</source>
        <translation>Podle turnaje</translation>
    </message>
    <message>
        <source>Longest first</source>
        <translation>Od nejdelší</translation>
    </message>
    <message>
        <source>These reached the explored position. Show all</source>
        <translation>V těchto nastala zkoumaná pozice. Zobrazit všechny</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importovat…</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Průzkum</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Více…</translation>
    </message>
    <message>
        <source>Add the games to a collection…</source>
        <translation>Přidat hry do sbírky…</translation>
    </message>
    <message>
        <source>Rename this collection…</source>
        <translation>Přejmenovat tuto sbírku…</translation>
    </message>
    <message>
        <source>Delete this collection…</source>
        <translation>Smazat tuto sbírku…</translation>
    </message>
</context>
<context>
    <name>tictactoe::MainWindow</name>
    <message>
        <source>If you quit now, what could not be saved is lost.</source>
        <translation>Když teď skončíš, přijdeš o to, co se nepodařilo uložit.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Přesto ukončit</translation>
    </message>
    <message>
        <source>Press F1 to hear how to play.</source>
        <translation>Stiskni F1 a uslyšíš, jak se hraje.</translation>
    </message>
</context>
<context>
    <name>tictactoe::MoveView</name>
    <message>
        <source>Moves</source>
        <translation>Tahy</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>Zatím žádné tahy</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>bez tahu</translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) folded.</source>
        <translation>
            <numerusform>Sbalena %n varianta.</numerusform>
            <numerusform>Sbaleny %n varianty.</numerusform>
            <numerusform>Sbaleno %n variant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) unfolded.</source>
        <translation>
            <numerusform>Rozbalena %n varianta.</numerusform>
            <numerusform>Rozbaleny %n varianty.</numerusform>
            <numerusform>Rozbaleno %n variant.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no variation up to here.</source>
        <translation>Až sem žádná varianta neodbočuje.</translation>
    </message>
    <message>
        <source>set-up</source>
        <translation>pozice</translation>
    </message>
</context>
<context>
    <name>tictactoe::OpeningLesson</name>
    <message>
        <source>Well done! From here the game goes on as usual.</source>
        <translation>Výborně! Dál se hraje jako obvykle.</translation>
    </message>
    <message>
        <source>Press N to go on.</source>
        <translation>Dál se dostaneš klávesou N.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Výborně!</translation>
    </message>
</context>
<context>
    <name>tictactoe::OpeningsChooser</name>
    <message>
        <source>The file is too much for this computer&apos;s memory.</source>
        <translation>Na tento soubor nemá počítač dost paměti.</translation>
    </message>
    <message>
        <source>Choose a file of openings</source>
        <translation>Vyber soubor se zahájeními</translation>
    </message>
    <message>
        <source>The file has no opening: a game of a few moves that has not ended.</source>
        <translation>V souboru není žádné zahájení, tedy neukončená hra o několika tazích.</translation>
    </message>
</context>
<context>
    <name>tictactoe::OutsideMover</name>
    <message>
        <source>The engine %1 is not among the added ones.</source>
        <translation>Engine %1 není mezi přidanými.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Overview</name>
    <message>
        <source>Map of the board</source>
        <translation>Mapa desky</translation>
    </message>
    <message>
        <source>Click or drag to move around the board</source>
        <translation>Po desce se posuneš kliknutím nebo tažením</translation>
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
        <source>Whole board</source>
        <translation>Celá deska</translation>
    </message>
</context>
<context>
    <name>tictactoe::Page</name>
    <message>
        <source>Choose another game</source>
        <translation>Vybrat jinou hru</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekce</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Úlohy</translation>
    </message>
</context>
<context>
    <name>tictactoe::PlaceBar</name>
    <message>
        <source>Play</source>
        <translation>Hra</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekce</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Úlohy</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Knihovna</translation>
    </message>
    <message>
        <source>You are here. The arrows lead to the other places.</source>
        <translation>Tady právě jsi. Šipkami přejdeš na ostatní části.</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Upozornění</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Neuloženo</translation>
    </message>
</context>
<context>
    <name>tictactoe::Playing</name>
    <message>
        <source>The computer wants to play on.</source>
        <translation>Počítač chce hrát dál.</translation>
    </message>
    <message>
        <source>Does %1 give up this game?</source>
        <translation>Opravdu chceš hru za %1 vzdát?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Vzdát se</translation>
    </message>
    <message>
        <source>Do both players agree to a draw?</source>
        <translation>Souhlasí oba hráči s remízou?</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Souhlasíme</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nová hra</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Hrát znovu</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Další: %1</translation>
    </message>
    <message>
        <source>This opponent is tough. You could warm up against an easier one: %1.</source>
        <translation>Tohle je silný soupeř. Můžeš se rozehrát proti slabšímu: %1.</translation>
    </message>
    <message>
        <source>Your next opponent is ready: %1.</source>
        <translation>Čeká na tebe další soupeř: %1.</translation>
    </message>
    <message>
        <source>Does %1 give this turn away? Two passes in a row are a draw.</source>
        <translation>Vzdává se %1 tohoto tahu? Dva pasy za sebou znamenají remízu.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasovat</translation>
    </message>
    <message>
        <source>The coach&apos;s choice: %1.</source>
        <translation>Trenér by zvolil: %1.</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Méně</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Více</translation>
    </message>
</context>
<context>
    <name>tictactoe::PreferencesDialog</name>
    <message>
        <source>Look</source>
        <translation>Vzhled</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animace</translation>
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
        <source>Sound</source>
        <translation>Zvuk</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Přehrávat zvuky</translation>
    </message>
    <message>
        <source>Hear the row as pitch, and the column as left or right</source>
        <translation>Řádek jako výška tónu, sloupec zleva doprava</translation>
    </message>
    <message>
        <source>Speech and keys</source>
        <translation>Řeč a klávesy</translation>
    </message>
    <message>
        <source>Brief speech</source>
        <translation>Stručná hlášení</translation>
    </message>
    <message>
        <source>Say letters as words, such as Bravo for b</source>
        <translation>Hláskovat písmena slovy, třeba Božena místo b</translation>
    </message>
    <message>
        <source>Always name cells by row and column</source>
        <translation>Pole vždy označovat řádkem a sloupcem</translation>
    </message>
    <message>
        <source>Warn of threats with each reply</source>
        <translation>Po každém tahu soupeře hlásit hrozby</translation>
    </message>
    <message>
        <source>Numpad in its own shape (7 is top left)</source>
        <translation>Tahy podle rozložení číselné klávesnice (7 je vlevo nahoře)</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Enginy</translation>
    </message>
    <message>
        <source>Champion and analysis use every core</source>
        <translation>Šampion a analýza využívají všechna jádra</translation>
    </message>
    <message>
        <source>Champion thinks on my time</source>
        <translation>Šampion přemýšlí i během mého tahu</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Nastavení</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jazyk (Language)</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Podle systému</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Barvy</translation>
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
        <source>Volume in percent</source>
        <translation>Hlasitost v procentech</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Přidat engine…</translation>
    </message>
    <message>
        <source>Remove an engine…</source>
        <translation>Odebrat engine…</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Uložené hry</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tvoje jméno</translation>
    </message>
    <message>
        <source>Lines in the analysis</source>
        <translation>Počet variant v analýze</translation>
    </message>
    <message>
        <source>Megabytes for the analysis</source>
        <translation>Megabajty pro analýzu</translation>
    </message>
    <message>
        <source>Seconds for an added engine&apos;s move</source>
        <translation>Sekundy na tah přidaného enginu</translation>
    </message>
    <message>
        <source>Seconds for an added engine&apos;s analysis</source>
        <translation>Sekundy na analýzu přidaného enginu</translation>
    </message>
</context>
<context>
    <name>tictactoe::ProgressDialog</name>
    <message>
        <source>%1% done.</source>
        <translation>Hotovo %1 %.</translation>
    </message>
</context>
<context>
    <name>tictactoe::PuzzleShelf</name>
    <message>
        <source>The puzzles cannot be read.</source>
        <translation>Úlohy se nepodařilo načíst.</translation>
    </message>
    <message>
        <source>You have solved this one today. A new one comes tomorrow.</source>
        <translation>Tuhle úlohu už máš pro dnešek vyřešenou. Zítra tu bude nová.</translation>
    </message>
    <message>
        <source>Looking through your latest games…</source>
        <translation>Počítač prochází tvoje poslední hry…</translation>
    </message>
    <message>
        <source>No missed win and no game thrown away was found in your latest games.</source>
        <translation>V tvých posledních hrách se nenašla žádná přehlédnutá výhra ani zbytečná prohra.</translation>
    </message>
    <message>
        <source>You have mended every mistake that was found in your latest games.</source>
        <translation>Všechny chyby, které se našly v tvých posledních hrách, už máš opravené.</translation>
    </message>
    <message>
        <source>That was the last of your own mistakes. Here is another puzzle.</source>
        <translation>To byla poslední z tvých chyb. Tady je jiná úloha.</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2.</source>
        <translation>Úloha %1/%2.</translation>
    </message>
    <message>
        <source>You skipped a puzzle.</source>
        <translation>Úloha je přeskočená.</translation>
    </message>
    <message>
        <source>Your rating rises from %1 to %2.</source>
        <translation>Tvůj rating byl %1 a stoupá na %2.</translation>
    </message>
    <message>
        <source>Your rating falls from %1 to %2.</source>
        <translation>Tvůj rating byl %1 a klesá na %2.</translation>
    </message>
    <message numerus="yes">
        <source>You have solved the puzzle of the day on %n day(s) in a row.</source>
        <translation>
            <numerusform>Úlohu dne máš vyřešenou zatím %n den.</numerusform>
            <numerusform>Úlohu dne máš vyřešenou už %n dny za sebou.</numerusform>
            <numerusform>Úlohu dne máš vyřešenou už %n dní za sebou.</numerusform>
        </translation>
    </message>
    <message>
        <source>All your mistakes are mended!</source>
        <translation>Všechny své chyby máš opravené!</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Od všeho trochu</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Úloha dne</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <translation>Tvoje vlastní chyby</translation>
    </message>
    <message>
        <source>A new one every day</source>
        <translation>Každý den nová</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Zatím %n den</numerusform>
            <numerusform>%n dny za sebou</numerusform>
            <numerusform>%n dní za sebou</numerusform>
        </translation>
    </message>
    <message>
        <source>From your latest games</source>
        <translation>Z tvých posledních her</translation>
    </message>
    <message numerus="yes">
        <source>%n left to mend</source>
        <translation>
            <numerusform>Zbývá opravit %n chybu</numerusform>
            <numerusform>Zbývá opravit %n chyby</numerusform>
            <numerusform>Zbývá opravit %n chyb</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>Vyřešeno: %1/%2</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Další úlohy</translation>
    </message>
    <message>
        <source>Those that come with the game</source>
        <translation>Ty, které patří ke hře</translation>
    </message>
    <message>
        <source>Your rating is %1.</source>
        <translation>Tvůj rating je %1.</translation>
    </message>
    <message>
        <source>Your rating will fall from %1 to %2.</source>
        <translation>Tvůj rating je %1 a klesne na %2.</translation>
    </message>
    <message>
        <source>Checking puzzle %1 of %2…</source>
        <translation>Ověřuji úlohu %1 z %2…</translation>
    </message>
</context>
<context>
    <name>tictactoe::ReviewTab</name>
    <message>
        <source>Previous mistake</source>
        <translation>Předchozí chyba</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Zkusit znovu</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Další chyba</translation>
    </message>
</context>
<context>
    <name>tictactoe::Reviewer</name>
    <message>
        <source>The review failed.</source>
        <translation>Hru se nepodařilo zhodnotit.</translation>
    </message>
    <message>
        <source>There are no moves to review yet.</source>
        <translation>Zatím není co hodnotit.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Počítač hodnotí hru…</translation>
    </message>
    <message>
        <source>There are no more mistakes.</source>
        <translation>Další chyby už nejsou.</translation>
    </message>
    <message>
        <source>There is no earlier mistake.</source>
        <translation>Předtím už žádná chyba není.</translation>
    </message>
    <message>
        <source>Choose a move of the review first.</source>
        <translation>Nejdřív vyber v hodnocení nějaký tah.</translation>
    </message>
    <message>
        <source>Find a better move for %1.</source>
        <translation>Najdi pro %1 lepší tah.</translation>
    </message>
    <message>
        <source>This is the position before move %1.</source>
        <translation>Takhle to vypadalo před tahem číslo %1.</translation>
    </message>
    <message>
        <source>Try playing %1.</source>
        <translation>Zkus hrát %1.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Zkus to znovu.</translation>
    </message>
    <message>
        <source>Your move is taken back.</source>
        <translation>Tah se vrací zpět.</translation>
    </message>
    <message>
        <source>Now go on to the next mistake.</source>
        <translation>Teď přejdi na další chybu.</translation>
    </message>
    <message>
        <source>That was the last mistake.</source>
        <translation>To byla poslední chyba.</translation>
    </message>
    <message>
        <source>Looking for the reason…</source>
        <translation>Počítač hledá důvod…</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Výborně!</translation>
    </message>
</context>
<context>
    <name>tictactoe::ScoreRow</name>
    <message>
        <source>Reset</source>
        <translation>Nulovat</translation>
    </message>
    <message>
        <source>Reset score</source>
        <translation>Vynulovat skóre</translation>
    </message>
    <message>
        <source>Statistics and badges</source>
        <translation>Statistiky a odznaky</translation>
    </message>
</context>
<context>
    <name>tictactoe::SeatCards</name>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Hráč</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
</context>
<context>
    <name>tictactoe::Session</name>
    <message>
        <source>This game is not finished. Do you want to leave it?</source>
        <translation>Tahle hra není dohraná. Chceš ji opustit?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Opustit hru</translation>
    </message>
    <message>
        <source>The scores and streaks are back.</source>
        <translation>Skóre i série jsou zpátky.</translation>
    </message>
    <message>
        <source>All scores and streaks are zero.</source>
        <translation>Skóre i série jsou vynulované.</translation>
    </message>
    <message>
        <source>The scores and streaks of this board are zero.</source>
        <translation>Skóre a série na této desce jsou vynulované.</translation>
    </message>
    <message>
        <source>Undo brings them back.</source>
        <translation>Obnovíš je příkazem Zpět.</translation>
    </message>
</context>
<context>
    <name>tictactoe::SettingUp</name>
    <message>
        <source>No game can start here: the board is full.</source>
        <translation>Z této pozice hrát nejde: deska je plná.</translation>
    </message>
    <message>
        <source>No game can start here: %1 already has a winning line.</source>
        <translation>Z této pozice hrát nejde: %1 už má vítěznou řadu.</translation>
    </message>
    <message>
        <source>Finish setting up the position first, or cancel it.</source>
        <translation>Nejdřív dokonči sestavování pozice, nebo ho zruš.</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>Deska je prázdná.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vyprázdnit</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hotovo</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Na tahu</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Sestav pozici</translation>
    </message>
    <message>
        <source>No game can start here: there is a line already.</source>
        <translation>Odsud se začít nedá: na desce už je řada.</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>Uložit jako</translation>
    </message>
    <message>
        <source>A variation here</source>
        <translation>Variantu zde</translation>
    </message>
    <message>
        <source>A new study</source>
        <translation>Nový rozbor</translation>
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
    <name>tictactoe::SoundCommands</name>
    <message>
        <source>Volume: %1%.</source>
        <translation>Hlasitost: %1&#xa0;%.</translation>
    </message>
</context>
<context>
    <name>tictactoe::StatisticsDialog</name>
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
        <source>Results</source>
        <translation>Výsledky</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Zatím není dohraná žádná hra.</translation>
    </message>
    <message>
        <source>For two players, wins are X&apos;s and losses are O&apos;s wins.</source>
        <translation>Ve hře dvou hráčů se výhry a prohry počítají z pohledu X.</translation>
    </message>
    <message>
        <source>Your results against the computer will be drawn here.</source>
        <translation>Tady bude graf tvých výsledků proti počítači.</translation>
    </message>
    <message>
        <source>Points, %</source>
        <translation>Body, %</translation>
    </message>
    <message>
        <source>Your puzzle rating will be drawn here.</source>
        <translation>Tady bude graf tvého ratingu v úlohách.</translation>
    </message>
    <message>
        <source>Your puzzle rating is %1. On %2 it was %3.</source>
        <translation>Tvůj rating v úlohách je %1. Dne %2 byl %3.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Dny</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Statistics and badges</source>
        <translation>Statistiky a odznaky</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Odznaky</translation>
    </message>
    <message numerus="yes">
        <source>In %n game(s) against the computer you won %1, drew %2 and lost %3.</source>
        <translation>
            <numerusform>Máš za sebou %n hru proti počítači. Výhry: %1, remízy: %2, prohry: %3.</numerusform>
            <numerusform>Máš za sebou %n hry proti počítači. Výhry: %1, remízy: %2, prohry: %3.</numerusform>
            <numerusform>Máš za sebou %n her proti počítači. Výhry: %1, remízy: %2, prohry: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your share of the points against the computer was %1% in your first ten games, and %2% in the latest ten.</source>
        <translation>V prvních deseti hrách proti počítači máš %1 % bodů, v posledních deseti %2 %.</translation>
    </message>
    <message>
        <source>Your puzzle rating is %1. You started at %2.</source>
        <translation>Tvůj rating v úlohách je %1. Na začátku byl %2.</translation>
    </message>
</context>
<context>
    <name>tictactoe::StudyCommands</name>
    <message>
        <source>Find in the comments</source>
        <translation>Hledat v komentářích</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Slova</translation>
    </message>
    <message>
        <source>The next letter</source>
        <translation>Další písmeno</translation>
    </message>
    <message>
        <source>A label…</source>
        <translation>Popisek…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Popisek</translation>
    </message>
    <message>
        <source>A triangle</source>
        <translation>Trojúhelník</translation>
    </message>
    <message>
        <source>A square</source>
        <translation>Čtverec</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>Kroužek</translation>
    </message>
    <message>
        <source>A cross</source>
        <translation>Křížek</translation>
    </message>
    <message>
        <source>An arrow from here</source>
        <translation>Šipka odtud</translation>
    </message>
    <message>
        <source>Take them off this cell</source>
        <translation>Odebrat je z tohoto pole</translation>
    </message>
    <message>
        <source>Take them all off</source>
        <translation>Odebrat všechny</translation>
    </message>
    <message>
        <source>Take it back into the analysis</source>
        <translation>Vrátit do analýzy</translation>
    </message>
    <message>
        <source>Leave it out of the analysis</source>
        <translation>Vynechat z analýzy</translation>
    </message>
</context>
<context>
    <name>tictactoe::StudyPanel</name>
    <message>
        <source>Moves</source>
        <translation>Tahy</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analýza</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Hodnocení</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>Zavřít panel</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Více…</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Průzkum</translation>
    </message>
</context>
<context>
    <name>tictactoe::Studying</name>
    <message>
        <source>No clock is running.</source>
        <translation>Hodiny neběží.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Hra skončila.</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>Není co vzít zpět.</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>Není co zahrát znovu.</translation>
    </message>
    <message>
        <source>This is the end of the line.</source>
        <translation>Tady varianta končí.</translation>
    </message>
    <message>
        <source>There is no variation up to here.</source>
        <translation>Až sem žádná varianta neodbočuje.</translation>
    </message>
    <message>
        <source>This is the main line already.</source>
        <translation>Tohle už hlavní varianta je.</translation>
    </message>
    <message>
        <source>Choose the first move to delete.</source>
        <translation>Vyber tah, od kterého se má mazat.</translation>
    </message>
    <message>
        <source>The moves that were really played stay.</source>
        <translation>Skutečně odehrané tahy smazat nejde.</translation>
    </message>
    <message>
        <source>This is now the main line.</source>
        <translation>Tohle je teď hlavní varianta.</translation>
    </message>
    <message>
        <source>The variation is deleted. Undo brings it back.</source>
        <translation>Varianta je smazaná. Obnovíš ji příkazem Zpět.</translation>
    </message>
    <message>
        <source>Wait a moment: the computer is thinking.</source>
        <translation>Chvilku počkej: počítač přemýšlí.</translation>
    </message>
    <message>
        <source>The computer chose a cell that is not free.</source>
        <translation>Počítač zvolil pole, které není volné.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Počítač přemýšlí…</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Dohrát</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Proč?</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Rada</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>Zpět ke hře</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nová hra</translation>
    </message>
    <message>
        <source>There is no line to show.</source>
        <translation>Teď není co ukázat.</translation>
    </message>
    <message>
        <source>Only lessons and puzzles have a solution.</source>
        <translation>Řešení mají jen lekce a úlohy.</translation>
    </message>
    <message>
        <source>Win a game first.</source>
        <translation>Nejdřív vyhraj hru.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>Hra ještě neskončila.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Ukázat</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Další tah</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Skrýt</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Zkusit</translation>
    </message>
    <message>
        <source>Full review</source>
        <translation>Hodnocení</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Všechny hry</translation>
    </message>
    <message>
        <source>Threats are not shown in this game. Ask for a hint or the analysis.</source>
        <translation>V této hře se hrozby neukazují. Zkus radu nebo analýzu.</translation>
    </message>
    <message>
        <source>Now choose a cell, or press Escape.</source>
        <translation>Teď vyber pole, nebo stiskni Escape.</translation>
    </message>
    <message>
        <source>The last change is undone.</source>
        <translation>Poslední změna je vrácena.</translation>
    </message>
    <message>
        <source>In this game the order of the moves matters, so it has no explorer.</source>
        <translation>V této hře záleží na pořadí tahů, a proto pro ni průzkumník není.</translation>
    </message>
    <message>
        <source>This game cannot be turned or mirrored now.</source>
        <translation>Tuto hru teď nelze otočit ani zrcadlit.</translation>
    </message>
    <message>
        <source>A lesson or a puzzle cannot be changed.</source>
        <translation>Lekci ani úlohu nelze měnit.</translation>
    </message>
    <message>
        <source>Search for some words first.</source>
        <translation>Nejdřív vyhledej nějaká slova.</translation>
    </message>
    <message>
        <source>The position is turned to the right.</source>
        <translation>Pozice je otočena doprava.</translation>
    </message>
    <message>
        <source>The position is mirrored.</source>
        <translation>Pozice je zrcadlově převrácena.</translation>
    </message>
    <message>
        <source>No arrow is drawn.</source>
        <translation>Šipka se nekreslí.</translation>
    </message>
    <message>
        <source>There is no continuation, letter or sign here.</source>
        <translation>Není tu žádné pokračování, písmeno ani obrazec.</translation>
    </message>
    <message>
        <source>The study has this position after another order of moves.</source>
        <translation>Rozbor má tuto pozici po jiném pořadí tahů.</translation>
    </message>
    <message>
        <source>The study has this position turned or mirrored.</source>
        <translation>Rozbor má tuto pozici otočenou nebo zrcadlově převrácenou.</translation>
    </message>
    <message>
        <source>Now choose the cell that the arrow points to, or press Escape.</source>
        <translation>Teď vyber pole, na které šipka míří, nebo stiskni Escape.</translation>
    </message>
    <message>
        <source>Every letter, sign and arrow is taken off. Undo brings them back.</source>
        <translation>Všechna písmena, obrazce a šipky jsou pryč. Příkaz Zpět je vrátí.</translation>
    </message>
    <message>
        <source>no letter or sign</source>
        <translation>žádné písmeno ani obrazec</translation>
    </message>
    <message numerus="yes">
        <source>A line of %n move(s) is added. Step forward to see it.</source>
        <translation>
            <numerusform>Přidána varianta o %n tahu. Uvidíš ji, když půjdeš vpřed.</numerusform>
            <numerusform>Přidána varianta o %n tazích. Uvidíš ji, když půjdeš vpřed.</numerusform>
            <numerusform>Přidána varianta o %n tazích. Uvidíš ji, když půjdeš vpřed.</numerusform>
        </translation>
    </message>
    <message>
        <source>The details are changed.</source>
        <translation>Údaje jsou změněny.</translation>
    </message>
    <message>
        <source>No comment holds &quot;%1&quot;.</source>
        <translation>Žádný komentář neobsahuje „%1“.</translation>
    </message>
    <message>
        <source>Only renju allows a pass, and only between the opening and the end.</source>
        <translation>Pasovat lze jen v renju, a to po zahájení a před koncem hry.</translation>
    </message>
    <message>
        <source>offered as the fifth move</source>
        <translation>nabídnuto jako pátý tah</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>povoleno</translation>
    </message>
</context>
<context>
    <name>tictactoe::TrainingDialog</name>
    <message>
        <source>Forget all that the Learner knows about %1?</source>
        <translation>Má Učeň zapomenout všechno, co o této desce ví (%1)?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vymazat paměť</translation>
    </message>
    <message>
        <source>The Learner has forgotten this board.</source>
        <translation>Učeň tuto desku zapomněl.</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Učeň trénuje…</translation>
    </message>
    <message>
        <source>Training has ended.</source>
        <translation>Trénink skončil.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zastavit</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trénovat</translation>
    </message>
    <message>
        <source>It also forgets the shapes that it uses on every board with this line length and rule.</source>
        <translation>Zapomene i tvary, které používá na všech deskách se stejnou délkou řady a stejnými pravidly.</translation>
    </message>
    <message>
        <source>The Learner knows no shapes yet. Play a game against it, or train it.</source>
        <translation>Učeň zatím žádné tvary nezná. Zahraj si s ním, nebo ho trénuj.</translation>
    </message>
    <message>
        <source>Here the Learner is X, and would play on the star. It uses these shapes on boards of every size.</source>
        <translation>Učeň tu má X a zahrál by na hvězdičku. Tyto tvary používá na deskách všech velikostí.</translation>
    </message>
    <message>
        <source>Games learned</source>
        <translation>Odehrané hry</translation>
    </message>
    <message>
        <source>Test games not lost</source>
        <translation>Neprohrané zkušební hry</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Training has failed.</source>
        <translation>Trénink se nezdařil.</translation>
    </message>
</context>
<context>
    <name>tictactoe::TrashDialog</name>
    <message>
        <source>Trash</source>
        <translation>Koš</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Vrátit</translation>
    </message>
    <message>
        <source>The trash is empty.</source>
        <translation>Koš je prázdný.</translation>
    </message>
    <message>
        <source>What is deleted, reset or saved over stays here for 30 days.</source>
        <translation>Co smažeš, vynuluješ nebo přepíšeš, zůstane tady ještě 30 dní.</translation>
    </message>
    <message>
        <source>It cannot be brought back. %1</source>
        <translation>Vrátit to nejde. %1</translation>
    </message>
    <message>
        <source>It is back.</source>
        <translation>Je to zpátky.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Watching</name>
    <message>
        <source>You are watching. Step back to try a move of your own.</source>
        <translation>Teď se jen díváš. Vlastní tah můžeš zkusit, když se vrátíš o tah zpět.</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Od začátku</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Jeden tah</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>První hráč</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Druhý hráč</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rychlost</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Nízká</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Běžná</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Vysoká</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Nejvyšší</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Počet her</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Remízy</translation>
    </message>
    <message>
        <source>Games left</source>
        <translation>Zbývá her</translation>
    </message>
    <message>
        <source>Openings: %1. Each is played from both sides.</source>
        <translation>Počet zahájení: %1. Každé se hraje za obě strany.</translation>
    </message>
    <message>
        <source>The first player&apos;s score is %1%, give or take %2.</source>
        <translation>První hráč má úspěšnost %1&#xa0;%, plus minus %2.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Žádná</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Ze souboru…</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Sekund na tah</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Zahájení</translation>
    </message>
    <message>
        <source>The first player&apos;s percentage, give or take %1</source>
        <translation>Úspěšnost prvního hráče v procentech, plus minus %1</translation>
    </message>
    <message>
        <source>% ± %1</source>
        <translation>% ± %1</translation>
    </message>
</context>
</TS>
