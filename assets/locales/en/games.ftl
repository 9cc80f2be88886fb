hud-moves = MOVES
hud-moves-left = MOVES LEFT
hud-time = TIME
hud-total-time = TOTAL TIME
hud-score = SCORE
hud-stage = STAGE
hud-stages = STAGES CLEARED
hud-lives = LIVES
hud-next-shift = NEXT SHIFT
hud-sum = SUM
best-possible = best possible { $n }
best-score = best { $n }
out-of = of { $n }
stage = Stage { $n }
stage-of = Stage { $n } of { $all }
stage-cleared = Cleared!
stage-next = On to stage { $n }
own-board = Your own board
tip-hint = This move is on a shortest route.
result-excess = { $n ->
    [0] Perfect: it cannot be done in fewer.
    [one] One move more than the best possible.
   *[other] { $n } moves more than the best possible.
}

## Klotski

klotski-name = Klotski
klotski-goal = The daughter is shut in with her whole household. Slide the pieces about until she can leave by the gate at the bottom. However far one piece travels, corners included, it counts as one move. A hint or a solution keeps the run out of the rankings.
klotski-mouse = Drag a piece, or click it. If it could go to several places, they light up: click the one you want.
klotski-keys = Arrows move the cursor. Space takes a piece, arrows slide it, and Space drops it. Z and Y undo and redo.
klotski-tip = Slide the daughter down to the gate.
klotski-tip-blocked = That piece has no room to move.
klotski-tip-place = Choose one of the lit places.
klotski-tip-carry = Arrows slide it. Space puts it down.
klotski-won = She is free!
level-very-easy = Very easy
level-easy = Easy
level-classic = Classic
level-the-escort = The Escort
level-wing-to-wing = Wing to Wing
level-first-past-the-post = First Past the Post
level-fair-wind = Fair Wind
level-pattering-rain = Pattering Rain
level-abreast = Abreast
level-calm-command = Calm Command
level-watertight = Watertight
level-the-swallow-leaves-the-nest = The Swallow Leaves the Nest
level-the-winding-pass = The Winding Pass

# Carved on the pieces only when there is no Japanese font.
piece-daughter = Daughter
piece-father = Dad
piece-mother = Mum
piece-grandfather = Pop
piece-grandmother = Nan
piece-lodger = Lodger
piece-big-brother = Bro
piece-little-brother = Bro
piece-big-sister = Sis
piece-little-sister = Sis

## Eight

eight-name = Eight
eight-goal = Put the tiles in order, with the gap at the bottom right. In Original and Fifteen you have exactly as many moves as the shortest solution needs, so think first: if they run out, the same board returns. Practice and Free play have no limit, and have undo and hints.
eight-mouse = Click a tile next to the gap to slide it in.
eight-keys = An arrow slides a tile that way into the gap. R sets the board up again, and G gives up.
eight-original-blurb = 24 stages, and only a shortest solution counts.
eight-tip = Only a shortest solution counts.
eight-cleared-detail = { $n } moves, not one wasted
eight-failed = Out of moves
eight-failed-detail = The same board returns
eight-won = All clear!

## Gems

gems-name = Gems
gems-goal = Swap neighbouring gems to line up three or more of a kind, across or down. Each scores 10. When falling gems line up again they score double, then triple, and so on. In Arcade, longer lines and corners forge specials, which combine when swapped together.
gems-mouse = Drag a gem onto its neighbour, or click one and then the other.
gems-keys = Arrows move the cursor. Space picks a gem, and an arrow swaps it that way. H shows a swap.
gems-classic-blurb = 30 moves for the highest score. Every swap must match.
gems-original-blurb = Any swap stays, and play never ends. Not ranked.
gems-tip = Swap neighbours to line up three or more.
gems-tip-no-match = That swap lines nothing up, so it cost no move.
gems-tip-no-hint = No single swap lines anything up.
gems-tip-reshuffled = No swap was left, so the gems were reshuffled.
gems-over = Well played

## Maze

maze-name = Maze
maze-goal = Eat every dot and keep away from the spirits. Every three seconds the corridors are rebuilt: dotted paths are about to open, and crossed ones to close. A corridor never closes on anyone. You have five lives. In Arcade, a big dot lets you catch the spirits for a while.
maze-mouse = Press the direction buttons, or swipe across the maze.
maze-keys = Arrows or WASD steer. Press early: the turn is remembered and taken at the first chance.
maze-original-blurb = Five lives, and a new maze every three seconds.
maze-tip = Dotted paths open at the next shift.
maze-caught = Caught!
maze-lives-left = { $n ->
    [one] One life left
   *[other] { $n } lives left
}
maze-over = Game over

## Ten

ten-name = Ten
ten-goal = Pick any tiles that add up to exactly ten, and they vanish. Go over ten and they drop back. You have 30 seconds from the first pick; the clock rests between boards. Rush rewards long and quick groups; Zen has no clock.
ten-mouse = Click a tile to pick it. Click it again to put it back.
ten-keys = Type a digit to pick a tile with that number, or use the arrows and Space. Backspace puts the last one back.
ten-original-blurb = As many tens as you can make in 30 seconds.
ten-tip = Pick numbers that add up to ten.
ten-tip-start = Pick numbers that add up to ten. The clock starts at your first pick.
ten-tip-over = That was more than ten.
ten-tip-rescued = No ten was left, so new tiles dropped in.
ten-to-go = { $n } to go
ten-cleared-detail = The clock is stopped
