<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name>BoardScene</name>
    <message>
        <source>move %1</source>
        <translation>ход %1</translation>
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
        <translation>Ходи сюда — %1: это победа (%2).</translation>
    </message>
    <message>
        <source>Play %1: it blocks %2.</source>
        <translation>Ходи сюда — %1: это перекрывает линию соперника (%2).</translation>
    </message>
    <message>
        <source>Play %1: it makes a fork on %2.</source>
        <translation>Ходи сюда — %1: это создаёт вилку (%2).</translation>
    </message>
    <message>
        <source>Play %1: it stops a fork on %2.</source>
        <translation>Ходи сюда — %1: это не даёт поставить вилку (%2).</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it starts a forced win in %n move(s).</source>
        <translation>
            <numerusform>Ходи сюда — %1: это форсированный выигрыш за %n ход.</numerusform>
            <numerusform>Ходи сюда — %1: это форсированный выигрыш за %n хода.</numerusform>
            <numerusform>Ходи сюда — %1: это форсированный выигрыш за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it keeps the draw.</source>
        <translation>Ходи сюда — %1: это сохраняет ничью.</translation>
    </message>
    <message>
        <source>Play %1: the game is lost, and this holds out longest.</source>
        <translation>Ходи сюда — %1: партия проиграна, но так можно продержаться дольше всего.</translation>
    </message>
    <message>
        <source>Play %1: the game is lost, and this seems to resist best.</source>
        <translation>Ходи сюда — %1: партия проиграна, но это, похоже, самая упорная защита.</translation>
    </message>
    <message>
        <source>Play %1: it looks best, though nothing is proved.</source>
        <translation>Ходи сюда — %1: похоже, это лучший ход, хотя это не доказано.</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>рекомендуется</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>ничья</translation>
    </message>
    <message>
        <source>choice %1</source>
        <translation>вариант %1</translation>
    </message>
    <message>
        <source>%1 can win at %2.</source>
        <translation>%1 может выиграть: %2.</translation>
    </message>
    <message>
        <source>%1 can make a fork at %2.</source>
        <translation>%1 может поставить вилку: %2.</translation>
    </message>
    <message>
        <source>There are no threats.</source>
        <translation>Угроз нет.</translation>
    </message>
    <message>
        <source>%1 can win here</source>
        <translation>%1 может здесь выиграть</translation>
    </message>
    <message>
        <source>%1 can make a fork here</source>
        <translation>%1 может здесь поставить вилку</translation>
    </message>
    <message>
        <source>It wins.</source>
        <translation>Победный ход.</translation>
    </message>
    <message>
        <source>A best move.</source>
        <translation>Один из лучших ходов.</translation>
    </message>
    <message>
        <source>It looks best.</source>
        <translation>Похоже, лучший ход.</translation>
    </message>
    <message>
        <source>A good move.</source>
        <translation>Хороший ход.</translation>
    </message>
    <message>
        <source>It looks good.</source>
        <translation>Похоже, хороший ход.</translation>
    </message>
    <message>
        <source>It looks like a mistake.</source>
        <translation>Похоже на ошибку.</translation>
    </message>
    <message>
        <source>It lets a win go.</source>
        <translation>Этот ход упускает победу.</translation>
    </message>
    <message>
        <source>It seems to let a win go.</source>
        <translation>Похоже, этот ход упускает победу.</translation>
    </message>
    <message>
        <source>It loses the game.</source>
        <translation>Этот ход проигрывает.</translation>
    </message>
    <message>
        <source>It seems to lose the game.</source>
        <translation>Похоже, этот ход проигрывает.</translation>
    </message>
    <message>
        <source>The game was already lost.</source>
        <translation>Партия уже была проиграна.</translation>
    </message>
    <message>
        <source>The game seems already lost.</source>
        <translation>Похоже, партия уже была проиграна.</translation>
    </message>
    <message>
        <source>Better was %1.</source>
        <translation>Лучше было: %1.</translation>
    </message>
    <message>
        <source>The deciding move: %1</source>
        <translation>Решающий ход: %1</translation>
    </message>
    <message>
        <source>No move lost the game or let a win go.</source>
        <translation>Ни один ход не проиграл партию и не упустил победу.</translation>
    </message>
    <message>
        <source>The game is level.</source>
        <translation>Игра равная.</translation>
    </message>
    <message>
        <source>%1 has a forced win.</source>
        <translation>У %1 форсированный выигрыш.</translation>
    </message>
    <message>
        <source>%1 stands better.</source>
        <translation>У %1 перевес.</translation>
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
        <translation type="unfinished">оценка %1 % {1?}</translation>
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
        <translation>С кем играть: %1.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>ИМЯ</translation>
    </message>
    <message>
        <source>Your mark against the computer. X starts.</source>
        <translation>Твой знак в игре с компьютером. Начинает X.</translation>
    </message>
    <message>
        <source>The side of the board, from 3 to 100.</source>
        <translation>Сторона поля, от 3 до 100.</translation>
    </message>
    <message>
        <source>How many in a row win, from 3 to the size. Otherwise 5, or the size.</source>
        <translation>Сколько знаков в ряд нужно для победы, от 3 до размера поля. Иначе 5 или вся сторона.</translation>
    </message>
    <message>
        <source>Hard&apos;s level above 4×4, from 1 to 8.</source>
        <translation>Сила высокой сложности на полях больше 4×4, от 1 до 8.</translation>
    </message>
    <message>
        <source>The language, instead of the stored or the system&apos;s one.</source>
        <translation>Язык вместо сохранённого или системного.</translation>
    </message>
    <message>
        <source>Makes the computer&apos;s choices repeatable.</source>
        <translation>Делает выбор компьютера повторяемым.</translation>
    </message>
    <message>
        <source>Keeps all stored data in this folder.</source>
        <translation>Хранит все данные в этой папке.</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>ПАПКА</translation>
    </message>
    <message>
        <source>Prints the review of a saved game, and exits.</source>
        <translation>Выводит разбор сохранённой партии и завершается.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ФАЙЛ</translation>
    </message>
    <message>
        <source>Prints this help, and exits.</source>
        <translation>Выводит эту справку и завершается.</translation>
    </message>
    <message>
        <source>Prints the version, and exits.</source>
        <translation>Выводит версию и завершается.</translation>
    </message>
    <message>
        <source>Usage: tictactoe [options] [saved game]</source>
        <translation>Использование: tictactoe [параметры] [сохранённая партия]</translation>
    </message>
    <message>
        <source>--line %1 needs a --size of at least %1.</source>
        <translation>Для --line %1 нужен --size не меньше %1.</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not &quot;%1&quot;.</source>
        <translation>--data-dir ожидает папку, а не «%1».</translation>
    </message>
    <message>
        <source>Only one game can be opened, not also &quot;%1&quot;.</source>
        <translation>Открыть можно только одну партию, «%1» — лишнее.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 ожидает одно из значений %2, а не «%3».</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 ожидает целое число от %2 до %3, а не «%4».</translation>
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
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Это не обычный файл.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>Не удалось открыть %1. %2</translation>
    </message>
    <message>
        <source>Cannot paste a game. %1</source>
        <translation>Не удалось вставить партию. %1</translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation>Не удалось сохранить %1. %2</translation>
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
        <translation>Справка</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>X and O take turns to mark a free cell, and X starts. Three marks in a row, a column or a diagonal win. A full board without a line is a draw.</source>
        <translation>X и O по очереди занимают свободные клетки, начинает X. Побеждают три знака в строке, столбце или на диагонали. Если поле заполнено, а линии нет, это ничья.</translation>
    </message>
    <message>
        <source>Each board has its own score. A win or a draw against the computer extends your streak at that difficulty, and a loss ends it. So does starting over when the computer can win with its next move whatever you do.</source>
        <translation>У каждого поля свой счёт. Победа или ничья в игре с компьютером продлевает твою серию на этой сложности, а поражение её прерывает. Прервётся она и в том случае, если начать заново, когда компьютер может выиграть следующим ходом при любом твоём ответе.</translation>
    </message>
    <message>
        <source>An unfinished game is saved after each move, and goes on at the next start.</source>
        <translation>Неоконченная партия сохраняется после каждого хода и продолжается при следующем запуске.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Arrows: move on the board. Home and End go to the ends of the row, and Page Up and Page Down move ten rows.</source>
        <translation>Стрелки: двигаться по полю. Home и End ведут к краям строки, Page Up и Page Down сдвигают на десять строк.</translation>
    </message>
    <message>
        <source>Enter or Space: play the cell.</source>
        <translation>Enter или пробел: сделать ход в клетку.</translation>
    </message>
    <message>
        <source>1 to 9: play a cell on 3×3, as on a phone: 1 is top left, 5 the centre and 9 bottom right.</source>
        <translation>От 1 до 9: сделать ход на поле 3×3, как на телефоне: 1 — слева вверху, 5 — в центре, 9 — справа внизу.</translation>
    </message>
    <message>
        <source>F10: open the menus.</source>
        <translation>F10: открыть меню.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>Easy picks any free cell.</source>
        <translation>На лёгкой сложности компьютер выбирает любую свободную клетку.</translation>
    </message>
    <message>
        <source>Blocker wins if it can, blocks a line that you would complete next move, and otherwise picks any free cell.</source>
        <translation>Защитник выигрывает, если может, перекрывает линию, которую ты соберёшь следующим ходом, а иначе выбирает любую свободную клетку.</translation>
    </message>
    <message>
        <source>Medium always wins or blocks when it can. Otherwise it plays a best move two times in three, and a random one the third time, so a fork can beat it.</source>
        <translation>На средней сложности компьютер всегда выигрывает или перекрывает линию, если может. Иначе в двух случаях из трёх он делает лучший ход, а в третьем — случайный, так что его можно обыграть вилкой.</translation>
    </message>
    <message>
        <source>Hard plays perfectly on 3×3 and 4×4. On larger boards it looks ahead, and you choose its strength from 1 to 8.</source>
        <translation>На высокой сложности компьютер безошибочно играет на полях 3×3 и 4×4. На полях побольше он считает вперёд, а его силу можно выбрать от 1 до 8.</translation>
    </message>
    <message>
        <source>The Learner starts with only the rules, and remembers each finished game against it. You can train it from the Coach menu. On large boards it learns slowly.</source>
        <translation>Ученик сначала знает только правила и запоминает каждую доигранную с ним партию. Потренировать его можно из меню «Тренер». На больших полях он учится медленно.</translation>
    </message>
    <message>
        <source>Tactics for 3×3</source>
        <translation>Тактика для 3×3</translation>
    </message>
    <message>
        <source>Look for a win first, then for a block, and only then for the rest.</source>
        <translation>Сначала ищи победу, потом — что нужно перекрыть, и только затем всё остальное.</translation>
    </message>
    <message>
        <source>Open in a corner: the centre is then O&apos;s only safe reply.</source>
        <translation>Начинай с угла: тогда единственный безопасный ответ для O — центр.</translation>
    </message>
    <message>
        <source>The centre lies on four lines, a corner on three and an edge on two.</source>
        <translation>Через центр проходят четыре линии, через угол — три, через середину стороны — две.</translation>
    </message>
    <message>
        <source>A fork makes two threats at once. It is the only way past someone who always blocks.</source>
        <translation>Вилка создаёт сразу две угрозы. Только так можно обыграть того, кто всегда перекрывает линии.</translation>
    </message>
    <message>
        <source>When X holds opposite corners and O the centre, O must play an edge, which forces X to block. A corner loses.</source>
        <translation>Если у X противоположные углы, а у O центр, O должен пойти в середину стороны и заставить X защищаться. Ход в угол проигрывает.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>A small mark in the corner of a cell shows a threat: that side would win or make a fork there.</source>
        <translation>Маленький знак в углу клетки показывает угрозу: эта сторона может там выиграть или поставить вилку.</translation>
    </message>
    <message>
        <source>A game in which you used undo, a hint, the analysis or the threats counts in the score, but cannot extend a streak.</source>
        <translation>Партия с отменой хода, подсказкой, анализом или показом угроз идёт в счёт, но не может продлить серию.</translation>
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
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить ход</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть ход</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Copy game</source>
        <translation>Копировать партию</translation>
    </message>
    <message>
        <source>Paste game</source>
        <translation>Вставить партию</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <translation>Статистика…</translation>
    </message>
    <message>
        <source>Reset score…</source>
        <translation>Сбросить счёт…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Classic 3×3</source>
        <translation>Классическое 3×3</translation>
    </message>
    <message>
        <source>4×4</source>
        <translation>4×4</translation>
    </message>
    <message>
        <source>6×6, four in a row</source>
        <translation>6×6, четыре в ряд</translation>
    </message>
    <message>
        <source>Five in a row on 15×15</source>
        <translation>Пять в ряд на 15×15</translation>
    </message>
    <message>
        <source>Five in a row on 20×20</source>
        <translation>Пять в ряд на 20×20</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Своё…</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Крупнее</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Мельче</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>Обычный размер</translation>
    </message>
    <message>
        <source>Go to a cell…</source>
        <translation>Перейти к клетке…</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>Перейти к последнему ходу</translation>
    </message>
    <message>
        <source>Go to the next X</source>
        <translation>Перейти к следующему X</translation>
    </message>
    <message>
        <source>Go to the previous X</source>
        <translation>Перейти к предыдущему X</translation>
    </message>
    <message>
        <source>Go to the next O</source>
        <translation>Перейти к следующему O</translation>
    </message>
    <message>
        <source>Go to the previous O</source>
        <translation>Перейти к предыдущему O</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Вернуться назад</translation>
    </message>
    <message>
        <source>Read the whole board</source>
        <translation>Прочитать всё поле</translation>
    </message>
    <message>
        <source>Read the row</source>
        <translation>Прочитать строку</translation>
    </message>
    <message>
        <source>Read the column</source>
        <translation>Прочитать столбец</translation>
    </message>
    <message>
        <source>Read the diagonal down to the right</source>
        <translation>Прочитать диагональ вправо вниз</translation>
    </message>
    <message>
        <source>Read the diagonal down to the left</source>
        <translation>Прочитать диагональ влево вниз</translation>
    </message>
    <message>
        <source>Read the score</source>
        <translation>Прочитать счёт</translation>
    </message>
    <message>
        <source>Repeat the last message</source>
        <translation>Повторить последнее сообщение</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Show analysis</source>
        <translation>Показывать анализ</translation>
    </message>
    <message>
        <source>Show threats</source>
        <translation>Показывать угрозы</translation>
    </message>
    <message>
        <source>Read the threats</source>
        <translation>Прочитать угрозы</translation>
    </message>
    <message>
        <source>Show the move list</source>
        <translation>Показывать список ходов</translation>
    </message>
    <message>
        <source>Show move numbers</source>
        <translation>Показывать номера ходов</translation>
    </message>
    <message>
        <source>Train the Learner…</source>
        <translation>Тренировать Ученика…</translation>
    </message>
    <message>
        <source>Forget what the Learner knows…</source>
        <translation>Забыть всё, что знает Ученик…</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Numpad in its own shape (7 is top left)</source>
        <translation>Цифровой блок по его форме (7 — слева вверху)</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлые</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмные</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Высокая контрастность</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>About Tic-Tac-Toe</source>
        <translation>Об игре «Крестики-нолики»</translation>
    </message>
    <message>
        <source>About Qt</source>
        <translation>О Qt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Поле</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Перейти</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Прочитать</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык (Language)</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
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
        <translation>Крестики-нолики</translation>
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
        <translation>пусто</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>строка %1, столбец %2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>row %1, columns %2 to %3</source>
        <translation>строка %1, столбцы с %2 по %3</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>столбец %1</translation>
    </message>
    <message>
        <source>column %1, rows %2 to %3</source>
        <translation>столбец %1, строки с %2 по %3</translation>
    </message>
    <message>
        <source>the diagonal from %1 to %2</source>
        <translation>диагональ от клетки %1 до клетки %2</translation>
    </message>
    <message>
        <source>the diagonal from the top left</source>
        <translation>диагональ из левого верхнего угла</translation>
    </message>
    <message>
        <source>the diagonal from the top right</source>
        <translation>диагональ из правого верхнего угла</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>%1×%1, %2 in a row</source>
        <translation>%1×%1, %2 в ряд</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Два игрока</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкая</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Защитник</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Высокая</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Hard (unbeatable)</source>
        <translation>Высокая (не обыграть)</translation>
    </message>
    <message>
        <source>%1, strength %2</source>
        <translation>%1, сила %2</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Победа %1</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Строка %1, столбец %2</translation>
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
            <numerusform>%n минута</numerusform>
            <numerusform>%n минуты</numerusform>
            <numerusform>%n минут</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n секунда</numerusform>
            <numerusform>%n секунды</numerusform>
            <numerusform>%n секунд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NumberPairDialog</name>
    <message>
        <source>Custom board</source>
        <translation>Своё поле</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Размер поля</translation>
    </message>
    <message>
        <source>Marks in a row to win</source>
        <translation>Знаков в ряд для победы</translation>
    </message>
    <message>
        <source>Go to a cell</source>
        <translation>Перейти к клетке</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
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
            <numerusform>%n пустая</numerusform>
            <numerusform>%n пустые</numerusform>
            <numerusform>%n пустых</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Строка %1: %2.</translation>
    </message>
    <message>
        <source>Column %1: %2.</source>
        <translation>Столбец %1: %2.</translation>
    </message>
    <message>
        <source>Down to the right from %1: %2.</source>
        <translation>Вправо вниз от клетки %1: %2.</translation>
    </message>
    <message>
        <source>Down to the left from %1: %2.</source>
        <translation>Влево вниз от клетки %1: %2.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>строка %1, столбец %2</translation>
    </message>
    <message>
        <source>row %1, columns %2</source>
        <translation>строка %1, столбцы %2</translation>
    </message>
    <message>
        <source>%1 has no marks.</source>
        <translation>У %1 нет знаков.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n mark(s): %2.</source>
        <translation>
            <numerusform>У %1 %n знак: %2.</numerusform>
            <numerusform>У %1 %n знака: %2.</numerusform>
            <numerusform>У %1 %n знаков: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>X wins</source>
        <translation>Победы X</translation>
    </message>
    <message>
        <source>O wins</source>
        <translation>Победы O</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Longest unbeaten streak</source>
        <translation>Лучшая серия без поражений</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Текущая серия</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>здесь %1</translation>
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
        <translation>Ничья.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 побеждает!</translation>
    </message>
    <message>
        <source>The computer (%1) wins.</source>
        <translation>Побеждает компьютер (%1).</translation>
    </message>
    <message>
        <source>You (%1) win!</source>
        <translation>Ты побеждаешь (%1)!</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Компьютер думает…</translation>
    </message>
    <message>
        <source>%1&apos;s turn.</source>
        <translation>Ходит %1.</translation>
    </message>
    <message>
        <source>Your turn (%1).</source>
        <translation>Твой ход (%1).</translation>
    </message>
    <message>
        <source>The computer&apos;s turn (%1).</source>
        <translation>Ходит компьютер (%1).</translation>
    </message>
    <message>
        <source>%1 wins with %2.</source>
        <translation>%1 побеждает: %2.</translation>
    </message>
    <message>
        <source>It is a draw: no line can be completed any more.</source>
        <translation>Ничья: ни одну линию уже нельзя собрать.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 ходит: %2.</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>Новая игра.</translation>
    </message>
    <message>
        <source>New game: %1.</source>
        <translation>Новая игра: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your game goes on after %n move(s).</source>
        <translation>
            <numerusform>Твоя партия продолжается после %n хода.</numerusform>
            <numerusform>Твоя партия продолжается после %n ходов.</numerusform>
            <numerusform>Твоя партия продолжается после %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer was about to win, so your streak has ended.</source>
        <translation>Компьютер вот-вот выиграл бы, поэтому твоя серия прервана.</translation>
    </message>
    <message>
        <source>That cell is off the board.</source>
        <translation>Эта клетка за пределами поля.</translation>
    </message>
    <message>
        <source>Wait a moment: the computer is thinking.</source>
        <translation>Подожди немного: компьютер думает.</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>Нет хода, который можно вернуть.</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>Нет хода, который можно отменить.</translation>
    </message>
    <message>
        <source>Taken back: %1.</source>
        <translation>Отменено: %1.</translation>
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
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>For two players, wins are X&apos;s and losses are O&apos;s wins.</source>
        <translation>Для двух игроков победы — это победы X, а поражения — победы O.</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Пока не доиграно ни одной партии.</translation>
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
        <translation>Тренировка Ученика</translation>
    </message>
    <message>
        <source>Games to play</source>
        <translation>Число партий</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход выполнения</translation>
    </message>
    <message>
        <source>Share of test games not lost</source>
        <translation>Доля непроигранных проверочных партий</translation>
    </message>
    <message>
        <source>Test results</source>
        <translation>Результаты проверок</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Забыть</translation>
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
        <translation>Ещё не сделано ни одного хода.</translation>
    </message>
    <message>
        <source>There is nowhere to go back to.</source>
        <translation>Возвращаться некуда.</translation>
    </message>
    <message>
        <source>There is no %1 on the board.</source>
        <translation>На поле нет ни одного %1.</translation>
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
        <translation>Против компьютера</translation>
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
        <translation>Анализ ждёт твоего хода.</translation>
    </message>
    <message>
        <source>Threats are shown.</source>
        <translation>Угрозы показаны.</translation>
    </message>
    <message>
        <source>Threats are hidden.</source>
        <translation>Угрозы скрыты.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Идёт анализ…</translation>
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
        <translation>Партия скопирована.</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Сохранить партию</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>The game is saved as %1.</source>
        <translation>Партия сохранена как %1.</translation>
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
        <translation>Эта партия не окончена. Бросить её?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Бросить партию</translation>
    </message>
    <message>
        <source>Set all scores and streaks, on every board, to zero?</source>
        <translation>Обнулить весь счёт и все серии на всех полях?</translation>
    </message>
    <message>
        <source>Reset score</source>
        <translation>Сбросить счёт</translation>
    </message>
    <message>
        <source>All scores and streaks are zero.</source>
        <translation>Весь счёт и все серии обнулены.</translation>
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
        <translation>Свободная программа под лицензией MIT. Использует Qt %1 под лицензией GNU LGPL версии 3.</translation>
    </message>
    <message>
        <source>The Czech and Russian translations are model-made.</source>
        <translation>Чешский и русский переводы сделаны языковой моделью.</translation>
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
        <translation>Без поражений</translation>
    </message>
    <message>
        <source>All lost</source>
        <translation>Одни поражения</translation>
    </message>
    <message>
        <source>Forget all that the Learner knows about %1?</source>
        <translation>Забыть всё, что Ученик знает о поле %1?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Забыть</translation>
    </message>
    <message>
        <source>The Learner has forgotten this board.</source>
        <translation>Ученик забыл это поле.</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Идёт тренировка…</translation>
    </message>
    <message>
        <source>Training has ended.</source>
        <translation>Тренировка окончена.</translation>
    </message>
    <message numerus="yes">
        <source>After %n game(s), against Blocker: won %1, drew %2, lost %3.</source>
        <translation>
            <numerusform>После %n партии, против Защитника: побед %1, ничьих %2, поражений %3.</numerusform>
            <numerusform>После %n партий, против Защитника: побед %1, ничьих %2, поражений %3.</numerusform>
            <numerusform>После %n партий, против Защитника: побед %1, ничьих %2, поражений %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board: %1. Games learned: %2. Positions remembered: %3 of at most %4.</source>
        <translation>Поле: %1. Изучено партий: %2. Позиций в памяти: %3 из %4 возможных.</translation>
    </message>
    <message>
        <source>The Learner trains against itself, and is tested against Blocker.</source>
        <translation>Ученик тренируется сам с собой, а проверяется в партиях против Защитника.</translation>
    </message>
    <message>
        <source>It learns slowly here, as positions seldom repeat.</source>
        <translation>Здесь он учится медленно: позиции редко повторяются.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Тренировать</translation>
    </message>
</context>
</TS>
