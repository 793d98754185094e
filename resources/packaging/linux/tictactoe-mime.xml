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
  <mime-type type="application/x-renlib">
    <comment>RenLib library of five-in-a-row games</comment>
    <comment xml:lang="cs">Knihovna partií RenLib</comment>
    <comment xml:lang="ru">Библиотека партий RenLib</comment>
    <icon name="tictactoe"/>
    <glob pattern="*.lib" weight="10"/>
    <magic><match type="string" offset="0" value="\xffRenLib\xff"/></magic>
  </mime-type>
  <!-- Most .lib files are one of these. A desktop looks inside only if several types claim a name. -->
  <mime-type type="application/x-archive"><glob pattern="*.lib" weight="30"/></mime-type>
  <mime-type type="text/plain"><glob pattern="*.lib" weight="20"/></mime-type>
</mime-info>
