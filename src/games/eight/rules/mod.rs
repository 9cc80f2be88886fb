//! Eight's rules: the ladders of stages, puzzles, practice and free play.

pub mod attempt;
pub mod board;
mod codes;
pub mod deal;
mod events;
pub mod fifteen;
pub mod notation;
pub mod puzzle;
pub mod solver;

pub use self::events::{Action, Event, Refusal};
use self::{
    attempt::Attempt,
    board::{Board, Slide},
    deal::{Deal, RunKind},
    puzzle::{Puzzle, flowers::Flowers, levels},
};
use crate::rules::{
    Cell, Direction, Game, JudgedRun, ModeDef, Outcome, Phase, Progress, Random, SetupError, Start,
    TICKS_PER_SECOND, Ticks,
};

pub const INTERLUDE: Ticks = 2 * TICKS_PER_SECOND;
/// The pause before a shown solution's first move, and after its last, in ticks.
pub const SOLUTION_REST: Ticks = 48;
pub const SOLUTION_PACE: Ticks = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Original,
    /// One board of a chosen depth, with undo and hints.
    Practice,
    /// The 4×4 ladder, and free play.
    Fifteen,
    /// One designed or generated board, ranked by moves.
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interlude {
    Cleared,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Playing,
    Resting(Interlude, Ticks),
    /// The solution is being shown, and its next move comes after this many ticks.
    Showing(Ticks),
    Won,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Eight {
    random: Random,
    kind: RunKind,
    puzzle: Option<Puzzle>,
    stage: u32,
    dealt: Deal,
    board: Board,
    /// Where moves never run out, the board before each action that has not been taken back.
    trail: Vec<Board>,
    /// The moves of this attempt, in the kinds of run where moves run out.
    route: Vec<Direction>,
    last_attempt: Option<Attempt>,
    moves: u32,
    clock: Ticks,
    state: State,
    last_clear: Option<Outcome>,
}

impl Eight {
    fn dealt(kind: RunKind, dealt: Deal, random: Random) -> Self {
        Self {
            random,
            kind,
            puzzle: None,
            stage: 1,
            board: dealt.board,
            dealt,
            trail: Vec::new(),
            route: Vec::new(),
            last_attempt: None,
            moves: 0,
            clock: 0,
            state: State::Playing,
            last_clear: None,
        }
    }

    pub fn on_puzzle(puzzle: Puzzle) -> Self {
        let solution = puzzle.flowers.solve(puzzle.opening).expect("every puzzle is proved");
        let dealt = Deal { board: puzzle.opening, solution };
        Self { puzzle: Some(puzzle), ..Self::dealt(RunKind::Puzzle, dealt, Random::new(0)) }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.puzzle
    }

    pub fn flowers(&self) -> Flowers {
        self.puzzle.map(|puzzle| puzzle.flowers).unwrap_or_default()
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// Returns the number of the stage, counted from 1.
    pub fn stage(&self) -> u32 {
        self.stage
    }

    /// How many stages the run has.
    pub fn stages(&self) -> u32 {
        self.kind.pars().map_or(1, |pars| pars.len() as u32)
    }

    pub fn kind(&self) -> RunKind {
        self.kind
    }

    /// Returns the length of a shortest solution, or 0 in free play, where it is not known.
    pub fn par(&self) -> u32 {
        self.dealt.solution.len() as u32
    }

    /// Returns the way that a best next tile goes, or `None` once solved or without a coach.
    pub fn hint(&self) -> Option<Direction> {
        self.flowers().best_move(self.board).filter(|_| self.kind.has_coach())
    }

    /// Judges the player's moves that have not been taken back. Returns `None` without a coach.
    pub fn review(&self) -> Option<JudgedRun<Board>> {
        let is_own = matches!(self.state, State::Playing | State::Won);
        let boards = self.trail.iter().copied().chain([self.board]);
        let review = JudgedRun::new(boards, |&board| self.flowers().depth(board));
        review.filter(|_| self.kind.has_coach() && is_own)
    }

    /// Returns the latest attempt that did not clear its stage, in a run where moves run out.
    pub fn last_attempt(&self) -> Option<&Attempt> {
        self.last_attempt.as_ref()
    }

    /// Whether the moves have run out on the board that is being played.
    pub fn has_failed_here(&self) -> bool {
        let is_here = |it: &Attempt| it.has_failed && it.stage == self.stage;
        !self.board.is_solved() && self.last_attempt().is_some_and(is_here)
    }

    /// Returns the number of moves made in this attempt.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn clock(&self) -> Ticks {
        self.clock
    }

    /// Returns the present pause and the ticks left in it, or `None` outside a pause.
    pub fn interlude(&self) -> Option<(Interlude, Ticks)> {
        match self.state {
            State::Resting(kind, left) => Some((kind, left)),
            _ => None,
        }
    }

    fn slide(&mut self, way: Direction, events: &mut Vec<Event>) -> Option<()> {
        let Slide { tile, from, to } = self.board.slide(way)?;
        self.moves += 1;
        events.push(Event::Moved { tile, from, to });
        Some(())
    }

    /// Where moves never run out, a push that returns to the last board counts as an undo.
    fn push(&mut self, cell: Cell, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let before = self.board;
        let (way, tiles) = before.push_from(cell).ok_or(Refusal::Blocked)?;
        for _ in 0..tiles {
            self.slide(way, events);
        }
        if self.trail.pop_if(|last| *last == self.board).is_some() {
            self.moves -= 2 * tiles as u32;
        } else if self.kind.is_shortest_only() {
            self.route.push(way);
        } else {
            self.trail.push(before);
        }
        self.judge(events);
        Ok(())
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        if self.flowers().is_solved(self.board) {
            self.last_clear = Some(Outcome::Ladder { stage: self.stage, ticks: self.clock });
            events.push(Event::Cleared);
            if self.stage == self.stages() {
                self.state = State::Won;
                events.push(Event::Finale);
            } else {
                self.state = State::Resting(Interlude::Cleared, INTERLUDE);
            }
        } else if self.kind.is_shortest_only() && self.moves == self.par() {
            self.state = State::Resting(Interlude::Failed, INTERLUDE);
            self.keep_attempt(true);
            events.push(Event::Failed);
        }
    }

    /// An attempt that was broken off may hold no mistake, so it does not replace one that failed.
    fn keep_attempt(&mut self, has_failed: bool) {
        let moves = std::mem::take(&mut self.route);
        if has_failed || !(moves.is_empty() || self.has_failed_here()) {
            let (stage, dealt) = (self.stage, self.dealt.clone());
            self.last_attempt = Some(Attempt { stage, dealt, moves, has_failed });
        }
    }

    fn set_out(&mut self, state: State) {
        (self.board, self.moves, self.state) = (self.dealt.board, 0, state);
        self.trail.clear();
        self.route.clear();
    }

    fn reset(&mut self, state: State, events: &mut Vec<Event>) {
        self.keep_attempt(false);
        self.set_out(state);
        events.push(Event::Reset);
    }

    fn next_stage(&mut self, events: &mut Vec<Event>) {
        let pars = self.kind.pars().expect("only ladders have a next stage");
        self.dealt = Deal::at_depth(self.kind, pars[self.stage as usize], &mut self.random);
        self.stage += 1;
        self.set_out(State::Playing);
        events.push(Event::Dealt);
    }

    fn show_next_move(&mut self, events: &mut Vec<Event>) {
        let Some(&way) = self.dealt.solution.get(self.moves as usize) else {
            return self.end(events);
        };
        self.slide(way, events);
        let wait = if self.board.is_solved() { SOLUTION_REST } else { SOLUTION_PACE };
        self.state = State::Showing(wait);
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        self.board = Board::goal(self.board.extent());
        (self.moves, self.state) = (self.par(), State::Over);
        events.push(Event::Over);
    }
}

impl Game for Eight {
    type Mode = Mode;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    const NAME: &'static str = "eight";
    const NUMBER: u8 = 1;
    const MODES: &'static [(Mode, ModeDef)] = &[
        (Mode::Original, ModeDef::new("original", 2).with_boards(codes::SMALL)),
        (
            Mode::Practice,
            ModeDef::new("practice", 3)
                .unranked()
                .with_levels(deal::DEPTHS)
                .with_boards(codes::SMALL),
        ),
        (
            Mode::Fifteen,
            ModeDef::new("fifteen", 4).with_levels(deal::FREE_PLAY).with_boards(codes::LARGE),
        ),
        (Mode::Puzzle, ModeDef::new("puzzle", 19).with_levels(levels::LEVELS).with_generator()),
    ];

    fn new(start: Start<Mode>) -> Result<Self, SetupError> {
        if let Some(puzzle) = Puzzle::of(&start) {
            return Ok(Self::on_puzzle(puzzle));
        }
        let mut random = Random::new(start.seed);
        let (kind, dealt) = Deal::first(&start, &mut random)?;
        if dealt.board.is_solved() {
            return Err(SetupError::already_solved());
        }
        Ok(Self::dealt(kind, dealt, random))
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let is_free = self.kind == RunKind::Free;
        match (self.state, action) {
            (State::Playing, Action::Slide(way)) => {
                self.push(self.board.blank().step(way.opposite()), events)?;
            }
            (State::Playing, Action::Push(cell)) if is_free => self.push(cell, events)?,
            (State::Playing, Action::RestartStage) => self.reset(State::Playing, events),
            (State::Playing, Action::GiveUp) if !is_free && self.puzzle.is_none() => {
                self.reset(State::Showing(SOLUTION_REST), events)
            }
            (State::Showing(_), Action::SkipSolution) => self.end(events),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if matches!(self.state, State::Playing | State::Resting(Interlude::Failed, _)) {
            self.clock = self.clock.saturating_add(1);
        }
        match &mut self.state {
            State::Resting(Interlude::Cleared, 1) => self.next_stage(events),
            State::Resting(Interlude::Failed, 1) => self.reset(State::Playing, events),
            State::Showing(1) => self.show_next_move(events),
            State::Resting(_, left) | State::Showing(left) => *left -= 1,
            State::Playing | State::Won | State::Over => {}
        }
    }

    fn phase(&self) -> Phase {
        match self.state {
            State::Playing => Phase::Playing,
            State::Resting(..) => Phase::Interlude,
            State::Showing(_) => Phase::Solution,
            State::Won => Phase::Won,
            State::Over => Phase::Over,
        }
    }

    fn progress(&self) -> Option<Progress> {
        Some(if self.stages() > 1 {
            Progress::Stage(self.stage)
        } else {
            Progress::Moves(self.moves)
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        let solved = Outcome::Solved { moves: self.moves, ticks: self.clock };
        match self.kind {
            RunKind::Puzzle => (self.state == State::Won).then_some(solved),
            _ => self.last_clear.filter(|_| self.kind.pars().is_some()),
        }
    }

    fn take_back(&self) -> Option<(Action, Action)> {
        let (before, now) = (self.trail.last()?.blank(), self.board.blank());
        Some(match before.direction_to(now) {
            Some(way) => (Action::Slide(way), Action::Slide(way.opposite())),
            None => (Action::Push(before), Action::Push(now)),
        })
    }
}
