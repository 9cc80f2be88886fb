//! What the solver knows of the board in play, found off the frame thread.

use crate::{
    engine::tasks::Task,
    games::klotski::rules::{
        Klotski,
        board::{Board, Move},
        solver::{self, Distances, TooBig},
    },
    play::solver::Advice,
    rules::Metric,
};

#[derive(Default)]
pub struct Guide {
    survey: Task<Survey>,
    /// For a tray that is too big to survey: a search from the last position that was asked about.
    route: Task<Route>,
}

struct Survey {
    distances: Result<Distances, TooBig>,
    optimum: Option<u32>,
}

struct Route {
    from: Board,
    /// None, if the search gave up.
    moves: Vec<Move>,
}

impl Route {
    fn search(from: Board) -> Self {
        Self { moves: solver::solve(&from, Metric::Moves).ok().flatten().unwrap_or_default(), from }
    }

    /// `None` off the route.
    fn advise(&self, board: &Board) -> Option<Advice<Move>> {
        let mut on_the_way = self.from.clone();
        for &step in &self.moves {
            if on_the_way == *board {
                return Some(Advice::Best(step));
            }
            on_the_way.apply(step);
        }
        (on_the_way == *board).then_some(Advice::Nothing)
    }
}

impl Guide {
    pub fn new(start: Board) -> Self {
        let survey = Task::spawn(move || {
            let distances = Distances::new(&start);
            let optimum = match &distances {
                Ok(distances) => distances.distance(&start),
                Err(TooBig) => Some(Route::search(start).moves.len() as u32).filter(|&it| it > 0),
            };
            Survey { distances, optimum }
        });
        Self { survey, route: Task::default() }
    }

    /// True while a search is going on.
    pub fn poll(&mut self, wait: bool) -> bool {
        self.survey.poll(wait);
        self.route.poll(wait);
        self.survey.is_running() || self.route.is_running()
    }

    pub fn optimum(&self) -> Option<u32> {
        self.survey.result()?.optimum
    }

    pub fn distances(&self) -> Option<&Distances> {
        self.survey.result()?.distances.as_ref().ok()
    }

    pub fn is_too_big(&self) -> bool {
        self.survey.result().is_some_and(|survey| survey.distances.is_err())
    }

    /// Whether even a search for one solution gave up, from this position.
    pub fn has_given_up(&self, board: &Board) -> bool {
        self.route.result().is_some_and(|route| route.moves.is_empty() && route.from == *board)
    }

    pub fn advise(&mut self, game: &Klotski) -> Advice<Move> {
        if self.survey.is_running() || self.route.is_running() {
            return Advice::Searching;
        }
        if !self.is_too_big() {
            let best = self.distances().and_then(|distances| distances.hint(game));
            return best.map_or(Advice::Nothing, Advice::Best);
        }
        self.route.result().and_then(|route| route.advise(game.board())).unwrap_or_else(|| {
            let from = game.board().clone();
            self.route = Task::spawn(move || Route::search(from));
            Advice::Searching
        })
    }
}
