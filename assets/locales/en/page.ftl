page-title = Rankings
page-lead = Every run here has been played again by the server, move for move.
page-other-language = 日本語
page-all = All games
page-empty = No runs yet. Be the first.
page-anonymous = Anonymous
page-replay = Download the replay
page-join = To take part, start Karakuri with --server and this page's address. To watch a replay, drop its file on the window.
page-proof = A replay proves a legal run. It does not prove a human player, an honest clock or the owner of a name.
page-moves = { $count ->
    [one] { $figure } move
   *[other] { $figure } moves
}
page-stage = Stage { $figure }
page-score = { $figure }

page-game-klotski = Klotski
page-emblem-klotski = 娘
page-game-eight = Eight
page-emblem-eight = 8
page-game-gems = Gems
page-emblem-gems = 宝
page-game-maze = Maze
page-emblem-maze = 迷
page-game-ten = Ten
page-emblem-ten = 十

page-mode-original = Original
page-mode-classic = Classic
page-mode-campaign = Campaign
page-mode-arcade = Arcade
page-mode-fifteen = Fifteen
page-mode-rush = Rush

page-level-very-easy = Very easy
page-level-easy = Easy
page-level-classic = Classic
page-level-the-escort = The Escort
page-level-wing-to-wing = Wing to Wing
page-level-first-past-the-post = First Past the Post
page-level-fair-wind = Fair Wind
page-level-pattering-rain = Pattering Rain
page-level-abreast = Abreast
page-level-calm-command = Calm Command
page-level-watertight = Watertight
page-level-the-swallow-leaves-the-nest = The Swallow Leaves the Nest
page-level-the-winding-pass = The Winding Pass
