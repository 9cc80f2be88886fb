### A language is one file like this, named after its code. English stands in for any message
### that it lacks.

## The language

# Its own name, under its code, and any other words that settings and --lang accept for it.
language-en = English
language-spellings = 英語
# Another language goes by its own name unless it is named here.
language-ja = Japanese
language-zh = Chinese

## Numbers, dates and lists

# One thousand million, as this language writes it. Every long number copies its separators.
digit-groups = 1,000,000,000
# The first column of the calendar, as a number: 0 is Monday, 5 is Saturday and 6 is Sunday.
first-weekday = 0
date-long = { $month ->
    [1] { $day } January { $year }
    [2] { $day } February { $year }
    [3] { $day } March { $year }
    [4] { $day } April { $year }
    [5] { $day } May { $year }
    [6] { $day } June { $year }
    [7] { $day } July { $year }
    [8] { $day } August { $year }
    [9] { $day } September { $year }
    [10] { $day } October { $year }
    [11] { $day } November { $year }
   *[12] { $day } December { $year }
}
# This is for lists and subtitles, which have room for about 12 letters.
date-short = { $month ->
    [1] { $day } Jan { $year }
    [2] { $day } Feb { $year }
    [3] { $day } Mar { $year }
    [4] { $day } Apr { $year }
    [5] { $day } May { $year }
    [6] { $day } Jun { $year }
    [7] { $day } Jul { $year }
    [8] { $day } Aug { $year }
    [9] { $day } Sep { $year }
    [10] { $day } Oct { $year }
    [11] { $day } Nov { $year }
   *[12] { $day } Dec { $year }
}
# Two separate facts on one line, such as a game and its mode.
side-by-side = { $first } • { $second }
# A setting and its value, or a player and their result.
named-value = { $name }: { $value }

## Menus

app-name = Karakuri
app-reading = KARAKURI
back = Back
home = Home
play = Play
continue = Continue
quit = Quit
settings = Settings
rankings = Rankings
how-to-play = How to play
help-goal = GOAL
help-mouse = MOUSE
help-keys = KEYBOARD
help-touch = TOUCH
help-pad = GAMEPAD
no-record = No record yet
best-result = Best: { $result }
best-elsewhere = { $table }: { $result }
anonymous = Anonymous
assisted = assisted
paused = Paused
clock-stopped = Clock stopped
resume = Resume
unsaved-title = Not saved yet
unsaved-detail = Your latest moves or scores couldn't be saved, and you'll lose them if you quit now. If your disk is full, free up some space and try again.
unsaved-retry = Try again
try-again = Try again
quit-anyway = Quit anyway
keep-playing = Keep playing
on = On
off = Off
play-level = Play { $n }
continue-level = Continue { $n }
edit-level = Edit
levels-finished = { $n } of { $all }
no-medal-yet = No medal yet
tab-modes = Modes
tab-levels = Levels
tab-more = More
open-set = Open
mode-original = Original
key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Bksp
arrow-up = Up
arrow-down = Down
arrow-left = Left
arrow-right = Right
mode-arcade = Arcade

## The home screen

home-new = New? Try a quick lesson
saved-runs = { $n } saved runs
saved-runs-title = Saved runs
saved-run-delete = Delete
saved-run-gone = Deleted: { $run }
saved-try-deleted = Deleted. That ends your first try.
take-back = Undo
in-progress = In progress
in-progress-at = Saved: { $progress }
gears-won = { $n } of { $all } gears
gears-none = Win medals to build the machine
gears-left = { $n ->
    [0] The crane is awake!
    [one] One more to wake the crane
   *[other] { $n } more to wake the crane
}
gear-for-medal-bronze = Next gear from { $game }: win any medal
gear-for-medal-silver = Next gear from { $game }: win { $all } silver medals ({ $n } so far)
gear-for-medal-gold = Next gear from { $game }: win { $all } gold medals ({ $n } so far)
gear-new = New gear!
gear-count = { $n } of { $all }
gear-all = You've won all three { $game } gears!
spoken-medals = { $n } of 3 gears

## The Box

box = The Box
box-emblem = K
box-first-steps = First Steps
box-garden = The Garden
box-river = The River
box-night-market = Night Market
box-long-bridge = The Long Bridge
box-secret = The Secret
box-lid = The lid
box-compartment = { $n } • { $game }
box-finished = Finished with help
box-drawer-finished = You've finished { $n } of its { $all } puzzles.
box-locked = Locked. Finish { $needed } in { $drawer } to open it ({ $n } to go).
box-outlook = Finish { $n } more to open { $drawer }.
box-outlook-lid = Finish { $n } more to open the lid.
box-next = Next puzzle
box-turn-key = Turn the key
box-opened = { $drawer } is open!
box-ending-again = Lift it to watch the ending again.
box-ending = The Box is open!
box-letter-1 = So you found the last lock! I built every drawer myself, and I heard you click each one open.
box-letter-2 = Looking for treasure? It's that fan, and you made it yourself. All I can offer is tea.
box-letter-some = I've saved you a few puzzles, so do come back. Thanks for playing!
box-letter-all = And you solved every last one! The Box is yours now. Thanks for playing!
box-tally = { $medal }: { $n }

## Beside the board

tool-undo = Undo
tool-redo = Redo
tool-hint = Hint
tool-hint-question = Take a hint?
tool-hint-warning = You'll see a move, but this run won't be ranked or earn a medal.
hint-cost = Use a hint and the run won't be ranked or earn a medal.
ready = Ready
ready-detail = Move to start
count-in = Get ready
tool-restart = Restart
tool-restart-question = Start again?
tool-restart-warning = This ends your run. Any ranked score you've reached still counts.
tool-restart-stage = Restart stage
tool-restart-stage-question = Restart this stage?
tool-restart-stage-warning = You'll get the same board, but the clock won't reset.
tool-start-over = Restart
tool-start-over-question = Start again?
tool-start-over-warning = This resets the board. Like an undo, it counts as one backtrack.
tool-show-solution = Solution
tool-show-solution-question = Show a solution?
tool-show-solution-warning = You can take over at any point, but this run won't be ranked.
tool-give-up = Give up
tool-give-up-question = Give up?
tool-give-up-warning = You'll see the solution and your run will end. Cleared stages still count.
tool-skip = Skip
tool-hold = Pause
tool-proceed = Play
tool-step-back = Step back
tool-step = Next move
tool-take-over = Take over
tool-pause = Pause
tool-menu = Menu
tip-solution = No solution is shorter than this.
hud-moves = MOVES
hud-moves-left = MOVES LEFT
hud-time = TIME
hud-total-time = TOTAL TIME
hud-score = SCORE
hud-stage = STAGE
hud-stages = STAGES CLEARED
best-possible = best possible { $n }
best-score = best { $n }
# This is a note beside the number of moves that are left.
move-limit = limit { $n }
stage-in-mode = { $mode } • Stage { $n }
subtitle-assisted = { $subtitle } • assisted
stage = Stage { $n }
stage-of = Stage { $n } of { $all }
stage-cleared = Cleared!
praise-splendid = Splendid!
praise-dazzling = Dazzling!
praise-masterful = Masterful!
praise-perfect = Perfect!
stage-next = On to stage { $n }!
own-board = Your own board
tip-hint = Try this. There's no faster way.
points = Score { $n }
move-count = { $n ->
    [one] { $n } move
   *[other] { $n } moves
}
tool-stop = Stop

## The coach

tool-coach = Coach
tool-coach-question = Call the coach?
tool-coach-warning = You'll get help with every move, but this run won't be ranked.
tool-review = Review
tool-review-question = Review your last try?
tool-review-warning = This gives away part of the answer. Stages you've cleared stay ranked, but later ones won't count.
hud-to-go = TO THE GOAL
coach-note = { $n ->
    [0] closer
    [1] no closer
   *[other] further
}
review = Review
review-title = Review
review-total = { $n ->
    [0] No wasted moves!
    [one] 1 mistake • Moves lost: { $wasted }
   *[other] { $n } mistakes • Moves lost: { $wasted }
}
review-graph = MOVES TO THE GOAL
review-place = Move { $n } of { $all } • { $left } to go
review-sound = You found a best move here.
review-slip = { $n ->
    [1] Your next move got you no closer. The arrow shows a better one.
   *[other] Your next move set you back. The arrow shows a better one.
}
review-first-slip = Here's where it went wrong. The arrow shows a better move.
review-end = { $n ->
    [0] You made it!
   *[other] Moves to go from here: { $n }
}
review-earlier = Previous mistake
review-later = Next mistake
review-play-on = Play on from here

## Results

run-over = Run over
time-up = Time's up!
play-again = Play again
next-level = Next level
result-place-best = { NUMBER($n, type: "ordinal") ->
    [one] { $n }st place: a new personal best!
    [two] { $n }nd place: a new personal best!
    [few] { $n }rd place: a new personal best!
   *[other] { $n }th place: a new personal best!
}
# Two whole exclamations, such as "Gold medal!" and "All clear!".
result-medal-title = { $medal } { $title }
result-place = { NUMBER($n, type: "ordinal") ->
    [one] { $n }st
    [two] { $n }nd
    [few] { $n }rd
   *[other] { $n }th
} place
finale-stages = You've cleared all { $n } stages!
finale-set = You've reached the end of { $set }!
finale-some = End of { $set }! Medals in { $n } of { $all } levels.
finale-all = { $set } complete! Medals in all { $all } levels!
rankings-name = Enter your name for the rankings
result-too-long = Not ranked: too long
result-assisted = Not ranked: you had help
result-practice = Only your first try counts, with no help
result-early = Not ranked: played before its day
daily-help-warning = Later runs of this daily puzzle won't be ranked.
outcome-solved = { $n ->
    [one] { $n } move
   *[other] { $n } moves
} • { $time }
outcome-ladder = stage { $n } • { $time }
rankings-hint = Pick a run to watch it.
rankings-daily-hint = Watch a run and your later tries won't be ranked.
earlier-rules = { $table } (old rules, v{ $n })
rankings-local = ON THIS COMPUTER
rankings-shared = SHARED
rankings-empty = No runs yet.
rankings-loading = Loading…
rankings-offline = Can't reach the server. We'll send your runs when it's back.
rankings-unreadable = Couldn't load the scores.
replay-of = Played by { $player }
replay-speed = Speed ×{ $n }
replay-back = Back 5 s
replay-forward = Forward 5 s
replay-position = Position
replay-open = Open a replay…
replay-files = Replays
result-excess = { $n ->
    [0] Perfect! That's the fewest possible.
    [one] Just one move off perfect!
   *[other] { $n } moves off perfect.
}

## Races

race = Race
race-choose = Race a rival
race-file = A friend’s replay…
race-ranked = Ranked
race-assisted = Assisted
rival-own-best = Your best
rival-medal-bronze = Tea Doll
rival-medal-bronze-blurb = Plays for bronze and takes her time
rival-medal-silver = Scribe
rival-medal-silver-blurb = Plays for silver with a steady hand
rival-medal-gold = Archer
rival-medal-gold-blurb = Plays for gold and rarely misses
race-terms-own = Race your own best run. It's ranked, so the lead is based on moves and time only.
race-terms-fresh = You both get a fresh board. It's ranked, so you won't see your rival's solution.
race-terms-solution = You'll see your rival's every move, so this run won't be ranked or earn a medal.
race-terms-seen = You've seen this board before, so this run won't be ranked or earn a medal.
race-terms-old-rules = That run used the old rules, so this one won't be ranked or earn a medal.
race-terms-daily = This race spoils the daily puzzle. Neither this run nor any later try will be ranked.
race-terms-practice = This daily puzzle is just for practice now, so it won't be ranked.
race-terms-file = Race a replay from a friend. You can also drop the file here.
race-you = You
race-rival = Rival
race-warming-up = Your rival is warming up…
race-cleared = { $n } cleared
race-level = Neck and neck
race-won = You won the race!
race-won-narrowly = You won the race by a hair!
race-lost = Your rival won this one.
race-lost-narrowly = Your rival won by a hair.
race-tied = It's a dead heat!
race-ahead-moves = { $n ->
    [one] You lead by one move
   *[other] You lead by { $gap }{ "\u00A0" }moves
}
race-ahead-stages = { $n ->
    [one] You lead by one stage
   *[other] You lead by { $gap }{ "\u00A0" }stages
}
race-ahead-points = { $n ->
    [one] You lead by one point
   *[other] You lead by { $gap }{ "\u00A0" }points
}
race-ahead-seconds = { $n ->
    [one] You lead by one second
   *[other] You lead by { $gap }{ "\u00A0" }seconds
}
race-behind-moves = { $n ->
    [one] You trail by one move
   *[other] You trail by { $gap }{ "\u00A0" }moves
}
race-behind-stages = { $n ->
    [one] You trail by one stage
   *[other] You trail by { $gap }{ "\u00A0" }stages
}
race-behind-points = { $n ->
    [one] You trail by one point
   *[other] You trail by { $gap }{ "\u00A0" }points
}
race-behind-seconds = { $n ->
    [one] You trail by one second
   *[other] You trail by { $gap }{ "\u00A0" }seconds
}
race-won-moves = { $n ->
    [one] You won the race by one move!
   *[other] You won the race by { $gap } moves!
}
race-won-stages = { $n ->
    [one] You won the race by one stage!
   *[other] You won the race by { $gap } stages!
}
race-won-points = { $n ->
    [one] You won the race by one point!
   *[other] You won the race by { $gap } points!
}
race-won-seconds = { $n ->
    [one] You won the race by one second!
   *[other] You won the race by { $gap } seconds!
}
race-lost-moves = { $n ->
    [one] Your rival won by one move.
   *[other] Your rival won by { $gap } moves.
}
race-lost-stages = { $n ->
    [one] Your rival won by one stage.
   *[other] Your rival won by { $gap } stages.
}
race-lost-points = { $n ->
    [one] Your rival won by one point.
   *[other] Your rival won by { $gap } points.
}
race-lost-seconds = { $n ->
    [one] Your rival won by one second.
   *[other] Your rival won by { $gap } seconds.
}

## Medals

medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-solved = Solved
medal-bronze-won = Bronze medal!
medal-silver-won = Silver medal!
medal-gold-won = Gold medal!
medal-solved-won = Solved!
medal-already-solved = Solved before
medal-held = { $medal } is yours
# These five say what a medal takes. It has not been won yet, so they must not read as if it had.
medal-goal-moves = { $n ->
    [one] { $medal } in one move
   *[other] { $medal } in { $n } moves
}
medal-goal-stage = Clear stage { $n } for { $medal }
medal-goal-score = Score { $score } for { $medal }
medal-goal-win = Clear it for { $medal }
medal-goal-solve = Any solution counts
medal-fewer-moves = { $n ->
    [one] One move
   *[other] { $gap } moves
} fewer for { $medal }
medal-more-stages = { $n ->
    [one] One stage
   *[other] { $gap } stages
} more for { $medal }
medal-more-points = { $gap } more for { $medal }
new-best = New best!
medal-track-win = Clear
medal-track-stage = Stage { $n }

## Records

records = Records
records-in-all = { $runs ->
    [one] One run
   *[other] { $runs } runs
} and { $time } in all
records-runs = RUNS
records-time = TIME PLAYED
records-medals = MEDALS
records-seconds = { $seconds } s
records-minutes = { $minutes } min
records-hours = { $hours } h { $minutes } min
records-results = { $n ->
    [one] 1 result
   *[other] { $n } results
}
records-levels = { $n ->
    [one] 1 level
   *[other] { $n } levels
}
records-days = { $n ->
    [one] 1 day
   *[other] { $n } days
}
records-latest = Latest: { $result }
records-empty = Finish a run to start your graph.

## Lessons

lesson-step = Lesson { $n } of { $all }
lesson-keys = { $device ->
    [pad] D-pad to move, A to select.
   *[keyboard] Arrows to move, Space to select.
}
lesson-skip = Skip and play
lesson-take = Take the lesson
lesson-again = Not quite. Try again!
lesson-finished = That's all there is to it!

## Daily puzzles and codes

copy = Copy
paste = Paste
daily = Daily puzzles
daily-subtitle = Daily • { $detail }
daily-open = Not done yet
daily-streak = { $n ->
    [0] Start a streak today
    [one] 1-day streak
   *[other] { $n }-day streak
}
# This is a caption under the number of days, which is also given as $n.
daily-streak-caption = day streak
daily-short = Daily
daily-done = Done
daily-count = { $n } of { $all } done
daily-copy = Copy the result
daily-card-date = Karakuri • { $date }
daily-share-course = Karakuri • { $weekday } { $date } • ★ { $won }/{ $all }
daily-course = The course
daily-classic = Classic dailies
daily-first-try = Your first try counts.
daily-any-try = Your best run counts.
daily-outlook = { $n ->
    [0] A gentle start to the week. Your first try counts.
    [1] A small step up from Monday. Your first try counts.
    [2] Things are warming up. Your first try counts.
    [3] Halfway up the hill. Your first try counts.
    [4] Now it gets tricky. Your first try counts.
    [5] A proper weekend challenge. Your first try counts.
   *[6] The hardest of the week. Your first try counts.
}
daily-next = Next puzzle
daily-card = Your card
daily-puzzles = The puzzles
daily-practise = Practise
daily-helped = Solved with help
daily-missed = Missed
# This is a caption under a figure such as 6/15.
daily-stars-caption = stars
weekday = { $n ->
    [0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
   *[6] Sunday
}
week-day = { $weekday } { $n }
calendar = Calendar
new-puzzle = A new puzzle
new-easy = New easy puzzle
new-easy-blurb = A warm-up, made just for you.
new-medium = New medium puzzle
new-medium-blurb = Something to chew on. New every time.
new-hard = New hard puzzle
new-hard-blurb = Tough as a Sunday daily, but always solvable.
dealing = Making your puzzle…
today = Today
calendar-earlier = Previous month
calendar-later = Next month
calendar-month = { $n ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
calendar-weekday = { $n ->
    [0] Mon
    [1] Tue
    [2] Wed
    [3] Thu
    [4] Fri
    [5] Sat
   *[6] Sun
}
code = Code
enter-code = Enter a code
code-copy = Copy code
code-where = You'll find a run's code on its pause and result screens.
code-character = Codes can't contain “{ $character }”.
code-too-long = That's too long to be a code.
code-mistyped = That code is incomplete or has a typo.
code-unknown = That code is for a game this version doesn't have.

## Themes

themes = Themes
themes-advice-copy = To install a theme pack, copy its folder into { $folder }
themes-advice = Or drop a photo, shader or theme pack on the window.
theme-name-base = Base
theme-name-lacquer = Lacquer
theme-name-neon = Neon
theme-name-paper = Paper
theme-name-pixel = Pixel
theme-name-pond = Pond
theme-param-red = { $name }: red
theme-param-green = { $name }: green
theme-param-blue = { $name }: blue
sheet-title = { $name }: { $own } of { $all } parts customised
sheet-sprites = Sprites
sheet-pieces = Sprites for single pieces
sheet-colors = Colours
sheet-sounds = Sounds
sheet-shaders = Shaders
sheet-own = custom
sheet-inherited = from { $name }
sheet-default = game default
theme-in-use = In use
theme-built-in = Built in
theme-installed = Installed
theme-not-installed = Not installed
theme-author = By { $text }
theme-release = Release { $text }
theme-license = Licence: { $text }
theme-params-page = More ({ $n } of { $all })
theme-unusable = Fix this theme's error to use it.
theme-update = Update
theme-remove = Remove
theme-remove-question = Delete this theme? Its files will be moved to the themes-old folder.
theme-delete = Delete
theme-keep = Keep
theme-broken = This theme has an error. Select it for details.
theme-new = New theme
theme-new-advice = Start from a picture or a shader. You can change the name and colours later.
theme-new-file = Choose a file…
theme-new-file-detail = A photo, GIF, shader or Shadertoy JSON file
theme-new-files = Pictures and shaders
theme-new-paste = Paste code
theme-new-paste-detail = Shadertoy GLSL or WGSL from your clipboard
theme-new-name = Pasted shader
theme-install = Install a pack…
theme-install-files = Theme packs (zip or theme.toml)
theme-edit = Edit
theme-edit-copy = Edit a copy
theme-edit-title = Edit theme
theme-edit-name = Name
theme-edit-save = Save
theme-edit-cancel = Cancel
theme-copy-name = My { $name }
theme-color-base = Base
theme-color-accent = Accent
theme-color-frame = Frame
theme-hue = Hue
theme-strength = Saturation
theme-folder = Folder
theme-export = Export

## Settings

settings-general = General
settings-sound = Sound
setting-player = Your name
setting-language = Language
language-auto = System default
setting-theme = Theme
setting-fullscreen = Fullscreen
setting-volume = Volume
setting-music = Music
setting-effects = Effects
setting-mute = Mute
test-sound = Test the sound
settings-display = Display
settings-comfort = Comfort
settings-keys = Keys
setting-server = Ranking server
server-none = None
server-use = Use this address
server-remark = If you set a server, your name and finished runs are sent to it.
setting-monitor = Monitor
monitor-current = Current monitor
setting-screen-mode = Fullscreen mode
screen-borderless = Borderless
screen-exclusive = Exclusive
setting-refresh-rate = Refresh rate
rate-monitor = Match monitor
rate-hertz = { $n } Hz
rate-frames = { $n } fps
setting-vsync = Vertical sync
setting-low-latency = Low latency
setting-frame-cap = Frame limit
setting-quality = Quality
quality-auto = Automatic
quality-full = Full
quality-plain = Plain
setting-gpu = GPU
gpu-system = System default
gpu-integrated = Power saving
gpu-discrete = High performance
setting-interface-size = Interface size
setting-speed = Animation speed
setting-follow-system = Follow light and dark mode
setting-light-theme = Light theme
setting-dark-theme = Dark theme
setting-hide-clock = Hide the clock in puzzles
setting-reduced-motion = Reduced motion
comfort-remark = Reduced motion stops shaking, sparks and moving backgrounds. Nothing here affects the rules or the clock.
shortcut-next-theme = Next theme
keys-restore = Undo the reset
keys-reset = Reset the keys
keys-remark = Arrows and WASD always work. Press Tab (Select on a gamepad) to reach the buttons beside the board.
keys-prompt = Press a new key.
keys-refused = You can't use that key. Try a letter or punctuation mark.

## Backups

settings-backup = Backup
backup-save = Save a backup
backup-save-remark = Puts your scores, saves, medals, levels, settings and themes in one file.
backup-restore = Restore a backup
backup-restore-remark = Adds everything in a backup to what you have here. Nothing is lost on either side.
backup-files = Karakuri backups
notice-backed-up = Backup saved to { $file }
notice-not-backed-up = Couldn't save the backup: { $cause }
notice-backup-lacks-theme = One theme couldn't be read, so it was left out: { $cause }
restore-question = Restore this backup?
restore-detail = The scores, saves, medals, levels, settings and themes in { $file } will be added to yours. You keep everything you already have.
restore-yes = Restore
restore-working = Restoring…
restore-wait = This will only take a moment.
restore-done = Backup restored
restore-counts =
    New scores: { $scores }
    New saves: { $saves }
    New levels: { $levels }
    New themes: { $themes }
restore-close = Done
restore-failed = Couldn't restore
restore-not-a-backup = This file isn't a Karakuri backup. Nothing was changed.
restore-newer = This backup comes from a newer Karakuri. Update the game, then try again. Nothing was changed.
restore-damaged = This backup is damaged, so nothing was changed. ({ $cause })
restore-stopped = The restore stopped: { $cause }

## Notices

notice-exclusive-refused = Exclusive fullscreen didn't work on this monitor, so you're in borderless.
notice-driver-died = Karakuri crashed while starting the { $failed } driver, so it's using { $used } this time.
notice-driver-died-again = Karakuri crashed in the { $failed } driver again, so it's sticking with { $used }. To retry, change the GPU in Settings and restart.
notice-theme-refused = Your graphics driver can't draw the theme “{ $id }”, so you're seeing a simpler one. Updating the driver may help.
notice-software-adapter = Couldn't use a graphics card, so the game may be slow. Check your driver.
notice-muted = Sound off
notice-unmuted = Sound on
notice-no-japanese-font = No Japanese font was found, so labels are in English. { $system ->
    [linux] Install M PLUS 2 (on Debian, fonts-mplus).
    [windows] Unpack the whole zip, so that its fonts folder is beside karakuri.exe.
   *[other] Install M PLUS 2.
}
notice-no-chinese-font = No Chinese font was found, so labels are in English. { $system ->
    [linux] Install Noto Sans CJK (on Debian, fonts-noto-cjk).
   *[other] Install Noto Sans SC.
}
notice-no-korean-font = No Korean font was found, so labels are in English. { $system ->
    [linux] Install Noto Sans CJK (on Debian, fonts-noto-cjk).
   *[other] Install Noto Sans KR.
}
notice-bad-theme = Couldn't load the theme. { $problem }
notice-race-damaged = Can't race that replay: { $cause }
notice-race-false = That replay isn't valid: its moves don't match its result.
notice-race-no-result = That replay has no result, so there's nothing to beat.
notice-race-other-game = That replay is for { $other }, not { $game }.
notice-race-no-rival = Your rival couldn't play this board, so you're going solo.
notice-race-save-assisted = Your saved run on this board now counts as assisted too.
notice-bad-replay = Couldn't play the replay: { $cause }
notice-cannot-start = Couldn't start the game: { $cause }
notice-cannot-continue = Couldn't load your saved run: { $cause }
notice-rebuilt = { $file } was damaged. The old file is kept as { $kept }. { $scores ->
        [one] 1 score
       *[other] { $scores } scores
    } and { $saves ->
        [one] 1 saved run
       *[other] { $saves } saved runs
    } were recovered.
notice-set-aside = { $file } was damaged, so a new one was started. The old file is kept as { $kept }.
notice-save-set-aside = Couldn't load your saved { $game } run. It's been set aside.
notice-newer-data = { $file } is from a newer Karakuri. To keep it safe, your changes won't be saved.
notice-bad-setting = { $file }, line { $line }: couldn't read { $key }, so it's using the default.
notice-cannot-save = Couldn't save { $file } ({ $cause }). You can keep playing.
notice-run-refused = The ranking server rejected a run: { $cause }
notice-daily-helped = You've had help with this daily puzzle, so this run isn't ranked.
notice-daily-early = You're playing this puzzle before its day, so this run isn't ranked.
notice-daily-early-try = You're early! Playing this puzzle before its day uses up your first try and isn't ranked.
notice-daily-practice = You've had your first try at this puzzle, so this run is just for practice.
notice-copied = Copied { $text }
notice-not-copied = Couldn't copy { $text } to the clipboard.
notice-result-copied = Result copied. Paste it anywhere!
notice-result-not-copied = Couldn't reach the clipboard, so your result wasn't copied.
notice-nothing-to-paste = There's nothing to paste.
notice-bad-server = That isn't a server address. It should look like http://127.0.0.1:7410
notice-crashed = Sorry, Karakuri crashed last time. There's a report in { $file }
notice-theme-installed = Installed as “{ $id }”.
notice-theme-made = Your theme “{ $name }” is ready! You can edit it in Themes.
notice-theme-not-made = Couldn't make a theme from that. { $cause }
notice-theme-not-edited = Couldn't change the theme. { $cause }
notice-theme-exported = Theme exported to { $file }
notice-theme-not-exported = Couldn't export the theme. { $cause }
notice-theme-folder = Couldn't open a file manager. The theme is in { $folder }
notice-theme-stand-ins = Shadertoy JSON doesn't include pictures, so these are placeholders: { $files }. See CREDITS.txt in the theme's folder for the originals.
notice-theme-no-keyboard = This shader uses the keyboard, but themes can't read keys.
notice-theme-no-sound = The shader's Sound tab was left out.
notice-unknown-file = That file isn't a picture, shader, theme pack or replay.
notice-no-file-dialog = Couldn't open a file dialog. Install xdg-desktop-portal or zenity to get one.
notice-no-file-dialog-drop = Couldn't open a file dialog. Drop the file on this window instead.
notice-more-problems = { $problem } (and { $n } more)
notice-theme-updated = Updated “{ $id }” to release { $new }.
notice-theme-downgraded = Downgraded “{ $id }” from release { $old } to { $new }.
notice-theme-replaced = Replaced “{ $id }” with a different copy.
notice-theme-kept = You'll find the old copy in { $folder }
notice-theme-unchanged = “{ $id }” is up to date.
notice-theme-no-update = To update “{ $id }”, drop the new folder or zip on the window.
notice-theme-removed = Removed “{ $id }”.
notice-theme-not-removed = Couldn't remove the theme: { $cause }
notice-theme-shader-unused = { $used } overrides { $unused }. Delete or rename { $used } to use the other file.
notice-theme-gone = Couldn't find the theme “{ $id }”, so you're back on the default.
notice-theme-stopped = Karakuri crashed while trying the theme “{ $id }”, so you're back on the default.

## For screen readers

spoken-board = Board
spoken-cell = { $what }, row { $row }, column { $column }
spoken-readout = { $name } { $value }
spoken-readout-note = { $name } { $value }, { $note }
spoken-banner = { $title } { $detail }
spoken-empty = Empty
spoken-changed = { $n } cells changed

## Frame statistics

statistics-times = CPU: median { $median } ms • worst { $worst } ms
statistics-gpu-times = GPU: median { $median } ms • worst { $worst } ms
statistics-no-gpu-times = GPU: not measured
statistics-counts = { $hz } Hz • { $draws } draw calls • { $missed } missed

## The ranking page

page-title = Rankings
page-lead = Every run here is checked by the server, move by move.
page-all = All games
page-empty = No runs yet. Be the first!
page-replay = Download the replay
page-join = To join in, start Karakuri with --server and this page's address. To watch a replay, download it and run karakuri replay watch FILE.
page-proof = A replay proves that a run followed the rules. It can't prove who played it, that they were human or that the clock was honest.
page-moves = { $count ->
    [one] { $figure } move
   *[other] { $figure } moves
}
page-stage = Stage { $figure }
page-score = { $figure }

## Klotski

tab-traditional = Traditional
klotski-mode-original = Classics
klotski-original-blurb = Two gentle boards and the famous tough one.
klotski-trays-blurb = Boards of all sizes, with walls and bent pieces.
klotski-traditional-blurb = Ten old Chinese layouts, none of them easy.
klotski-own-blurb = Build a board and see if it can be solved.
klotski-name = Klotski
# An attribute such as `.daughter` is used in place of its message when a theme pack renames that
# piece. `$word` is the pack's word, and `$Word` is the same with a capital.
klotski-goal = The daughter is boxed in by her whole household! Slide the pieces around to get her out through the gate at the bottom. Sliding one piece any distance, even round corners, is one move. If you use a hint or see the solution, your run won't be ranked.
    .daughter = Slide the pieces around to get { $word } out through the gate at the bottom. Sliding one piece any distance, even round corners, is one move. If you use a hint or see the solution, your run won't be ranked.
klotski-mouse = Drag or click a piece. If it can go more than one way, click the lit spot you want.
klotski-touch = Drag or tap a piece. If it can go more than one way, tap the lit spot you want.
klotski-pad = Move with the D-pad. Press A to grab a piece, slide it, then press A to drop it. LB undoes and RB redoes.
klotski-keys = Move with the arrows. Press Space to grab a piece, slide it, then press Space to drop it. Z undoes and Y redoes.
klotski-tip = Slide the daughter down to the gate.
    .daughter = Slide { $word } down to the gate.
piece-daughter-blocked = The daughter is boxed in.
    .daughter = { $Word } is boxed in.
piece-father-blocked = Dad is boxed in.
    .father = { $Word } is boxed in.
piece-mother-blocked = Mum is boxed in.
    .mother = { $Word } is boxed in.
piece-grandfather-blocked = Grandpa is boxed in.
    .grandfather = { $Word } is boxed in.
piece-grandmother-blocked = Grandma is boxed in.
    .grandmother = { $Word } is boxed in.
piece-lodger-blocked = The lodger is boxed in.
    .lodger = { $Word } is boxed in.
piece-big-brother-blocked = Big brother is boxed in.
    .elder-brother = { $Word } is boxed in.
piece-little-brother-blocked = Little brother is boxed in.
    .younger-brother = { $Word } is boxed in.
piece-big-sister-blocked = Big sister is boxed in.
    .elder-sister = { $Word } is boxed in.
piece-little-sister-blocked = Little sister is boxed in.
    .younger-sister = { $Word } is boxed in.
piece-chest-blocked = The chest is boxed in.
piece-screen-blocked = The screen is boxed in.
klotski-tip-rail = That piece only slides along its rail.
klotski-tip-goals = Match each crest to its goal, and get everyone home.
klotski-goals-title = GOALS
klotski-goals-note = { $n } of { $all } home
klotski-tip-place = Pick one of the lit spots.
klotski-tip-carry = { $device ->
    [pad] D-pad to slide, A to drop.
    [keyboard] Arrows to slide, Space to drop.
   *[other] { klotski-tip-place }
}
klotski-won = She's free!
    .daughter = { $Word } is free!
klotski-arrived = She made it!
    .daughter = { $Word } made it!
klotski-all-arrived = Everyone's home!
klotski-tip-cord = Get the daughter inside the red and white cord.
    .daughter = Get { $word } inside the red and white cord.
klotski-tip-too-big = This board's too big for the coach, but a hint might work.
klotski-tip-no-hint = This one's too tough for the solver. You can keep playing.
lesson-klotski = Klotski
lesson-klotski-walls = Walls
lesson-klotski-odd-pieces = Odd pieces
lesson-klotski-goals = Other goals
lesson-klotski-several-goals = Several goals
lesson-klotski-rails = Rails
klotski-lesson-gate = Slide the daughter down to the gate.
    .daughter = Slide { $word } down to the gate.
klotski-lesson-aside = Move her family out of the way first.
    .daughter = Move the others out of the way first.
klotski-lesson-corner = Any distance is one move, even round a corner.
klotski-lesson-walls = Walls never move. Go round them.
    .daughter = Walls never move. Go round them.
klotski-lesson-bent = Bent pieces move as one and fit round others.
klotski-lesson-cord = No gate here. Get her inside the cord.
    .daughter = No gate here. Get { $word } inside the cord.
klotski-lesson-crest = See the crest? Slide that piece to its matching goal.
klotski-lesson-all-goals = Fill every goal at the same time to win.
klotski-lesson-rail = A piece on a rail only slides along it.
klotski-lesson-rail-room = It can't step aside, so clear its track first.
klotski-puzzle-1 = Make Way
klotski-puzzle-1-idea = Send the others up the sides to clear a path.
klotski-puzzle-2 = Footsteps
klotski-puzzle-2-idea = Every step forward opens a gap behind.
klotski-puzzle-3 = One Step Back
klotski-puzzle-3-idea = Sometimes you have to go back to go forward.
klotski-puzzle-4 = Two Errands
klotski-puzzle-4-idea = Two pieces have somewhere to be. Match the crests.
klotski-puzzle-5 = After You
klotski-puzzle-5-idea = The gate is close, but save it for last.
klotski-puzzle-6 = Excuse Me
klotski-puzzle-6-idea = Already home? You may have to step out for a moment.
klotski-puzzle-7 = Sliding Door
klotski-puzzle-7-idea = A piece on a rail can only slide along it.
klotski-puzzle-8 = Open and Shut
klotski-puzzle-8-idea = That door's always in someone's way. Slide it back.
klotski-puzzle-9 = Single Track
klotski-puzzle-9-idea = Now the big piece is on the rail. Back it up to let the others by.
klotski-puzzle-10 = Merry-Go-Round
klotski-puzzle-10-idea = To trade places, everyone goes round the same way.
klotski-puzzle-11 = Changing Places
klotski-puzzle-11-idea = There's no room to pass, so circle round each other.
klotski-puzzle-12 = Without a Trace
klotski-puzzle-12-idea = Go full circle: slip out and leave every crest where you found it.
mode-trays = Trays
trays-level = Tray { $n }
level-pennant = Pennant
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
# These and their -blocked messages are given $twin, the number of earlier pieces of the same kind.
piece-daughter = Daughter
    .daughter = { $Word }
piece-father = Dad
    .father = { $Word }
piece-mother = Mum
    .mother = { $Word }
piece-grandfather = Pop
    .grandfather = { $Word }
piece-grandmother = Nan
    .grandmother = { $Word }
piece-lodger = Lodger
    .lodger = { $Word }
piece-big-brother = Bro
    .elder-brother = { $Word }
piece-little-brother = Bro
    .younger-brother = { $Word }
piece-big-sister = Sis
    .elder-sister = { $Word }
piece-little-sister = Sis
    .younger-sister = { $Word }
mode-campaign = Campaign
campaign-level = Level { $n }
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
chapter-1-short = Porch
chapter-2-short = Veranda
chapter-3-short = Kitchen
chapter-4-short = Tea Room
chapter-5-short = Courtyard
chapter-6-short = Long Gallery
chapter-7-short = Great Hall
chapter-8-short = Storehouse
chapter-9-short = Inner Chamber
chapter-10-short = Sealed Room
tab-own = Your levels
own-level = No. { $n }
own-levels-empty = Build your own board and find out right away if it can be solved. Levels you save show up here.
open-editor = Open the editor
editor = Editor
editor-optimum = BEST POSSIBLE
editor-no-daughter = Place the daughter
    .daughter = Place { $word }
editor-solved = She's already there
    .daughter = { $Word } is already there
editor-solving = Solving…
editor-unsolvable = Unsolvable
editor-too-big = Too big to solve
editor-walled = A wall blocks the goal
editor-goals-overlap = Two goals overlap
editor-too-many-goals = A board can have up to 16 goals.
editor-size-limit = Each side can be 1 to 10 cells.
editor-rows = { $n ->
    [one] 1 row
   *[other] { $n } rows
}
editor-columns = { $n ->
    [one] 1 column
   *[other] { $n } columns
}
editor-fewer-rows = Fewer rows
editor-more-rows = More rows
editor-fewer-columns = Fewer columns
editor-more-columns = More columns
editor-tip-turn = { $device ->
    [touch] Tap a cell to place the piece. Select it again to rotate.
    [keyboard] Space places the piece. Select it again to rotate.
    [pad] A places the piece. Select it again to rotate.
   *[mouse] Click a cell to place the piece. Select it again to rotate.
}
editor-tip-draw = { $device ->
    [keyboard] Press Space on one empty cell after another to draw a piece.
    [pad] Press A on one empty cell after another to draw a piece.
   *[other] Drag across empty cells to draw a piece.
}
editor-tip-wall = { $device ->
    [touch] Tap or drag to build walls. Tap one to remove it.
    [keyboard] Space adds or removes a wall.
    [pad] A adds or removes a wall.
   *[mouse] Click or drag to build walls. Click one to remove it.
}
editor-tip-daughter = Pick a piece to be the daughter.
    .daughter = Pick a piece to be { $word }.
editor-tip-goal = Now pick where she needs to go.
    .daughter = Now pick where { $word } needs to go.
editor-tip = { $device ->
    [touch] Tap a cell to place a piece, or a piece to remove it. Drag to move one.
    [keyboard] Arrows move the cursor. Space adds or removes a piece.
    [pad] The D-pad moves the cursor. A adds or removes a piece.
   *[mouse] Click a cell to place a piece, or a piece to remove it. Drag to move one.
}
editor-tip-extra-goal = Pick another piece to add or remove its goal.
editor-tip-extra-place = Now pick where it needs to go.
editor-tip-rail = Pick a piece to put it on a rail. Pick it again to rotate the rail, and once more to remove it.
editor-no-room = That piece won't fit there.
editor-second-daughter = There can only be one daughter.
    .daughter = Only one piece can be { $word }.
editor-play = Play
editor-keep = Save
editor-delete = Delete
editor-kept = Saved
editor-deleted = Level deleted. Undo brings it back.
editor-clear = Clear
shape-daughter = Daughter
    .daughter = { $Word }
shape-upright = Upright piece
shape-flat = Flat piece
shape-single = Small piece
shape-l = L piece
shape-t = T piece
shape-any = Any shape
shape-wall = Wall
shape-goal = Goal
shape-extra-goal = Extra goal
shape-rail = Rail
notice-not-a-board = That isn't a valid board: { $cause }
spoken-daughter = Daughter
    .daughter = { $Word }
spoken-upright = Upright piece { $letter }
spoken-flat = Flat piece { $letter }
spoken-single = Small piece { $letter }
spoken-large = Large piece { $letter }, { $n } cells
spoken-bent = Bent piece { $letter }, { $n } cells
spoken-on-goal = { $what }, on the goal
spoken-on-goal-of = { $what }, on the goal of { $owner }
spoken-rail-across = { $what }, on a rail running left and right
spoken-rail-down = { $what }, on a rail running up and down
page-emblem-klotski = 娘

## Eight

eight-name = Eight
eight-goal = Slide the tiles into order, with the gap at the bottom right. Fewest moves and Fifteen give you just enough moves, so plan ahead! Run out and you retry the same board. Puzzles, Practice and Free play have no move limit, plus undo and hints. In a puzzle, any flower fits any flower's spot.
eight-mouse = Click a tile next to the gap to slide it in.
eight-touch = Tap a tile next to the gap, or swipe, to slide it in.
eight-pad = Slide tiles into the gap with the D-pad. LT resets the board and RT gives up.
eight-keys = Slide tiles into the gap with the arrows. R resets the board and G gives up.
eight-mode-original = Fewest moves
eight-original-blurb = 24 stages, and not a move to spare.
eight-goal-title = GOAL
eight-goal-note = { $n } of { $all } home
eight-tip = Plan ahead: no moves to spare!
eight-tip-review = Stuck? Review shows where you went wrong.
lesson-eight = The shortest way
eight-lesson-slide = Slide tiles into the gap to put them in order.
eight-lesson-arrows = { $device ->
    [touch] Swipe to slide a tile.
    [pad] Press the D-pad to slide a tile that way.
    [keyboard] Press an arrow key to slide a tile that way.
   *[mouse] Click a tile, or slide it with an arrow key.
}
eight-lesson-shortest = Every move counts. Plan all four first.
lesson-eight-cycle = Rotating three tiles
eight-lesson-cycle = Go once round a square. Only those three tiles move.
eight-lesson-cycle-far = Move the gap to the square, rotate it, then retrace your steps.
lesson-eight-last-two = Finishing a row
eight-lesson-flowers = Flowers are all alike. Any flower fits any flower's spot.
eight-lesson-last-two = Put the 2 in the corner and the 3 below it, then roll both in.
lesson-eight-swap = Swaps come in pairs
eight-lesson-two-swaps = Each lap of a square moves three tiles. That's two swaps, never one.
eight-lesson-twins = Looks like one swap? There's a hidden one: the flowers swap too.
eight-cleared-detail = { $n } moves, none wasted
eight-failed = Out of moves
eight-failed-detail = Try this board again
eight-won = All clear!
mode-practice = Practice
mode-fifteen = Fifteen
eight-fifteen-blurb = 20 stages on a 4×4 board, and not a move to spare.
eight-practice-blurb = Pick how many moves the board takes. Undo, hints and a coach are on hand, with no move limit.
eight-free = Free play
eight-free-blurb = Any 4×4 board at your own pace, with undo and hints.
eight-depth = Depth { $n }
eight-solved = Solved!
eight-tip-practice = Put the tiles in order. You can undo any move.
eight-puzzle = Puzzle { $n }
eight-puzzle-blurb = Learn one trick at a time.
eight-flower = flower
eight-tip-flowers = The flowers look alike. If two numbers end up swapped, swap the flowers too.
eight-puzzle-1 = Three-Way Turn
eight-puzzle-1-idea = Go round one square and its three tiles trade places.
eight-puzzle-2 = Pass It On
eight-puzzle-2-idea = Two squares share the middle. Rotate one, then the other.
eight-puzzle-3 = Round the Bend
eight-puzzle-3-idea = Bend the top row into a square, rotate it, then bend it back.
eight-puzzle-4 = The Parade
eight-puzzle-4-idea = The outer tiles are already in line. March them round the 5.
eight-puzzle-5 = Jump the Queue
eight-puzzle-5-idea = The 1 is out of line. Cut through the middle, then march home.
eight-puzzle-6 = Early Bird
eight-puzzle-6-idea = The 3 is too early. Let it wait in the middle as the line goes by.
eight-puzzle-7 = Two Together
eight-puzzle-7-idea = Park the 2 in the corner with the 3 below it, then roll both in.
eight-puzzle-8 = Wrong Way Round
eight-puzzle-8-idea = Split up the 3 and the 2 first. Then bring them in together.
eight-puzzle-9 = On Its Side
eight-puzzle-9-idea = A column works like a row. Bring the 4 and the 7 in together.
eight-puzzle-10 = Twin Blossoms
eight-puzzle-10-idea = Two tiles never swap alone. To swap 7 and 8, swap the flowers too.
eight-puzzle-11 = Far Away
eight-puzzle-11-idea = The 7 and 8 can only swap if those far-off flowers do too.
eight-puzzle-12 = Looking Glass
eight-puzzle-12-idea = Two swaps cancel out, so this time the flowers stay put.
eight-tip-free = { $device ->
    [touch] Tap any tile in line with the gap.
    [keyboard] Arrows slide a tile into the gap.
    [pad] The D-pad slides a tile into the gap.
   *[mouse] Click any tile in line with the gap.
}
eight-tip-building = Setting up the solver, just this once. Keep playing!
hud-solver-depth = MOVES NEEDED
eight-tip-searching = Finding the shortest solution…
hud-solver = SOLVER
page-emblem-eight = 8

## Gems

gems-name = Gems
gems-goal = Swap adjacent gems to match three or more in a row or column. Each gem scores 10, and cascades score double, then triple, and so on. In Journey, Arcade and Zen, longer matches and L or T shapes make specials. Swap two specials for a combo! In Puzzles, no new gems fall: clear them all before your moves run out. You can slide gems sideways into gaps.
gems-mouse = Drag a gem onto its neighbour, or click one, then the other.
gems-touch = Drag a gem onto its neighbour, or tap one, then the other.
gems-pad = Move with the D-pad. Press A to pick a gem, then a direction to swap it. Y shows a hint.
gems-keys = Move with the arrows. Press Space to pick a gem, then an arrow to swap it. H shows a hint, and the coach (C) shows the best swap.
gems-mode-classic = 30 moves
gems-mode-original = Free swap
gems-classic-blurb = Score big in 30 moves. Every swap must match.
gems-original-blurb = Swap freely for as long as you like. Not ranked.
gems-tip = Swap gems to match three or more.
gems-tip-no-match = No match. That didn't cost you a move.
gems-tip-resting = Too many misses! Swaps locked for a moment.
gems-coach = BEST SWAP
gems-tip-no-hint = No single swap makes a match.
gems-tip-reshuffled = No matches left, so the gems were shuffled.
gems-over = Well played!
gems-arcade-blurb = Two minutes, a big board, and blasters and bombs galore.
gems-tip-start = The clock starts on your first swap.
gems-tip-arcade = Match four, five, an L or a T for a special. Swap two for a combo!
gems-tip-no-line = No match there.
gems-tip-blaster = A blaster! Match it to fire along its arrows.
    .blaster = { $Word }! Match it to fire along its line.
gems-tip-bomb = A bomb! Match it to blow up the gems around it.
    .bomb = { $Word }! Match it to blow up the gems around it.
gems-tip-clearer = A colour bomb! Swap it with a gem to clear that colour.
    .clearer = { $Word }! Swap it with any gem to clear that colour.
gems-blaster = Blaster: match 4
    .blaster = { $Word }: match 4
gems-blaster-note = Clears its row or column
gems-bomb = Bomb: match L or T
    .bomb = { $Word }: match L or T
gems-bomb-note = Clears nearby gems
gems-clearer = Colour bomb: match 5
    .clearer = { $Word }: match 5
gems-clearer-note = Clears one colour
gems-tip-time-up = Time's up! Leftover specials go off.
mode-journey = Journey
gems-journey-blurb = 48 stages. Hit the goals before your moves run out.
gems-zen-blurb = Endless play with specials. Not ranked.
gems-stage = Stage { $n }: { $name }
gems-out-of-moves = Out of moves
hud-goals = GOALS
hud-goals-left = STILL NEEDED
hud-moves-spare = MOVES TO SPARE
gems-goal-round = Tourmalines
    .gem-round = { $Word }
gems-goal-square = Sapphires
    .gem-square = { $Word }
gems-goal-triangle = Amethysts
    .gem-triangle = { $Word }
gems-goal-diamond = Rubies
    .gem-diamond = { $Word }
gems-goal-hexagon = Emeralds
    .gem-hexagon = { $Word }
gems-goal-star = Topazes
    .gem-star = { $Word }
gems-goal-leaf = Gold leaf
    .gold-leaf = { $Word }
gems-goal-charms = Charms
    .charm = { $Word }
gems-goal-cages = Cages
    .cage = { $Word }
gems-goal-crates = Crates
    .crate = { $Word }
gems-tip-collect = Match or blast the gems shown under Goals.
gems-tip-leaf = Match on gold leaf to collect it.
    .gold-leaf = Match on top of { $word } to clear the spot.
gems-tip-charm = Clear the gems under a charm to drop it to the bottom.
    .charm = Clear the gems under { $word } to drop them to the bottom.
gems-tip-cage = Caged gems can't move. Match them to break the cage.
    .cage = Gems in { $word } can't move. Match them to set them free.
gems-tip-crate = Match next to a crate to break it.
    .crate = Match next to { $word } to break them.
gems-tip-finale = Spare moves turn into bonus points and blasters!
    .blaster = Spare moves go off for bonus points!
lesson-gems = Gems
gems-lesson-three = Swap two gems to match three.
gems-lesson-four = Match four to make a special.
gems-lesson-blaster = Match the special to set it off.
gems-lesson-pair = Now swap two specials for a combo!
lesson-gems-leaf = Gold leaf
    .gold-leaf = { $Word }
gems-lesson-leaf = Match on gold leaf to collect it.
    .gold-leaf = Match on top of { $word } to clear the spot.
lesson-gems-cages = Cages
    .cage = { $Word }
gems-lesson-cage = Caged gems can't move. Bring the match to them.
    .cage = Gems in { $word } can't move. Bring the match to them.
lesson-gems-crates = Crates
    .crate = { $Word }
gems-lesson-crate = Match next to crates to break them.
    .crate = Match next to { $word } to break them.
lesson-gems-bands = Banded crates
    .crate = Strong { $word }
gems-lesson-bands = Banded crates take two hits to break.
    .crate = These take two hits to break.
lesson-gems-charms = Charms
    .charm = { $Word }
gems-lesson-charm = Clear a path to drop the charm to the bottom.
    .charm = Clear a path to drop { $word } to the bottom.
spoken-charm = Charm
    .charm = { $Word }
spoken-inlay = Wall
spoken-crate = Crate
    .crate = { $Word }
spoken-banded-crate = Banded crate
    .crate = Strong { $word }
spoken-caged = { $what } in a cage
    .cage = { $what } in { $word }
spoken-on-leaf = { $what } on gold leaf
    .gold-leaf = { $what } on { $word }
gems-stage-1 = First Light
gems-stage-2 = Sparklers
gems-stage-3 = Gold Leaf
gems-stage-4 = The Fan
gems-stage-5 = Fireworks
gems-stage-6 = The Birdcage
gems-stage-7 = Moon Window
gems-stage-8 = Temple Gate
gems-stage-9 = The Storehouse
gems-stage-10 = Buried Gold
gems-stage-11 = The Lucky Charm
gems-stage-12 = Hourglass
gems-stage-13 = Iron Bands
gems-stage-14 = The Gilded Drawer
gems-stage-15 = Six Colours
gems-stage-16 = The Well
gems-stage-17 = Chequered Cloth
gems-stage-18 = Festival Night
gems-stage-19 = Twin Towers
gems-stage-20 = The Butterfly
gems-stage-21 = Behind Bars
gems-stage-22 = The Powder Keg
gems-stage-23 = Plum Blossom
gems-stage-24 = The Staircase
gems-stage-25 = Three Wishes
gems-stage-26 = The Lattice
gems-stage-27 = Stepping Stones
gems-stage-28 = The Treasure Ship
gems-stage-29 = The Keep
gems-stage-30 = Rainbow Bridge
gems-stage-31 = The Waterfall
gems-stage-32 = The Spinning Top
gems-stage-33 = Lantern Parade
gems-stage-34 = The Rock Garden
gems-stage-35 = The Secret Drawer
gems-stage-36 = Two Wells
gems-stage-37 = The Pinwheel
gems-stage-38 = Golden Pavilion
gems-stage-39 = The Aviary
gems-stage-40 = The Mountain Pass
gems-stage-41 = The Folding Screen
gems-stage-42 = The Moat
gems-stage-43 = Grand Fireworks
gems-stage-44 = The Helmet
gems-stage-45 = The Pilgrimage
gems-stage-46 = The Vault
gems-stage-47 = Night of Stars
gems-stage-48 = The Heart of the Box
gems-puzzle-blurb = Clear every gem in just a few moves. No refills!
gems-puzzle-title = Puzzle { $n }: { $name }
gems-tip-puzzle = Clear every gem in { $n ->
    [one] one move.
   *[other] { $n } moves.
}
gems-tip-upwards = Gems slide sideways into gaps, never up.
gems-tip-out-of-swaps = Out of moves! Undo or restart and try again.
gems-tip-stranded = Too few circled gems left to match. Undo and try another way.
gems-tip-nothing-moves = Nothing can move. Undo and try another way.
gems-tip-hint = Try the circled move. It leads to a win.
gems-tip-astray = You can't clear the board from here. Undo { $n ->
    [one] one move.
   *[other] { $n } moves.
}
gems-adds = { $n ->
    [one] +1 move
   *[other] +{ $n } moves
}
gems-cleared = All clear!
gems-wrong-turns = { $n ->
    [0] Perfect! Right first time.
    [one] Includes one extra move for a backtrack.
   *[other] Includes { $n } extra moves for backtracks.
}
gems-slide = Slide
gems-slide-note = Sideways into a gap
gems-set-blaster = Blaster
    .blaster = { $Word }
gems-cage-note = Can't move or fall
gems-crate-note = Match next to them
lesson-gems-puzzle = Puzzles
gems-lesson-clear = No new gems fall here. Clear them all!
gems-lesson-slide = Slide a gem sideways into a gap. That costs a move too.
lesson-gems-blasters = Blasters
    .blaster = { $Word }
gems-lesson-sweep = Match the special to clear its whole row.
gems-lesson-cross = Swap two together to clear a row and a column.
gems-puzzle-1 = First Fall
gems-puzzle-1-idea = Make one match, and the gems above fall into another.
gems-puzzle-2 = Dominoes
gems-puzzle-2-idea = Stack the gems so one swap sets off three matches.
gems-puzzle-3 = Fool's Gold
gems-puzzle-3-idea = The flashiest cascade is a trap. Start small.
gems-puzzle-4 = Step Aside
gems-puzzle-4-idea = A gem can slide sideways into a gap. Use both ledges.
gems-puzzle-5 = A Quiet Move
gems-puzzle-5-idea = A slide that clears nothing can set up everything.
gems-puzzle-6 = The Tablecloth
gems-puzzle-6-idea = Whip a gem out from underneath and its column drops.
gems-puzzle-7 = Five Stars
gems-puzzle-7-idea = All five have to go together. Match three and two get stranded.
gems-puzzle-8 = The Latecomer
gems-puzzle-8-idea = Four are ready, but don't forget the fifth. Fetch it first.
gems-puzzle-9 = Half and Half
gems-puzzle-9-idea = Five in a row is tempting, but you've got six. Make two threes.
gems-puzzle-10 = Clean Sweep
gems-puzzle-10-idea = A blaster clears its whole row, even gems with no match.
gems-puzzle-11 = Ground Floor
gems-puzzle-11-idea = The blaster's in the wrong row. Let it fall before you fire.
gems-puzzle-12 = Star-Crossed
gems-puzzle-12-idea = Neither blaster has a match. Bring the two together.
gems-puzzle-13 = The Birdcage
gems-puzzle-13-idea = A caged gem stays put. Bring the match to it.
gems-puzzle-14 = Not Yet
gems-puzzle-14-idea = The cage is holding something up. Don't open it first.
gems-puzzle-15 = Under the Eaves
gems-puzzle-15-idea = Cages never fall, so there's room underneath.
gems-puzzle-16 = Special Delivery
gems-puzzle-16-idea = The crate has to go too. Make a match next to it.
gems-puzzle-17 = The Storehouse
gems-puzzle-17-idea = Break the crates on one side, and save a match for the rest.
gems-puzzle-18 = Keystone
gems-puzzle-18-idea = That crate makes a handy shelf. Break it last.
gems-puzzle-19 = Avalanche
gems-puzzle-19-idea = Two simple matches, then it all comes tumbling down.
gems-puzzle-20 = Round the Corner
gems-puzzle-20-idea = Five of a kind don't have to be in a straight line.
gems-puzzle-21 = Two Pagodas
gems-puzzle-21-idea = With this much room, sliding beats swapping.
gems-puzzle-22 = Snowball
gems-puzzle-22-idea = Stick to one spot and let the gems come to you.
gems-puzzle-23 = The Mountain Path
gems-puzzle-23-idea = Start high on the slope and leave the bottom for later.
gems-puzzle-24 = Packed Lunch
gems-puzzle-24-idea = No gaps to play with. Count each colour before you start.
gems-puzzle-25 = The Chimney
gems-puzzle-25-idea = This blaster fires upwards. Put the strays in its path.
gems-puzzle-26 = Fireworks
gems-puzzle-26-idea = One blaster can set off another.
gems-puzzle-27 = Two Shots
gems-puzzle-27-idea = It's tempting to swap them, but fire them one at a time.
gems-puzzle-28 = Jailbreak
gems-puzzle-28-idea = One caged gem has no match. Only a blast can free it.
gems-puzzle-29 = Take Aim
gems-puzzle-29-idea = A blaster slides like any other gem.
gems-puzzle-30 = In the Rafters
gems-puzzle-30-idea = No match can reach those crates. Send the blaster down.
gems-puzzle-31 = Gatekeepers
gems-puzzle-31-idea = Two cages, and each one needs its own move.
gems-puzzle-32 = The Castle
gems-puzzle-32-idea = Sort out the roof before you break the walls.
gems-puzzle-33 = Three by Three
gems-puzzle-33-idea = Nine of a kind, and big matches everywhere. Stick to threes.
gems-puzzle-34 = The Valley
gems-puzzle-34-idea = Along the way, you'll need a move that clears nothing.
gems-puzzle-35 = The Long View
gems-puzzle-35-idea = Five moves, and only one way through.
gems-puzzle-36 = The Treasure House
gems-puzzle-36-idea = Start at the edges and save the cascade for last.
spoken-gem = { $n ->
    [0] Round gem
    [1] Square gem
    [2] Triangle gem
    [3] Diamond gem
    [4] Hexagon gem
   *[5] Star gem
}
spoken-row = { $what } with a row blaster
    .blaster = { $what }, { $word } along its row
spoken-column = { $what } with a column blaster
    .blaster = { $what }, { $word } along its column
spoken-bomb = { $what } with a bomb
    .bomb = { $what }, { $word }
spoken-clearer = Colour bomb
    .clearer = { $Word }
page-emblem-gems = 宝

## Maze

hud-lives = LIVES
hud-next-shift = NEXT SHIFT
maze-name = Maze
maze-goal = Eat every dot and dodge the spirits. You have five lives. Every few seconds the maze shifts: glass walls sink and new walls rise from the stripes, but never under anyone. In Clockwork and Arcade, a power dot lets you catch the spirits for a while. In Clockwork, only a few walls move, and you score when one rises between you and a spirit.
maze-mouse = Move the mouse to show the direction buttons, or swipe across the maze.
maze-touch = Swipe across the maze, or tap the direction buttons. One swipe can take several corners.
maze-pad = Steer with the D-pad or left stick. You can press a little before the corner.
maze-keys = Steer with the arrows or WASD. You can press a turn up to two junctions early.
maze-original-blurb = Five lives, and a new maze every three seconds.
maze-mode-original = Dots only
maze-tip = Glass blocks you until it sinks. You can cross stripes.
maze-legend = AT THE SHIFT
maze-closes = Closes
maze-opens = Opens
maze-stays = Stays
maze-caught = Caught!
maze-lives-left = { $n ->
    [one] One life left
   *[other] { $n } lives left
}
maze-over = Game over
hud-multiplier = MULTIPLIER
hud-power = POWER
maze-arcade-blurb = Power dots, big bonuses and a growing maze.
maze-tip-arcade = Eat dots in a row to build your multiplier.
maze-tip-power = Catch the spirits! Each is worth double the last.
maze-tip-fading = Your power's running out!
maze-tip-chase = Red's awake! It comes straight for you.
maze-tip-ambush = Pink's awake! It aims ahead to cut you off.
maze-tip-flank = Cyan's awake! It closes in from the side opposite Red.
maze-tip-wander = Orange is awake! It just wanders about.
mode-clockwork = Clockwork
maze-clockwork-blurb = Eat dots to speed up, and shut the spirits out with moving walls.
maze-tip-clockwork = Put stripes between you and a spirit just before the shift.
maze-tip-shut-out = Shut out! The next one's worth more.
maze-tip-last-shut-out = Shut out! That's all the bonuses for this stage.
maze-tip-idle-shut-out = Shut out! Keep moving to earn the points.
maze-stage = Stage { $n }: { $name }
maze-courtyard = Courtyard
maze-avenues = Avenues
maze-keep = The Keep
maze-storm = Storm
maze-banquet = Banquet
maze-tip-avenues = Three long avenues never close. Build up speed on them!
maze-tip-keep = The keep has only four gates. Don't get cornered inside.
maze-tip-storm = The walls shift twice as often. Watch the stripes!
maze-tip-banquet = Eight power dots. Time to go hunting!
mode-trial = Trials
maze-trial-blurb = One minute, one goal, and walls with a pattern.
hud-aim-dots = DOTS EATEN
hud-aim-unbroken = DOTS IN A ROW
hud-aim-shut-out = SHUT OUT
hud-aim-at-once = ALL AT ONCE
hud-aim-catch = CAUGHT
maze-aim-dots = Eat every dot in under a minute.
maze-aim-shut-out = Shut a spirit out { $n } times. Cross the stripes just before a shift.
maze-run-broken = Streak broken!
maze-walled-off = Walled off!
maze-power-spent = Out of power!
maze-try-again = Back to the start
maze-trial-1 = Open Sesame
maze-trial-1-idea = Eat every dot. The glass walls will sink to let you in.
maze-trial-2 = Visiting Hours
maze-trial-2-idea = Each corner opens just once. Be there before the glass sinks.
maze-trial-3 = Closing Time
maze-trial-3-idea = The corners close for good. Head for the stripes first.
maze-trial-4 = Slam the Door
maze-trial-4-idea = Let Red get close, then cross the stripes just before the shift.
maze-trial-5 = Two Birds, One Wall
maze-trial-5-idea = Lure both spirits into one lane and shut them out together.
maze-trial-6 = Safe Room
maze-trial-6-idea = Let all three close in, then shut yourself in the middle.
maze-trial-7 = One Stroke
maze-trial-7-idea = Eat every dot without crossing a bare spot. Plan before you move.
maze-trial-8 = Worth the Wait
maze-trial-8-idea = Finish each room at its glass door. Waiting won't end a streak.
maze-trial-9 = Leave It for Later
maze-trial-9-idea = Cross the stripes while you can, and come back for the rest.
maze-trial-10 = Turn the Tables
maze-trial-10-idea = Let both spirits get close, then eat the power dot and catch them.
maze-trial-11 = Follow the Leader
maze-trial-11-idea = Save the power dot until all three are on your tail, then turn round.
maze-trial-12 = No Way Out
maze-trial-12-idea = The vault opens as the doors shut. Get all four inside.
maze-clockwork-stages = Clockwork stages
maze-arcade-stages = Arcade stages
maze-tab-clockwork = Chase
maze-stages-blurb = Start from any stage you've reached.
maze-clockwork-from = Clockwork { $n }
maze-arcade-from = Arcade { $n }
lesson-maze = Maze
maze-lesson-steer = Steer! You'll keep going until you hit a wall.
maze-lesson-dots = Eat every dot to clear a stage.
maze-lesson-shift = On each shift, stripes become walls and glass sinks.
maze-lesson-power = Spirits catch you, unless you eat a power dot first!
maze-lesson-shut-out = Cross the stripes to shut the spirit out.
lesson-maze-unbroken = In one stroke
maze-lesson-unbroken = Go from dot to dot. Hit a bare spot and you start again.
page-emblem-maze = 迷

## Ten

hud-sum = SUM
ten-name = Ten
ten-goal = Pick any tiles that add up to 10 to clear them. Go over and they drop back. You have 30 seconds from your first pick, and the clock stops between boards. Rush rewards big groups and quick combos. Zen has no clock. In Puzzles, clear the whole board: picks must be adjacent, tiles fall, and flip tiles turn over each time they fall.
ten-mouse = Click tiles to pick them, or drag across them. Click one again to put it back.
ten-touch = Tap tiles to pick them, or drag across them. Tap one again to put it back.
ten-pad = Move with the D-pad and press A to pick a tile. Press A on it again to put it back.
ten-keys = Type a number to pick that tile, or use the arrows and Space. Backspace puts the last one back. A wrong number locks the number keys until you stop typing for a moment.
ten-original-blurb = How many 10s can you make in 30 seconds?
ten-mode-original = 30 seconds
ten-tab-rush = Time attack
ten-tip = Pick tiles that add up to 10.
ten-tip-start = Pick tiles that add up to 10. The clock starts on your first pick.
ten-tip-over = Oops, that's over 10!
ten-tip-rescued = No 10s left, so here are some new tiles.
ten-tip-pairs-only = New tiles! Only pairs score for the rest of this board.
ten-to-go = { $n } to go
ten-made = Ten!
mode-rush = Rush
mode-zen = Zen
hud-chain = COMBO
ten-rush-blurb = Big groups and cleared boards add time. Be quick to build a combo.
ten-zen-blurb = Endless play, no clock. Not ranked.
ten-tip-rush = Big groups add time. Clear the board for more, plus 1,000 points!
ten-tip-drift = The tiles are drifting! Picked ones stay put.
ten-tip-zen = Pick tiles that add up to 10. Take your time.
ten-cleared-zen = New tiles coming up
ten-tip-typing = Number keys locked. Stop typing until the tiles light up.
mode-puzzle = Puzzles
ten-puzzle-blurb = Clear the board. Picks must touch, and tiles fall.
ten-puzzle = Puzzle { $n }
ten-named = Twists and Turns
ten-puzzle-61 = Good Neighbours
ten-puzzle-61-idea = Make 10 with adjacent tiles, and leave none behind.
ten-puzzle-62 = Fussy Nines
ten-puzzle-62-idea = Big numbers have few partners. Don't use them up!
ten-puzzle-63 = Three's Company
ten-puzzle-63-idea = Every pair in sight is a trap. Start with three tiles.
ten-puzzle-64 = Drop In
ten-puzzle-64-idea = Clear what's under a tile to drop it next to its partner.
ten-puzzle-65 = Waterfall
ten-puzzle-65-idea = Each 10 drops the next one into place.
ten-puzzle-66 = Hold the Floor
ten-puzzle-66-idea = A fall can split up a 10. Clear the high ones before the floor goes.
ten-puzzle-67 = Flip Side
ten-puzzle-67-idea = The flip tile turns over when it falls. You need its other side.
ten-puzzle-68 = Back to Back
ten-puzzle-68-idea = The two flip tiles make 10 with their hidden sides.
ten-puzzle-69 = Stay as You Are
ten-puzzle-69-idea = One flip tile has to turn over. The other mustn't fall at all.
ten-puzzle-70 = There and Back
ten-puzzle-70-idea = Drop a flip tile twice and it's back to its first side.
ten-puzzle-71 = One Long Drop
ten-puzzle-71-idea = A long fall is still one flip. Clear both supports at once.
ten-puzzle-72 = One, Two, Three
ten-puzzle-72-idea = One flip tile must fall once, one twice, and one three times.
ten-flip = Flip tile
ten-flip-effect = Turns over each time it falls.
ten-spoken-flip = { $n }, with { $back } on its back
ten-tip-flip = Clear the board. Flip tiles turn over each time they fall.
ten-tip-puzzle = Make 10 with adjacent tiles. Clear the board.
ten-tip-openings = Clear the board. { $n ->
    [one] Only 1 of { $all } opening moves can win.
   *[other] Only { $n } of { $all } opening moves can win.
}
ten-tip-out-of-reach = Adjacent tiles only, no diagonals. Undo puts one back.
ten-tip-stuck = No 10s left. Undo and try another order.
ten-tip-hint = Try the circled tiles. They lead to a win.
ten-tip-astray = You can't clear the board from here. Undo { $n ->
    [one] one move.
   *[other] { $n } moves.
}
hud-winnable = WINNABLE
hud-winnable-yes = Yes
hud-winnable-no = No
hud-winnable-undo = undo { $n }
ten-emptied = All clear!
hud-wrong-turns = BACKTRACKS
ten-wrong-turns = { $n ->
    [0] Perfect! Right first time.
    [one] One backtrack (an undo or a restart).
   *[other] { $n } backtracks (undos and restarts).
}
lesson-ten = Making 10
ten-lesson-pairs = Pick two tiles that add up to 10.
ten-lesson-groups = Three or more tiles can make 10 too.
ten-lesson-drag = { $device ->
    [keyboard] You can also type a tile's number.
    [pad] Now make 10 with all four.
   *[other] Or drag across them in one go.
}
lesson-ten-puzzle = Clearing the board
ten-lesson-touch = In a puzzle, you can only pick adjacent tiles.
ten-lesson-fall = Tiles fall into the gaps and meet new neighbours.
ten-lesson-order = Order matters. Don't leave a tile stranded!
lesson-ten-flip = The flip tile
ten-lesson-flip = A flip tile turns over when it falls. Its tag shows what's on the back.
ten-lesson-flip-far = It only flips once, however far it falls.
ten-lesson-flip-twice = Drop it twice and it's back to its first side.
spoken-picked = { $what }, picked
page-emblem-ten = 十
