hud-moves = 手数
hud-moves-left = 残り手数
hud-time = タイム
hud-total-time = 合計タイム
hud-score = スコア
hud-stage = ステージ
hud-stages = クリア数
hud-lives = 残機
hud-next-shift = 変化まで
hud-sum = 合計
best-possible = 最短 { $n }手
best-score = ベスト { $n }
out-of = 全{ $n }手
stage = ステージ { $n }
stage-of = ステージ { $n } / { $all }
stage-cleared = クリア！
stage-next = 次はステージ { $n }
own-board = 自作の盤面
tip-hint = これが最短手順の次の一手です。
result-excess = { $n ->
    [0] お見事、最短の手順です。
   *[other] 最短より{ $n }手多い手順でした。
}

## Klotski

klotski-name = 箱入り娘
klotski-goal = 家族に囲まれた娘を、駒を滑らせて下の出口から外へ出しましょう。同じ駒を続けて動かすあいだは、角を曲がっても一手と数えます。ヒントや解答を見ると、ランキングには載りません。
klotski-mouse = 駒をドラッグするか、クリックします。行き先がいくつかあるときは光るので、行きたい場所をクリックします。
klotski-keys = 矢印キーでカーソルを動かし、Space で駒を持ち、矢印キーで滑らせ、Space で置きます。Z で戻し、Y で進めます。
klotski-tip = 娘を下の出口まで運びましょう。
klotski-tip-blocked = その駒は動かす隙間がありません。
klotski-tip-place = 光っている場所を選んでください。
klotski-tip-carry = 矢印キーで滑らせ、Space で置きます。
klotski-won = 脱出成功！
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
piece-father = 父親
piece-mother = 母親
piece-grandfather = 祖父
piece-grandmother = 祖母
piece-lodger = 居候
piece-big-brother = 兄
piece-little-brother = 弟
piece-big-sister = 姉
piece-little-sister = 妹

## Eight

eight-name = 最短8パズル
eight-goal = タイルを1から順に並べ、右下を空けましょう。オリジナルと15パズルで使える手数は最短手順ちょうど。手数が尽きると同じ盤面からやり直しです。練習とフリープレイに手数の制限はなく、ヒントも使えます。
eight-mouse = 空きマスの隣のタイルをクリックすると滑ります。
eight-keys = 矢印キーの向きに、タイルが空きマスへ滑ります。R で並べ直し、G でギブアップ。
eight-original-blurb = 全24ステージ。最短の手順だけが正解です。
eight-tip = 最短の手順だけが正解です。
eight-cleared-detail = むだのない{ $n }手でした
eight-failed = 手数切れ
eight-failed-detail = 同じ盤面からもう一度
eight-won = 全ステージ制覇！

## Gems

gems-name = 3マッチパズル
gems-goal = 隣り合う宝石を入れ替えて、同じ種類を縦か横に3つ以上並べましょう。1つにつき10点。落ちてきた宝石がまた並ぶと連鎖になり、得点が2倍、3倍と増えていきます。アーケードでは、長い列やL字・T字から特殊な宝石が生まれ、2つを入れ替えると大技になります。
gems-mouse = 宝石を隣へドラッグするか、2つを順にクリックします。
gems-keys = 矢印キーでカーソルを動かし、Space で選んで、矢印キーで入れ替えます。H でヒント。
gems-classic-blurb = 30手でハイスコアを狙います。そろう手だけ動かせます。
gems-original-blurb = どこでも自由に入れ替え。終わりもランキングもありません。
gems-tip = 入れ替えて、3つ以上並べましょう。
gems-tip-no-match = そろわないので戻しました。手数は減りません。
gems-tip-no-hint = 一手でそろう場所はありません。
gems-tip-reshuffled = 動かせる手がないので、混ぜ直しました。
gems-over = おつかれさま！

## Maze

maze-name = 動的迷路
maze-goal = 敵をかわしながら、すべての玉を食べましょう。通路は3秒ごとに組み変わります。点線の道はまもなく開き、×印の道は閉じます。誰かがいる通路は閉じません。残機は5です。アーケードでは、大きな玉を食べるとしばらく敵をつかまえられます。
maze-mouse = 方向ボタンを押すか、迷路の上をスワイプします。
maze-keys = 矢印キーか WASD で進みます。早めに押しておけば、曲がれるところで曲がります。
maze-original-blurb = 残機は5。迷路は3秒ごとに組み変わります。
maze-tip = 点線の道は、次の変化で開きます。
maze-caught = つかまった！
maze-lives-left = 残り{ $n }機
maze-over = ゲームオーバー

## Ten

ten-name = テン
ten-goal = 合計がちょうど10になるようにタイルを選ぶと消えます。10を超えると選び直しです。制限時間は最初に選んでから30秒。盤面が替わるあいだ、時計は止まります。ラッシュは多く、素早く消すほど高得点。禅には時計がありません。
ten-mouse = クリックでタイルを選び、もう一度クリックすると戻します。
ten-keys = 数字キーでその数のタイルを選べます。矢印キーと Space でも選べ、Backspace でひとつ戻します。
ten-original-blurb = 30秒で、10をいくつ作れるでしょう。
ten-tip = 足して10になる数を選びましょう。
ten-tip-start = 足して10になる数を選びましょう。選ぶと時計が動きます。
ten-tip-over = 10を超えてしまいました。
ten-tip-rescued = 10を作れないので、タイルを足しました。
ten-to-go = あと{ $n }
ten-cleared-detail = 時計は止まっています
