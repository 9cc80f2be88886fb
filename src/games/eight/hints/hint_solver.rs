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
    engine::{
        tasks::{self, Task},
        terminal,
    },
    games::eight::rules::{
        board::Board,
        fifteen::{patterns::Patterns, search},
    },
    play::solver::Advice,
    rules::Direction,
};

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
    patterns: Task<Option<Arc<Patterns>>>,
    /// The percentage of the build that is done. It stays `None` if the databases are only read.
    percent: Arc<Mutex<Option<u32>>>,
    searching: Task<Option<Route>>,
    /// The number of moves that the search is trying, or 0 before it has ruled any length out.
    depth: Arc<AtomicU32>,
    route: Route,
}

impl HintSolver {
    pub fn advise(&mut self, board: Board) -> Advice<Direction> {
        if let Some(Some(route)) = self.searching.take() {
            self.route = route;
        }
        if let Some(&(_, way)) = self.route.iter().find(|step| step.0 == board) {
            return Advice::Best(way);
        }
        match self.patterns.result().cloned().flatten() {
            _ if board.is_solved() => return Advice::Nothing,
            _ if self.work().is_some() => {}
            Some(patterns) => {
                self.depth = Arc::default();
                let (depth, announce) = (self.depth.clone(), tasks::progress_reporter());
                let report = move |moves| {
                    depth.store(moves, Ordering::Relaxed);
                    announce();
                };
                self.searching =
                    Task::cancellable(move |cancel| route(board, &patterns, cancel, report))
                        .unawaited();
            }
            None => self.build(),
        }
        Advice::Searching
    }

    fn build(&mut self) {
        self.percent = Arc::default();
        let (folder, percent) = (self.cache_folder.clone(), self.percent.clone());
        let announce = tasks::progress_reporter();
        let report = move |done| {
            if let Ok(mut percent) = percent.lock() {
                *percent = Some(done);
            }
            announce();
        };
        let building = Task::cancellable(move |cancel| {
            let opened = cache::open(&folder, cancel, report);
            let cache::Opened { patterns, unsaved } = opened.ok()?;
            if let Some(error) = unsaved {
                let place = folder.display();
                terminal::warn(format!("cannot keep the pattern databases in {place}: {error}"));
            }
            Some(Arc::new(patterns))
        });
        self.patterns = building.unawaited();
    }

    pub fn work(&self) -> Option<Work> {
        let percent = self.percent.lock().ok().and_then(|percent| *percent);
        match (self.patterns.is_running(), percent) {
            (true, Some(percent)) => Some(Work::Building(percent)),
            (true, None) => Some(Work::Searching),
            (false, _) => self.searching.is_running().then_some(Work::Searching),
        }
    }

    /// Returns the length that a running search is trying, once it has ruled a shorter one out.
    pub fn depth(&self) -> Option<u32> {
        Some(self.depth.load(Ordering::Relaxed))
            .filter(|&depth| depth > 0 && self.searching.is_running())
    }

    /// Cancels the search after a move. The databases serve any board, so a build goes on.
    pub fn forget_question(&mut self) {
        if self.searching.is_running() {
            self.searching = Task::default();
        }
    }

    pub fn stop(&mut self) {
        self.forget_question();
        if self.patterns.is_running() {
            self.patterns = Task::default();
        }
    }
}

fn route(
    mut board: Board,
    patterns: &Patterns,
    cancel: &AtomicBool,
    report: impl FnMut(u32),
) -> Option<Route> {
    let moves = search::solve_reporting(board, patterns, cancel, report).ok()??;
    let follow = |way| {
        let next = board.after(way)?;
        Some((std::mem::replace(&mut board, next), way))
    };
    moves.into_iter().map(follow).collect()
}
