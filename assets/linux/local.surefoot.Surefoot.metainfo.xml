<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.surefoot.Surefoot</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <name>Surefoot</name>
  <name xml:lang="zh-CN">Surefoot 扫雷</name>
  <summary>The classic Minesweeper, with a coach</summary>
  <summary xml:lang="es">El Buscaminas clásico, con entrenador</summary>
  <summary xml:lang="ru">Классический «Сапёр» с тренером</summary>
  <summary xml:lang="zh-CN">带教练的经典扫雷</summary>
  <description>
    <p>
      Surefoot looks and plays like the classic Minesweeper, and keeps each player's saved game,
      statistics and top scores. Behind a key or a menu wait boards that need no guess, hints that
      explain themselves, a verdict on each loss, drills, and replays that other programs can read.
    </p>
  </description>
  <launchable type="desktop-id">surefoot.desktop</launchable>
  <provides>
    <binary>surefoot</binary>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
