mode-campaign = Campaign
mode-practice = Practice
mode-fifteen = Fifteen
move-count = { $n ->
    [one] { $n } move
   *[other] { $n } moves
}
copy = Copy
paste = Paste
notice-copied = Copied { $text }
notice-not-copied = The clipboard cannot be reached, so { $text } was not copied.
notice-nothing-to-paste = There is no text to paste.

## Eight

eight-fifteen-blurb = 20 stages on 4×4, and only a shortest solution counts.
eight-practice-blurb = Choose how many moves the board needs. You have undo, hints and a coach, and moves never run out.
eight-free = Free play
eight-free-blurb = Any 4×4 board, at your own pace. One click slides a row.
eight-depth = Depth { $n }
eight-solved = Solved!
eight-tip-practice = Put the tiles in order. Any move can be taken back.
eight-tip-free = Click any tile in line with the gap.
eight-tip-building = Preparing the solver, just this once. You can play on.
eight-tip-searching = Looking for a shortest route…
hud-solver = SOLVER
tool-stop = Stop

## The coach

tool-coach = Coach
tool-coach-question = Call the coach?
tool-coach-warning = It shows how many moves remain to the goal, but the run will not be ranked.
hud-to-go = TO THE GOAL
coach-note = { $n ->
    [0] nearer
    [1] no nearer
   *[other] farther
}
review = Review
review-total = { $n ->
    [0] Not one move was wasted.
    [one] One mistake; moves lost: { $wasted }
   *[other] { $n } mistakes; moves lost: { $wasted }
}
review-graph = MOVES TO THE GOAL
review-place = Move { $n } of { $all } • { $left } to go
review-sound = Your move here was optimal.
review-slip = { $n ->
    [1] Your next move got no nearer. The arrow shows one that does.
   *[other] Your next move led away. The arrow shows a best one.
}
review-end = You reached the goal.
review-earlier = Previous mistake
review-later = Next mistake
review-play-on = Play on from here

## The campaign

campaign-level = Level { $n }
campaign-tip = Three stars within { $three } moves, two within { $two }.
chapter = Chapter { $n }: { $name }
chapter-1 = The Porch
chapter-2 = The Veranda
chapter-3 = The Kitchen
chapter-4 = The Tea Room
chapter-5 = The Courtyard
chapter-6 = The Long Gallery
chapter-7 = The Great Hall
chapter-8 = The Storehouse
chapter-9 = The Inner Chamber
chapter-10 = The Sealed Room
stars-chapter = This chapter
stars-all = In all

## The editor

shelf-own = Your levels
own-level = No. { $n }
own-levels-empty = Lay out a board of your own, and see at once whether it can be solved. The levels that you save appear here.
open-editor = Open the editor
editor = Editor
editor-optimum = BEST POSSIBLE
editor-no-daughter = Place the daughter
editor-solved = She is at the gate
editor-solving = Solving…
editor-unsolvable = Unsolvable
editor-tip = Click a cell to place a piece, or a piece to remove it. Drag to move one. Arrows and Space work too.
editor-no-room = There is no room for that piece there.
editor-second-daughter = A board has only one daughter.
editor-keep = Save
editor-delete = Delete
editor-clear = Clear
shape-daughter = Daughter
shape-upright = Upright piece
shape-flat = Flat piece
shape-single = Small piece
notice-not-a-board = That is not a board: { $cause }

## Daily puzzles and codes

daily = Daily puzzles
daily-date = { $date } (UTC), the same for everyone
daily-subtitle = Daily • { $detail }
daily-open = Not yet done
daily-ranking = Ranking
daily-streak = { $n ->
    [0] Start a streak today
    [one] 1-day streak
   *[other] { $n } days in a row
}
code = Code
enter-code = Enter a code
code-where = Every run shows its code when it is paused or over.
code-character = A code has no “{ $character }”.
code-too-long = This is too long to be a code.
code-mistyped = This code is unfinished or has a typing mistake.
code-unknown = This code is for a game that this version does not have.
