mode-arcade = Arcade
mode-rush = Rush
mode-zen = Zen
hud-multiplier = MULTIPLIER
hud-power = POWER
hud-chain = CHAIN

gems-arcade-blurb = Two minutes on a big board, with blasters, bombs and clearers.
gems-tip-start = The clock starts at your first swap.
gems-tip-arcade = Four, five, an L or a T forges a special. Swap two specials together!
gems-tip-no-line = That swap lines nothing up.
gems-tip-blaster = A blaster! Match it to fire along its arrows.
gems-tip-bomb = A bomb! Match it to blow up the gems around it.
gems-tip-clearer = A clearer! Swap it with any gem to take that colour.
gems-tip-time-up = Time's up! Any specials that are left go off.

maze-arcade-blurb = Power dots, bounties and a maze that grows.
maze-tip-arcade = Eat dots without a gap to raise the multiplier.
maze-tip-power = Catch the spirits! Each is worth twice the last.
maze-tip-fading = The power is running out.
maze-tip-chase = Red is awake. It comes straight for you.
maze-tip-ambush = Pink is awake. It makes for its mark, ahead of you.
maze-tip-flank = Cyan is awake. It closes in from the side away from red.
maze-tip-wander = Orange is awake. It just wanders.

ten-rush-blurb = Long groups add time, and quick ones build a chain.
ten-zen-blurb = No clock and no end. Not ranked.
ten-tip-rush = Three or more tiles add time. Be quick to keep the chain.
ten-tip-drift = The tiles are drifting. Picked ones stay put.
ten-tip-zen = Pick numbers that add up to ten. Take your time.
ten-cleared-zen = New tiles are on their way
