mode-campaign = キャンペーン
mode-practice = 練習
mode-fifteen = 15パズル
move-count = { $n }手
copy = コピー
paste = 貼り付け
notice-copied = { $text } をコピーしました
notice-not-copied = クリップボードを使えないため、{ $text } をコピーできませんでした。
notice-nothing-to-paste = 貼り付けるテキストがありません。

## Eight

eight-fifteen-blurb = 4×4で全20ステージ。最短の手順だけが正解です。
eight-practice-blurb = 最短何手の盤面にするかを選びます。手数の制限はなく、一手戻す・ヒント・コーチが使えます。
eight-free = フリープレイ
eight-free-blurb = 手数制限なしの4×4。1クリックで一列まとめて動かせます。
eight-depth = 最短{ $n }手
eight-solved = 完成！
eight-tip-practice = タイルを順に並べましょう。何手でも戻せます。
eight-tip-free = 空きマスと同じ行や列のタイルは、まとめて動かせます。
eight-tip-building = 初回のみ、ソルバーを準備します。そのまま遊べます。
eight-tip-searching = 最短の手順を探しています…
hud-solver = ソルバーの準備
tool-stop = 中止

## The coach

tool-coach = コーチ
tool-coach-question = コーチを呼びますか？
tool-coach-warning = ゴールまでの最短手数がいつでも見えますが、ランキングには載りません。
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
review-end = ゴールに着きました。
review-earlier = 前の疑問手
review-later = 次の疑問手
review-play-on = ここから続ける

## The campaign

campaign-level = 第{ $n }問
campaign-tip = { $three }手以内で星3つ、{ $two }手以内で星2つ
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
stars-chapter = この章
stars-all = 全体

## The editor

shelf-own = 自作
own-level = 自作 { $n }
own-levels-empty = 駒を自由に並べると、解けるかどうかがすぐにわかります。保存した盤面はここに並びます。
open-editor = エディターを開く
editor = エディター
editor-optimum = 最短手数
editor-no-daughter = 娘を置いてください
editor-solved = 娘がもう出口にいます
editor-solving = 計算中…
editor-unsolvable = 解けません
editor-tip = 空きマスをクリックすると駒を置けます。駒はクリックで外し、ドラッグで動かせます。キーでも操作できます。
editor-no-room = その駒はそこに入りません。
editor-second-daughter = 娘は一人しか置けません。
editor-keep = 保存
editor-delete = 削除
editor-clear = すべて外す
shape-daughter = 娘
shape-upright = 縦の駒
shape-flat = 横の駒
shape-single = 小さい駒
notice-not-a-board = 盤面として読めません：{ $cause }

## Daily puzzles and codes

daily = 今日のパズル
daily-date = { $date }（UTC）の、世界共通の問題
daily-subtitle = 日替わり・{ $detail }
daily-open = 未クリア
daily-ranking = ランキング
daily-streak = { $n ->
    [0] 連続記録を始めよう
   *[other] { $n }日連続
}
code = コード
enter-code = コードを入力
code-where = コードは、一時停止と結果の画面に表示されます。
code-character = コードに「{ $character }」は使われません。
code-too-long = コードにしては長すぎます。
code-mistyped = 入力の途中か、打ち間違いがあります。
code-unknown = このバージョンにはないゲームのコードです。
