//! What a game must supply to be played: input to actions, and state to nodes and gears.
//! A view works in cells: the centre of cell (row, column) is the point (column, row).

use std::{
    path::Path,
    sync::atomic::{AtomicUsize, Ordering},
};

use glam::{Vec2, vec2};
use serde_json::Value;

use super::{
    coach::JudgedMoves,
    hud::{Hud, Summary, Tool},
    tray::Tray,
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Cue, Key, Music, Node},
        timeline::Gear,
        ui::Arrow,
    },
    games::catalog::Shelf,
    rules::{Cell, Direction, Game, Setup, SetupError, Ticks},
};

/// The node that a view's nodes and effects hang from.
pub const BOARD: Key = Key::new("board");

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
    Erase,
}

/// What a view wants from the timeline.
#[derive(Default)]
pub struct AnimationQueue {
    pub gears: Vec<Gear>,
    /// Bring the picture to the true state quickly, before these gears start.
    pub hurry: bool,
}

impl AnimationQueue {
    pub fn play(&mut self, gear: impl Into<Gear>) {
        self.gears.push(gear.into());
    }

    pub fn cue(&mut self, cue: impl Into<Cue>) {
        self.play(Gear::cue(cue));
    }
}

/// What a description may depend on besides the state.
pub struct ViewContext<'a> {
    pub words: &'a Localizer,
    pub tick: Ticks,
    /// How far the next tick is along, from 0 to 1.
    pub between_ticks: f32,
}

/// When the description will next change with no input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Redraw {
    EveryFrame,
    After(Ticks),
    Never,
}

/// The ticks until a countdown that stands at `left` has lost its next whole `unit`.
pub fn until_next(unit: Ticks, left: Ticks) -> Ticks {
    (left + unit - 1) % unit + 1
}

pub enum Advice<A> {
    Searching,
    Best(A),
    Nothing,
}

pub type ActionOf<V> = <<V as View>::Game as Game>::Action;
pub type EventOf<V> = <<V as View>::Game as Game>::Event;
pub type RefusalOf<V> = <<V as View>::Game as Game>::Refusal;

pub trait View: Default + 'static {
    type Game: Game;
    const MUSIC: Music;
    /// Whether a hint keeps the run out of the rankings.
    const HINTS_ASSIST: bool = true;
    /// Whether it can be steered by on-screen direction buttons.
    const IS_STEERED: bool = false;

    /// What the player can choose to play.
    fn shelves() -> Vec<Shelf>;

    /// The run whose opening stands for the game in pictures.
    fn poster() -> Setup;

    /// The fewest moves that solve it, in games where that takes a search.
    fn optimum(_game: &Self::Game) -> Result<Option<u32>, SetupError> {
        Ok(None)
    }

    fn tray(game: &Self::Game) -> Tray;

    /// Whether time alone can lose the run, so that it should pause when the player looks away.
    fn is_racing(_game: &Self::Game) -> bool {
        false
    }

    /// Whether the board must be hidden during a pause.
    fn is_timed(_game: &Self::Game) -> bool {
        true
    }

    /// Starts any background work, and brings the pieces on.
    fn begin(&mut self, game: &Self::Game) -> Gear;

    fn input(
        &mut self,
        input: BoardInput,
        game: &Self::Game,
        animations: &mut AnimationQueue,
    ) -> Option<ActionOf<Self>>;

    /// Choreographs what one action or one tick did; `game` is the state after it.
    fn react(&mut self, events: &[EventOf<Self>], game: &Self::Game) -> Gear;

    fn refuse(
        &mut self,
        action: ActionOf<Self>,
        refusal: RefusalOf<Self>,
        game: &Self::Game,
    ) -> Gear;

    /// The board at rest.
    fn describe(&self, game: &Self::Game, context: &ViewContext) -> Vec<Node>;

    fn hud(&self, game: &Self::Game, words: &Localizer) -> Hud;

    fn summary(&self, game: &Self::Game, words: &Localizer) -> Summary;

    fn pace(&self, game: &Self::Game) -> Redraw;

    /// The game's own fields of the `state` command.
    fn report(&self, game: &Self::Game) -> Value;

    /// The nodes of the pieces, in a stable order.
    fn pieces(&self, game: &Self::Game) -> Vec<Key>;

    fn tools(game: &Self::Game) -> &'static [Tool];

    /// The action behind a tool that belongs to this game's rules.
    fn tool_action(_tool: Tool) -> Option<ActionOf<Self>> {
        None
    }

    /// Called for each tick in which nothing happened.
    fn idle(&mut self, _game: &Self::Game) -> Option<Gear> {
        None
    }

    /// Collects background work, blocking if `wait`. True while some is still going on.
    fn poll_tasks(&mut self, _wait: bool) -> bool {
        false
    }

    /// Says where it may keep what takes long to compute.
    fn use_cache(&mut self, _folder: &Path) {}

    /// Whether a search is going on that the player may want to call off.
    fn can_stop(&self) -> bool {
        false
    }

    fn stop(&mut self) {}

    /// The moves so far, judged, in games that have a coach.
    fn lesson(&self, _game: &Self::Game) -> Option<JudgedMoves<ActionOf<Self>>> {
        None
    }

    fn advise(&mut self, _game: &Self::Game) -> Advice<ActionOf<Self>> {
        Advice::Nothing
    }

    /// Shows a hint, or that there is none.
    fn hint(&mut self, _best: Option<ActionOf<Self>>, _game: &Self::Game) -> Gear {
        Gear::NONE
    }
}

pub fn centre_of(cell: Cell) -> Vec2 {
    vec2(cell.col.into(), cell.row.into())
}

/// The cell round a point, which may be off the board.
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

/// A key that no other effect has.
pub fn effect_key() -> Key {
    static ISSUED: AtomicUsize = AtomicUsize::new(0);
    Key::new("effect").at(ISSUED.fetch_add(1, Ordering::Relaxed))
}
