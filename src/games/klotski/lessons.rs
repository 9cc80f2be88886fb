//! Klotski's lesson, and one for each idea of the trays and the puzzles.

use super::{
    rules::{
        Klotski,
        board::{Board, Piece},
        generator,
        shape::Shape,
        solver,
    },
    view::{KlotskiView, art, fixtures},
};
use crate::{
    play::lesson::{Gesture, Lesson, LessonStep, Verdict},
    rules::{Game, Grade, Level, Metric, Setup},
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
            let has_gate = |it: &Board| fixtures::gate(it.floor(), it.daughter_at_goal()).is_some();
            has(setup, |board| board.goals().len() == 1 && !has_gate(board))
        },
        steps: &[&step("klotski-lesson-cord", || on("C..B/C..B/AA../AA.. A>0,2"))],
    },
    Lesson {
        name: "klotski-several-goals",
        is_for: |setup| {
            has(setup, |board| board.goals().len() > 1)
                || deals(setup, generator::has_several_goals)
        },
        steps: &[
            &step("klotski-lesson-crest", || on("B.../B.../.AA./.AA. A>2,1 B>0,3")),
            &step("klotski-lesson-all-goals", || on("AA.B/AA.B/..../.... A>2,1 B>0,0")),
        ],
    },
    Lesson {
        name: "klotski-rails",
        is_for: |setup| has(setup, Board::has_rails) || deals(setup, generator::has_rails),
        steps: &[
            &step("klotski-lesson-rail", || on("AACC/AADD/BB../..../.... A>3,0 B>-")),
            &step("klotski-lesson-rail-room", || on("AACC/AADD/BB.E/..../.... A>3,0 B>-")),
        ],
    },
];

fn is_odd(piece: &Piece) -> bool {
    !Shape::CLASSIC.contains(&piece.shape)
}

fn has(setup: &Setup, feature: impl Fn(&Board) -> bool) -> bool {
    // Whoever made a board knows what is on it, and the first mode's daily is always classic.
    let is_listed = matches!(setup.table().level, Some(Level::Listed(_)));
    is_listed && Klotski::start(setup).is_ok_and(|game| feature(game.board()))
}

/// Asks about a generated board by its grade, so that it need not be made first.
fn deals(setup: &Setup, feature: fn(Grade) -> bool) -> bool {
    setup.table().grade().is_some_and(feature)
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
