mode-arcade = アーケード
mode-rush = ラッシュ
mode-zen = 禅
hud-multiplier = 倍率
hud-power = パワー
hud-chain = 連鎖

gems-arcade-blurb = 広い盤面で2分勝負。ビーム、ボム、虹玉が登場します。
gems-tip-start = 最初に入れ替えると、時計が動きます。
gems-tip-arcade = 4つ以上やL字・T字で特殊な宝石に。2つを入れ替えると大技！
gems-tip-no-line = そろわないので戻しました。
gems-tip-blaster = ビーム！そろえると、矢印の向きに一列消します。
gems-tip-bomb = ボム！そろえると、まわりを吹き飛ばします。
gems-tip-clearer = 虹玉！入れ替えた宝石と同じ色をすべて消します。
gems-tip-time-up = 時間切れ！残った特殊な宝石がはじけます。

maze-arcade-blurb = パワー玉で反撃。迷路はだんだん広く、速くなります。
maze-tip-arcade = 玉を続けて食べると、倍率が上がります。
maze-tip-power = 敵をつかまえよう！得点は倍々に増えます。
maze-tip-fading = まもなくパワーが切れます。
maze-tip-chase = 赤い敵が目覚めました。まっすぐ追ってきます。
maze-tip-ambush = 桃色の敵が目覚めました。印の場所へ先回りします。
maze-tip-flank = 水色の敵が目覚めました。赤とはさみうちを狙います。
maze-tip-wander = 橙色の敵が目覚めました。気ままにうろつきます。

ten-rush-blurb = 多く選ぶと時間が増え、素早く消すと連鎖。タイルも動きます。
ten-zen-blurb = 時計も終わりもランキングもありません。
ten-tip-rush = 3枚以上で時間が増えます。素早く消して連鎖をつなげましょう。
ten-tip-drift = タイルが動きだしました。選んだタイルは動きません。
ten-tip-zen = 足して10になる数を、ゆっくり選びましょう。
ten-cleared-zen = 次のタイルを配ります
