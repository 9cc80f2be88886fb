settings-display = 画面
settings-comfort = 見やすさ
settings-keys = キー

setting-server = ランキングサーバー
server-none = なし
server-use = このアドレスを使う
server-remark = サーバーを設定すると、名前とプレイの記録が送信されます。
notice-bad-server = サーバーのアドレスが正しくありません。例：http://127.0.0.1:7410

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

setting-interface-size = 表示サイズ
setting-speed = アニメーション速度
setting-reduced-motion = 動きを減らす
comfort-remark = 動きを減らすと、揺れや火花、背景の動きが止まります。どの設定も、ルールや時間には影響しません。

shortcut-next-theme = 次のテーマ
keys-reset = 初期設定に戻す
keys-remark = 矢印キーと WASD はいつでも使えます。Tab（ゲームパッドでは Select）で盤の横のボタンに移れます。
keys-prompt = 新しいキーを押してください。
keys-refused = そのキーは使えません。ほかの英字か記号のキーを押してください。

notice-crashed = 前回、からくりは異常終了しました。レポートの保存先：{ $file }

## For screen readers

spoken-board = 盤
spoken-cell = { $what }、{ $row } 行 { $column } 列
spoken-empty = 空き
spoken-daughter = 娘
spoken-upright = 縦長の駒 { $letter }
spoken-flat = 横長の駒 { $letter }
spoken-single = 小さい駒 { $letter }
spoken-gem = { $n ->
    [0] 丸の宝石
    [1] 四角の宝石
    [2] 三角の宝石
    [3] ひし形の宝石
    [4] 六角の宝石
   *[5] 星の宝石
}
spoken-row = { $what }、横ビーム
spoken-column = { $what }、縦ビーム
spoken-bomb = { $what }、ボム
spoken-clearer = 虹玉
spoken-stars = 星{ $n }つ
spoken-picked = { $what }、選択中
spoken-changed = { $n } マスが変わりました
