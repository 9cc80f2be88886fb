app-name = Karakuri
app-reading = KARAKURI

## Menus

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
no-record = No record yet
best-result = Best: { $result }
best-elsewhere = { $table }: { $result }
anonymous = Anonymous
assisted = assisted
paused = Paused
resume = Resume
keep-playing = Keep playing
on = On
off = Off
shelf-modes = Modes
shelf-levels = Levels
shelf-traditional = Traditional
mode-original = Original
mode-classic = Classic

key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Bksp
arrow-up = Up
arrow-down = Down
arrow-left = Left
arrow-right = Right

## Beside the board

tool-undo = Undo
tool-redo = Redo
tool-hint = Hint
tool-restart = Restart
tool-restart-question = Start again?
tool-restart-warning = This run will be lost.
tool-restart-stage = Restart stage
tool-restart-stage-question = Restart this stage?
tool-restart-stage-warning = The same board returns, and the clock keeps its time.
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
result-assisted = Assisted, so not ranked
outcome-solved = { $n ->
    [one] { $n } move
   *[other] { $n } moves
} • { $time }
outcome-ladder = stage { $n } • { $time }
rankings-hint = Choose a run to watch it.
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

## Settings

settings-general = General
settings-sound = Sound
setting-player = Your name
setting-language = Language
language-auto = System default
language-en = English
language-ja = Japanese
setting-theme = Theme
setting-fullscreen = Fullscreen
setting-volume = Volume
setting-music = Music
setting-effects = Effects
setting-mute = Mute
test-sound = Test the sound

## Notices

notice-muted = Sound off
notice-unmuted = Sound on
notice-no-japanese-font = No Japanese font was found, so labels are in English. Install M PLUS 2 (on Debian, fonts-mplus).
notice-bad-theme = The theme cannot be used. { $problem }
notice-bad-replay = The replay cannot be shown: { $cause }
notice-cannot-start = The game cannot start: { $cause }
notice-cannot-continue = The saved run cannot be continued: { $cause }
notice-set-aside = { $file } was damaged. It has been kept as { $kept }, and a new one started.
notice-save-set-aside = The saved run of { $game } cannot be continued. It has been set aside.
notice-newer-data = { $file } is from a newer Karakuri. It is left untouched, so changes are not saved.
notice-bad-setting = { $file }, line { $line }: { $key } cannot be read, so its default is used.
notice-cannot-save = { $file } cannot be saved ({ $cause }). You can go on playing.
notice-run-refused = The ranking server refused a run: { $cause }

## Frame statistics

statistics-times = median { $median } ms • worst { $worst } ms
statistics-counts = { $hz } Hz • { $draws } draw calls • { $missed } missed
