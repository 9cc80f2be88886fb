## The language

language-ja = 日本語
language-spellings = jp, Japanese
language-en = English
language-zh = 简体中文

## Numbers, dates and lists

digit-groups = 1,000,000,000
first-weekday = 6
date-long = { $year }年{ $month }月{ $day }日
date-short = { $year }/{ $month }/{ $day }
side-by-side = { $first }・{ $second }
named-value = { $name }：{ $value }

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
assisted = アシストあり
paused = 一時停止中
clock-stopped = タイマーは止まっています
resume = 再開する
unsaved-title = セーブできていません
unsaved-detail = 最新のプレイ内容を保存できません。このまま終了すると失われます。ディスクの空き容量を確認して、もう一度お試しください。
unsaved-retry = もう一度セーブ
try-again = もう一度挑戦
quit-anyway = このまま終了
keep-playing = キャンセル
on = オン
off = オフ
play-level = { $n }番に挑戦
continue-level = { $n }番のつづき
edit-level = 編集する
levels-finished = { $n } / { $all }
no-medal-yet = メダルなし
tab-modes = モード選択
tab-levels = 一覧へ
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

home-new = まずは1分レッスン
saved-runs = セーブデータ{ $n }件
saved-runs-title = セーブデータ
saved-run-delete = 削除
saved-run-gone = 「{ $run }」を削除しました
saved-try-deleted = 削除しました。初回の挑戦は終了です。
take-back = 元に戻す
in-progress = プレイ中
in-progress-at = プレイ中：{ $progress }
gears-won = 歯車 { $n } / { $all }
gears-none = メダルを取って歯車を集めよう
gears-left = { $n ->
    [0] 鶴が目を覚ました！
   *[other] あと{ $n }個で鶴が目を覚ます
}
gear-for-medal-bronze = { $game }の次の歯車：メダルを1枚取ろう
gear-for-medal-silver = { $game }の次の歯車：銀メダルを{ $all }枚集めよう（現在{ $n }枚）
gear-for-medal-gold = { $game }の次の歯車：金メダルを{ $all }枚集めよう（現在{ $n }枚）
gear-new = 歯車を獲得！
gear-count = { $all }個中{ $n }個目
gear-all = { $game }の歯車は3個ともそろった！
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
box-finished = アシストありでクリア済み
box-drawer-finished = { $all }問中{ $n }問クリア済み
box-locked = 「{ $drawer }」を{ $needed }問クリアすると開く。あと{ $n }問！
box-outlook = あと{ $n }問で「{ $drawer }」が開く！
box-outlook-lid = あと{ $n }問でふたが開く！
box-next = 次の問題へ
box-turn-key = 鍵を回す
box-opened = 「{ $drawer }」が開いた！
box-ending-again = ふたを開けて、エンディングをもう一度。
box-ending = 箱が開いた！
box-letter-1 = とうとう最後の鍵ですね！　わたしの作った引き出しが開く音を、ずっと聞いていましたよ。
box-letter-2 = 宝物をお探しですか？　あなたが広げた、その扇こそが宝物。わたしからは、お茶を一服どうぞ。
box-letter-some = 残りの問題も、いつでもお待ちしています。遊んでくれてありがとう！
box-letter-all = 全問クリア、お見事です。この箱はもうあなたのもの。遊んでくれてありがとう！
box-tally = { $medal }：{ $n }枚

## Beside the board

tool-undo = 1手戻す
tool-redo = 1手進める
tool-hint = ヒント
tool-hint-question = ヒントを見ますか？
tool-hint-warning = 次の1手がわかりますが、メダルとランキングの対象外になります。
hint-cost = ヒントを使うと、メダルとランキングの対象外になります。
ready = よーい
ready-detail = 方向を入力してスタート
count-in = まもなく再開
tool-restart = 最初から
tool-restart-question = 最初からやり直しますか？
tool-restart-warning = 今のプレイは終了します。ランキング対象のスコアは記録に残ります。
tool-restart-stage = 並べ直す
tool-restart-stage-question = 並べ直しますか？
tool-restart-stage-warning = このステージの最初の配置に戻ります。タイムは戻りません。
tool-start-over = 最初から
tool-start-over-question = 最初からやり直しますか？
tool-start-over-warning = 最初の配置に戻ります。「1手戻す」と同じく、やり直し1回と数えます。
tool-show-solution = 解答を見る
tool-show-solution-question = 解答を見ますか？
tool-show-solution-warning = 途中から自分で解くこともできますが、ランキング対象外になります。
tool-give-up = ギブアップ
tool-give-up-question = ギブアップしますか？
tool-give-up-warning = 解答を見て終了します。クリアしたステージは記録に残ります。
tool-skip = スキップ
tool-hold = 一時停止
tool-proceed = 再生
tool-step-back = 前の手
tool-step = 次の手
tool-take-over = 自分で解く
tool-pause = 一時停止
tool-menu = メニュー
tip-solution = これが最短手順！
hud-moves = 手数
hud-moves-left = 残り手数
hud-time = タイム
hud-total-time = 合計タイム
hud-score = スコア
hud-stage = ステージ
hud-stages = クリア数
best-possible = 最短{ $n }手
best-score = ベスト { $n }
move-limit = 上限{ $n }手
stage-in-mode = { $mode }・ステージ{ $n }
subtitle-assisted = { $subtitle }・アシストあり
stage = ステージ{ $n }
stage-of = ステージ{ $n } / { $all }
stage-cleared = クリア！
praise-splendid = お見事！
praise-dazzling = 華麗！
praise-masterful = 名人芸！
praise-perfect = 完璧！
stage-next = 次はステージ{ $n }
own-board = 自作の問題
tip-hint = 最短でいくなら、この1手！
points = { $n }点
move-count = { $n }手
tool-stop = 中止

## The coach

tool-coach = コーチ
tool-coach-question = コーチを呼びますか？
tool-coach-warning = 1手ごとにアドバイスをもらえますが、ランキング対象外になります。
tool-review = 振り返り
tool-review-question = 直前の手順を振り返りますか？
tool-review-warning = 答えの一部が見えるため、この先はランキング対象外になります。クリア済みのステージは記録に残ります。
hud-to-go = ゴールまで
coach-note = { $n ->
    [0] 近づいた
    [1] 変わらず
   *[other] 遠のいた
}
review = 振り返り
review-title = 振り返り
review-total = { $n ->
    [0] ムダな手はゼロ！
   *[other] ミス{ $n }回で{ $wasted }手のロス
}
review-graph = ゴールまでの手数
review-place = { $n } / { $all }手目・あと{ $left }手
review-sound = ここは最善手！
review-slip = { $n ->
    [1] 次の手は足踏み。矢印が最善手だ。
   *[other] 次の手でゴールが遠のいた。矢印が最善手だ。
}
review-first-slip = 次の手で最短手順から外れた。矢印が最善手だ。
review-end = { $n ->
    [0] ゴールに到着！
   *[other] ここからゴールまで、あと{ $n }手。
}
review-earlier = 前のミス
review-later = 次のミス
review-play-on = ここから再開

## Results

run-over = プレイ終了
time-up = タイムアップ
play-again = もう一度
next-level = 次へ進む
result-place-best = { $n }位　自己ベスト更新！
result-medal-title = { $medal }　{ $title }
result-place = { $n }位
finale-stages = おめでとう！　全{ $n }ステージクリア！
finale-set = おめでとう！　「{ $set }」を完走！
finale-some = 「{ $set }」を完走！　メダルは{ $all }枚中{ $n }枚
finale-all = 「{ $set }」を制覇！　メダル全{ $all }枚獲得！
rankings-name = ランキングに載せる名前を入力してください
result-too-long = プレイが長すぎるため、ランキング対象外です
result-assisted = アシストありのため、ランキング対象外です
result-practice = ランキング対象は、アシストなしの初回だけです
result-early = 先の日付の問題のため、ランキング対象外です
daily-help-warning = この日の問題は、今後もランキング対象外になります。
outcome-solved = { $n }手・{ $time }
outcome-ladder = ステージ{ $n }・{ $time }
rankings-hint = 記録を選ぶとリプレイを見られます。
rankings-daily-hint = リプレイを見ると、この問題はランキング対象外になります。
earlier-rules = { $table }（旧ルール v{ $n }）
rankings-local = このパソコン
rankings-shared = みんなの記録
rankings-empty = まだ記録がありません。
rankings-loading = 読み込み中…
rankings-offline = サーバーに接続できません。記録は次に接続できたときに送信します。
rankings-unreadable = 記録を読み込めません。
replay-of = { $player }さんのリプレイ
replay-speed = 速度 ×{ $n }
replay-back = 5秒戻す
replay-forward = 5秒進める
replay-position = 再生位置
replay-open = リプレイを開く…
replay-files = リプレイ
result-excess = { $n ->
    [0] お見事！　最短手順でクリア！
   *[other] 最短手順まで、あと{ $n }手！
}

## Races

race = 対戦
race-choose = ライバルと対戦
race-file = 友だちのリプレイ…
race-ranked = ランキング対象
race-assisted = アシストあり
rival-own-best = 自己ベスト
rival-medal-bronze = 茶運び人形
rival-medal-bronze-blurb = 銅メダル級のマイペース派
rival-medal-silver = 文字書き人形
rival-medal-silver-blurb = 銀メダル級のしっかり者
rival-medal-gold = 弓曳き童子
rival-medal-gold-blurb = 金メダル級の名人
race-terms-own = 自己ベストと対戦します。ランキング対象のため、差は手数とタイムだけで比べます。
race-terms-fresh = 新しい配置で対戦します。ランキング対象のため、ライバルの解き方は見えません。
race-terms-solution = ライバルの手がすべて見えるため、メダルとランキングの対象外です。
race-terms-seen = 見たことのある配置のため、メダルとランキングの対象外です。
race-terms-old-rules = 旧ルールの記録との対戦のため、メダルとランキングの対象外です。
race-terms-daily = この日の問題の答えが見えるため、この対戦も今後のプレイもランキング対象外になります。
race-terms-practice = この日の問題は練習プレイになるため、ランキング対象外です。
race-terms-file = 友だちのリプレイと対戦します。ファイルをここにドロップしても始められます。
race-you = あなた
race-rival = ライバル
race-warming-up = ライバルが準備中…
race-cleared = クリア数 { $n }
race-level = 互角！
race-won = あなたの勝ち！
race-won-narrowly = 僅差で勝利！
race-lost = 今回はライバルの勝ち
race-lost-narrowly = 僅差でライバルの勝ち
race-tied = 引き分け！
race-ahead-moves = { $gap }手リード
race-ahead-stages = { $gap }ステージリード
race-ahead-points = { $gap }点リード
race-ahead-seconds = { $gap }秒リード
race-behind-moves = { $gap }手差で追走中
race-behind-stages = { $gap }ステージ差で追走中
race-behind-points = { $gap }点差で追走中
race-behind-seconds = { $gap }秒差で追走中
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
medal-already-solved = クリア済み
medal-held = { $medal }メダル獲得済み
medal-goal-moves = { $medal }の条件：{ $n }手以内
medal-goal-stage = { $medal }の条件：ステージ{ $n }クリア
medal-goal-score = { $medal }の条件：{ $score }点以上
medal-goal-win = { $medal }の条件：クリア
medal-goal-solve = まずはクリアをめざそう
medal-fewer-moves = あと{ $gap }手縮めれば{ $medal }メダル
medal-more-stages = { $medal }メダルまで、あと{ $gap }ステージ
medal-more-points = { $medal }メダルまで、あと{ $gap }点
new-best = 自己ベスト更新！
medal-track-win = クリア
medal-track-stage = ステージ{ $n }

## Records

records = 記録
records-in-all = 通算{ $runs }回・{ $time }
records-runs = プレイ回数
records-time = プレイ時間
records-medals = メダル
records-seconds = { $seconds }秒
records-minutes = { $minutes }分
records-hours = { $hours }時間{ $minutes }分
records-results = { $n }件
records-levels = 記録{ $n }件
records-days = { $n }日分
records-latest = 最新 { $result }
records-empty = 最後まで遊ぶと、ここにグラフが表示されます。

## Lessons

lesson-step = レッスン { $n } / { $all }
lesson-keys = { $device ->
    [pad] 十字キーで移動、Aで決定。
   *[keyboard] 矢印キーで移動、Spaceで決定。
}
lesson-skip = スキップ
lesson-take = レッスンを受ける
lesson-again = おしい！　もう一度。
lesson-finished = これでバッチリ！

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
daily-streak-caption = 連続日数
daily-short = 日替わり
daily-done = クリア済み
daily-count = 挑戦 { $n } / { $all }
daily-copy = 結果をコピー
daily-card-date = からくり・{ $date }
daily-share-course = からくり・{ $date } { $weekday }・★ { $won }/{ $all }
daily-course = コース
daily-classic = クラシック
daily-first-try = 記録に残るのは初回だけ。
daily-any-try = 何度でも挑戦できる。
daily-outlook = { $n ->
    [0] 週の始めは肩ならし。記録に残るのは初回だけ！
    [1] 月曜より少し難しい。記録に残るのは初回だけ！
    [2] そろそろ本番。記録に残るのは初回だけ！
    [3] 今週も折り返し。記録に残るのは初回だけ！
    [4] ここからが難所。記録に残るのは初回だけ！
    [5] 週末は歯ごたえ十分。記録に残るのは初回だけ！
   *[6] 今週一番の難問。記録に残るのは初回だけ！
}
daily-next = 次の問題へ
daily-card = 成績カード
daily-puzzles = 問題を見る
daily-practise = 練習する
daily-helped = アシストありでクリア
daily-missed = 記録なし
daily-stars-caption = 星の数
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
new-easy-blurb = まずは肩ならし。できたての1問をどうぞ。
new-medium = 新しい問題・中級
new-medium-blurb = ほどよい歯ごたえ。遊ぶたびに違う問題。
new-hard = 新しい問題・上級
new-hard-blurb = 日曜日なみの難問。でも、必ず解ける。
dealing = 問題を作成中…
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
code-where = コードは、一時停止中や結果画面でコピーできます。
code-character = コードに「{ $character }」は使えません。
code-too-long = コードが長すぎます。
code-mistyped = コードが途中までか、入力に誤りがあります。
code-unknown = このバージョンでは遊べないゲームのコードです。

## Themes

themes = テーマ
themes-advice-copy = テーマを追加するには、フォルダーを { $folder } にコピーしてください。
themes-advice = 写真、シェーダー、テーマをウィンドウにドロップしても追加できます。
theme-name-base = ベース
theme-name-lacquer = 漆
theme-name-neon = ネオン
theme-name-paper = 和紙
theme-name-pixel = ドット絵
theme-name-pond = 池
theme-param-red = { $name }：赤
theme-param-green = { $name }：緑
theme-param-blue = { $name }：青
sheet-title = { $name }：独自のパーツ { $own } / { $all }
sheet-sprites = スプライト
sheet-pieces = 駒ごとのスプライト
sheet-colors = 色
sheet-sounds = サウンド
sheet-shaders = シェーダー
sheet-own = 独自
sheet-inherited = { $name }から継承
sheet-default = ゲームの標準
theme-in-use = 使用中
theme-built-in = 標準搭載
theme-installed = 追加済み
theme-not-installed = パス指定
theme-author = 作者：{ $text }
theme-release = バージョン { $text }
theme-license = ライセンス：{ $text }
theme-params-page = ほかの項目（{ $n }/{ $all }）
theme-unusable = エラーを修正すると使えるようになります。
theme-update = 更新
theme-remove = 削除
theme-remove-question = このテーマを一覧から削除しますか？　ファイルはthemes-oldフォルダーに残ります。
theme-delete = 削除する
theme-keep = キャンセル
theme-broken = このテーマにはエラーがあります。選ぶと詳細を表示します。
theme-new = テーマを作る
theme-new-advice = 画像やシェーダーからテーマを作れます。名前と色はあとで変更できます。
theme-new-file = ファイルを選ぶ…
theme-new-file-detail = 写真、GIF、シェーダー、ShadertoyのJSON
theme-new-files = 画像とシェーダー
theme-new-paste = コードを貼り付ける
theme-new-paste-detail = コピーしたShadertoyのGLSL、またはWGSL
theme-new-name = 貼り付けたシェーダー
theme-install = テーマを追加…
theme-install-files = テーマのZIPまたはtheme.toml
theme-edit = 編集
theme-edit-copy = コピーして編集
theme-edit-title = テーマの編集
theme-edit-name = 名前
theme-edit-save = 保存
theme-edit-cancel = キャンセル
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
setting-player = プレイヤー名
setting-language = 言語
language-auto = システムに合わせる
setting-theme = テーマ
setting-fullscreen = 全画面表示
setting-volume = 全体の音量
setting-music = BGM
setting-effects = 効果音
setting-mute = ミュート
test-sound = サウンドテスト
settings-display = 画面
settings-comfort = 見やすさ
settings-keys = キー設定
setting-server = ランキングサーバー
server-none = なし
server-use = このアドレスを使う
server-remark = サーバーを設定すると、名前とプレイ記録が送信されます。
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
setting-frame-cap = フレームレート上限
setting-quality = 画質
quality-auto = 自動
quality-full = 高画質
quality-plain = 軽量
setting-gpu = GPU
gpu-system = システムに合わせる
gpu-integrated = 省電力
gpu-discrete = 高パフォーマンス
setting-interface-size = 表示サイズ
setting-speed = アニメーション速度
setting-follow-system = ライト / ダークに連動
setting-light-theme = ライト時のテーマ
setting-dark-theme = ダーク時のテーマ
setting-hide-clock = パズルのタイマーを隠す
setting-reduced-motion = 動きを減らす
comfort-remark = 「動きを減らす」をオンにすると、揺れや火花、背景の動きが止まります。どの設定も、ルールやタイムには影響しません。
shortcut-next-theme = 次のテーマ
keys-restore = リセットを取り消す
keys-reset = キーをリセット
keys-remark = 矢印キーとWASDは常に使えます。Tab（ゲームパッドはSelect）で盤面の横のボタンに移動できます。
keys-prompt = 新しいキーを押してください。
keys-refused = そのキーは使えません。英字か記号のキーを押してください。

## Backups

settings-backup = バックアップ
backup-save = バックアップを保存
backup-save-remark = スコア、セーブデータ、メダル、自作の問題、設定、テーマを1つのファイルにまとめます。別のパソコンへの引っ越しに使えます。
backup-restore = バックアップから復元
backup-restore-remark = バックアップの内容を今のデータに追加します。どちらのデータも消えません。
backup-files = からくりのバックアップ
notice-backed-up = バックアップを { $file } に保存しました。
notice-not-backed-up = バックアップを保存できませんでした：{ $cause }
notice-backup-lacks-theme = 読み込めないテーマがあったため、バックアップには含めませんでした：{ $cause }
restore-question = 復元しますか？
restore-detail = { $file } のスコア、セーブデータ、メダル、自作の問題、設定、テーマを追加します。今のデータはそのまま残ります。
restore-yes = 復元する
restore-working = 復元中…
restore-wait = しばらくお待ちください。
restore-done = 復元しました
restore-counts =
    追加したスコア：{ $scores }件
    追加したセーブデータ：{ $saves }件
    追加した問題：{ $levels }問
    追加したテーマ：{ $themes }件
restore-close = 閉じる
restore-failed = 復元できませんでした
restore-not-a-backup = このファイルは「からくり」のバックアップではありません。データは変更されていません。
restore-newer = 新しいバージョンで作られたバックアップです。ゲームを更新してからお試しください。データは変更されていません。
restore-damaged = バックアップが壊れています。データは変更されていません。（{ $cause }）
restore-stopped = 復元を中断しました：{ $cause }

## Notices

notice-exclusive-refused = このモニターでは排他モードを使えないため、ボーダーレスに切り替えました。
notice-driver-died = 前回は{ $failed }ドライバーの起動中に停止したため、今回は{ $used }で描画します。
notice-driver-died-again = { $failed }ドライバーで再び停止したため、今後は{ $used }で描画します。もう一度試すには、設定でGPUを切り替えて再起動してください。
notice-theme-refused = GPUドライバーがテーマ「{ $id }」を描画できないため、シンプルなテーマに切り替えました。ドライバーを更新すると直る場合があります。
notice-software-adapter = GPUを使えないため、動作が遅くなる場合があります。GPUドライバーを確認してください。
notice-muted = サウンド オフ
notice-unmuted = サウンド オン
notice-no-japanese-font = 日本語のフォントが見つからないため、英語で表示します。{ $system ->
    [linux] M PLUS 2（Debianではfonts-mplus）をインストールしてください。
    [windows] ZIPをすべて展開し、fontsフォルダーをkarakuri.exeと同じ場所に置いてください。
   *[other] M PLUS 2をインストールしてください。
}
notice-no-chinese-font = 中国語のフォントが見つからないため、英語で表示します。{ $system ->
    [linux] Noto Sans CJK（Debianではfonts-noto-cjk）をインストールしてください。
   *[other] Noto Sans SCをインストールしてください。
}
notice-no-korean-font = 韓国語のフォントが見つからないため、英語で表示します。{ $system ->
    [linux] Noto Sans CJK（Debianではfonts-noto-cjk）をインストールしてください。
   *[other] Noto Sans KRをインストールしてください。
}
notice-bad-theme = このテーマは使えません。{ $problem }
notice-race-damaged = このリプレイとは対戦できません：{ $cause }
notice-race-false = このリプレイは使えません。手順と記録された結果が一致しません。
notice-race-no-result = このリプレイには結果がないため、対戦できません。
notice-race-other-game = これは「{ $game }」ではなく「{ $other }」のリプレイです。
notice-race-no-rival = この配置ではライバルが参加できないため、1人でプレイします。
notice-race-save-assisted = 同じ配置のセーブデータも「アシストあり」になりました。
notice-bad-replay = リプレイを再生できません：{ $cause }
notice-cannot-start = ゲームを開始できません：{ $cause }
notice-cannot-continue = セーブデータから再開できません：{ $cause }
notice-rebuilt = { $file } が壊れていたため、{ $kept } として保管しました。記録{ $scores }件とセーブデータ{ $saves }件を引き継ぎました。
notice-set-aside = { $file } が壊れていたため、{ $kept } として保管し、新しく作成しました。
notice-save-set-aside = 「{ $game }」のセーブデータは再開できないため、別の場所に保管しました。
notice-newer-data = { $file } は新しいバージョンのデータです。上書きを避けるため、変更は保存されません。
notice-bad-setting = { $file } の{ $line }行目：{ $key } を読み込めないため、初期値を使います。
notice-cannot-save = { $file } を保存できません（{ $cause }）。プレイは続けられます。
notice-run-refused = ランキングサーバーに記録を登録できませんでした：{ $cause }
notice-daily-helped = この日の問題はヒントや答えを見ているため、ランキング対象外です。
notice-daily-early = 先の日付の問題のため、ランキング対象外です。
notice-daily-early-try = 先の日付の問題です。今遊ぶと初回の挑戦に数えられ、ランキング対象外になります。
notice-daily-practice = この問題は挑戦済みのため、今回は練習プレイです。
notice-copied = { $text }をコピーしました
notice-not-copied = クリップボードを使えないため、{ $text }をコピーできませんでした。
notice-result-copied = 結果をコピーしました
notice-result-not-copied = クリップボードを使えないため、結果をコピーできませんでした。
notice-nothing-to-paste = 貼り付けるテキストがありません。
notice-bad-server = サーバーのアドレスが正しくありません。例：http://127.0.0.1:7410
notice-crashed = 前回、ゲームが予期せず終了しました。レポートの保存先：{ $file }
notice-theme-installed = テーマ「{ $id }」を追加しました。
notice-theme-made = テーマ「{ $name }」ができました。テーマ画面で編集できます。
notice-theme-not-made = テーマを作れません。{ $cause }
notice-theme-not-edited = テーマを変更できません。{ $cause }
notice-theme-exported = テーマを { $file } に書き出しました。
notice-theme-not-exported = テーマを書き出せません。{ $cause }
notice-theme-folder = ファイルマネージャーを起動できません。テーマの場所：{ $folder }
notice-theme-stand-ins = ShadertoyのJSONには画像が含まれないため、{ $files } は仮の画像です。元の画像の入手先は、テーマのフォルダーのCREDITS.txtをご覧ください。
notice-theme-no-keyboard = このシェーダーはキー入力を使いますが、テーマでは反応しません。
notice-theme-no-sound = シェーダーのSoundタブは取り込まれません。
notice-unknown-file = このファイルは開けません。画像、シェーダー、テーマ、リプレイに対応しています。
notice-no-file-dialog = ファイル選択画面を開けません。xdg-desktop-portalかzenityをインストールしてください。
notice-no-file-dialog-drop = ファイル選択画面を開けません。ファイルをこのウィンドウにドロップしてください。
notice-more-problems = { $problem }（ほか{ $n }件）
notice-theme-updated = 「{ $id }」をバージョン{ $new }に更新しました。
notice-theme-downgraded = 「{ $id }」をバージョン{ $old }から{ $new }に戻しました。
notice-theme-replaced = 「{ $id }」を別の内容で置き換えました。
notice-theme-kept = 元のファイルは { $folder } に保管しています。
notice-theme-unchanged = 「{ $id }」は最新です。
notice-theme-no-update = 「{ $id }」を更新するには、新しいフォルダーやZIPをウィンドウにドロップしてください。
notice-theme-removed = 「{ $id }」を削除しました。
notice-theme-not-removed = テーマを削除できません。{ $cause }
notice-theme-shader-unused = { $used } が優先されるため、{ $unused } は使われません。使うには { $used } を削除するか、名前を変更してください。
notice-theme-gone = テーマ「{ $id }」が見つからないため、標準のテーマに戻しました。
notice-theme-stopped = 前回はテーマ「{ $id }」の適用中に停止したため、標準のテーマで起動しました。

## For screen readers

spoken-board = 盤面
spoken-cell = { $what }、{ $row }行{ $column }列
spoken-readout = { $name } { $value }
spoken-readout-note = { $name } { $value }、{ $note }
spoken-banner = { $title }　{ $detail }
spoken-empty = 空きマス
spoken-changed = { $n }マスが変わりました

## Frame statistics

statistics-times = CPU：中央値 { $median } ms・最大 { $worst } ms
statistics-gpu-times = GPU：中央値 { $median } ms・最大 { $worst } ms
statistics-no-gpu-times = GPU：計測なし
statistics-counts = { $hz } Hz・描画 { $draws } 回・コマ落ち { $missed }

## The ranking page

page-title = ランキング
page-lead = どの記録も、サーバーが1手ずつ再現して確認しています。
page-all = すべてのゲーム
page-empty = まだ記録がありません。一番乗りのチャンスです！
page-replay = リプレイをダウンロード
page-join = 参加するには、--server にこのページのアドレスを指定して「からくり」を起動してください。リプレイは、保存してから karakuri replay watch FILE で再生できます。
page-proof = リプレイで確認できるのは、ルールどおりのプレイかどうかだけです。人が操作したか、タイムが正確か、名前が本人のものかは保証されません。
page-moves = { $figure }手
page-stage = ステージ{ $figure }
page-score = { $figure }点

## Klotski

tab-traditional = 伝統の配置
klotski-mode-original = 定番
klotski-original-blurb = やさしい2問と、おなじみの難問。
klotski-trays-blurb = 大小さまざまな箱に、壁や変わり駒が登場。
klotski-traditional-blurb = 中国に伝わる、手ごわい10問。
klotski-own-blurb = 自分だけの問題を作ってみよう。
klotski-name = 箱入り娘
klotski-goal = 駒をスライドさせて、家族に囲まれた娘を下の出口から脱出させましょう。同じ駒なら、角を曲がってどこまで動かしても1手です。ヒントや解答を見ると、ランキング対象外になります。
    .daughter = 駒をスライドさせて、{ $word }を下の出口から脱出させましょう。同じ駒なら、角を曲がってどこまで動かしても1手です。ヒントや解答を見ると、ランキング対象外になります。
klotski-mouse = 駒をドラッグかクリックで動かします。行き先が複数あるときは、光った場所をクリックします。
klotski-touch = 駒をドラッグかタップで動かします。行き先が複数あるときは、光った場所をタップします。
klotski-pad = 十字キーで駒を選び、Aでつかみます。十字キーで動かし、Aで置きます。LBで1手戻し、RBで1手進めます。
klotski-keys = 矢印キーで駒を選び、Spaceでつかみます。矢印キーで動かし、Spaceで置きます。Zで1手戻し、Yで1手進めます。
klotski-tip = 娘を下の出口まで動かそう。
    .daughter = { $word }を下の出口まで動かそう。
piece-daughter-blocked = 娘は身動きがとれない。
    .daughter = { $word }は身動きがとれない。
piece-father-blocked = 父親は身動きがとれない。
    .father = { $word }は身動きがとれない。
piece-mother-blocked = 母親は身動きがとれない。
    .mother = { $word }は身動きがとれない。
piece-grandfather-blocked = 祖父は身動きがとれない。
    .grandfather = { $word }は身動きがとれない。
piece-grandmother-blocked = 祖母は身動きがとれない。
    .grandmother = { $word }は身動きがとれない。
piece-lodger-blocked = 居候は身動きがとれない。
    .lodger = { $word }は身動きがとれない。
piece-big-brother-blocked = 兄は身動きがとれない。
    .elder-brother = { $word }は身動きがとれない。
piece-little-brother-blocked = 弟は身動きがとれない。
    .younger-brother = { $word }は身動きがとれない。
piece-big-sister-blocked = 姉は身動きがとれない。
    .elder-sister = { $word }は身動きがとれない。
piece-little-sister-blocked = 妹は身動きがとれない。
    .younger-sister = { $word }は身動きがとれない。
piece-chest-blocked = たんすはつかえて動かせない。
piece-screen-blocked = びょうぶはつかえて動かせない。
klotski-tip-rail = その駒はレールの上しか動けない。
klotski-tip-goals = 紋のある駒も、同じ紋のゴールへ運ぼう。
klotski-goals-title = ゴール
klotski-goals-note = 到着 { $n } / { $all }
klotski-tip-place = 光っている場所から行き先を選ぼう。
klotski-tip-carry = { $device ->
    [pad] 十字キーで動かして、Aで置こう。
    [keyboard] 矢印キーで動かして、Spaceで置こう。
   *[other] { klotski-tip-place }
}
klotski-won = 脱出成功！
    .daughter = 脱出成功！
klotski-arrived = ゴールに到着！
    .daughter = ゴールに到着！
klotski-all-arrived = 全員ゴール！
klotski-tip-cord = 娘を紅白のひもの中まで動かそう。
    .daughter = { $word }を紅白のひもの中まで動かそう。
klotski-tip-too-big = 盤面が大きすぎてコーチもお手上げ。ヒントなら出せるかも。
klotski-tip-no-hint = 答えを探しきれなかった。自力で挑戦してみよう。
lesson-klotski = 箱入り娘
lesson-klotski-walls = 壁
lesson-klotski-odd-pieces = 変わり駒
lesson-klotski-goals = ひものゴール
lesson-klotski-several-goals = 複数のゴール
lesson-klotski-rails = レール
klotski-lesson-gate = 娘を下の出口まで動かそう。
    .daughter = { $word }を下の出口まで動かそう。
klotski-lesson-aside = まずは家族に道をあけてもらおう。
    .daughter = まずはほかの駒をどかそう。
klotski-lesson-corner = 角を曲がっても、どこまで動かしても1手！
klotski-lesson-walls = 壁は動かない。よけて進もう。
    .daughter = 壁は動かない。よけて進もう。
klotski-lesson-bent = 曲がった駒も、形はそのまま。うまくかみ合わせよう。
klotski-lesson-cord = 今度は出口がない。娘をひもの中へ！
    .daughter = 今度は出口がない。{ $word }をひもの中へ！
klotski-lesson-crest = 紋のある駒は、同じ紋のゴールへ運ぼう。
klotski-lesson-all-goals = すべてのゴールが同時に埋まればクリア！
klotski-lesson-rail = この駒はレールの上しか動けない。
klotski-lesson-rail-room = 横にはよけられない。先にレールの上をあけよう。
klotski-puzzle-1 = 道をあけて
klotski-puzzle-1-idea = ほかの駒を左右によけて、道をあけよう。
klotski-puzzle-2 = 足あと
klotski-puzzle-2-idea = 1歩進めば、後ろに空きができる。
klotski-puzzle-3 = 急がば回れ
klotski-puzzle-3-idea = 出口へ向かう前に、いったん離れてみよう。
klotski-puzzle-4 = ふたつのお使い
klotski-puzzle-4-idea = ゴールは2つ。同じ紋の場所へ運ぼう。
klotski-puzzle-5 = お先にどうぞ
klotski-puzzle-5-idea = 出口はすぐそこ。でも、出るのは最後！
klotski-puzzle-6 = ちょっと失礼
klotski-puzzle-6-idea = ゴールにいる駒にも、いったんどいてもらおう。
klotski-puzzle-7 = 引き戸
klotski-puzzle-7-idea = 引き戸の駒は、レールの上しか動けない。
klotski-puzzle-8 = 開けたり閉めたり
klotski-puzzle-8-idea = 開けっぱなしの引き戸はじゃまになる。閉めるのも手だ。
klotski-puzzle-9 = 単線
klotski-puzzle-9-idea = 今度は大きな駒がレールの上。下がって道をゆずろう。
klotski-puzzle-10 = 回り灯籠
klotski-puzzle-10-idea = みんなで同じ向きに回って、場所を入れ替えよう。
klotski-puzzle-11 = 入れ替わり
klotski-puzzle-11-idea = すれ違えないなら、ぐるりと回ろう。
klotski-puzzle-12 = 立つ鳥跡を濁さず
klotski-puzzle-12-idea = ぐるりと回って脱出！　紋のある駒は元の場所へ。
mode-trays = 変わり箱
trays-level = 変わり箱 第{ $n }問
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
own-level = 自作 第{ $n }問
own-levels-empty = 駒を並べて、自分だけの問題を作れます。解けるかどうかもすぐにわかります。保存した問題はここに並びます。
open-editor = エディターを開く
editor = エディター
editor-optimum = 最短手数
editor-no-daughter = 娘を置いてください
    .daughter = { $word }を置いてください
editor-solved = 娘が最初からゴールにいます
    .daughter = { $word }が最初からゴールにいます
editor-solving = 計算中…
editor-unsolvable = 解けません
editor-too-big = 大きすぎて判定不能
editor-walled = ゴールに壁があります
editor-goals-overlap = ゴールが重なっています
editor-too-many-goals = ゴールは16個までです。
editor-size-limit = 盤面は縦横とも1〜10マスです。
editor-rows = 縦{ $n }マス
editor-columns = 横{ $n }マス
editor-fewer-rows = 縦を減らす
editor-more-rows = 縦を増やす
editor-fewer-columns = 横を減らす
editor-more-columns = 横を増やす
editor-tip-turn = { $device ->
    [touch] マスをタップして置きます。同じ形をもう一度選ぶと回転します。
    [keyboard] Spaceで置きます。同じ形をもう一度選ぶと回転します。
    [pad] Aで置きます。同じ形をもう一度選ぶと回転します。
   *[mouse] マスをクリックして置きます。同じ形をもう一度選ぶと回転します。
}
editor-tip-draw = { $device ->
    [keyboard] 空きマスで順にSpaceを押すと、1つの駒になります。
    [pad] 空きマスで順にAを押すと、1つの駒になります。
   *[other] 空きマスをなぞると、1つの駒になります。
}
editor-tip-wall = { $device ->
    [touch] タップかドラッグで壁を置きます。壁はタップで外せます。
    [keyboard] Spaceで壁を置きます。もう一度押すと外せます。
    [pad] Aで壁を置きます。もう一度押すと外せます。
   *[mouse] クリックかドラッグで壁を置きます。壁はクリックで外せます。
}
editor-tip-daughter = 娘にする駒を選んでください。
    .daughter = { $word }にする駒を選んでください。
editor-tip-goal = 次に、娘のゴールを選んでください。
    .daughter = 次に、{ $word }のゴールを選んでください。
editor-tip = { $device ->
    [touch] 空きマスをタップして駒を置きます。駒はタップで外し、ドラッグで動かせます。
    [keyboard] 矢印キーでマスを選び、Spaceで駒を置きます。もう一度押すと外せます。
    [pad] 十字キーでマスを選び、Aで駒を置きます。もう一度押すと外せます。
   *[mouse] 空きマスをクリックして駒を置きます。駒はクリックで外し、ドラッグで動かせます。
}
editor-tip-extra-goal = ゴールを付ける駒を選んでください。もう一度選ぶと外せます。
editor-tip-extra-place = 次に、その駒のゴールを選んでください。
editor-tip-rail = 駒を選ぶたびに、レールが横、縦、なしの順に変わります。
editor-no-room = そこには置けません。
editor-second-daughter = 娘は1人しか置けません。
    .daughter = { $word }は1つしか置けません。
editor-play = 試しに遊ぶ
editor-keep = 保存
editor-delete = 削除
editor-kept = 保存済み
editor-deleted = 問題を削除しました。「元に戻す」で取り消せます。
editor-clear = すべて外す
shape-daughter = 娘
    .daughter = { $Word }
shape-upright = 縦長の駒
shape-flat = 横長の駒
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
eight-goal = タイルを1から順に並べ、右下を空きマスにしましょう。「最短チャレンジ」と「15パズル」は、最短手数ぴったりで解くモードです。手数が尽きると、同じ盤面からやり直しになります。ほかのモードは手数が無制限で、ヒントも使えます。花のタイルに区別はありません。
eight-mouse = 空きマスの隣のタイルをクリックして動かします。
eight-touch = 空きマスの隣のタイルを、タップかスワイプで動かします。
eight-pad = 十字キーを押した向きにタイルが動きます。LTで並べ直し、RTでギブアップします。
eight-keys = 矢印キーを押した向きにタイルが動きます。Rで並べ直し、Gでギブアップします。
eight-mode-original = 最短チャレンジ
eight-original-blurb = 全24ステージ。最短手順だけが正解！
eight-goal-title = 完成図
eight-goal-note = 定位置 { $n } / { $all }
eight-tip = 最短手順で並べよう。
eight-tip-review = どこで間違えたか「振り返り」で確かめよう。
lesson-eight = 最短のコツ
eight-lesson-slide = タイルを空きマスへ動かして、1から順に並べよう。
eight-lesson-arrows = { $device ->
    [touch] スワイプした向きにも動かせる。
    [pad] 十字キーを押した向きにタイルが動く。
    [keyboard] 矢印キーを押した向きにタイルが動く。
   *[mouse] クリックでも矢印キーでも動かせる。
}
eight-lesson-shortest = 1手もムダにせず、4手先まで読もう。
lesson-eight-cycle = 3枚の回し方
eight-lesson-cycle = 2×2の中で1周させよう。入れ替わるのは、その3枚だけ。
eight-lesson-cycle-far = 空きマスを運んで1周させたら、来た道を戻ろう。
lesson-eight-last-two = 最後の2枚
eight-lesson-flowers = 花はどれも同じ。花の場所なら、どこに置いてもOK！
eight-lesson-last-two = 2を角に、3をその下に置けば、2枚まとめて入る。
lesson-eight-swap = 交換のひみつ
eight-lesson-two-swaps = 1周で動くのは3枚。つまり、交換は必ず2回セットだ。
eight-lesson-twins = 交換は1回に見えるけれど、実は花どうしも入れ替わる。
eight-cleared-detail = ムダなしの{ $n }手！
eight-failed = 手数切れ
eight-failed-detail = 同じ盤面からもう一度
eight-won = 全ステージ制覇！
mode-practice = 練習
mode-fifteen = 15パズル
eight-fifteen-blurb = 4×4の全20ステージ。最短手順だけが正解！
eight-practice-blurb = 好きな難しさで練習しよう。手数は無制限。「1手戻す」もヒントもコーチも使える。
eight-free = フリープレイ
eight-free-blurb = 4×4を自分のペースで。ヒントも使える。
eight-depth = 最短{ $n }手
eight-solved = 完成！
eight-tip-practice = タイルを1から順に並べよう。何手でも戻せる。
eight-puzzle = 第{ $n }問
eight-puzzle-blurb = 1問ごとに、コツを1つ覚えよう。
eight-flower = 花
eight-tip-flowers = 花はどちらも同じ。数字が2枚だけ逆なら、花も入れ替えよう。
eight-puzzle-1 = 三つどもえ
eight-puzzle-1-idea = 2×2の中で1周させると、3枚が入れ替わる。
eight-puzzle-2 = バトンタッチ
eight-puzzle-2-idea = 左右の2×2を交互に回して、タイルを渡そう。
eight-puzzle-3 = 曲げて戻す
eight-puzzle-3-idea = 上の3枚を2×2に集めて回し、来た道を戻ろう。
eight-puzzle-4 = ぐるりと行進
eight-puzzle-4-idea = 外側はもう順番どおり。5のまわりを行進させよう。
eight-puzzle-5 = 割り込み
eight-puzzle-5-idea = 1だけ順番が違う。真ん中を通って、列に割り込もう。
eight-puzzle-6 = 気の早い3
eight-puzzle-6-idea = 3の出番はまだ先。真ん中で待たせて、列を通そう。
eight-puzzle-7 = ふたり一緒
eight-puzzle-7-idea = 2を右上の角に、3をその下に。2枚まとめて送り込もう。
eight-puzzle-8 = あべこべ
eight-puzzle-8-idea = 3と2をいったん離してから、まとめて入れよう。
eight-puzzle-9 = 縦でも同じ
eight-puzzle-9-idea = 縦の列もコツは同じ。4と7をまとめて入れよう。
eight-puzzle-10 = ふたごの花
eight-puzzle-10-idea = 2枚だけの交換はできない。7と8のついでに、花も交換しよう。
eight-puzzle-11 = 遠くの花
eight-puzzle-11-idea = 7と8を入れ替えるなら、遠くの花も入れ替えよう。
eight-puzzle-12 = 鏡の国
eight-puzzle-12-idea = 交換が2組なら帳消し。今度は花を入れ替えずに解こう。
eight-tip-free = { $device ->
    [keyboard] 矢印キーでタイルを空きマスへ動かそう。
    [pad] 十字キーでタイルを空きマスへ動かそう。
   *[other] 空きマスと同じ行や列のタイルは、まとめて動かせる。
}
eight-tip-building = ヒントを準備中（初回のみ）。そのまま遊べる。
hud-solver-depth = 必要な手数
eight-tip-searching = 最短手順を探索中…
hud-solver = ヒントの準備
page-emblem-eight = 8

## Gems

gems-name = 3マッチパズル
gems-goal = 隣どうしの宝石を入れ替えて、同じ種類を縦か横に3つ以上そろえましょう。1つ10点で、連鎖すると2倍、3倍と増えます。「旅」「アーケード」「禅」では、4つ以上やL字・T字で特殊宝石ができ、2つを入れ替えると大技が出ます。「パズル」は、決まった手数で全消しをめざします。宝石は補充されず、横の空きマスへも動かせます。
gems-mouse = 宝石を隣へドラッグするか、2つを順にクリックします。
gems-touch = 宝石を隣へドラッグするか、2つを順にタップします。
gems-pad = 十字キーとAで宝石を選び、十字キーで入れ替えます。Yでそろう場所がわかります。
gems-keys = 矢印キーとSpaceで宝石を選び、矢印キーで入れ替えます。Hでそろう場所が、C（コーチ）で最善手がわかります。
gems-mode-classic = 30手勝負
gems-mode-original = フリープレイ
gems-classic-blurb = 30手でハイスコアをねらおう。動かせるのは、そろう手だけ。
gems-original-blurb = そろわなくても入れ替え自由。終わりもランキングもなし。
gems-tip = 宝石を入れ替えて、3つ以上そろえよう。
gems-tip-no-match = そこではそろわない。手数は減らないのでご安心を。
gems-tip-resting = 空振りが続いたので、ちょっとひと休み。
gems-coach = 最善手
gems-tip-no-hint = 1手でそろう場所はないようだ。
gems-tip-reshuffled = そろう手がないので、シャッフル！
gems-over = おつかれさま！
gems-arcade-blurb = 広い盤面で2分勝負。ビーム、ボム、虹玉が登場！
gems-tip-start = 最初の1手でタイマーがスタート！
gems-tip-arcade = 4つ以上やL字・T字で特殊宝石に。2つを入れ替えると大技！
gems-tip-no-line = そこではそろわない。
gems-tip-blaster = ビームができた！　そろえると、矢印の向きに1列消せる。
    .blaster = { $word }ができた！　そろえると、1列消せる。
gems-tip-bomb = ボムができた！　そろえると、まわりも消せる。
    .bomb = { $word }ができた！　そろえると、まわりも消せる。
gems-tip-clearer = 虹玉ができた！　入れ替えた宝石と同じ色を全部消せる。
    .clearer = { $word }ができた！　入れ替えた宝石と同じ色を全部消せる。
gems-blaster = ビーム：4つそろえる
    .blaster = { $word }：4つそろえる
gems-blaster-note = 縦か横の1列を消す
gems-bomb = ボム：L字かT字
    .bomb = { $word }：L字かT字
gems-bomb-note = まわりの宝石を消す
gems-clearer = 虹玉：5つそろえる
    .clearer = { $word }：5つそろえる
gems-clearer-note = 同じ色をまとめて消す
gems-tip-time-up = タイムアップ！　残った特殊宝石が発動！
mode-journey = 旅
gems-journey-blurb = 全48ステージ。手数が尽きる前に目標を達成しよう。
gems-zen-blurb = 特殊宝石を心ゆくまで。時間制限もランキングもなし。
gems-stage = ステージ{ $n }　{ $name }
gems-out-of-moves = 手数切れ
hud-goals = 目標
hud-goals-left = 残りの目標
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
gems-tip-collect = 目標の宝石を消して集めよう。
gems-tip-leaf = 金箔の上でそろえて、はがそう。
    .gold-leaf = { $word }の上でそろえて、消そう。
gems-tip-charm = 下の宝石を消して、お守りを底まで落とそう。
    .charm = 下の宝石を消して、{ $word }を底まで落とそう。
gems-tip-cage = かごの中の宝石は動かせない。そろえてかごを壊そう。
    .cage = { $word }の中の宝石は動かせない。そろえて助け出そう。
gems-tip-crate = 木箱の隣でそろえて、壊そう。
    .crate = { $word }の隣でそろえて、壊そう。
gems-tip-finale = 余った手数がビームになって、ボーナス獲得！
    .blaster = 余った手数が{ $word }になって、ボーナス獲得！
lesson-gems = 3マッチパズル
gems-lesson-three = 宝石を入れ替えて、3つそろえよう。
gems-lesson-four = 4つそろえると、特殊宝石ができる。
gems-lesson-blaster = 特殊宝石をそろえて、発動させよう。
gems-lesson-pair = 特殊宝石どうしを入れ替えよう！
lesson-gems-leaf = 金箔
    .gold-leaf = { $Word }
gems-lesson-leaf = 金箔の上でそろえて、はがそう。
    .gold-leaf = { $word }の上でそろえて、消そう。
lesson-gems-cages = かご
    .cage = { $Word }
gems-lesson-cage = かごの中の宝石は動かせない。仲間を寄せてそろえよう。
    .cage = { $word }の中の宝石は動かせない。仲間を寄せてそろえよう。
lesson-gems-crates = 木箱
    .crate = { $Word }
gems-lesson-crate = 木箱の隣でそろえて、壊そう。
    .crate = { $word }の隣でそろえて、壊そう。
lesson-gems-bands = 頑丈な木箱
    .crate = 頑丈な{ $word }
gems-lesson-bands = 1回目は金具が外れるだけ。2回当てよう。
    .crate = 1回では壊れない。2回当てよう。
lesson-gems-charms = お守り
    .charm = { $Word }
gems-lesson-charm = 下の宝石を消して、お守りを底まで落とそう。
    .charm = 下の宝石を消して、{ $word }を底まで落とそう。
spoken-charm = お守り
    .charm = { $Word }
spoken-inlay = 壁
spoken-crate = 木箱
    .crate = { $Word }
spoken-banded-crate = 頑丈な木箱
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
gems-puzzle-blurb = 決まった手数で全消しをめざそう。宝石の補充はなし。
gems-puzzle-title = 第{ $n }問　{ $name }
gems-tip-puzzle = { $n }手で全部消そう。
gems-tip-upwards = 空きマスへ動かせるのは、左右だけ。
gems-tip-out-of-swaps = 手数切れ！　戻して別の手を試そう。
gems-tip-stranded = 丸のついた宝石は、もう数が足りない。戻してやり直そう。
gems-tip-nothing-moves = もう動かせない。戻して別の手を試そう。
gems-tip-hint = 印の宝石を動かせば、全消しに近づく！
gems-tip-astray = このままでは全消しできない。{ $n }手戻そう。
gems-adds = +{ $n }手
gems-cleared = 全消し！
gems-wrong-turns = { $n ->
    [0] お見事！　一発クリア！
   *[other] 手数は、やり直し{ $n }回分を含む。
}
gems-slide = スライド
gems-slide-note = 横の空きマスへ
gems-set-blaster = ビーム
    .blaster = { $Word }
gems-cage-note = 動かず、落ちない
gems-crate-note = 隣でそろえて壊す
lesson-gems-puzzle = パズル
gems-lesson-clear = 宝石の補充はなし。全部消そう！
gems-lesson-slide = 横の空きマスへも動かせる。これも1手だ。
lesson-gems-blasters = ビーム
    .blaster = { $Word }
gems-lesson-sweep = 特殊宝石をそろえると、1列まとめて消せる。
gems-lesson-cross = 2つを入れ替えると、縦と横を一度に消せる。
gems-puzzle-1 = はじめの連鎖
gems-puzzle-1-idea = 消すと上の宝石が落ちて、またそろう。
gems-puzzle-2 = ドミノ倒し
gems-puzzle-2-idea = 先に形を整えて、1手で3連鎖を決めよう。
gems-puzzle-3 = 見かけだおし
gems-puzzle-3-idea = 派手な連鎖はワナ。小さく始めよう。
gems-puzzle-4 = ひょいと横へ
gems-puzzle-4-idea = 宝石は横の空きマスへ動かせる。左右の段差を使おう。
gems-puzzle-5 = 静かな1手
gems-puzzle-5-idea = 何も消さない1手が、すべての準備になる。
gems-puzzle-6 = だるま落とし
gems-puzzle-6-idea = 下の宝石を横へ抜くと、その列が1段下がる。
gems-puzzle-7 = 五つ星
gems-puzzle-7-idea = 5つある宝石は一度に消そう。3つ消すと2つ余る。
gems-puzzle-8 = 待ち人
gems-puzzle-8-idea = 4つはすぐそろうが、全部で5つ。最後の1つを迎えにいこう。
gems-puzzle-9 = 半分こ
gems-puzzle-9-idea = 5つそろえたくなるが、全部で6つ。3つずつに分けよう。
gems-puzzle-10 = 一掃
gems-puzzle-10-idea = ビームなら、仲間のいない宝石もまとめて消せる。
gems-puzzle-11 = 下へ参ります
gems-puzzle-11-idea = ビームの高さが合わない。落としてから撃とう。
gems-puzzle-12 = 七夕
gems-puzzle-12-idea = どちらのビームもそろわない。2つを出会わせよう。
gems-puzzle-13 = 鳥かご
gems-puzzle-13-idea = かごの中の宝石は動かせない。仲間を寄せよう。
gems-puzzle-14 = まあだだよ
gems-puzzle-14-idea = かごが上の宝石を支えている。壊すのはまだ早い！
gems-puzzle-15 = 雨宿り
gems-puzzle-15-idea = かごは落ちないので、その下を通れる。
gems-puzzle-16 = お届けもの
gems-puzzle-16-idea = 木箱も残さず消そう。隣でそろえれば壊せる。
gems-puzzle-17 = 蔵の中
gems-puzzle-17-idea = 木箱は一度には壊せない。残りの分も考えておこう。
gems-puzzle-18 = かなめ石
gems-puzzle-18-idea = 木箱は棚の代わり。壊すのは最後にしよう。
gems-puzzle-19 = なだれ
gems-puzzle-19-idea = 3つ消しを2回。あとは一気に崩れる！
gems-puzzle-20 = 曲がり角
gems-puzzle-20-idea = 5つの宝石は、一直線でなくても一度に消せる。
gems-puzzle-21 = 二つの塔
gems-puzzle-21-idea = 空きマスが多いときは、スライドが主役だ。
gems-puzzle-22 = 雪だるま
gems-puzzle-22-idea = 上で小さく消すと、下で大きく消せる。
gems-puzzle-23 = 山くだり
gems-puzzle-23-idea = 中腹から始めて、ふもとは最後に回そう。
gems-puzzle-24 = 幕の内
gems-puzzle-24-idea = すき間はなし。まずは種類ごとに数えよう。
gems-puzzle-25 = えんとつ
gems-puzzle-25-idea = このビームは縦に飛ぶ。余る宝石を通り道に集めよう。
gems-puzzle-26 = 仕掛け花火
gems-puzzle-26-idea = ビームを当てると、別のビームも発動する。
gems-puzzle-27 = 二の矢
gems-puzzle-27-idea = 入れ替えたいのをこらえて、1つずつ撃とう。
gems-puzzle-28 = かご破り
gems-puzzle-28-idea = 仲間のいない宝石がかごの中に。ビームで助け出そう。
gems-puzzle-29 = ねらい撃ち
gems-puzzle-29-idea = ビームも、ほかの宝石と同じように横へ動かせる。
gems-puzzle-30 = 天井裏
gems-puzzle-30-idea = 木箱は高い所にある。ビームが落ちる前に撃とう。
gems-puzzle-31 = 仁王門
gems-puzzle-31-idea = 2つのかごは、別々の手で壊そう。
gems-puzzle-32 = 天守閣
gems-puzzle-32-idea = 石垣を崩す前に、屋根の上を整えよう。
gems-puzzle-33 = 三三九度
gems-puzzle-33-idea = 長い列には手を出さず、3つずつ消そう。
gems-puzzle-34 = 谷あい
gems-puzzle-34-idea = 途中のどこかで、何も消さない1手が必要だ。
gems-puzzle-35 = 一本道
gems-puzzle-35-idea = 5手先まで読もう。正解は1通りだけ。
gems-puzzle-36 = 宝の山
gems-puzzle-36-idea = 両端から始めて、連鎖は最後のお楽しみに。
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
maze-goal = 敵をかわして、ドットをすべて食べましょう。残機は5です。迷路は数秒ごとに変化し、ガラスの壁は道に、しま模様は壁になります。誰かがいる場所に壁は出ません。「ぜんまい」と「アーケード」では、パワードットを食べるとしばらく敵をつかまえられます。「ぜんまい」で動く壁は数枚だけ。敵を壁でしめ出すと得点になります。
maze-mouse = マウスを動かすと方向ボタンが出ます。迷路の上をスワイプしても進めます。
maze-touch = 迷路の上をスワイプするか、方向ボタンをタップします。指を離さずに続けて曲がれます。
maze-pad = 十字キーか左スティックで進みます。曲がり角の少し手前から入力できます。
maze-keys = 矢印キーかWASDで進みます。早めに押した方向は、2マス先まで有効です。
maze-original-blurb = 残機は5。迷路が3秒ごとに変化する！
maze-mode-original = ドット集め
maze-tip = 変化するまで、ガラスは通れず、しま模様は通れる。
maze-legend = 次の変化で
maze-closes = 壁になる
maze-opens = 道になる
maze-stays = そのまま
maze-caught = つかまった！
maze-lives-left = 残り{ $n }機
maze-over = ゲームオーバー
hud-multiplier = 倍率
hud-power = パワー
maze-arcade-blurb = パワードットで反撃！　迷路はどんどん広く、速くなる。
maze-tip-arcade = ドットを続けて食べると、倍率アップ！
maze-tip-power = 敵をつかまえよう！　得点は倍々に増える。
maze-tip-fading = もうすぐパワーが切れる！
maze-tip-chase = 赤の敵が目覚めた！　まっすぐ追ってくる。
maze-tip-ambush = ピンクの敵が目覚めた！　印の場所へ先回りする。
maze-tip-flank = 水色の敵が目覚めた！　赤の反対側から迫ってくる。
maze-tip-wander = オレンジの敵が目覚めた！　気ままにうろつく。
mode-clockwork = ぜんまい
maze-clockwork-blurb = ドットを食べるほど加速！　動く壁で敵をしめ出そう。
maze-tip-clockwork = 変化の直前にしま模様を越えて、敵をしめ出そう。
maze-tip-shut-out = しめ出し成功！　次はもっと高得点。
maze-tip-last-shut-out = しめ出し成功！　得点のチャンスは次のステージで。
maze-tip-idle-shut-out = しめ出し成功！　でも、止まったままでは得点なし。
maze-stage = ステージ{ $n }　{ $name }
maze-courtyard = 中庭
maze-avenues = 大通り
maze-keep = 本丸
maze-storm = 嵐
maze-banquet = 宴
maze-tip-avenues = 3本の大通りはふさがらない。一気に加速しよう！
maze-tip-keep = 本丸の門は4つだけ。はさみうちに注意！
maze-tip-storm = 壁の変化が2倍速に。しま模様に注意！
maze-tip-banquet = パワードットが8個。反撃のチャンス！
mode-trial = 試練
maze-trial-blurb = 制限時間は1分。壁の動きを読んで、お題に挑もう。
hud-aim-dots = 食べたドット
hud-aim-unbroken = 連続ドット
hud-aim-shut-out = しめ出し
hud-aim-at-once = 同時しめ出し
hud-aim-catch = つかまえた敵
maze-aim-dots = 1分以内にドットを全部食べよう。
maze-aim-shut-out = 変化の直前にしま模様を越えて、敵を{ $n }回しめ出そう。
maze-run-broken = 途切れた！
maze-walled-off = 道がふさがった！
maze-power-spent = パワー切れ！
maze-try-again = 最初からもう一度
maze-trial-1 = 開けゴマ
maze-trial-1-idea = ドットを全部食べよう。ガラスの壁は沈んで道になる。
maze-trial-2 = 面会時間
maze-trial-2-idea = 四隅の部屋が開くのは一度だけ。ガラスが沈む前に向かおう。
maze-trial-3 = 店じまい
maze-trial-3-idea = 四隅の部屋は閉じたら最後。しま模様の部屋から回ろう。
maze-trial-4 = 門前払い
maze-trial-4-idea = 赤の敵を引きつけて、変化の直前にしま模様を越えよう。
maze-trial-5 = 一石二鳥
maze-trial-5-idea = 2体を同じ道に誘い込み、まとめてしめ出そう。
maze-trial-6 = 籠城
maze-trial-6-idea = 3体を引きつけてから、真ん中に立てこもろう。
maze-trial-7 = 一筆書き
maze-trial-7-idea = ドットのない道を通らずに全部食べよう。動く前に作戦を！
maze-trial-8 = 待てば海路
maze-trial-8-idea = 部屋はガラスの前で食べ終えよう。待っていても途切れない。
maze-trial-9 = あとまわし
maze-trial-9-idea = まずはしま模様を越えよう。残りは戻ってから。
maze-trial-10 = 形勢逆転
maze-trial-10-idea = 2体を引きつけてから、パワードットで反撃しよう。
maze-trial-11 = ついておいで
maze-trial-11-idea = 3体が後ろに並ぶまでパワードットはおあずけ。食べたらUターン！
maze-trial-12 = 袋のねずみ
maze-trial-12-idea = 外の扉が閉まると蔵が開く。4体とも中に誘い込もう。
maze-clockwork-stages = ぜんまいを途中から
maze-arcade-stages = アーケードを途中から
maze-tab-clockwork = 追いかけっこ
maze-stages-blurb = 到達したステージから始められる。
maze-clockwork-from = ぜんまい・ステージ{ $n }
maze-arcade-from = アーケード・ステージ{ $n }
lesson-maze = 動的迷路
maze-lesson-steer = 方向を入力しよう。壁に当たるまで進む。
maze-lesson-dots = ドットを全部食べればクリア！
maze-lesson-shift = 迷路が変化すると、しま模様は壁に、ガラスは道になる。
maze-lesson-power = 敵に当たるとミス。パワードットを食べて反撃しよう。
maze-lesson-shut-out = しま模様を越えて、敵をしめ出そう。
lesson-maze-unbroken = 一筆書き
maze-lesson-unbroken = ドットをたどって進もう。途切れたら最初からやり直し。
page-emblem-maze = 迷

## Ten

hud-sum = 合計
ten-name = テン
ten-goal = 合計がちょうど10になるようにタイルを選んで消しましょう。10を超えると選び直しです。制限時間は、最初の1枚から30秒。盤面が替わる間はタイマーが止まります。「ラッシュ」は多く、すばやく消すほど高得点。「禅」は時間無制限です。「パズル」では、隣どうしのタイルを選んで全消しをめざします。返しタイルは、落ちるたびに裏返ります。
ten-mouse = タイルをクリックするか、なぞって選びます。もう一度クリックすると取り消せます。
ten-touch = タイルをタップするか、なぞって選びます。もう一度タップすると取り消せます。
ten-pad = 十字キーとAでタイルを選びます。もう一度Aを押すと取り消せます。
ten-keys = 数字キーか、矢印キーとSpaceでタイルを選びます。Backspaceで1枚取り消せます。数字を打ち間違えると、1秒手を止めるまで数字キーがロックされます。
ten-original-blurb = 30秒で10をいくつ作れるかな？
ten-mode-original = 30秒勝負
ten-tab-rush = タイムアタック
ten-tip = 足して10になるタイルを選ぼう。
ten-tip-start = 足して10になるタイルを選ぼう。最初の1枚でスタート！
ten-tip-over = 10を超えてしまった！
ten-tip-rescued = 10を作れないので、タイルを追加！
ten-tip-pairs-only = タイルを追加！　この盤面で得点になるのは、ペアだけ。
ten-made = ぴったり！
ten-to-go = あと{ $n }
mode-rush = ラッシュ
mode-zen = 禅
hud-chain = コンボ
ten-rush-blurb = 3枚以上や全消しでタイム延長。すばやく消してコンボをつなごう。
ten-zen-blurb = 心ゆくまでのんびりと。時間制限もランキングもなし。
ten-tip-rush = 3枚以上でタイム延長。全消しなら、さらに延長して1,000点！
ten-tip-drift = タイルが動き出した！　選んだタイルは動かない。
ten-tip-zen = 足して10になるタイルを、のんびり選ぼう。
ten-cleared-zen = 次のタイルを準備中
ten-tip-typing = 数字キーをロック中。タイルが明るくなるまで手を止めよう。
mode-puzzle = パズル
ten-puzzle-blurb = 隣どうしで10を作って、全消しをめざそう。
ten-puzzle = 第{ $n }問
ten-named = ひとひねり
ten-puzzle-61 = お隣さん
ten-puzzle-61-idea = 隣どうしで10を作って、1枚残らず消そう。
ten-puzzle-62 = わがままな9
ten-puzzle-62-idea = 大きい数は相手が少ない。その相手を残しておこう。
ten-puzzle-63 = 三人寄れば
ten-puzzle-63-idea = 見えているペアは全部ワナ。3枚で10を作ろう。
ten-puzzle-64 = 下へまいります
ten-puzzle-64-idea = 下を消して、タイルを相手の隣へ落とそう。
ten-puzzle-65 = 滝くだり
ten-puzzle-65-idea = 10を消すたびに、次の10が落ちてくる。
ten-puzzle-66 = 足場を残せ
ten-puzzle-66-idea = 落ちると離れる組もある。足場より先に、上を消そう。
ten-puzzle-67 = どんでん返し
ten-puzzle-67-idea = 返しタイルは落ちると裏返る。裏の数を使おう。
ten-puzzle-68 = 背中合わせ
ten-puzzle-68-idea = 2枚の返しタイルは、裏どうしで10になる。
ten-puzzle-69 = そのままで
ten-puzzle-69-idea = 1枚は裏返し、もう1枚は落とさずに使おう。
ten-puzzle-70 = 裏の裏
ten-puzzle-70-idea = 2回落ちれば、返しタイルは元の数に戻る。
ten-puzzle-71 = ひと息に
ten-puzzle-71-idea = 何段落ちても、裏返るのは1回。下の2枚を一度に消そう。
ten-puzzle-72 = ひい、ふう、みい
ten-puzzle-72-idea = 3枚の返しタイルを、それぞれ1回、2回、3回落とそう。
ten-flip = 返しタイル
ten-flip-effect = 落ちるたびに裏返る。
ten-spoken-flip = { $n }、裏は{ $back }
ten-tip-flip = 全部消そう。返しタイルは、落ちるたびに裏返る。
ten-tip-puzzle = 隣どうしで10を作って、全部消そう。
ten-tip-openings = 全部消そう。最初の手は{ $all }通り、正解は{ $n }通り。
ten-tip-out-of-reach = 選べるのは上下左右の隣だけ。「1手戻す」で選び直せる。
ten-tip-stuck = もう10を作れない。戻して順番を変えてみよう。
ten-tip-hint = 印のタイルを消せば、全消しに近づく！
ten-tip-astray = このままでは全消しできない。{ $n }手戻そう。
hud-winnable = 全消し
hud-winnable-yes = できる
hud-winnable-no = できない
hud-winnable-undo = { $n }手戻そう
ten-emptied = 全消し！
hud-wrong-turns = やり直し
ten-wrong-turns = { $n ->
    [0] お見事！　一発クリア！
   *[other] やり直しは{ $n }回（「最初から」を含む）
}
lesson-ten = 10の作り方
ten-lesson-pairs = 足して10になる2枚を選ぼう。
ten-lesson-groups = 3枚以上で10を作ってもOK！
ten-lesson-drag = { $device ->
    [keyboard] 数字キーでもタイルを選べる。
    [pad] 今度は4枚全部で10を作ろう。
   *[other] なぞれば、まとめて選べる。
}
lesson-ten-puzzle = 全消しのコツ
ten-lesson-touch = パズルで選べるのは、隣どうしのタイルだけ。
ten-lesson-fall = タイルが落ちると、お隣さんも変わる。
ten-lesson-order = 順番が大切。1枚も残さず消そう。
lesson-ten-flip = 返しタイル
ten-lesson-flip = 返しタイルは、落ちると裏返る。小さな札が裏の数だ。
ten-lesson-flip-far = 何段落ちても、裏返るのは1回だけ。
ten-lesson-flip-twice = 2回落とせば、元の数に戻る。
spoken-picked = { $what }、選択中
page-emblem-ten = 十
