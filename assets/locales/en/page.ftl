page-title = Rankings
page-lead = Every run here has been played again by the server, move for move.
page-other-language = 日本語
page-all = All games
page-empty = No runs yet. Be the first.
page-replay = Download the replay
page-join = To take part, start Karakuri with --server and this page's address. To watch a replay, drop its file on the window.
page-proof = A replay proves a legal run. It does not prove a human player, an honest clock or the owner of a name.
page-moves = { $count ->
    [one] { $figure } move
   *[other] { $figure } moves
}
page-stage = Stage { $figure }
page-score = { $figure }

page-emblem-klotski = 娘
page-emblem-eight = 8
page-emblem-gems = 宝
page-emblem-maze = 迷
page-emblem-ten = 十
