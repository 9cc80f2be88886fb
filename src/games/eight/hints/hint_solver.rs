//! Hints on 4×4. The work can take minutes, so it starts only when asked for, nothing ever waits
//! for it, and it stops when it is no longer wanted.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU32, Ordering},
    },
};

use super::cache;
use crate::{
    engine::tasks::Task,
    games::eight::rules::{
        board::Board,
        fifteen::{patterns::Patterns, search},
    },
    play::solver::Advice,
    rules::Direction,
};

/// Empties the slot once its task has ended, and gives what that found.
fn collect<T: Send + 'static>(slot: &mut Option<Task<Option<T>>>) -> Option<T> {
    slot.take_if(|task| task.poll(false))?.take(false)?
}

/// Each board of a shortest solution, and the move from it.
type Route = Vec<(Board, Direction)>;

#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Work {
    /// The percentage of the pattern databases that is ready.
    Building(u32),
    Searching,
}

#[derive(Default)]
pub struct HintSolver {
    pub cache_folder: PathBuf,
    patterns: Option<Arc<Patterns>>,
    building: Option<Task<Option<Patterns>>>,
    /// Stays `None` if the databases only have to be read.
    percent: Arc<Mutex<Option<u32>>>,
    searching: Option<Task<Option<Route>>>,
    /// The length that the search is trying, or 0 before it has ruled one out.
    depth: Arc<AtomicU32>,
    route: Route,
}

impl HintSolver {
    pub fn advise(&mut self, board: Board) -> Advice<Direction> {
        if let Some(&(_, way)) = self.route.iter().find(|step| step.0 == board) {
            return Advice::Best(way);
        }
        match self.patterns.clone() {
            _ if board.is_solved() => return Advice::Nothing,
            _ if self.work().is_some() => {}
            Some(patterns) => {
                self.depth = Arc::default();
                let depth = self.depth.clone();
                self.searching =
                    Some(Task::cancellable(move |cancel| route(board, &patterns, cancel, &depth)));
            }
            None => self.build(),
        }
        Advice::Searching
    }

    fn build(&mut self) {
        self.percent = Arc::default();
        let (folder, percent) = (self.cache_folder.clone(), self.percent.clone());
        let report = move |done| {
            if let Ok(mut percent) = percent.lock() {
                *percent = Some(done);
            }
        };
        self.building = Some(Task::cancellable(move |cancel| {
            let opened = cache::open(&folder, cancel, report);
            let cache::Opened { patterns, unsaved } = opened.ok()?;
            if let Some(error) = unsaved {
                let place = folder.display();
                eprintln!("karakuri: cannot keep the pattern databases in {place}: {error}");
            }
            Some(patterns)
        }));
    }

    pub fn poll(&mut self) {
        if let Some(patterns) = collect(&mut self.building) {
            self.patterns = Some(Arc::new(patterns));
        }
        if let Some(route) = collect(&mut self.searching) {
            self.route = route;
        }
    }

    pub fn work(&self) -> Option<Work> {
        let percent = self.percent.lock().ok().and_then(|percent| *percent);
        match (&self.building, percent) {
            (Some(_), Some(percent)) => Some(Work::Building(percent)),
            (Some(_), None) => Some(Work::Searching),
            (None, _) => self.searching.as_ref().map(|_| Work::Searching),
        }
    }

    /// While a search goes on: the fewest moves that its board can still need.
    pub fn depth(&self) -> Option<u32> {
        Some(self.depth.load(Ordering::Relaxed))
            .filter(|&depth| depth > 0 && self.searching.is_some())
    }

    /// The board has changed. The databases serve any board, so their build goes on.
    pub fn forget_question(&mut self) {
        self.searching = None;
    }

    pub fn stop(&mut self) {
        (self.building, self.searching) = (None, None);
    }
}

fn route(
    mut board: Board,
    patterns: &Patterns,
    cancel: &AtomicBool,
    depth: &AtomicU32,
) -> Option<Route> {
    let report = |moves| depth.store(moves, Ordering::Relaxed);
    let moves = search::solve_reporting(board, patterns, cancel, report).ok()??;
    let follow = |way| {
        let next = board.after(way)?;
        Some((std::mem::replace(&mut board, next), way))
    };
    moves.into_iter().map(follow).collect()
}
