//! A rival's replay as it is played beside the player's run. Its place follows from the state of that
//! run alone, so pausing, undoing and resuming need no code here.

use std::{path::Path, time::Duration};

use super::lead::Lead;
use crate::{
    play::{
        Catalog,
        hud::share,
        session::{Session, SessionStart, Status},
    },
    rules::{
        Outcome, Progress, TICKS_PER_SECOND, Ticks,
        run::{Replay, ReplayError},
    },
};

/// What moves the rival on.
#[derive(Clone, Copy, PartialEq)]
enum Pace {
    /// It makes a move after each of the player's.
    Moves,
    /// It keeps the player's time from the start of the run.
    Clock,
    /// It keeps the player's time, but each clock starts at its own first move.
    ClockFromFirstMove,
}

/// How the rival stood after some number of its steps.
#[derive(Clone, Copy)]
struct Mark {
    tick: Ticks,
    moves: u32,
}

pub struct Runner {
    pub session: Box<dyn Session>,
    pub result: Option<Outcome>,
    /// The rival's status at the end of its replay.
    pub last: Status,
    pace: Pace,
    /// One mark for the start, and one for each step.
    marks: Vec<Mark>,
    /// The coach's distance to the goal after each of the rival's moves, once it is known.
    distances: Vec<u32>,
    /// The finished run, while its solver works those distances out.
    judged: Option<Box<dyn Session>>,
}

/// The lead, and how far along its track each racer is, from 0 to 1. The player's share is first.
#[derive(Clone, Copy)]
pub struct Standing {
    pub lead: Lead,
    pub shares: [f32; 2],
}

impl Runner {
    pub fn new(replay: &Replay, games: Catalog) -> Result<Self, ReplayError> {
        let mut session = games.open(SessionStart::Watch(replay))?;
        let first = session.status();
        let mark = |steps| {
            session.seek_step(steps);
            let status = session.status();
            Mark { tick: status.tick, moves: status.moves }
        };
        let marks = (0..=replay.actions.len()).map(mark).collect();
        session.seek(Ticks::MAX);
        let last = session.status();
        session.seek_step(0);
        let pace = match last.progress {
            _ if last.is_racing && first.waits_for_first_move => Pace::ClockFromFirstMove,
            _ if last.is_racing => Pace::Clock,
            Some(Progress::Stage(_)) => Pace::Clock,
            _ => Pace::Moves,
        };
        let is_puzzle = matches!(replay.result, Some(Outcome::Solved { .. }));
        let judged = is_puzzle.then(|| games.open(SessionStart::Resume(replay))).transpose()?;
        let result = replay.result;
        Ok(Self { session, result, last, pace, marks, distances: Vec::new(), judged })
    }

    /// Has the coach start on the rival's moves.
    pub fn begin_judging(&mut self, cache: &Path) {
        self.judged.iter_mut().for_each(|judged| judged.begin_review(cache));
    }

    /// Takes the coach's distances if they are ready, and frees the solver that found them.
    pub fn collect_distances(&mut self) {
        if let Some(report) = self.judged.as_ref().and_then(|judged| judged.coach_report()) {
            (self.distances, self.judged) = (report.distances, None);
        }
    }

    /// Brings the rival level with the player. Returns whether anything happened on its board.
    pub fn follow(&mut self, own: Status) -> bool {
        match self.tick_beside(own) {
            Some(tick) => self.session.seek(tick),
            None => self.session.seek_step(self.steps_within(own.moves)),
        }
    }

    /// Returns the time until the rival's next step, or `None` if only the player moves it on.
    pub fn next_change(&self, own: Status) -> Option<Duration> {
        let is_held = self.pace == Pace::ClockFromFirstMove && own.first_move.is_none();
        let now = self.tick_beside(own).filter(|_| !is_held)?;
        let next = self.marks[1..].get(self.marks[1..].partition_point(|it| it.tick < now))?;
        Some(Duration::from_secs((next.tick - now).into()) / TICKS_PER_SECOND)
    }

    /// `distance` is the player's distance to the goal by the coach. Give it only in an assisted
    /// run: without it, the standing tells nothing that the player could not count.
    pub fn standing(&self, own: Status, distance: Option<u32>) -> Standing {
        let rival = self.session.status();
        if let Some(Progress::Moves(_)) = own.progress {
            let by_coach = distance.and_then(|distance| self.by_coach(own, rival, distance));
            return by_coach.unwrap_or_else(|| self.by_count(own, rival));
        }
        let [own, rival, last] = [own, rival, self.last].map(figure);
        // The leader's bead sets off quickly, so that the first few points show as a gap.
        let best = own.number().max(rival.number());
        let front = share(best, best.max(last.number())).sqrt();
        let shares = [own, rival].map(|it| front * share(it.number(), best));
        Standing { lead: Lead::between(own, rival), shares }
    }

    /// Compares the moves that each would take by playing perfectly from here.
    fn by_coach(&self, own: Status, rival: Status, distance: u32) -> Option<Standing> {
        let left = [distance, *self.distances.get(rival.moves as usize)?];
        let [own, rival] = [own.moves + left[0], rival.moves + left[1]].map(Progress::Moves);
        let shares = left.map(|left| 1.0 - share(left, self.distances[0]));
        Some(Standing { lead: Lead::between(own, rival), shares })
    }

    /// Compares the moves that are spent beyond recall, and then the times at the same move.
    fn by_count(&self, own: Status, rival: Status) -> Standing {
        let fewest = |it: Status| it.fewest_moves.unwrap_or(Progress::Moves(it.moves));
        let since_first =
            |tick: Ticks, first: Option<Ticks>| tick - first.unwrap_or(tick).min(tick);
        let own_time = since_first(own.tick - own.idle, own.first_move);
        let rival_time = |mark: &Mark| since_first(mark.tick, self.last.first_move);
        let lead = Lead::between(fewest(own), fewest(rival));
        let lead = match own.moves {
            0 => lead,
            moves => lead.or_by_time(own_time, rival_time(&self.marks[self.steps_within(moves)])),
        };
        let by_now = self.marks.iter().rfind(|it| rival_time(it) <= own_time && own.moves > 0);
        let moves = [own.moves, by_now.map_or(0, |mark| mark.moves)];
        Standing { lead, shares: moves.map(|moves| share(moves, self.last.moves)) }
    }

    /// Returns the steps up to the last time that the rival had made no more than `moves` moves.
    /// That leaves out whatever it took back.
    fn steps_within(&self, moves: u32) -> usize {
        self.marks.iter().rposition(|mark| mark.moves <= moves).unwrap_or(0)
    }

    /// Returns the rival's tick, or `None` if it goes by moves.
    fn tick_beside(&self, own: Status) -> Option<Ticks> {
        match (self.pace, own.first_move) {
            (Pace::Moves, _) => None,
            (Pace::Clock, _) => Some(own.tick),
            (Pace::ClockFromFirstMove, None) => Some(0),
            (Pace::ClockFromFirstMove, Some(first)) => {
                Some(own.tick - first + self.last.first_move.unwrap_or(0))
            }
        }
    }
}

/// Returns a run's score, or the stages that it has cleared, or else its moves.
pub fn figure(status: Status) -> Progress {
    match status.progress {
        Some(Progress::Stage(_)) => status.secured.unwrap_or(Progress::Stage(0)),
        progress => progress.unwrap_or(Progress::Moves(status.moves)),
    }
}
