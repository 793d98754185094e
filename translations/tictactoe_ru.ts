<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name>BoardScene</name>
    <message>
        <source>move %1</source>
        <translation>ход %1</translation>
    </message>
</context>
<context>
    <name>ChoiceBar</name>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Play as</source>
        <translation>Играешь за</translation>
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
        <source>estimated at %1%</source>
        <translation>оценка %1 %</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>ничья</translation>
    </message>
    <message>
        <source>win in %1</source>
        <translation>победа за %1</translation>
    </message>
    <message>
        <source>loss in %1</source>
        <translation>поражение за %1</translation>
    </message>
    <message numerus="yes">
        <source>Analysis: the best result is a %1, from %n cell(s).</source>
        <translation>
            <numerusform>Анализ: лучший исход — %1, к нему ведёт %n клетка.</numerusform>
            <numerusform>Анализ: лучший исход — %1, к нему ведут %n клетки.</numerusform>
            <numerusform>Анализ: лучший исход — %1, к нему ведут %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best moves, by estimate: %1.</source>
        <translation>Лучшие ходы по оценке: %1.</translation>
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
        <source>Board: %1x%1, %2 in a row</source>
        <translation>Поле: %1x%1, %2 в ряд</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Ходов: %1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Результат: %1</translation>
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
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>The game is opened up to there.</source>
        <translation>Партия открыта до этого места.</translation>
    </message>
    <message>
        <source>No board is named, so it is taken to be %1.</source>
        <translation>Поле не указано, поэтому взято %1.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Там пусто.</translation>
    </message>
    <message>
        <source>It is larger than 1 MB.</source>
        <translation>Размер больше 1 МБ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a .psq record nor pos notation.</source>
        <translation>«%1» — не запись .psq и не нотация pos.</translation>
    </message>
    <message>
        <source>The board %1 is not square.</source>
        <translation>Поле %1 не квадратное.</translation>
    </message>
    <message>
        <source>The board %1 is not between 3x3 and 100x100.</source>
        <translation>Поле %1 не входит в пределы от 3x3 до 100x100.</translation>
    </message>
    <message>
        <source>The line length %1 is not between 3 and the size of the board.</source>
        <translation>Длина линии %1 не входит в пределы от 3 до размера поля.</translation>
    </message>
    <message>
        <source>It has format version %1, from a newer version of the game.</source>
        <translation>Версия формата %1 — из более новой версии игры.</translation>
    </message>
    <message>
        <source>The settings &quot;%1&quot; cannot be read.</source>
        <translation>Не удалось прочитать параметры «%1».</translation>
    </message>
    <message>
        <source>Move %1 (%2) is off the board.</source>
        <translation>Ход %1 (%2) сделан за пределами поля.</translation>
    </message>
    <message>
        <source>Move %1 (%2) is on a taken cell.</source>
        <translation>Ход %1 (%2) сделан в занятую клетку.</translation>
    </message>
    <message>
        <source>Move %1 (%2) comes after a win.</source>
        <translation>Ход %1 (%2) сделан после победы.</translation>
    </message>
    <message>
        <source>Move %1 (%2) cannot be read.</source>
        <translation>Не удалось прочитать ход %1 (%2).</translation>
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
        <source>This game is also called noughts and crosses. Five in a row is a different game; you will find it in the Board menu, with boards up to 100×100. There, a longer run wins too, and it is a draw as soon as no line can be completed.</source>
        <translation>Эту игру знают и под английским названием tic-tac-toe. «Пять в ряд» — другая игра; она есть в меню «Поле», как и поля до 100×100. Там побеждает и более длинный ряд, а ничья наступает, как только ни одну линию уже нельзя собрать.</translation>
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
        <source>Tab: go to the next control. The board is one stop.</source>
        <translation>Tab: перейти к следующему элементу. Всё поле — одна остановка.</translation>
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
        <source>Up to 4×4, the analysis shows whether each free cell wins, draws or loses, and in how many of the winner&apos;s moves. On larger boards it numbers the best few moves, which are estimates.</source>
        <translation>На полях до 4×4 анализ показывает для каждой свободной клетки, ведёт ли она к победе, ничьей или поражению и за сколько ходов победителя. На полях побольше он нумерует несколько лучших ходов, и это лишь оценки.</translation>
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
        <source>A hint frames a good cell and says why. After a game, the review finds the move that decided it, and lets you try again from there.</source>
        <translation>Подсказка обводит хорошую клетку и объясняет почему. Разбор после партии находит решающий ход и позволяет переиграть с этого места.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Крестики-нолики</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Reset score</source>
        <translation>Сбросить счёт</translation>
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
        <source>Review the game…</source>
        <translation>Разобрать партию…</translation>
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
        <source>Row %1, column %2, %3</source>
        <translation>Строка %1, столбец %2, %3</translation>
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
        <source>The size goes from 3 to 100, and the line from 3 to the size. A longer run wins too.</source>
        <translation>Размер — от 3 до 100, линия — от 3 до размера поля. Более длинный ряд тоже побеждает.</translation>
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
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Разбор партии</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход выполнения</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Who stood better after each move</source>
        <translation>У кого был перевес после каждого хода</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Переиграть отсюда</translation>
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
    <message numerus="yes">
        <source>Opened a game of %n move(s): %1. It does not count in the scores.</source>
        <translation>
            <numerusform>Открыта партия из %n хода: %1. В счёт она не идёт.</numerusform>
            <numerusform>Открыта партия из %n ходов: %1. В счёт она не идёт.</numerusform>
            <numerusform>Открыта партия из %n ходов: %1. В счёт она не идёт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying again from move %1.</source>
        <translation>Переигрываем с хода %1.</translation>
    </message>
    <message>
        <source>The computer was about to win, so your streak has ended.</source>
        <translation>Компьютер вот-вот выиграл бы, поэтому твоя серия прервана.</translation>
    </message>
    <message>
        <source>The Learner learns slowly here, as positions seldom repeat.</source>
        <translation>Здесь Ученик учится медленно: позиции редко повторяются.</translation>
    </message>
    <message>
        <source>That cell is off the board.</source>
        <translation>Эта клетка за пределами поля.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is taken by %3.</source>
        <translation>Строка %1, столбец %2: там уже стоит %3.</translation>
    </message>
    <message>
        <source>The game is over. Press N for a new game.</source>
        <translation>Игра окончена. Чтобы начать новую, нажми N.</translation>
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
        <source>A stored file was damaged. What could be read is kept, and a copy of the file is at %1</source>
        <translation>Файл с данными был повреждён. Всё, что удалось прочитать, сохранено, а копия файла лежит здесь: %1</translation>
    </message>
    <message>
        <source>You can play, but nothing is saved to this file, because a newer version of the game wrote it: %1</source>
        <translation>Играть можно, но в этот файл ничего не сохраняется, потому что его записала более новая версия игры: %1</translation>
    </message>
    <message>
        <source>You can play, but your results cannot be saved to %1</source>
        <translation>Играть можно, но результаты не удаётся сохранить в %1</translation>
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
    <name>tictactoe::BoardCommands</name>
    <message>
        <source>Digits play only on 3×3. Press G to go to a cell.</source>
        <translation>Цифрами можно ходить только на 3×3. Чтобы перейти к клетке, нажми G.</translation>
    </message>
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
</context>
<context>
    <name>tictactoe::ChoiceBar</name>
    <message>
        <source>Against the computer</source>
        <translation>Против компьютера</translation>
    </message>
    <message>
        <source>X (you start)</source>
        <translation>X (начинаешь ты)</translation>
    </message>
    <message>
        <source>O (the computer starts)</source>
        <translation>O (начинает компьютер)</translation>
    </message>
</context>
<context>
    <name>tictactoe::Coach</name>
    <message>
        <source>The analysis waits for your turn.</source>
        <translation>Анализ ждёт твоего хода.</translation>
    </message>
    <message>
        <source>The analysis is on.</source>
        <translation>Анализ включён.</translation>
    </message>
    <message>
        <source>The analysis is off.</source>
        <translation>Анализ выключен.</translation>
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
        <source>With help, this game cannot extend your streak.</source>
        <translation>С помощью тренера эта партия не продлит твою серию.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Идёт анализ…</translation>
    </message>
</context>
<context>
    <name>tictactoe::CoachCommands</name>
    <message>
        <source>There are no moves to review yet.</source>
        <translation>Пока нечего разбирать.</translation>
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
        <source>Games (*.psq);;All files (*)</source>
        <translation>Партии (*.psq);;Все файлы (*)</translation>
    </message>
    <message>
        <source>The game is saved as %1.</source>
        <translation>Партия сохранена как %1.</translation>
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
    <name>tictactoe::ReviewDialog</name>
    <message>
        <source>Reviewing the game…</source>
        <translation>Идёт разбор партии…</translation>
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
