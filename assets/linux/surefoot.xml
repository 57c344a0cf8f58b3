<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="es">Repetición de Buscaminas</comment>
    <comment xml:lang="ru">Запись партии в «Сапёра»</comment>
    <comment xml:lang="zh_CN">扫雷录像</comment>
    <icon name="surefoot"/>
    <!-- AVI video claims this extension too, at the usual weight of 50. -->
    <glob pattern="*.avf" weight="60"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.evfs"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rawvf"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="es">Tablero de Buscaminas</comment>
    <comment xml:lang="ru">Поле «Сапёра»</comment>
    <comment xml:lang="zh_CN">扫雷雷区</comment>
    <icon name="surefoot"/>
    <glob pattern="*.abf"/>
    <glob pattern="*.board"/>
    <glob pattern="*.mbf"/>
  </mime-type>
</mime-info>
