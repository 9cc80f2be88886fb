<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.karakuri.karakuri</id>
  <name>Karakuri</name>
  <name xml:lang="ja">からくり</name>
  <name xml:lang="zh-CN">机巧</name>
  <summary>Five Japanese puzzle and arcade games</summary>
  <summary xml:lang="ja">パズルとアクション、5つのゲームを1本に</summary>
  <summary xml:lang="zh-CN">五款益智与街机游戏</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>Slide the daughter out of a crowded tray, solve the eight puzzle in the fewest moves, match gems, outrun four chasers in a maze that keeps changing, and make tens against the clock.</p>
    <p xml:lang="ja">「箱入り娘」「最短8パズル」「3マッチパズル」「動的迷路」「テン」の5つのゲームを収録。マウス、キーボード、ゲームパッド、タッチのどれでも遊べます。</p>
    <p xml:lang="zh-CN">华容道、八数码、宝石消除、百变迷宫、凑十，五款游戏尽在其中。支持鼠标、键盘、手柄和触屏。</p>
  </description>
  <launchable type="desktop-id">karakuri.desktop</launchable>
  <provides>
    <binary>karakuri</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
