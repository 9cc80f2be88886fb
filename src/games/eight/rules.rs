use serde::{Deserialize, Serialize};

use super::{
    board::{Board, Slide},
    solver,
};
use crate::model::{
    Cell, Direction, Game, Outcome, Phase, Random, Setup, SetupError, TICKS_PER_SECOND, Ticks,
    notation,
};

/// The moves that each stage needs.
const PARS: [u32; 24] =
    [4, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31];
pub const INTERLUDE: Ticks = 2 * TICKS_PER_SECOND;
/// The rest before a shown solution's first move, and after its last.
pub const SOLUTION_REST: Ticks = 48;
pub const SOLUTION_PACE: Ticks = 24;

/// Stored as `"U"`, `"D"`, `"L"`, `"R"`, `"restart"`, `"give-up"` or `"skip"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The stage's board returns at once, with the clock running.
    #[serde(rename = "restart")]
    RestartStage,
    #[serde(rename = "give-up")]
    GiveUp,
    #[serde(rename = "skip")]
    SkipSolution,
    /// A tile moves this way into the blank.
    #[serde(untagged)]
    Slide(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved {
        tile: u8,
        from: Cell,
        to: Cell,
    },
    Cleared,
    /// The moves ran out.
    Failed,
    /// The next stage's board has arrived.
    Dealt,
    /// This stage's board has returned.
    Reset,
    /// Follows the last stage's `Cleared`; the run is won.
    Finale,
    /// The solution has ended or was skipped, and the board stands solved.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No tile can move that way.
    Blocked,
    /// The action does not belong to the present phase.
    NotNow,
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
    /// Ticks until the solution's next move.
    Showing(Ticks),
    Won,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Eight {
    random: Random,
    is_own_board: bool,
    stage: u32,
    dealt: Board,
    board: Board,
    par: u32,
    moves: u32,
    clock: Ticks,
    state: State,
    last_clear: Option<Outcome>,
}

impl Eight {
    pub fn board(&self) -> Board {
        self.board
    }

    /// From 1.
    pub fn stage(&self) -> u32 {
        self.stage
    }

    /// How many stages the run has.
    pub fn stages(&self) -> u32 {
        if self.is_own_board { 1 } else { PARS.len() as u32 }
    }

    pub fn par(&self) -> u32 {
        self.par
    }

    /// Moves made in this attempt.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn clock(&self) -> Ticks {
        self.clock
    }

    /// The present pause and the ticks left in it.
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

    fn judge(&mut self, events: &mut Vec<Event>) {
        if self.board == Board::GOAL {
            self.last_clear = Some(Outcome::Ladder { stage: self.stage, ticks: self.clock });
            events.push(Event::Cleared);
            if self.stage == self.stages() {
                self.state = State::Won;
                events.push(Event::Finale);
            } else {
                self.state = State::Resting(Interlude::Cleared, INTERLUDE);
            }
        } else if self.moves == self.par {
            self.state = State::Resting(Interlude::Failed, INTERLUDE);
            events.push(Event::Failed);
        }
    }

    fn set_out(&mut self, state: State) {
        (self.board, self.moves, self.state) = (self.dealt, 0, state);
    }

    fn reset(&mut self, state: State, events: &mut Vec<Event>) {
        self.set_out(state);
        events.push(Event::Reset);
    }

    fn next_stage(&mut self, events: &mut Vec<Event>) {
        self.par = PARS[self.stage as usize];
        self.stage += 1;
        self.dealt = deal(&mut self.random, self.par);
        self.set_out(State::Playing);
        events.push(Event::Dealt);
    }

    fn show_next_move(&mut self, events: &mut Vec<Event>) {
        let Some(way) = solver::best_move(self.board) else { return self.end(events) };
        self.slide(way, events);
        let wait = if self.board == Board::GOAL { SOLUTION_REST } else { SOLUTION_PACE };
        self.state = State::Showing(wait);
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        (self.board, self.moves, self.state) = (Board::GOAL, self.par, State::Over);
        events.push(Event::Over);
    }
}

fn deal(random: &mut Random, par: u32) -> Board {
    random.pick(solver::boards_at(par)).expect("there are boards at every depth up to 31")
}

impl Game for Eight {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        setup.check_mode()?;
        setup.check_no_level()?;
        let mut random = Random::new(setup.seed);
        let board = match &setup.board {
            Some(text) => notation::read_one(text)?,
            None => deal(&mut random, PARS[0]),
        };
        if board == Board::GOAL {
            return Err(SetupError::already_solved());
        }
        Ok(Self {
            random,
            is_own_board: setup.board.is_some(),
            stage: 1,
            dealt: board,
            board,
            par: solver::depth(board).ok_or(SetupError::Unsolvable)?,
            moves: 0,
            clock: 0,
            state: State::Playing,
            last_clear: None,
        })
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match (self.state, action) {
            (State::Playing, Action::Slide(way)) => {
                self.slide(way, events).ok_or(Refusal::Blocked)?;
                self.judge(events);
            }
            (State::Playing, Action::RestartStage) => self.reset(State::Playing, events),
            (State::Playing, Action::GiveUp) => self.reset(State::Showing(SOLUTION_REST), events),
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

    fn outcome(&self) -> Option<Outcome> {
        self.last_clear.filter(|_| !self.is_own_board)
    }
}
