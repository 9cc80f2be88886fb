pub mod board;
pub mod special;

use serde::{Deserialize, Serialize};

use self::{
    board::{ARCADE_TRAY, Board, Gem, KINDS, TRAY},
    special::{Blast, PendingBlast},
};
use crate::rules::{
    Cell, Game, ModeDef, Outcome, Phase, Progress, Random, SetupError, Start, TICKS_PER_SECOND,
    Ticks,
};

pub const CLASSIC_MOVES: u32 = 30;
pub const ARCADE_TIME: Ticks = 120 * TICKS_PER_SECOND;
/// The clock warns during this much of its end.
pub const WARNING: Ticks = 10 * TICKS_PER_SECOND;
const POINTS_PER_GEM: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Thirty moves, and a swap must match.
    Classic,
    /// Endless, and any swap stays.
    Original,
    /// Against the clock, with specials.
    Arcade,
}

/// Stored as `[[row, column], [row, column]]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Action {
    Swap(Cell, Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The two gems, in the action's order.
    Swapped([Travel; 2]),
    /// A clearer made these gems special, just before it takes them.
    Charged(Vec<(Cell, Gem)>),
    Cascaded(CascadeStep),
    /// No swap would have matched. Lists every gem, moved or not.
    Reshuffled(Vec<Travel>),
    Warning {
        seconds_left: u32,
    },
    /// The specials still on the board go off next, and then the run is over.
    TimeUp,
    Over,
}

/// One round of clearing, falling and refilling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CascadeStep {
    /// From 1.
    pub depth: u32,
    pub matches: Vec<Match>,
    /// After the matches, each later than its cause.
    pub blasts: Vec<Blast>,
    pub falls: Vec<Travel>,
    /// New gems. They start stacked above the board, in rows -1, -2 and so on.
    pub drops: Vec<Travel>,
}

/// Touching gems of one kind that clear together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub gems: Vec<(Cell, Gem)>,
    pub points: u32,
    /// A new special, which appears after the blasts and before the falls.
    pub forged: Option<(Cell, Gem)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    pub gem: Gem,
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The cells are not neighbours on the board.
    NotNeighbours,
    /// Outside `original`, the swap makes no line and combines no specials.
    NoMatch,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gems {
    source: GemSource,
    board: Board,
    score: u32,
    moves_left: Option<u32>,
    ticks_left: Option<Ticks>,
    has_started: bool,
}

impl Gems {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// `None` outside `classic`.
    pub fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    /// `None` outside `arcade`.
    pub fn ticks_left(&self) -> Option<Ticks> {
        self.ticks_left
    }

    /// Whether the first swap, which starts the clock, has been made.
    pub fn has_started(&self) -> bool {
        self.has_started
    }

    pub fn best_swap(&self) -> Option<(Cell, Cell)> {
        self.board.best_swap()
    }

    fn needs_matches(&self) -> bool {
        self.moves_left.or(self.ticks_left).is_some()
    }

    fn cascade(&mut self, fuse: Option<PendingBlast>, swapped: &[Cell], events: &mut Vec<Event>) {
        events.extend(self.cascade_step(1, fuse, swapped).map(Event::Cascaded));
        let later = (2..).map_while(|depth| self.cascade_step(depth, None, &[]));
        events.extend(later.map(Event::Cascaded));
    }

    /// One cascade for each special that was on the board at the bell and still is.
    fn set_off_leftovers(&mut self, events: &mut Vec<Event>) {
        let at_the_bell = self.board;
        for (_, leftover) in at_the_bell.gems() {
            let place = self.board.gems().find(|&(_, gem)| gem == leftover);
            let fuse = place.and_then(|(cell, _)| special::lone_fuse(&self.board, cell, &[]));
            self.cascade(fuse, &[], events);
        }
    }

    fn cascade_step(
        &mut self,
        depth: u32,
        fuse: Option<PendingBlast>,
        swapped: &[Cell],
    ) -> Option<CascadeStep> {
        let groups = self.board.matches();
        if groups.is_empty() && fuse.is_none() {
            return None;
        }
        let forges = self.ticks_left.is_some();
        let describe = |cells: &Vec<Cell>| {
            let earned = special::forge(&self.board, cells, swapped).filter(|_| forges);
            Match {
                gems: cells.iter().map(|&cell| (cell, self.board[cell])).collect(),
                points: cells.len() as u32 * POINTS_PER_GEM * depth,
                forged: earned.map(|(cell, special)| {
                    let id = self.source.new_id();
                    (cell, Gem { id, special: Some(special), ..self.board[cell] })
                }),
            }
        };
        let matches: Vec<_> = groups.iter().map(describe).collect();
        let mut cleared = groups.concat();
        let blasts = special::explode(&self.board, fuse, &mut cleared, depth);
        let points = matches.iter().map(|it| it.points).chain(blasts.iter().map(|it| it.points));
        self.score = self.score.saturating_add(points.sum());
        for (cell, gem) in matches.iter().filter_map(|each| each.forged) {
            self.board[cell] = gem;
            cleared.retain(|&other| other != cell);
        }
        let (falls, drops) = self.refill(&cleared);
        Some(CascadeStep { depth, matches, blasts, falls, drops })
    }

    fn refill(&mut self, cleared: &[Cell]) -> (Vec<Travel>, Vec<Travel>) {
        let tray = self.board.extent();
        let (mut falls, mut drops) = (Vec::new(), Vec::new());
        for col in 0..tray.cols {
            let upwards_from_floor =
                |top: i8| (top..tray.rows).rev().map(|row| Cell::new(row, col));
            let sources = upwards_from_floor(-tray.rows).filter(|cell| !cleared.contains(cell));
            for (to, from) in upwards_from_floor(0).zip(sources).filter(|(to, from)| to != from) {
                let (gem, travels) = if tray.contains(from) {
                    (self.board[from], &mut falls)
                } else {
                    (self.source.next_gem(), &mut drops)
                };
                self.board[to] = gem;
                travels.push(Travel { gem, from, to });
            }
        }
        (falls, drops)
    }

    fn reshuffle(&mut self) -> Vec<Travel> {
        let mut gems: Vec<_> = self.board.gems().collect();
        while self.board.has_line() || !self.board.has_swap() {
            self.source.random.shuffle(&mut gems);
            self.board = Board::new(self.board.extent(), gems.iter().map(|&(_, gem)| gem));
        }
        gems.into_iter()
            .zip(self.board.extent().cells())
            .map(|((from, gem), to)| Travel { gem, from, to })
            .collect()
    }
}

/// Where new gems come from.
#[derive(Clone, Debug, PartialEq, Eq)]
struct GemSource {
    random: Random,
    next_id: u32,
}

impl GemSource {
    fn new_id(&mut self) -> u32 {
        let id = self.next_id;
        self.next_id = id.wrapping_add(1);
        id
    }

    fn next_gem(&mut self) -> Gem {
        Gem { id: self.new_id(), kind: self.random.below(KINDS.into()) as u8, special: None }
    }
}

impl Game for Gems {
    type Mode = Mode;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    const NAME: &'static str = "gems";
    const NUMBER: u8 = 2;
    const FASTEST_RATE: Option<u32> = Some(15);
    const MODES: &'static [(Mode, ModeDef)] = &[
        (Mode::Classic, ModeDef::new("classic", 6)),
        (Mode::Original, ModeDef::new("original", 5).unranked()),
        (Mode::Arcade, ModeDef::new("arcade", 7)),
    ];

    fn new(start: Start<Mode>) -> Result<Self, SetupError> {
        let is_arcade = start.mode == Mode::Arcade;
        let tray = if is_arcade { ARCADE_TRAY } else { TRAY };
        let mut source = GemSource { random: Random::new(start.seed), next_id: 0 };
        let board = loop {
            source.next_id = 0;
            let board = Board::new(tray, std::iter::repeat_with(|| source.next_gem()));
            if !board.has_line() && (start.mode == Mode::Original || board.has_swap()) {
                break board;
            }
        };
        Ok(Self {
            source,
            board,
            score: 0,
            moves_left: (start.mode == Mode::Classic).then_some(CLASSIC_MOVES),
            ticks_left: is_arcade.then_some(ARCADE_TIME),
            has_started: false,
        })
    }

    fn act(&mut self, Action::Swap(a, b): Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.phase().is_finished() {
            return Err(Refusal::Finished);
        }
        let tray = self.board.extent();
        if !tray.contains(a) || !tray.contains(b) || a.direction_to(b).is_none() {
            return Err(Refusal::NotNeighbours);
        }
        let swapped = self.board.swapped(a, b);
        let fuse = special::combine(&swapped, a, b);
        if self.needs_matches() && !swapped.has_line() && fuse.is_none() {
            return Err(Refusal::NoMatch);
        }
        let travel = |(from, to)| Travel { gem: self.board[from], from, to };
        events.push(Event::Swapped([(a, b), (b, a)].map(travel)));
        self.board = swapped;
        self.has_started = true;
        let charged = special::charge(&mut self.board, a, b);
        events.extend((!charged.is_empty()).then_some(Event::Charged(charged)));
        self.cascade(fuse, &[b, a], events);

        self.moves_left = self.moves_left.map(|left| left - 1);
        if self.phase().is_finished() {
            events.push(Event::Over);
        } else if self.needs_matches() && !self.board.has_swap() {
            events.push(Event::Reshuffled(self.reshuffle()));
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let running = self.ticks_left.filter(|_| self.has_started);
        let Some(left) = running.and_then(|left| left.checked_sub(1)) else { return };
        self.ticks_left = Some(left);
        if left == 0 {
            events.push(Event::TimeUp);
            self.set_off_leftovers(events);
            events.push(Event::Over);
        } else if left <= WARNING && left.is_multiple_of(TICKS_PER_SECOND) {
            events.push(Event::Warning { seconds_left: left / TICKS_PER_SECOND });
        }
    }

    fn phase(&self) -> Phase {
        if self.moves_left.or(self.ticks_left) == Some(0) { Phase::Over } else { Phase::Playing }
    }

    fn progress(&self) -> Option<Progress> {
        Some(Progress::Score(self.score))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.phase().is_finished().then_some(Outcome::Score { score: self.score })
    }
}

#[cfg(test)]
mod tests;
