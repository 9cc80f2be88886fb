//! Ten's lessons: making ten, what the puzzles add, and the flip tile.

use super::{
    rules::{
        Mode, Ten,
        puzzle::{board::Board, generator, levels, solver::Solutions},
    },
    view::TenView,
};
use crate::{
    play::lesson::{Gesture, Lesson, LessonStep, Verdict, beside_number},
    rules::{Cell, Level, Setup},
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
    Lesson {
        name: "ten-flip",
        is_for: has_flip_tiles,
        steps: &[
            &puzzle_step("ten-lesson-flip", || puzzle(".[27]./463")),
            &puzzle_step("ten-lesson-flip-far", || puzzle("[48]../3../72.")),
            &puzzle_step("ten-lesson-flip-twice", || puzzle(".[41]./37./826")),
        ],
    },
];

/// Tells whether a run has flip tiles, without making its board.
fn has_flip_tiles(setup: &Setup) -> bool {
    match setup.table().level {
        Some(Level::Listed(id)) => levels::level(id).is_some_and(|it| it.board.has_flip_tiles()),
        _ => setup.table().grade().is_some_and(generator::has_flip_tiles),
    }
}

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
