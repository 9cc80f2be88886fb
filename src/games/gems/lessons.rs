//! Gems' basic lesson, the puzzles', and a lesson for each obstacle or goal that a level introduces.

use super::{
    rules::{
        Gems, Mode,
        board::{Board, Fixture},
        goal::Target,
        journey,
        puzzle::levels,
    },
    view::GemsView,
};
use crate::{
    play::{
        lesson::{Gesture, Lesson, LessonStep, Verdict},
        view::centre_of,
    },
    rules::{Level, Setup},
};

type Step = LessonStep<GemsView>;

pub static LESSONS: &[Lesson] = &[
    Lesson {
        name: "gems",
        is_for: |run| !is_puzzle(run),
        steps: &[&THREE, &FOUR, &BLASTER, &PAIR],
    },
    Lesson { name: "gems-puzzle", is_for: is_puzzle, steps: &[&CLEAR, &SLIDE] },
    Lesson {
        name: "gems-blasters",
        is_for: |run| is_puzzle(run) && opening(run).is_some_and(|board| specials(board) > 0),
        steps: &[&SWEEP, &CROSS],
    },
    Lesson { name: "gems-leaf", is_for: |run| has(run, Target::Leaf), steps: &[&LEAF] },
    Lesson { name: "gems-cages", is_for: |run| has(run, Target::Cages), steps: &[&CAGE] },
    Lesson { name: "gems-crates", is_for: |run| has(run, Target::Crates), steps: &[&CRATE] },
    Lesson { name: "gems-charms", is_for: |run| has(run, Target::Charms), steps: &[&CHARM] },
    Lesson {
        name: "gems-bands",
        is_for: |run| opening(run).is_some_and(has_bands),
        steps: &[&BANDS],
    },
];

const PLAIN: &str = "..... ..... ..... ..... .....";

static THREE: Step = Step {
    line: "gems-lesson-three",
    board: || Gems::prepared(PLAIN, "41524 25341 13132 52415 41524"),
    gesture: |game| drag(game, [1, 2], [2, 2]),
    verdict: |game| judged(game, true),
};

static FOUR: Step = Step {
    line: "gems-lesson-four",
    board: || Gems::prepared(PLAIN, "43231 21543 55152 32413 41324"),
    gesture: |game| drag(game, [1, 2], [2, 2]),
    verdict: |game| judged(game, specials(game.board()) > 0),
};

static BLASTER: Step = Step {
    line: "gems-lesson-blaster",
    board: || Gems::prepared("..... ..... ..-.. ..... .....", "43231 21543 34512 32153 41324"),
    gesture: |game| drag(game, [3, 3], [3, 2]),
    verdict: |game| judged(game, specials(game.board()) == 0),
};

static PAIR: Step = Step {
    line: "gems-lesson-pair",
    board: || Gems::prepared("..... ..... .*-.. ..... .....", "41524 25341 13452 52213 41524"),
    gesture: |game| drag(game, [2, 1], [2, 2]),
    verdict: |game| judged(game, game.score() >= 300),
};

static CLEAR: Step = Step {
    line: "gems-lesson-clear",
    board: || puzzle(". . . . . / . . 4 4 . / . 1 5 1 . / . 5 1 5 4"),
    gesture: |game| drag(game, [2, 2], [3, 2]),
    verdict: emptied,
};

static SLIDE: Step = Step {
    line: "gems-lesson-slide",
    board: || puzzle(". . . . . / . . . . . / . 3 . . . / . 3 . 3 ."),
    gesture: |game| drag(game, [2, 1], [2, 2]),
    verdict: emptied,
};

static SWEEP: Step = Step {
    line: "gems-lesson-sweep",
    board: || puzzle(". . . . . / . . . . . / . . . . . / 0 4- 4 1 4"),
    gesture: |game| drag(game, [3, 4], [3, 3]),
    verdict: emptied,
};

static CROSS: Step = Step {
    line: "gems-lesson-cross",
    board: || puzzle(". . 5 . . / . . 1 . . / . . 2 . . / 1 4- 3| 0 5"),
    gesture: |game| drag(game, [3, 1], [3, 2]),
    verdict: emptied,
};

static LEAF: Step = Step {
    line: "gems-lesson-leaf",
    board: || Gems::prepared("..... ..... ..... .~~~. .....", "41524 25431 13142 51215 43524"),
    gesture: |game| drag(game, [2, 2], [3, 2]),
    verdict: |game| cleared(game, Target::Leaf),
};

static CAGE: Step = Step {
    line: "gems-lesson-cage",
    board: || Gems::prepared("..... ..... ..c.. ..... .....", "43523 25341 31125 52413 43524"),
    gesture: |game| drag(game, [3, 3], [2, 3]),
    verdict: |game| cleared(game, Target::Cages),
};

static CRATE: Step = Step {
    line: "gems-lesson-crate",
    board: || Gems::prepared("..... ..... ..... ..... .xxx.", "31523 25341 13412 54245 10003"),
    gesture: |game| drag(game, [2, 2], [3, 2]),
    verdict: |game| cleared(game, Target::Crates),
};

static BANDS: Step = Step {
    line: "gems-lesson-bands",
    board: || Gems::prepared("..... ..... ..... ..... ..b..", "41524 23341 12532 55215 41023"),
    gesture: |game| drag(game, [2, 2], [3, 2]),
    verdict: |game| judged(game, !has_bands(game.board())),
};

static CHARM: Step = Step {
    line: "gems-lesson-charm",
    board: || Gems::prepared("..... ..o.. ..... ..... .....", "41524 25041 14352 52135 41324"),
    gesture: |game| drag(game, [3, 3], [3, 2]),
    verdict: |game| cleared(game, Target::Charms),
};

fn puzzle(rows: &str) -> Gems {
    Gems::puzzling(levels::board(rows), 1, None)
}

fn is_puzzle(setup: &Setup) -> bool {
    setup.mode.in_game::<Gems>() == Some(Mode::Puzzle)
}

fn opening(setup: &Setup) -> Option<&'static Board> {
    let Some(Level::Listed(level)) = setup.table().level else { return None };
    if is_puzzle(setup) {
        return Some(&levels::level(level)?.board);
    }
    Some(&journey::stage(level)?.design.layout)
}

fn has(setup: &Setup, target: Target) -> bool {
    opening(setup).is_some_and(|board| target.count_on(board) > 0)
}

fn has_bands(board: &Board) -> bool {
    board.sites().any(|(_, site)| site.fixture == Some(Fixture::BandedCrate))
}

fn drag(game: &Gems, from: [i8; 2], to: [i8; 2]) -> Option<Gesture> {
    (!game.has_started()).then(|| Gesture::Drag(vec![centre_of(from.into()), centre_of(to.into())]))
}

fn specials(board: &Board) -> usize {
    board.gems().filter(|(_, gem)| gem.special.is_some()).count()
}

/// Judges a step that ends after one swap.
fn judged(game: &Gems, has_worked: bool) -> Verdict {
    match (game.has_started(), has_worked) {
        (false, _) => Verdict::Going,
        (true, true) => Verdict::Done,
        (true, false) => Verdict::Astray,
    }
}

fn emptied(game: &Gems) -> Verdict {
    judged(game, game.board().is_bare())
}

fn cleared(game: &Gems, target: Target) -> Verdict {
    judged(game, target.count_on(game.board()) == 0)
}
