<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.tictactoe.TicTacToe</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Tic-Tac-Toe</name>
  <name xml:lang="cs">Piškvorky</name>
  <name xml:lang="ru">Крестики-нолики</name>
  <summary>Get three in a row, or five on a larger board</summary>
  <summary xml:lang="cs">Vytvoř řadu tří značek, nebo pěti na větší desce</summary>
  <summary xml:lang="ru">Собери три в ряд или пять на поле побольше</summary>
  <description>
    <p>Play against a friend or the computer on any board from 3×3 to 100×100, with a coach that explains. It works by mouse, by keyboard alone and by screen reader alone.</p>
    <p xml:lang="cs">Hraj proti kamarádovi nebo počítači na desce od 3×3 do 100×100, s trenérem, který vysvětluje. Hru lze ovládat myší, samotnou klávesnicí i s odečítačem obrazovky.</p>
    <p xml:lang="ru">Играй с другом или компьютером на поле от 3×3 до 100×100, с тренером, который всё объясняет. Играть можно мышью, одной клавиатурой или с программой экранного доступа.</p>
    <p>Learn from lessons and puzzles, study your games, or play by the clubs' rules, with Swap2 and clocks.</p>
    <p xml:lang="cs">Uč se z lekcí a úloh, rozebírej své partie nebo hraj podle klubových pravidel, se zahájením Swap2 a s hodinami.</p>
    <p xml:lang="ru">Учись на уроках и задачах, разбирай свои партии или играй по клубным правилам, с дебютом Swap2 и часами.</p>
  </description>
  <launchable type="desktop-id">tictactoe.desktop</launchable>
  <provides>
    <binary>tictactoe</binary>
    <binary>pbrain-tictactoe</binary>
    <mediatype>application/x-piskvork-psq</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
