//! Klotski's lesson, and one for each idea of the trays.

use super::{
    rules::{
        Klotski,
        board::{Board, Piece},
        shape::Shape,
        solver,
    },
    view::{KlotskiView, art, fixtures},
};
use crate::{
    play::lesson::{Gesture, Lesson, LessonStep, Verdict},
    rules::{Game, Level, Metric, Setup},
};

pub const LESSONS: &[Lesson] = &[
    Lesson {
        name: "klotski",
        is_for: |_| true,
        steps: &[
            &step("klotski-lesson-gate", || on("BAAC/BAAC/D..E/D..E/F..G")),
            &step("klotski-lesson-aside", || on("BAAC/BAAC/D..E/D..E/F.G.")),
            &step("klotski-lesson-corner", || on("BAAC/BAAC/DG.E/D..E/F...")),
        ],
    },
    Lesson {
        name: "klotski-walls",
        is_for: |setup| has(setup, |board| board.floor().walls().next().is_some()),
        steps: &[&step("klotski-lesson-walls", || on("AA../AA../**../..../.... A>3,0"))],
    },
    Lesson {
        name: "klotski-odd-pieces",
        is_for: |setup| has(setup, |board| board.pieces().iter().any(is_odd)),
        steps: &[&step("klotski-lesson-bent", || on("CAADD/CAAEE/FB..G/FBB../H..II A>3,1"))],
    },
    Lesson {
        name: "klotski-goals",
        is_for: |setup| {
            has(setup, |it| fixtures::gate(it.floor(), it.daughter_at_goal()).is_none())
        },
        steps: &[&step("klotski-lesson-cord", || on("C..B/C..B/AA../AA.. A>0,2"))],
    },
];

fn is_odd(piece: &Piece) -> bool {
    !Shape::CLASSIC.contains(&piece.shape)
}

fn has(setup: &Setup, feature: fn(&Board) -> bool) -> bool {
    // Whoever made a board knows what is on it, and a daily board is always classic.
    let is_listed = matches!(setup.table().level, Some(Level::Listed(_)));
    is_listed && Klotski::start(setup).is_ok_and(|game| feature(game.board()))
}

fn on(board: &str) -> Klotski {
    Klotski::start(&Setup::new(Klotski::ID, 0).on_board(board)).expect("the board is well formed")
}

/// Every move can be taken back, so no attempt fails. The gesture always shows the best move.
const fn step(line: &'static str, board: fn() -> Klotski) -> LessonStep<KlotskiView> {
    let verdict =
        |game: &Klotski| if game.board().is_won() { Verdict::Done } else { Verdict::Going };
    LessonStep { line, board, gesture: best_drag, verdict }
}

fn best_drag(game: &Klotski) -> Option<Gesture> {
    let board = game.board();
    let best = *solver::solve(board, Metric::Moves).ok()??.first()?;
    let piece = board.pieces()[best.piece];
    let grip = |cell| art::middle_of(Piece { cell, ..piece }) + art::heart_of(piece.shape);
    Some(Gesture::Drag(board.path(best.piece, best.to)?.into_iter().map(grip).collect()))
}
