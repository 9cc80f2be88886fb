//! The core of what a game supplies to be played: input to actions, and state to nodes and gears.
//! A view works in cells: the centre of cell (row, column) is the point (column, row).

use std::sync::atomic::{AtomicUsize, Ordering};

use glam::{Vec2, vec2};

use super::tray::Tray;
use crate::{
    engine::{
        locale::Localizer,
        scene::{Cue, Key, Node, Sound},
        timeline::Gear,
        ui::Arrow,
    },
    play::effects,
    rules::{Cell, Direction, Game, Ticks},
};

/// The node that a view's nodes and effects hang from.
pub const BOARD: Key = Key::new("board");
/// The groups of the wings that are hinged to the board. The first is on its left, or above it in a
/// tall window. The second is on its right, and may be absent. Each has its origin on its hinges.
pub const WINGS: [Key; 2] = [Key::new("wing").at(0), Key::new("wing").at(1)];
/// A node of this order is above every effect, and stays bright while a result dims the board.
pub const ABOVE_DIMMING: i8 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardInput {
    Down(Vec2),
    Move(Vec2),
    Up(Vec2),
    /// Whatever the pointer holds is let go without effect.
    Cancel,
    Arrow {
        way: Direction,
        repeat: bool,
    },
    /// Space or Enter.
    Activate,
    Digit(u8),
    /// Backspace or a right click, which puts back what [`View::has_pick`] says is picked.
    Erase,
}

impl BoardInput {
    /// Whether the player did something, rather than moving the pointer or letting go.
    pub fn is_press(self) -> bool {
        !matches!(self, Self::Move(_) | Self::Up(_) | Self::Cancel | Self::Erase)
    }
}

/// The animations and sounds that a view or a screen wants the timeline to play.
#[derive(Default)]
pub struct AnimationQueue {
    pub gears: Vec<Gear>,
    /// Whether the picture should catch up with the true state quickly before these gears start.
    pub hurry: bool,
    /// Whether the board that now opens grows out of a miniature, and so has its pieces already.
    pub skips_deal: bool,
}

impl AnimationQueue {
    pub fn play(&mut self, gear: impl Into<Gear>) {
        self.gears.push(gear.into());
    }

    pub fn cue(&mut self, cue: impl Into<Cue>) {
        self.play(Gear::cue(cue));
    }

    pub fn append(&mut self, later: Self) {
        self.gears.extend(later.gears);
        self.hurry |= later.hurry;
    }
}

/// What a description may depend on besides the state.
pub struct ViewContext<'a> {
    pub words: &'a Localizer,
    pub tick: Ticks,
    /// The share of a tick that has passed since the last one, from 0 to 1.
    pub between_ticks: f32,
}

/// What a finger's swipe on the board means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Swipes {
    /// The finger is a pointer.
    Ignored,
    /// Each stroke counts as one arrow key.
    Step,
    /// Each turn of the stroke counts as an arrow key. The board also gets direction buttons.
    Steer,
}

pub type ActionOf<V> = <<V as View>::Game as Game>::Action;
pub type EventOf<V> = <<V as View>::Game as Game>::Event;
pub type RefusalOf<V> = <<V as View>::Game as Game>::Refusal;

/// Shows one game and turns input into its actions. `describe` must give the resting board from the
/// state alone, because resuming and seeking change the state with no call to `react`.
///
/// A view also implements [`Readouts`](super::hud::Readouts), [`Solver`](super::solver::Solver),
/// [`Timekeeping`](super::timekeeping::Timekeeping) and [`Speech`](super::spoken::Speech).
pub trait View: Default + 'static {
    type Game: Game;
    const SWIPES: Swipes = Swipes::Ignored;

    fn tray(game: &Self::Game) -> Tray;

    /// Returns the nodes of the board at rest.
    fn describe(&self, game: &Self::Game, context: &ViewContext) -> Vec<Node>;

    /// Returns the player as a rival is drawn on someone else's board. A game that is steered shows
    /// its rivals in this way, and any other shows them in a small tray.
    fn ghost(_game: &Self::Game, _context: &ViewContext) -> Option<Node> {
        None
    }

    fn input(
        &mut self,
        input: BoardInput,
        game: &Self::Game,
        animations: &mut AnimationQueue,
    ) -> Option<ActionOf<Self>>;

    /// Whether the player has picked something that [`BoardInput::Erase`] would put back.
    fn has_pick(&self, _game: &Self::Game) -> bool {
        false
    }

    /// Choreographs what one action or one tick did; `game` is the state after it.
    fn react(&mut self, events: &[EventOf<Self>], game: &Self::Game) -> Gear;

    fn refuse(
        &mut self,
        _action: ActionOf<Self>,
        _refusal: RefusalOf<Self>,
        _game: &Self::Game,
    ) -> Gear {
        Gear::cue(Sound::Refuse)
    }

    /// Returns a gear that is never played. The figures that it would spawn are prepared while the
    /// player looks at the board, so that no frame of a move has to wait for them.
    fn rehearsal(_game: &Self::Game) -> Gear {
        Gear::NONE
    }

    /// Returns how intense an unfinished run is, from 0 when it is calm to 1 at its height. A
    /// pack's shaders follow this. It is asked for in every frame, so it must be quick.
    fn intensity(&self, _game: &Self::Game) -> f32 {
        0.0
    }

    /// Returns the keys of the pieces' nodes, in a stable order.
    fn pieces(&self, _game: &Self::Game) -> Vec<Key> {
        Vec::new()
    }

    /// Returns the animation with which the pieces first appear.
    fn begin(&mut self, game: &Self::Game) -> Gear {
        Gear::stagger(0.012, self.pieces(game).into_iter().map(effects::pop_in))
    }
}

pub fn centre_of(cell: Cell) -> Vec2 {
    vec2(cell.col.into(), cell.row.into())
}

/// Returns the cell that contains a point. The cell may be off the board.
pub fn cell_at(point: Vec2) -> Cell {
    Cell::new(point.y.round() as i8, point.x.round() as i8)
}

pub fn vector_of(way: Direction) -> Vec2 {
    arrow_of(way).vector()
}

pub fn arrow_of(way: Direction) -> Arrow {
    Arrow::ALL[way as usize]
}

pub fn direction_of(arrow: Arrow) -> Direction {
    Direction::ALL[arrow as usize]
}

/// Returns a key that no other effect has.
pub fn effect_key() -> Key {
    static ISSUED: AtomicUsize = AtomicUsize::new(0);
    Key::new("effect").at(ISSUED.fetch_add(1, Ordering::Relaxed))
}
