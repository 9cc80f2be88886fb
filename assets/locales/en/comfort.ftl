settings-display = Display
settings-comfort = Comfort
settings-keys = Keys

setting-server = Ranking server
server-none = None
server-use = Use this address
server-remark = With a server, your name and your finished runs are sent to it.
notice-bad-server = That is not a server’s address. One looks like http://127.0.0.1:7410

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

setting-interface-size = Interface size
setting-speed = Animation speed
setting-reduced-motion = Reduced motion
comfort-remark = Reduced motion stops shaking, sparks and moving backgrounds. Nothing here changes the rules or the clock.

shortcut-next-theme = Next theme
keys-reset = Reset the keys
keys-remark = The arrows and WASD always steer. Tab, or Select on a gamepad, reaches the buttons beside a board.
keys-prompt = Press the new key.
keys-refused = That key cannot be used. Press a letter or a punctuation mark.

notice-crashed = Karakuri stopped unexpectedly last time. There is a report in { $file }

## For screen readers

spoken-board = Board
spoken-cell = { $what }, row { $row }, column { $column }
spoken-empty = Empty
spoken-daughter = Daughter
spoken-upright = Upright piece { $letter }
spoken-flat = Flat piece { $letter }
spoken-single = Small piece { $letter }
spoken-gem = { $n ->
    [0] Round gem
    [1] Square gem
    [2] Triangle gem
    [3] Diamond gem
    [4] Hexagon gem
   *[5] Star gem
}
spoken-row = { $what } with a row blaster
spoken-column = { $what } with a column blaster
spoken-bomb = { $what } with a bomb
spoken-clearer = Colour clearer
spoken-stars = { $n } of 3 stars
spoken-picked = { $what }, picked
spoken-changed = { $n } cells changed
