//! Gems' rules: its modes, what a swap does, and how a run ends.

mod advice;
pub mod board;
mod cascade;
mod events;
pub mod goal;
pub mod journey;
pub mod puzzle;
mod source;
pub mod special;

use self::{
    board::{ARCADE_TRAY, Board, KINDS, Swap, TRAY},
    cascade::Trigger,
    goal::Goal,
    journey::{Design, Stage},
    puzzle::{Puzzle, generator, levels},
    source::GemSource,
};
pub use self::{
    cascade::{CascadeStep, Match, Travel},
    events::{Action, Event, Refusal},
};
use crate::rules::{
    Extent, Game, ModeDef, Origin, Outcome, Phase, Progress, SetupError, Start, TICKS_PER_SECOND,
    Ticks,
};

pub const CLASSIC_MOVES: u32 = 30;
pub const ARCADE_TIME: Ticks = 120 * TICKS_PER_SECOND;
/// The clock warns each second once no more than this time is left.
pub const WARNING: Ticks = 10 * TICKS_PER_SECOND;
pub const POINTS_PER_SPARE_MOVE: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The player has thirty moves, and each swap must make a match.
    Classic,
    /// Play never ends, and a swap stays even if it makes no match.
    Original,
    /// The player races the clock, with specials.
    Arcade,
    /// Each stage has goals and a limit on moves, with specials.
    Journey,
    /// Play never ends, and has specials.
    Zen,
    /// A fixed board is to be cleared in so many swaps, and nothing refills it.
    Puzzle,
}

impl Mode {
    /// Whether long matches forge specials. A puzzle has only those that it begins with.
    pub fn has_specials(self) -> bool {
        !matches!(self, Self::Classic | Self::Original | Self::Puzzle)
    }
}

/// A run of Gems. `act` resolves a swap and its whole cascade at once, so the board is always at
/// rest. What happened in between is only in the events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gems {
    mode: Mode,
    source: GemSource,
    board: Board,
    score: u32,
    moves_left: Option<u32>,
    ticks_left: Option<Ticks>,
    has_started: bool,
    stage: Option<&'static Stage>,
    goals: Vec<Goal>,
    puzzle: Option<Box<Puzzle>>,
}

impl Gems {
    fn on(board: Board, source: GemSource, mode: Mode) -> Self {
        Self {
            mode,
            source,
            board,
            score: 0,
            moves_left: (mode == Mode::Classic).then_some(CLASSIC_MOVES),
            ticks_left: (mode == Mode::Arcade).then_some(ARCADE_TIME),
            has_started: false,
            stage: None,
            goals: Vec::new(),
            puzzle: None,
        }
    }

    fn dealt(tray: Extent, mode: Mode, seed: u64) -> Self {
        let mut source = GemSource::new(seed, KINDS);
        Self::on(source.deal(tray, mode != Mode::Original), source, mode)
    }

    /// Starts a run on a stage's design, with gems dealt from the seed.
    pub fn designed(design: &Design, moves: u32, seed: u64) -> Self {
        let mut source = GemSource::new(seed, design.kinds);
        let game = Self::on(source.fill(design.layout), source, Mode::Journey);
        Self { moves_left: Some(moves), goals: design.goals.clone(), ..game }
    }

    /// Starts endless play on a [layout](journey::layout), whose gems are given as rows of digits.
    pub fn prepared(layout: &str, kinds: &str) -> Self {
        let mut source = GemSource::new(0, KINDS);
        let mut board = source.fill(journey::layout(layout));
        for (cell, digit) in board.extent().cells().zip(kinds.bytes().filter(u8::is_ascii_digit)) {
            board[cell].kind = digit - b'0';
        }
        Self::on(board, source, Mode::Zen)
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Returns the stage being played, or `None` outside `journey`.
    pub fn stage(&self) -> Option<&'static Stage> {
        self.stage
    }

    /// Returns the stage's goals. There are none outside `journey`.
    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// Returns the moves left, or `None` outside `classic`, `journey` and `puzzle`.
    pub fn moves_left(&self) -> Option<u32> {
        self.puzzle().map(Puzzle::swaps_left).or(self.moves_left)
    }

    /// Returns the time left, or `None` outside `arcade`.
    pub fn ticks_left(&self) -> Option<Ticks> {
        self.ticks_left
    }

    /// Whether the first swap, which starts the clock, has been made.
    pub fn has_started(&self) -> bool {
        self.has_started
    }

    fn needs_matches(&self) -> bool {
        self.mode != Mode::Original
    }

    fn check_swap(&self, (a, b): Swap) -> Result<(), Refusal> {
        let tray = self.board.extent();
        if !tray.contains(a) || !tray.contains(b) || a.direction_to(b).is_none() {
            return Err(Refusal::NotNeighbours);
        }
        if !self.board.is_loose(a) || !self.board.is_loose(b) {
            return Err(Refusal::Fixed);
        }
        let swapped = self.board.swapped(a, b);
        let combines = special::combine(&swapped, a, b).is_some();
        if self.needs_matches() && !swapped.has_line() && !combines {
            return Err(Refusal::NoMatch);
        }
        Ok(())
    }

    /// Plays a swap in any mode whose board refills.
    fn swap_and_refill(&mut self, swap: Swap, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.check_swap(swap)?;
        self.has_started = true;
        let trigger = self.swap(swap, events);
        self.cascade(trigger, events);

        self.moves_left = self.moves_left.map(|left| left - 1);
        if self.phase() == Phase::Won {
            self.finale(events);
        }
        if self.phase().is_finished() {
            events.push(Event::Over);
        } else if self.needs_matches() && !self.board.has_swap() {
            events.push(Event::Reshuffled(self.source.reshuffle(&mut self.board)));
        }
        Ok(())
    }

    /// Swaps two gems, and returns what the cascade then begins with.
    fn swap(&mut self, (a, b): Swap, events: &mut Vec<Event>) -> Trigger {
        let travel = |(from, to)| Travel { gem: self.board[from], from, to };
        events.push(Event::Swapped([(a, b), (b, a)].map(travel)));
        self.board = self.board.swapped(a, b);
        let fuse = special::combine(&self.board, a, b);
        let charged = special::charge(&mut self.board, a, b);
        events.extend((!charged.is_empty()).then_some(Event::Charged(charged)));
        Trigger { fuse, swapped: vec![b, a], lit: Vec::new() }
    }

    /// Plays a cascade for each special that was on the board when time ran out and still is.
    fn set_off_leftovers(&mut self, events: &mut Vec<Event>) {
        let at_the_bell = self.board;
        for (_, leftover) in at_the_bell.gems() {
            let place = self.board.gems().find(|&(_, gem)| gem == leftover);
            let fuse = place.and_then(|(cell, _)| special::lone_fuse(&self.board, cell, &[]));
            self.cascade(Trigger { fuse, ..Trigger::default() }, events);
        }
    }

    fn finale(&mut self, events: &mut Vec<Event>) {
        let spare = self.moves_left.unwrap_or(0);
        let mut blasters: Vec<_> = self.board.gems().filter(|it| it.1.special.is_none()).collect();
        self.source.random.shuffle(&mut blasters);
        blasters.truncate(spare as usize);
        for (cell, gem) in &mut blasters {
            gem.special = Some(special::blaster_for(*cell));
            self.board[*cell] = *gem;
        }
        let points = spare * POINTS_PER_SPARE_MOVE;
        self.score = self.score.saturating_add(points);
        events.push(Event::Finale { blasters, points });
        let lit = self.board.extent().cells().filter(|&cell| self.board.gem(cell).is_some());
        self.cascade(Trigger { lit: lit.collect(), ..Trigger::default() }, events);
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
        (Mode::Journey, ModeDef::new("journey", 14).with_levels(journey::LEVELS)),
        (Mode::Zen, ModeDef::new("zen", 15).unranked()),
        (Mode::Puzzle, ModeDef::new("puzzle", 20).with_levels(levels::LEVELS).with_generator()),
    ];

    fn new(start: Start<Mode>) -> Result<Self, SetupError> {
        Ok(match (start.mode, start.origin) {
            (Mode::Journey, Origin::Level(level)) => {
                let stage = journey::stage(level).expect("the setup has been checked");
                Self {
                    stage: Some(stage),
                    ..Self::designed(&stage.design, stage.moves, start.seed)
                }
            }
            (Mode::Puzzle, Origin::Level(level)) => {
                let level = levels::level(level).expect("the setup has been checked");
                Self::puzzling(level.board, level.swaps, Some(level))
            }
            (_, Origin::Generated(grade)) => {
                Self::puzzling(generator::deal(start.seed, grade), generator::swaps(grade), None)
            }
            (Mode::Classic | Mode::Original, _) => Self::dealt(TRAY, start.mode, start.seed),
            _ => Self::dealt(ARCADE_TRAY, start.mode, start.seed),
        })
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match action {
            _ if self.phase().is_finished() => Err(Refusal::Finished),
            Action::Swap(a, b) if self.puzzle.is_some() => self.swap_in_puzzle((a, b), events),
            Action::Swap(a, b) => self.swap_and_refill((a, b), events),
            Action::TakeBack => self.go_back(1, events),
            Action::Restart => self.go_back(usize::MAX, events),
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if let Some(puzzle) = self.puzzle.as_mut().filter(|_| !self.board.is_bare()) {
            puzzle.clock = puzzle.clock.saturating_add(1);
        }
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
        let is_won = match self.mode {
            Mode::Journey => self.goals.iter().all(|goal| goal.left() == 0),
            Mode::Puzzle => self.board.is_bare(),
            _ => false,
        };
        if is_won {
            Phase::Won
        } else if self.moves_left.or(self.ticks_left) == Some(0) {
            Phase::Over
        } else {
            Phase::Playing
        }
    }

    fn progress(&self) -> Option<Progress> {
        Some(self.puzzle().map_or(Progress::Score(self.score), |it| Progress::Moves(it.moves())))
    }

    /// A setback already counts as the wrong turn that it will take to go back from it.
    fn fewest_moves(&self) -> Option<Progress> {
        let puzzle = self.puzzle()?;
        let must_turn = self.setback().is_some() && !puzzle.history.is_going_back();
        Some(Progress::Moves(puzzle.swaps + puzzle.wrong_turns() + u32::from(must_turn)))
    }

    /// A stage that is lost earns nothing, whatever it scored, and nor does half a puzzle.
    fn secured(&self) -> Option<Progress> {
        let must_be_won = matches!(self.mode, Mode::Journey | Mode::Puzzle);
        self.progress().filter(|_| !must_be_won || self.phase() == Phase::Won)
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Some(puzzle) = self.puzzle() {
            let solved = Outcome::Solved { moves: puzzle.moves(), ticks: puzzle.clock };
            return self.board.is_bare().then_some(solved);
        }
        let ranked_end = if self.mode == Mode::Journey { Phase::Won } else { Phase::Over };
        (self.phase() == ranked_end).then_some(Outcome::Score { score: self.score })
    }

    fn take_back(&self) -> Option<(Action, Action)> {
        Some((Action::TakeBack, self.puzzle()?.last_swap()?))
    }
}

#[cfg(test)]
mod tests;
