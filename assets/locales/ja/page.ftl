page-title = ランキング
page-lead = ここにある記録は、すべてサーバーが一手ずつ再現して確かめたものです。
page-other-language = English
page-all = すべて
page-empty = まだ記録がありません。一番乗りをどうぞ。
page-replay = リプレイをダウンロード
page-join = 参加するには、--server にこのページのアドレスを付けて からくり を起動します。リプレイはウィンドウにドロップすると再生できます。
page-proof = リプレイが証明するのはルールどおりのプレイであることだけです。人が遊んだこと、時計の正しさ、名前の持ち主は証明しません。
page-moves = { $figure }手
page-stage = ステージ{ $figure }
page-score = { $figure }点

page-emblem-klotski = 娘
page-emblem-eight = 8
page-emblem-gems = 宝
page-emblem-maze = 迷
page-emblem-ten = 十
