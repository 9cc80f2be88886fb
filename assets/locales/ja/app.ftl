app-name = からくり
app-reading = KARAKURI

## Menus

back = 戻る
home = ホーム
play = はじめる
continue = つづきから
quit = 終了
settings = 設定
rankings = ランキング
how-to-play = 遊び方
help-goal = 目的
help-mouse = マウス
help-keys = キーボード
no-record = 記録なし
best-result = ベスト { $result }
best-elsewhere = { $table }：{ $result }
anonymous = 名無しのゴンベ
assisted = 補助あり
paused = 一時停止中
resume = 再開する
keep-playing = 続ける
on = オン
off = オフ
shelf-modes = モード
shelf-levels = レベル
shelf-traditional = 伝統の配置
mode-original = オリジナル
mode-classic = クラシック

key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = BS
arrow-up = 上
arrow-down = 下
arrow-left = 左
arrow-right = 右

## Beside the board

tool-undo = 一手戻す
tool-redo = 一手進める
tool-hint = ヒント
tool-restart = 最初から
tool-restart-question = 最初からやり直しますか？
tool-restart-warning = ここまでの進み具合は失われます。
tool-restart-stage = 並べ直す
tool-restart-stage-question = 並べ直しますか？
tool-restart-stage-warning = 最初の配置に戻ります。タイムはリセットされません。
tool-show-solution = 解答を見る
tool-show-solution-question = 解答を見ますか？
tool-show-solution-warning = 途中から自分で続けられますが、ランキングには載りません。
tool-give-up = ギブアップ
tool-give-up-question = ギブアップしますか？
tool-give-up-warning = 解答を見て終了します。クリアしたステージは記録に残ります。
tool-skip = スキップ
tool-hold = 一時停止
tool-proceed = 再生
tool-step-back = 一手戻す
tool-step = 一手進める
tool-take-over = 自分で解く
tool-pause = 一時停止
tool-menu = メニュー
tip-solution = これが最短の手順です。

## Results

run-over = おしまい
time-up = 時間切れ
play-again = もう一度
next-level = 次のレベルへ
result-best = { $place }　自己ベスト更新！
result-place = { $n }位
result-assisted = 補助ありのため、ランキング対象外です
outcome-solved = { $n }手・{ $time }
outcome-ladder = ステージ{ $n }・{ $time }
rankings-hint = 記録を選ぶとリプレイを見られます。
rankings-local = このパソコン
rankings-shared = みんなの記録
rankings-empty = まだ記録がありません。
rankings-loading = 読み込み中…
rankings-offline = サーバーにつながりません。記録はつながったときに送ります。
rankings-unreadable = 記録を読み込めません。
replay-of = { $player } さんのリプレイ
replay-speed = 速さ ×{ $n }
replay-back = 5秒戻す
replay-forward = 5秒進める
replay-position = 再生位置

## Settings

settings-general = 全般
settings-sound = サウンド
setting-player = 名前
setting-language = 言語
language-auto = システムに合わせる
language-en = English
language-ja = 日本語
setting-theme = テーマ
setting-fullscreen = 全画面表示
setting-volume = 全体の音量
setting-music = 音楽
setting-effects = 効果音
setting-mute = ミュート
test-sound = 音を試す

## Notices

notice-muted = サウンド オフ
notice-unmuted = サウンド オン
notice-no-japanese-font = 日本語フォントが見つからないため、英語で表示します。M PLUS 2（Debian では fonts-mplus）を入れてください。
notice-bad-theme = このテーマは使えません。{ $problem }
notice-bad-replay = リプレイを再生できません：{ $cause }
notice-cannot-start = ゲームを始められません：{ $cause }
notice-cannot-continue = 保存したゲームを再開できません：{ $cause }
notice-set-aside = { $file } が壊れていたため、{ $kept } として残し、新しく作り直しました。
notice-save-set-aside = { $game } の保存データは再開できないため、別に保管しました。
notice-newer-data = { $file } は新しいバージョンのものです。書き換えないため、変更は保存されません。
notice-bad-setting = { $file } の { $line } 行目：{ $key } を読めないため、初期値を使います。
notice-cannot-save = { $file } を保存できません（{ $cause }）。このまま遊べます。
notice-run-refused = ランキングサーバーが記録を受け付けませんでした：{ $cause }

## Frame statistics

statistics-times = 中央値 { $median } ms・最大 { $worst } ms
statistics-counts = { $hz } Hz・描画 { $draws } 回・コマ落ち { $missed }
