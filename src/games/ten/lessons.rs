//! Ten's lessons: one on making ten, and one on what the puzzles add.

use super::{
    rules::{
        Mode, Ten,
        puzzle::{board::Board, solver::Solutions},
    },
    view::TenView,
};
use crate::{
    play::lesson::{Gesture, Lesson, LessonStep, Verdict, beside_number},
    rules::Cell,
};

type Step = LessonStep<TenView>;

pub const LESSONS: &[Lesson] = &[
    Lesson {
        name: "ten",
        is_for: |_| true,
        steps: &[
            &Step {
                line: "ten-lesson-pairs",
                board: || free("3.8/.../2.7"),
                gesture: |game| tap_towards(game, partners(game)?),
                verdict: emptied,
            },
            &Step {
                line: "ten-lesson-groups",
                board: || free("2../..5/.3."),
                gesture: |game| tap_towards(game, cells(game)),
                verdict: emptied,
            },
            &Step {
                line: "ten-lesson-drag",
                board: || free(".../142/..3"),
                gesture: |game| match game.picked() {
                    [] if game.tiles().is_empty() => None,
                    [] => Some(Gesture::Drag(cells(game).into_iter().map(beside_number).collect())),
                    _ => tap_towards(game, cells(game)),
                },
                verdict: emptied,
            },
        ],
    },
    Lesson {
        name: "ten-puzzle",
        is_for: |setup| setup.mode.in_game::<Ten>() == Some(Mode::Puzzle),
        steps: &[
            &puzzle_step("ten-lesson-touch", || puzzle(".../7.3/3.7")),
            &puzzle_step("ten-lesson-fall", || puzzle("4../1../96.")),
            &puzzle_step("ten-lesson-order", || puzzle("..../..../6464")),
        ],
    },
];

fn free(board: &str) -> Ten {
    Ten::on_board(Mode::Zen, Board::written(board))
}

fn puzzle(board: &str) -> Ten {
    Ten::on_board(Mode::Puzzle, Board::written(board))
}

const fn puzzle_step(line: &'static str, board: fn() -> Ten) -> Step {
    Step {
        line,
        board,
        gesture: |game| {
            let group = Solutions::of(game.board()).winning_groups(&game.board()).pop()?;
            tap_towards(game, group.cells().collect())
        },
        verdict: |game| match emptied(game) {
            Verdict::Going if game.board().groups().is_empty() => Verdict::Astray,
            verdict => verdict,
        },
    }
}

fn cells(game: &Ten) -> Vec<Cell> {
    game.tiles().iter().map(|tile| tile.cell).collect()
}

/// Returns the cells of the first picked tile, or else the first tile, and of its partner.
fn partners(game: &Ten) -> Option<Vec<Cell>> {
    let first = game.picked().first().or(game.tiles().first())?;
    let second = game.tiles().iter().find(|tile| tile.value + first.value == 10)?;
    Some(vec![first.cell, second.cell])
}

/// Taps a picked tile that is not in the group, to put it back, or else the group's next tile.
fn tap_towards(game: &Ten, group: Vec<Cell>) -> Option<Gesture> {
    let picked = Vec::from_iter(game.picked().iter().map(|tile| tile.cell));
    let stray = picked.iter().find(|cell| !group.contains(cell));
    let next = group.iter().find(|&&cell| !picked.contains(&cell) && game.is_in_reach(cell));
    Some(Gesture::Tap(beside_number(*stray.or(next)?)))
}

fn emptied(game: &Ten) -> Verdict {
    if game.tiles().is_empty() { Verdict::Done } else { Verdict::Going }
}
