//! Eight's lessons: one on sliding by a shortest route, and one for each technique of the puzzles.

use std::ops::RangeInclusive;

use super::{
    rules::{
        Eight, Mode,
        puzzle::{Puzzle, generator, levels},
        solver,
    },
    view::EightView,
};
use crate::{
    play::lesson::{Gesture, Lesson, LessonStep, Verdict, beside_number},
    rules::{Cell, Direction, Game, Level, Phase, Setup},
};

type Step = LessonStep<EightView>;

pub const LESSONS: &[Lesson] = &[
    SLIDING,
    Lesson {
        name: "eight-cycle",
        is_for: |setup| is_among(setup, 2..=3),
        steps: &[
            &technique("eight-lesson-cycle", || puzzle("123/485/76.", "568")),
            &technique("eight-lesson-cycle-far", || puzzle("413/256/78.", "124")),
        ],
    },
    Lesson {
        name: "eight-last-two",
        is_for: |setup| is_among(setup, 7..=9),
        steps: &[
            &technique("eight-lesson-flowers", || puzzle("1.3/*2*/***", "")),
            &technique("eight-lesson-last-two", || puzzle("1*2/**3/**.", "23")),
        ],
    },
    Lesson {
        name: "eight-swap",
        is_for: |setup| {
            let is_dealt_flowers = setup.table().grade().is_some_and(generator::has_flowers);
            is_dealt_flowers || is_among(setup, 10..=12)
        },
        steps: &[
            &technique("eight-lesson-two-swaps", || puzzle("123/468/75.", "568")),
            &technique("eight-lesson-twins", || puzzle("123/48*/7*.", "8")),
        ],
    },
];

const SLIDING: Lesson = Lesson {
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

fn puzzle(board: &str, marked: &str) -> Eight {
    Eight::on_puzzle(Puzzle::written(board, marked))
}

const fn technique(line: &'static str, board: fn() -> Eight) -> Step {
    Step { line, board, gesture: tap, verdict }
}

/// Whether the setup is of a puzzle with one of these numbers.
fn is_among(setup: &Setup, numbers: RangeInclusive<u32>) -> bool {
    let Some(Level::Listed(id)) = setup.table().level else { return false };
    setup.mode.in_game::<Eight>() == Some(Mode::Puzzle)
        && levels::level(id).is_some_and(|level| numbers.contains(&level.number()))
}

/// Returns the cell of the best tile to move, and the way that it goes.
fn best(game: &Eight) -> Option<(Cell, Direction)> {
    let way = game.flowers().best_move(game.board())?;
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
