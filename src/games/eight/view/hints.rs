//! Hints, the coach, and the review of a stage that was not cleared.

use std::path::Path;

use glam::{Vec2, vec2};

use super::{EightView, tile_key};
use crate::{
    engine::{
        scene::{Figure, Key, Motion, Node, Outline, Paint, Property, Sound, Transition},
        tasks::Task,
        timeline::{Gear, Tween},
        ui::icons,
    },
    games::eight::rules::{
        Action, Eight, Mode,
        attempt::Attempt,
        board::{Board, FRAME},
        deal::{Deal, RunKind},
    },
    play::{
        art,
        coach::JudgedMoves,
        piece,
        solver::{Advice, Solver},
        view::{arrow_of, centre_of, vector_of},
    },
    rules::{Direction, JudgedRun, Setup},
};

fn move_between(from: Board, to: Board) -> Option<Direction> {
    to.blank().direction_to(from.blank())
}

/// Draws a ring round the tile to move, and an arrow in the blank.
fn hint_mark(way: Direction, board: Board) -> Node {
    let key = Key::new("hint").at(board.extent().index(board.blank())).at(way as usize);
    let ring = Node::figure(key.part("ring"), art::selection_ring(Vec2::ONE)).at(-vector_of(way));
    Node::figure(key, icons::chevron(arrow_of(way), 0.34, Paint::Accent))
        .at(centre_of(board.blank()))
        .child(ring)
        .order(10)
        .transition(Transition::fade(Motion::Fade))
}

/// Draws a cross on the leading edge of the tile that should not have moved.
fn slip_mark(way: Direction, board: Board) -> Node {
    let key = Key::new("slip").at(board.extent().index(board.blank())).at(way as usize);
    let stroke = |tip: Vec2| Outline::Line(vec![-tip, tip]).stroke(Paint::Well, 0.04);
    let cross = Figure::new([
        Outline::circle(Vec2::ZERO, 0.15).fill(Paint::Well),
        Outline::circle(Vec2::ZERO, 0.128).fill(Paint::Warning),
        stroke(vec2(0.052, 0.052)),
        stroke(vec2(0.052, -0.052)),
    ]);
    Node::figure(key, cross)
        .at(centre_of(board.blank()) - vector_of(way) * 0.52)
        .order(10)
        .transition(Transition::fade(Motion::Fade))
}

impl EightView {
    fn reviewed(&self) -> &[Deal] {
        self.attempt.result().map_or(&[], Vec::as_slice)
    }

    /// Marks the hint and, in a review, the mistake that was made on this board.
    pub(super) fn marks(&self, board: Board) -> impl Iterator<Item = Node> {
        let is_slip = |pair: &&[Deal]| {
            pair[0].board == board && pair[1].solution.len() > pair[0].solution.len()
        };
        let slip = self.reviewed().windows(2).find(is_slip).filter(|_| self.hint.is_some());
        let slip = slip.and_then(|pair| move_between(board, pair[1].board));
        let hint = self.hint.map(|way| hint_mark(way, board));
        hint.into_iter().chain(slip.map(|way| slip_mark(way, board)))
    }
}

impl Solver for EightView {
    fn prepare(&mut self, _: &Eight, cache: &Path) {
        self.solver.cache_folder = cache.into();
    }

    fn prepare_review(&mut self, game: &Eight) {
        if let Some(attempt) = game.last_attempt().cloned() {
            self.attempt = Task::cancellable(move |cancel| Attempt::positions(&attempt, cancel));
        }
    }

    fn advise(&mut self, game: &Eight) -> Advice<Action> {
        let reviewed = self.reviewed().iter().find(|it| it.board == game.board());
        let advice = match (reviewed.and_then(|it| it.solution.first()), game.kind()) {
            (Some(&way), _) => Advice::Best(way),
            (None, RunKind::Free) => self.solver.advise(game.board()),
            (None, _) => game.hint().map_or(Advice::Nothing, Advice::Best),
        };
        match advice {
            Advice::Best(way) => Advice::Best(Action::Slide(way)),
            Advice::Searching => Advice::Searching,
            Advice::Nothing => Advice::Nothing,
        }
    }

    fn show_hint(&mut self, best: Option<Action>, game: &Eight) -> Gear {
        let Some(Action::Slide(way)) = best else {
            self.hint = None;
            return Gear::cue(Sound::Refuse);
        };
        self.hint = Some(way);
        let board = game.board();
        let tile = board.tiles()[board.extent().index(board.blank().step(way.opposite()))];
        let lean = Tween::new(piece::body_key(tile_key(tile)), Property::Nudge, Motion::Beckon);
        Gear::cue(Sound::Hint).and(lean.swing(vector_of(way) * 0.1, 2).stretched(0.7))
    }

    fn can_review(&self, game: &Eight) -> bool {
        game.last_attempt().is_some() || game.review().is_some()
    }

    /// An attempt is reviewed on its own board, in a mode where moves never run out.
    fn judge(&self, game: &Eight) -> Option<JudgedMoves<Action>> {
        let between = |from, to| move_between(from, to).map(Action::Slide);
        let Some(Deal { board, .. }) = self.reviewed().first() else {
            return JudgedMoves::of(&game.review()?, |&from, &to| between(from, to));
        };
        let mode = if board.extent() == FRAME { Mode::Practice } else { Mode::Fifteen };
        let run = JudgedRun::new(self.reviewed(), |it| Some(it.solution.len() as u32))?;
        let judged = JudgedMoves::of(&run, |from, to| between(from.board, to.board))?;
        Some(JudgedMoves { start: Some(Setup::of::<Eight>(mode, 0).on_board(board)), ..judged })
    }

    fn can_stop(&self) -> bool {
        self.solver.work().is_some()
    }

    fn stop(&mut self) {
        self.solver.stop();
    }
}
