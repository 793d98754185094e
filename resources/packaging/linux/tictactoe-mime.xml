<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-piskvork-psq">
    <comment>Tic-tac-toe or five-in-a-row game</comment>
    <comment xml:lang="cs">Záznam hry piškvorky</comment>
    <comment xml:lang="ru">Партия в крестики-нолики</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tictactoe"/>
    <glob pattern="*.psq"/>
    <magic><match type="string" offset="0" value="Piskvorky "/></magic>
  </mime-type>
</mime-info>
