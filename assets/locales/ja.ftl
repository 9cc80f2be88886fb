## The language

language-ja = 日本語
language-spellings = jp, Japanese
language-en = English

## Menus

app-name = からくり
app-reading = KARAKURI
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
help-touch = タッチ
help-pad = ゲームパッド
no-record = 記録なし
best-result = ベスト { $result }
best-elsewhere = { $table }：{ $result }
anonymous = 名無しのゴンベ
assisted = 補助あり
paused = 一時停止中
clock-stopped = 時計は止まっています
resume = 再開する
unsaved-title = 保存できていません
unsaved-detail = 直前の手や記録を書き込めません。このまま終了すると失われます。ディスクがいっぱいなら、空きを作ってからもう一度お試しください。
try-again = もう一度試す
quit-anyway = このまま終了
keep-playing = 続ける
on = オン
off = オフ
play-level = { $n } を遊ぶ
continue-level = { $n } のつづき
edit-level = 編集する
levels-finished = { $n } / { $all }
no-medal-yet = メダルなし
tab-modes = モード
tab-levels = レベル
tab-more = その他
open-set = 開く
mode-original = オリジナル
key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = BS
arrow-up = 上
arrow-down = 下
arrow-left = 左
arrow-right = 右
mode-arcade = アーケード

## The home screen

home-new = はじめて：1分のレッスン
saved-runs = 保存データ { $n }件
saved-runs-title = 保存データ
saved-run-delete = 削除
saved-run-deleted = 削除しました
saved-try-deleted = 削除しました。初回の挑戦は終了です。
take-back = 元に戻す
in-progress = プレイ中
in-progress-at = プレイ中：{ $progress }
gears-won = 歯車 { $n } / { $all }
gears-none = メダルを取ると歯車が増えます
gears-left = { $n ->
    [0] 鶴が目を覚ましました
   *[other] あと{ $n }個で鶴が目を覚まします
}
gear-for-medal-bronze = { $game }の次の歯車：メダルを1枚
gear-for-medal-silver = { $game }の次の歯車：銀メダル{ $all }枚（いま{ $n }枚）
gear-for-medal-gold = { $game }の次の歯車：金メダル{ $all }枚（いま{ $n }枚）
gear-new = 新しい歯車！
gear-count = { $all }個中{ $n }個目
gear-all = { $game }の歯車は3個そろいました
spoken-medals = 歯車3個中{ $n }個

## The Box

box = からくり箱
box-emblem = 箱
box-first-steps = はじめの一歩
box-garden = 庭めぐり
box-river = 川くだり
box-night-market = 夜市
box-long-bridge = 長い橋
box-secret = 秘密
box-lid = 箱のふた
box-compartment = 第{ $n }問　{ $game }
box-finished = ヒントありでクリア
box-drawer-finished = { $all }問中{ $n }問をクリアしました。
box-locked = 「{ $drawer }」を{ $needed }問クリアすると開きます。あと{ $n }問。
box-outlook = あと{ $n }問で「{ $drawer }」が開きます。
box-outlook-lid = あと{ $n }問でふたが開きます。
box-next = 次の問題へ
box-turn-key = 鍵を開ける
box-opened = 「{ $drawer }」が開いた！
box-ending-again = エンディングをもう一度見られます。
box-ending = 箱が開いた！
box-letter-1 = 最後の鍵を見つけましたね！　この箱はわたしの手作り。解いていく音を、ずっと聞いていました。
box-letter-2 = 宝物をお探しですか？　あなたが広げた、この扇がそうですよ。さあ、お茶をどうぞ。
box-letter-some = 残りの問題も、いつでもどうぞ。遊んでくれてありがとう！
box-letter-all = 全問クリア、お見事です。この箱はもうあなたのもの。遊んでくれてありがとう！
box-tally = { $medal }：{ $n }枚

## Beside the board

tool-undo = 一手戻す
tool-redo = 一手進める
tool-hint = ヒント
tool-hint-question = ヒントを見ますか？
tool-hint-warning = 次の一手を示しますが、メダルはもらえず、ランキングにも載りません。
hint-cost = ヒントを使うと、メダルとランキングの対象外になります。
ready = よーい
ready-detail = 方向を入れるとスタート
count-in = まもなく再開
tool-restart = 最初から
tool-restart-question = 最初からやり直しますか？
tool-restart-warning = このプレイはここで終わります。ランキング対象の得点は記録に残ります。
tool-restart-stage = 並べ直す
tool-restart-stage-question = 並べ直しますか？
tool-restart-stage-warning = 最初の配置に戻ります。タイムはリセットされません。
tool-start-over = 最初から
tool-start-over-question = 最初からやり直しますか？
tool-start-over-warning = 最初の配置に戻ります。「一手戻す」と同じく、やり直し1回に数えます。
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
hud-moves = 手数
hud-moves-left = 残り手数
hud-time = タイム
hud-total-time = 合計タイム
hud-score = スコア
hud-stage = ステージ
hud-stages = クリア数
best-possible = 最短 { $n }手
best-score = ベスト { $n }
out-of = 全{ $n }手
stage = ステージ { $n }
stage-of = ステージ { $n } / { $all }
stage-cleared = クリア！
praise-splendid = 見事！
praise-dazzling = 華麗！
praise-masterful = 名人芸！
praise-perfect = 完璧！
stage-next = 次はステージ { $n }
own-board = 自作の盤面
tip-hint = これが最短手順の次の一手です。
points = { $n }点
move-count = { $n }手
tool-stop = 中止

## The coach

tool-coach = コーチ
tool-coach-question = コーチを呼びますか？
tool-coach-warning = 一手ごとに助言がもらえますが、ランキングには載りません。
tool-review = 振り返り
tool-review-question = さっきの手順を振り返りますか？
tool-review-warning = 答えの一部が見えます。クリア済みのステージは記録に残りますが、この先はランキングに載りません。
hud-to-go = ゴールまで
coach-note = { $n ->
    [0] 前進
    [1] 足踏み
   *[other] 後退
}
review = 振り返り
review-total = { $n ->
    [0] むだな手は一つもありません。
   *[other] 疑問手{ $n }回で、{ $wasted }手の損
}
review-graph = ゴールまでの手数
review-place = { $n } / { $all }手目・あと{ $left }手
review-sound = ここでは最善手を選べました。
review-slip = { $n ->
    [1] 次の手は足踏みでした。矢印が最善手です。
   *[other] 次の手で遠ざかりました。矢印が最善手です。
}
review-first-slip = 次の手で最短手順から外れました。矢印が最善手です。
review-end = { $n ->
    [0] ゴールに着きました。
   *[other] ここからゴールまで、あと{ $n }手です。
}
review-earlier = 前の疑問手
review-later = 次の疑問手
review-play-on = ここから続ける

## Results

run-over = おしまい
time-up = 時間切れ
play-again = もう一度
next-level = 次のレベルへ
result-best = { $place }　自己ベスト更新！
result-place = { $n }位
finale-stages = 大団円！　全{ $n }面をクリア
finale-set = 大団円！　「{ $set }」の最終問題をクリア
finale-some = 「{ $set }」完結　{ $all }問中{ $n }問でメダル
finale-all = 「{ $set }」完結　全{ $all }問でメダル獲得！
rankings-name = 記録に載せる名前をどうぞ
result-too-long = 長すぎるため、ランキング対象外です
result-assisted = 補助ありのため、ランキング対象外です
result-practice = 記録に残るのは、補助なしの初回だけです
result-early = この日はまだ来ていないため、ランキング対象外です
daily-help-warning = この日のパズルは、以後ランキング対象外になります。
outcome-solved = { $n }手・{ $time }
outcome-ladder = ステージ{ $n }・{ $time }
rankings-hint = 記録を選ぶとリプレイを見られます。
rankings-daily-hint = リプレイを見ると、以後のプレイはランキング対象外になります。
earlier-rules = { $table }（旧ルール v{ $n }）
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
replay-open = リプレイを開く…
replay-files = リプレイ
result-excess = { $n ->
    [0] お見事、最短の手順です。
   *[other] 最短より{ $n }手多い手順でした。
}

## Races

race = 対戦
race-choose = ライバルと対戦
race-file = 友だちのリプレイ…
race-ranked = 記録あり
race-assisted = 補助あり
rival-own-best = 自己ベスト
rival-medal-bronze = 茶運び人形
rival-medal-bronze-blurb = 銅メダル級。のんびり屋です
rival-medal-silver = 文字書き人形
rival-medal-silver-blurb = 銀メダル級。手堅く進めます
rival-medal-gold = 弓曳き童子
rival-medal-gold-blurb = 金メダル級。めったに外しません
race-terms-own = 自分の手順と対戦します。記録が残るので、差は手数とタイムだけで測ります。
race-terms-fresh = 新しい配置で勝負します。記録が残るので、ライバルの解き方は見えません。
race-terms-solution = ライバルの手がすべて見えるので、メダルもランキングの記録も付きません。
race-terms-seen = 一度見た配置なので、メダルもランキングの記録も付きません。
race-terms-old-rules = 旧ルールの記録との対戦なので、メダルもランキングの記録も付きません。
race-terms-daily = この日の問題の答えが見えます。この対戦も、以後のプレイもランキングに載りません。
race-terms-practice = この日の問題は練習扱いのため、ランキングに載りません。
race-terms-file = 友だちから届いたリプレイと対戦します。ファイルをここにドロップしても始められます。
race-you = あなた
race-rival = 相手
race-warming-up = ライバルは準備中…
race-cleared = { $n }クリア
race-level = 互角です
race-won = あなたの勝ち！
race-won-narrowly = 僅差で勝利！
race-lost = 今回はライバルの勝ち
race-lost-narrowly = 僅差でライバルの勝ち
race-tied = 引き分け！
race-ahead-moves = { $gap }手リード
race-ahead-stages = { $gap }ステージリード
race-ahead-points = { $gap }点リード
race-ahead-seconds = { $gap }秒リード
race-behind-moves = { $gap }手のビハインド
race-behind-stages = { $gap }ステージのビハインド
race-behind-points = { $gap }点のビハインド
race-behind-seconds = { $gap }秒のビハインド
race-won-moves = { $gap }手差で勝利！
race-won-stages = { $gap }ステージ差で勝利！
race-won-points = { $gap }点差で勝利！
race-won-seconds = { $gap }秒差で勝利！
race-lost-moves = { $gap }手差でライバルの勝ち
race-lost-stages = { $gap }ステージ差でライバルの勝ち
race-lost-points = { $gap }点差でライバルの勝ち
race-lost-seconds = { $gap }秒差でライバルの勝ち

## Medals

medal-bronze = 銅
medal-silver = 銀
medal-gold = 金
medal-solved = クリア
medal-bronze-won = 銅メダル！
medal-silver-won = 銀メダル！
medal-gold-won = 金メダル！
medal-solved-won = クリア！
medal-solved-before = 済み
medal-won = 獲得済み
medal-within = { $n }手以内
medal-any-solution = 何手でも
medal-clear-stage = { $n }面クリア
medal-any-win = クリアで獲得
medal-at = { $n }点
medal-fewer-moves = あと{ $gap }手縮めれば{ $medal }メダル
medal-more-stages = あと{ $gap }面で{ $medal }メダル
medal-more-points = あと{ $gap }点で{ $medal }メダル
new-best = 自己ベスト更新！
medal-track-win = クリア
medal-track-stage = { $n }面

## Records

records = 記録
records-in-all = 全部で{ $runs }回、{ $time }
records-runs = プレイ回数
records-time = プレイ時間
records-medals = メダル
records-seconds = { $seconds }秒
records-minutes = { $minutes }分
records-hours = { $hours }時間{ $minutes }分
records-results = { $n }件
records-levels = { $n }面
records-days = { $n }日
records-latest = 最新 { $result }
records-empty = 最後まで遊ぶと、ここにグラフが出ます。

## Lessons

lesson-step = レッスン { $n } / { $all }
lesson-keys = { $device ->
    [pad] 十字キーで動かし、A で選びます。
   *[keyboard] 矢印キーで動かし、Space で選びます。
}
lesson-skip = とばして遊ぶ
lesson-take = レッスンを受ける
lesson-again = おしい！もう一度。
lesson-finished = これで覚えました！

## Daily puzzles and codes

copy = コピー
paste = 貼り付け
daily = 今日のパズル
daily-subtitle = 日替わり・{ $detail }
daily-open = 未クリア
daily-streak = { $n ->
    [0] 連続記録を始めよう
   *[other] { $n }日連続
}
daily-streak-unit = 日連続
daily-short = 日替わり
daily-done = クリア済み
daily-count = { $n }/{ $all } クリア
daily-copy = 結果をコピー
daily-result = この日の結果
daily-course = コース
daily-classic = 従来の日替わり
daily-first-try = 記録は初回の挑戦だけ。
daily-any-try = 何度でも挑戦できます。
daily-outlook = { $n ->
    [0] 週のはじめは、やさしめ。記録に残るのは初回の挑戦だけです。
    [1] 月曜より少しだけ手ごわく。記録に残るのは初回の挑戦だけです。
    [2] そろそろ本調子。記録に残るのは初回の挑戦だけです。
    [3] 坂道もなかば。記録に残るのは初回の挑戦だけです。
    [4] ここからが難所。記録に残るのは初回の挑戦だけです。
    [5] 週末らしい歯ごたえ。記録に残るのは初回の挑戦だけです。
   *[6] 今週いちばんの難問。記録に残るのは初回の挑戦だけです。
}
daily-next = 次の問題へ
daily-card = 成績カード
daily-puzzles = 問題を見る
daily-practise = 練習する
daily-gold = 金メダル：{ $target }
daily-helped = 補助ありでクリア
daily-missed = 記録なし
daily-stars-unit = 星{ $n }個中
weekday = { $n ->
    [0] 月曜日
    [1] 火曜日
    [2] 水曜日
    [3] 木曜日
    [4] 金曜日
    [5] 土曜日
   *[6] 日曜日
}
week-day = { $n }日（{ $weekday }）
calendar = カレンダー
new-puzzle = 新しい問題
new-easy = 新しい問題・初級
new-easy-blurb = その場で作る、肩ならしの一問。
new-medium = 新しい問題・中級
new-medium-blurb = ほどよい歯ごたえ。毎回ちがう問題です。
new-hard = 新しい問題・上級
new-hard-blurb = 日曜日なみの難問。必ず解けます。
dealing = 問題を作っています…
today = 今日
calendar-earlier = 前の月
calendar-later = 次の月
calendar-month = { $year }年{ $n }月
calendar-weekday = { $n ->
    [0] 月
    [1] 火
    [2] 水
    [3] 木
    [4] 金
    [5] 土
   *[6] 日
}
code = コード
enter-code = コードを入力
code-copy = コードをコピー
code-where = コードは、一時停止と結果の画面でコピーできます。
code-character = コードに「{ $character }」は使われません。
code-too-long = コードにしては長すぎます。
code-mistyped = 入力の途中か、打ち間違いがあります。
code-unknown = このバージョンにはないゲームのコードです。

## Themes

themes = テーマ
themes-advice-copy = テーマのフォルダーを { $folder } にコピーすると追加できます。
themes-advice = 写真やシェーダー、パックをウィンドウにドロップしても追加できます。
theme-name-base = ベース
theme-name-lacquer = 漆
theme-name-neon = ネオン
theme-name-paper = 和紙
theme-name-pixel = ドット絵
theme-name-pond = 池
theme-param-red = { $name }：赤
theme-param-green = { $name }：緑
theme-param-blue = { $name }：青
sheet-title = { $name }：全{ $all }点のうち独自のものは{ $own }点
sheet-sprites = スプライト
sheet-pieces = 駒ごとのスプライト
sheet-colors = 色
sheet-sounds = サウンド
sheet-shaders = シェーダー
sheet-own = 独自
sheet-inherited = { $name } から継承
sheet-default = ゲームの既定
theme-in-use = 使用中
theme-built-in = 内蔵
theme-installed = 追加済み
theme-not-installed = パス指定
theme-author = 作者：{ $text }
theme-release = バージョン { $text }
theme-license = ライセンス：{ $text }
theme-more-params = ほかの項目
theme-unusable = 誤りを直すまで使えません。
theme-update = 更新
theme-remove = 削除
theme-remove-question = このテーマを一覧から削除しますか？ファイルは themes-old フォルダーに残ります。
theme-delete = 削除する
theme-keep = 残す
theme-broken = このテーマには誤りがあります。選ぶと場所を表示します。
theme-new = テーマを作る
theme-new-advice = 画像やシェーダーから作ります。名前と色はあとで変えられます。
theme-new-file = ファイルを選ぶ…
theme-new-file-detail = 写真、GIF、シェーダー、ShadertoyのJSON
theme-new-files = 画像とシェーダー
theme-new-paste = コードを貼り付ける
theme-new-paste-detail = コピーしたShadertoyのGLSL、またはWGSL
theme-new-name = 貼り付けたシェーダー
theme-install = パックを追加…
theme-install-files = パックのZIPまたはtheme.toml
theme-edit = 編集
theme-edit-copy = コピーして編集
theme-edit-title = テーマの編集
theme-edit-name = 名前
theme-edit-save = 保存
theme-edit-cancel = やめる
theme-copy-name = { $name }のコピー
theme-color-base = ベース
theme-color-accent = アクセント
theme-color-frame = 枠
theme-hue = 色合い
theme-strength = 鮮やかさ
theme-folder = フォルダー
theme-export = 書き出す

## Settings

settings-general = 全般
settings-sound = サウンド
setting-player = 名前
setting-language = 言語
language-auto = システムに合わせる
setting-theme = テーマ
setting-fullscreen = 全画面表示
setting-volume = 全体の音量
setting-music = 音楽
setting-effects = 効果音
setting-mute = ミュート
test-sound = 音を試す
settings-display = 画面
settings-comfort = 見やすさ
settings-keys = キー
setting-server = ランキングサーバー
server-none = なし
server-use = このアドレスを使う
server-remark = サーバーを設定すると、名前とプレイの記録が送信されます。
setting-monitor = モニター
monitor-current = 現在のモニター
setting-screen-mode = 全画面の方式
screen-borderless = ボーダーレス
screen-exclusive = 排他モード
setting-refresh-rate = リフレッシュレート
rate-monitor = モニターに合わせる
rate-hertz = { $n } Hz
rate-frames = { $n } fps
setting-vsync = 垂直同期
setting-low-latency = 低遅延
setting-frame-cap = フレーム上限
setting-quality = 画質
quality-auto = 自動
quality-full = 高画質
quality-plain = 軽量
setting-gpu = GPU
gpu-system = システムに従う
gpu-integrated = 省電力
gpu-discrete = 高パフォーマンス
setting-interface-size = 表示サイズ
setting-speed = アニメーション速度
setting-follow-system = ライト / ダークに連動
setting-light-theme = ライトのテーマ
setting-dark-theme = ダークのテーマ
setting-hide-clock = パズルの時計を隠す
setting-reduced-motion = 動きを減らす
comfort-remark = 動きを減らすと、揺れや火花、背景の動きが止まります。どの設定も、ルールや時間には影響しません。
shortcut-next-theme = 次のテーマ
keys-restore = 変更前のキーに戻す
keys-reset = 初期設定に戻す
keys-remark = 矢印キーと WASD はいつでも使えます。Tab（ゲームパッドでは Select）で盤の横のボタンに移れます。
keys-prompt = 新しいキーを押してください。
keys-refused = そのキーは使えません。ほかの英字か記号のキーを押してください。

## Backups

settings-backup = バックアップ
backup-save = バックアップを保存
backup-save-remark = スコア、セーブ、メダル、自作の問題、設定、テーマを1つのファイルにまとめます。別のパソコンへの引っ越しに使えます。
backup-restore = バックアップから復元
backup-restore-remark = バックアップの内容を今のデータに追加します。どちらのデータも消えません。
backup-files = からくりのバックアップ
notice-backed-up = バックアップを { $file } に保存しました。
notice-not-backed-up = バックアップを保存できませんでした：{ $cause }
notice-backup-lacks-theme = 読み込めないテーマがあったため、バックアップには含めませんでした：{ $cause }
restore-question = 復元しますか？
restore-detail = { $file } のスコア、セーブ、メダル、自作の問題、設定、テーマを追加します。今あるデータはそのまま残ります。
restore-yes = 復元する
restore-working = 復元中…
restore-wait = 少しお待ちください。
restore-done = 復元しました
restore-counts =
    追加したスコア：{ $scores }件
    追加したセーブ：{ $saves }件
    追加した問題：{ $levels }問
    追加したテーマ：{ $themes }件
restore-close = 閉じる
restore-failed = 復元できませんでした
restore-not-a-backup = このファイルは、からくりのバックアップではありません。データは変更していません。
restore-newer = このバックアップは、新しいバージョンのからくりで作られています。ゲームを更新してからお試しください。データは変更していません。
restore-damaged = このバックアップは壊れているため、データは変更していません。（{ $cause }）
restore-stopped = 復元を中断しました：{ $cause }

## Notices

notice-exclusive-refused = このモニターでは排他モードを使えないため、ボーダーレスに切り替えました。
notice-driver-died = 前回、{ $failed }のドライバーの起動中に停止したため、今回は{ $used }で描画しています。
notice-driver-died-again = { $failed }のドライバーで再び停止したため、今後は{ $used }で描画します。もう一度試すには、設定でGPUを切り替えてから起動し直してください。
notice-theme-refused = GPUのドライバーがテーマ「{ $id }」を描画できないため、簡素なテーマに切り替えました。ドライバーを更新すると直ることがあります。
notice-software-adapter = GPUを使えないため、CPUで描画しています。動きが遅いときはGPUのドライバーを入れてください。
notice-muted = サウンド オフ
notice-unmuted = サウンド オン
notice-no-japanese-font = 日本語フォントが見つからないため、英語で表示します。{ $system ->
    [linux] M PLUS 2（Debian では fonts-mplus）を入れてください。
    [windows] zip をすべて展開し、fonts フォルダーを karakuri.exe の隣に置いてください。
   *[other] M PLUS 2 を入れてください。
}
notice-no-chinese-font = 中国語のフォントが見つからないため、英語で表示します。Noto Sans CJK をインストールしてください。
notice-no-korean-font = 韓国語のフォントが見つからないため、英語で表示します。Noto Sans CJK をインストールしてください。
notice-bad-theme = このテーマは使えません。{ $problem }
notice-race-damaged = このリプレイとは対戦できません：{ $cause }
notice-race-false = このリプレイは不正です。手順を再生しても、記録どおりの結果になりません。
notice-race-no-result = このリプレイには結果がないため、対戦できません。
notice-race-other-game = これは{ $other }のリプレイです。{ $game }のものではありません。
notice-race-no-rival = ライバルはこの配置をプレイできませんでした。ひとりで続けます。
notice-race-save-assisted = 同じ配置の中断データも、補助ありになりました。
notice-bad-replay = リプレイを再生できません：{ $cause }
notice-cannot-start = ゲームを始められません：{ $cause }
notice-cannot-continue = 保存したゲームを再開できません：{ $cause }
notice-rebuilt = { $file } が壊れていたため、{ $kept } として残しました。記録{ $scores }件と途中のゲーム{ $saves }件を引き継ぎました。
notice-set-aside = { $file } が壊れていたため、{ $kept } として残し、新しく作り直しました。
notice-save-set-aside = { $game } の保存データは再開できないため、別に保管しました。
notice-newer-data = { $file } は新しいバージョンのものです。書き換えないため、変更は保存されません。
notice-bad-setting = { $file } の { $line } 行目：{ $key } を読めないため、初期値を使います。
notice-cannot-save = { $file } を保存できません（{ $cause }）。このまま遊べます。
notice-run-refused = ランキングサーバーが記録を受け付けませんでした：{ $cause }
notice-daily-helped = この日のパズルはすでに補助やリプレイを見ているため、ランキング対象外です。
notice-daily-early = このパズルの日はまだ来ていないため、ランキング対象外です。
notice-daily-early-try = この問題の日はまだ来ていません。いま遊ぶと初回の挑戦を使ってしまい、記録にも残りません。
notice-daily-practice = この問題の初回の挑戦は終わっているため、今回は練習です。
notice-copied = { $text } をコピーしました
notice-not-copied = クリップボードを使えないため、{ $text } をコピーできませんでした。
notice-nothing-to-paste = 貼り付けるテキストがありません。
notice-bad-server = サーバーのアドレスが正しくありません。例：http://127.0.0.1:7410
notice-crashed = 前回、からくりは異常終了しました。レポートの保存先：{ $file }
notice-theme-installed = 「{ $id }」として追加しました。
notice-theme-made = テーマ「{ $name }」ができました。「テーマ」の画面で編集できます。
notice-theme-not-made = テーマを作れません。{ $cause }
notice-theme-not-edited = テーマを変更できません。{ $cause }
notice-theme-exported = テーマを { $file } に書き出しました。
notice-theme-not-exported = テーマを書き出せません。{ $cause }
notice-theme-folder = ファイルマネージャーを起動できません。パックの場所は { $folder } です。
notice-theme-stand-ins = ShadertoyのJSONには画像が含まれないため、{ $files } は代わりの画像です。元の画像の場所は、テーマのフォルダーの CREDITS.txt にあります。
notice-theme-no-keyboard = このシェーダーはキーボードを使いますが、テーマにキー入力は届きません。
notice-theme-no-sound = シェーダーのSoundタブは取り込んでいません。
notice-unknown-file = そのファイルは、画像、シェーダー、テーマのパック、リプレイのどれでもありません。
notice-no-file-dialog = ファイルを選ぶ画面を開けません。xdg-desktop-portal か zenity をインストールしてください。
notice-no-file-dialog-drop = ファイルを選ぶ画面を開けません。ファイルをこのウィンドウにドロップしてください。
notice-more-problems = { $problem }（ほか{ $n }件）
notice-theme-updated = 「{ $id }」をバージョン { $new } に更新しました。
notice-theme-downgraded = 「{ $id }」をバージョン { $old } から { $new } に戻しました。
notice-theme-replaced = 「{ $id }」を内容の異なるものに置き換えました。
notice-theme-kept = 元のファイルは { $folder } に残してあります。
notice-theme-unchanged = 「{ $id }」は最新です。
notice-theme-no-update = 「{ $id }」を更新するには、新しいフォルダーやZIPをウィンドウにドロップしてください。
notice-theme-removed = 「{ $id }」を削除しました。
notice-theme-not-removed = テーマを削除できません。{ $cause }
notice-theme-shader-unused = { $used } があるため、{ $unused } は使われていません。使うには { $used } を削除するか、名前を変えてください。
notice-theme-gone = テーマ「{ $id }」が見つからないため、標準のテーマに戻しました。
notice-theme-stopped = 前回、テーマ「{ $id }」を試している途中で停止したため、標準のテーマで起動しました。

## For screen readers

spoken-board = 盤
spoken-cell = { $what }、{ $row } 行 { $column } 列
spoken-empty = 空き
spoken-changed = { $n } マスが変わりました

## Frame statistics

statistics-times = CPU：中央値 { $median } ms・最大 { $worst } ms
statistics-gpu-times = GPU：中央値 { $median } ms・最大 { $worst } ms
statistics-no-gpu-times = GPU：計測なし
statistics-counts = { $hz } Hz・描画 { $draws } 回・コマ落ち { $missed }

## The ranking page

page-title = ランキング
page-lead = ここにある記録は、すべてサーバーが一手ずつ再現して確かめたものです。
page-all = すべて
page-empty = まだ記録がありません。一番乗りをどうぞ。
page-replay = リプレイをダウンロード
page-join = 参加するには、--server にこのページのアドレスを付けて からくり を起動します。リプレイは保存して karakuri replay watch FILE で再生できます。
page-proof = リプレイが証明するのはルールどおりのプレイであることだけです。人が遊んだこと、時計の正しさ、名前の持ち主は証明しません。
page-moves = { $figure }手
page-stage = ステージ{ $figure }
page-score = { $figure }点

## Klotski

tab-traditional = 伝統の配置
klotski-mode-original = 定番
klotski-original-blurb = やさしい2問と、おなじみの難問。
klotski-trays-blurb = 大小の箱に、壁や曲がった駒が登場します。
klotski-traditional-blurb = 中国に伝わる、手ごわい10の配置。
klotski-own-blurb = 盤面を作って、解けるか試しましょう。
klotski-name = 箱入り娘
klotski-goal = 家族に囲まれた娘を、駒を滑らせて下の出口から外へ出しましょう。同じ駒を続けて動かすあいだは、角を曲がっても一手と数えます。ヒントや解答を見ると、ランキングには載りません。
    .daughter = 駒を滑らせて、{ $word }を下の出口から外へ出しましょう。同じ駒を続けて動かすあいだは、角を曲がっても一手と数えます。ヒントや解答を見ると、ランキングには載りません。
klotski-mouse = 駒をドラッグするか、クリックします。行き先がいくつかあるときは光るので、行きたい場所をクリックします。
klotski-touch = 駒をドラッグするか、タップします。行き先がいくつかあるときは光るので、行きたい場所をタップします。
klotski-pad = 十字キーでカーソルを動かし、A で駒を持ち、十字キーで滑らせ、A で置きます。LB で戻し、RB で進めます。
klotski-keys = 矢印キーでカーソルを動かし、Space で駒を持ち、矢印キーで滑らせ、Space で置きます。Z で戻し、Y で進めます。
klotski-tip = 娘を下の出口まで運びましょう。
    .daughter = { $word }を下の出口まで運びましょう。
piece-daughter-blocked = 娘は動く隙間がありません。
    .daughter = { $word }は動く隙間がありません。
piece-father-blocked = 父親は動く隙間がありません。
    .father = { $word }は動く隙間がありません。
piece-mother-blocked = 母親は動く隙間がありません。
    .mother = { $word }は動く隙間がありません。
piece-grandfather-blocked = 祖父は動く隙間がありません。
    .grandfather = { $word }は動く隙間がありません。
piece-grandmother-blocked = 祖母は動く隙間がありません。
    .grandmother = { $word }は動く隙間がありません。
piece-lodger-blocked = 居候は動く隙間がありません。
    .lodger = { $word }は動く隙間がありません。
piece-big-brother-blocked = 兄は動く隙間がありません。
    .elder-brother = { $word }は動く隙間がありません。
piece-little-brother-blocked = 弟は動く隙間がありません。
    .younger-brother = { $word }は動く隙間がありません。
piece-big-sister-blocked = 姉は動く隙間がありません。
    .elder-sister = { $word }は動く隙間がありません。
piece-little-sister-blocked = 妹は動く隙間がありません。
    .younger-sister = { $word }は動く隙間がありません。
piece-chest-blocked = たんすは動く隙間がありません。
piece-screen-blocked = びょうぶは動く隙間がありません。
klotski-tip-rail = その駒はレールに沿ってしか動けません。
klotski-tip-goals = 紋のある駒も、同じ紋のゴールへ運びましょう。
klotski-goals-title = ゴール
klotski-goals-note = 到着 { $n } / { $all }
klotski-tip-place = 光っている場所を選んでください。
klotski-tip-carry = { $device ->
    [pad] 十字キーで滑らせ、A で置きます。
    [keyboard] 矢印キーで滑らせ、Space で置きます。
   *[other] { klotski-tip-place }
}
klotski-won = 脱出成功！
    .daughter = 脱出成功！
klotski-arrived = たどり着きました！
    .daughter = たどり着きました！
klotski-all-arrived = 全員そろいました！
klotski-tip-cord = 娘を紅白のひもの中へ動かしましょう。
    .daughter = { $word }を紅白のひもの中へ動かしましょう。
klotski-tip-too-big = 盤面が大きすぎて、コーチは使えません。ヒントは出せることもあります。
klotski-tip-no-hint = 探索の上限までに解が見つかりませんでした。そのまま遊べます。
lesson-klotski = 箱入り娘
lesson-klotski-walls = 壁
lesson-klotski-odd-pieces = 変わり駒
lesson-klotski-goals = 別のゴール
lesson-klotski-several-goals = 複数のゴール
lesson-klotski-rails = レール
klotski-lesson-gate = 娘を下の出口まで動かしましょう。
    .daughter = { $word }を下の出口まで動かしましょう。
klotski-lesson-aside = まず、家族に道をあけてもらいます。
    .daughter = まず、ほかの駒をどけましょう。
klotski-lesson-corner = 角を曲がっても、どこまで動かしても1手です。
klotski-lesson-walls = 壁は動きません。回り込みましょう。
    .daughter = 壁は動きません。回り込みましょう。
klotski-lesson-bent = 曲がった駒も丸ごと動き、ほかの駒とかみ合います。
klotski-lesson-cord = 出口はありません。娘をひもの中へ。
    .daughter = 出口はありません。{ $word }をひもの中へ。
klotski-lesson-crest = 紋のある駒にもゴールがあります。同じ紋の場所へ。
klotski-lesson-all-goals = すべてのゴールが同時に埋まればクリアです。
klotski-lesson-rail = レールの上の駒は、レールに沿ってだけ動きます。
klotski-lesson-rail-room = 横にはよけられません。先にレールの上をあけましょう。
klotski-puzzle-1 = 道をあけて
klotski-puzzle-1-idea = ほかの駒を両わきへよけて、道をあけましょう。
klotski-puzzle-2 = 足あと
klotski-puzzle-2-idea = 1歩進めば、後ろに空きができます。
klotski-puzzle-3 = 急がば回れ
klotski-puzzle-3-idea = 出口へ向かう前に、いったん遠ざかりましょう。
klotski-puzzle-4 = ふたつのお使い
klotski-puzzle-4-idea = ゴールはふたつ。同じ紋の場所へ運びましょう。
klotski-puzzle-5 = お先にどうぞ
klotski-puzzle-5-idea = 出口はすぐそこ。でも、最後にとっておきましょう。
klotski-puzzle-6 = ちょっと失礼
klotski-puzzle-6-idea = ゴールにいる駒も、いったんどいてもらいましょう。
klotski-puzzle-7 = 引き戸
klotski-puzzle-7-idea = レールの上の駒は、レールに沿ってしか動けません。
klotski-puzzle-8 = 開けたり閉めたり
klotski-puzzle-8-idea = 引き戸は開けたままだと邪魔になります。戻すのも手です。
klotski-puzzle-9 = 単線
klotski-puzzle-9-idea = 今度は大きな駒がレールの上。下がって道をゆずりましょう。
klotski-puzzle-10 = 回り灯籠
klotski-puzzle-10-idea = 場所を入れ替えるには、みんなで同じ向きに回ります。
klotski-puzzle-11 = 入れ替わり
klotski-puzzle-11-idea = すれ違えないなら、ぐるりと回りましょう。
klotski-puzzle-12 = 立つ鳥跡を濁さず
klotski-puzzle-12-idea = ぐるりと回って抜け出し、紋のある駒は元の場所へ。
mode-trays = 変わり箱
trays-level = 箱 { $n }
level-pennant = ペナント
level-very-easy = 超カンタン
level-easy = カンタン
level-classic = ちょいムズ
level-the-escort = お供の行列
level-wing-to-wing = 比翼の鳥
level-first-past-the-post = 一番乗り
level-fair-wind = 順風満帆
level-pattering-rain = しとしと雨
level-abreast = 横並び
level-calm-command = 名采配
level-watertight = 水も漏らさず
level-the-swallow-leaves-the-nest = 燕の巣立ち
level-the-winding-pass = つづら折り
piece-daughter = 娘
    .daughter = { $Word }
piece-father = 父親
    .father = { $Word }
piece-mother = 母親
    .mother = { $Word }
piece-grandfather = 祖父
    .grandfather = { $Word }
piece-grandmother = 祖母
    .grandmother = { $Word }
piece-lodger = 居候
    .lodger = { $Word }
piece-big-brother = 兄
    .elder-brother = { $Word }
piece-little-brother = 弟
    .younger-brother = { $Word }
piece-big-sister = 姉
    .elder-sister = { $Word }
piece-little-sister = 妹
    .younger-sister = { $Word }
mode-campaign = キャンペーン
campaign-level = 第{ $n }問
chapter = 第{ $n }章　{ $name }
chapter-1 = 玄関
chapter-2 = 縁側
chapter-3 = 台所
chapter-4 = 茶室
chapter-5 = 中庭
chapter-6 = 長廊下
chapter-7 = 大広間
chapter-8 = 土蔵
chapter-9 = 奥座敷
chapter-10 = 開かずの間
chapter-1-short = 玄関
chapter-2-short = 縁側
chapter-3-short = 台所
chapter-4-short = 茶室
chapter-5-short = 中庭
chapter-6-short = 長廊下
chapter-7-short = 大広間
chapter-8-short = 土蔵
chapter-9-short = 奥座敷
chapter-10-short = 開かずの間
tab-own = 自作
own-level = 自作 { $n }
own-levels-empty = 駒を自由に並べると、解けるかどうかがすぐにわかります。保存した盤面はここに並びます。
open-editor = エディターを開く
editor = エディター
editor-optimum = 最短手数
editor-no-daughter = 娘を置いてください
    .daughter = { $word }を置いてください
editor-solved = 娘がもうゴールにいます
    .daughter = { $word }がもうゴールにいます
editor-solving = 計算中…
editor-unsolvable = 解けません
editor-too-big = 大きすぎて不明
editor-walled = ゴールに壁があります
editor-goals-overlap = ゴールが重なっています
editor-too-many-goals = ゴールは16個までです。
editor-size-limit = 盤は一辺1〜10マスです。
editor-rows = 縦 { $n }
editor-columns = 横 { $n }
editor-fewer-rows = 縦を減らす
editor-more-rows = 縦を増やす
editor-fewer-columns = 横を減らす
editor-more-columns = 横を増やす
editor-tip-turn = { $device ->
    [touch] マスをタップして置きます。もう一度選ぶと向きが変わります。
    [keyboard] Space で置きます。もう一度選ぶと向きが変わります。
    [pad] A で置きます。もう一度選ぶと向きが変わります。
   *[mouse] マスをクリックして置きます。もう一度選ぶと向きが変わります。
}
editor-tip-draw = { $device ->
    [keyboard] 空きマスで順に Space を押すと、一つの駒になります。
    [pad] 空きマスで順に A を押すと、一つの駒になります。
   *[other] 空きマスをなぞると一つの駒になります。
}
editor-tip-wall = { $device ->
    [touch] タップかドラッグで壁を置きます。壁はタップで外せます。
    [keyboard] Space で壁を置いたり外したりします。
    [pad] A で壁を置いたり外したりします。
   *[mouse] クリックかドラッグで壁を置きます。壁はクリックで外せます。
}
editor-tip-daughter = 娘にする駒を選んでください。
    .daughter = { $word }にする駒を選んでください。
editor-tip-goal = 次に、娘のゴールを選んでください。
    .daughter = 次に、{ $word }のゴールを選んでください。
editor-tip = { $device ->
    [touch] 空きマスをタップすると駒を置けます。駒はタップで外し、ドラッグで動かせます。
    [keyboard] 矢印キーでカーソルを動かし、Space で駒を置いたり外したりします。
    [pad] 十字キーでカーソルを動かし、A で駒を置いたり外したりします。
   *[mouse] 空きマスをクリックすると駒を置けます。駒はクリックで外し、ドラッグで動かせます。
}
editor-tip-extra-goal = ゴールを付ける駒を選んでください。もう一度選ぶと外せます。
editor-tip-extra-place = 次に、その駒のゴールを選んでください。
editor-tip-rail = 駒を選ぶたびに、横のレール、縦のレール、レールなしと切り替わります。
editor-no-room = その駒はそこに入りません。
editor-second-daughter = 娘は一人しか置けません。
    .daughter = { $word }は一つしか置けません。
editor-keep = 保存
editor-delete = 削除
editor-kept = 保存済み
editor-deleted = この盤面を削除しました。「元に戻す」で取り消せます。
editor-clear = すべて外す
shape-daughter = 娘
    .daughter = { $Word }
shape-upright = 縦の駒
shape-flat = 横の駒
shape-single = 小さい駒
shape-l = L字の駒
shape-t = T字の駒
shape-any = 自由な形
shape-wall = 壁
shape-goal = ゴール
shape-extra-goal = ゴールを追加
shape-rail = レール
notice-not-a-board = 盤面として読めません：{ $cause }
spoken-daughter = 娘
    .daughter = { $Word }
spoken-upright = 縦長の駒 { $letter }
spoken-flat = 横長の駒 { $letter }
spoken-single = 小さい駒 { $letter }
spoken-large = 大きい駒 { $letter }（{ $n }マス）
spoken-bent = 曲がった駒 { $letter }（{ $n }マス）
spoken-on-goal = { $what }、ゴールの上
spoken-on-goal-of = { $what }、{ $owner }のゴールの上
spoken-rail-across = { $what }、横のレールの上
spoken-rail-down = { $what }、縦のレールの上
page-emblem-klotski = 娘

## Eight

eight-name = 最短8パズル
eight-goal = タイルを1から順に並べ、右下を空けましょう。最短チャレンジと15パズルで使える手数は最短手順ちょうど。手数が尽きると同じ盤面からやり直しです。パズル・練習・フリープレイに手数の制限はなく、ヒントも使えます。花のタイルはどれも同じです。
eight-mouse = 空きマスの隣のタイルをクリックすると滑ります。
eight-touch = 空きマスの隣のタイルをタップするか、スワイプすると滑ります。
eight-pad = 十字キーの向きに、タイルが空きマスへ滑ります。LT で並べ直し、RT でギブアップ。
eight-keys = 矢印キーの向きに、タイルが空きマスへ滑ります。R で並べ直し、G でギブアップ。
eight-mode-original = 最短チャレンジ
eight-original-blurb = 全24ステージ。最短の手順だけが正解です。
eight-goal-title = 完成図
eight-goal-note = 定位置 { $n } / { $all }
eight-tip = 最短の手順だけが正解です。
eight-tip-review = 「振り返り」で、どこで外れたかが分かります。
lesson-eight = 最短で並べる
eight-lesson-slide = 空きマスへ滑らせて、1から順に並べましょう。
eight-lesson-arrows = { $device ->
    [touch] スワイプでも、その向きに滑ります。
    [pad] 十字キーを押した向きに滑ります。
    [keyboard] 矢印キーを押した向きに滑ります。
   *[mouse] クリックでも、矢印キーでも滑ります。
}
eight-lesson-shortest = 1手もむだにせず、4手先まで読みましょう。
lesson-eight-cycle = 3枚を回す
eight-lesson-cycle = 2×2を一周しましょう。入れ替わるのは、その3枚だけです。
eight-lesson-cycle-far = 空きマスを運んで一周し、同じ道を戻りましょう。
lesson-eight-last-two = 列の最後の2枚
eight-lesson-flowers = 花はどれも同じ。花の場所なら、どこに置いてもかまいません。
eight-lesson-last-two = 2が角、3がその下にあれば、2枚一緒に入ります。
lesson-eight-swap = 2枚だけは替えられない
eight-lesson-two-swaps = 一周で動くのは3枚。交換でいえば、必ず2回分です。
eight-lesson-twins = 交換1回に見えますが、実は花どうしも入れ替わります。
eight-cleared-detail = むだのない{ $n }手でした
eight-failed = 手数切れ
eight-failed-detail = 同じ盤面からもう一度
eight-won = 全ステージ制覇！
mode-practice = 練習
mode-fifteen = 15パズル
eight-fifteen-blurb = 4×4で全20ステージ。最短の手順だけが正解です。
eight-practice-blurb = 最短何手の盤面にするかを選びます。手数の制限はなく、一手戻す・ヒント・コーチが使えます。
eight-free = フリープレイ
eight-free-blurb = 手数制限なしの4×4。ヒントも使えます。
eight-depth = 最短{ $n }手
eight-solved = 完成！
eight-tip-practice = タイルを順に並べましょう。何手でも戻せます。
eight-puzzle = 第{ $n }問
eight-puzzle-blurb = 1問ごとに、コツをひとつ覚えましょう。
eight-flower = 花
eight-tip-flowers = 花はどちらも同じ。最後に数字2枚が逆になったら、花も入れ替えましょう。
eight-puzzle-1 = 三つどもえ
eight-puzzle-1-idea = 2×2の中を一周させると、3枚が入れ替わります。
eight-puzzle-2 = バトンタッチ
eight-puzzle-2-idea = 左右の2×2を交互に回して、タイルを受け渡しましょう。
eight-puzzle-3 = 曲げて戻す
eight-puzzle-3-idea = 上の3枚を2×2に集めて回し、来た道を戻しましょう。
eight-puzzle-4 = ぐるりと行進
eight-puzzle-4-idea = 外側はもう順番どおり。5のまわりを行進させましょう。
eight-puzzle-5 = 割り込み
eight-puzzle-5-idea = 1だけ順番違い。真ん中を通って、列に割り込みましょう。
eight-puzzle-6 = 気の早い3
eight-puzzle-6-idea = 3は早すぎます。真ん中で待たせて、列を先に通しましょう。
eight-puzzle-7 = ふたり一緒
eight-puzzle-7-idea = 2を右上の角に、3をその下に。2枚一緒に送り込みます。
eight-puzzle-8 = あべこべ
eight-puzzle-8-idea = 3と2をいったん引き離してから、一緒に入れましょう。
eight-puzzle-9 = 縦でも同じ
eight-puzzle-9-idea = 縦の列も同じ要領です。4と7を一緒に入れましょう。
eight-puzzle-10 = ふたごの花
eight-puzzle-10-idea = 2枚だけの交換はできません。7と8のついでに、花も交換を。
eight-puzzle-11 = 遠くの花
eight-puzzle-11-idea = 7と8を入れ替えるには、遠くの花も入れ替えます。
eight-puzzle-12 = 鏡の国
eight-puzzle-12-idea = 交換が2組なら帳消し。今度は花を入れ替えてはいけません。
eight-tip-free = { $device ->
    [keyboard] 矢印キーで、タイルを空きマスへ滑らせます。
    [pad] 十字キーで、タイルを空きマスへ滑らせます。
   *[other] 空きマスと同じ行や列のタイルは、まとめて動かせます。
}
eight-tip-building = 初回のみ、ソルバーを準備します。そのまま遊べます。
hud-solver-depth = 必要な手数
eight-tip-searching = 最短の手順を探しています…
hud-solver = ソルバーの準備
page-emblem-eight = 8

## Gems

gems-name = 3マッチパズル
gems-goal = 隣り合う宝石を入れ替えて、同じ種類を縦か横に3つ以上並べましょう。1つにつき10点。落ちてきた宝石がまた並ぶと連鎖になり、得点が2倍、3倍と増えていきます。旅・アーケード・禅では、長い列やL字・T字から特殊な宝石が生まれ、2つを入れ替えると大技になります。パズルでは補充がなく、決まった手数で全部消します。横の空きマスへも動かせます。
gems-mouse = 宝石を隣へドラッグするか、2つを順にクリックします。
gems-touch = 宝石を隣へドラッグするか、2つを順にタップします。
gems-pad = 十字キーでカーソルを動かし、A で選んで、十字キーで入れ替えます。Y でそろう場所を示します。
gems-keys = 矢印キーでカーソルを動かし、Space で選んで、矢印キーで入れ替えます。H でそろう場所を、コーチ（C）で最善の一手を示します。
gems-mode-classic = 30手勝負
gems-mode-original = 自由入れ替え
gems-classic-blurb = 30手でハイスコアを狙います。そろう手だけ動かせます。
gems-original-blurb = どこでも自由に入れ替え。終わりもランキングもありません。
gems-tip = 入れ替えて、3つ以上並べましょう。
gems-tip-no-match = そろわないので戻しました。手数は減りません。
gems-tip-resting = 空振りが続いたので、少しお休みです。
gems-coach = 最善の一手
gems-tip-no-hint = 一手でそろう場所はありません。
gems-tip-reshuffled = 動かせる手がないので、混ぜ直しました。
gems-over = おつかれさま！
gems-arcade-blurb = 広い盤面で2分勝負。ビーム、ボム、虹玉が登場します。
gems-tip-start = 最初に入れ替えると、時計が動きます。
gems-tip-arcade = 4つ以上やL字・T字で特殊な宝石に。2つを入れ替えると大技！
gems-tip-no-line = そろわないので戻しました。
gems-tip-blaster = ビーム！そろえると、矢印の向きに一列消します。
    .blaster = { $word }！そろえると、一列消します。
gems-tip-bomb = ボム！そろえると、まわりを吹き飛ばします。
    .bomb = { $word }！そろえると、まわりを吹き飛ばします。
gems-tip-clearer = 虹玉！入れ替えた宝石と同じ色をすべて消します。
    .clearer = { $word }！入れ替えた宝石と同じ色をすべて消します。
gems-blaster = ビーム：4つ並べる
    .blaster = { $word }：4つ並べる
gems-blaster-note = 一列を消します
gems-bomb = ボム：L字かT字
    .bomb = { $word }：L字かT字
gems-bomb-note = まわりを消します
gems-clearer = 虹玉：5つ並べる
    .clearer = { $word }：5つ並べる
gems-clearer-note = 一色をすべて消します
gems-tip-time-up = 時間切れ！残った特殊な宝石がはじけます。
mode-journey = 旅
gems-journey-blurb = 手数が尽きる前に目標を達成する、全48ステージ。
gems-zen-blurb = 特殊な宝石で、時間も終わりもなく。ランキングはありません。
gems-stage = ステージ { $n }：{ $name }
gems-out-of-moves = 手数切れ
hud-goals = 目標
hud-goals-left = 目標の残り
hud-moves-spare = 余った手数
gems-goal-round = トルマリン
    .gem-round = { $Word }
gems-goal-square = サファイア
    .gem-square = { $Word }
gems-goal-triangle = アメジスト
    .gem-triangle = { $Word }
gems-goal-diamond = ルビー
    .gem-diamond = { $Word }
gems-goal-hexagon = エメラルド
    .gem-hexagon = { $Word }
gems-goal-star = トパーズ
    .gem-star = { $Word }
gems-goal-leaf = 金箔
    .gold-leaf = { $Word }
gems-goal-charms = お守り
    .charm = { $Word }
gems-goal-cages = かご
    .cage = { $Word }
gems-goal-crates = 木箱
    .crate = { $Word }
gems-tip-collect = 目標の宝石をそろえて集めましょう。
gems-tip-leaf = 金箔の上でそろえると、はがれます。
    .gold-leaf = { $word }の上でそろえると、消えます。
gems-tip-charm = 下の宝石を消して、お守りを底まで運びましょう。
    .charm = 下の宝石を消して、{ $word }を底まで運びましょう。
gems-tip-cage = かごの宝石は動かせません。そろえると壊れます。
    .cage = { $word }の中の宝石は動かせません。そろえると壊れます。
gems-tip-crate = 木箱の隣でそろえると、壊れます。
    .crate = { $word }の隣でそろえると、壊れます。
gems-tip-finale = 余った手数が得点になり、ビームになってはじけます！
    .blaster = 余った手数が得点になり、{ $word }になってはじけます！
lesson-gems = 3マッチパズル
gems-lesson-three = 入れ替えて、3つ並べましょう。
gems-lesson-four = 4つ並べると、特殊な宝石に。
gems-lesson-blaster = そろえると、はじけます。
gems-lesson-pair = 特殊な宝石どうしを入れ替えよう！
lesson-gems-leaf = 金箔
    .gold-leaf = { $Word }
gems-lesson-leaf = 金箔の上でそろえると、はがれます。
    .gold-leaf = { $word }の上でそろえると、消えます。
lesson-gems-cages = かご
    .cage = { $Word }
gems-lesson-cage = かごの宝石は動きません。寄せてそろえましょう。
    .cage = { $word }の中の宝石は動きません。寄せてそろえましょう。
lesson-gems-crates = 木箱
    .crate = { $Word }
gems-lesson-crate = 木箱の隣でそろえると、壊れます。
    .crate = { $word }の隣でそろえると、壊れます。
lesson-gems-bands = たが付きの木箱
    .crate = 頑丈な{ $word }
gems-lesson-bands = 1回目は、たがが外れるだけです。
    .crate = 2回当てると壊れます。
lesson-gems-charms = お守り
    .charm = { $Word }
gems-lesson-charm = 下を消して、お守りを底まで運びましょう。
    .charm = 下を消して、{ $word }を底まで運びましょう。
spoken-charm = お守り
    .charm = { $Word }
spoken-inlay = 壁
spoken-crate = 木箱
    .crate = { $Word }
spoken-banded-crate = たが付きの木箱
    .crate = 頑丈な{ $word }
spoken-caged = { $what }、かごの中
    .cage = { $what }、{ $word }の中
spoken-on-leaf = { $what }、金箔の上
    .gold-leaf = { $what }、{ $word }の上
gems-stage-1 = はじまりの光
gems-stage-2 = 線香花火
gems-stage-3 = 金箔
gems-stage-4 = 扇
gems-stage-5 = 打ち上げ花火
gems-stage-6 = 鳥かご
gems-stage-7 = 丸窓
gems-stage-8 = 山門
gems-stage-9 = 蔵
gems-stage-10 = 埋蔵金
gems-stage-11 = お守り
gems-stage-12 = 砂時計
gems-stage-13 = 鉄のたが
gems-stage-14 = 金の引き出し
gems-stage-15 = 六つの色
gems-stage-16 = 井戸
gems-stage-17 = 市松模様
gems-stage-18 = 祭りの夜
gems-stage-19 = 双子の塔
gems-stage-20 = 蝶
gems-stage-21 = 格子の奥
gems-stage-22 = 火薬庫
gems-stage-23 = 梅の花
gems-stage-24 = 階段箪笥
gems-stage-25 = 三つの願い
gems-stage-26 = 組子
gems-stage-27 = 飛び石
gems-stage-28 = 宝船
gems-stage-29 = 天守閣
gems-stage-30 = 虹の橋
gems-stage-31 = 滝
gems-stage-32 = 独楽
gems-stage-33 = 提灯行列
gems-stage-34 = 石庭
gems-stage-35 = 隠し引き出し
gems-stage-36 = 二つの井戸
gems-stage-37 = 風車
gems-stage-38 = 金閣
gems-stage-39 = 鳥の館
gems-stage-40 = 峠
gems-stage-41 = 屏風
gems-stage-42 = お堀
gems-stage-43 = 大花火
gems-stage-44 = 兜
gems-stage-45 = 巡礼
gems-stage-46 = 金庫
gems-stage-47 = 星月夜
gems-stage-48 = からくりの心臓
gems-puzzle-blurb = 決まった手数で全部消します。宝石は補充されません。
gems-puzzle-title = 第{ $n }問：{ $name }
gems-tip-puzzle = { $n }手で全部消しましょう。
gems-tip-upwards = 空きマスへ動かせるのは、左右だけです。
gems-tip-out-of-swaps = 手数切れ！戻して、別の手を試しましょう。
gems-tip-stranded = 丸で囲んだ宝石は、もう数が足りません。戻してやり直しましょう。
gems-tip-nothing-moves = もう動かせません。戻して、別の手を試しましょう。
gems-tip-hint = 枠のついた手を打てば、全部消せます。
gems-tip-astray = このままでは全部消せません。{ $n }手戻しましょう。
gems-adds = +{ $n }手
gems-winnable = 全消し
gems-winnable-yes = 可能
gems-winnable-no = 不可
gems-winnable-undo = { $n }手戻す
gems-cleared = 全消し！
gems-wrong-turns = { $n ->
    [0] お見事、一発正解です。
   *[other] やり直し{ $n }回分を、手数に含みます。
}
gems-slide = スライド
gems-slide-note = 横の空きマスへ
gems-set-blaster = ビーム
    .blaster = { $Word }
gems-cage-note = 動かず、落ちません
gems-crate-note = 隣でそろえて壊します
lesson-gems-puzzle = パズル
gems-lesson-clear = 宝石は補充されません。全部消しましょう！
gems-lesson-slide = 横の空きマスへも動かせます。これも1手です。
lesson-gems-blasters = ビーム
    .blaster = { $Word }
gems-lesson-sweep = 特殊な宝石をそろえると、一列まとめて消えます。
gems-lesson-cross = 2つを入れ替えると、縦と横を一度に消します。
gems-puzzle-1 = はじめの連鎖
gems-puzzle-1-idea = 消すと、上の宝石が落ちてまたそろいます。
gems-puzzle-2 = ドミノ倒し
gems-puzzle-2-idea = 1手で3連鎖が起きるように、先に形を整えましょう。
gems-puzzle-3 = 見かけだおし
gems-puzzle-3-idea = 派手な連鎖はわなです。小さく始めましょう。
gems-puzzle-4 = ひょいと横へ
gems-puzzle-4-idea = 宝石は横の空きマスへ動かせます。左右の段差を使いましょう。
gems-puzzle-5 = 静かな1手
gems-puzzle-5-idea = 何も消さない1手が、すべての下準備になります。
gems-puzzle-6 = だるま落とし
gems-puzzle-6-idea = 下の宝石を横へ抜くと、その列が1段下がります。
gems-puzzle-7 = 五つ星
gems-puzzle-7-idea = 5つある宝石は一度に消しましょう。3つ消すと2つ余ります。
gems-puzzle-8 = 待ち人
gems-puzzle-8-idea = 4つはすぐそろいますが、全部で5つ。先に残りを迎えましょう。
gems-puzzle-9 = 半分こ
gems-puzzle-9-idea = 5つ並べたくなりますが、全部で6つ。3つずつに分けましょう。
gems-puzzle-10 = 一掃
gems-puzzle-10-idea = ビームは、仲間のいない宝石も一列まとめて消します。
gems-puzzle-11 = 下へ参ります
gems-puzzle-11-idea = ビームの高さが合いません。落としてから撃ちましょう。
gems-puzzle-12 = 七夕
gems-puzzle-12-idea = どちらのビームもそろいません。2つを引き合わせましょう。
gems-puzzle-13 = 鳥かご
gems-puzzle-13-idea = かごの宝石は動きません。かごの所でそろえましょう。
gems-puzzle-14 = まあだだよ
gems-puzzle-14-idea = かごは上の宝石を支えています。すぐに開けてはいけません。
gems-puzzle-15 = 雨宿り
gems-puzzle-15-idea = かごは落ちないので、その下を通れます。
gems-puzzle-16 = お届けもの
gems-puzzle-16-idea = 木箱も消しましょう。隣でそろえると壊れます。
gems-puzzle-17 = 蔵の中
gems-puzzle-17-idea = 木箱は一度には壊せません。残りの分も考えておきましょう。
gems-puzzle-18 = かなめ石
gems-puzzle-18-idea = 木箱は棚の代わりです。壊すのは最後にしましょう。
gems-puzzle-19 = なだれ
gems-puzzle-19-idea = 3つ消しを2回。そのあと一気に崩れます。
gems-puzzle-20 = 曲がり角
gems-puzzle-20-idea = 5つの宝石は、一直線でなくても一度に消せます。
gems-puzzle-21 = 二つの塔
gems-puzzle-21-idea = 空きマスが多いときは、横へ動かす手が主役です。
gems-puzzle-22 = 雪だるま
gems-puzzle-22-idea = 上で小さく消すと、下で大きく消せるようになります。
gems-puzzle-23 = 山くだり
gems-puzzle-23-idea = 中腹から始めて、ふもとは後にしましょう。
gems-puzzle-24 = 幕の内
gems-puzzle-24-idea = すき間はありません。まず種類ごとに数えましょう。
gems-puzzle-25 = えんとつ
gems-puzzle-25-idea = このビームは縦に飛びます。余る宝石を通り道に残しましょう。
gems-puzzle-26 = 仕掛け花火
gems-puzzle-26-idea = ビームが当たると、別のビームも発射されます。
gems-puzzle-27 = 二の矢
gems-puzzle-27-idea = 入れ替えたくなりますが、1つずつ撃ちましょう。
gems-puzzle-28 = かご破り
gems-puzzle-28-idea = 仲間のいない宝石がかごの中に。ビームで助け出しましょう。
gems-puzzle-29 = ねらい撃ち
gems-puzzle-29-idea = ビームも、ほかの宝石と同じように横へ動かせます。
gems-puzzle-30 = 天井裏
gems-puzzle-30-idea = 木箱は高い所にあります。ビームが落ちる前に撃ちましょう。
gems-puzzle-31 = 仁王門
gems-puzzle-31-idea = 2つのかごは、別々の手で開けましょう。
gems-puzzle-32 = 天守閣
gems-puzzle-32-idea = 石垣を崩す前に、屋根の上を整えましょう。
gems-puzzle-33 = 三三九度
gems-puzzle-33-idea = 長い列に手を出さず、3つずつ消しましょう。
gems-puzzle-34 = 谷あい
gems-puzzle-34-idea = 途中に、何も消さない1手が必要です。
gems-puzzle-35 = 一本道
gems-puzzle-35-idea = 5手先まで読みましょう。正解は1通りだけです。
gems-puzzle-36 = 宝の山
gems-puzzle-36-idea = 両端から始めて、連鎖は最後に取っておきましょう。
spoken-gem = { $n ->
    [0] 丸の宝石
    [1] 四角の宝石
    [2] 三角の宝石
    [3] ひし形の宝石
    [4] 六角の宝石
   *[5] 星の宝石
}
spoken-row = { $what }、横ビーム
    .blaster = { $what }、横の{ $word }
spoken-column = { $what }、縦ビーム
    .blaster = { $what }、縦の{ $word }
spoken-bomb = { $what }、ボム
    .bomb = { $what }、{ $word }
spoken-clearer = 虹玉
    .clearer = { $Word }
page-emblem-gems = 宝

## Maze

hud-lives = 残機
hud-next-shift = 変化まで
maze-name = 動的迷路
maze-goal = 敵をかわしながら、すべての玉を食べましょう。壁は数秒ごとに組み変わります。ガラスの壁は沈み、しま模様の溝から新しい壁が出てきます。誰かがいる場所に壁は出ません。残機は5です。ぜんまいとアーケードでは、大きな玉を食べるとしばらく敵をつかまえられます。ぜんまいでは動く壁は数枚だけで、敵を壁でしめ出すと得点になります。
maze-mouse = マウスを動かすと方向ボタンが出ます。迷路の上をスワイプしても進めます。
maze-touch = 迷路の上をスワイプするか、方向ボタンをタップします。ひと筆で続けて曲がれます。
maze-pad = 十字キーか左スティックで進みます。曲がり角の少し手前で入力できます。
maze-keys = 矢印キーか WASD で進みます。早めに押した方向は、2マス先まで有効です。
maze-original-blurb = 残機は5。迷路は3秒ごとに組み変わります。
maze-mode-original = ドット集め
maze-tip = ガラスの壁はまだ通れません。しま模様はまだ通れます。
maze-legend = 次の変化で
maze-closes = 閉じる
maze-opens = 開く
maze-stays = 残る
maze-caught = つかまった！
maze-lives-left = 残り{ $n }機
maze-over = ゲームオーバー
hud-multiplier = 倍率
hud-power = パワー
maze-arcade-blurb = パワー玉で反撃。迷路はだんだん広く、速くなります。
maze-tip-arcade = 玉を続けて食べると、倍率が上がります。
maze-tip-power = 敵をつかまえよう！得点は倍々に増えます。
maze-tip-fading = まもなくパワーが切れます。
maze-tip-chase = 赤い敵が目覚めました。まっすぐ追ってきます。
maze-tip-ambush = 桃色の敵が目覚めました。印の場所へ先回りします。
maze-tip-flank = 水色の敵が目覚めました。赤とはさみうちを狙います。
maze-tip-wander = 橙色の敵が目覚めました。気ままにうろつきます。
mode-clockwork = ぜんまい
maze-clockwork-blurb = 玉を食べるほど加速。動く壁で敵をしめ出しましょう。
maze-tip-clockwork = 変化の直前に、しま模様を敵との間にはさみましょう。
maze-tip-shut-out = しめ出した！次はもっと高得点です。
maze-tip-last-shut-out = しめ出した！得点は次のステージでまた入ります。
maze-tip-idle-shut-out = しめ出した！止まったままでは得点になりません。
maze-stage = ステージ { $n }：{ $name }
maze-courtyard = 中庭
maze-avenues = 大通り
maze-keep = 本丸
maze-storm = 嵐
maze-banquet = 宴
maze-tip-avenues = 3本の大通りは閉じません。一気に加速しよう！
maze-tip-keep = 本丸の門は4つだけ。中で追いつめられないように。
maze-tip-storm = 壁が倍の速さで変化します。しま模様に注意！
maze-tip-banquet = 大きな玉が8個。反撃のチャンス！
mode-trial = 試練
maze-trial-blurb = 制限時間は1分。決まった順に動く壁で、お題に挑みます。
hud-aim-dots = 食べた玉
hud-aim-unbroken = 連続の玉
hud-aim-shut-out = しめ出し
hud-aim-at-once = 同時しめ出し
hud-aim-catch = つかまえた敵
maze-aim-dots = 1分以内に玉をすべて食べよう。
maze-aim-shut-out = 変化の直前にしま模様をこえて、敵を{ $n }回しめ出そう。
maze-run-broken = 途切れた！
maze-walled-off = 道が閉じた！
maze-power-spent = パワー切れ！
maze-try-again = 最初からもう一度
maze-trial-1 = 開けゴマ
maze-trial-1-idea = 玉をすべて食べよう。ガラスの壁は沈んで道になります。
maze-trial-2 = 面会時間
maze-trial-2-idea = 四隅の部屋が開くのは一度だけ。ガラスが沈む前に向かおう。
maze-trial-3 = 店じまい
maze-trial-3-idea = 四隅の部屋は閉じたら最後。しま模様の部屋から回ろう。
maze-trial-4 = 門前払い
maze-trial-4-idea = 赤い敵を引きつけて、変化の直前にしま模様をこえよう。
maze-trial-5 = 一石二鳥
maze-trial-5-idea = 2体を同じ道に誘いこみ、まとめてしめ出そう。
maze-trial-6 = 籠城
maze-trial-6-idea = 3体を引きつけてから、真ん中に立てこもろう。
maze-trial-7 = 一筆書き
maze-trial-7-idea = 玉のない所を通らずに全部食べよう。動く前に道を考えて。
maze-trial-8 = 待てば海路
maze-trial-8-idea = 部屋の最後はガラスの前で。待っている間は途切れません。
maze-trial-9 = あとまわし
maze-trial-9-idea = まずしま模様をこえよう。残りは戻ってから。
maze-trial-10 = 形勢逆転
maze-trial-10-idea = 2体を引きつけてから、大きな玉を食べてつかまえよう。
maze-trial-11 = ついておいで
maze-trial-11-idea = 3体が後ろに並ぶまで大きな玉はがまん。食べたら振り返ろう。
maze-trial-12 = 袋のねずみ
maze-trial-12-idea = 外の扉が閉まると蔵が開きます。4体とも中に誘いこもう。
maze-clockwork-stages = ぜんまいの続き
maze-arcade-stages = アーケードの続き
maze-tab-clockwork = 追いかけっこ
maze-stages-blurb = 到達したステージから始められます。
maze-clockwork-from = ぜんまい { $n }
maze-arcade-from = アーケード { $n }
lesson-maze = 動的迷路
maze-lesson-steer = 方向を入れると、壁に当たるまで進みます。
maze-lesson-dots = 玉をすべて食べるとクリアです。
maze-lesson-shift = 変化のとき、しま模様は壁になり、ガラスは沈みます。
maze-lesson-power = 敵にふれるとミス。大きな玉を食べれば反撃できます。
maze-lesson-shut-out = しま模様をこえて、敵をしめ出しましょう。
lesson-maze-unbroken = 一筆書き
maze-lesson-unbroken = 玉から玉へ進みましょう。玉のない所に入るとやり直しです。
page-emblem-maze = 迷

## Ten

hud-sum = 合計
ten-name = テン
ten-goal = 合計がちょうど10になるようにタイルを選ぶと消えます。10を超えると選び直しです。制限時間は最初に選んでから30秒。盤面が替わるあいだ、時計は止まります。ラッシュは多く、素早く消すほど高得点。禅には時計がありません。パズルでは隣どうしを選び、落ちてくるタイルを全部消します。返しタイルは、落ちるたびに裏返ります。
ten-mouse = クリックするか、なぞってタイルを選びます。もう一度クリックすると戻します。
ten-touch = タップするか、なぞってタイルを選びます。もう一度タップすると戻します。
ten-pad = 十字キーでカーソルを動かし、A でタイルを選びます。もう一度 A を押すと戻します。
ten-keys = 数字キーでその数のタイルを選べます。矢印キーと Space でも選べ、Backspace でひとつ戻します。打ち間違えたら、数字キーを1秒休ませてください。
ten-original-blurb = 30秒で、10をいくつ作れるでしょう。
ten-mode-original = 30秒勝負
ten-tab-rush = タイムアタック
ten-tip = 足して10になる数を選びましょう。
ten-tip-start = 足して10になる数を選びましょう。選ぶと時計が動きます。
ten-tip-over = 10を超えてしまいました。
ten-tip-rescued = 10を作れないので、タイルを足しました。
ten-tip-pairs-only = タイルを足しました。この盤面では、得点は2枚組だけです。
ten-made = ぴったり！
ten-to-go = あと{ $n }
mode-rush = ラッシュ
mode-zen = 禅
hud-chain = 連鎖
ten-rush-blurb = 3枚以上や全消しで時間が増え、素早く消すと連鎖します。
ten-zen-blurb = 時計も終わりもランキングもありません。
ten-tip-rush = 3枚以上で時間が増えます。全消しなら、さらに時間と1,000点。
ten-tip-drift = タイルが動きだしました。選んだタイルは動きません。
ten-tip-zen = 足して10になる数を、ゆっくり選びましょう。
ten-cleared-zen = 次のタイルを配ります
ten-tip-typing = 打ち間違いです。タイルが明るくなるまで、手を止めましょう。
mode-puzzle = パズル
ten-puzzle-blurb = 隣どうしで10を作り、落ちてくるタイルを全部消します。
ten-puzzle = 第{ $n }問
ten-named = ひとひねり
ten-puzzle-61 = お隣さん
ten-puzzle-61-idea = 隣どうしで10を作り、1枚も残さず消しましょう。
ten-puzzle-62 = わがままな9
ten-puzzle-62-idea = 大きい数は相手が限られます。その相手を残しておきましょう。
ten-puzzle-63 = 三人寄れば
ten-puzzle-63-idea = 見えている2枚組はすべて罠。3枚で10を作りましょう。
ten-puzzle-64 = 下へまいります
ten-puzzle-64-idea = 下を消して、タイルを相手の隣へ落としましょう。
ten-puzzle-65 = 滝くだり
ten-puzzle-65-idea = 10を消すたびに、次の10が落ちてきます。
ten-puzzle-66 = 足場を残せ
ten-puzzle-66-idea = 落ちると離れる組もあります。足場より先に、上を消しましょう。
ten-puzzle-67 = どんでん返し
ten-puzzle-67-idea = 返しタイルは落ちると裏返ります。使うのは裏の数です。
ten-puzzle-68 = 背中合わせ
ten-puzzle-68-idea = 2枚の返しタイルは、裏どうしで10になります。
ten-puzzle-69 = そのままで
ten-puzzle-69-idea = 1枚は裏返し、もう1枚は落とさずに使いましょう。
ten-puzzle-70 = 裏の裏
ten-puzzle-70-idea = 2回落ちれば、返しタイルは元の数に戻ります。
ten-puzzle-71 = ひと息に
ten-puzzle-71-idea = 何段落ちても、返るのは1回。下の2枚を一度に消しましょう。
ten-puzzle-72 = ひい、ふう、みい
ten-puzzle-72-idea = 3枚の返しタイルを、それぞれ1回、2回、3回落としましょう。
ten-flip = 返しタイル
ten-flip-effect = 落ちるたびに裏返ります。
ten-spoken-flip = { $n }、裏は{ $back }
ten-tip-flip = 全部消しましょう。返しタイルは、落ちるたびに裏返ります。
ten-tip-puzzle = 隣どうしで10を作って、全部消しましょう。
ten-tip-openings = 全部消しましょう。初手{ $all }通りのうち、正解は{ $n }通り。
ten-tip-out-of-reach = 選べるのは上下左右の隣だけ。「一手戻す」で選び直せます。
ten-tip-stuck = もう10を作れません。戻して順番を変えましょう。
ten-tip-hint = 枠のついたタイルを消せば、全部消せます。
ten-tip-astray = このままでは全部消せません。{ $n }手戻しましょう。
ten-coach = 全消し
ten-coach-yes = 可能
ten-coach-no = 不可
ten-coach-undo = { $n }手戻す
ten-emptied = 全消し！
hud-wrong-turns = やり直し
ten-wrong-turns = { $n ->
    [0] お見事、やり直しは一度もありません。
   *[other] 「一手戻す」と「最初から」で、{ $n }回やり直しました。
}
lesson-ten = 10を作る
ten-lesson-pairs = 足して10になる2枚を選びましょう。
ten-lesson-groups = 3枚以上で10にしてもかまいません。
ten-lesson-drag = { $device ->
    [keyboard] 数字キーでもタイルを選べます。
    [pad] 今度は4枚すべてで10を作りましょう。
   *[other] ひと筆でなぞっても選べます。
}
lesson-ten-puzzle = 全部消す
ten-lesson-touch = パズルでは、隣り合うタイルだけを選べます。
ten-lesson-fall = タイルは落ちて、新しいお隣と出会います。
ten-lesson-order = 順番が大切。1枚も取り残さないように。
lesson-ten-flip = 返しタイル
ten-lesson-flip = 返しタイルは、落ちると裏返ります。札の数が裏の数です。
ten-lesson-flip-far = 何段落ちても、裏返るのは1回だけ。
ten-lesson-flip-twice = 2回落とせば、元の数に戻ります。
spoken-picked = { $what }、選択中
page-emblem-ten = 十
