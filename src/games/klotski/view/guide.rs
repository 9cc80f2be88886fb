//! What the solver knows of the board in play, found off the frame thread.

use std::sync::atomic::AtomicBool;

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
    /// On a tray too big to survey, the search from the last position that was asked about.
    route: Task<Route>,
}

struct Survey {
    distances: Result<Distances, TooBig>,
    optimum: Option<u32>,
}

struct Route {
    from: Board,
    /// A shortest solution. It is empty if the search gave up or found none.
    moves: Vec<Move>,
}

impl Route {
    fn search(from: Board, cancel: &AtomicBool) -> Self {
        let solution = solver::solve_cancellably(&from, Metric::Moves, cancel);
        Self { moves: solution.ok().flatten().unwrap_or_default(), from }
    }

    /// Returns `None` if the board does not lie on the route.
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
        let survey = Task::cancellable(move |cancel| {
            let distances = Distances::cancellably(&start, cancel);
            let optimum = match &distances {
                Ok(distances) => distances.distance(&start),
                Err(TooBig) => {
                    Some(Route::search(start, cancel).moves.len() as u32).filter(|&it| it > 0)
                }
            };
            Survey { distances, optimum }
        });
        Self { survey, route: Task::default() }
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
            self.route = Task::cancellable(move |cancel| Route::search(from, cancel));
            Advice::Searching
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Setup};

    #[test]
    fn on_a_tray_too_big_to_survey_each_hint_is_searched_for_and_a_route_is_kept() {
        let setup = Setup::new(Klotski::ID, 0).on_board("A..B/.CCD/E*CD/EFFD A>3,3");
        let (mut game, mut searches) = (Klotski::start(&setup).unwrap(), 0);
        let survey = Task::spawn(|| Survey { distances: Err(TooBig), optimum: None });
        let mut guide = Guide { survey, ..Guide::default() };
        while !game.board().is_won() {
            crate::engine::tasks::collect(true);
            match guide.advise(&game) {
                Advice::Best(step) => game.act(step, &mut Vec::new()).unwrap(),
                Advice::Searching => searches += 1,
                Advice::Nothing => panic!("{}", game.board()),
            }
        }
        assert_eq!((game.moves(), searches, guide.is_too_big()), (14, 1, true));
    }
}
