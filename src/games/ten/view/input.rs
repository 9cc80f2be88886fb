//! Which tile a drag or a typed digit means.

use glam::Vec2;

use crate::{
    games::ten::rules::{TARGET, Ten, Tile},
    play::view::{cell_at, centre_of},
    rules::{Cell, TICKS_PER_SECOND, Ticks},
};

/// A drag picks a tile within this many cells of its centre, so that it can pass between corners.
const DRAG_REACH: f32 = 0.42;
/// While a clock runs, a wrong digit stops the digit keys until they have been left alone for this
/// long. A board's second wrong digit takes twice this, its third three times, and so on.
const TYPING_PAUSE: Ticks = TICKS_PER_SECOND;

/// A press that picks the tiles that it crosses. It ends when they make ten or more.
pub struct Drag {
    last: Cell,
}

impl Drag {
    pub fn from(cell: Cell) -> Self {
        Self { last: cell }
    }

    /// Returns the tile to pick or, where the drag turns back, the tile to put back.
    pub fn move_to(&mut self, point: Vec2, game: &Ten) -> Option<Tile> {
        let cell = cell_at(point);
        if cell == self.last || point.distance(centre_of(cell)) > DRAG_REACH {
            return None;
        }
        let left = std::mem::replace(&mut self.last, cell);
        match *game.picked() {
            [.., before, last] if before.cell == cell && last.cell == left => Some(last),
            _ => game
                .tile_at(cell)
                .filter(|it| !game.picked().contains(it) && game.is_in_reach(cell)),
        }
    }
}

/// The pause that wrong digits cause. A digit finds its own tile, so without that cost nobody would
/// need to look at the board.
#[derive(Default)]
pub struct Typing {
    pause_left: Ticks,
    /// How many wrong digits have been typed on this board.
    wrong_digits: u32,
}

impl Typing {
    pub fn is_paused(&self) -> bool {
        self.pause_left > 0
    }

    /// Returns the ticks until the digit keys work again, or `None` if they work now.
    pub fn until_resumed(&self) -> Option<Ticks> {
        self.is_paused().then_some(self.pause_left)
    }

    pub fn tick(&mut self) {
        self.pause_left = self.pause_left.saturating_sub(1);
    }

    /// Starts the pause from its beginning.
    pub fn pause(&mut self) {
        self.pause_left = TYPING_PAUSE * self.wrong_digits;
    }

    pub fn resume(&mut self) {
        self.pause_left = 0;
    }

    /// Returns an unpicked tile with that digit or, failing that, one to put back. In a puzzle, it
    /// is the tile in reach that is nearest the cursor. A wrong digit starts the pause.
    pub fn tile_for(&mut self, digit: u8, cursor: Cell, game: &Ten) -> Option<Tile> {
        let from = game.puzzle().map(|_| cursor);
        let away = |cell: Cell| from.map(|it| it.steps_to(cell));
        let matching = game.tiles().iter().copied().filter(|tile| tile.value == digit);
        let tile = matching.min_by_key(|tile| {
            (game.picked().contains(tile), !game.is_in_reach(tile.cell), away(tile.cell), tile.cell)
        });
        let fits = |tile| game.picked().contains(&tile) || game.sum() + digit <= TARGET;
        if game.has_clock() && game.has_started() && !tile.is_some_and(fits) {
            self.wrong_digits += 1;
            self.pause();
        }
        tile
    }
}
