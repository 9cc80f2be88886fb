//! Eight's lesson, which teaches sliding, and then sliding by a shortest route.

use super::{
    rules::{Eight, Mode, solver},
    view::EightView,
};
use crate::{
    play::lesson::{Gesture, Lesson, LessonStep, Verdict, beside_number},
    rules::{Cell, Direction, Game, Phase, Setup},
};

type Step = LessonStep<EightView>;

pub const LESSON: Lesson = Lesson {
    name: "eight",
    is_for: |_| true,
    steps: &[
        &Step {
            line: "eight-lesson-slide",
            board: || on(Mode::Practice, "123456078"),
            gesture: tap,
            verdict,
        },
        &Step {
            line: "eight-lesson-arrows",
            board: || on(Mode::Practice, "123405786"),
            gesture: |game| best(game).map(|(tile, way)| Gesture::Steer(beside_number(tile), way)),
            verdict,
        },
        &Step {
            line: "eight-lesson-shortest",
            board: || on(Mode::Original, "013425786"),
            gesture: tap,
            verdict,
        },
    ],
};

fn on(mode: Mode, board: &str) -> Eight {
    Eight::start(&Setup::of::<Eight>(mode, 0).on_board(board)).expect("the board can be solved")
}

/// Returns the cell of the best tile to move, and the way that it goes.
fn best(game: &Eight) -> Option<(Cell, Direction)> {
    let way = solver::best_move(game.board())?;
    Some((game.board().blank().step(way.opposite()), way))
}

fn tap(game: &Eight) -> Option<Gesture> {
    best(game).map(|(tile, _)| Gesture::Tap(beside_number(tile)))
}

/// In a mode where moves run out, the first wasted move fails the step.
fn verdict(game: &Eight) -> Verdict {
    let is_shortest = solver::depth(game.board()) == game.par().checked_sub(game.moves());
    match game.phase() {
        Phase::Won => Verdict::Done,
        _ if game.kind().is_shortest_only() && !is_shortest => Verdict::Astray,
        _ => Verdict::Going,
    }
}
