### A language is one file like this, named after its code. English stands in for any message
### that it lacks.

## The language

# Its own name, under its code, and any other words that settings and --lang accept for it.
language-en = English
language-spellings = 英語
# Another language goes by its own name unless it is named here.
language-ja = Japanese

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
clock-stopped = The clock is stopped
resume = Resume
unsaved-title = Not saved yet
unsaved-detail = Your latest moves or scores cannot be written, and will be lost if you quit now. If the disk is full, make some room and try again.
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

home-new = New: a one-minute lesson
saved-runs = { $n } saved runs
saved-runs-title = Saved runs
saved-run-delete = Delete
saved-run-deleted = Deleted
saved-try-deleted = Deleted. This ends your first try.
take-back = Undo
in-progress = In progress
in-progress-at = Saved: { $progress }
gears-won = { $n } of { $all } gears
gears-none = A medal adds a gear to the machine
gears-left = { $n ->
    [0] The crane is awake
    [one] One more wakes the crane
   *[other] { $n } more wake the crane
}
gear-for-medal-bronze = Next gear from { $game }: win any medal
gear-for-medal-silver = Next gear from { $game }: win { $all } silver medals ({ $n } so far)
gear-for-medal-gold = Next gear from { $game }: win { $all } gold medals ({ $n } so far)
gear-new = A new gear!
gear-count = { $n } of { $all }
gear-all = { $game } has given all three of its gears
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
box-drawer-finished = You have finished { $n } of its { $all } compartments.
box-locked = Locked. Finish { $needed } in { $drawer } to open it: { $n } to go.
box-outlook = Finish { $n } more to open { $drawer }.
box-outlook-lid = Finish { $n } more to open the lid.
box-next = Next puzzle
box-turn-key = Turn the key
box-opened = { $drawer } is open!
box-ending-again = Lift it to see the ending again.
box-ending = The Box is open!
box-letter-1 = So you found the last lock! I built every drawer myself, and I listened as you worked your way down.
box-letter-2 = You came for treasure? It is that fan, and you made it. All I have to offer is tea.
box-letter-some = I saved you a few puzzles, so do come back. Thank you for playing!
box-letter-all = And you solved every last one. The Box is yours now. Thank you for playing!
box-tally = { $medal }: { $n }

## Beside the board

tool-undo = Undo
tool-redo = Redo
tool-hint = Hint
tool-hint-question = Take a hint?
tool-hint-warning = It shows you a move, but the run will earn no medal and will not be ranked.
hint-cost = A run with a hint earns no medal, and is not ranked.
ready = Ready
ready-detail = Steer to begin
count-in = Get ready
tool-restart = Restart
tool-restart-question = Start again?
tool-restart-warning = This run ends here. Any ranked score that it has reached is kept.
tool-restart-stage = Restart stage
tool-restart-stage-question = Restart this stage?
tool-restart-stage-warning = The same board returns, and the clock keeps its time.
tool-start-over = Restart
tool-start-over-question = Start again?
tool-start-over-warning = Everything returns to its place. Like an undo, this counts as one wrong turn.
tool-show-solution = Show solution
tool-show-solution-question = Show a solution?
tool-show-solution-warning = You can take over at any move, but the run will not be ranked.
tool-give-up = Give up
tool-give-up-question = Give up?
tool-give-up-warning = The solution is shown and the run ends. Cleared stages still count.
tool-skip = Skip
tool-hold = Pause
tool-proceed = Play
tool-step-back = Step back
tool-step = Step on
tool-take-over = Take over
tool-pause = Pause
tool-menu = Menu
tip-solution = This is a shortest solution.
hud-moves = MOVES
hud-moves-left = MOVES LEFT
hud-time = TIME
hud-total-time = TOTAL TIME
hud-score = SCORE
hud-stage = STAGE
hud-stages = STAGES CLEARED
best-possible = best possible { $n }
best-score = best { $n }
out-of = of { $n }
stage = Stage { $n }
stage-of = Stage { $n } of { $all }
stage-cleared = Cleared!
praise-splendid = Splendid!
praise-dazzling = Dazzling!
praise-masterful = Masterful!
praise-perfect = Perfect!
stage-next = On to stage { $n }
own-board = Your own board
tip-hint = This move is on a shortest route.
points = Score { $n }
move-count = { $n ->
    [one] { $n } move
   *[other] { $n } moves
}
tool-stop = Stop

## The coach

tool-coach = Coach
tool-coach-question = Call the coach?
tool-coach-warning = It helps you with every move, but the run will not be ranked.
tool-review = Review
tool-review-question = Review your last try?
tool-review-warning = It gives part of the answer away. Stages already cleared stay ranked, but later ones will not be.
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
review-first-slip = Your next move left every shortest route. The arrow stays on one.
review-end = { $n ->
    [0] You reached the goal.
   *[other] From here the goal is { $n } away.
}
review-earlier = Previous mistake
review-later = Next mistake
review-play-on = Play on from here

## Results

run-over = Run over
time-up = Time's up
play-again = Play again
next-level = Next level
result-best = { $place }: a new personal best!
result-place = { NUMBER($n, type: "ordinal") ->
    [one] { $n }st
    [two] { $n }nd
    [few] { $n }rd
   *[other] { $n }th
} place
finale-stages = Finale: all { $n } stages are cleared!
finale-set = Finale: that was the last of { $set }!
finale-some = Finale of { $set }: medals in { $n } of { $all } levels
finale-all = Finale of { $set }: medals in all { $all } levels!
rankings-name = What name should your runs go under?
result-too-long = Too long to be ranked
result-assisted = Assisted, so not ranked
result-practice = Only a first try without help is ranked
result-early = This day has not begun, so not ranked
daily-help-warning = Later runs of this day’s puzzle will not be ranked.
outcome-solved = { $n ->
    [one] { $n } move
   *[other] { $n } moves
} • { $time }
outcome-ladder = stage { $n } • { $time }
rankings-hint = Choose a run to watch it.
rankings-daily-hint = Once you watch a run, your later ones are not ranked.
earlier-rules = { $table } (old rules, v{ $n })
rankings-local = ON THIS COMPUTER
rankings-shared = SHARED
rankings-empty = No runs yet.
rankings-loading = Loading…
rankings-offline = The server cannot be reached. Your runs will be sent when it is back.
rankings-unreadable = The scores cannot be read.
replay-of = A run by { $player }
replay-speed = Speed ×{ $n }
replay-back = Back 5 s
replay-forward = Forward 5 s
replay-position = Position
replay-open = Open a replay…
replay-files = Replays
result-excess = { $n ->
    [0] Perfect: it cannot be done in fewer.
    [one] One move more than the best possible.
   *[other] { $n } moves more than the best possible.
}

## Races

race = Race
race-choose = Race a rival
race-file = A friend’s replay…
race-ranked = Ranked
race-assisted = Assisted
rival-own-best = Your best
rival-medal-bronze = Tea Doll
rival-medal-bronze-blurb = Plays for bronze, and takes her time
rival-medal-silver = Scribe
rival-medal-silver-blurb = Plays for silver, with a steady hand
rival-medal-gold = Archer
rival-medal-gold-blurb = Plays for gold, and seldom misses
race-terms-own = Race your own moves. The run is ranked, so the lead goes by moves and time alone.
race-terms-fresh = You both get a fresh deal. The run is ranked, so your rival keeps any solution out of sight.
race-terms-solution = You see every move that your rival makes, so the run earns no medal and is not ranked.
race-terms-seen = You have seen this deal before, so the run earns no medal and is not ranked.
race-terms-old-rules = That run was played under old rules, so this one earns no medal and is not ranked.
race-terms-daily = This race gives the day’s puzzle away. Neither it nor any later run of the puzzle will be ranked.
race-terms-practice = This day’s puzzle is for practice now, so the run is not ranked.
race-terms-file = Race a replay that a friend has sent you. You can also drop its file here.
race-you = You
race-rival = Rival
race-warming-up = Your rival is warming up…
race-cleared = { $n } cleared
race-level = Neck and neck
race-won = You won the race!
race-won-narrowly = You won the race by a hair!
race-lost = Your rival won this one.
race-lost-narrowly = Your rival won by a hair.
race-tied = A dead heat!
race-ahead-moves = { $n ->
    [one] You lead by one move
   *[other] You lead by { $gap } moves
}
race-ahead-stages = { $n ->
    [one] You lead by one stage
   *[other] You lead by { $gap } stages
}
race-ahead-points = { $n ->
    [one] You lead by one point
   *[other] You lead by { $gap } points
}
race-ahead-seconds = { $n ->
    [one] You lead by one second
   *[other] You lead by { $gap } seconds
}
race-behind-moves = { $n ->
    [one] You trail by one move
   *[other] You trail by { $gap } moves
}
race-behind-stages = { $n ->
    [one] You trail by one stage
   *[other] You trail by { $gap } stages
}
race-behind-points = { $n ->
    [one] You trail by one point
   *[other] You trail by { $gap } points
}
race-behind-seconds = { $n ->
    [one] You trail by one second
   *[other] You trail by { $gap } seconds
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
medal-solved-before = before
medal-won = is yours
medal-within = in { $n } moves
medal-any-solution = in any way
medal-clear-stage = at stage { $n }
medal-any-win = for a clear
medal-at = at { $n }
medal-fewer-moves = { $n ->
    [one] One move
   *[other] { $gap } moves
} fewer for { $medal }
medal-more-stages = { $n ->
    [one] One stage
   *[other] { $gap } stages
} more for { $medal }
medal-more-points = { $gap } more for { $medal }
new-best = A new best!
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
records-empty = Finish a run, and it will be plotted here.

## Lessons

lesson-step = Lesson { $n } of { $all }
lesson-keys = { $device ->
    [pad] The d-pad moves, and A chooses.
   *[keyboard] Arrows move, and Space chooses.
}
lesson-skip = Skip and play
lesson-take = Take the lesson
lesson-again = Not quite. Once more!
lesson-finished = That is all there is to it!

## Daily puzzles and codes

copy = Copy
paste = Paste
daily = Daily puzzles
daily-subtitle = Daily • { $detail }
daily-open = Not yet done
daily-streak = { $n ->
    [0] Start a streak today
    [one] 1-day streak
   *[other] { $n } days in a row
}
daily-streak-unit = day streak
daily-short = Daily
daily-done = Done
daily-count = { $n } of { $all } done
daily-copy = Copy the result
daily-result = the day's result
daily-course = The course
daily-classic = Classic dailies
daily-first-try = Your first try counts.
daily-any-try = Your best run counts.
daily-outlook = { $n ->
    [0] A gentle start to the week. Your first try counts.
    [1] A small step up from Monday. Your first try counts.
    [2] The week is warming up. Your first try counts.
    [3] Halfway up the hill. Your first try counts.
    [4] Now it gets tricky. Your first try counts.
    [5] A proper weekend challenge. Your first try counts.
   *[6] The hardest of the week. Your first try counts.
}
daily-next = Next puzzle
daily-card = Your card
daily-puzzles = The puzzles
daily-practise = Practise
daily-gold = Gold { $target }
daily-helped = Solved with help
daily-missed = Missed
daily-stars-unit = of { $n } stars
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
new-medium-blurb = Something to chew on, never the same twice.
new-hard = New hard puzzle
new-hard-blurb = As hard as a Sunday. There is always a way.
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
code-where = Every run offers its code when it is paused or over.
code-character = A code has no “{ $character }”.
code-too-long = This is too long to be a code.
code-mistyped = This code is unfinished or has a typing mistake.
code-unknown = This code is for a game that this version does not have.

## Themes

themes = Themes
themes-advice-copy = To install a pack, copy its folder into { $folder }
themes-advice = Or drop a photo, a shader or a pack on the window.
theme-name-base = Base
theme-name-lacquer = Lacquer
theme-name-neon = Neon
theme-name-paper = Paper
theme-name-pixel = Pixel
theme-name-pond = Pond
theme-param-red = { $name }: red
theme-param-green = { $name }: green
theme-param-blue = { $name }: blue
sheet-title = { $name }: { $own } of { $all } parts are its own
sheet-sprites = Sprites
sheet-pieces = Sprites for single pieces
sheet-colors = Colours
sheet-sounds = Sounds
sheet-shaders = Shaders
sheet-own = its own
sheet-inherited = from { $name }
sheet-default = left to the game
theme-in-use = In use
theme-built-in = Built in
theme-installed = Installed
theme-not-installed = From a path
theme-author = By { $text }
theme-release = Release { $text }
theme-license = Licence: { $text }
theme-more-params = More
theme-unusable = It cannot be used until its mistake is mended.
theme-update = Update
theme-remove = Remove
theme-remove-question = Delete this pack from your themes? Its files will be kept in the folder themes-old.
theme-delete = Delete
theme-keep = Keep
theme-broken = This pack has a mistake. Choose it to see where.
theme-new = New theme
theme-new-advice = Start from a picture or a shader. You can change the name and the colours afterwards.
theme-new-file = Choose a file…
theme-new-file-detail = A photo, a GIF, a shader or Shadertoy's JSON
theme-new-files = Pictures and shaders
theme-new-paste = Paste code
theme-new-paste-detail = GLSL from Shadertoy, or WGSL, that you have copied
theme-new-name = Pasted shader
theme-install = Install a pack…
theme-install-files = A pack's zip or its theme.toml
theme-edit = Edit
theme-edit-copy = Edit a copy
theme-edit-title = Edit the theme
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
server-remark = With a server, your name and your finished runs are sent to it.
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
gpu-system = System’s choice
gpu-integrated = Power saving
gpu-discrete = High performance
setting-interface-size = Interface size
setting-speed = Animation speed
setting-follow-system = Follow light and dark mode
setting-light-theme = Light theme
setting-dark-theme = Dark theme
setting-hide-clock = Hide the clock in puzzles
setting-reduced-motion = Reduced motion
comfort-remark = Reduced motion stops shaking, sparks and moving backgrounds. Nothing here changes the rules or the clock.
shortcut-next-theme = Next theme
keys-restore = Undo the reset
keys-reset = Reset the keys
keys-remark = The arrows and WASD always steer. Tab, or Select on a gamepad, reaches the buttons beside a board.
keys-prompt = Press the new key.
keys-refused = That key cannot be used. Press a letter or a punctuation mark.

## Backups

settings-backup = Backup
backup-save = Save a backup
backup-save-remark = Puts your scores, saves, medals, levels, settings and themes in one file, ready for another computer.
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

notice-exclusive-refused = The monitor refused exclusive fullscreen, so the game is borderless instead.
notice-driver-died = Karakuri stopped while starting the { $failed } driver, so it is using { $used } this time.
notice-driver-died-again = Karakuri stopped in the { $failed } driver again, so it will keep to { $used }. To try again, change the GPU in Settings and restart.
notice-theme-refused = The graphics driver cannot draw the theme “{ $id }”, so a plainer one is in use. A newer driver may help.
notice-software-adapter = No graphics card could be used, so play may be slow. Check its driver.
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
notice-bad-theme = The theme cannot be used. { $problem }
notice-race-damaged = That replay cannot be raced: { $cause }
notice-race-false = That replay is false: its moves do not give the result that it claims.
notice-race-no-result = That replay has no result, so there is nothing to beat.
notice-race-other-game = That is a replay of { $other }, not of { $game }.
notice-race-no-rival = Your rival could not play this deal, so you go on alone.
notice-race-save-assisted = Your saved run of this deal is now assisted too.
notice-bad-replay = The replay cannot be shown: { $cause }
notice-cannot-start = The game cannot start: { $cause }
notice-cannot-continue = The saved run cannot be continued: { $cause }
notice-rebuilt = { $file } was damaged, and has been kept as { $kept }. { $scores ->
        [one] 1 score
       *[other] { $scores } scores
    } and { $saves ->
        [one] 1 saved run
       *[other] { $saves } saved runs
    } were carried over.
notice-set-aside = { $file } was damaged. It has been kept as { $kept }, and a new one started.
notice-save-set-aside = The saved run of { $game } cannot be continued. It has been set aside.
notice-newer-data = { $file } is from a newer Karakuri. It is left untouched, so changes are not saved.
notice-bad-setting = { $file }, line { $line }: { $key } cannot be read, so its default is used.
notice-cannot-save = { $file } cannot be saved ({ $cause }). You can go on playing.
notice-run-refused = The ranking server refused a run: { $cause }
notice-daily-helped = You have seen help for this day’s puzzle, so this run is not ranked.
notice-daily-early = This puzzle’s day has not begun, so this run is not ranked.
notice-daily-early-try = This puzzle’s day has not begun. Playing it now uses up your first try, and is not ranked.
notice-daily-practice = You have had your first try at this puzzle, so this run is for practice.
notice-copied = Copied { $text }
notice-not-copied = The clipboard cannot be reached, so { $text } was not copied.
notice-nothing-to-paste = There is no text to paste.
notice-bad-server = That is not a server’s address. One looks like http://127.0.0.1:7410
notice-crashed = Karakuri stopped unexpectedly last time. There is a report in { $file }
notice-theme-installed = Installed as “{ $id }”.
notice-theme-made = Your theme “{ $name }” is ready. You can edit it under Themes.
notice-theme-not-made = No theme can be made from that. { $cause }
notice-theme-not-edited = The theme cannot be changed. { $cause }
notice-theme-exported = The theme has been exported to { $file }
notice-theme-not-exported = The theme cannot be exported. { $cause }
notice-theme-folder = No file manager could be started. The pack is in { $folder }
notice-theme-stand-ins = Shadertoy's JSON holds no pictures, so these are stand-ins: { $files }. CREDITS.txt in the theme's folder says where the originals are.
notice-theme-no-keyboard = This shader reads the keyboard, but a theme sees no keys.
notice-theme-no-sound = The shader's Sound tab has been left out.
notice-unknown-file = That file is not a picture, a shader, a theme pack or a replay.
notice-no-file-dialog = This system has no file dialog. Install xdg-desktop-portal or zenity to have one.
notice-no-file-dialog-drop = This system has no file dialog. Drop the file on this window instead.
notice-more-problems = { $problem } (and { $n } more)
notice-theme-updated = “{ $id }” has been updated to release { $new }.
notice-theme-downgraded = “{ $id }” has gone back from release { $old } to release { $new }.
notice-theme-replaced = “{ $id }” has been replaced by a different copy.
notice-theme-kept = The old copy is kept in { $folder }
notice-theme-unchanged = “{ $id }” is up to date.
notice-theme-no-update = To update “{ $id }”, drop its newer folder or zip on the window.
notice-theme-removed = “{ $id }” has been removed.
notice-theme-not-removed = The theme cannot be removed: { $cause }
notice-theme-shader-unused = { $unused } is not used, because { $used } is. Delete or rename { $used } to use it.
notice-theme-gone = The theme “{ $id }” is no longer there, so the default theme is in use.
notice-theme-stopped = Karakuri stopped while trying the theme “{ $id }”, so the default theme is in use.

## For screen readers

spoken-board = Board
spoken-cell = { $what }, row { $row }, column { $column }
spoken-empty = Empty
spoken-changed = { $n } cells changed

## Frame statistics

statistics-times = CPU: median { $median } ms • worst { $worst } ms
statistics-gpu-times = GPU: median { $median } ms • worst { $worst } ms
statistics-no-gpu-times = GPU: not measured
statistics-counts = { $hz } Hz • { $draws } draw calls • { $missed } missed

## The ranking page

page-title = Rankings
page-lead = Every run here has been played again by the server, move for move.
page-all = All games
page-empty = No runs yet. Be the first.
page-replay = Download the replay
page-join = To take part, start Karakuri with --server and this page's address. To watch a replay, save its file and run karakuri replay watch FILE.
page-proof = A replay proves a legal run. It does not prove a human player, an honest clock or the owner of a name.
page-moves = { $count ->
    [one] { $figure } move
   *[other] { $figure } moves
}
page-stage = Stage { $figure }
page-score = { $figure }

## Klotski

tab-traditional = Traditional
klotski-mode-original = Classics
klotski-original-blurb = Two gentle boards, and the famous hard one.
klotski-trays-blurb = Boxes of every size, with walls and bent pieces.
klotski-traditional-blurb = Ten old layouts from China, none of them easy.
klotski-own-blurb = Build a board, and see if it can be solved.
klotski-name = Klotski
# An attribute such as `.daughter` is used in place of its message when a theme pack renames that
# piece. `$word` is the pack's word, and `$Word` is the same with a capital.
klotski-goal = The daughter is shut in with her whole household. Slide the pieces about until she can leave by the gate at the bottom. However far one piece travels, corners included, it counts as one move. A hint or a solution keeps the run out of the rankings.
    .daughter = Slide the pieces about until { $word } can leave by the gate at the bottom. However far one piece travels, corners included, it counts as one move. A hint or a solution keeps the run out of the rankings.
klotski-mouse = Drag a piece, or click it. If it could go to several places, they light up: click the one you want.
klotski-touch = Drag a piece, or tap it. If it could go to several places, they light up: tap the one you want.
klotski-pad = The d-pad moves the cursor. A takes a piece, the d-pad slides it, and A drops it. LB and RB undo and redo.
klotski-keys = Arrows move the cursor. Space takes a piece, arrows slide it, and Space drops it. Z and Y undo and redo.
klotski-tip = Slide the daughter down to the gate.
    .daughter = Slide { $word } down to the gate.
piece-daughter-blocked = The daughter has no room to move.
    .daughter = { $Word } has no room to move.
piece-father-blocked = Father has no room to move.
    .father = { $Word } has no room to move.
piece-mother-blocked = Mother has no room to move.
    .mother = { $Word } has no room to move.
piece-grandfather-blocked = Grandfather has no room to move.
    .grandfather = { $Word } has no room to move.
piece-grandmother-blocked = Grandmother has no room to move.
    .grandmother = { $Word } has no room to move.
piece-lodger-blocked = The lodger has no room to move.
    .lodger = { $Word } has no room to move.
piece-big-brother-blocked = The big brother has no room to move.
    .elder-brother = { $Word } has no room to move.
piece-little-brother-blocked = The little brother has no room to move.
    .younger-brother = { $Word } has no room to move.
piece-big-sister-blocked = The big sister has no room to move.
    .elder-sister = { $Word } has no room to move.
piece-little-sister-blocked = The little sister has no room to move.
    .younger-sister = { $Word } has no room to move.
piece-chest-blocked = The chest has no room to move.
piece-screen-blocked = The screen has no room to move.
klotski-tip-rail = That piece only slides along its rail.
klotski-tip-goals = Bring every piece to its goal. The crests show whose is whose.
klotski-goals-title = GOALS
klotski-goals-note = { $n } of { $all } home
klotski-tip-place = Choose one of the lit places.
klotski-tip-carry = { $device ->
    [pad] The d-pad slides it. A puts it down.
    [keyboard] Arrows slide it. Space puts it down.
   *[other] { klotski-tip-place }
}
klotski-won = She is free!
    .daughter = { $Word } is free!
klotski-arrived = She is there!
    .daughter = { $Word } is there!
klotski-all-arrived = Everyone is home!
klotski-tip-cord = Bring the daughter inside the red and white cord.
    .daughter = Bring { $word } inside the red and white cord.
klotski-tip-too-big = This tray is too big for the coach. A hint may still be found.
klotski-tip-no-hint = No solution was found within the solver's limit. You can play on.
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
klotski-lesson-walls = Walls never move. Take her round them.
    .daughter = Walls never move. Go round them.
klotski-lesson-bent = A bent piece moves as one, and fits round others.
klotski-lesson-cord = No gate here. Bring her inside the cord.
    .daughter = No gate here. Bring { $word } inside the cord.
klotski-lesson-crest = A piece with a crest has a goal too. Take it there.
klotski-lesson-all-goals = You win when every goal is filled at once.
klotski-lesson-rail = A piece on a rail only slides along it.
klotski-lesson-rail-room = It can't step aside, so clear its track first.
klotski-puzzle-1 = Make Way
klotski-puzzle-1-idea = Send the others up the sides to clear a path.
klotski-puzzle-2 = Footsteps
klotski-puzzle-2-idea = Every step forward leaves room behind.
klotski-puzzle-3 = One Step Back
klotski-puzzle-3-idea = The way out starts with a step away from it.
klotski-puzzle-4 = Two Errands
klotski-puzzle-4-idea = Two pieces have somewhere to be. Match the crests.
klotski-puzzle-5 = After You
klotski-puzzle-5-idea = The gate is close, but save it for last.
klotski-puzzle-6 = Excuse Me
klotski-puzzle-6-idea = A piece that is already home may have to step out.
klotski-puzzle-7 = Sliding Door
klotski-puzzle-7-idea = A piece on a rail can only slide along it.
klotski-puzzle-8 = Open and Shut
klotski-puzzle-8-idea = A sliding door is always in someone's way. Slide it back.
klotski-puzzle-9 = Single Track
klotski-puzzle-9-idea = The big piece is on the rail now. Back it up to let the others by.
klotski-puzzle-10 = Merry-Go-Round
klotski-puzzle-10-idea = To trade places, everyone goes round the same way.
klotski-puzzle-11 = Changing Places
klotski-puzzle-11-idea = Two can't pass in a corridor, but they can circle.
klotski-puzzle-12 = Without a Trace
klotski-puzzle-12-idea = Go full circle: slip out, and put every crest back where it began.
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
own-levels-empty = Lay out a board of your own, and see at once whether it can be solved. The levels that you save appear here.
open-editor = Open the editor
editor = Editor
editor-optimum = BEST POSSIBLE
editor-no-daughter = Place the daughter
    .daughter = Place { $word }
editor-solved = She is there already
    .daughter = { $Word } is there already
editor-solving = Solving…
editor-unsolvable = Unsolvable
editor-too-big = Too big to solve
editor-walled = A wall is on the goal
editor-goals-overlap = Two goals overlap
editor-too-many-goals = A board can have 16 goals at most.
editor-size-limit = A tray has 1 to 10 cells a side.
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
    [touch] Tap a cell to place the piece. Choose it again to turn it.
    [keyboard] Space places the piece. Choose it again to turn it.
    [pad] A places the piece. Choose it again to turn it.
   *[mouse] Click a cell to place the piece. Choose it again to turn it.
}
editor-tip-draw = { $device ->
    [keyboard] Press Space on each empty cell in turn to draw one piece.
    [pad] Press A on each empty cell in turn to draw one piece.
   *[other] Drag across empty cells to draw one piece.
}
editor-tip-wall = { $device ->
    [touch] Tap or drag to build walls. Tap one to remove it.
    [keyboard] Space builds a wall, or removes one.
    [pad] A builds a wall, or removes one.
   *[mouse] Click or drag to build walls. Click one to remove it.
}
editor-tip-daughter = Choose the piece that is to be the daughter.
    .daughter = Choose the piece that is to be { $word }.
editor-tip-goal = Now choose where she must go.
    .daughter = Now choose where { $word } must go.
editor-tip = { $device ->
    [touch] Tap a cell to place a piece, or a piece to remove it. Drag to move one.
    [keyboard] Arrows move the cursor. Space places a piece, or removes one.
    [pad] The d-pad moves the cursor. A places a piece, or removes one.
   *[mouse] Click a cell to place a piece, or a piece to remove it. Drag to move one.
}
editor-tip-extra-goal = Choose another piece to give it a goal, or to take its goal away.
editor-tip-extra-place = Now choose where it must go.
editor-tip-rail = Choose a piece to put it on a rail. Choose it again to turn the rail, and again to remove it.
editor-no-room = There is no room for that piece there.
editor-second-daughter = A board has only one daughter.
    .daughter = Only one piece can be { $word }.
editor-keep = Save
editor-delete = Delete
editor-kept = Saved
editor-deleted = The level has been deleted. Undo brings it back.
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
notice-not-a-board = That is not a board: { $cause }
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
eight-goal = Put the tiles in order, with the gap at the bottom right. In Fewest moves and Fifteen you have exactly as many moves as the shortest solution needs, so think first: if they run out, the same board returns. Puzzles, Practice and Free play have no limit, and have undo and hints. A puzzle's flowers are all alike.
eight-mouse = Click a tile next to the gap to slide it in.
eight-touch = Tap a tile next to the gap, or swipe, to slide it in.
eight-pad = The d-pad slides a tile that way into the gap. LT sets the board up again, and RT gives up.
eight-keys = An arrow slides a tile that way into the gap. R sets the board up again, and G gives up.
eight-mode-original = Fewest moves
eight-original-blurb = 24 stages, and only a shortest solution counts.
eight-goal-title = GOAL
eight-goal-note = { $n } of { $all } home
eight-tip = Only a shortest solution counts.
eight-tip-review = Review shows where you left the shortest route.
lesson-eight = The shortest way
eight-lesson-slide = Slide tiles into the gap until they are in order.
eight-lesson-arrows = { $device ->
    [touch] A swipe slides a tile that way.
    [pad] The d-pad slides a tile the way you press.
    [keyboard] An arrow key slides a tile that way.
   *[mouse] Click a tile, or slide it with an arrow key.
}
eight-lesson-shortest = Every move counts. Plan all four first.
lesson-eight-cycle = Turning three
eight-lesson-cycle = Go once round a square. Only its three tiles change places.
eight-lesson-cycle-far = Walk the gap to the square, turn it, and walk back the same way.
lesson-eight-last-two = The last two of a row
eight-lesson-flowers = Flowers are all alike. Any flower can take any flower's place.
eight-lesson-last-two = With the 2 in the corner and the 3 below it, both roll in together.
lesson-eight-swap = Why two cannot swap
eight-lesson-two-swaps = Every lap of a square moves three tiles. That is two swaps, never one.
eight-lesson-twins = This looks like one swap. The second is hidden: the flowers trade too.
eight-cleared-detail = { $n } moves, not one wasted
eight-failed = Out of moves
eight-failed-detail = The same board returns
eight-won = All clear!
mode-practice = Practice
mode-fifteen = Fifteen
eight-fifteen-blurb = 20 stages on 4×4, and only a shortest solution counts.
eight-practice-blurb = Choose how many moves the board needs. You have undo, hints and a coach, and moves never run out.
eight-free = Free play
eight-free-blurb = Any 4×4 board, at your own pace, with undo and hints.
eight-depth = Depth { $n }
eight-solved = Solved!
eight-tip-practice = Put the tiles in order. Any move can be taken back.
eight-puzzle = Puzzle { $n }
eight-puzzle-blurb = One board and one technique at a time.
eight-flower = flower
eight-tip-flowers = The flowers look alike. If two numbers end up swapped, swap the flowers too.
eight-puzzle-1 = Three-Way Turn
eight-puzzle-1-idea = Slide round one square, and its three tiles trade places.
eight-puzzle-2 = Pass It On
eight-puzzle-2-idea = Two squares share the middle. Turn one, then the other.
eight-puzzle-3 = Round the Bend
eight-puzzle-3-idea = Bend the top row into a square, turn it, then bend it back.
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
eight-puzzle-11-idea = The 7 and 8 can swap only if those distant flowers do too.
eight-puzzle-12 = Looking Glass
eight-puzzle-12-idea = Two swaps cancel out, so this time the flowers keep their places.
eight-tip-free = { $device ->
    [touch] Tap any tile in line with the gap.
    [keyboard] Arrows slide a tile into the gap.
    [pad] The d-pad slides a tile into the gap.
   *[mouse] Click any tile in line with the gap.
}
eight-tip-building = Preparing the solver, just this once. You can play on.
hud-solver-depth = MOVES NEEDED
eight-tip-searching = Looking for a shortest route…
hud-solver = SOLVER
page-emblem-eight = 8

## Gems

gems-name = Gems
gems-goal = Swap neighbouring gems to line up three or more of a kind, across or down. Each scores 10. When falling gems line up again they score double, then triple, and so on. In Journey, Arcade and Zen, longer lines and corners forge specials, which combine when swapped together. In Puzzles nothing refills: clear every gem in the moves given, sliding gems sideways into gaps if you need to.
gems-mouse = Drag a gem onto its neighbour, or click one and then the other.
gems-touch = Drag a gem onto its neighbour, or tap one and then the other.
gems-pad = The d-pad moves the cursor. A picks a gem, and the d-pad swaps it that way. Y shows a swap that works.
gems-keys = Arrows move the cursor. Space picks a gem, and an arrow swaps it that way. H shows a swap that works, and the coach (C) shows the best one.
gems-mode-classic = 30 moves
gems-mode-original = Free swap
gems-classic-blurb = 30 moves for the highest score. Every swap must match.
gems-original-blurb = Any swap stays, and play never ends. Not ranked.
gems-tip = Swap neighbours to line up three or more.
gems-tip-no-match = That swap lines nothing up, so it cost no move.
gems-tip-resting = Too many misses. Swaps rest for a moment.
gems-coach = BEST SWAP
gems-tip-no-hint = No single swap lines anything up.
gems-tip-reshuffled = No swap was left, so the gems were reshuffled.
gems-over = Well played
gems-arcade-blurb = Two minutes on a big board, with blasters, bombs and clearers.
gems-tip-start = The clock starts at your first swap.
gems-tip-arcade = Four, five, an L or a T forges a special. Swap two specials together!
gems-tip-no-line = That swap lines nothing up.
gems-tip-blaster = A blaster! Match it to fire along its arrows.
    .blaster = { $Word }! Match it to fire along its line.
gems-tip-bomb = A bomb! Match it to blow up the gems around it.
    .bomb = { $Word }! Match it to blow up the gems around it.
gems-tip-clearer = A clearer! Swap it with any gem to take that colour.
    .clearer = { $Word }! Swap it with any gem to take that colour.
gems-blaster = Blaster: four in a line
    .blaster = { $Word }: four in a line
gems-blaster-note = Clears its row or column
gems-bomb = Bomb: an L or a T
    .bomb = { $Word }: an L or a T
gems-bomb-note = Clears all around it
gems-clearer = Clearer: five in a line
    .clearer = { $Word }: five in a line
gems-clearer-note = Clears one colour
gems-tip-time-up = Time's up! Any specials that are left go off.
mode-journey = Journey
gems-journey-blurb = 48 stages with goals to meet before the moves run out.
gems-zen-blurb = Specials with no clock and no end. Not ranked.
gems-stage = Stage { $n }: { $name }
gems-out-of-moves = Out of moves
hud-goals = GOALS
hud-goals-left = STILL TO GET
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
gems-tip-leaf = Match on gold leaf to lift it.
    .gold-leaf = Match on top of { $word } to clear the cell.
gems-tip-charm = Clear the gems under a charm to bring it to the floor.
    .charm = Clear the gems under { $word } to bring them to the floor.
gems-tip-cage = A caged gem cannot move. Match it to break the cage.
    .cage = Gems in { $word } cannot move. Match them to free them.
gems-tip-crate = Match beside a crate to break it.
    .crate = Match beside { $word } to break them.
gems-tip-finale = Every spare move scores, and goes off as a blaster!
    .blaster = Every spare move scores, and goes off!
lesson-gems = Gems
gems-lesson-three = Swap two gems to line up three.
gems-lesson-four = Four in a line make a special.
gems-lesson-blaster = Match the special to set it off.
gems-lesson-pair = Now swap two specials together!
lesson-gems-leaf = Gold leaf
    .gold-leaf = { $Word }
gems-lesson-leaf = Match on gold leaf to lift it.
    .gold-leaf = Match on top of { $word } to clear the cell.
lesson-gems-cages = Cages
    .cage = { $Word }
gems-lesson-cage = A caged gem cannot move. Bring the match to it.
    .cage = Gems in { $word } cannot move. Bring the match to them.
lesson-gems-crates = Crates
    .crate = { $Word }
gems-lesson-crate = Match beside crates to break them.
    .crate = Match beside { $word } to break them.
lesson-gems-bands = Banded crates
    .crate = Strong { $word }
gems-lesson-bands = The first hit only breaks the bands.
    .crate = These take two hits to break.
lesson-gems-charms = Charms
    .charm = { $Word }
gems-lesson-charm = Clear a way for the charm down to the floor.
    .charm = Clear a way for { $word } down to the floor.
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
gems-stage-17 = Checkered Cloth
gems-stage-18 = Festival Night
gems-stage-19 = Twin Towers
gems-stage-20 = The Butterfly
gems-stage-21 = Behind Bars
gems-stage-22 = The Powder Room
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
gems-puzzle-blurb = Clear every gem in a few moves. No new ones fall.
gems-puzzle-title = Puzzle { $n }: { $name }
gems-tip-puzzle = Clear every gem in { $n ->
    [one] one move.
   *[other] { $n } moves.
}
gems-tip-upwards = Gems slide sideways into a gap, never up.
gems-tip-out-of-swaps = Out of moves! Undo, and try another way.
gems-tip-stranded = The ringed gems are too few for a line. Undo, and try again.
gems-tip-nothing-moves = Nothing can move. Undo, and try another way.
gems-tip-hint = Play the ringed move, and the board can still be cleared.
gems-tip-astray = The board can no longer be cleared. Undo { $n ->
    [one] one move.
   *[other] { $n } moves.
}
gems-adds = { $n ->
    [one] +1 move
   *[other] +{ $n } moves
}
gems-winnable = WINNABLE
gems-winnable-yes = Yes
gems-winnable-no = No
gems-winnable-undo = undo { $n }
gems-cleared = All clear!
gems-wrong-turns = { $n ->
    [0] Perfect: right the first time.
    [one] That counts one move for a wrong turn.
   *[other] That counts { $n } moves for wrong turns.
}
gems-slide = Slide
gems-slide-note = Sideways, into a gap
gems-set-blaster = Blaster
    .blaster = { $Word }
gems-cage-note = Never move or fall
gems-crate-note = Break beside a line
lesson-gems-puzzle = Puzzles
gems-lesson-clear = No new gems fall here. Clear them all!
gems-lesson-slide = Slide a gem sideways into a gap. That takes a move too.
lesson-gems-blasters = Blasters
    .blaster = { $Word }
gems-lesson-sweep = Match the special, and it takes the whole row.
gems-lesson-cross = Swap two together to take a row and a column.
gems-puzzle-1 = First Fall
gems-puzzle-1-idea = Clear a line, and the gems above it fall into another.
gems-puzzle-2 = Dominoes
gems-puzzle-2-idea = Stack the gems so that one swap topples three lines.
gems-puzzle-3 = Fool's Gold
gems-puzzle-3-idea = The showiest cascade is a trap. Start small.
gems-puzzle-4 = Step Aside
gems-puzzle-4-idea = A gem can slide sideways into a gap. Use both ledges.
gems-puzzle-5 = A Quiet Move
gems-puzzle-5-idea = A slide that clears nothing can set up everything.
gems-puzzle-6 = The Tablecloth
gems-puzzle-6-idea = Pull a gem out from underneath, and its column drops.
gems-puzzle-7 = Five Stars
gems-puzzle-7-idea = Five of a kind must go together. Take three, and two are stuck.
gems-puzzle-8 = The Latecomer
gems-puzzle-8-idea = Four are ready, but there are five. Fetch the last one first.
gems-puzzle-9 = Half and Half
gems-puzzle-9-idea = Five in a row is tempting, but there are six. Make two threes.
gems-puzzle-10 = Clean Sweep
gems-puzzle-10-idea = A blaster takes its whole row, even gems with no match.
gems-puzzle-11 = Ground Floor
gems-puzzle-11-idea = The blaster is in the wrong row. Let it fall before you fire.
gems-puzzle-12 = Star-Crossed
gems-puzzle-12-idea = Neither blaster has a line to join. Bring the two together.
gems-puzzle-13 = The Birdcage
gems-puzzle-13-idea = A caged gem stays put. Bring the line to it.
gems-puzzle-14 = Not Yet
gems-puzzle-14-idea = The cage is holding something up. Don't open it first.
gems-puzzle-15 = Under the Eaves
gems-puzzle-15-idea = A cage never falls, so there is room beneath it.
gems-puzzle-16 = Special Delivery
gems-puzzle-16-idea = The crate has to go too. Make a line beside it.
gems-puzzle-17 = The Storehouse
gems-puzzle-17-idea = Break the crates on one side, and save a line for the rest.
gems-puzzle-18 = Keystone
gems-puzzle-18-idea = The crate is a shelf. Break it last.
gems-puzzle-19 = Avalanche
gems-puzzle-19-idea = Two plain threes, and then it all comes down.
gems-puzzle-20 = Round the Corner
gems-puzzle-20-idea = Five of a kind need not be in one line.
gems-puzzle-21 = Two Pagodas
gems-puzzle-21-idea = With so much room, slides do more than swaps.
gems-puzzle-22 = Snowball
gems-puzzle-22-idea = A small clear at the top sets up a big one at the bottom.
gems-puzzle-23 = The Mountain Path
gems-puzzle-23-idea = Start on the high slope, and leave the foot for later.
gems-puzzle-24 = Packed Lunch
gems-puzzle-24-idea = There is no gap to use. Count each kind before you start.
gems-puzzle-25 = The Chimney
gems-puzzle-25-idea = This blaster fires upwards. Put the odd ones in its way.
gems-puzzle-26 = Fireworks
gems-puzzle-26-idea = One blaster can set off another.
gems-puzzle-27 = Two Shots
gems-puzzle-27-idea = They beg to be swapped. Fire them one at a time.
gems-puzzle-28 = Jailbreak
gems-puzzle-28-idea = One caged gem has no match. Only a blast can free it.
gems-puzzle-29 = Take Aim
gems-puzzle-29-idea = A blaster slides like any other gem.
gems-puzzle-30 = In the Rafters
gems-puzzle-30-idea = The crates hang high. Fire the blaster before it falls.
gems-puzzle-31 = Gatekeepers
gems-puzzle-31-idea = Two cages, and each needs a move of its own.
gems-puzzle-32 = The Castle
gems-puzzle-32-idea = Put the roof in order before you break the walls.
gems-puzzle-33 = Three by Three
gems-puzzle-33-idea = Nine of a kind, and long lines everywhere. Take only threes.
gems-puzzle-34 = The Valley
gems-puzzle-34-idea = Somewhere in the middle, one move must clear nothing.
gems-puzzle-35 = The Long View
gems-puzzle-35-idea = Five moves, and only one way through.
gems-puzzle-36 = The Treasure House
gems-puzzle-36-idea = Start at the edges, and save the cascade for last.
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
spoken-clearer = Colour clearer
    .clearer = { $Word }
page-emblem-gems = 宝

## Maze

hud-lives = LIVES
hud-next-shift = NEXT SHIFT
maze-name = Maze
maze-goal = Eat every dot and keep away from the spirits. Every few seconds the walls shift: glass walls sink, and new ones rise from the striped slots. A wall never rises under anyone. You have five lives. In Clockwork and Arcade, a big dot lets you catch the spirits for a while. In Clockwork only a few walls move, and one that rises between you and a spirit scores.
maze-mouse = Move the mouse to show the direction buttons, or swipe across the maze.
maze-touch = Swipe across the maze, or tap the direction buttons. One stroke can steer round several corners.
maze-pad = The d-pad or the left stick steers. You can press a little before the corner.
maze-keys = Arrows or WASD steer. You can press early: a turn is remembered for the next two junctions.
maze-original-blurb = Five lives, and a new maze every three seconds.
maze-mode-original = Dots only
maze-tip = Glass still blocks the way. Stripes can still be crossed.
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
maze-arcade-blurb = Power dots, bounties and a maze that grows.
maze-tip-arcade = Eat dots without a gap to raise the multiplier.
maze-tip-power = Catch the spirits! Each is worth twice the last.
maze-tip-fading = The power is running out.
maze-tip-chase = Red is awake. It comes straight for you.
maze-tip-ambush = Pink is awake. It makes for its mark, ahead of you.
maze-tip-flank = Cyan is awake. It closes in from the side away from red.
maze-tip-wander = Orange is awake. It just wanders.
mode-clockwork = Clockwork
maze-clockwork-blurb = Eat dots to speed up, and shut the spirits out with moving walls.
maze-tip-clockwork = Put stripes between you and a spirit just before the shift.
maze-tip-shut-out = Shut out! The next one is worth more.
maze-tip-last-shut-out = Shut out! They score again in the next stage.
maze-tip-idle-shut-out = Shut out! Keep moving if you want the points.
maze-stage = Stage { $n }: { $name }
maze-courtyard = Courtyard
maze-avenues = Avenues
maze-keep = The Keep
maze-storm = Storm
maze-banquet = Banquet
maze-tip-avenues = Three long avenues never close. Build up speed on them!
maze-tip-keep = The keep has only four gates. Don't get cornered inside.
maze-tip-storm = The walls shift twice as often. Watch the stripes!
maze-tip-banquet = Eight big dots. Time to go hunting!
mode-trial = Trials
maze-trial-blurb = One minute, one aim, and walls that keep to a plan.
hud-aim-dots = DOTS EATEN
hud-aim-unbroken = DOTS IN A ROW
hud-aim-shut-out = SHUT OUT
hud-aim-at-once = ALL AT ONCE
hud-aim-catch = CAUGHT
maze-aim-dots = Eat every dot before the minute is up.
maze-aim-shut-out = Shut a spirit out { $n } times. Cross the stripes just before a shift.
maze-run-broken = No dot there!
maze-walled-off = Walled off!
maze-power-spent = Out of power!
maze-try-again = Back to the start
maze-trial-1 = Open Sesame
maze-trial-1-idea = Eat every dot. The glass walls will sink to let you in.
maze-trial-2 = Visiting Hours
maze-trial-2-idea = Each corner opens just once. Be there before the glass sinks.
maze-trial-3 = Closing Time
maze-trial-3-idea = The corners close for good. Go where the stripes are first.
maze-trial-4 = Slam the Door
maze-trial-4-idea = Let Red get close, then cross the stripes just before the shift.
maze-trial-5 = Two Birds, One Wall
maze-trial-5-idea = Lead both spirits into one lane, and shut them out together.
maze-trial-6 = Safe Room
maze-trial-6-idea = Let all three close in, then shut yourself in the middle.
maze-trial-7 = One Stroke
maze-trial-7-idea = Eat every dot without crossing a bare spot. Plan before you move.
maze-trial-8 = Worth the Wait
maze-trial-8-idea = Finish each room at its glass door. Waiting won't break the run.
maze-trial-9 = Leave It for Later
maze-trial-9-idea = Cross the stripes while you can, and come back for the rest.
maze-trial-10 = Turn the Tables
maze-trial-10-idea = Let both spirits get close, then eat the big dot and catch them.
maze-trial-11 = Follow the Leader
maze-trial-11-idea = Save the big dot until all three are on your tail. Then turn round.
maze-trial-12 = No Way Out
maze-trial-12-idea = The vault opens as the doors shut. Have all four inside.
maze-clockwork-stages = Clockwork stages
maze-arcade-stages = Arcade stages
maze-tab-clockwork = Chase
maze-stages-blurb = Start from any stage that you have reached.
maze-clockwork-from = Clockwork { $n }
maze-arcade-from = Arcade { $n }
lesson-maze = Maze
maze-lesson-steer = Steer. You keep going until a wall stops you.
maze-lesson-dots = Eat every dot to clear a stage.
maze-lesson-shift = At the shift, stripes become walls and glass sinks.
maze-lesson-power = Spirits catch you, unless you eat a big dot first.
maze-lesson-shut-out = Cross the stripes, and shut the spirit out.
lesson-maze-unbroken = In one stroke
maze-lesson-unbroken = Go from dot to dot. One bare spot, and you start again.
page-emblem-maze = 迷

## Ten

hud-sum = SUM
ten-name = Ten
ten-goal = Pick any tiles that add up to exactly ten, and they vanish. Go over ten and they drop back. You have 30 seconds from the first pick; the clock rests between boards. Rush rewards long and quick groups; Zen has no clock. In a puzzle, picks must touch, tiles fall, and you empty the board. A flip tile turns over each time it falls.
ten-mouse = Click tiles to pick them, or drag across them. Click one again to put it back.
ten-touch = Tap tiles to pick them, or drag across them. Tap one again to put it back.
ten-pad = The d-pad moves the cursor, and A picks a tile. Press A on it again to put it back.
ten-keys = Type a digit to pick a tile with that number, or use the arrows and Space. Backspace puts the last one back. After a wrong digit, leave the digit keys alone for a second.
ten-original-blurb = As many tens as you can make in 30 seconds.
ten-mode-original = 30 seconds
ten-tab-rush = Time attack
ten-tip = Pick numbers that add up to ten.
ten-tip-start = Pick numbers that add up to ten. The clock starts at your first pick.
ten-tip-over = That was more than ten.
ten-tip-rescued = No ten was left, so new tiles dropped in.
ten-tip-pairs-only = New tiles dropped in. On this board only pairs score now.
ten-to-go = { $n } to go
ten-made = Ten!
mode-rush = Rush
mode-zen = Zen
hud-chain = CHAIN
ten-rush-blurb = Long groups and cleared boards add time. Quick groups build a chain.
ten-zen-blurb = No clock and no end. Not ranked.
ten-tip-rush = Long groups add time. Clear the board for more, and 1,000 points.
ten-tip-drift = The tiles are drifting. Picked ones stay put.
ten-tip-zen = Pick numbers that add up to ten. Take your time.
ten-cleared-zen = New tiles are on their way
ten-tip-typing = Wrong digit. Stop typing until the tiles light up again.
mode-puzzle = Puzzles
ten-puzzle-blurb = Empty the board. Picks must touch, and tiles fall.
ten-puzzle = Puzzle { $n }
ten-named = Twists and Turns
ten-puzzle-61 = Good Neighbours
ten-puzzle-61-idea = Make 10 with adjacent tiles, and leave none behind.
ten-puzzle-62 = Fussy Nines
ten-puzzle-62-idea = Big numbers have few partners. Save those for them.
ten-puzzle-63 = Three's Company
ten-puzzle-63-idea = Every pair in sight is a trap. Start with three tiles.
ten-puzzle-64 = Drop In
ten-puzzle-64-idea = Clear what lies beneath a tile to drop it beside its partner.
ten-puzzle-65 = Waterfall
ten-puzzle-65-idea = Each ten drops the next one into place.
ten-puzzle-66 = Hold the Floor
ten-puzzle-66-idea = A fall can split a ten. Take the high ones before the floor goes.
ten-puzzle-67 = Flip Side
ten-puzzle-67-idea = The flip tile turns over when it falls. You need its other side.
ten-puzzle-68 = Back to Back
ten-puzzle-68-idea = The two flip tiles make 10 with their hidden sides.
ten-puzzle-69 = Stay as You Are
ten-puzzle-69-idea = One flip tile must turn. The other must not fall at all.
ten-puzzle-70 = There and Back
ten-puzzle-70-idea = Two falls turn a flip tile twice, and its first side is back.
ten-puzzle-71 = One Long Drop
ten-puzzle-71-idea = A long fall is still one turn. Take both supports at once.
ten-puzzle-72 = One, Two, Three
ten-puzzle-72-idea = One flip tile must fall once, one twice, and one three times.
ten-flip = Flip tile
ten-flip-effect = Turns over each time it falls.
ten-spoken-flip = { $n }, with { $back } on its back
ten-tip-flip = Empty the board. A flip tile turns over each time it falls.
ten-tip-puzzle = Empty the board with tens of touching tiles.
ten-tip-openings = Empty the board. { $n ->
    [one] Only one of the { $all } first moves wins.
   *[other] Only { $n } of the { $all } first moves win.
}
ten-tip-out-of-reach = Picks must touch by a side. Undo puts one back.
ten-tip-stuck = No ten is left. Undo, and try another order.
ten-tip-hint = The ringed tiles are on a way to empty the board.
ten-tip-astray = The board can no longer be emptied. Undo { $n ->
    [one] one move.
   *[other] { $n } moves.
}
ten-coach = WINNABLE
ten-coach-yes = Yes
ten-coach-no = No
ten-coach-undo = undo { $n }
ten-emptied = All gone!
hud-wrong-turns = WRONG TURNS
ten-wrong-turns = { $n ->
    [0] Perfect: not one wrong turn.
    [one] One wrong turn, counting undos and restarts.
   *[other] { $n } wrong turns, counting undos and restarts.
}
lesson-ten = Making ten
ten-lesson-pairs = Pick two tiles that add up to ten.
ten-lesson-groups = Three or more can make ten too.
ten-lesson-drag = { $device ->
    [keyboard] Typing its digit picks a tile too.
    [pad] Now make ten with all four.
   *[other] Or drag across them in one stroke.
}
lesson-ten-puzzle = Emptying the board
ten-lesson-touch = In a puzzle, the tiles that you pick must touch.
ten-lesson-fall = Tiles fall into the gaps, and meet new neighbours.
ten-lesson-order = Order matters: leave no tile on its own.
lesson-ten-flip = The flip tile
ten-lesson-flip = A flip tile turns over when it falls. Its tag shows what is on the back.
ten-lesson-flip-far = It turns just once, however far it falls.
ten-lesson-flip-twice = Drop it twice, and its first side is back.
spoken-picked = { $what }, picked
page-emblem-ten = 十
