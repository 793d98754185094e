<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name>BadgeText</name>
    <message>
        <source>First win</source>
        <translation>Первая победа</translation>
    </message>
    <message>
        <source>Beat the computer without help.</source>
        <translation>Обыграй компьютер без помощи тренера.</translation>
    </message>
    <message>
        <source>First fork</source>
        <translation>Первая вилка</translation>
    </message>
    <message>
        <source>Win a game with a fork of your own.</source>
        <translation>Поставь вилку и выиграй партию.</translation>
    </message>
    <message>
        <source>Rock solid</source>
        <translation>Крепкий орешек</translation>
    </message>
    <message>
        <source>Draw ten games against Hard on 3×3.</source>
        <translation>Десять раз сыграй вничью со Сложным соперником на поле 3×3.</translation>
    </message>
    <message>
        <source>First five</source>
        <translation>Первая пятёрка</translation>
    </message>
    <message>
        <source>Win a game of five in a row.</source>
        <translation>Выиграй партию в «пять в ряд».</translation>
    </message>
    <message>
        <source>Ready for the club</source>
        <translation>Пора в клуб</translation>
    </message>
    <message>
        <source>Beat Club player, or someone stronger, at five in a row.</source>
        <translation>Обыграй в «пять в ряд» Клубного игрока или кого-нибудь посильнее.</translation>
    </message>
    <message>
        <source>Graduate</source>
        <translation>Выпускник</translation>
    </message>
    <message>
        <source>Finish every lesson.</source>
        <translation>Пройди все уроки.</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>Светлая голова</translation>
    </message>
    <message>
        <source>Solve twenty puzzles.</source>
        <translation>Реши двадцать задач.</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>Целая неделя</translation>
    </message>
    <message>
        <source>Solve the puzzle of the day seven days in a row.</source>
        <translation>Решай задачу дня семь дней подряд.</translation>
    </message>
    <message>
        <source>You have earned a badge: %1.</source>
        <translation>У тебя новая награда: «%1».</translation>
    </message>
</context>
<context>
    <name>BoardScene</name>
    <message>
        <source>move %1</source>
        <translation>ход %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>move %1 of the line shown, by %2</source>
        <translation>%1-й ход показанного варианта, ходит %2</translation>
    </message>
</context>
<context>
    <name>CellDialog</name>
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
    <name>CoachText</name>
    <message>
        <source>suggested</source>
        <translation>подсказка</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>ничья</translation>
    </message>
    <message>
        <source>choice %1</source>
        <translation>%1-й по силе ход</translation>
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
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>win in %n</source>
        <translation>
            <numerusform>выигрыш за %n ход</numerusform>
            <numerusform>выигрыш за %n хода</numerusform>
            <numerusform>выигрыш за %n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>loss in %n</source>
        <translation>
            <numerusform>проигрыш за %n ход</numerusform>
            <numerusform>проигрыш за %n хода</numerusform>
            <numerusform>проигрыш за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>estimated at %1</source>
        <translation>шансы примерно %1</translation>
    </message>
    <message>
        <source>Best move: %1 (%2).</source>
        <translation>Лучший ход: %1 (%2).</translation>
    </message>
    <message>
        <source>Best move: %1.</source>
        <translation>Лучший ход: %1.</translation>
    </message>
    <message>
        <source>forbidden: %1</source>
        <translation>фол: %1</translation>
    </message>
    <message>
        <source>%1 can make a four here that X may not block</source>
        <translation>здесь %1 может построить четвёрку, а X не сможет её закрыть из-за фола</translation>
    </message>
    <message>
        <source>%1 can win %2.</source>
        <translation>%1 может выиграть ходом %2.</translation>
    </message>
    <message>
        <source>%1 can make a fork %2.</source>
        <translation>%1 может поставить вилку ходом %2.</translation>
    </message>
    <message>
        <source>%1 can make a four %2 that X may not block.</source>
        <translation>%1 может построить четвёрку ходом %2, а X не сможет её закрыть из-за фола.</translation>
    </message>
    <message>
        <source>loses at once</source>
        <translation>сразу проигрывает</translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>Threats are shown.</source>
        <translation>Угрозы показаны.</translation>
    </message>
    <message>
        <source>Threats are hidden.</source>
        <translation>Угрозы скрыты.</translation>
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
        <source>Back at the position itself.</source>
        <translation>Снова исходная позиция.</translation>
    </message>
    <message>
        <source>In this line: %1</source>
        <translation>В этом варианте: %1</translation>
    </message>
    <message>
        <source>The line ends here.</source>
        <translation>Здесь вариант кончается.</translation>
    </message>
    <message>
        <source>The explorer is on.</source>
        <translation>База дебютов включена.</translation>
    </message>
    <message>
        <source>The explorer is off.</source>
        <translation>База дебютов выключена.</translation>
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
        <translation>За кого ты играешь с компьютером. Начинает X.</translation>
    </message>
    <message>
        <source>The side of the board, from 3 to 100.</source>
        <translation>Размер поля, от 3 до 100.</translation>
    </message>
    <message>
        <source>How many in a row win, from 3 to the size. Otherwise 5, or the size.</source>
        <translation>Сколько знаков в ряд нужно для победы, от 3 до размера поля. По умолчанию 5, а на меньшем поле — его размер.</translation>
    </message>
    <message>
        <source>The language, instead of the stored or the system&apos;s one.</source>
        <translation>Язык вместо сохранённого или системного.</translation>
    </message>
    <message>
        <source>Makes the computer&apos;s choices repeatable.</source>
        <translation>При одном и том же числе компьютер выбирает одни и те же ходы.</translation>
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
        <translation>Выводит обзор сохранённой партии и завершает работу.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ФАЙЛ</translation>
    </message>
    <message>
        <source>Prints this help, and exits.</source>
        <translation>Выводит эту справку и завершает работу.</translation>
    </message>
    <message>
        <source>Prints the version, and exits.</source>
        <translation>Выводит версию и завершает работу.</translation>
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
        <translation>Открыть можно только одну партию, аргумент «%1» лишний.</translation>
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
        <translation>Правила игры: %1. Заменяют и правила сохранённой партии.</translation>
    </message>
    <message>
        <source>IN OUT</source>
        <translation>ВХОД ВЫХОД</translation>
    </message>
    <message>
        <source>--rule %1 needs five in a row, not %2.</source>
        <translation>Для --rule %1 нужно пять в ряд, а не %2.</translation>
    </message>
    <message>
        <source>--convert takes two files: one to read and one to write.</source>
        <translation>--convert ожидает два файла: входной и выходной.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is not UTF-8, so it cannot be used. Rename it first.</source>
        <translation>Имя «%1» не в кодировке UTF-8, поэтому его нельзя использовать. Сначала измени его.</translation>
    </message>
    <message>
        <source>Writes every stored game to one SGF file, and exits.</source>
        <translation>Записывает все сохранённые партии в один файл SGF и завершает работу.</translation>
    </message>
    <message>
        <source>OUT.sgf</source>
        <translation>ВЫХОД.sgf</translation>
    </message>
    <message>
        <source>FILE...</source>
        <translation>ФАЙЛ...</translation>
    </message>
    <message>
        <source>Writes OUT even if something that it holds is lost.</source>
        <translation>Записывает ВЫХОД, даже если часть его содержимого пропадёт.</translation>
    </message>
    <message>
        <source>Reads the file&apos;s text in this encoding, such as GB18030 or CP1251.</source>
        <translation>Читает текст файла в этой кодировке, например GB18030 или CP1251.</translation>
    </message>
    <message>
        <source>--encoding takes a name such as UTF-8, GB18030 or CP1251, not &quot;%1&quot;.</source>
        <translation>Для --encoding нужно название вроде UTF-8, GB18030 или CP1251, а не «%1».</translation>
    </message>
    <message>
        <source>--export takes one file whose name ends in .sgf, not &quot;%1&quot;.</source>
        <translation>Для --export нужен один файл с расширением .sgf, а не «%1».</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>Для этого файла не хватает памяти.</translation>
    </message>
    <message>
        <source>Hard&apos;s level above 4×4: a name from Beginner to Champion, 1 to 8, or 7.1 to 7.6.</source>
        <translation>Уровень Сложного соперника на полях больше 4×4: имя от «Малыш» до «Чемпион», число от 1 до 8 или от 7.1 до 7.6.</translation>
    </message>
    <message>
        <source>LEVEL</source>
        <translation>УРОВЕНЬ</translation>
    </message>
    <message>
        <source>--strength takes a name such as Beginner, a whole number from 1 to 8, or 7.1 to 7.6, not &quot;%1&quot;.</source>
        <translation>Для --strength нужно имя вроде «Малыш», целое число от 1 до 8 или число от 7.1 до 7.6, а не «%1».</translation>
    </message>
    <message>
        <source>Prints the proved result and a best move for the end of each game, and exits.</source>
        <translation>Выводит доказанный исход и лучший ход для конца каждой партии и завершает работу.</translation>
    </message>
    <message>
        <source>The time for each game of --solve. Otherwise 5.</source>
        <translation>Время на каждую партию для --solve. По умолчанию 5.</translation>
    </message>
    <message>
        <source>--rule %1 needs --size %2 and --line %3, which can be left out.</source>
        <translation>Для --rule %1 нужны --size %2 и --line %3; их можно не указывать.</translation>
    </message>
    <message>
        <source>--opponent %1 does not play --rule %2.</source>
        <translation>--opponent %1 не играет по --rule %2.</translation>
    </message>
    <message>
        <source>--seconds belongs to --solve.</source>
        <translation>--seconds используется только с --solve.</translation>
    </message>
    <message>
        <source>--seconds takes a number above 0 and up to %1, not &quot;%2&quot;.</source>
        <translation>--seconds принимает число больше 0 и не больше %1, а не «%2».</translation>
    </message>
    <message>
        <source>The solutions could not be written.</source>
        <translation>Не удалось вывести решения.</translation>
    </message>
    <message>
        <source>Only one of --review, --solve, --convert, --export, --import and --explore can be given.</source>
        <translation>Можно указать только один из параметров --review, --solve, --convert, --export, --import и --explore.</translation>
    </message>
    <message>
        <source>Writes the game IN as OUT (.sgf, .lib, .psq, .txt, .png, .svg or .pdf), and exits.</source>
        <translation>Записывает партию из файла ВХОД в файл ВЫХОД (.sgf, .lib, .psq, .txt, .png, .svg или .pdf) и завершает работу.</translation>
    </message>
    <message>
        <source>Adds the games in these files and folders to the library, and exits.</source>
        <translation>Добавляет партии из этих файлов и папок в библиотеку и завершает работу.</translation>
    </message>
    <message>
        <source>Prints what the library&apos;s games played after these moves, such as h8i9, and exits.</source>
        <translation>Выводит, что играли в партиях из библиотеки после этих ходов, например h8i9, и завершает работу.</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>ХОДЫ</translation>
    </message>
    <message>
        <source>The collection to import into, to export or to explore.</source>
        <translation>Коллекция для импорта, экспорта или поиска по позиции.</translation>
    </message>
    <message>
        <source>Explores only this player&apos;s games, and with --side only on that side.</source>
        <translation>Учитывает только партии этого игрока, а с --side — только за эту сторону.</translation>
    </message>
    <message>
        <source>--player belongs to --explore.</source>
        <translation>Параметр --player относится к --explore.</translation>
    </message>
    <message>
        <source>--collection belongs to --import, --export or --explore.</source>
        <translation>Параметр --collection относится к --import, --export или --explore.</translation>
    </message>
    <message>
        <source>--convert writes .sgf, .lib, .psq, .txt, .png, .svg or .pdf, not &quot;%1&quot;.</source>
        <translation>Параметр --convert записывает .sgf, .lib, .psq, .txt, .png, .svg или .pdf, а не «%1».</translation>
    </message>
</context>
<context>
    <name>Converter</name>
    <message>
        <source>Cannot save %1. %2</source>
        <translation>Не удалось сохранить %1. %2</translation>
    </message>
    <message>
        <source>The picture could not be drawn.</source>
        <translation>Не удалось нарисовать картинку.</translation>
    </message>
    <message>
        <source>The picture shows only the main line of the first game.</source>
        <translation>На картинке только главный вариант первой партии.</translation>
    </message>
    <message>
        <source>Nothing is written. Choose another name, or add --replace.</source>
        <translation>Ничего не записано. Выбери другое имя или добавь --replace.</translation>
    </message>
    <message>
        <source>If that is wrong, name the encoding with --encoding.</source>
        <translation>Если это не так, укажи кодировку параметром --encoding.</translation>
    </message>
    <message>
        <source>The PDF shows only the first game.</source>
        <translation>В PDF попала только первая партия.</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Names, details and rule</source>
        <translation>Имена, сведения и правило</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Year-month-day</source>
        <translation>Год-месяц-день</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правила</translation>
    </message>
</context>
<context>
    <name>EncodingText</name>
    <message>
        <source>Unicode (%1)</source>
        <translation>Юникод (%1)</translation>
    </message>
    <message>
        <source>Simplified Chinese (%1)</source>
        <translation>Китайская упрощённая (%1)</translation>
    </message>
    <message>
        <source>Traditional Chinese (%1)</source>
        <translation>Китайская традиционная (%1)</translation>
    </message>
    <message>
        <source>Japanese (%1)</source>
        <translation>Японская (%1)</translation>
    </message>
    <message>
        <source>Korean (%1)</source>
        <translation>Корейская (%1)</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>Кириллица (%1)</translation>
    </message>
    <message>
        <source>Central European (%1)</source>
        <translation>Центральноевропейская (%1)</translation>
    </message>
    <message>
        <source>Western European (%1)</source>
        <translation>Западноевропейская (%1)</translation>
    </message>
    <message>
        <source>Baltic (%1)</source>
        <translation>Балтийская (%1)</translation>
    </message>
    <message>
        <source>Turkish (%1)</source>
        <translation>Турецкая (%1)</translation>
    </message>
    <message>
        <source>Vietnamese (%1)</source>
        <translation>Вьетнамская (%1)</translation>
    </message>
</context>
<context>
    <name>EndingText</name>
    <message>
        <source>It is a draw: no line can be completed any more.</source>
        <translation>Ничья: ни одну линию уже нельзя собрать.</translation>
    </message>
    <message>
        <source>O wins: X&apos;s move is forbidden (%1).</source>
        <translation>Победил O: у X фол (%1).</translation>
    </message>
    <message>
        <source>%1 wins: %2 has run out of time.</source>
        <translation>Победил %1: у %2 кончилось время.</translation>
    </message>
    <message>
        <source>%1 wins: %2 has resigned.</source>
        <translation>Победил %1: %2 сдался.</translation>
    </message>
    <message>
        <source>It is a draw by agreement.</source>
        <translation>Игроки согласились на ничью.</translation>
    </message>
    <message>
        <source>%1 wins by forfeit.</source>
        <translation>%1 получил техническую победу.</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1 победил %2.</translation>
    </message>
    <message>
        <source>%1 wins: %2 has made three in a row %3.</source>
        <translation>Победа %1: у %2 получилось три знака %3.</translation>
    </message>
    <message>
        <source>It is a draw: the same position has come three times.</source>
        <translation>Ничья: позиция повторилась в третий раз.</translation>
    </message>
    <message>
        <source>It is a draw: both players have passed.</source>
        <translation>Ничья: оба игрока спасовали.</translation>
    </message>
</context>
<context>
    <name>EngineFailure</name>
    <message>
        <source>%1 cannot be started.</source>
        <translation>Не удалось запустить движок %1.</translation>
    </message>
    <message>
        <source>%1 does not play on a board of this size.</source>
        <translation>Движок %1 не играет на поле такого размера.</translation>
    </message>
    <message>
        <source>%1 plays only five in a row.</source>
        <translation>Движок %1 играет только в «пять в ряд».</translation>
    </message>
    <message>
        <source>%1 does not play by this rule.</source>
        <translation>Движок %1 не играет по этим правилам.</translation>
    </message>
    <message>
        <source>%1 does not play the Swap2 opening.</source>
        <translation>Движок %1 не поддерживает дебютный регламент Swap2.</translation>
    </message>
    <message>
        <source>%1 refused to move in this position.</source>
        <translation>Движок %1 отказался ходить в этой позиции.</translation>
    </message>
    <message>
        <source>%1 did not answer in time, and was stopped.</source>
        <translation>Движок %1 не ответил вовремя и был остановлен.</translation>
    </message>
    <message>
        <source>%1 crashed or quit before it answered.</source>
        <translation>Движок %1 дал сбой или закрылся, не успев ответить.</translation>
    </message>
    <message>
        <source>%1 sent far too much text, and was stopped.</source>
        <translation>Движок %1 прислал слишком много текста и был остановлен.</translation>
    </message>
    <message>
        <source>%1 gave an answer that is not in the Gomocup protocol.</source>
        <translation>Движок %1 ответил не по протоколу Gomocup.</translation>
    </message>
    <message>
        <source>%1 played on a cell that is taken or off the board.</source>
        <translation>Движок %1 сделал ход в занятую клетку или за пределы поля.</translation>
    </message>
    <message>
        <source>%1 played on a cell that renju forbids.</source>
        <translation>Движок %1 сделал ход, который в рэндзю считается фолом.</translation>
    </message>
    <message>
        <source>It said: “%1”.</source>
        <translation>Его сообщение: «%1».</translation>
    </message>
</context>
<context>
    <name>ExplorerText</name>
    <message>
        <source>pass</source>
        <translation>пас</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s).</source>
        <translation>
            <numerusform>%Ln партия.</numerusform>
            <numerusform>%Ln партии.</numerusform>
            <numerusform>%Ln партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1%. Won: %L2, drawn: %L3, lost: %L4.</source>
        <translation>Набрано очков: %1 %. Побед: %L2, ничьих: %L3, поражений: %L4.</translation>
    </message>
    <message>
        <source>No game in the library reached this position.</source>
        <translation>Этой позиции нет ни в одной партии из библиотеки.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) reached this position.</source>
        <translation>
            <numerusform>Эта позиция встретилась в %Ln партии.</numerusform>
            <numerusform>Эта позиция встретилась в %Ln партиях.</numerusform>
            <numerusform>Эта позиция встретилась в %Ln партиях.</numerusform>
        </translation>
    </message>
    <message>
        <source>The commonest move: %1</source>
        <translation>Самый частый ход: %1</translation>
    </message>
    <message numerus="yes">
        <source>played in %Ln game(s)</source>
        <translation>
            <numerusform>сыграно в %Ln партии</numerusform>
            <numerusform>сыграно в %Ln партиях</numerusform>
            <numerusform>сыграно в %Ln партиях</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameCatalogue</name>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Three in a row win.</source>
        <translation>Собери три в ряд — и победа твоя.</translation>
    </message>
    <message>
        <source>Four by four</source>
        <translation>Четыре на четыре</translation>
    </message>
    <message>
        <source>Fill a whole line of four.</source>
        <translation>Заполни целую линию из четырёх клеток.</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Четыре в ряд</translation>
    </message>
    <message>
        <source>Four win, on a board with room for tricks.</source>
        <translation>Собери четыре в ряд. Здесь есть место для хитростей.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Пять в ряд</translation>
    </message>
    <message>
        <source>The big game: five or more win.</source>
        <translation>Большая игра: собери в ряд пять или больше.</translation>
    </message>
    <message>
        <source>Big five</source>
        <translation>Большое поле</translation>
    </message>
    <message>
        <source>Five in a row on a still larger board.</source>
        <translation>Те же пять в ряд, но места ещё больше.</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>Гомоку</translation>
    </message>
    <message>
        <source>Exactly five win, after a fair start.</source>
        <translation>Собери ровно пять. В начале шансы уравнивают.</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Рэндзю</translation>
    </message>
    <message>
        <source>Some strong moves are forbidden to X.</source>
        <translation>Некоторые сильные ходы для X запрещены.</translation>
    </message>
    <message>
        <source>Caro</source>
        <translation>Каро</translation>
    </message>
    <message>
        <source>Five win, unless both ends are blocked.</source>
        <translation>Пять в ряд побеждают, если не закрыты с обоих концов.</translation>
    </message>
    <message>
        <source>Tournament renju</source>
        <translation>Турнирное рэндзю</translation>
    </message>
    <message>
        <source>Renju with swaps at the start.</source>
        <translation>Рэндзю со сменой сторон в дебюте.</translation>
    </message>
</context>
<context>
    <name>GameChooser</name>
    <message>
        <source>Choose a game</source>
        <translation>Выбери игру</translation>
    </message>
    <message>
        <source>Another board, rule, opening or clock…</source>
        <translation>Другое поле, правила, дебют или часы…</translation>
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
        <source>Only SGF can hold a position that did not come about by taking turns.</source>
        <translation>Позицию, которую нельзя получить, делая ходы по очереди, можно сохранить только в SGF.</translation>
    </message>
    <message>
        <source>Pos notation has no letters for a board above 26×26.</source>
        <translation>Для поля больше 26×26 в нотации pos не хватает букв.</translation>
    </message>
    <message>
        <source>Games (%1)</source>
        <translation>Партии (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>It would be too large to be opened again.</source>
        <translation>Файл получился бы слишком большим, и его нельзя было бы открыть.</translation>
    </message>
    <message>
        <source>A RenLib library needs five in a row on 15×15, and a start that came about by taking turns.</source>
        <translation>Для библиотеки RenLib нужны пять в ряд на поле 15×15 и начальная позиция, которая получается ходами по очереди.</translation>
    </message>
    <message>
        <source>The name must end in .sgf, .lib, .psq or .txt.</source>
        <translation>Имя должно оканчиваться на .sgf, .lib, .psq или .txt.</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>С компьютером</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Play as</source>
        <translation>Играть за</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Первый игрок</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Второй игрок</translation>
    </message>
    <message>
        <source>X (first)</source>
        <translation>X (первый)</translation>
    </message>
    <message>
        <source>O (second)</source>
        <translation>O (второй)</translation>
    </message>
</context>
<context>
    <name>GamePages</name>
    <message>
        <source>The game goes on, but a handout has no room for more of it.</source>
        <translation>Партия продолжается, но больше в распечатку не помещается.</translation>
    </message>
    <message>
        <source>Variations are given in brief: only their first moves, and without their own branches.</source>
        <translation>Варианты даны кратко: только первые ходы и без ответвлений.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>Event: %1</source>
        <translation>Турнир: %1</translation>
    </message>
    <message>
        <source>Date: %1</source>
        <translation>Дата: %1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Результат: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Поле: %1</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Правила: %1</translation>
    </message>
    <message>
        <source>The rest of this comment is left out.</source>
        <translation>Остальная часть комментария опущена.</translation>
    </message>
    <message>
        <source>To move: %1</source>
        <translation>Ходит %1</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>После %1-го хода</translation>
    </message>
    <message>
        <source>Further variations that are left out: %1.</source>
        <translation>Ещё опущено вариантов: %1.</translation>
    </message>
    <message>
        <source>A variation that sets up another position is left out.</source>
        <translation>Вариант с расстановкой другой позиции опущен.</translation>
    </message>
    <message>
        <source>Instead: %1</source>
        <translation>Вместо этого: %1</translation>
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
        <translation>Игроки по очереди ставят в свободные клетки крестики (X) и нолики (O). Начинает X. Побеждает тот, кто поставит три своих знака в ряд: по горизонтали, вертикали или диагонали. Если поле заполнено, а линии ни у кого нет, это ничья.</translation>
    </message>
    <message>
        <source>Each board has its own score. A win or a draw against the computer extends your streak at that difficulty, and a loss ends it. So does starting over when the computer can win with its next move whatever you do.</source>
        <translation>У каждого поля свой счёт. Победа или ничья в игре с компьютером продлевает твою серию против этого соперника, а поражение её прерывает. Серия прервётся и тогда, когда ты начнёшь заново за ход до неизбежного поражения.</translation>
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
        <translation>Стрелки: перемещение по полю. Home и End — в начало и конец строки, Page Up и Page Down — на десять строк вверх и вниз.</translation>
    </message>
    <message>
        <source>Enter or Space: play the cell.</source>
        <translation>Enter или пробел: ход в выбранную клетку.</translation>
    </message>
    <message>
        <source>1 to 9: play a cell on 3×3, as on a phone: 1 is top left, 5 the centre and 9 bottom right.</source>
        <translation>От 1 до 9: ход на поле 3×3. Клетки идут как кнопки телефона: 1 — слева вверху, 5 — в центре, 9 — справа внизу.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>Easy picks any free cell.</source>
        <translation>Лёгкий соперник ходит в любую свободную клетку.</translation>
    </message>
    <message>
        <source>Blocker wins if it can, blocks a line that you would complete next move, and otherwise picks any free cell.</source>
        <translation>Защитник выигрывает, если может. Если тебе до победы остался один ход, он закрывает твою линию. В остальных случаях ходит в любую свободную клетку.</translation>
    </message>
    <message>
        <source>Medium always wins or blocks when it can. Otherwise it plays a best move two times in three, and a random one the third time, so a fork can beat it.</source>
        <translation>Средний соперник всегда выигрывает или закрывает линию, если может. В остальном он два раза из трёх делает лучший ход, а на третий — случайный, так что его можно поймать на вилку.</translation>
    </message>
    <message>
        <source>Tactics for 3×3</source>
        <translation>Тактика для 3×3</translation>
    </message>
    <message>
        <source>Look for a win first, then for a block, and only then for the rest.</source>
        <translation>Сначала проверь, можешь ли ты выиграть, потом — не пора ли защищаться, и только затем думай об остальном.</translation>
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
        <translation>Вилка — это две угрозы сразу. Только так можно обыграть того, кто всегда закрывает линии.</translation>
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
        <translation>Партия с отменой хода, подсказкой, анализом или показом угроз идёт в счёт, но серию не продлевает.</translation>
    </message>
    <message>
        <source>Tab: go to the next control. The whole board counts as one.</source>
        <translation>Tab: переход к следующему элементу окна. Всё поле считается одним элементом.</translation>
    </message>
    <message>
        <source>Up to 4×4, the analysis shows whether each free cell wins, draws or loses, and in how many of the winner&apos;s moves. On larger boards it shows the best few moves, each with its chance of winning.</source>
        <translation>На полях до 4×4 анализ показывает для каждой свободной клетки, ведёт ли она к выигрышу, ничьей или проигрышу и сколько ходов нужно победителю. На полях побольше он показывает несколько лучших ходов и шансы на победу после каждого.</translation>
    </message>
    <message>
        <source>Studying</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Choose a move in the Moves tab to see that position. You then move for both sides, and another move starts a variation. Nothing is overwritten.</source>
        <translation>Выбери ход на вкладке «Ходы», чтобы увидеть позицию после него. Дальше ты ходишь за обе стороны, а если сыграешь иначе, появится вариант. Прежние ходы не пропадут.</translation>
    </message>
    <message>
        <source>Play on starts a game from the position shown, against any opponent.</source>
        <translation>Кнопка «Доиграть» начинает партию с показанной позиции против любого соперника.</translation>
    </message>
    <message>
        <source>The clubs&apos; rules</source>
        <translation>Клубные правила</translation>
    </message>
    <message>
        <source>In renju, X may not make two open threes, two fours, or six in a row, unless the same move makes exactly five. The forbidden cells are marked.</source>
        <translation>В рэндзю X не может одним ходом построить две открытые тройки, две четвёрки или шесть в ряд: это фол, если только тот же ход не даёт ровно пять. Клетки с фолами отмечены на поле.</translation>
    </message>
    <message>
        <source>Swap2 makes the start fair. The first player places X, O and X. The second takes X, takes O, or adds two marks and lets the first player choose.</source>
        <translation>Swap2 уравнивает шансы в дебюте. Первый игрок ставит X, O и X. Второй выбирает X или O либо ставит ещё два знака и оставляет выбор первому.</translation>
    </message>
    <message>
        <source>With a clock, whoever runs out of time loses. The clocks start with the first move.</source>
        <translation>В игре с часами проигрывает тот, у кого кончилось время. Часы запускаются с первым ходом.</translation>
    </message>
    <message>
        <source>Undo brings back the game after New game. Whatever you delete, reset or save over stays for 30 days in the Trash, which is in the Game menu.</source>
        <translation>Если новая партия начата по ошибке, команда «Отменить» вернёт прежнюю. Всё, что ты удалишь, сбросишь или перезапишешь, 30 дней хранится в корзине в меню «Игра».</translation>
    </message>
    <message>
        <source>This game is also called noughts and crosses. Five in a row is a different game; choose the name above the board to find it, and boards up to 100×100. There it is a draw as soon as no line can be completed.</source>
        <translation>Это обычные крестики-нолики. Пять в ряд — другая игра. Нажми на название над полем, и найдёшь её, на полях до 100×100. Ничья в ней наступает, как только нельзя собрать ни одной линии.</translation>
    </message>
    <message>
        <source>The four places at the top are Play, Lessons, Puzzles and Library. Your own game waits while you visit the others.</source>
        <translation>Наверху четыре раздела: «Игра», «Уроки», «Задачи» и «Библиотека». Пока ты в другом разделе, твоя партия подождёт.</translation>
    </message>
    <message>
        <source>Hard plays perfectly on 3×3 and 4×4. On larger boards a ladder of fourteen opponents takes its place, from Beginner to Champion. Each wins about three games in four against the one before.</source>
        <translation>Сложный соперник на полях 3×3 и 4×4 играет без ошибок. На полях побольше вместо него четырнадцать соперников, от Малыша до Чемпиона. Каждый выигрывает у предыдущего примерно три партии из четырёх.</translation>
    </message>
    <message>
        <source>The Learner starts with only the rules, and learns from each finished game. You can train it from the Game menu.</source>
        <translation>Ученик поначалу знает только правила и учится на каждой доигранной партии. Потренировать его можно в меню «Игра».</translation>
    </message>
    <message>
        <source>A hint frames a good cell and says why. After a game, See why shows where it turned, and lets you try a better move.</source>
        <translation>Подсказка обводит клетку с хорошим ходом и объясняет его. После партии кнопка «Почему?» покажет, где всё решилось, и даст попробовать ход получше.</translation>
    </message>
    <message>
        <source>Every finished game is in the Library, and so is every study that you have changed. Your own unfinished game waits while you look at another.</source>
        <translation>В библиотеке есть все оконченные партии и все изменённые разборы. Пока ты смотришь другую партию, твоя неоконченная подождёт.</translation>
    </message>
    <message>
        <source>The name above the board leads to four ways to win. Each has its own scores.</source>
        <translation>Нажми на название над полем, и найдёшь четыре вида правил. У каждого свой счёт.</translation>
    </message>
    <message>
        <source>Help, All keys lists the others, and can be searched. It opens with Ctrl+K, or Cmd+K on a Mac.</source>
        <translation>Остальные есть в меню «Справка», в пункте «Все клавиши»; там работает поиск. Этот список открывает Ctrl+K, а на Mac — Cmd+K.</translation>
    </message>
    <message>
        <source>Three more games</source>
        <translation>Ещё три игры</translation>
    </message>
    <message>
        <source>1 to 9 in Ultimate: play a cell of the board in play. When the choice is free, the first digit chooses the board.</source>
        <translation>От 1 до 9 в «Супер-крестиках»: ход на поле, где идёт игра. Если выбор свободный, первая цифра выбирает поле.</translation>
    </message>
    <message>
        <source>Renju&apos;s tournaments open by Taraguchi-10, Soosõrv-8 or RIF. The game says what to do at each step, and the last three lessons teach them.</source>
        <translation>На турнирах по рэндзю дебют играют по регламенту Тарагучи-10, Сосырв-8 или RIF. Игра на каждом шаге говорит, что делать, а три последних урока учат этим регламентам.</translation>
    </message>
    <message>
        <source>In renju a player may pass after the opening. Two passes in a row are a draw.</source>
        <translation>В рэндзю после дебюта можно пасовать. Два паса подряд означают ничью.</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>You</source>
        <translation>Ты</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <translation>Разбор: %1</translation>
    </message>
    <message>
        <source>forbidden move</source>
        <translation>фол</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>по времени</translation>
    </message>
    <message>
        <source>resignation</source>
        <translation>партия сдана</translation>
    </message>
    <message>
        <source>agreed</source>
        <translation>по соглашению</translation>
    </message>
    <message>
        <source>forfeit</source>
        <translation>технический результат</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more game(s).</source>
        <translation>
            <numerusform>И ещё %n партия.</numerusform>
            <numerusform>И ещё %n партии.</numerusform>
            <numerusform>И ещё %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left unfinished (%1): %2</source>
        <translation>Недоигранная партия (%1): %2</translation>
    </message>
    <message>
        <source>The scores and streaks of %2, set to zero (%1).</source>
        <translation>Счёт и серии до сброса (%1). Поле: %2.</translation>
    </message>
    <message>
        <source>All scores and streaks, set to zero (%1).</source>
        <translation>Счёт и серии всех полей до сброса (%1).</translation>
    </message>
    <message>
        <source>The series of %2 and %3, replaced (%1).</source>
        <translation>Матч, вместо которого начали новый (%1). Играли %2 и %3.</translation>
    </message>
    <message>
        <source>What the Learner knew about %2, forgotten (%1).</source>
        <translation>Стёртая память Ученика (%1). Поле: %2.</translation>
    </message>
    <message>
        <source>The file %2, before it was saved over (%1).</source>
        <translation>Файл %2 до перезаписи (%1).</translation>
    </message>
    <message>
        <source>Deleted from the library (%1): %2</source>
        <translation>Удалено из библиотеки (%1): %2</translation>
    </message>
    <message>
        <source>The collection %2, deleted (%1).</source>
        <translation>Коллекция %2, удалена (%1).</translation>
    </message>
    <message>
        <source>two passes</source>
        <translation>два паса</translation>
    </message>
</context>
<context>
    <name>InquiryText</name>
    <message>
        <source>The best moves</source>
        <translation>Лучшие ходы</translation>
    </message>
    <message>
        <source>A win by fours</source>
        <translation>Выигрыш четвёрками</translation>
    </message>
    <message>
        <source>A win by threats</source>
        <translation>Выигрыш угрозами</translation>
    </message>
    <message>
        <source>Every defence</source>
        <translation>Все защиты</translation>
    </message>
    <message>
        <source>The most balanced move</source>
        <translation>Самый равный ход</translation>
    </message>
    <message>
        <source>The most balanced pair</source>
        <translation>Самая равная пара ходов</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, затем %2</translation>
    </message>
    <message>
        <source>Every defence that was tried loses.</source>
        <translation>Все проверенные защиты проигрывают.</translation>
    </message>
    <message>
        <source>There is no win by fours.</source>
        <translation>Выигрыша четвёрками нет.</translation>
    </message>
    <message>
        <source>No win has been found yet.</source>
        <translation>Выигрыш пока не найден.</translation>
    </message>
    <message>
        <source>No win by threats was found.</source>
        <translation>Выигрыш угрозами не найден.</translation>
    </message>
    <message>
        <source>No threat was found that needs a defence.</source>
        <translation>Не найдено угрозы, от которой нужно защищаться.</translation>
    </message>
    <message>
        <source>No threat has been found yet.</source>
        <translation>Угроза пока не найдена.</translation>
    </message>
    <message>
        <source>There is no such move.</source>
        <translation>Такого хода нет.</translation>
    </message>
    <message>
        <source>A win by fours: %1.</source>
        <translation>Выигрыш четвёрками: %1.</translation>
    </message>
    <message>
        <source>A win by threats: %1.</source>
        <translation>Выигрыш угрозами: %1.</translation>
    </message>
    <message>
        <source>Moves that lose: %1. Defences: %2. The best: %3.</source>
        <translation>Проигрывающих ходов: %1. Защит: %2. Лучшие: %3.</translation>
    </message>
    <message>
        <source>Most balanced: %1.</source>
        <translation>Ближе всего к равенству: %1.</translation>
    </message>
    <message>
        <source>Best moves: %1.</source>
        <translation>Лучшие ходы: %1.</translation>
    </message>
    <message>
        <source>Defences: %1.</source>
        <translation>Защиты: %1.</translation>
    </message>
    <message>
        <source>The line: %1.</source>
        <translation>Вариант: %1.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Исключено: %1.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>исключена</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>All keys</source>
        <translation>Все клавиши</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>A word or a key, such as hint</source>
        <translation>Слово или клавиша, например подсказка</translation>
    </message>
    <message numerus="yes">
        <source>%n key(s)</source>
        <translation>
            <numerusform>%n клавиша</numerusform>
            <numerusform>%n клавиши</numerusform>
            <numerusform>%n клавиш</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LearnText</name>
    <message numerus="yes">
        <source>%n star(s) of %1</source>
        <translation>
            <numerusform>%n звезда из %1</numerusform>
            <numerusform>%n звезды из %1</numerusform>
            <numerusform>%n звёзд из %1</numerusform>
        </translation>
    </message>
    <message>
        <source>You can play %1.</source>
        <translation>Можно пойти %1.</translation>
    </message>
    <message>
        <source>Find the defence</source>
        <translation>Найди защиту</translation>
    </message>
    <message>
        <source>Do not lose</source>
        <translation>Не проиграй</translation>
    </message>
    <message numerus="yes">
        <source>Now win in %n move(s).</source>
        <translation>
            <numerusform>Теперь выиграй за %n ход.</numerusform>
            <numerusform>Теперь выиграй за %n хода.</numerusform>
            <numerusform>Теперь выиграй за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good move.</source>
        <translation>Хороший ход.</translation>
    </message>
    <message>
        <source>That still wins, but there was a faster way.</source>
        <translation>Этот ход тоже выигрывает, но можно было быстрее.</translation>
    </message>
    <message>
        <source>Well done! You win.</source>
        <translation>Молодец! Победа за тобой.</translation>
    </message>
    <message>
        <source>Well done! That stops the attack.</source>
        <translation>Молодец! Атака отбита.</translation>
    </message>
    <message>
        <source>Well done! It is a draw.</source>
        <translation>Молодец! Это ничья.</translation>
    </message>
    <message>
        <source>Then %1 wins, whatever you do.</source>
        <translation>Тогда %1 выиграет, как ни защищайся.</translation>
    </message>
    <message numerus="yes">
        <source>Then %1 plays %2, and wins within %n move(s), whatever you do.</source>
        <translation>
            <numerusform>Тогда %1 пойдёт %2 и, как ни защищайся, выиграет самое большее за %n ход.</numerusform>
            <numerusform>Тогда %1 пойдёт %2 и, как ни защищайся, выиграет самое большее за %n хода.</numerusform>
            <numerusform>Тогда %1 пойдёт %2 и, как ни защищайся, выиграет самое большее за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then %1 plays %2, and the computer finds no sure win for you any more.</source>
        <translation>Тогда %1 пойдёт %2, и компьютер уже не видит, как тебе выиграть наверняка.</translation>
    </message>
    <message>
        <source>Then your win is gone.</source>
        <translation>Так ты упустишь победу.</translation>
    </message>
    <message>
        <source>Then %1 plays %2, and your win is gone.</source>
        <translation>Тогда %1 пойдёт %2, и победа от тебя ускользнёт.</translation>
    </message>
    <message>
        <source>X may not play there: it makes more than five in a row.</source>
        <translation>Сюда X ходить нельзя: получится больше пяти в ряд, а это фол.</translation>
    </message>
    <message>
        <source>X may not play there: it makes two fours at once.</source>
        <translation>Сюда X ходить нельзя: получатся сразу две четвёрки, а это фол.</translation>
    </message>
    <message>
        <source>X may not play there: it makes two open threes at once.</source>
        <translation>Сюда X ходить нельзя: получатся сразу две открытые тройки, а это фол.</translation>
    </message>
    <message>
        <source>No hint was found for this position.</source>
        <translation>Здесь подсказки не нашлось.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>Ходи %1.</translation>
    </message>
    <message>
        <source>One of your lines needs just one more mark.</source>
        <translation>В одной из твоих линий не хватает всего одного знака.</translation>
    </message>
    <message>
        <source>The other side is about to win. Block it.</source>
        <translation>Соперник вот-вот выиграет. Закрой его линию.</translation>
    </message>
    <message>
        <source>Find a move that gives you two ways to win.</source>
        <translation>Найди ход, после которого ты сможешь выиграть двумя способами.</translation>
    </message>
    <message>
        <source>Threaten to win, so that the other side has to block.</source>
        <translation>Пригрози выиграть, чтобы сопернику пришлось защищаться.</translation>
    </message>
    <message>
        <source>Build a line, so that your next move can give you two ways to win.</source>
        <translation>Построй линию так, чтобы следующим ходом поставить вилку.</translation>
    </message>
    <message>
        <source>Do not attack yet. A quiet move prepares the win.</source>
        <translation>Не спеши нападать. Сначала подготовь победу спокойным ходом.</translation>
    </message>
    <message>
        <source>With its next move, the other side could get two ways to win. Stop that.</source>
        <translation>Следующим ходом соперник может поставить вилку. Помешай ему.</translation>
    </message>
    <message>
        <source>The other side has a winning attack ready. Find where it starts.</source>
        <translation>У соперника готова победная атака. Найди, где она начинается.</translation>
    </message>
    <message>
        <source>Nothing threatens you yet. Find a move that keeps it so.</source>
        <translation>Пока тебе ничего не грозит. Найди ход, после которого так и останется.</translation>
    </message>
    <message>
        <source>This puzzle&apos;s win is proved, but there may be a faster one.</source>
        <translation>Выигрыш в этой задаче доказан, но, возможно, есть и более быстрый.</translation>
    </message>
    <message numerus="yes">
        <source>This puzzle can be won faster than its file says, in %n move(s).</source>
        <translation>
            <numerusform>В этой задаче можно выиграть быстрее, чем указано в файле: за %n ход.</numerusform>
            <numerusform>В этой задаче можно выиграть быстрее, чем указано в файле: за %n хода.</numerusform>
            <numerusform>В этой задаче можно выиграть быстрее, чем указано в файле: за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This puzzle cannot be won as fast as its file says, but it can in %n move(s).</source>
        <translation>
            <numerusform>В этой задаче нельзя выиграть так быстро, как указано в файле, но можно за %n ход.</numerusform>
            <numerusform>В этой задаче нельзя выиграть так быстро, как указано в файле, но можно за %n хода.</numerusform>
            <numerusform>В этой задаче нельзя выиграть так быстро, как указано в файле, но можно за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle is wrong: it cannot be won in as few moves as its file says.</source>
        <translation>В задаче ошибка: выиграть так быстро, как указано в файле, нельзя.</translation>
    </message>
    <message>
        <source>This puzzle is wrong: every move loses.</source>
        <translation>В задаче ошибка: любой ход проигрывает.</translation>
    </message>
    <message>
        <source>This puzzle seems to have more than one defence. Any of them counts.</source>
        <translation>Похоже, в этой задаче несколько защит. Подойдёт любая.</translation>
    </message>
    <message>
        <source>This puzzle seems wrong: no attack was found to defend against.</source>
        <translation>Похоже, в задаче ошибка: не нашлось атаки, от которой нужно защищаться.</translation>
    </message>
    <message>
        <source>This puzzle is wrong: its game is already over.</source>
        <translation>В задаче ошибка: партия в ней уже окончена.</translation>
    </message>
    <message>
        <source>This puzzle is too hard for the computer to check, so it cannot be played.</source>
        <translation>Эта задача слишком трудна для компьютера: он не может её проверить, поэтому решать её нельзя.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the file cannot be played as a puzzle. A puzzle&apos;s game name (GN) reads like &quot;win 3&quot; or &quot;defend&quot;.</source>
        <translation>
            <numerusform>%n партию из файла нельзя решать как задачу. У задачи название партии (GN) имеет вид «win 3» или «defend».</numerusform>
            <numerusform>%n партии из файла нельзя решать как задачу. У задачи название партии (GN) имеет вид «win 3» или «defend».</numerusform>
            <numerusform>%n партий из файла нельзя решать как задачу. У задачи название партии (GN) имеет вид «win 3» или «defend».</numerusform>
        </translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Три в ряд</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Как закрыть линию</translation>
    </message>
    <message>
        <source>Win or block?</source>
        <translation>Выиграть или закрыть?</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>Защита от вилки</translation>
    </message>
    <message>
        <source>Never lose on 3×3</source>
        <translation>Как не проигрывать на 3×3</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Пять в ряд</translation>
    </message>
    <message>
        <source>The four</source>
        <translation>Четвёрка</translation>
    </message>
    <message>
        <source>The open three</source>
        <translation>Открытая тройка</translation>
    </message>
    <message>
        <source>Stopping an open three</source>
        <translation>Защита от открытой тройки</translation>
    </message>
    <message>
        <source>Double threats</source>
        <translation>Двойные угрозы</translation>
    </message>
    <message>
        <source>Chains of fours</source>
        <translation>Цепочки четвёрок</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>Renju&apos;s forbidden moves</source>
        <translation>Фолы в рэндзю</translation>
    </message>
    <message>
        <source>A line from top to bottom wins too. Fill the gap.</source>
        <translation>Линия сверху вниз тоже приносит победу. Поставь знак в пустую клетку между своими.</translation>
    </message>
    <message>
        <source>So does a line from corner to corner. Finish it.</source>
        <translation>Линия из угла в угол тоже годится. Закончи её.</translation>
    </message>
    <message>
        <source>Now find the winning cell by yourself.</source>
        <translation>Теперь найди победный ход без подсказки.</translation>
    </message>
    <message>
        <source>O has two in the top row, and will win with a third. Put your X in the way.</source>
        <translation>У O два знака в верхнем ряду. Поставит третий — и выиграет. Займи эту клетку своим X.</translation>
    </message>
    <message>
        <source>O can also win by filling a gap. Block it.</source>
        <translation>O выиграет, если поставит знак между двумя своими. Закрой эту линию.</translation>
    </message>
    <message>
        <source>Where would O win? Go there first.</source>
        <translation>Куда O нужно пойти, чтобы выиграть? Займи эту клетку раньше.</translation>
    </message>
    <message>
        <source>You both have two in a row, but it is your turn. Do not block: win!</source>
        <translation>И у тебя, и у соперника по два в ряд, но ход твой. Не защищайся — выигрывай!</translation>
    </message>
    <message>
        <source>Always look for your own win first.</source>
        <translation>Всегда сначала смотри, не можешь ли ты выиграть.</translation>
    </message>
    <message>
        <source>If you cannot win at once, look for something to block.</source>
        <translation>Если сразу выиграть нельзя, посмотри, что нужно закрыть.</translation>
    </message>
    <message>
        <source>A fork makes two lines of two at once. O can block only one, and you win with the other. Make a fork, then win.</source>
        <translation>Вилка — это сразу две линии по два знака. O закроет только одну, а ты закончишь другую. Поставь вилку и выиграй.</translation>
    </message>
    <message>
        <source>Sometimes a block is also a fork. Block O, then win.</source>
        <translation>Иногда защита сама оказывается вилкой. Закрой линию O, а потом выиграй.</translation>
    </message>
    <message>
        <source>Find the fork by yourself, then win.</source>
        <translation>Найди вилку без подсказки и выиграй.</translation>
    </message>
    <message>
        <source>First make O block, then make a fork. You can win in three moves.</source>
        <translation>Сначала заставь O защищаться, а потом поставь вилку. Выиграть можно за три хода.</translation>
    </message>
    <message>
        <source>Now you are O. X could make a fork in the top left corner. Get there first.</source>
        <translation>Теперь ты играешь за O. X может поставить вилку в левом верхнем углу. Займи его раньше.</translation>
    </message>
    <message>
        <source>X could make a fork in either free corner. Make two in a row, so that X has to block somewhere else.</source>
        <translation>X может поставить вилку в любом из двух свободных углов. Собери два в ряд, чтобы X пришлось защищаться в другом месте.</translation>
    </message>
    <message>
        <source>This start is a trap too. Find a move that leaves X no fork.</source>
        <translation>Такое начало — тоже ловушка. Найди ход, после которого у X не будет вилки.</translation>
    </message>
    <message>
        <source>When X starts in the centre, take a corner. Play to the end without losing.</source>
        <translation>Если X начинает с центра, займи угол. Доведи партию до конца и не проиграй.</translation>
    </message>
    <message>
        <source>X starts at the side. Before each move, look for lines and forks.</source>
        <translation>X начинает сбоку. Перед каждым ходом ищи линии и вилки.</translation>
    </message>
    <message>
        <source>Now you are X, and you start. If nobody slips, the game is a draw.</source>
        <translation>Теперь ты играешь за X и начинаешь. Если никто не ошибётся, будет ничья.</translation>
    </message>
    <message>
        <source>Your fifth mark can also go into a gap.</source>
        <translation>Пятый знак можно поставить и в промежуток между своими.</translation>
    </message>
    <message>
        <source>Find the winning cell by yourself.</source>
        <translation>Найди победный ход без подсказки.</translation>
    </message>
    <message>
        <source>A four is a line that needs just one more mark. O has one: block it now.</source>
        <translation>Четвёрка — это линия, в которой не хватает одного знака. У O она есть: закрой её сейчас же.</translation>
    </message>
    <message>
        <source>A four with a gap is just as dangerous. Block it.</source>
        <translation>Четвёрка с промежутком так же опасна. Закрой её.</translation>
    </message>
    <message>
        <source>O has a four, but look at your own marks before you block.</source>
        <translation>У O четвёрка, но прежде чем закрывать её, посмотри на свои знаки.</translation>
    </message>
    <message>
        <source>An open three has room at both ends. Make it a four with two free ends: O can block only one. Then win.</source>
        <translation>У открытой тройки свободны оба конца. Сделай из неё четвёрку с двумя свободными концами: O закроет только один. Потом выиграй.</translation>
    </message>
    <message>
        <source>An open three can have a gap. Fill it, then win.</source>
        <translation>Открытая тройка бывает и с промежутком. Заполни его, а потом выиграй.</translation>
    </message>
    <message>
        <source>You have two threes, but only one is open. Win in two moves.</source>
        <translation>У тебя две тройки, но открытая только одна. Выиграй за два хода.</translation>
    </message>
    <message>
        <source>O has an open three. If you wait for the four, it is too late. Block one end now.</source>
        <translation>У O открытая тройка. Когда она станет четвёркой, будет поздно. Закрой один конец сейчас.</translation>
    </message>
    <message>
        <source>This open three has a gap. Block it there, or at one end.</source>
        <translation>В этой открытой тройке есть промежуток. Займи его или закрой один из концов.</translation>
    </message>
    <message>
        <source>Find O&apos;s open three, and stop it.</source>
        <translation>Найди у O открытую тройку и закрой её.</translation>
    </message>
    <message>
        <source>One move can make two fours. O can block only one. Make them, then win.</source>
        <translation>Одним ходом можно построить две четвёрки. O закроет только одну. Построй их и выиграй.</translation>
    </message>
    <message>
        <source>Make a four and an open three with one move. While O blocks the four, your three stays open.</source>
        <translation>Построй одним ходом четвёрку и открытую тройку. Пока O закрывает четвёрку, твоя тройка остаётся открытой.</translation>
    </message>
    <message>
        <source>Two open threes at once win here too. Find the cell where they cross.</source>
        <translation>Две открытые тройки разом здесь тоже приносят победу. Найди клетку, где они пересекаются.</translation>
    </message>
    <message>
        <source>O has an open three, but must always block your four first. Make only fours, and win in three moves.</source>
        <translation>У O открытая тройка, но ему каждый раз придётся сначала закрывать твою четвёрку. Строй только четвёрки и выиграй за три хода.</translation>
    </message>
    <message>
        <source>One four can prepare the next. Make only fours, and win in four moves.</source>
        <translation>Одна четвёрка может подготовить следующую. Строй только четвёрки и выиграй за четыре хода.</translation>
    </message>
    <message>
        <source>Follow the chain in your head before you start. Win in five moves.</source>
        <translation>Сначала пройди всю цепочку в уме. Выиграй за пять ходов.</translation>
    </message>
    <message>
        <source>O is about to make two open threes at once. Take the cell where they cross.</source>
        <translation>O собирается построить сразу две открытые тройки. Займи клетку, где они пересекаются.</translation>
    </message>
    <message>
        <source>O is about to make a four and an open three at once. Stop it.</source>
        <translation>O собирается построить сразу четвёрку и открытую тройку. Помешай ему.</translation>
    </message>
    <message>
        <source>O has an open three, and only one way to block it is safe. Think about what O does next.</source>
        <translation>У O открытая тройка, и надёжно закрыть её можно только одним способом. Подумай, что O сделает дальше.</translation>
    </message>
    <message>
        <source>In renju some moves are forbidden to X. Six in a row is one of them. Win with exactly five.</source>
        <translation>В рэндзю некоторые ходы для X запрещены, их называют фолами. Один из них — шесть в ряд. Выиграй, поставив ровно пять.</translation>
    </message>
    <message>
        <source>X may not make two fours with one move. Find another way to win in two moves.</source>
        <translation>X нельзя строить две четвёрки одним ходом: это фол. Найди другой способ выиграть за два хода.</translation>
    </message>
    <message>
        <source>X may not make two open threes with one move either. A four with an open three is allowed: win in three moves.</source>
        <translation>Две открытые тройки одним ходом — для X тоже фол. А вот четвёрку с открытой тройкой строить можно: выиграй за три хода.</translation>
    </message>
    <message>
        <source>Now you are O, and nothing is forbidden to you. Make a four that X could block only on a forbidden cell, then win.</source>
        <translation>Теперь ты играешь за O, и тебе можно всё. Построй четвёрку, которую X не сможет закрыть из-за фола, а потом выиграй.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Выигрыш за %n ход</numerusform>
            <numerusform>Выигрыш за %n хода</numerusform>
            <numerusform>Выигрыш за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the marks %1.</source>
        <translation>Посмотри на знаки %1.</translation>
    </message>
    <message>
        <source>Play to the end without losing.</source>
        <translation>Доведи партию до конца и не проиграй.</translation>
    </message>
    <message>
        <source>Win in one move.</source>
        <translation>Выиграй одним ходом.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s).</source>
        <translation>
            <numerusform>Выиграй за %n ход.</numerusform>
            <numerusform>Выиграй за %n хода.</numerusform>
            <numerusform>Выиграй за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only move that does not lose.</source>
        <translation>Найди единственный ход, который спасает от поражения.</translation>
    </message>
    <message>
        <source>Find a move that does not lose.</source>
        <translation>Найди ход, который спасает от поражения.</translation>
    </message>
    <message>
        <source>You are %1.</source>
        <translation>Ты играешь за %1.</translation>
    </message>
    <message>
        <source>The board is %1×%1, and %2 in a row win.</source>
        <translation>Поле %1×%1, для победы нужно собрать %2 в ряд.</translation>
    </message>
    <message>
        <source>%1 answers %2.</source>
        <translation>%1 отвечает ходом %2.</translation>
    </message>
    <message>
        <source>Now win in one move.</source>
        <translation>Теперь выиграй одним ходом.</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>Нет, не сюда.</translation>
    </message>
    <message>
        <source>Your move is taken back. Try again.</source>
        <translation>Твой ход отменён. Попробуй ещё раз.</translation>
    </message>
    <message>
        <source>That move could not be checked, so it is taken back. Try again.</source>
        <translation>Этот ход не удалось проверить, поэтому он отменён. Попробуй ещё раз.</translation>
    </message>
    <message>
        <source>Well done! You win %1.</source>
        <translation>Молодец! Вот и победа %1.</translation>
    </message>
    <message>
        <source>You could have won at once %1.</source>
        <translation>Можно было сразу выиграть %1.</translation>
    </message>
    <message>
        <source>Then %1 plays %2, and wins %3.</source>
        <translation>Тогда %1 пойдёт %2 и выиграет %3.</translation>
    </message>
    <message>
        <source>Then %1 plays %2, and has two ways to win, %3. You can block only one.</source>
        <translation>Тогда %1 пойдёт %2 и сможет выиграть двумя способами: %3. А ты успеешь закрыть только одну клетку.</translation>
    </message>
    <message>
        <source>That takes longer than the task allows. Look for the quick way.</source>
        <translation>Так понадобится больше ходов, чем дано. Поищи путь покороче.</translation>
    </message>
    <message>
        <source>That does not lose, but this task is about another cell.</source>
        <translation>Этот ход не проигрывает, но здесь нужно найти другую клетку.</translation>
    </message>
    <message>
        <source>Win at once</source>
        <translation>Победа одним ходом</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Вилки</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>Chains of threats</source>
        <translation>Цепочки угроз</translation>
    </message>
    <message>
        <source>Longer attacks</source>
        <translation>Долгие атаки</translation>
    </message>
    <message>
        <source>Three of your marks in a row win. Finish the top row.</source>
        <translation>Чтобы выиграть, собери три своих знака в ряд. Закончи верхний ряд.</translation>
    </message>
    <message>
        <source>When X starts in a corner, only the centre is safe. Play to the end without losing.</source>
        <translation>Если X начинает с угла, спасает только ход в центр. Доведи партию до конца и не проиграй.</translation>
    </message>
    <message>
        <source>On a big board you need five in a row. Finish your line.</source>
        <translation>На большом поле нужно собрать пять в ряд. Закончи свою линию.</translation>
    </message>
    <message>
        <source>The game is %1.</source>
        <translation>Это игра «%1».</translation>
    </message>
    <message>
        <source>Well done! That is a safe move.</source>
        <translation>Молодец! Это безопасный ход.</translation>
    </message>
    <message>
        <source>That makes three in a row %1, which loses.</source>
        <translation>Так получается три знака %1, а это проигрыш.</translation>
    </message>
    <message>
        <source>Look for a move %1.</source>
        <translation>Ищи ход %1.</translation>
    </message>
    <message>
        <source>For each of your moves, ask what the other side could do next.</source>
        <translation>Перед каждым ходом подумай, чем сможет ответить соперник.</translation>
    </message>
    <message>
        <source>In this game three in a row lose. Do not finish the top row: play in the bottom one.</source>
        <translation>В этой игре три в ряд проигрывают. Не заканчивай верхний ряд: ходи в нижний.</translation>
    </message>
    <message>
        <source>O can play safely on only one cell. Take it, and O has to make three in a row.</source>
        <translation>У O только одна безопасная клетка. Займи её, и O придётся собрать три в ряд.</translation>
    </message>
    <message>
        <source>Only the centre is a safe start. After that, always play opposite O&apos;s last mark.</source>
        <translation>Безопасно начинать только с центра. Потом всегда ходи напротив последнего знака O.</translation>
    </message>
    <message>
        <source>Here your fourth mark removes your oldest, the pale one. Only the other two can help you. Win with them.</source>
        <translation>Здесь с четвёртым знаком исчезает твой самый старый, бледный. Помочь могут только два других. Выиграй с ними.</translation>
    </message>
    <message>
        <source>O seems to have two ways to win, but its pale mark is about to go. Block the real one.</source>
        <translation>Кажется, что O может выиграть двумя способами, но его бледный знак сейчас исчезнет. Закрой настоящую угрозу.</translation>
    </message>
    <message>
        <source>O cannot play on the cell that its own mark is leaving. Make two in a line with that cell, then win.</source>
        <translation>O не может пойти в клетку, откуда исчезает его же знак. Поставь два знака в одну линию с этой клеткой, а потом выиграй.</translation>
    </message>
    <message>
        <source>Three in a row take a small board, and three boards in a row win. You must play on the framed board: take it.</source>
        <translation>Три в ряд захватывают малое поле, а три поля в ряд выигрывают. Ходить надо на поле в рамке: захвати его.</translation>
    </message>
    <message>
        <source>O has sent you to a closed board, so you may play on any open one. Find the move that wins the game.</source>
        <translation>O отправляет тебя на закрытое поле, поэтому можно ходить на любом открытом. Найди ход, который выигрывает партию.</translation>
    </message>
    <message>
        <source>Your cell tells O which board to play on, and a closed board gives O a free choice. O needs only the top right board, so send O somewhere else.</source>
        <translation>Твоя клетка указывает, на каком поле пойдёт O. Если оно закрыто, O выбирает любое. O не хватает только правого верхнего поля, так что отправь его в другое место.</translation>
    </message>
    <message numerus="yes">
        <source>No win as fast as this puzzle&apos;s file says was found, but it can be won in %n move(s).</source>
        <translation>
            <numerusform>Такой быстрый выигрыш, как указано в файле задачи, не найден, но можно выиграть за %n ход.</numerusform>
            <numerusform>Такой быстрый выигрыш, как указано в файле задачи, не найден, но можно выиграть за %n хода.</numerusform>
            <numerusform>Такой быстрый выигрыш, как указано в файле задачи, не найден, но можно выиграть за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The RIF opening</source>
        <translation>Дебют по регламенту RIF</translation>
    </message>
    <message>
        <source>The Soosõrv-8 opening</source>
        <translation>Дебют по регламенту Сосырв-8</translation>
    </message>
    <message>
        <source>The Taraguchi-10 opening</source>
        <translation>Дебют по регламенту Тарагучи-10</translation>
    </message>
    <message>
        <source>Even with forbidden moves, X starts too well. So the first player places three marks, and the other may swap sides. Make them fair.</source>
        <translation>Даже с запрещёнными ходами у X слишком хорошее начало. Поэтому первый игрок ставит три знака, а второй может сменить сторону. Поставь их так, чтобы шансы были равны.</translation>
    </message>
    <message>
        <source>X offers two fifth moves, and O keeps the weaker. They must not mirror each other, so here a cell on the left and its twin on the right count as one.</source>
        <translation>X предлагает два пятых хода, а O оставляет тот, что слабее. Они не должны быть симметричны, поэтому здесь клетка слева и её отражение справа считаются за одну.</translation>
    </message>
    <message>
        <source>Now you are the second player. Take the side that you like better, and play the opening to its end.</source>
        <translation>Теперь ты второй игрок. Выбери сторону, которая тебе больше нравится, и доиграй дебют до конца.</translation>
    </message>
    <message>
        <source>This rule starts like RIF. With the fourth move O names how many fifth moves X must offer. The better X stands, the more you should name.</source>
        <translation>Этот регламент начинается как RIF. С четвёртым ходом O называет, сколько пятых ходов должен предложить X. Чем лучше позиция X, тем большее число называй.</translation>
    </message>
    <message>
        <source>After the number, the other player may swap again. Take X only if you can find that many good fifth moves.</source>
        <translation>Когда число названо, соперник снова может сменить сторону. Выбирай X, только если найдёшь столько хороших пятых ходов.</translation>
    </message>
    <message>
        <source>Now play the whole opening as the first player.</source>
        <translation>Теперь сыграй весь дебют за первого игрока.</translation>
    </message>
    <message>
        <source>Here each mark goes into a larger square, and after each the other player may swap. So do not play a move that is too good.</source>
        <translation>Здесь каждый знак ставится во всё больший квадрат, и после каждого соперник может сменить сторону. Поэтому не делай слишком сильных ходов.</translation>
    </message>
    <message>
        <source>O&apos;s fourth move was weak, but after a strong fifth move O could swap. Offer ten fifth moves instead: that ends the swapping.</source>
        <translation>Четвёртый ход O был слабым, но после сильного пятого хода O может сменить сторону. Лучше предложи десять пятых ходов: после этого смен больше нет.</translation>
    </message>
    <message>
        <source>Now the other player offers ten. Keep the one that is worst for X.</source>
        <translation>Теперь десять ходов предлагает соперник. Оставь тот, что хуже всего для X.</translation>
    </message>
</context>
<context>
    <name>LearnerText</name>
    <message numerus="yes">
        <source>After %n game(s), against Blocker: won %1, drew %2, lost %3.</source>
        <translation>
            <numerusform>Игра с Защитником после %n партии: побед %1, ничьих %2, поражений %3.</numerusform>
            <numerusform>Игра с Защитником после %n партий: побед %1, ничьих %2, поражений %3.</numerusform>
            <numerusform>Игра с Защитником после %n партий: побед %1, ничьих %2, поражений %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board: %1. Games learned: %2. Positions remembered: %3.</source>
        <translation>Поле: %1. Изучено партий: %2. Позиций в памяти: %3.</translation>
    </message>
    <message>
        <source>The Learner trains against itself, and is tested against Blocker.</source>
        <translation>Ученик тренируется сам с собой, а проверяет себя в игре с Защитником.</translation>
    </message>
    <message>
        <source>The Learner found a good kind of move.</source>
        <translation>Ученик нашёл хороший приём.</translation>
    </message>
    <message>
        <source>The Learner found that one kind of move is worth less than it thought.</source>
        <translation>Ученик понял, что один приём не так хорош, как ему казалось.</translation>
    </message>
    <message>
        <source>It now knows that %1&apos;s move %2 loses.</source>
        <translation>Теперь он знает: если %1 пойдёт %2, то проиграет.</translation>
    </message>
    <message>
        <source>The Learner will remember how this game went.</source>
        <translation>Ученик запомнит, как прошла эта партия.</translation>
    </message>
    <message>
        <source>Such a move finishes a line.</source>
        <translation>Такой ход заканчивает линию.</translation>
    </message>
    <message>
        <source>Such a move blocks a line that needs only one more mark.</source>
        <translation>Такой ход закрывает линию, в которой не хватает всего одного знака.</translation>
    </message>
    <message>
        <source>Such a move makes %1 in a row, with room at both ends.</source>
        <translation>Такой ход собирает %1 в ряд, и оба конца остаются свободными.</translation>
    </message>
    <message>
        <source>Such a move keeps the other side from making %1 in a row with room at both ends.</source>
        <translation>Такой ход не даёт сопернику собрать %1 в ряд с двумя свободными концами.</translation>
    </message>
    <message>
        <source>Such a move makes %1 in a row, with room at one end.</source>
        <translation>Такой ход собирает %1 в ряд, и один конец остаётся свободным.</translation>
    </message>
    <message>
        <source>Such a move keeps the other side from making %1 in a row with room at one end.</source>
        <translation>Такой ход не даёт сопернику собрать %1 в ряд с одним свободным концом.</translation>
    </message>
    <message>
        <source>Such a move makes %1 in a row in two directions at once.</source>
        <translation>Такой ход собирает по %1 в ряд сразу на двух линиях.</translation>
    </message>
    <message>
        <source>Such a move keeps the other side from making %1 in a row in two directions at once.</source>
        <translation>Такой ход не даёт сопернику собрать по %1 в ряд сразу на двух линиях.</translation>
    </message>
    <message>
        <source>Such a move makes %1 in a row one way, and %2 with room at both ends another way.</source>
        <translation>Такой ход собирает %1 в ряд на одной линии и %2 с двумя свободными концами на другой.</translation>
    </message>
    <message>
        <source>Such a move keeps the other side from making %1 in a row one way, and %2 with room at both ends another way.</source>
        <translation>Такой ход не даёт сопернику собрать %1 в ряд на одной линии и %2 с двумя свободными концами на другой.</translation>
    </message>
    <message>
        <source>%2 Points: %1.</source>
        <translation>%2 Очки: %1.</translation>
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
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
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
        <source>Reset score…</source>
        <translation>Сбросить счёт…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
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
        <translation>Перейти на прежнее место</translation>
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
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>Приостановить или продолжить</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Сдаться…</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Предложить ничью</translation>
    </message>
    <message>
        <source>Games in the opened file…</source>
        <translation>Партии в открытом файле…</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>Копировать поле как картинку</translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation>Показать всё поле</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Take X</source>
        <translation>Играть за X</translation>
    </message>
    <message>
        <source>Take O</source>
        <translation>Играть за O</translation>
    </message>
    <message>
        <source>Add two marks</source>
        <translation>Поставить ещё два знака</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Ввести ход</translation>
    </message>
    <message>
        <source>Read around the cursor</source>
        <translation>Прочитать, что вокруг курсора</translation>
    </message>
    <message>
        <source>Read the last move</source>
        <translation>Прочитать последний ход</translation>
    </message>
    <message>
        <source>Read the clocks</source>
        <translation>Прочитать время на часах</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>На ход назад</translation>
    </message>
    <message>
        <source>One move forward</source>
        <translation>На ход вперёд</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>Previous variation</source>
        <translation>Предыдущий вариант</translation>
    </message>
    <message>
        <source>Next variation</source>
        <translation>Следующий вариант</translation>
    </message>
    <message>
        <source>Comment on the move</source>
        <translation>Прокомментировать ход</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>Сделать вариант главным</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Удалить начиная с этого хода</translation>
    </message>
    <message>
        <source>Play on from here…</source>
        <translation>Доиграть с этой позиции…</translation>
    </message>
    <message>
        <source>Have the computer make one move</source>
        <translation>Попросить компьютер сделать ход</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Вернуться к партии</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Расставить позицию</translation>
    </message>
    <message>
        <source>Finish setting up</source>
        <translation>Закончить расстановку</translation>
    </message>
    <message>
        <source>Read the analysis</source>
        <translation>Прочитать анализ</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Обзор партии</translation>
    </message>
    <message>
        <source>Try the move again</source>
        <translation>Попробовать другой ход</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Следующая ошибка</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Предыдущая ошибка</translation>
    </message>
    <message>
        <source>Names and a series for two…</source>
        <translation>Имена и матч на двоих…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>Громче</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>Тише</translation>
    </message>
    <message>
        <source>Encoding of the opened file…</source>
        <translation>Кодировка открытого файла…</translation>
    </message>
    <message>
        <source>Trash…</source>
        <translation>Корзина…</translation>
    </message>
    <message>
        <source>Choose a game…</source>
        <translation>Выбрать игру…</translation>
    </message>
    <message>
        <source>Statistics and badges…</source>
        <translation>Статистика и награды…</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Настройки…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Объяснить почему</translation>
    </message>
    <message>
        <source>Repeat the task</source>
        <translation>Повторить задание</translation>
    </message>
    <message>
        <source>Show the position as text…</source>
        <translation>Показать позицию текстом…</translation>
    </message>
    <message>
        <source>All keys…</source>
        <translation>Все клавиши…</translation>
    </message>
    <message>
        <source>Play the next opponent</source>
        <translation>Сыграть со следующим соперником</translation>
    </message>
    <message>
        <source>Play the coach&apos;s line through</source>
        <translation>Показать вариант тренера по ходам</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Показать решение</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Read</source>
        <translation>&amp;Чтение</translation>
    </message>
    <message>
        <source>Read the small board in play</source>
        <translation>Прочитать малое поле, где идёт игра</translation>
    </message>
    <message>
        <source>Picture or handout…</source>
        <translation>Картинка или распечатка…</translation>
    </message>
    <message>
        <source>Import into the library…</source>
        <translation>Импортировать в библиотеку…</translation>
    </message>
    <message>
        <source>Names, details and rule…</source>
        <translation>Имена, сведения и правило…</translation>
    </message>
    <message>
        <source>Put a letter, sign or arrow on the board…</source>
        <translation>Поставить на поле букву, фигуру или стрелку…</translation>
    </message>
    <message>
        <source>Find in the comments…</source>
        <translation>Найти в комментариях…</translation>
    </message>
    <message>
        <source>Black and white stones</source>
        <translation>Чёрные и белые камни</translation>
    </message>
    <message>
        <source>Turn the position</source>
        <translation>Повернуть позицию</translation>
    </message>
    <message>
        <source>Show the explorer</source>
        <translation>Показать базу дебютов</translation>
    </message>
    <message>
        <source>Mirror the position</source>
        <translation>Отразить позицию</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Следующая партия</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Предыдущая партия</translation>
    </message>
    <message>
        <source>Add the analysis&apos;s line to the moves</source>
        <translation>Добавить вариант анализа к ходам</translation>
    </message>
    <message>
        <source>Read the continuations, letters and signs</source>
        <translation>Прочитать продолжения, буквы и фигуры</translation>
    </message>
    <message>
        <source>Find the next comment</source>
        <translation>Найти следующий комментарий</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Импортировать папку…</translation>
    </message>
    <message>
        <source>Stop the analysis, or let it go on</source>
        <translation>Остановить или продолжить анализ</translation>
    </message>
    <message>
        <source>Leave the cell out of the analysis, or take it back</source>
        <translation>Исключить клетку из анализа или вернуть её</translation>
    </message>
    <message>
        <source>Pass…</source>
        <translation>Спасовать…</translation>
    </message>
</context>
<context>
    <name>MoveNotation</name>
    <message>
        <source>A cell such as 2,3 is in row 2 and column 3.</source>
        <translation>Запись 2,3 означает клетку в строке 2 и столбце 3.</translation>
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
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Защитник</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложный</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Hard (unbeatable)</source>
        <translation>Сложный (непобедим)</translation>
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
        <translation>%1 пасует</translation>
    </message>
    <message>
        <source>freestyle</source>
        <translation>свободные правила</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>точная длина</translation>
    </message>
    <message>
        <source>renju</source>
        <translation>рэндзю</translation>
    </message>
    <message>
        <source>caro</source>
        <translation>каро</translation>
    </message>
    <message>
        <source>six or more in a row</source>
        <translation>шесть и больше в ряд</translation>
    </message>
    <message>
        <source>two fours</source>
        <translation>две четвёрки</translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>две открытые тройки</translation>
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
    <message>
        <source>Easy plays anywhere at all.</source>
        <translation>Лёгкий соперник ходит куда попало.</translation>
    </message>
    <message>
        <source>Blocker stops your lines, but has no plan.</source>
        <translation>Защитник закрывает твои линии, но играет без плана.</translation>
    </message>
    <message>
        <source>Medium plays well, and sometimes slips.</source>
        <translation>Средний соперник играет хорошо, но иногда ошибается.</translation>
    </message>
    <message>
        <source>Hard thinks ahead.</source>
        <translation>Сложный соперник думает на несколько ходов вперёд.</translation>
    </message>
    <message>
        <source>The Learner gets better with every game.</source>
        <translation>Ученик с каждой партией играет лучше.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Малыш</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Школьник</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Бывалый</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Умелец</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Знаток</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Клубный игрок</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>Grandmaster</source>
        <translation>Гроссмейстер</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Чемпион</translation>
    </message>
    <message>
        <source>Tournament player</source>
        <translation>Турнирный игрок</translation>
    </message>
    <message>
        <source>Candidate master</source>
        <translation>Кандидат в мастера</translation>
    </message>
    <message>
        <source>Alfa,Bravo,Charlie,Delta,Echo,Foxtrot,Golf,Hotel,India,Juliett,Kilo,Lima,Mike,November,Oscar,Papa,Quebec,Romeo,Sierra,Tango,Uniform,Victor,Whiskey,X-ray,Yankee,Zulu</source>
        <extracomment>The words by which the 26 Latin letters are spelled aloud, with commas between them.</extracomment>
        <translation>Альфа,Браво,Чарли,Дельта,Эхо,Фокстрот,Гольф,Отель,Индия,Джульетта,Кило,Лима,Майк,Ноябрь,Оскар,Папа,Квебек,Ромео,Сьерра,Танго,Униформа,Виктор,Виски,Икс-рей,Янки,Зулу</translation>
    </message>
    <message>
        <source>the top left corner</source>
        <translation>левый верхний угол</translation>
    </message>
    <message>
        <source>the top middle</source>
        <translation>середина верхнего ряда</translation>
    </message>
    <message>
        <source>the top right corner</source>
        <translation>правый верхний угол</translation>
    </message>
    <message>
        <source>the middle left</source>
        <translation>середина левого столбца</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>центр</translation>
    </message>
    <message>
        <source>the middle right</source>
        <translation>середина правого столбца</translation>
    </message>
    <message>
        <source>the bottom left corner</source>
        <translation>левый нижний угол</translation>
    </message>
    <message>
        <source>the bottom middle</source>
        <translation>середина нижнего ряда</translation>
    </message>
    <message>
        <source>the bottom right corner</source>
        <translation>правый нижний угол</translation>
    </message>
    <message>
        <source>in the top left corner</source>
        <translation>в левый верхний угол</translation>
    </message>
    <message>
        <source>in the top middle</source>
        <translation>в середину верхнего ряда</translation>
    </message>
    <message>
        <source>in the top right corner</source>
        <translation>в правый верхний угол</translation>
    </message>
    <message>
        <source>in the middle left</source>
        <translation>в середину левого столбца</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>в центр</translation>
    </message>
    <message>
        <source>in the middle right</source>
        <translation>в середину правого столбца</translation>
    </message>
    <message>
        <source>in the bottom left corner</source>
        <translation>в левый нижний угол</translation>
    </message>
    <message>
        <source>in the bottom middle</source>
        <translation>в середину нижнего ряда</translation>
    </message>
    <message>
        <source>in the bottom right corner</source>
        <translation>в правый нижний угол</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>на %1</translation>
    </message>
    <message>
        <source>at row %1, column %2</source>
        <translation>в строку %1, столбец %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>on the line from %1 to %2</source>
        <translation>на линии от %1 до %2</translation>
    </message>
    <message>
        <source>in the top row</source>
        <translation>в верхнем ряду</translation>
    </message>
    <message>
        <source>in the middle row</source>
        <translation>в среднем ряду</translation>
    </message>
    <message>
        <source>in the bottom row</source>
        <translation>в нижнем ряду</translation>
    </message>
    <message>
        <source>in row %1</source>
        <translation>в строке %1</translation>
    </message>
    <message>
        <source>in row %1, columns %2 to %3</source>
        <translation>в строке %1 (столбцы с %2-го по %3-й)</translation>
    </message>
    <message>
        <source>in the left column</source>
        <translation>в левом столбце</translation>
    </message>
    <message>
        <source>in the middle column</source>
        <translation>в среднем столбце</translation>
    </message>
    <message>
        <source>in the right column</source>
        <translation>в правом столбце</translation>
    </message>
    <message>
        <source>in column %1</source>
        <translation>в столбце %1</translation>
    </message>
    <message>
        <source>in column %1, rows %2 to %3</source>
        <translation>в столбце %1 (строки с %2-й по %3-ю)</translation>
    </message>
    <message>
        <source>on the diagonal from row %1, column %2 to row %3, column %4</source>
        <translation>на диагонали от строки %1, столбца %2 до строки %3, столбца %4</translation>
    </message>
    <message>
        <source>on the diagonal from the top left</source>
        <translation>на диагонали из левого верхнего угла</translation>
    </message>
    <message>
        <source>on the diagonal from the top right</source>
        <translation>на диагонали из правого верхнего угла</translation>
    </message>
    <message>
        <source>%1 has a rating of %2.</source>
        <translation>%1: рейтинг %2.</translation>
    </message>
    <message>
        <source>on the top left board</source>
        <translation>на левом верхнем поле</translation>
    </message>
    <message>
        <source>on the top middle board</source>
        <translation>на среднем верхнем поле</translation>
    </message>
    <message>
        <source>on the top right board</source>
        <translation>на правом верхнем поле</translation>
    </message>
    <message>
        <source>on the middle left board</source>
        <translation>на левом среднем поле</translation>
    </message>
    <message>
        <source>on the centre board</source>
        <translation>на центральном поле</translation>
    </message>
    <message>
        <source>on the middle right board</source>
        <translation>на правом среднем поле</translation>
    </message>
    <message>
        <source>on the bottom left board</source>
        <translation>на левом нижнем поле</translation>
    </message>
    <message>
        <source>on the bottom middle board</source>
        <translation>на среднем нижнем поле</translation>
    </message>
    <message>
        <source>on the bottom right board</source>
        <translation>на правом нижнем поле</translation>
    </message>
    <message>
        <source>in the top row of boards</source>
        <translation>в верхнем ряду полей</translation>
    </message>
    <message>
        <source>in the middle row of boards</source>
        <translation>в среднем ряду полей</translation>
    </message>
    <message>
        <source>in the bottom row of boards</source>
        <translation>в нижнем ряду полей</translation>
    </message>
    <message>
        <source>in the left column of boards</source>
        <translation>в левом столбце полей</translation>
    </message>
    <message>
        <source>in the middle column of boards</source>
        <translation>в среднем столбце полей</translation>
    </message>
    <message>
        <source>in the right column of boards</source>
        <translation>в правом столбце полей</translation>
    </message>
    <message>
        <source>on the diagonal of boards from the top left</source>
        <translation>на диагонали полей из левого верхнего угла</translation>
    </message>
    <message>
        <source>on the diagonal of boards from the top right</source>
        <translation>на диагонали полей из правого верхнего угла</translation>
    </message>
    <message>
        <source>%1 stands on step %2 of the ladder.</source>
        <translation>%1 стоит на %2-й ступени лестницы.</translation>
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
        <translation>Матч вдвоём</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Первый игрок</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Второй игрок</translation>
    </message>
    <message>
        <source>The series starts at 0:0, and you take X in turns. Leave both names empty to end it.</source>
        <translation>Матч начинается со счёта 0:0, за X вы играете по очереди. Чтобы закончить его, оставьте оба имени пустыми.</translation>
    </message>
</context>
<context>
    <name>OpeningText</name>
    <message>
        <source>The first player</source>
        <translation>Первый игрок</translation>
    </message>
    <message>
        <source>The second player</source>
        <translation>Второй игрок</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Place an %1.</source>
        <translation>Поставь %1.</translation>
    </message>
    <message>
        <source>Choose your side.</source>
        <translation>Выбери сторону.</translation>
    </message>
    <message>
        <source>%1 places an %2.</source>
        <translation>%1 ставит %2.</translation>
    </message>
    <message>
        <source>%1 chooses a side.</source>
        <translation>%1 выбирает сторону.</translation>
    </message>
    <message>
        <source>Swap2 starts with three marks: X, O and X. Make them fair, because the other player then chooses a side.</source>
        <translation>Swap2 начинается с трёх знаков: X, O и X. Поставь их так, чтобы шансы были равны: сторону потом выберет соперник.</translation>
    </message>
    <message>
        <source>Add an O and an X. The other player then chooses.</source>
        <translation>Поставь ещё O и X. Сторону потом выберет соперник.</translation>
    </message>
    <message>
        <source>Take X</source>
        <translation>Играть за X</translation>
    </message>
    <message>
        <source>Take O</source>
        <translation>Играть за O</translation>
    </message>
    <message>
        <source>Add two marks</source>
        <translation>Ещё 2 знака</translation>
    </message>
    <message>
        <source>%1 adds two marks.</source>
        <translation>%1 ставит ещё два знака.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 выбирает %2.</translation>
    </message>
    <message>
        <source>You play %1.</source>
        <translation>Ты играешь за %1.</translation>
    </message>
    <message>
        <source>Press 1 to take X, 2 to take O and move next, or 3 to add two marks and let the other player choose.</source>
        <translation>Нажми 1, чтобы играть за X; 2, чтобы играть за O и сразу ходить; или 3, чтобы поставить ещё два знака и отдать выбор сопернику.</translation>
    </message>
    <message>
        <source>Press 1 to take X, or 2 to take O and move next.</source>
        <translation>Нажми 1, чтобы играть за X, или 2, чтобы играть за O и сразу ходить.</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>within the central %1×%1 (%2 to %3)</source>
        <translation>в центральный квадрат %1×%1 (%2 — %3)</translation>
    </message>
    <message>
        <source>Name how many fifth moves X must offer.</source>
        <translation>Назови, сколько пятых ходов должен предложить X.</translation>
    </message>
    <message>
        <source>%1 names how many fifth moves X must offer.</source>
        <translation>%1 называет, сколько пятых ходов должен предложить X.</translation>
    </message>
    <message>
        <source>Offer fifth move %1 of %2.</source>
        <translation>Предложи пятый ход: вариант %1 из %2.</translation>
    </message>
    <message>
        <source>%1 offers fifth move %2 of %3.</source>
        <translation>%1 предлагает пятый ход: вариант %2 из %3.</translation>
    </message>
    <message>
        <source>Keep one of the fifth moves.</source>
        <translation>Оставь один из пятых ходов.</translation>
    </message>
    <message>
        <source>%1 keeps one of the fifth moves.</source>
        <translation>%1 выбирает один из пятых ходов.</translation>
    </message>
    <message>
        <source>Place an %1 %2.</source>
        <translation>Поставь %1 %2.</translation>
    </message>
    <message>
        <source>%1 places an %2 %3.</source>
        <translation>%1 ставит %2 %3.</translation>
    </message>
    <message>
        <source>Press 1 to take X and move next, 2 to take O, or 3 to stay X and offer ten fifth moves.</source>
        <translation>Нажми 1, чтобы играть за X и сразу ходить; 2, чтобы играть за O; или 3, чтобы остаться за X и предложить десять пятых ходов.</translation>
    </message>
    <message numerus="yes">
        <source>Press 1 to take X and offer %n fifth move(s), or 2 to take O and keep one of them.</source>
        <translation>
            <numerusform>Нажми 1, чтобы играть за X и предложить %n пятый ход, или 2, чтобы играть за O и оставить один из них.</numerusform>
            <numerusform>Нажми 1, чтобы играть за X и предложить %n пятых хода, или 2, чтобы играть за O и оставить один из них.</numerusform>
            <numerusform>Нажми 1, чтобы играть за X и предложить %n пятых ходов, или 2, чтобы играть за O и оставить один из них.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press 1 to take X and move next, or 2 to take O.</source>
        <translation>Нажми 1, чтобы играть за X и сразу ходить, или 2, чтобы играть за O.</translation>
    </message>
    <message>
        <source>Press a digit from 1 to %1; the other player then chooses a side.</source>
        <translation>Нажми цифру от 1 до %1; сторону потом выберет соперник.</translation>
    </message>
    <message>
        <source>Offered: %1.</source>
        <translation>Предложено: %1.</translation>
    </message>
    <message>
        <source>This move must be played %1.</source>
        <translation>Этот ход нужно сделать %1.</translation>
    </message>
    <message>
        <source>%1 is offered already.</source>
        <translation>%1: этот ход уже предложен.</translation>
    </message>
    <message>
        <source>%1 mirrors %2, which is offered already. Each offer must give a different position.</source>
        <translation>%1: этот ход симметричен уже предложенному (%2). Каждый вариант должен давать другую позицию.</translation>
    </message>
    <message>
        <source>%1 is not among the offers.</source>
        <translation>%1: этого хода нет среди предложенных.</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>Тарагучи-10</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>Сосырв-8</translation>
    </message>
    <message>
        <source>RIF</source>
        <translation>RIF</translation>
    </message>
    <message>
        <source>Offer ten</source>
        <translation>Предложить 10</translation>
    </message>
    <message numerus="yes">
        <source>%n fifth move(s)</source>
        <translation>
            <numerusform>%n пятый ход</numerusform>
            <numerusform>%n пятых хода</numerusform>
            <numerusform>%n пятых ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Kansei,Keigetsu,Sosei,Kagetsu,Zangetsu,Ugetsu,Kinsei,Shogetsu,Kyugetsu,Shingetsu,Zuisei,Sangetsu,Yusei,Chosei,Kyogetsu,Kosei,Suigetsu,Ryusei,Ungetsu,Hogetsu,Rangetsu,Gingetsu,Myojo,Shagetsu,Meigetsu,Suisei</source>
        <extracomment>The Japanese names of renju&apos;s 13 direct and 13 indirect openings, with commas between them.</extracomment>
        <translation>Кансэй,Кэйгэцу,Сосэй,Кагэцу,Дзангэцу,Угэцу,Кинсэй,Сёгэцу,Кюгэцу,Сингэцу,Дзуйсэй,Сангэцу,Юсэй,Тёсэй,Кёгэцу,Косэй,Суйгэцу,Рюсэй,Унгэцу,Хогэцу,Рангэцу,Гингэцу,Мёдзё,Сягэцу,Мэйгэцу,Суйсэй</translation>
    </message>
    <message>
        <source>This is direct opening %1, %2.</source>
        <translation>Это вертикальный дебют номер %1, %2.</translation>
    </message>
    <message>
        <source>This is indirect opening %1, %2.</source>
        <translation>Это диагональный дебют номер %1, %2.</translation>
    </message>
    <message>
        <source>You name the number %1.</source>
        <translation>Ты называешь число %1.</translation>
    </message>
    <message>
        <source>%1 names the number %2.</source>
        <translation>%1 называет число %2.</translation>
    </message>
    <message>
        <source>%1 has chosen the fifth move.</source>
        <translation>%1 выбирает пятый ход.</translation>
    </message>
    <message>
        <source>%1 offers ten fifth moves.</source>
        <translation>%1 предлагает десять пятых ходов.</translation>
    </message>
    <message>
        <source>O named the number %1.</source>
        <translation>O назвал число %1.</translation>
    </message>
    <message>
        <source>The second player added two marks.</source>
        <translation>Второй игрок поставил ещё два знака.</translation>
    </message>
    <message>
        <source>X chose to offer ten fifth moves.</source>
        <translation>X решил предложить десять пятых ходов.</translation>
    </message>
    <message>
        <source>The first player took %1.</source>
        <translation>Первый игрок выбрал %1.</translation>
    </message>
    <message>
        <source>The second player took %1.</source>
        <translation>Второй игрок выбрал %1.</translation>
    </message>
    <message>
        <source>That should leave you better off when the opening is over.</source>
        <translation>Так после дебюта твоя позиция должна быть лучше.</translation>
    </message>
    <message>
        <source>The other player will keep the weakest offer, so each must be strong.</source>
        <translation>Соперник оставит самый слабый вариант, поэтому сильным должен быть каждый.</translation>
    </message>
    <message>
        <source>It looks the weakest of the offers.</source>
        <translation>Из всех вариантов он выглядит самым слабым.</translation>
    </message>
    <message>
        <source>The sides may still be swapped, so the aim is an even position.</source>
        <translation>Сторонами ещё можно поменяться, поэтому цель — равная позиция.</translation>
    </message>
    <message>
        <source>The sides are settled, so the aim is the strongest move.</source>
        <translation>Стороны уже определены, поэтому цель — самый сильный ход.</translation>
    </message>
</context>
<context>
    <name>PageFlow</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Страница %1 из %2</translation>
    </message>
</context>
<context>
    <name>PlayOnDialog</name>
    <message>
        <source>A friend</source>
        <translation>Друг</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Доиграть с этой позиции</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Play as</source>
        <translation>Играть за</translation>
    </message>
</context>
<context>
    <name>PositionText</name>
    <message>
        <source>The sign # stands for a cell that is forbidden to X.</source>
        <translation>Решёткой # отмечены клетки, куда X ходить нельзя.</translation>
    </message>
    <message>
        <source>No move has been played yet.</source>
        <translation>Ходов пока не было.</translation>
    </message>
    <message>
        <source>The moves:</source>
        <translation>Ходы:</translation>
    </message>
</context>
<context>
    <name>PrintedReview</name>
    <message>
        <source>Board: %1x%1, %2 in a row</source>
        <translation>Поле: %1x%1, %2 в ряд</translation>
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
        <source>Moves: %1</source>
        <translation>Ходов: %1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Результат: %1</translation>
    </message>
    <message>
        <source>Only the first game is reviewed.</source>
        <translation>Обзор сделан только для первой партии.</translation>
    </message>
    <message>
        <source>The review could not be written.</source>
        <translation>Не удалось вывести обзор.</translation>
    </message>
</context>
<context>
    <name>PromptText</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Words to search for</source>
        <translation>Слова для поиска</translation>
    </message>
</context>
<context>
    <name>PuzzlePages</name>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Further puzzles that are left out: %1.</source>
        <translation>Ещё опущено задач: %1.</translation>
    </message>
    <message>
        <source>No. %1: %2</source>
        <translation>№ %1: %2</translation>
    </message>
    <message>
        <source>Its file gives no answer.</source>
        <translation>В файле нет ответа.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>The sides take turns, and you begin. Other moves may work too.</source>
        <translation>Стороны ходят по очереди, начинаешь ты. Могут подойти и другие ходы.</translation>
    </message>
    <message>
        <source>The oldest mark has the number 1.</source>
        <translation>У самого старого знака номер 1.</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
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
        <translation>Серия сейчас</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>здесь %1</translation>
    </message>
    <message>
        <source>Column %1, from the top: %2.</source>
        <translation>Столбец %1, сверху вниз: %2.</translation>
    </message>
    <message>
        <source>Above: %1.</source>
        <translation>Сверху: %1.</translation>
    </message>
    <message>
        <source>Above right: %1.</source>
        <translation>Справа сверху: %1.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Справа: %1.</translation>
    </message>
    <message>
        <source>Below right: %1.</source>
        <translation>Справа снизу: %1.</translation>
    </message>
    <message>
        <source>Below: %1.</source>
        <translation>Снизу: %1.</translation>
    </message>
    <message>
        <source>Below left: %1.</source>
        <translation>Слева снизу: %1.</translation>
    </message>
    <message>
        <source>Left: %1.</source>
        <translation>Слева: %1.</translation>
    </message>
    <message>
        <source>Above left: %1.</source>
        <translation>Слева сверху: %1.</translation>
    </message>
    <message>
        <source>No mark touches it.</source>
        <translation>Соседние клетки пусты.</translation>
    </message>
    <message>
        <source>Forbidden to X: %1.</source>
        <translation>Фолы для X: %1.</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>фол</translation>
    </message>
    <message>
        <source>Diagonal down to the right. First cell: %1. %2.</source>
        <translation>Диагональ вправо вниз. Первая клетка: %1. Клетки по порядку: %2.</translation>
    </message>
    <message>
        <source>Diagonal down to the left. First cell: %1. %2.</source>
        <translation>Диагональ влево вниз. Первая клетка: %1. Клетки по порядку: %2.</translation>
    </message>
    <message>
        <source>Longest unbeaten</source>
        <translation>Рекорд без поражений</translation>
    </message>
    <message>
        <source>Unbeaten now</source>
        <translation>Сейчас без поражений</translation>
    </message>
    <message>
        <source>You against %1: won %2, drew %3, lost %4</source>
        <translation>Ты и %1: побед %2, ничьих %3, поражений %4</translation>
    </message>
</context>
<context>
    <name>ReasonText</name>
    <message>
        <source>That wins %1.</source>
        <translation>Это победа %1.</translation>
    </message>
    <message>
        <source>That stops %1 from winning %2.</source>
        <translation>Так %1 не сможет выиграть %2.</translation>
    </message>
    <message>
        <source>That makes an open four %1, and %2 can block only one end.</source>
        <translation>Получается открытая четвёрка %1, а %2 успеет закрыть только один конец.</translation>
    </message>
    <message>
        <source>That makes a fork: two ways to win, %1. %2 can block only one.</source>
        <translation>Получается вилка: выиграть можно двумя способами, %1. %2 успеет закрыть только одну клетку.</translation>
    </message>
    <message>
        <source>That makes a four %1, and X may not block it.</source>
        <translation>Получается четвёрка %1, а X не сможет её закрыть из-за фола.</translation>
    </message>
    <message>
        <source>That makes a four %1 and an open three %2. While %3 blocks the four, the three stays open.</source>
        <translation>Получается четвёрка %1 и открытая тройка %2. Пока %3 закрывает четвёрку, тройка остаётся открытой.</translation>
    </message>
    <message>
        <source>That makes two open threes at once, %1. %2 cannot stop both.</source>
        <translation>Получаются сразу две открытые тройки: %1. Закрыть обе %2 не успеет.</translation>
    </message>
    <message numerus="yes">
        <source>That wins within %n move(s), whatever %1 does.</source>
        <translation>
            <numerusform>Так можно выиграть самое большее за %n ход, что бы %1 ни делал.</numerusform>
            <numerusform>Так можно выиграть самое большее за %n хода, что бы %1 ни делал.</numerusform>
            <numerusform>Так можно выиграть самое большее за %n ходов, что бы %1 ни делал.</numerusform>
        </translation>
    </message>
    <message>
        <source>That stops %1&apos;s open three %2.</source>
        <translation>Этот ход закрывает открытую тройку, которую %1 построил %2.</translation>
    </message>
    <message>
        <source>That stops %1 from making a fork %2.</source>
        <translation>Так %1 не сможет поставить вилку %2.</translation>
    </message>
    <message>
        <source>That breaks the chain of threats that %1 could start %2.</source>
        <translation>Так у %1 не выйдет цепочка угроз, которую он мог начать ходом %2.</translation>
    </message>
    <message>
        <source>That threatens to win %1, so %2 has to block.</source>
        <translation>Этот ход грозит победой %1, и %2 должен защищаться.</translation>
    </message>
    <message>
        <source>That makes an open three %1.</source>
        <translation>Получается открытая тройка %1.</translation>
    </message>
    <message>
        <source>That prepares a fork %1.</source>
        <translation>Этот ход готовит вилку %1.</translation>
    </message>
    <message>
        <source>That adds to %1&apos;s marks %2.</source>
        <translation>Так у %1 становится больше знаков %2.</translation>
    </message>
    <message>
        <source>That gets in %1&apos;s way %2.</source>
        <translation>Этот ход мешает %1 собирать знаки %2.</translation>
    </message>
    <message numerus="yes">
        <source>From there, a line can grow in %n direction(s).</source>
        <translation>
            <numerusform>Отсюда линию можно строить в %n направлении.</numerusform>
            <numerusform>Отсюда линию можно строить в %n направлениях.</numerusform>
            <numerusform>Отсюда линию можно строить в %n направлениях.</numerusform>
        </translation>
    </message>
    <message>
        <source>No line can be finished through that cell any more.</source>
        <translation>Через эту клетку уже не собрать ни одной линии.</translation>
    </message>
    <message>
        <source>That starts a chain of fours. %1 has to block each one, and cannot stop the last.</source>
        <translation>Так начинается цепочка четвёрок. %1 должен закрывать каждую, а с последней не справится.</translation>
    </message>
    <message>
        <source>That makes %1 block, and then comes a fork.</source>
        <translation>Сначала %1 должен будет защититься, а потом получится вилка.</translation>
    </message>
    <message>
        <source>That starts a chain of threats. %1 has to block each one, and cannot stop the last.</source>
        <translation>Так начинается цепочка угроз. %1 должен отбивать каждую, а с последней не справится.</translation>
    </message>
    <message>
        <source>The game is lost, but this holds out longest.</source>
        <translation>Партию уже не спасти, но так можно продержаться дольше всего.</translation>
    </message>
    <message>
        <source>The game is lost, but this seems to resist best.</source>
        <translation>Партию уже не спасти, но это, похоже, самая упорная защита.</translation>
    </message>
    <message>
        <source>Every other move loses.</source>
        <translation>Все остальные ходы проигрывают.</translation>
    </message>
    <message>
        <source>It keeps the draw.</source>
        <translation>Так можно удержать ничью.</translation>
    </message>
    <message>
        <source>It looks best, but nothing is proved.</source>
        <translation>Похоже, это лучший ход, но точно сказать нельзя.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>Ходи %1.</translation>
    </message>
    <message>
        <source>Then %1 can play %2.</source>
        <translation>Тогда %1 может пойти %2.</translation>
    </message>
    <message>
        <source>Then every free cell gives %1 three in a row.</source>
        <translation>Тогда любая свободная клетка даст %1 три в ряд.</translation>
    </message>
    <message>
        <source>That makes two %1. The mark in the way goes next, so %2 cannot stop the third.</source>
        <translation>Так получается два знака %1. Знак, который мешает, сейчас исчезнет, и %2 не остановит третий.</translation>
    </message>
    <message>
        <source>That makes three in a row %1, and takes that board.</source>
        <translation>Так получается три в ряд %1, и это поле захвачено.</translation>
    </message>
    <message>
        <source>That blocks the two that %1 has in a row %2.</source>
        <translation>Это закрывает два знака в ряд, которые есть у %1 %2.</translation>
    </message>
    <message>
        <source>Then %1 must play %2, and cannot take that board yet.</source>
        <translation>Тогда %1 придётся ходить %2, а захватить его пока нельзя.</translation>
    </message>
    <message>
        <source>Then %1 must play %2.</source>
        <translation>Тогда %1 придётся ходить %2.</translation>
    </message>
    <message>
        <source>Then %1 may choose any open board.</source>
        <translation>Тогда %1 сможет выбрать любое открытое поле.</translation>
    </message>
    <message numerus="yes">
        <source>That makes no line, and leaves %1 %n safe cell(s).</source>
        <translation>
            <numerusform>Линии не получается, и у %1 остаётся %n безопасная клетка.</numerusform>
            <numerusform>Линии не получается, и у %1 остаются %n безопасные клетки.</numerusform>
            <numerusform>Линии не получается, и у %1 остаётся %n безопасных клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>That makes three in a row %1, which loses.</source>
        <translation>Так получается три знака %1, а это проигрыш.</translation>
    </message>
    <message>
        <source>That ends the game in a draw.</source>
        <translation>На этом партия закончится вничью.</translation>
    </message>
    <message>
        <source>So does every other move.</source>
        <translation>С любым другим ходом будет то же самое.</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>That game is left out.</source>
        <translation>Эта партия пропущена.</translation>
    </message>
    <message>
        <source>That line of play is opened up to there.</source>
        <translation>Вариант открыт только до этого места.</translation>
    </message>
    <message>
        <source>Further faults like these: %1.</source>
        <translation>Других подобных ошибок: %1.</translation>
    </message>
    <message>
        <source>Only the first game is kept.</source>
        <translation>Сохранится только первая партия.</translation>
    </message>
    <message>
        <source>The set-up marks become moves.</source>
        <translation>Знаки начальной позиции станут ходами.</translation>
    </message>
    <message>
        <source>The moves from the first pass on are dropped.</source>
        <translation>Ходы начиная с первого паса не сохранятся.</translation>
    </message>
    <message>
        <source>The variations are dropped.</source>
        <translation>Варианты не сохранятся.</translation>
    </message>
    <message>
        <source>The comments are dropped.</source>
        <translation>Комментарии не сохранятся.</translation>
    </message>
    <message>
        <source>The names, the date and the title are dropped.</source>
        <translation>Имена, дата и название не сохранятся.</translation>
    </message>
    <message>
        <source>The result is dropped, as the board does not show it.</source>
        <translation>Результат не сохранится, так как по позиции его не видно.</translation>
    </message>
    <message>
        <source>SGF keeps everything.</source>
        <translation>В SGF сохраняется всё.</translation>
    </message>
    <message>
        <source>Piskvork will open it wrongly: it needs a board from 6×6 to 80×80.</source>
        <translation>Piskvork откроет партию неверно: ему нужно поле от 6×6 до 80×80.</translation>
    </message>
    <message>
        <source>Piskvork will open it wrongly: it only plays five in a row.</source>
        <translation>Piskvork откроет партию неверно: он играет только в «пять в ряд».</translation>
    </message>
    <message>
        <source>Piskvork will not see the rule, and will use the one that it is set to.</source>
        <translation>Piskvork не распознает правила и применит те, что выбраны в его настройках.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Партия %1, строка записи %2: %3</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Партия %1: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка записи %1: %2</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Запись пуста.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>Запись больше %1 МБ.</translation>
    </message>
    <message>
        <source>It is past the limit for moves and marks, which is %1.</source>
        <translation>В записи слишком много ходов и знаков. Предел — %1.</translation>
    </message>
    <message>
        <source>A line of play is past the limit for its length, which is %1.</source>
        <translation>Один из вариантов слишком длинный. Предел — %1.</translation>
    </message>
    <message>
        <source>It holds no moves.</source>
        <translation>В записи нет ходов.</translation>
    </message>
    <message>
        <source>%1 marks a record of another kind of game.</source>
        <translation>%1 означает, что это запись другой игры.</translation>
    </message>
    <message>
        <source>The board %1 is not square.</source>
        <translation>Поле %1 не квадратное.</translation>
    </message>
    <message>
        <source>The board %1 is not between 3x3 and 100x100.</source>
        <translation>Поле %1 выходит за пределы от 3×3 до 100×100.</translation>
    </message>
    <message>
        <source>The line length %1 is not between 3 and the size of the board.</source>
        <translation>Длина линии %1 выходит за пределы от 3 до размера поля.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; is not known.</source>
        <translation>Неизвестные правила «%1».</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; needs five in a row.</source>
        <translation>Для правил «%1» нужно пять в ряд.</translation>
    </message>
    <message>
        <source>It has format version %1, which is newer than this game reads.</source>
        <translation>У записи формат версии %1, он слишком новый для этой программы.</translation>
    </message>
    <message>
        <source>The settings &quot;%1&quot; cannot be read.</source>
        <translation>Не удалось прочитать настройки «%1».</translation>
    </message>
    <message>
        <source>The set-up mark %1 is not on a free cell of the board.</source>
        <translation>Знак %1 в начальной позиции стоит в занятой клетке или за пределами поля.</translation>
    </message>
    <message>
        <source>In the set-up position %1 has already won.</source>
        <translation>В начальной позиции у %1 уже есть победная линия.</translation>
    </message>
    <message>
        <source>The set-up position has no free cell.</source>
        <translation>В начальной позиции нет свободных клеток.</translation>
    </message>
    <message>
        <source>Move %1 (%2) is off the board.</source>
        <translation>Ход %1 (%2) сделан за пределы поля.</translation>
    </message>
    <message>
        <source>Move %1 (%2) is on a taken cell.</source>
        <translation>Ход %1 (%2) сделан в занятую клетку.</translation>
    </message>
    <message>
        <source>Move %1 (%2) comes after the end of the game.</source>
        <translation>Ход %1 (%2) сделан после конца партии.</translation>
    </message>
    <message>
        <source>Move %1 (%2) cannot be read.</source>
        <translation>Не удалось прочитать ход %1 (%2).</translation>
    </message>
    <message>
        <source>The record is cut short, so moves may be missing.</source>
        <translation>Запись обрывается, поэтому ходов может не хватать.</translation>
    </message>
    <message>
        <source>The end of the file cannot be read, and is left out.</source>
        <translation>Конец файла не читается и пропущен.</translation>
    </message>
    <message>
        <source>The part from &quot;%1&quot; cannot be read, and is left out.</source>
        <translation>Часть начиная с «%1» не читается и пропущена.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is not known, and is ignored.</source>
        <translation>Неизвестная настройка «%1» не учитывается.</translation>
    </message>
    <message>
        <source>The number %1 is out of order, so moves may be missing.</source>
        <translation>Номер %1 идёт не по порядку, поэтому ходов может не хватать.</translation>
    </message>
    <message>
        <source>Some letters are in an encoding that cannot be read, and are replaced.</source>
        <translation>Некоторые буквы записаны в нечитаемой кодировке и заменены.</translation>
    </message>
    <message>
        <source>Play goes on after an overlong line, so the rule is taken to be exact.</source>
        <translation>Партия продолжается после слишком длинной линии, поэтому выбраны правила «Точная длина».</translation>
    </message>
    <message>
        <source>No board is named, so it is taken to be %1.</source>
        <translation>Поле не указано, поэтому выбрано такое: %1.</translation>
    </message>
    <message>
        <source>The text is taken to be in the encoding %1.</source>
        <translation>Текст прочитан в кодировке %1.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; is not known, and is ignored.</source>
        <translation>Неизвестные правила «%1» не учитываются.</translation>
    </message>
    <message>
        <source>Move %1 (%2) is out of turn, so a pass is put before it.</source>
        <translation>Ход %1 (%2) сделан вне очереди, поэтому перед ним вставлен пас.</translation>
    </message>
    <message>
        <source>The text &quot;%1&quot; is skipped.</source>
        <translation>Текст «%1» пропущен.</translation>
    </message>
    <message>
        <source>Labels, times and other SGF properties are dropped.</source>
        <translation>Подписи, время и другие свойства SGF не сохранятся.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) would be lost.</source>
        <translation>
            <numerusform>Пропадёт %n партия.</numerusform>
            <numerusform>Пропадут %n партии.</numerusform>
            <numerusform>Пропадёт %n партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) would be lost.</source>
        <translation>
            <numerusform>Пропадёт %n ход.</numerusform>
            <numerusform>Пропадут %n хода.</numerusform>
            <numerusform>Пропадёт %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) would be lost.</source>
        <translation>
            <numerusform>Пропадёт %n вариант.</numerusform>
            <numerusform>Пропадут %n варианта.</numerusform>
            <numerusform>Пропадёт %n вариантов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s) would be lost or changed.</source>
        <translation>
            <numerusform>Пропадёт или изменится %n комментарий.</numerusform>
            <numerusform>Пропадут или изменятся %n комментария.</numerusform>
            <numerusform>Пропадёт или изменится %n комментариев.</numerusform>
        </translation>
    </message>
    <message>
        <source>The players&apos; names would be lost.</source>
        <translation>Пропадут имена игроков.</translation>
    </message>
    <message>
        <source>The date or the title would be lost.</source>
        <translation>Пропадёт дата или название.</translation>
    </message>
    <message>
        <source>The result would be lost.</source>
        <translation>Пропадёт результат.</translation>
    </message>
    <message>
        <source>The rule would change.</source>
        <translation>Изменятся правила.</translation>
    </message>
    <message>
        <source>These SGF properties would be lost: %1.</source>
        <translation>Пропадут эти свойства SGF: %1.</translation>
    </message>
    <message>
        <source>The thinking times would be lost.</source>
        <translation>Пропадёт время, затраченное на ходы.</translation>
    </message>
    <message>
        <source>The text beside the moves would be lost.</source>
        <translation>Пропадёт текст рядом с ходами.</translation>
    </message>
    <message>
        <source>All of it would be lost, since it cannot be opened.</source>
        <translation>Пропадёт всё его содержимое, потому что его не удаётся открыть.</translation>
    </message>
    <message>
        <source>A part that cannot be read would be lost.</source>
        <translation>Пропадёт часть, которую не удаётся прочитать.</translation>
    </message>
    <message>
        <source>Its encoding is only guessed to be %1, so its letters could be spoiled.</source>
        <translation>Его кодировка %1 лишь угадана, поэтому буквы могут испортиться.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; needs a board of %2×%2.</source>
        <translation>Для правила «%1» нужно поле %2×%2.</translation>
    </message>
    <message>
        <source>The set-up marks cannot have come about under this rule.</source>
        <translation>По этому правилу такая расстановка знаков невозможна.</translation>
    </message>
    <message>
        <source>Move %1 (%2) is on a small board that is not in play.</source>
        <translation>Ход %1 (%2) сделан на малом поле, где сейчас ходить нельзя.</translation>
    </message>
    <message>
        <source>Move %1 (%2) is a pass or out of turn, which this game does not allow.</source>
        <translation>Ход %1 (%2) пропущен или сделан вне очереди, а в этой игре так нельзя.</translation>
    </message>
    <message>
        <source>The moves after a set-up or after the end of the game are dropped.</source>
        <translation>Ходы после расстановки или после конца партии не сохранятся.</translation>
    </message>
    <message>
        <source>The variations that set marks up are dropped.</source>
        <translation>Варианты с расстановкой позиции не сохранятся.</translation>
    </message>
    <message>
        <source>The names, the date, the title and the result are dropped.</source>
        <translation>Имена, дата, название и результат не сохранятся.</translation>
    </message>
    <message>
        <source>Signs, arrows and other SGF properties are dropped.</source>
        <translation>Фигуры, стрелки и другие свойства SGF не сохранятся.</translation>
    </message>
    <message>
        <source>The rule is dropped, and other programs will take it for renju.</source>
        <translation>Правило не сохранится, и другие программы будут считать, что это рэндзю.</translation>
    </message>
    <message>
        <source>The text is written in UTF-8, so RenLib itself will show some letters wrongly.</source>
        <translation>Текст записывается в UTF-8, поэтому сам RenLib покажет некоторые буквы неверно.</translation>
    </message>
    <message>
        <source>It is neither text nor a binary game record.</source>
        <translation>Это не текст и не двоичная запись партии.</translation>
    </message>
    <message>
        <source>If it is a collection of games, import it into the library.</source>
        <translation>Если это коллекция партий, импортируй её в библиотеку.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no game record and no list of moves.</source>
        <translation>«%1» — не запись партии и не список ходов.</translation>
    </message>
    <message>
        <source>%1 sets up marks that this board or this game does not allow.</source>
        <translation>%1 задаёт расстановку, невозможную на этом поле или в этой игре.</translation>
    </message>
    <message>
        <source>A RenLib library names no rule, so it is taken to be renju.</source>
        <translation>В библиотеке RenLib правило не указано, поэтому принято рэндзю.</translation>
    </message>
    <message>
        <source>A RenLib library names no rule. This one plays on after moves that renju forbids, so its rule is taken to be: %1.</source>
        <translation>В библиотеке RenLib правило не указано. Здесь игра продолжается после ходов, запрещённых в рэндзю, поэтому принято правило: %1.</translation>
    </message>
    <message>
        <source>Each line is taken to be a game of its own.</source>
        <translation>Каждая строка принята за отдельную партию.</translation>
    </message>
    <message>
        <source>All the lines together are taken to be one game.</source>
        <translation>Все строки вместе приняты за одну партию.</translation>
    </message>
    <message>
        <source>The XML cannot be read from here on: %1</source>
        <translation>С этого места XML не читается: %1</translation>
    </message>
    <message>
        <source>The reading was cancelled.</source>
        <translation>Чтение отменено.</translation>
    </message>
    <message>
        <source>Play goes on after a winning line, and those moves are kept.</source>
        <translation>После выигрышного ряда игра продолжается, и эти ходы сохранены.</translation>
    </message>
    <message>
        <source>Some of these games are lost by a forbidden move, so they are all taken to be renju.</source>
        <translation>Некоторые из этих партий проиграны запрещённым ходом, поэтому все они считаются партиями рэндзю.</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>That move is forbidden (%1), so X loses.</source>
        <translation>Такой ход — фол (%1), поэтому X проиграл.</translation>
    </message>
    <message>
        <source>%1 could have won at once %2.</source>
        <translation>%1 мог сразу выиграть %2.</translation>
    </message>
    <message>
        <source>%1 could have won with a fork.</source>
        <translation>%1 мог поставить вилку и выиграть.</translation>
    </message>
    <message>
        <source>%1 had a sure win, and missed it.</source>
        <translation>%1 мог выиграть наверняка, но упустил победу.</translation>
    </message>
    <message>
        <source>%1 had two %2.</source>
        <translation>У %1 было два знака %2.</translation>
    </message>
    <message>
        <source>%1 had three %2.</source>
        <translation>У %1 было три знака %2.</translation>
    </message>
    <message>
        <source>%1 had a four %2.</source>
        <translation>У %1 была четвёрка %2.</translation>
    </message>
    <message>
        <source>%1 needed only one more mark %2.</source>
        <translation>У %1 не хватало всего одного знака %2.</translation>
    </message>
    <message>
        <source>Playing %1 helped %2, who can now play %3.</source>
        <translation>Ход %1 помог сопернику: теперь %2 может пойти %3.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 make an open four %3.</source>
        <translation>Ход %1 позволил %2 пойти %3 и построить открытую четвёрку.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 make a fork %3.</source>
        <translation>Ход %1 позволил %2 пойти %3 и поставить вилку.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 make a four %3, which X may not block.</source>
        <translation>Ход %1 позволил %2 пойти %3 и построить четвёрку, которую X не сможет закрыть из-за фола.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 make a four and an open three %3.</source>
        <translation>Ход %1 позволил %2 пойти %3 и построить сразу четвёрку и открытую тройку.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 make two open threes %3.</source>
        <translation>Ход %1 позволил %2 пойти %3 и построить сразу две открытые тройки.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 start a chain of fours %3.</source>
        <translation>Ход %1 позволил %2 пойти %3 и начать цепочку четвёрок.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 threaten %3, and then make a fork.</source>
        <translation>Ход %1 позволил %2 пойти %3 с угрозой, а потом поставить вилку.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 force a win, starting %3.</source>
        <translation>Ход %1 позволил %2 пойти %3 и начать атаку, от которой нет защиты.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 make an open three %3.</source>
        <translation>Ход %1 позволил %2 пойти %3 и построить открытую тройку.</translation>
    </message>
    <message>
        <source>Block it %1.</source>
        <translation>Закрой эту линию ходом %1.</translation>
    </message>
    <message>
        <source>It had to be blocked %1.</source>
        <translation>Эту линию нужно было закрыть ходом %1.</translation>
    </message>
    <message>
        <source>Play %1 instead.</source>
        <translation>Лучше ходи %1.</translation>
    </message>
    <message>
        <source>It was better to play %1.</source>
        <translation>Лучше было пойти %1.</translation>
    </message>
    <message>
        <source>A best move.</source>
        <translation>Лучше хода нет.</translation>
    </message>
    <message>
        <source>It looks best.</source>
        <translation>Похоже, это лучший ход.</translation>
    </message>
    <message>
        <source>A good move.</source>
        <translation>Хороший ход.</translation>
    </message>
    <message>
        <source>It looks good.</source>
        <translation>Похоже, это хороший ход.</translation>
    </message>
    <message>
        <source>It looks like a mistake.</source>
        <translation>Похоже, это ошибка.</translation>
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
        <translation>Этот ход ведёт к поражению.</translation>
    </message>
    <message>
        <source>It seems to lose the game.</source>
        <translation>Похоже, этот ход ведёт к поражению.</translation>
    </message>
    <message>
        <source>This mark is part of the opening.</source>
        <translation>Это один из начальных знаков.</translation>
    </message>
    <message>
        <source>It leaves a fair position, in which either side may be taken.</source>
        <translation>Шансы остаются равными: можно выбрать любую сторону.</translation>
    </message>
    <message>
        <source>It leaves a position that favours %1, and the other player may take that side.</source>
        <translation>Теперь у %1 шансов больше, и соперник может выбрать эту сторону.</translation>
    </message>
    <message>
        <source>The game was already lost.</source>
        <translation>Партию уже было не спасти.</translation>
    </message>
    <message>
        <source>The game seems already lost.</source>
        <translation>Похоже, партию уже было не спасти.</translation>
    </message>
    <message>
        <source>It was better to take %1, who was clearly ahead.</source>
        <translation>Лучше было выбрать %1: у него шансов явно больше.</translation>
    </message>
    <message>
        <source>That was a sound choice.</source>
        <translation>Это разумный выбор.</translation>
    </message>
    <message>
        <source>This is where the game turned.</source>
        <translation>Вот где решилась партия.</translation>
    </message>
    <message>
        <source>%1: best moves %2, good %3, mistakes %4, big mistakes %5.</source>
        <translation>У %1 лучших ходов: %2, хороших: %3, ошибок: %4, грубых ошибок: %5.</translation>
    </message>
    <message>
        <source>That is the move of the game.</source>
        <translation>Именно так и было сыграно в партии.</translation>
    </message>
    <message>
        <source>That is better than the move of the game.</source>
        <translation>Этот ход лучше того, что был в партии.</translation>
    </message>
    <message>
        <source>The game is level.</source>
        <translation>Шансы равны.</translation>
    </message>
    <message>
        <source>%1 has a forced win.</source>
        <translation>%1 может выиграть наверняка.</translation>
    </message>
    <message>
        <source>%1 stands better.</source>
        <translation>У %1 шансов больше.</translation>
    </message>
    <message>
        <source>The review found no mistake that changed the result.</source>
        <translation>Обзор не нашёл ошибок, которые изменили бы исход партии.</translation>
    </message>
    <message>
        <source>%1 made three in a row %2.</source>
        <translation>У %1 получилось три знака %2.</translation>
    </message>
    <message>
        <source>Playing %1 let %2 win with a move %3.</source>
        <translation>Ход %1 позволил %2 пойти %3 и выиграть.</translation>
    </message>
    <message>
        <source>Every other move loses.</source>
        <translation>Все остальные ходы проигрывают.</translation>
    </message>
    <message>
        <source>It was better to name the number %1.</source>
        <translation>Лучше было назвать число %1.</translation>
    </message>
    <message>
        <source>It was better to offer ten fifth moves, as X had ten good ones.</source>
        <translation>Лучше было предложить десять пятых ходов: у X было десять хороших.</translation>
    </message>
    <message>
        <source>O may keep the weakest offer, so it was better to offer %1 than %2.</source>
        <translation>O может оставить самый слабый вариант, поэтому лучше было предложить %1, а не %2.</translation>
    </message>
    <message>
        <source>It was better for O to keep %1.</source>
        <translation>Для O лучше было оставить %1.</translation>
    </message>
    <message>
        <source>X&apos;s offers were sound.</source>
        <translation>Варианты X были разумными.</translation>
    </message>
    <message>
        <source>O did well to keep this one.</source>
        <translation>O правильно оставил этот ход.</translation>
    </message>
</context>
<context>
    <name>SaveTarget</name>
    <message>
        <source>All of it would be lost, since it cannot be opened.</source>
        <translation>Пропадёт всё его содержимое, потому что его не удаётся открыть.</translation>
    </message>
    <message>
        <source>%1 holds more than what would replace it.</source>
        <translation>В файле %1 есть то, чего нет в новой записи.</translation>
    </message>
</context>
<context>
    <name>ScopeBoxes</name>
    <message>
        <source>All games</source>
        <translation>Все партии</translation>
    </message>
    <message>
        <source>My own games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Коллекция</translation>
    </message>
    <message>
        <source>Any rule</source>
        <translation>Любое правило</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>The games to explore</source>
        <translation>Какие партии учитывать</translation>
    </message>
    <message>
        <source>Any player</source>
        <translation>Любой игрок</translation>
    </message>
    <message>
        <source>That player&apos;s side, or else yours</source>
        <translation>Сторона этого игрока, а без него — твоя</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Любая сторона</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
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
        <translation>Победитель — %1!</translation>
    </message>
    <message>
        <source>The computer (%1) wins.</source>
        <translation>Победил компьютер (%1).</translation>
    </message>
    <message>
        <source>You (%1) win!</source>
        <translation>Победа за тобой (%1)!</translation>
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
        <source>That cell is off the board.</source>
        <translation>Эта клетка за пределами поля.</translation>
    </message>
    <message>
        <source>Taken back: %1.</source>
        <translation>Отменено: %1.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Studying: %1 to move.</source>
        <translation>Разбор: ходит %1.</translation>
    </message>
    <message>
        <source>It does not count in the scores.</source>
        <translation>В счёт эта партия не идёт.</translation>
    </message>
    <message numerus="yes">
        <source>Opened a game of %n move(s): %1.</source>
        <translation>
            <numerusform>Открыта партия из %n хода: %1.</numerusform>
            <numerusform>Открыта партия из %n ходов: %1.</numerusform>
            <numerusform>Открыта партия из %n ходов: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing on from move %1.</source>
        <translation>Доигрываем с хода %1.</translation>
    </message>
    <message>
        <source>The position is set up.</source>
        <translation>Позиция готова.</translation>
    </message>
    <message>
        <source>%1 plays X against %2.</source>
        <translation>За X играет %1, за O — %2.</translation>
    </message>
    <message>
        <source>%1 is taken by %2.</source>
        <translation>%1: здесь уже стоит %2.</translation>
    </message>
    <message>
        <source>%1 is forbidden to X: %2.</source>
        <translation>%1: сюда X ходить нельзя, это фол (%2).</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Партия на паузе.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>Партия продолжается.</translation>
    </message>
    <message>
        <source>This game has no clock.</source>
        <translation>Эта партия идёт без часов.</translation>
    </message>
    <message>
        <source>Time is running out for %1: %2.</source>
        <translation>У %1 кончается время: %2.</translation>
    </message>
    <message>
        <source>With help, this game cannot extend your streak.</source>
        <translation>Если помогает тренер, эта партия твою серию не продлит.</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>Ходит %1.</translation>
    </message>
    <message>
        <source>The game that you left is back.</source>
        <translation>Продолжаем оставленную партию.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <comment>in the centre</comment>
        <translation>%1 ходит %2.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <comment>h8</comment>
        <translation>%1 ходит на %2.</translation>
    </message>
    <message>
        <source>%1 plays row %2, column %3.</source>
        <translation>%1 ходит: строка %2, столбец %3.</translation>
    </message>
    <message>
        <source>Set up a position. Choosing a cell puts an X there, then an O, then clears it. Press Shift+Enter to finish, or Escape to cancel.</source>
        <translation>Расставь позицию. Выбери клетку — появится X, выбери ещё раз — O, а в третий раз клетка опустеет. Нажми Shift+Enter, чтобы закончить, или Escape, чтобы отменить.</translation>
    </message>
    <message>
        <source>That cell is taken by %1.</source>
        <translation>В этой клетке уже стоит %1.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <comment>a side</comment>
        <translation>Победитель — %1!</translation>
    </message>
    <message>
        <source>The last step is taken back.</source>
        <translation>Последний шаг отменён.</translation>
    </message>
    <message>
        <source>Opened a study with variations: %1.</source>
        <translation>Открыт разбор с вариантами: %1.</translation>
    </message>
    <message>
        <source>Opened a position: %1.</source>
        <translation>Открыта позиция: %1.</translation>
    </message>
    <message>
        <source>Press P to go on.</source>
        <translation>Нажми P, чтобы продолжить.</translation>
    </message>
</context>
<context>
    <name>StudyText</name>
    <message>
        <source>The start of the game.</source>
        <translation>Начало партии.</translation>
    </message>
    <message>
        <source>Line %1 of %2.</source>
        <translation>Вариант %1 из %2.</translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation>Комментарий: %1</translation>
    </message>
    <message>
        <source>Set-up: %1</source>
        <translation>Расстановка: %1</translation>
    </message>
    <message>
        <source>Marked as a mistake.</source>
        <translation>Отмечено как ошибка.</translation>
    </message>
    <message>
        <source>Marked as a blunder.</source>
        <translation>Отмечено как грубая ошибка.</translation>
    </message>
    <message>
        <source>Marked as a good move.</source>
        <translation>Отмечено как хороший ход.</translation>
    </message>
    <message>
        <source>Marked as a very good move.</source>
        <translation>Отмечено как очень хороший ход.</translation>
    </message>
    <message>
        <source>Marked as doubtful.</source>
        <translation>Отмечено как сомнительный ход.</translation>
    </message>
    <message>
        <source>Marked as interesting.</source>
        <translation>Отмечено как интересный ход.</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>треугольник</translation>
    </message>
    <message>
        <source>square</source>
        <translation>квадрат</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>кружок</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>крестик</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>label %1</source>
        <translation>подпись %1</translation>
    </message>
    <message>
        <source>Continuations: %1.</source>
        <translation>Продолжения: %1.</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>На поле: %1.</translation>
    </message>
    <message>
        <source>important continuation</source>
        <translation>важное продолжение</translation>
    </message>
    <message>
        <source>continuation</source>
        <translation>продолжение</translation>
    </message>
    <message>
        <source>start of an arrow to %1</source>
        <translation>начало стрелки (конец: %1)</translation>
    </message>
    <message>
        <source>tip of an arrow from %1</source>
        <translation>конец стрелки (начало: %1)</translation>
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
        <source>Share of test games not lost</source>
        <translation>Доля непроигранных проверочных партий</translation>
    </message>
    <message>
        <source>Test results</source>
        <translation>Результаты проверок</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Стереть память</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Приёмы</translation>
    </message>
    <message>
        <source>Shapes, the most valued first</source>
        <translation>Приёмы, начиная с самого ценного</translation>
    </message>
</context>
<context>
    <name>TransferText</name>
    <message>
        <source>No game is stored.</source>
        <translation>Сохранённых партий нет.</translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation>Не удалось сохранить %1. %2</translation>
    </message>
    <message>
        <source>Games added: %1. Already stored: %2.</source>
        <translation>Добавлено партий: %1. Уже было сохранено: %2.</translation>
    </message>
    <message>
        <source>There is no collection named &quot;%1&quot;.</source>
        <translation>Коллекции с названием «%1» нет.</translation>
    </message>
    <message>
        <source>In this game the order of the moves matters, so it has no explorer.</source>
        <translation>В этой игре важен порядок ходов, поэтому базы дебютов для неё нет.</translation>
    </message>
    <message>
        <source>The moves cannot be played.</source>
        <translation>Эти ходы сделать нельзя.</translation>
    </message>
</context>
<context>
    <name>TroubleText</name>
    <message>
        <source>The damaged file is kept as %1</source>
        <translation>Повреждённый файл сохранён как %1</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be read is kept.</source>
        <translation>Файл %1 был повреждён. Всё, что удалось прочитать, сохранено.</translation>
    </message>
    <message>
        <source>%1 was damaged, and is restored from its last good copy.</source>
        <translation>Файл %1 был повреждён и восстановлен из последней исправной копии.</translation>
    </message>
    <message>
        <source>You can play, but nothing is saved to this file, because a newer version of the game wrote it: %1</source>
        <translation>Играть можно, но в этот файл ничего не сохранится, потому что его записала более новая версия игры: %1</translation>
    </message>
    <message>
        <source>You can play, but %1 cannot be read (%2).</source>
        <translation>Играть можно, но не удаётся прочитать %1 (%2).</translation>
    </message>
    <message>
        <source>You can play, but changes cannot be saved to %1 while another program holds its lock. The game keeps trying.</source>
        <translation>Играть можно, но сохранить изменения в %1 не удастся, пока файл заблокирован другой программой. Игра будет пробовать снова.</translation>
    </message>
    <message>
        <source>You can play, but changes cannot be saved to %1 (%2). The game keeps trying.</source>
        <translation>Играть можно, но не удаётся сохранить изменения в %1 (%2). Игра будет пробовать снова.</translation>
    </message>
    <message>
        <source>Not an ordinary file</source>
        <translation>Это не обычный файл</translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation>Файл доступен только для чтения</translation>
    </message>
    <message>
        <source>The file is too large</source>
        <translation>Файл слишком большой</translation>
    </message>
    <message>
        <source>Another program is using it</source>
        <translation>Его использует другая программа</translation>
    </message>
    <message>
        <source>A newer version of the game wrote it</source>
        <translation>Его записала более новая версия игры</translation>
    </message>
    <message>
        <source>The disk is full or read-only</source>
        <translation>Диск заполнен или доступен только для чтения</translation>
    </message>
    <message>
        <source>It is no longer there</source>
        <translation>Этого там больше нет</translation>
    </message>
</context>
<context>
    <name>VariantText</name>
    <message>
        <source>Vanishing</source>
        <translation>Исчезающие</translation>
    </message>
    <message>
        <source>3×3, 3 in a row, 3 marks each</source>
        <translation>3×3, 3 в ряд, по 3 знака</translation>
    </message>
    <message>
        <source>Your fourth mark removes your oldest.</source>
        <translation>С четвёртым знаком исчезает самый старый.</translation>
    </message>
    <message>
        <source>In Vanishing, three in a row win, but each side has only three marks. Your fourth removes your oldest before a line is looked for, and cannot go on that cell. When a position comes for the third time, it is a draw.</source>
        <translation>В игре «Исчезающие» выигрывают три в ряд, но у каждого только три знака. Когда ты ставишь четвёртый, самый старый исчезает ещё до проверки линии, и в его клетку этим ходом пойти нельзя. Если позиция повторяется в третий раз, это ничья.</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>Поддавки</translation>
    </message>
    <message>
        <source>3×3, 3 in a row lose</source>
        <translation>3×3, 3 в ряд проигрывают</translation>
    </message>
    <message>
        <source>Whoever makes three in a row loses.</source>
        <translation>Кто соберёт три в ряд, тот проиграл.</translation>
    </message>
    <message>
        <source>In Misère, whoever makes three in a row loses. A full board without a line is a draw.</source>
        <translation>В «Поддавках» проигрывает тот, кто соберёт три в ряд. Если поле заполнено, а линии нет, это ничья.</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Супер-крестики</translation>
    </message>
    <message>
        <source>9×9, 3 boards in a row</source>
        <translation>9×9, 3 поля в ряд</translation>
    </message>
    <message>
        <source>Win three small boards in a row.</source>
        <translation>Захвати три малых поля в ряд.</translation>
    </message>
    <message>
        <source>Ultimate has nine small boards, and three in a row win one. The cell that you play names the board for the reply. Whoever is sent to a board that is won or full may choose any open one. Three boards in a row win the game.</source>
        <translation>В «Супер-крестиках» девять малых полей, и каждое захватывают три знака в ряд. Клетка, в которую ты ходишь, указывает поле для ответа. Кого отправили на захваченное или заполненное поле, тот выбирает любое открытое. Три поля в ряд выигрывают партию.</translation>
    </message>
    <message>
        <source>%1 loses a mark: %2.</source>
        <translation>У %1 исчезает знак: %2.</translation>
    </message>
    <message>
        <source>That board is full, and is nobody&apos;s.</source>
        <translation>Это поле заполнено и никому не досталось.</translation>
    </message>
    <message>
        <source>%1 takes that board.</source>
        <translation>%1 захватывает это поле.</translation>
    </message>
    <message>
        <source>Next to go for %1: %2.</source>
        <translation>Следующим у %1 исчезнет знак: %2.</translation>
    </message>
    <message>
        <source>%1 must play %2.</source>
        <translation>Ход %1 — %2.</translation>
    </message>
    <message>
        <source>%1 may choose any open board.</source>
        <translation>%1 может выбрать любое открытое поле.</translation>
    </message>
    <message>
        <source>goes next</source>
        <translation>исчезнет следующим</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>поле захватил %1</translation>
    </message>
    <message>
        <source>not in play</source>
        <translation>здесь ходить нельзя</translation>
    </message>
    <message>
        <source>%1 then plays %2</source>
        <translation>тогда %1 ходит %2</translation>
    </message>
    <message>
        <source>%1 then has a free choice</source>
        <translation>тогда у %1 свободный выбор</translation>
    </message>
    <message>
        <source>The marks of %1, oldest first: %2.</source>
        <translation>Знаки %1, начиная с самого старого: %2.</translation>
    </message>
    <message>
        <source>Top: %1. Middle: %2. Bottom: %3.</source>
        <translation>Сверху: %1. Посередине: %2. Снизу: %3.</translation>
    </message>
    <message>
        <source>open</source>
        <translation>открыто</translation>
    </message>
    <message>
        <source>full</source>
        <translation>заполнено</translation>
    </message>
    <message>
        <source>The large board.</source>
        <translation>Большое поле.</translation>
    </message>
    <message>
        <source>The cells %1.</source>
        <translation>Клетки %1.</translation>
    </message>
    <message>
        <source>That board is closed.</source>
        <translation>Это поле закрыто.</translation>
    </message>
    <message>
        <source>That board is not in play.</source>
        <translation>На этом поле сейчас ходить нельзя.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Activity</name>
    <message>
        <source>The scores are shown under Play.</source>
        <translation>Счёт показан в разделе «Игра».</translation>
    </message>
    <message>
        <source>In this game the order of the moves matters, so play them instead of setting marks up.</source>
        <translation>В этой игре важен порядок ходов, поэтому не расставляй знаки, а сделай ходы.</translation>
    </message>
</context>
<context>
    <name>tictactoe::ActivityCommands</name>
    <message>
        <source>Open a game first.</source>
        <translation>Сначала открой партию.</translation>
    </message>
</context>
<context>
    <name>tictactoe::ActivityStack</name>
    <message>
        <source>The computer was about to win, so your streak has ended.</source>
        <translation>Компьютеру оставался ход до победы, поэтому твоя серия прервана.</translation>
    </message>
</context>
<context>
    <name>tictactoe::AnalysisTab</name>
    <message>
        <source>Best moves</source>
        <translation>Лучшие ходы</translation>
    </message>
    <message>
        <source>Then: %1.</source>
        <translation>Далее: %1.</translation>
    </message>
    <message>
        <source>Analyst</source>
        <translation>Движок</translation>
    </message>
    <message>
        <source>The line ends here.</source>
        <translation>Здесь вариант кончается.</translation>
    </message>
    <message>
        <source>Back at the position itself.</source>
        <translation>Снова исходная позиция.</translation>
    </message>
    <message>
        <source>In this line: %1</source>
        <translation>В этом варианте: %1</translation>
    </message>
    <message>
        <source>Add line</source>
        <translation>Добавить вариант</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Что искать</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Stop the analysis</source>
        <translation>Остановить анализ</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Let the analysis go on</source>
        <translation>Продолжить анализ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>The analysis is done</source>
        <translation>Анализ завершён</translation>
    </message>
</context>
<context>
    <name>tictactoe::Analyst</name>
    <message>
        <source>The analysis failed.</source>
        <translation>Анализ не удался.</translation>
    </message>
</context>
<context>
    <name>tictactoe::BoardCommands</name>
    <message>
        <source>No move has been played yet.</source>
        <translation>Ходов пока не было.</translation>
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
        <translation>Край.</translation>
    </message>
    <message>
        <source>Digits play only on 3×3. Press I to type a move.</source>
        <translation>Цифрами можно ходить только на поле 3×3. Чтобы ввести ход, нажми I.</translation>
    </message>
    <message>
        <source>The position as text</source>
        <translation>Позиция текстом</translation>
    </message>
    <message>
        <source>That is the position in the line shown.</source>
        <translation>Это позиция из показанного варианта.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Browsing</name>
    <message>
        <source>Open a game first.</source>
        <translation>Сначала открой партию.</translation>
    </message>
    <message>
        <source>Here are all the games that you have played or studied.</source>
        <translation>Здесь все твои партии и разборы.</translation>
    </message>
    <message>
        <source>Your games and studies</source>
        <translation>Твои партии и разборы</translation>
    </message>
    <message>
        <source>This is the library. Choose a game, and press Enter to open it.</source>
        <translation>Это библиотека. Выбери партию и нажми Enter, чтобы её открыть.</translation>
    </message>
</context>
<context>
    <name>tictactoe::BuiltInMover</name>
    <message>
        <source>The computer failed while it was thinking.</source>
        <translation>Компьютер дал сбой, пока думал над ходом.</translation>
    </message>
</context>
<context>
    <name>tictactoe::CardList</name>
    <message>
        <source>(done)</source>
        <translation>(готово)</translation>
    </message>
</context>
<context>
    <name>tictactoe::CellEntry</name>
    <message>
        <source>Your move, such as %1</source>
        <translation>Твой ход, например %1</translation>
    </message>
    <message>
        <source>Go to a cell, such as %1</source>
        <translation>Перейти к клетке, например %1</translation>
    </message>
    <message>
        <source>%1 is not a cell of this board. Type one such as %2, or press Escape to leave the field.</source>
        <translation>Клетки %1 на этом поле нет. Введи, например, %2 или нажми Escape, чтобы закончить ввод.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Coach</name>
    <message>
        <source>The analysis waits for your turn.</source>
        <translation>Анализ продолжится, когда придёт твой ход.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Идёт анализ…</translation>
    </message>
    <message>
        <source>There is no hint.</source>
        <translation>Подсказки нет.</translation>
    </message>
    <message>
        <source>The game is over. Step back to analyse it.</source>
        <translation>Партия окончена. Для анализа вернись на ход назад.</translation>
    </message>
    <message>
        <source>Every value is exact.</source>
        <translation>Все оценки точные.</translation>
    </message>
    <message>
        <source>The engine gives its move, but no value.</source>
        <translation>Движок сообщает только ход, без оценки.</translation>
    </message>
    <message>
        <source>Depth %1.</source>
        <translation>Глубина %1.</translation>
    </message>
    <message>
        <source>Positions: %1, at %2 a second.</source>
        <translation>Позиций: %1, в секунду: %2.</translation>
    </message>
    <message>
        <source>Positions: %1.</source>
        <translation>Позиций: %1.</translation>
    </message>
    <message>
        <source>Cells can be left out while this game&apos;s own engine analyses a board of 5×5 or more.</source>
        <translation>Клетки можно исключать, когда собственный движок игры анализирует доску 5×5 или больше.</translation>
    </message>
    <message>
        <source>Back in the analysis: %1.</source>
        <translation>Снова в анализе: %1.</translation>
    </message>
    <message>
        <source>Left out of the analysis: %1.</source>
        <translation>Исключено из анализа: %1.</translation>
    </message>
    <message>
        <source>Only a free cell can be left out.</source>
        <translation>Исключить можно только свободную клетку.</translation>
    </message>
    <message>
        <source>The analysis has nothing more to find.</source>
        <translation>Анализу больше нечего искать.</translation>
    </message>
    <message>
        <source>No analysis is running.</source>
        <translation>Анализ не запущен.</translation>
    </message>
    <message>
        <source>The analysis is stopped.</source>
        <translation>Анализ остановлен.</translation>
    </message>
    <message>
        <source>The analysis goes on.</source>
        <translation>Анализ продолжается.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Commands</name>
    <message>
        <source>on</source>
        <translation>включено</translation>
    </message>
    <message>
        <source>off</source>
        <translation>выключено</translation>
    </message>
    <message>
        <source>%1: open the menus.</source>
        <translation>%1: главное меню.</translation>
    </message>
</context>
<context>
    <name>tictactoe::CommentBox</name>
    <message>
        <source>Comment on this move</source>
        <translation>Комментарий к ходу</translation>
    </message>
</context>
<context>
    <name>tictactoe::Coursework</name>
    <message>
        <source>Do you want to skip this one?</source>
        <translation>Пропустить это задание?</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Do you want to see the solution?</source>
        <translation>Показать решение?</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Press N to go on.</source>
        <translation>Нажми N, чтобы идти дальше.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
</context>
<context>
    <name>tictactoe::EngineCommands</name>
    <message>
        <source>Choose a program that speaks the Gomocup protocol</source>
        <translation>Выбери программу с поддержкой протокола Gomocup</translation>
    </message>
    <message>
        <source>No engine was added.</source>
        <translation>Движок не добавлен.</translation>
    </message>
    <message>
        <source>Trying %1…</source>
        <translation>Проверяется %1…</translation>
    </message>
    <message>
        <source>%1 is added. You will find it under Difficulty, in Watch, and in the Analysis tab.</source>
        <translation>Движок %1 добавлен. Он есть в списке «Соперник», в режиме «Просмотр» и на вкладке «Анализ».</translation>
    </message>
    <message>
        <source>Remove an engine</source>
        <translation>Убрать движок</translation>
    </message>
    <message>
        <source>%1 is off the list. Its files stay where they are.</source>
        <translation>Движок %1 убран из списка. Его файлы остались на месте.</translation>
    </message>
</context>
<context>
    <name>tictactoe::EngineProcess</name>
    <message>
        <source>Its file is missing.</source>
        <translation>Его файл не найден.</translation>
    </message>
    <message>
        <source>Only an .exe file can be an engine.</source>
        <translation>Движком может быть только файл .exe.</translation>
    </message>
    <message>
        <source>Its file is not a program.</source>
        <translation>Его файл не является программой.</translation>
    </message>
    <message>
        <source>This computer cannot run its file.</source>
        <translation>Его файл нельзя запустить на этом компьютере.</translation>
    </message>
    <message>
        <source>The system refused a new process.</source>
        <translation>Система отказалась запустить новый процесс.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Exercising</name>
    <message>
        <source>Well done!</source>
        <translation>Молодец!</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Study it</source>
        <translation>Разобрать</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>The solution could not be worked out.</source>
        <translation>Найти решение не удалось.</translation>
    </message>
    <message>
        <source>Here is the solution.</source>
        <translation>Вот решение.</translation>
    </message>
    <message>
        <source>Now play it yourself.</source>
        <translation>А теперь повтори его.</translation>
    </message>
    <message>
        <source>Press N to go on.</source>
        <translation>Нажми N, чтобы идти дальше.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Попробовать</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Any board that suits me</source>
        <translation>Любое, какое мне по силам</translation>
    </message>
    <message>
        <source>3×3</source>
        <translation>3×3</translation>
    </message>
    <message>
        <source>4×4 to 6×6</source>
        <translation>От 4×4 до 6×6</translation>
    </message>
    <message>
        <source>15×15</source>
        <translation>15×15</translation>
    </message>
    <message>
        <source>This one cannot be played. You can study it, or go on.</source>
        <translation>Эту задачу решить не получится. Можешь разобрать её или идти дальше.</translation>
    </message>
</context>
<context>
    <name>tictactoe::ExplorerTab</name>
    <message>
        <source>Moves played here</source>
        <translation>Ходы, сыгранные здесь</translation>
    </message>
    <message>
        <source>Which games…</source>
        <translation>Какие партии…</translation>
    </message>
    <message>
        <source>List them</source>
        <translation>Показать их</translation>
    </message>
    <message>
        <source>In this game the order of the moves matters, so it has no explorer.</source>
        <translation>В этой игре важен порядок ходов, поэтому базы дебютов для неё нет.</translation>
    </message>
    <message>
        <source>Open one of those games to go on after the pass.</source>
        <translation>Чтобы продолжить после паса, открой одну из этих партий.</translation>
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
        <source>SGF, with variations (*.sgf)</source>
        <translation>SGF с вариантами (*.sgf)</translation>
    </message>
    <message>
        <source>Piskvork (*.psq)</source>
        <translation>Piskvork (*.psq)</translation>
    </message>
    <message>
        <source>List of moves (*.txt)</source>
        <translation>Список ходов (*.txt)</translation>
    </message>
    <message>
        <source>The file is too much for this computer&apos;s memory.</source>
        <translation>Для этого файла компьютеру не хватает памяти.</translation>
    </message>
    <message numerus="yes">
        <source>It is the first of %n game(s); the Game menu lists them.</source>
        <translation>
            <numerusform>Это первая из %n партии; их список есть в меню «Игра».</numerusform>
            <numerusform>Это первая из %n партий; их список есть в меню «Игра».</numerusform>
            <numerusform>Это первая из %n партий; их список есть в меню «Игра».</numerusform>
        </translation>
    </message>
    <message>
        <source>Games in the opened file</source>
        <translation>Партии в открытом файле</translation>
    </message>
    <message>
        <source>If the letters look wrong, choose another encoding in the Game menu.</source>
        <translation>Если буквы выглядят неправильно, выбери другую кодировку в меню «Игра».</translation>
    </message>
    <message>
        <source>Encoding of the opened file</source>
        <translation>Кодировка открытого файла</translation>
    </message>
    <message>
        <source>RenLib library (*.lib)</source>
        <translation>Библиотека RenLib (*.lib)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открываю %1…</translation>
    </message>
    <message>
        <source>Open a game from the library or from a collection first.</source>
        <translation>Сначала открой партию из библиотеки или из коллекции.</translation>
    </message>
    <message>
        <source>This is the last game.</source>
        <translation>Это последняя партия.</translation>
    </message>
    <message>
        <source>This is the first game.</source>
        <translation>Это первая партия.</translation>
    </message>
</context>
<context>
    <name>tictactoe::FileSaver</name>
    <message>
        <source>The file is too much for this computer&apos;s memory.</source>
        <translation>Для этого файла компьютеру не хватает памяти.</translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation>Не удалось сохранить %1. %2</translation>
    </message>
    <message>
        <source>Add it as another game</source>
        <translation>Добавить как ещё одну партию</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Всё равно сохранить</translation>
    </message>
</context>
<context>
    <name>tictactoe::GameCommands</name>
    <message>
        <source>Set the scores and streaks to zero on this board (%1), or on every board?</source>
        <translation>Сбросить счёт и серии только на этом поле (%1) или на всех?</translation>
    </message>
    <message>
        <source>This board</source>
        <translation>На этом поле</translation>
    </message>
    <message>
        <source>Every board</source>
        <translation>На всех</translation>
    </message>
</context>
<context>
    <name>tictactoe::GameDialog</name>
    <message>
        <source>Board size, from 3 to 100</source>
        <translation>Размер поля, от 3 до 100</translation>
    </message>
    <message>
        <source>Marks in a row to win</source>
        <translation>Сколько в ряд для победы</translation>
    </message>
    <message>
        <source>Minutes for each side</source>
        <translation>Минут каждому</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Добавка за ход в секундах</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Другая игра</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Freestyle: the line or a longer one wins</source>
        <translation>Свободные: более длинная линия тоже побеждает</translation>
    </message>
    <message>
        <source>Exact: a longer line does not win</source>
        <translation>Точная длина: более длинная линия не побеждает</translation>
    </message>
    <message>
        <source>Renju: X may not make two threes, two fours or six</source>
        <translation>Рэндзю: две тройки, две четвёрки и шесть в ряд для X — фол</translation>
    </message>
    <message>
        <source>Caro: exactly five wins, unless blocked at both ends</source>
        <translation>Каро: побеждают ровно пять, если не закрыты с обеих сторон</translation>
    </message>
    <message>
        <source>None: X simply starts</source>
        <translation>Нет: просто начинает X</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Без часов</translation>
    </message>
    <message>
        <source>3 minutes, and 2 seconds a move</source>
        <translation>3 минуты + 2 секунды на ход</translation>
    </message>
    <message>
        <source>10 minutes, and 5 seconds a move</source>
        <translation>10 минут + 5 секунд на ход</translation>
    </message>
    <message>
        <source>30 minutes, and 30 seconds a move</source>
        <translation>30 минут + 30 секунд на ход</translation>
    </message>
    <message>
        <source>Another time</source>
        <translation>Другое время</translation>
    </message>
</context>
<context>
    <name>tictactoe::GameFinder</name>
    <message>
        <source>This game cannot be read.</source>
        <translation>Эту партию не удаётся прочитать.</translation>
    </message>
</context>
<context>
    <name>tictactoe::GameReel</name>
    <message>
        <source>Replay the games</source>
        <translation>Показывать партии</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Партия %1</translation>
    </message>
</context>
<context>
    <name>tictactoe::HandoutCommands</name>
    <message>
        <source>Open a game first.</source>
        <translation>Сначала открой партию.</translation>
    </message>
    <message>
        <source>A picture of the board is copied.</source>
        <translation>Картинка с полем скопирована.</translation>
    </message>
    <message>
        <source>The picture cannot be made.</source>
        <translation>Не удалось создать картинку.</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>Картинка SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Картинка PNG (*.png)</translation>
    </message>
    <message>
        <source>Save a handout</source>
        <translation>Сохранить распечатку</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Сохранить картинку</translation>
    </message>
    <message>
        <source>The handout is saved as %1.</source>
        <translation>Распечатка сохранена в файл %1.</translation>
    </message>
    <message>
        <source>The picture is saved as %1.</source>
        <translation>Картинка сохранена как %1.</translation>
    </message>
</context>
<context>
    <name>tictactoe::HandoutDialog</name>
    <message>
        <source>Picture or handout</source>
        <translation>Картинка или распечатка</translation>
    </message>
    <message>
        <source>This position, as PNG</source>
        <translation>Эту позицию в PNG</translation>
    </message>
    <message>
        <source>This position, as SVG</source>
        <translation>Эту позицию в SVG</translation>
    </message>
    <message>
        <source>The whole game, as PDF</source>
        <translation>Всю партию в PDF</translation>
    </message>
    <message>
        <source>Puzzles, as PDF</source>
        <translation>Задачи в PDF</translation>
    </message>
    <message>
        <source>What to save</source>
        <translation>Что сохранить</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Part of the board</source>
        <translation>Часть поля</translation>
    </message>
    <message>
        <source>From cell</source>
        <translation>От клетки</translation>
    </message>
    <message>
        <source>To cell</source>
        <translation>До клетки</translation>
    </message>
    <message>
        <source>Number the moves</source>
        <translation>Пронумеровать ходы</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>С хода</translation>
    </message>
    <message>
        <source>Count from 1 again</source>
        <translation>Считать заново с 1</translation>
    </message>
    <message>
        <source>How many puzzles</source>
        <translation>Сколько задач</translation>
    </message>
    <message>
        <source>Page in the preview</source>
        <translation>Страница для просмотра</translation>
    </message>
    <message>
        <source>The whole board</source>
        <translation>Всё поле</translation>
    </message>
    <message>
        <source>Around the marks</source>
        <translation>Вокруг знаков</translation>
    </message>
    <message>
        <source>From one cell to another</source>
        <translation>От одной клетки до другой</translation>
    </message>
    <message>
        <source>Preview.</source>
        <translation>Предварительный просмотр.</translation>
    </message>
    <message>
        <source>Type two cells of this board, such as %1 and %2.</source>
        <translation>Введи две клетки этого поля, например %1 и %2.</translation>
    </message>
    <message>
        <source>First cell: %1. Last cell: %2. Marks shown: %3 of %4.</source>
        <translation>Первая клетка: %1. Последняя клетка: %2. Показано знаков: %3 из %4.</translation>
    </message>
    <message>
        <source>Pages of A4: %1.</source>
        <translation>Страниц A4: %1.</translation>
    </message>
</context>
<context>
    <name>tictactoe::LargeBoard</name>
    <message>
        <source>Show %1</source>
        <translation>Показать: %1</translation>
    </message>
</context>
<context>
    <name>tictactoe::LessonPath</name>
    <message>
        <source>Lesson %1 of %2: %3. Task %4 of %5.</source>
        <translation>Урок %1 из %2: «%3». Задание %4 из %5.</translation>
    </message>
    <message>
        <source>Your stars: %1 of %2.</source>
        <translation>Твои звёзды: %1 из %2.</translation>
    </message>
    <message>
        <source>You have reached the finish: every lesson is done!</source>
        <translation>Вот и финиш: все уроки пройдены!</translation>
    </message>
    <message numerus="yes">
        <source>The finish is %n lesson(s) away.</source>
        <translation>
            <numerusform>До финиша остался %n урок.</numerusform>
            <numerusform>До финиша осталось %n урока.</numerusform>
            <numerusform>До финиша осталось %n уроков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Финиш</translation>
    </message>
    <message>
        <source>This time, the lesson can then earn only one star.</source>
        <translation>Тогда в этот раз за урок можно будет получить только одну звезду.</translation>
    </message>
    <message>
        <source>You skipped the last task, so that lesson is not finished.</source>
        <translation>Последнее задание пропущено, поэтому тот урок не пройден.</translation>
    </message>
    <message>
        <source>You skipped a task, so this lesson can earn only one star this time.</source>
        <translation>Задание пропущено, поэтому в этот раз за урок можно получить только одну звезду.</translation>
    </message>
    <message numerus="yes">
        <source>The lesson is finished, and you get %n star(s).</source>
        <translation>
            <numerusform>Урок пройден! Ты получаешь %n звезду.</numerusform>
            <numerusform>Урок пройден! Ты получаешь %n звезды.</numerusform>
            <numerusform>Урок пройден! Ты получаешь %n звёзд.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tictactoe::LibraryCommands</name>
    <message>
        <source>Import games</source>
        <translation>Импорт партий</translation>
    </message>
    <message>
        <source>Import the games in a folder</source>
        <translation>Импорт партий из папки</translation>
    </message>
    <message>
        <source>The file is too much for this computer&apos;s memory.</source>
        <translation>Для этого файла компьютеру не хватает памяти.</translation>
    </message>
    <message>
        <source>Into the collection</source>
        <translation>В коллекцию</translation>
    </message>
    <message>
        <source>Importing games…</source>
        <translation>Импортирую партии…</translation>
    </message>
    <message>
        <source>The import is cancelled.</source>
        <translation>Импорт отменён.</translation>
    </message>
    <message>
        <source>Games added: %L1. Already stored: %L2.</source>
        <translation>Добавлено партий: %L1. Уже были: %L2.</translation>
    </message>
    <message>
        <source>Games left out: %L1.</source>
        <translation>Пропущено партий: %L1.</translation>
    </message>
    <message>
        <source>Files left out: %L1.</source>
        <translation>Пропущено файлов: %L1.</translation>
    </message>
    <message>
        <source>Opening the study…</source>
        <translation>Открываю разбор…</translation>
    </message>
    <message>
        <source>As each file shows</source>
        <translation>По каждому файлу</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
</context>
<context>
    <name>tictactoe::LibraryEdits</name>
    <message>
        <source>The library cannot be changed. %1</source>
        <translation>Не удаётся изменить библиотеку. %1</translation>
    </message>
    <message>
        <source>This game cannot be read.</source>
        <translation>Эту партию не удаётся прочитать.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Сохранено в файл %1.</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln game(s)</source>
        <translation>
            <numerusform>Экспорт %Ln партии</numerusform>
            <numerusform>Экспорт %Ln партий</numerusform>
            <numerusform>Экспорт %Ln партий</numerusform>
        </translation>
    </message>
    <message>
        <source>SGF games (*.sgf)</source>
        <translation>Партии SGF (*.sgf)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from the library?</source>
        <translation>
            <numerusform>Удалить из библиотеки %Ln партию?</numerusform>
            <numerusform>Удалить из библиотеки %Ln партии?</numerusform>
            <numerusform>Удалить из библиотеки %Ln партий?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Deleted. The trash can bring it back.</source>
        <translation>Удалено. Из корзины это можно вернуть.</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln game(s) to a collection</source>
        <translation>
            <numerusform>Добавить %Ln партию в коллекцию</numerusform>
            <numerusform>Добавить %Ln партии в коллекцию</numerusform>
            <numerusform>Добавить %Ln партий в коллекцию</numerusform>
        </translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Коллекция</translation>
    </message>
    <message>
        <source>Added to the collection %1.</source>
        <translation>Добавлено в коллекцию %1.</translation>
    </message>
    <message>
        <source>Rename the collection</source>
        <translation>Переименовать коллекцию</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Another collection is named %1.</source>
        <translation>Название %1 уже есть у другой коллекции.</translation>
    </message>
    <message>
        <source>The collection is now named %1.</source>
        <translation>Теперь коллекция называется %1.</translation>
    </message>
    <message>
        <source>Delete the collection %1, with the games that are in no other?</source>
        <translation>Удалить коллекцию %1 вместе с партиями, которых нет в других коллекциях?</translation>
    </message>
</context>
<context>
    <name>tictactoe::LibraryList</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончены</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Разборы</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>There are no games here yet.</source>
        <translation>Здесь пока нет партий.</translation>
    </message>
    <message>
        <source>Choose a game first.</source>
        <translation>Сначала выбери партию.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln партия</numerusform>
            <numerusform>%Ln партии</numerusform>
            <numerusform>%Ln партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Player, event, date or comment</source>
        <translation>Игрок, турнир, дата или комментарий</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Сначала новые</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Сначала старые</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>По игроку</translation>
    </message>
    <message>
        <source>By event</source>
        <translation>По турниру</translation>
    </message>
    <message>
        <source>Longest first</source>
        <translation>Сначала длинные</translation>
    </message>
    <message>
        <source>These reached the explored position. Show all</source>
        <translation>В этих была выбранная позиция. Показать все</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Дебюты</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Ещё…</translation>
    </message>
    <message>
        <source>Add the games to a collection…</source>
        <translation>Добавить партии в коллекцию…</translation>
    </message>
    <message>
        <source>Rename this collection…</source>
        <translation>Переименовать эту коллекцию…</translation>
    </message>
    <message>
        <source>Delete this collection…</source>
        <translation>Удалить эту коллекцию…</translation>
    </message>
</context>
<context>
    <name>tictactoe::MainWindow</name>
    <message>
        <source>If you quit now, what could not be saved is lost.</source>
        <translation>Если выйти сейчас, пропадёт всё, что не удалось сохранить.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>Press F1 to hear how to play.</source>
        <translation>Нажми F1, чтобы узнать, как играть.</translation>
    </message>
</context>
<context>
    <name>tictactoe::MoveView</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>Ходов пока нет</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>пас</translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) folded.</source>
        <translation>
            <numerusform>Свёрнут %n вариант.</numerusform>
            <numerusform>Свёрнуто %n варианта.</numerusform>
            <numerusform>Свёрнуто %n вариантов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) unfolded.</source>
        <translation>
            <numerusform>Развёрнут %n вариант.</numerusform>
            <numerusform>Развёрнуто %n варианта.</numerusform>
            <numerusform>Развёрнуто %n вариантов.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no variation up to here.</source>
        <translation>До этого места вариантов нет.</translation>
    </message>
    <message>
        <source>set-up</source>
        <translation>позиция</translation>
    </message>
</context>
<context>
    <name>tictactoe::OpeningLesson</name>
    <message>
        <source>Well done! From here the game goes on as usual.</source>
        <translation>Отлично! Дальше игра идёт как обычно.</translation>
    </message>
    <message>
        <source>Press N to go on.</source>
        <translation>Нажми N, чтобы идти дальше.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Молодец!</translation>
    </message>
</context>
<context>
    <name>tictactoe::OpeningsChooser</name>
    <message>
        <source>The file is too much for this computer&apos;s memory.</source>
        <translation>Для этого файла компьютеру не хватает памяти.</translation>
    </message>
    <message>
        <source>Choose a file of openings</source>
        <translation>Выбери файл с дебютами</translation>
    </message>
    <message>
        <source>The file has no opening: a game of a few moves that has not ended.</source>
        <translation>В файле нет дебюта, то есть незаконченной партии из нескольких ходов.</translation>
    </message>
</context>
<context>
    <name>tictactoe::OutsideMover</name>
    <message>
        <source>The engine %1 is not among the added ones.</source>
        <translation>Движка %1 нет среди добавленных.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Overview</name>
    <message>
        <source>Map of the board</source>
        <translation>Карта поля</translation>
    </message>
    <message>
        <source>Click or drag to move around the board</source>
        <translation>Щёлкни или потяни, чтобы переместиться по полю</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Всё поле</translation>
    </message>
</context>
<context>
    <name>tictactoe::Page</name>
    <message>
        <source>Choose another game</source>
        <translation>Выбрать другую игру</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
</context>
<context>
    <name>tictactoe::PlaceBar</name>
    <message>
        <source>Play</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>You are here. The arrows lead to the other places.</source>
        <translation>Ты сейчас здесь. Стрелки ведут к другим разделам.</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Внимание</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
</context>
<context>
    <name>tictactoe::Playing</name>
    <message>
        <source>The computer wants to play on.</source>
        <translation>Компьютер хочет играть дальше.</translation>
    </message>
    <message>
        <source>Does %1 give up this game?</source>
        <translation>%1 сдаётся в этой партии?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Do both players agree to a draw?</source>
        <translation>Оба игрока согласны на ничью?</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Согласны</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Дальше: %1</translation>
    </message>
    <message>
        <source>This opponent is tough. You could warm up against an easier one: %1.</source>
        <translation>Это сильный соперник. Можно размяться с тем, кто попроще: %1.</translation>
    </message>
    <message>
        <source>Your next opponent is ready: %1.</source>
        <translation>Тебя ждёт следующий соперник: %1.</translation>
    </message>
    <message>
        <source>Does %1 give this turn away? Two passes in a row are a draw.</source>
        <translation>Пропустить ход (%1)? Два паса подряд означают ничью.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Спасовать</translation>
    </message>
    <message>
        <source>The coach&apos;s choice: %1.</source>
        <translation>Выбор тренера: %1.</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Меньше</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Больше</translation>
    </message>
</context>
<context>
    <name>tictactoe::PreferencesDialog</name>
    <message>
        <source>Look</source>
        <translation>Внешний вид</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Анимация</translation>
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
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Включить звуки</translation>
    </message>
    <message>
        <source>Hear the row as pitch, and the column as left or right</source>
        <translation>Строка — высотой тона, столбец — слева или справа</translation>
    </message>
    <message>
        <source>Speech and keys</source>
        <translation>Речь и клавиши</translation>
    </message>
    <message>
        <source>Brief speech</source>
        <translation>Краткое озвучивание</translation>
    </message>
    <message>
        <source>Say letters as words, such as Bravo for b</source>
        <translation>Называть буквы словами, например «Браво» вместо b</translation>
    </message>
    <message>
        <source>Always name cells by row and column</source>
        <translation>Всегда называть клетки по строке и столбцу</translation>
    </message>
    <message>
        <source>Warn of threats with each reply</source>
        <translation>Сообщать об угрозах после каждого хода соперника</translation>
    </message>
    <message>
        <source>Numpad in its own shape (7 is top left)</source>
        <translation>Ходы по раскладке цифрового блока (7 — слева вверху)</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Движки</translation>
    </message>
    <message>
        <source>Champion and analysis use every core</source>
        <translation>Чемпион и анализ используют все ядра</translation>
    </message>
    <message>
        <source>Champion thinks on my time</source>
        <translation>Чемпион думает и во время моего хода</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык (Language)</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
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
        <source>Volume in percent</source>
        <translation>Громкость в процентах</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Добавить движок…</translation>
    </message>
    <message>
        <source>Remove an engine…</source>
        <translation>Убрать движок…</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Сохранённые партии</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Твоё имя</translation>
    </message>
    <message>
        <source>Lines in the analysis</source>
        <translation>Вариантов в анализе</translation>
    </message>
    <message>
        <source>Megabytes for the analysis</source>
        <translation>Мегабайт для анализа</translation>
    </message>
    <message>
        <source>Seconds for an added engine&apos;s move</source>
        <translation>Секунд на ход добавленного движка</translation>
    </message>
    <message>
        <source>Seconds for an added engine&apos;s analysis</source>
        <translation>Секунд на анализ добавленного движка</translation>
    </message>
</context>
<context>
    <name>tictactoe::ProgressDialog</name>
    <message>
        <source>%1% done.</source>
        <translation>Готово %1 %.</translation>
    </message>
</context>
<context>
    <name>tictactoe::PuzzleShelf</name>
    <message>
        <source>The puzzles cannot be read.</source>
        <translation>Не удалось прочитать задачи.</translation>
    </message>
    <message>
        <source>You have solved this one today. A new one comes tomorrow.</source>
        <translation>Сегодняшняя задача уже решена. Завтра будет новая.</translation>
    </message>
    <message>
        <source>Looking through your latest games…</source>
        <translation>Тренер смотрит твои последние партии…</translation>
    </message>
    <message>
        <source>No missed win and no game thrown away was found in your latest games.</source>
        <translation>В твоих последних партиях не нашлось ни упущенных побед, ни обидных поражений.</translation>
    </message>
    <message>
        <source>You have mended every mistake that was found in your latest games.</source>
        <translation>Все ошибки, которые нашлись в твоих последних партиях, уже исправлены.</translation>
    </message>
    <message>
        <source>That was the last of your own mistakes. Here is another puzzle.</source>
        <translation>Это была последняя из твоих ошибок. Вот другая задача.</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2.</source>
        <translation>Задача %1 из %2.</translation>
    </message>
    <message>
        <source>You skipped a puzzle.</source>
        <translation>Задача пропущена.</translation>
    </message>
    <message>
        <source>Your rating rises from %1 to %2.</source>
        <translation>Твой рейтинг вырос с %1 до %2.</translation>
    </message>
    <message>
        <source>Your rating falls from %1 to %2.</source>
        <translation>Твой рейтинг снизился с %1 до %2.</translation>
    </message>
    <message numerus="yes">
        <source>You have solved the puzzle of the day on %n day(s) in a row.</source>
        <translation>
            <numerusform>Ты решаешь задачу дня %n день подряд.</numerusform>
            <numerusform>Ты решаешь задачу дня %n дня подряд.</numerusform>
            <numerusform>Ты решаешь задачу дня %n дней подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>All your mistakes are mended!</source>
        <translation>Все твои ошибки исправлены!</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Всего понемногу</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <translation>Твои ошибки</translation>
    </message>
    <message>
        <source>A new one every day</source>
        <translation>Каждый день новая</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>From your latest games</source>
        <translation>Из твоих последних партий</translation>
    </message>
    <message numerus="yes">
        <source>%n left to mend</source>
        <translation>
            <numerusform>Осталось исправить %n ошибку</numerusform>
            <numerusform>Осталось исправить %n ошибки</numerusform>
            <numerusform>Осталось исправить %n ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>Решено %1 из %2</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Другие задачи</translation>
    </message>
    <message>
        <source>Those that come with the game</source>
        <translation>Те, что уже есть в игре</translation>
    </message>
    <message>
        <source>Your rating is %1.</source>
        <translation>Твой рейтинг — %1.</translation>
    </message>
    <message>
        <source>Your rating will fall from %1 to %2.</source>
        <translation>Твой рейтинг снизится с %1 до %2.</translation>
    </message>
    <message>
        <source>Checking puzzle %1 of %2…</source>
        <translation>Проверяю задачу %1 из %2…</translation>
    </message>
</context>
<context>
    <name>tictactoe::ReviewTab</name>
    <message>
        <source>Previous mistake</source>
        <translation>Предыдущая ошибка</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Другой ход</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>След. ошибка</translation>
    </message>
</context>
<context>
    <name>tictactoe::Reviewer</name>
    <message>
        <source>The review failed.</source>
        <translation>Не удалось сделать обзор партии.</translation>
    </message>
    <message>
        <source>There are no moves to review yet.</source>
        <translation>Для обзора пока нет ходов.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Тренер готовит обзор партии…</translation>
    </message>
    <message>
        <source>There are no more mistakes.</source>
        <translation>Больше ошибок нет.</translation>
    </message>
    <message>
        <source>There is no earlier mistake.</source>
        <translation>Раньше ошибок не было.</translation>
    </message>
    <message>
        <source>Choose a move of the review first.</source>
        <translation>Сначала выбери ход в обзоре.</translation>
    </message>
    <message>
        <source>Find a better move for %1.</source>
        <translation>Найди за %1 ход получше.</translation>
    </message>
    <message>
        <source>This is the position before move %1.</source>
        <translation>Это позиция перед ходом %1.</translation>
    </message>
    <message>
        <source>Try playing %1.</source>
        <translation>Попробуй пойти %1.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Попробуй ещё раз.</translation>
    </message>
    <message>
        <source>Your move is taken back.</source>
        <translation>Твой ход отменён.</translation>
    </message>
    <message>
        <source>Now go on to the next mistake.</source>
        <translation>Теперь переходи к следующей ошибке.</translation>
    </message>
    <message>
        <source>That was the last mistake.</source>
        <translation>Это была последняя ошибка.</translation>
    </message>
    <message>
        <source>Looking for the reason…</source>
        <translation>Тренер ищет причину…</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Молодец!</translation>
    </message>
</context>
<context>
    <name>tictactoe::ScoreRow</name>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Reset score</source>
        <translation>Сбросить счёт</translation>
    </message>
    <message>
        <source>Statistics and badges</source>
        <translation>Статистика и награды</translation>
    </message>
</context>
<context>
    <name>tictactoe::SeatCards</name>
    <message>
        <source>You</source>
        <translation>Ты</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>tictactoe::Session</name>
    <message>
        <source>This game is not finished. Do you want to leave it?</source>
        <translation>Эта партия не окончена. Выйти из неё?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Выйти из партии</translation>
    </message>
    <message>
        <source>The scores and streaks are back.</source>
        <translation>Счёт и серии восстановлены.</translation>
    </message>
    <message>
        <source>All scores and streaks are zero.</source>
        <translation>Счёт и серии сброшены.</translation>
    </message>
    <message>
        <source>The scores and streaks of this board are zero.</source>
        <translation>Счёт и серии на этом поле сброшены.</translation>
    </message>
    <message>
        <source>Undo brings them back.</source>
        <translation>Восстановить их можно командой «Отменить».</translation>
    </message>
</context>
<context>
    <name>tictactoe::SettingUp</name>
    <message>
        <source>No game can start here: the board is full.</source>
        <translation>С этой позиции играть нельзя: поле заполнено.</translation>
    </message>
    <message>
        <source>No game can start here: %1 already has a winning line.</source>
        <translation>С этой позиции играть нельзя: у %1 уже есть победная линия.</translation>
    </message>
    <message>
        <source>Finish setting up the position first, or cancel it.</source>
        <translation>Сначала закончи расстановку или отмени её.</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>Поле пустое.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Чей ход</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Расставь позицию</translation>
    </message>
    <message>
        <source>No game can start here: there is a line already.</source>
        <translation>Отсюда начать нельзя: на поле уже есть линия.</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>A variation here</source>
        <translation>Вариант здесь</translation>
    </message>
    <message>
        <source>A new study</source>
        <translation>Новый разбор</translation>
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
    <name>tictactoe::SoundCommands</name>
    <message>
        <source>Volume: %1%.</source>
        <translation>Громкость: %1%.</translation>
    </message>
</context>
<context>
    <name>tictactoe::StatisticsDialog</name>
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
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Оконченных партий пока нет.</translation>
    </message>
    <message>
        <source>For two players, wins are X&apos;s and losses are O&apos;s wins.</source>
        <translation>В игре вдвоём победы и поражения считаются со стороны X.</translation>
    </message>
    <message>
        <source>Your results against the computer will be drawn here.</source>
        <translation>Здесь появится график твоих результатов в игре с компьютером.</translation>
    </message>
    <message>
        <source>Points, %</source>
        <translation>Очки, %</translation>
    </message>
    <message>
        <source>Your puzzle rating will be drawn here.</source>
        <translation>Здесь появится график твоего рейтинга в задачах.</translation>
    </message>
    <message>
        <source>Your puzzle rating is %1. On %2 it was %3.</source>
        <translation>Твой рейтинг в задачах — %1. На %2 он был равен %3.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Дни</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Statistics and badges</source>
        <translation>Статистика и награды</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Награды</translation>
    </message>
    <message numerus="yes">
        <source>In %n game(s) against the computer you won %1, drew %2 and lost %3.</source>
        <translation>
            <numerusform>С компьютером сыграна %n партия. Побед: %1, ничьих: %2, поражений: %3.</numerusform>
            <numerusform>С компьютером сыграно %n партии. Побед: %1, ничьих: %2, поражений: %3.</numerusform>
            <numerusform>С компьютером сыграно %n партий. Побед: %1, ничьих: %2, поражений: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your share of the points against the computer was %1% in your first ten games, and %2% in the latest ten.</source>
        <translation>В первых десяти партиях с компьютером у тебя %1 % очков, а в последних десяти — %2 %.</translation>
    </message>
    <message>
        <source>Your puzzle rating is %1. You started at %2.</source>
        <translation>Твой рейтинг в задачах — %1. В начале он был %2.</translation>
    </message>
</context>
<context>
    <name>tictactoe::StudyCommands</name>
    <message>
        <source>Find in the comments</source>
        <translation>Поиск в комментариях</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>The next letter</source>
        <translation>Следующая буква</translation>
    </message>
    <message>
        <source>A label…</source>
        <translation>Подпись…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>A triangle</source>
        <translation>Треугольник</translation>
    </message>
    <message>
        <source>A square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>Кружок</translation>
    </message>
    <message>
        <source>A cross</source>
        <translation>Крестик</translation>
    </message>
    <message>
        <source>An arrow from here</source>
        <translation>Стрелка отсюда</translation>
    </message>
    <message>
        <source>Take them off this cell</source>
        <translation>Убрать их с этой клетки</translation>
    </message>
    <message>
        <source>Take them all off</source>
        <translation>Убрать все</translation>
    </message>
    <message>
        <source>Take it back into the analysis</source>
        <translation>Вернуть в анализ</translation>
    </message>
    <message>
        <source>Leave it out of the analysis</source>
        <translation>Исключить из анализа</translation>
    </message>
</context>
<context>
    <name>tictactoe::StudyPanel</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>Закрыть панель</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Ещё…</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Дебюты</translation>
    </message>
</context>
<context>
    <name>tictactoe::Studying</name>
    <message>
        <source>No clock is running.</source>
        <translation>Часы не идут.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>Возвращать нечего.</translation>
    </message>
    <message>
        <source>This is the end of the line.</source>
        <translation>Здесь вариант кончается.</translation>
    </message>
    <message>
        <source>There is no variation up to here.</source>
        <translation>До этого места вариантов нет.</translation>
    </message>
    <message>
        <source>This is the main line already.</source>
        <translation>Это и так главный вариант.</translation>
    </message>
    <message>
        <source>Choose the first move to delete.</source>
        <translation>Выбери ход, с которого нужно удалять.</translation>
    </message>
    <message>
        <source>The moves that were really played stay.</source>
        <translation>Ходы, сделанные в самой партии, удалить нельзя.</translation>
    </message>
    <message>
        <source>This is now the main line.</source>
        <translation>Теперь это главный вариант.</translation>
    </message>
    <message>
        <source>The variation is deleted. Undo brings it back.</source>
        <translation>Вариант удалён. Восстановить его можно командой «Отменить».</translation>
    </message>
    <message>
        <source>Wait a moment: the computer is thinking.</source>
        <translation>Подожди немного: компьютер думает.</translation>
    </message>
    <message>
        <source>The computer chose a cell that is not free.</source>
        <translation>Компьютер выбрал занятую клетку.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Компьютер думает…</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Доиграть</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>К партии</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>There is no line to show.</source>
        <translation>Показывать пока нечего.</translation>
    </message>
    <message>
        <source>Only lessons and puzzles have a solution.</source>
        <translation>Решение есть только в уроках и задачах.</translation>
    </message>
    <message>
        <source>Win a game first.</source>
        <translation>Сначала выиграй партию.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>Партия ещё не окончена.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Покажи</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Ещё ход</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Попробовать</translation>
    </message>
    <message>
        <source>Full review</source>
        <translation>Весь обзор</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все партии</translation>
    </message>
    <message>
        <source>Threats are not shown in this game. Ask for a hint or the analysis.</source>
        <translation>В этой игре угрозы не показываются. Попроси подсказку или анализ.</translation>
    </message>
    <message>
        <source>Now choose a cell, or press Escape.</source>
        <translation>Теперь выбери клетку или нажми Escape.</translation>
    </message>
    <message>
        <source>The last change is undone.</source>
        <translation>Последнее изменение отменено.</translation>
    </message>
    <message>
        <source>In this game the order of the moves matters, so it has no explorer.</source>
        <translation>В этой игре важен порядок ходов, поэтому базы дебютов для неё нет.</translation>
    </message>
    <message>
        <source>This game cannot be turned or mirrored now.</source>
        <translation>Эту партию сейчас нельзя повернуть или отразить.</translation>
    </message>
    <message>
        <source>A lesson or a puzzle cannot be changed.</source>
        <translation>Урок или задачу изменить нельзя.</translation>
    </message>
    <message>
        <source>Search for some words first.</source>
        <translation>Сначала задай слова для поиска.</translation>
    </message>
    <message>
        <source>The position is turned to the right.</source>
        <translation>Позиция повёрнута вправо.</translation>
    </message>
    <message>
        <source>The position is mirrored.</source>
        <translation>Позиция отражена.</translation>
    </message>
    <message>
        <source>No arrow is drawn.</source>
        <translation>Стрелки не будет.</translation>
    </message>
    <message>
        <source>There is no continuation, letter or sign here.</source>
        <translation>Здесь нет ни продолжений, ни букв, ни фигур.</translation>
    </message>
    <message>
        <source>The study has this position after another order of moves.</source>
        <translation>В разборе эта позиция возникает при другом порядке ходов.</translation>
    </message>
    <message>
        <source>The study has this position turned or mirrored.</source>
        <translation>В разборе эта позиция есть повёрнутой или отражённой.</translation>
    </message>
    <message>
        <source>Now choose the cell that the arrow points to, or press Escape.</source>
        <translation>Теперь выбери клетку, на которую указывает стрелка, или нажми Escape.</translation>
    </message>
    <message>
        <source>Every letter, sign and arrow is taken off. Undo brings them back.</source>
        <translation>Все буквы, фигуры и стрелки убраны. Отмена вернёт их.</translation>
    </message>
    <message>
        <source>no letter or sign</source>
        <translation>ни буквы, ни фигуры</translation>
    </message>
    <message numerus="yes">
        <source>A line of %n move(s) is added. Step forward to see it.</source>
        <translation>
            <numerusform>Добавлен вариант из %n хода. Иди вперёд, чтобы увидеть его.</numerusform>
            <numerusform>Добавлен вариант из %n ходов. Иди вперёд, чтобы увидеть его.</numerusform>
            <numerusform>Добавлен вариант из %n ходов. Иди вперёд, чтобы увидеть его.</numerusform>
        </translation>
    </message>
    <message>
        <source>The details are changed.</source>
        <translation>Сведения изменены.</translation>
    </message>
    <message>
        <source>No comment holds &quot;%1&quot;.</source>
        <translation>Ни в одном комментарии нет «%1».</translation>
    </message>
    <message>
        <source>Only renju allows a pass, and only between the opening and the end.</source>
        <translation>Пасовать можно только в рэндзю, после дебюта и до конца партии.</translation>
    </message>
    <message>
        <source>offered as the fifth move</source>
        <translation>предложено как пятый ход</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>разрешено</translation>
    </message>
</context>
<context>
    <name>tictactoe::TrainingDialog</name>
    <message>
        <source>Forget all that the Learner knows about %1?</source>
        <translation>Стереть всё, что Ученик знает об этом поле (%1)?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Стереть память</translation>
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
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Тренировать</translation>
    </message>
    <message>
        <source>It also forgets the shapes that it uses on every board with this line length and rule.</source>
        <translation>Он забудет и приёмы, которыми пользуется на всех полях с той же длиной линии и теми же правилами.</translation>
    </message>
    <message>
        <source>The Learner knows no shapes yet. Play a game against it, or train it.</source>
        <translation>Ученик пока не знает ни одного приёма. Сыграй с ним или потренируй его.</translation>
    </message>
    <message>
        <source>Here the Learner is X, and would play on the star. It uses these shapes on boards of every size.</source>
        <translation>Здесь Ученик играет за X и пошёл бы в клетку со звёздочкой. Этими приёмами он пользуется на полях любого размера.</translation>
    </message>
    <message>
        <source>Games learned</source>
        <translation>Изучено партий</translation>
    </message>
    <message>
        <source>Test games not lost</source>
        <translation>Проверочные партии без поражения</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Training has failed.</source>
        <translation>Тренировка не удалась.</translation>
    </message>
</context>
<context>
    <name>tictactoe::TrashDialog</name>
    <message>
        <source>Trash</source>
        <translation>Корзина</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>The trash is empty.</source>
        <translation>Корзина пуста.</translation>
    </message>
    <message>
        <source>What is deleted, reset or saved over stays here for 30 days.</source>
        <translation>Всё, что удалено, сброшено или перезаписано, хранится здесь 30 дней.</translation>
    </message>
    <message>
        <source>It cannot be brought back. %1</source>
        <translation>Вернуть не удалось. %1</translation>
    </message>
    <message>
        <source>It is back.</source>
        <translation>Всё снова на месте.</translation>
    </message>
</context>
<context>
    <name>tictactoe::Watching</name>
    <message>
        <source>You are watching. Step back to try a move of your own.</source>
        <translation>Сейчас ты только смотришь. Чтобы попробовать свой ход, вернись на ход назад.</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Сначала</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Один ход</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Первый игрок</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Второй игрок</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Низкая</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Высокая</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Высшая</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партий</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Games left</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Openings: %1. Each is played from both sides.</source>
        <translation>Дебютов: %1. Каждый играется за обе стороны.</translation>
    </message>
    <message>
        <source>The first player&apos;s score is %1%, give or take %2.</source>
        <translation>Результат первого игрока: %1%, плюс-минус %2.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Из файла…</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Секунд на ход</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Дебюты</translation>
    </message>
    <message>
        <source>The first player&apos;s percentage, give or take %1</source>
        <translation>Результат первого игрока в процентах, плюс-минус %1</translation>
    </message>
    <message>
        <source>% ± %1</source>
        <translation>% ± %1</translation>
    </message>
</context>
</TS>
